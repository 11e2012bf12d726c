package io.github.battleship4j.examples.campaign;

import static io.github.battleship4j.examples.campaign.content.Mission.ENEMY;
import static io.github.battleship4j.examples.campaign.content.Mission.PLAYER;

import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.examples.campaign.Force.Entry;
import io.github.battleship4j.examples.campaign.Force.Source;
import io.github.battleship4j.examples.campaign.Force.Squadron;
import io.github.battleship4j.examples.campaign.content.Captain;
import io.github.battleship4j.examples.campaign.content.Effect;
import io.github.battleship4j.examples.campaign.content.Equipment;
import io.github.battleship4j.examples.campaign.content.Hull;
import io.github.battleship4j.examples.campaign.content.Menace;
import io.github.battleship4j.examples.campaign.content.Mission;
import io.github.battleship4j.examples.campaign.content.Star;
import io.github.battleship4j.examples.campaign.rules.Dawn;
import io.github.battleship4j.examples.campaign.rules.Pace;
import io.github.battleship4j.examples.campaign.rules.Stun;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Where the campaign meets the library: all that a player has built and learned, turned into the rules of one battle. */
public record Briefing(Campaign campaign, Mission mission) {
    public static final Effect CHART = Effect.Kind.REVEAL.over("3x2");

    /** Each defeat at a mission, up to this many, leaves the player a chart of its waters. */
    private static final int MOST_CHARTS_OF_DEFEATS = 9;

    public RuleSet rules() {
        Force own = campaign.has(Star.ARCHER) ? own().withLastingWeapons() : own();
        RuleSet rules = own.joining(mission.waters(), PLAYER, Math.min(own.mines(), mission.mostMines()), energyGain());

        rules = enemy().joining(rules, ENEMY, mission.waters().side(ENEMY).mineCount(), 0)
                .plus(ENEMY, new Pace(mission.pace()))
                .plus(ENEMY, new Dawn(dawn()));
        rules = campaign.has(Star.MERCHANT) ? rules.plus(PLAYER, new Stun(false)) : rules;
        return campaign.has(Star.URCHIN) ? rules.plus(PLAYER, new Stun(true)) : rules;
    }

    public boolean firesFirst() {
        return campaign.has(Star.HERALD);
    }

    /** {@return how many of the enemy's first turns are single shots} */
    public int dawn() {
        return campaign.has(Star.OWL) ? 3 : 2;
    }

    public int energyGain() {
        return campaign.has(Star.TWINS) ? 2 : 1;
    }

    public Force own() {
        List<Hull> hulls = IntStream.rangeClosed(1, mission.shipSlots())
                .mapToObj(campaign.shipSlots()::at)
                .flatMap(Optional::stream)
                .toList();
        List<Squadron> ships = new ArrayList<>();
        hulls.forEach(hull -> ships.add(new Squadron(hull.shipClass(), hull.defences())));
        if (hulls.size() < mission.shipSlots()) {
            ships.add(new Squadron(Hull.BARGE.withCount(mission.shipSlots() - hulls.size()), List.of()));
        }
        return new Force(
                ships,
                Stream.of(armament(hulls), captains(), skills(), charts())
                        .flatMap(List::stream)
                        .toList());
    }

    public Force enemy() {
        List<Squadron> ships = new ArrayList<>();
        mission.foes()
                .forEach((foe, count) -> ships.add(new Squadron(foe.shipClass().withCount(count), foe.effects())));
        Map<Menace, Integer> uses = new LinkedHashMap<>(mission.menaces());
        uses.replaceAll((menace, count) -> count - (campaign.has(Star.SHIELD) ? 1 : 0));
        uses.put(Menace.AMBUSH, campaign.notoriety());
        uses.values().removeIf(count -> count == 0);
        List<Entry> entries = new ArrayList<>();
        uses.forEach((menace, count) ->
                entries.add(new Entry(Source.ENEMY, menace.id(), menace.effect().times(count))));
        return new Force(ships, entries);
    }

    /** The ships' weapons as the equipment improves them, and the equipment that works by itself. */
    private List<Entry> armament(List<Hull> hulls) {
        // A piece may be aboard both by itself and as a part of another, and then the better one counts.
        Map<Equipment, Integer> grades = new EnumMap<>(Equipment.class);
        for (Equipment piece : campaign.equipmentSlots().items()) {
            piece.works()
                    .forEach(part -> grades.merge(part, campaign.equipment().getOrDefault(piece, 1), Math::max));
        }
        int calibre = 0;
        int reloads = 0;
        List<Entry> entries = new ArrayList<>();
        for (Map.Entry<Equipment, Integer> piece : grades.entrySet()) {
            Effect effect = piece.getKey().at(piece.getValue());
            switch (effect.kind()) {
                case CALIBRE -> calibre = effect.amount();
                case RELOADS -> reloads = effect.amount();
                default ->
                    entries.add(new Entry(Source.EQUIPMENT, piece.getKey().id(), effect));
            }
        }
        List<Hull> armed =
                hulls.stream().filter(hull -> hull.weapon().isPresent()).toList();
        for (int place = 0; place < armed.size(); place++) {
            Hull.Weapon weapon = armed.get(place).weapon().orElseThrow();
            Effect effect = weapon.at(calibre);
            // The reloads are dealt round, from the first slot.
            int uses = effect.uses() + (reloads + armed.size() - 1 - place) / armed.size();
            entries.add(
                    place,
                    new Entry(
                            Source.SHIP,
                            weapon.name(),
                            effect.times(uses),
                            Optional.of(armed.get(place).id())));
        }
        return entries;
    }

    /** Against monsters the first captain can be called once more. */
    private List<Entry> captains() {
        List<Entry> entries = new ArrayList<>();
        for (Captain captain : campaign.captainSlots().items()) {
            Effect help = captain.at(Tavern.progressOf(captain, campaign).level());
            int more = (mission.hasMonsters() ? 1 : 0) + (campaign.has(Star.HELMSMAN) ? 1 : 0);
            entries.add(
                    new Entry(Source.CAPTAIN, captain.id(), help.times(help.uses() + (entries.isEmpty() ? more : 0))));
        }
        return entries;
    }

    private List<Entry> skills() {
        return campaign.skills().entrySet().stream()
                .map(skill -> new Entry(
                        Source.SKILL, skill.getKey().id(), skill.getKey().at(skill.getValue())))
                .toList();
    }

    private List<Entry> charts() {
        int charts = campaign.charts() + Math.min(campaign.defeats().getOrDefault(mission, 0), MOST_CHARTS_OF_DEFEATS);
        return charts == 0 ? List.of() : List.of(new Entry(Source.CHART, "chart", CHART.times(charts)));
    }
}
