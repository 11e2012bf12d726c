package io.github.battleship4j.examples.campaign;

import io.github.battleship4j.api.Ability;
import io.github.battleship4j.api.Area;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.api.Side;
import io.github.battleship4j.examples.campaign.content.Armament;
import io.github.battleship4j.examples.campaign.content.Captain;
import io.github.battleship4j.examples.campaign.content.Equipment;
import io.github.battleship4j.examples.campaign.content.Hull;
import io.github.battleship4j.examples.campaign.content.Mission;
import io.github.battleship4j.examples.campaign.content.Named;
import io.github.battleship4j.examples.campaign.content.Star.Bonus;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Where the campaign meets the library: all that a player has built and learned, turned into one {@link Side} of a mission's
 * rules.
 */
public final class Briefing {
    /** After each defeat at a mission, up to this many, the player brings one more chart of its waters. */
    private static final int MOST_CHARTS = 3;

    public enum Source implements Named {
        SHIP,
        EQUIPMENT,
        CAPTAIN,
        SKILL,
        DEFEAT
    }

    /** One of the player's abilities, and where it comes from. */
    public record Entry(Source source, Ability ability) {}

    private final Campaign campaign;
    private final Mission mission;
    private final List<ShipClass> ships = new ArrayList<>();
    private final List<Entry> abilities = new ArrayList<>();
    private int mines;

    public Briefing(Campaign campaign, Mission mission) {
        this.campaign = campaign;
        this.mission = mission;
        mines = bonus(Bonus.MINE);
        addShips();
        addEquipment();
        addCaptains();
        addSkills();
        addCharts();
    }

    public RuleSet rules() {
        Side side = Side.of(ships)
                .withMines(Math.min(mines, mission.mostMines()))
                .withAbilities(abilities.stream().map(Entry::ability).toList());
        RuleSet rules = mission.rules();
        return rules.withSide(Mission.PLAYER, side).withSide(Mission.ENEMY, adjusted(rules.side(Mission.ENEMY)));
    }

    public List<Entry> abilities() {
        return List.copyOf(abilities);
    }

    /** {@return the mines that these waters have no room for} */
    public int minesLeftBehind() {
        return Math.max(0, mines - mission.mostMines());
    }

    public boolean firesFirst() {
        return campaign.has(Bonus.FIRST_SHOT);
    }

    private Side adjusted(Side enemy) {
        List<Ability> left = new ArrayList<>(enemy.abilities());
        if (campaign.has(Bonus.ENEMY_USE) && !left.isEmpty()) {
            Ability first = left.remove(0);
            if (first.charges() > 1) {
                left.add(0, first.withCharges(first.charges() - 1));
            }
        }
        if (campaign.notoriety() > 0) {
            left.add(Ability.strike("ambush", Area.box(3, 2)).withCharges(campaign.notoriety()));
        }
        return enemy.withAbilities(left);
    }

    private void addShips() {
        for (int slot = 1; slot <= mission.shipSlots(); slot++) {
            Optional<Hull> hull = campaign.shipSlots().at(slot);
            int moreUses = bonusOfFirst(Source.SHIP, Bonus.SHIP_USE);
            ships.add(hull.map(Hull::shipClass).orElse(Hull.BARGE));
            mines += hull.map(Hull::mineCount).orElse(0);
            hull.flatMap(ship -> ship.weapon(moreUses))
                    .ifPresent(weapon -> abilities.add(new Entry(Source.SHIP, weapon)));
        }
    }

    private void addEquipment() {
        for (Equipment piece : campaign.equipmentSlots().items()) {
            add(Source.EQUIPMENT, piece, piece.at(campaign.equipment().getOrDefault(piece, 1)));
        }
    }

    /** Against monsters each captain can be called once more. */
    private void addCaptains() {
        for (Captain captain : campaign.captainSlots().items()) {
            int moreUses = (mission.hasMonsters() ? 1 : 0) + bonusOfFirst(Source.CAPTAIN, Bonus.CAPTAIN_USE);
            add(
                    Source.CAPTAIN,
                    captain,
                    captain.at(Tavern.progressOf(captain, campaign).level()).plusUses(moreUses));
        }
    }

    private void addSkills() {
        campaign.skills()
                .forEach((skill, rank) ->
                        add(Source.SKILL, skill, skill.at(rank).plusUses(bonusOfFirst(Source.SKILL, Bonus.SKILL_USE))));
    }

    private void addCharts() {
        int charts = Math.min(campaign.defeats().getOrDefault(mission, 0), MOST_CHARTS);
        if (charts > 0) {
            Ability chart = Ability.of("chart", Ability.Kind.REVEAL, Area.box(3, 3));
            abilities.add(new Entry(Source.DEFEAT, chart.withCharges(charts)));
        }
    }

    private void add(Source source, Named giver, Armament armament) {
        mines += armament.mines();
        armament.ability(giver.id()).ifPresent(ability -> abilities.add(new Entry(source, ability)));
    }

    private int bonusOfFirst(Source source, Bonus bonus) {
        return abilities.stream().anyMatch(entry -> entry.source() == source) ? 0 : bonus(bonus);
    }

    private int bonus(Bonus bonus) {
        return campaign.has(bonus) ? 1 : 0;
    }
}
