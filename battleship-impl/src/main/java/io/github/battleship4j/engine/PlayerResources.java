package io.github.battleship4j.engine;

import io.github.battleship4j.api.Ability;
import io.github.battleship4j.api.Limits;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.api.Shots;
import io.github.battleship4j.api.Side;
import io.github.battleship4j.api.Totals;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;

/**
 * What one player has left. The short cut for plain rules keeps only the strength, as those rules read nothing else of a
 * fleet.
 *
 * @param strength the sinkings that destroy the fleet, or the hits where sinkings are not told
 * @param decks those that are not hit
 * @param shotsLeft the ammunition, if it is limited
 * @param abilities those that can still be used, with their charges
 */
record PlayerResources(int strength, int decks, Losses losses, OptionalInt shotsLeft, List<Ability> abilities) {
    static PlayerResources atStart(RuleSet rules, Player owner) {
        Side side = rules.side(owner);
        int decks = 0;
        for (ShipClass ships : side.ships()) {
            decks += ships.count() * ships.size();
        }
        int strength = AnswerFilter.tellsSinkings(rules) ? side.shipCount() : decks;
        return new PlayerResources(strength, decks, Losses.none(side), rules.ammunition(owner), side.abilities());
    }

    boolean canUse(String ability) {
        return abilities.stream().anyMatch(left -> left.name().equalsIgnoreCase(ability));
    }

    boolean canFire() {
        return shotsLeft.orElse(1) > 0;
    }

    /** The shots of this player's turn, before the board limits them. */
    int volley(RuleSet rules, Player owner, PlayerResources enemy) {
        Shots shots = rules.shots(owner);
        int due = switch (shots.kind()) {
            case FIXED -> shots.count();
            case PER_SHIP -> strength;
            case PER_DECK -> decks;
            case LARGEST_SHIP ->
                losses.afloat().stream().mapToInt(ShipClass::size).max().orElse(0);
            case PER_CLASS -> losses.ofAfloat(rules.side(owner), ShipClass::shots);
            case PER_ENEMY_SHIP -> enemy.strength;
        };
        return Math.min(Math.min(due, Limits.SHOTS_PER_TURN), shotsLeft.orElse(due));
    }

    PlayerResources weakenedBy(int damage) {
        return new PlayerResources(strength - damage, decks, losses, shotsLeft, abilities);
    }

    /** After the enemy's shots. An ability goes down with the last ship that it comes from. */
    PlayerResources afterTaking(Totals shots, RuleSet rules, Player owner) {
        if (shots.hits() == 0) {
            return this;
        }
        Losses after = losses.after(shots, rules, owner);
        List<Ability> kept = new ArrayList<>(abilities);
        kept.removeIf(ability ->
                ability.from().filter(ships -> !after.hasAfloat(ships)).isPresent());
        int damage = AnswerFilter.tellsSinkings(rules) ? shots.sunk() : shots.hits();
        return new PlayerResources(strength - damage, decks - shots.hits(), after, shotsLeft, List.copyOf(kept));
    }

    /** After this player's own move, which spends ammunition or a charge. */
    PlayerResources afterMaking(Move move) {
        if (move.ability().isPresent()) {
            return new PlayerResources(
                    strength,
                    decks,
                    losses,
                    shotsLeft,
                    afterUsing(move.ability().get()));
        }
        return shotsLeft.isEmpty()
                ? this
                : new PlayerResources(
                        strength,
                        decks,
                        losses,
                        OptionalInt.of(shotsLeft.getAsInt() - move.cells().size()),
                        abilities);
    }

    private List<Ability> afterUsing(String ability) {
        List<Ability> left = new ArrayList<>();
        for (Ability held : abilities) {
            if (!held.name().equals(ability) || held.isUnlimited()) {
                left.add(held);
            } else if (held.charges() > 1) {
                left.add(held.withCharges(held.charges() - 1));
            }
        }
        return List.copyOf(left);
    }
}
