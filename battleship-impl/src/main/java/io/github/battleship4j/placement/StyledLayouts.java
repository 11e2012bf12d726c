package io.github.battleship4j.placement;

import io.github.battleship4j.api.Edge;
import io.github.battleship4j.api.FleetStyle;
import io.github.battleship4j.util.SplitMix64;
import io.github.battleship4j.util.WorkBudget;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.BiPredicate;
import java.util.function.Function;

/** Lays the large ships where a {@link FleetStyle} wants them, and scatters the rest. */
final class StyledLayouts {
    private static final long WORK = 10_000_000;
    private static final int MOST_TRIES = 300;

    /** A fortress is the tightest of so many packings. More would be tighter still, and more alike. */
    private static final int PACKINGS = 8;

    private static final List<FleetStyle> MIXTURE =
            List.of(FleetStyle.UNIFORM, FleetStyle.EDGES, FleetStyle.CLUSTERED, FleetStyle.FORTRESS);

    private final PackingProblem problem;
    private final Layouts anyLayout;
    private final List<PieceType> large = new ArrayList<>();
    private final List<PieceType> small = new ArrayList<>();
    private final List<PieceType> mines = new ArrayList<>();

    /** The given layouts serve where the board is too tight for the style. */
    StyledLayouts(PackingProblem problem, Layouts anyLayout) {
        this.problem = problem;
        this.anyLayout = anyLayout;
        List<PieceType> ships = new ArrayList<>();
        for (PieceType type : problem.types()) {
            type.roles().forEach(role -> (role.isMine() ? mines : ships).add(type));
        }
        int most = ships.get(0).decks();
        int fewest = ships.get(ships.size() - 1).decks();
        ships.forEach(type -> (type.decks() > fewest || most == fewest ? large : small).add(type));
    }

    Function<SplitMix64, List<Place>> in(FleetStyle style) {
        return random -> draw(style, random);
    }

    private List<Place> draw(FleetStyle style, SplitMix64 random) {
        return switch (style) {
            case UNIFORM -> anyLayout.draw(random);
            case CLUSTERED -> firstThatFits(this::layInGroups, random);
            case EDGES -> firstThatFits(this::layOnEdges, random);
            case FORTRESS -> tightestFortress(random);
            case MIXED -> draw(MIXTURE.get(random.below(MIXTURE.size())), random);
        };
    }

    private List<Place> firstThatFits(BiPredicate<FreeCells, SplitMix64> layLargeShips, SplitMix64 random) {
        WorkBudget budget = new WorkBudget(WORK);
        for (int tries = 0; tries < MOST_TRIES && !budget.isSpent(); tries++) {
            FreeCells free = emptyBoard(budget);
            if (layLargeShips.test(free, random) && free.scatter(small, random) && free.scatter(mines, random)) {
                return free.layout();
            }
        }
        return anyLayout.draw(random);
    }

    private List<Place> tightestFortress(SplitMix64 random) {
        WorkBudget budget = new WorkBudget(WORK);
        List<Place> tightest = List.of();
        int leastTaken = Integer.MAX_VALUE;
        int packings = 0;
        for (int tries = 0; tries < MOST_TRIES && packings < PACKINGS && !budget.isSpent(); tries++) {
            FreeCells free = emptyBoard(budget);
            OptionalInt taken = layFortress(free, random);
            if (taken.isPresent() && scatterInOpenWater(free, random) && free.scatter(mines, random)) {
                packings++;
                if (taken.getAsInt() < leastTaken) {
                    leastTaken = taken.getAsInt();
                    tightest = free.layout();
                }
            }
        }
        return packings > 0 ? tightest : anyLayout.draw(random);
    }

    /** More layouts have a small ship in a nook than in the open, so a shooter who goes by the odds tries the nooks first. */
    private boolean scatterInOpenWater(FreeCells free, SplitMix64 random) {
        for (PieceType type : small) {
            if (!free.dropInOpenWater(type, random)) {
                return false;
            }
        }
        return true;
    }

    /** Charges a whole try beforehand. */
    private FreeCells emptyBoard(WorkBudget budget) {
        problem.types().forEach(type -> budget.spend(4L * type.count() * type.workOfSample()));
        return new FreeCells(problem);
    }

    private long[] edges() {
        PaddedGrid grid = problem.grid();
        long[] edges = grid.box(0, grid.columns(), grid.rows());
        // Where the outer ring is forbidden, the next one is the edge.
        Bits.removeAll(edges, 0, Bits.members(grid.inside(problem.edge() == Edge.NONE ? 2 : 1)));
        return edges;
    }

    private boolean layOnEdges(FreeCells free, SplitMix64 random) {
        long[] edges = edges();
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
            addSurroundings(around, free.layout().get(ship));
        }
        return true;
    }

    /**
     * Lays the large ships in a random order, the first on the edge and each other beside those before it, where it takes
     * the least water. Returns how much they took in all, or nothing if one had no place.
     */
    private OptionalInt layFortress(FreeCells free, SplitMix64 random) {
        List<PieceType> waiting = new ArrayList<>(large);
        long[] around = new long[problem.grid().words()];
        int taken = 0;
        for (int ship = 0; ship < large.size(); ship++) {
            List<Orientation> sample =
                    waiting.remove(random.below(waiting.size())).sample(random);
            OptionalInt water = free.dropTightest(sample, ship == 0 ? edges() : around, random);
            if (water.isEmpty()) {
                // Islands, or an edge rule, can leave no place beside the others.
                water = free.dropTightest(sample, problem.open(), random);
            }
            if (water.isEmpty()) {
                return water;
            }
            taken += water.getAsInt();
            addSurroundings(around, free.layout().get(ship));
        }
        return OptionalInt.of(taken);
    }

    /** Adds the cells on which another ship would lie as near to this one as the rules allow. */
    private void addSurroundings(long[] around, Place place) {
        PaddedGrid grid = problem.grid();
        long[] decks = new long[grid.words()];
        for (int deck : place.orientation().decks()) {
            Bits.add(decks, place.anchor() + deck);
        }
        long[] reach = grid.spread(decks, grid::nearSteps);
        Bits.keepIfAhead(reach, problem.open(), 0);
        Bits.addMoved(around, grid.spread(reach, grid::sideSteps), 0);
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
