package io.github.battleship4j.placement;

import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.FleetSource;
import io.github.battleship4j.api.FleetStyle;
import io.github.battleship4j.api.GaveUpException;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.RuleViolationException;
import io.github.battleship4j.api.Ship;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.util.SplitMix64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Whole fleets at random for added rules to judge: first the purchases, then the pieces, and last the other extras. */
final class Drafts {
    private final RuleSet rules;
    private final Player player;
    private final Fleet placed;
    private final FleetStyle style;
    /** None where the purchases decide what there is to place. */
    private final Optional<FleetSource> pieces;

    private final Map<ShipClass, List<Ship>> anywhere = new HashMap<>();

    Drafts(RuleSet rules, Player player, Fleet placed, FleetStyle style) {
        this.rules = rules;
        this.player = player;
        this.placed = placed;
        this.style = style;
        pieces = FleetCheck.buysPieces(rules, player)
                ? Optional.empty()
                : Optional.of(new RandomFleetSource(rules, player, placed, style));
        for (ShipClass ships : rules.side(player).ships()) {
            if (rules.mayTouch(player, ships)) {
                anywhere.put(
                        ships.withCount(1), new DefaultPlacement(rules, player).spacedPositions(Fleet.of(), ships));
            }
        }
    }

    boolean areUniform() {
        return pieces.filter(FleetSource::isUniform).isPresent();
    }

    /** What is placed, with the purchases if they decide the rest. */
    Fleet start(SplitMix64 random) {
        return pieces.isPresent() ? placed : withExtras(placed, random);
    }

    /** The pieces that a start lacks. A ship that may touch is dropped anywhere, even on another. */
    Fleet rest(Fleet start, SplitMix64 random) {
        Fleet rest;
        try {
            rest = pieces.orElseGet(() -> new RandomFleetSource(rules, player, start, style))
                    .draw(random.nextLong());
        } catch (RuleViolationException | GaveUpException tooMuchBought) {
            return Fleet.of();
        }
        for (ShipClass ships : FleetCheck.of(rules, player, start).shipsLeft()) {
            List<Ship> places = anywhere.getOrDefault(ships.withCount(1), List.of());
            for (int ship = 0; ship < ships.count() && !places.isEmpty(); ship++) {
                rest = rest.plus(places.get(random.below(places.size())));
            }
        }
        return rest;
    }

    Fleet withExtras(Fleet fleet, SplitMix64 random) {
        return RandomExtras.addedTo(fleet, rules, player, random.nextLong());
    }
}
