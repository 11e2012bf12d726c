package io.github.battleship4j.placement;

import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.rules.Shop;
import io.github.battleship4j.rules.Uses;
import io.github.battleship4j.util.SplitMix64;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Adds what the rules offer to a fleet, at random, until they allow no more. */
public final class RandomExtras {
    /** A rule may offer without end. */
    private static final int MOST_EXTRAS = 200;

    private static final int PLACES_TRIED = 20;
    /** Ships decide a game, so they get about this share of a budget first, and more only when nothing else can be bought. */
    private static final double FOR_SHIPS = 0.6;

    private RandomExtras() {}

    /** The extras take the seeds in turn, so that another seed changes little else. */
    public static Fleet addedTo(Fleet start, RuleSet rules, Player player, long... seeds) {
        Fleet fleet = start;
        for (int at = 0; at < MOST_EXTRAS; at++) {
            SplitMix64 random = new SplitMix64(SplitMix64.derive(seeds[at % seeds.length], at));
            Optional<Fleet> more = withOneMore(fleet, rules, player, random);
            if (more.isEmpty()) {
                break;
            }
            fleet = more.get();
        }
        return fleet;
    }

    /** Each name is as likely as another, however many places it has. */
    private static Optional<Fleet> withOneMore(Fleet fleet, RuleSet rules, Player player, SplitMix64 random) {
        FleetCheck check = FleetCheck.of(rules, player, fleet);
        Map<String, List<Fleet.Extra>> byName = new LinkedHashMap<>();
        check.offers()
                .forEach(extra -> byName.computeIfAbsent(extra.name(), name -> new ArrayList<>())
                        .add(extra));
        List<List<Fleet.Extra>> kinds = new ArrayList<>(byName.values());
        random.shuffleFirst(kinds, kinds.size());
        boolean wantsShip = Uses.rule(Shop.class, rules, player)
                .filter(shop -> shop.cost(fleet) < FOR_SHIPS * shop.budget())
                .isPresent();
        kinds.sort(Comparator.comparing(
                kind -> rules.side(player).shipClass(kind.get(0).name()).isPresent() != wantsShip));
        int faults = kinds.isEmpty() ? 0 : check.violationsOfRules().size();
        for (List<Fleet.Extra> places : kinds) {
            random.shuffleFirst(places, Math.min(places.size(), PLACES_TRIED));
            Optional<Fleet> more = places.stream()
                    .limit(PLACES_TRIED)
                    .map(fleet::plusExtra)
                    .filter(next -> FleetCheck.of(rules, player, next)
                                    .violationsOfRules()
                                    .size()
                            <= faults)
                    .findFirst();
            if (more.isPresent()) {
                return more;
            }
        }
        return Optional.empty();
    }
}
