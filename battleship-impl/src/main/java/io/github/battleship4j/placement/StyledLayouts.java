package io.github.battleship4j.placement;

import io.github.battleship4j.api.Edge;
import io.github.battleship4j.api.FleetStyle;
import io.github.battleship4j.util.SplitMix64;
import io.github.battleship4j.util.WorkBudget;
import java.util.ArrayList;
import java.util.List;

/** Lays the large ships where a {@link FleetStyle} wants them, and scatters the rest. */
final class StyledLayouts {
    private static final long WORK = 10_000_000;
    private static final int MOST_TRIES = 300;

    private final PackingProblem problem;
    private final FleetStyle style;
    private final Layouts anyLayout;
    private final List<PieceType> large = new ArrayList<>();
    private final List<PieceType> small = new ArrayList<>();

    /** The given layouts serve where the board is too tight for the style. */
    StyledLayouts(PackingProblem problem, FleetStyle style, Layouts anyLayout) {
        this.problem = problem;
        this.style = style;
        this.anyLayout = anyLayout;
        List<PieceType> ships = new ArrayList<>();
        List<PieceType> mines = new ArrayList<>();
        for (PieceType type : problem.types()) {
            type.roles().forEach(role -> (role.isMine() ? mines : ships).add(type));
        }
        int most = ships.get(0).decks();
        int fewest = ships.get(ships.size() - 1).decks();
        ships.forEach(type -> (type.decks() > fewest || most == fewest ? large : small).add(type));
        small.addAll(mines);
    }

    List<Place> draw(SplitMix64 random) {
        WorkBudget budget = new WorkBudget(WORK);
        for (int tries = 0; tries < MOST_TRIES && !budget.isSpent(); tries++) {
            FreeCells free = new FreeCells(problem);
            problem.types().forEach(type -> budget.spend(4L * type.count() * type.workOfSample()));
            boolean isLaid = style == FleetStyle.EDGES ? layOnEdges(free, random) : layInGroups(free, random);
            if (isLaid && free.scatter(small, random)) {
                return free.layout();
            }
        }
        return anyLayout.draw(random);
    }

    private boolean layOnEdges(FreeCells free, SplitMix64 random) {
        PaddedGrid grid = problem.grid();
        long[] edges = grid.box(0, grid.columns(), grid.rows());
        // Where the outer ring is forbidden, the next one is the edge.
        Bits.removeAll(edges, 0, Bits.members(grid.inside(problem.edge() == Edge.NONE ? 2 : 1)));
        for (PieceType type : large) {
            if (!dropNear(edges, free, type, random)) {
                return false;
            }
        }
        return true;
    }

    private boolean layInGroups(FreeCells free, SplitMix64 random) {
        PaddedGrid grid = problem.grid();
        int groups = large.size() >= 4 ? 1 + random.below(2) : 1;
        long[][] surroundings = new long[groups][grid.words()];
        for (int ship = 0; ship < large.size(); ship++) {
            long[] around = surroundings[ship % groups];
            if (!dropNear(around, free, large.get(ship), random)) {
                return false;
            }
            Place place = free.layout().get(ship);
            long[] decks = new long[grid.words()];
            for (int deck : place.orientation().decks()) {
                Bits.add(decks, place.anchor() + deck);
            }
            long[] reach = Bits.spread(decks, grid.nearSteps());
            Bits.keepIfAhead(reach, problem.open(), 0);
            Bits.addMoved(around, Bits.spread(reach, grid.sideSteps()), 0);
        }
        return true;
    }

    /** Drops a ship wholly within the wanted cells if it can, else partly, else anywhere. */
    private static boolean dropNear(long[] wanted, FreeCells free, PieceType type, SplitMix64 random) {
        List<Orientation> sample = type.sample(random);
        return free.drop(sample, (orientation, anchors) -> orientation.keepAnchorsWithin(wanted, anchors), random) > 0
                || free.drop(sample, (orientation, anchors) -> orientation.keepAnchorsMeeting(wanted, anchors), random)
                        > 0
                || free.drop(type, random) > 0;
    }
}
