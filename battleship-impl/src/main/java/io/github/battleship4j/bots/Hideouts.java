package io.github.battleship4j.bots;

import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.FleetSource;
import io.github.battleship4j.api.FleetStyle;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Ship;
import io.github.battleship4j.api.internal.Implemented;
import io.github.battleship4j.placement.FleetCheck;
import io.github.battleship4j.placement.RandomFleetSource;
import io.github.battleship4j.util.PortableMath;
import io.github.battleship4j.util.SplitMix64;
import io.github.battleship4j.util.Unguessable;
import java.util.ArrayList;
import java.util.List;

/**
 * Fleets that a forecast search takes long to find. A draw mixes the ships of some random fleets, and keeps a change the more
 * readily the more misses it should cost. It stays random, since the best fleet is no good once it is expected.
 */
final class Hideouts implements Implemented.OfFleetSource {
    /** A fleet that should cost this share of the board's cells more in misses is e times as likely. */
    private static final double TEMPERATURE = 0.008;

    /** The share of the board that it costs to let two ships touch, so that finishing one finds the other. */
    private static final double TOUCH = 0.03;

    private static final int MOST_DRAFTS = 120;
    private static final int CHANGES_PER_DRAFT = 5;

    /** A larger board gets fewer drafts. */
    private static final int MOST_CELLS = 48_000;

    /** A crowded board, whose fleets are slow to draw, has little choice anyway. */
    private static final int DRAFTS_IF_CROWDED = 4;

    private final RuleSet rules;
    private final Player owner;
    private final Outline outline;
    private final List<FleetSource> sources;
    private final RandomSearch search;

    Hideouts(RuleSet rules, Player owner, RecentGames past) {
        this.rules = rules;
        this.owner = owner;
        outline = Outline.of(rules);
        sources = List.of(
                RandomFleetSource.source(rules, owner, FleetStyle.UNIFORM),
                RandomFleetSource.source(rules, owner, FleetStyle.MIXED));
        search = SearchForecast.of(rules, past);
    }

    @Override
    public Fleet draw(long seed) {
        SplitMix64 random = new SplitMix64(SplitMix64.derive(seed, owner.number()));
        int count = sources.get(0).isUniform()
                ? Math.min(MOST_DRAFTS, MOST_CELLS / outline.cells() + 2)
                : DRAFTS_IF_CROWDED;
        List<Fleet> drafts = new ArrayList<>();
        for (int draft = 0; draft < count; draft++) {
            drafts.add(sources.get(draft % 4 == 3 ? 1 : 0).draw(random.nextLong()));
        }
        Fleet fleet = drafts.get(0);
        double misses = missesFor(fleet);
        for (int change = 1; change < count * CHANGES_PER_DRAFT; change++) {
            Fleet next =
                    change < count ? drafts.get(change) : withAShipOf(drafts.get(random.below(count)), fleet, random);
            double nextMisses = missesFor(next);
            if (random.nextDouble() < PortableMath.exp((nextMisses - misses) / (TEMPERATURE * outline.cells()))
                    && FleetCheck.of(rules, owner, next).violations().isEmpty()) {
                fleet = next;
                misses = nextMisses;
            }
        }
        return fleet;
    }

    private static Fleet withAShipOf(Fleet draft, Fleet fleet, SplitMix64 random) {
        List<Ship> ships = new ArrayList<>(fleet.ships());
        int at = random.below(Math.min(ships.size(), draft.ships().size()));
        ships.set(at, draft.ships().get(at));
        return Fleet.of(ships, fleet.mines()).withExtras(fleet.extras());
    }

    private double missesFor(Fleet fleet) {
        List<int[]> ships = PastGame.shipsOf(fleet, rules);
        double misses = search.missesFor(ships);
        byte[] nearness = new byte[outline.cells()];
        for (int[] ship : ships) {
            misses -= Outline.nearest(ship, nearness) >= Outline.BESIDE ? TOUCH * outline.cells() : 0;
            outline.markRound(ship, nearness);
        }
        return misses;
    }

    @Override
    public Fleet draw() {
        return draw(Unguessable.seed());
    }

    @Override
    public boolean isUniform() {
        return false;
    }
}
