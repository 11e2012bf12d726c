package io.github.battleship4j.placement;

import io.github.battleship4j.api.FleetStyle;
import io.github.battleship4j.util.SplitMix64;
import java.util.ArrayList;
import java.util.List;

/** Lays the large ships where a {@link FleetStyle} wants them, and scatters the rest. */
final class StyledLayouts implements Layouts {
    private static final long WORK = 10_000_000;
    private static final int MOST_TRIES = 300;

    private final Puzzle puzzle;
    private final FleetStyle style;
    private final Layouts anyLayout;
    private final List<Kind> large = new ArrayList<>();
    private final List<Kind> small = new ArrayList<>();

    /** The given layouts serve where the board is too tight for the style. */
    StyledLayouts(Puzzle puzzle, FleetStyle style, Layouts anyLayout) {
        this.puzzle = puzzle;
        this.style = style;
        this.anyLayout = anyLayout;
        List<Kind> ships = new ArrayList<>();
        List<Kind> mines = new ArrayList<>();
        for (Kind kind : puzzle.kinds()) {
            kind.roles().forEach(role -> (role.isMine() ? mines : ships).add(kind));
        }
        int most = ships.get(0).decks();
        int fewest = ships.get(ships.size() - 1).decks();
        ships.forEach(kind -> (kind.decks() > fewest || most == fewest ? large : small).add(kind));
        small.addAll(mines);
    }

    @Override
    public List<Place> draw(SplitMix64 random) {
        Budget budget = new Budget(WORK);
        for (int tries = 0; tries < MOST_TRIES && !budget.isSpent(); tries++) {
            Water water = new Water(puzzle);
            puzzle.kinds().forEach(kind -> budget.spend(4L * kind.count() * kind.work()));
            boolean isLaid = style == FleetStyle.EDGES ? layOnEdges(water, random) : layInGroups(water, random);
            if (isLaid && water.scatter(small, random)) {
                return water.layout();
            }
        }
        return anyLayout.draw(random);
    }

    @Override
    public boolean isUniform() {
        return false;
    }

    private boolean layOnEdges(Water water, SplitMix64 random) {
        Chart chart = puzzle.chart();
        long[] edges = chart.box(0, chart.columns(), chart.rows());
        long[] inside = chart.box(chart.stride() + 1, chart.columns() - 2, chart.rows() - 2);
        Bits.removeAll(edges, 0, Bits.members(inside));
        for (Kind kind : large) {
            if (!dropNear(edges, water, kind, random)) {
                return false;
            }
        }
        return true;
    }

    private boolean layInGroups(Water water, SplitMix64 random) {
        Chart chart = puzzle.chart();
        int groups = large.size() >= 4 ? 1 + random.below(2) : 1;
        long[][] surroundings = new long[groups][chart.words()];
        for (int ship = 0; ship < large.size(); ship++) {
            long[] around = surroundings[ship % groups];
            if (!dropNear(around, water, large.get(ship), random)) {
                return false;
            }
            Place place = water.layout().get(ship);
            long[] decks = new long[chart.words()];
            for (int deck : place.pose().decks()) {
                Bits.add(decks, place.anchor() + deck);
            }
            long[] reach = Bits.spread(decks, chart.nearSteps());
            Bits.keepIfAhead(reach, puzzle.open(), 0);
            Bits.addMoved(around, Bits.spread(reach, chart.sideSteps()), 0);
        }
        return true;
    }

    /** Drops a ship wholly within the wanted cells if it can, else partly, else anywhere. */
    private static boolean dropNear(long[] wanted, Water water, Kind kind, SplitMix64 random) {
        return water.drop(kind, (pose, anchors) -> pose.keepAnchorsWithin(wanted, anchors), random) > 0
                || water.drop(kind, (pose, anchors) -> pose.keepAnchorsMeeting(wanted, anchors), random) > 0
                || water.drop(kind, random) > 0;
    }
}
