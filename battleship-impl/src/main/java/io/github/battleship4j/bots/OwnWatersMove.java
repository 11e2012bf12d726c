package io.github.battleship4j.bots;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Ship;
import io.github.battleship4j.api.rule.Action;
import io.github.battleship4j.api.rule.Standing;
import io.github.battleship4j.api.rule.Waters;
import io.github.battleship4j.inference.CellIndex;
import io.github.battleship4j.inference.Tracker;
import io.github.battleship4j.rules.FireRange;
import io.github.battleship4j.rules.Flee;
import io.github.battleship4j.rules.GiveDeck;
import io.github.battleship4j.rules.MoveShip;
import io.github.battleship4j.rules.Shield;
import io.github.battleship4j.rules.Uses;
import io.github.battleship4j.util.Memo;
import io.github.battleship4j.util.SplitMix64;
import io.github.battleship4j.views.AddedRules;
import io.github.battleship4j.views.History;
import io.github.battleship4j.views.KnownFleets;
import io.github.battleship4j.views.LegalMoves;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;

/** The moves that the library's added rules give a bot in its own waters. It judges them by what the enemy can tell. */
final class OwnWatersMove {
    /** The best moves are tried in order, and checking one is dear. */
    private static final int MOST_TRIED = 60;
    /** Moves that are about as good are drawn by lot, so that the enemy cannot work out which was made. */
    private static final double NOISE = 0.01;
    /** A ship counts as found once the enemy's best shot at it has this chance. */
    private static final double FOUND = 0.6;

    private final PlayerView view;
    private final RuleSet rules;
    private final Standing now;
    private final Waters own;
    private final CellIndex board;
    private final SplitMix64 random;
    private final Memo<double[]> exposure = new Memo<>();
    private final Memo<double[]> prey = new Memo<>();

    private record Rated(Move move, double worth) {}

    private OwnWatersMove(PlayerView view, SplitMix64 random) {
        this.view = view;
        this.random = random;
        rules = view.rules();
        now = History.standingOf(view);
        own = KnownFleets.waters(view, view.player()).orElseThrow();
        board = new CellIndex(rules.board());
    }

    /** None if shooting is better. */
    static Optional<Move> choose(PlayerView view, SplitMix64 random) {
        if (view.rules().added(view.player()).isEmpty()) {
            return Optional.empty();
        }
        OwnWatersMove choice = new OwnWatersMove(view, random);
        return AddedRules.actions(view.rules(), view.player()).stream()
                .filter(action -> view.demand().map(action.key()::equals).orElse(true))
                .map(choice::useOf)
                .flatMap(Optional::stream)
                .findFirst();
    }

    private Optional<Move> useOf(Action action) {
        if (action instanceof MoveShip rule) {
            return shipMove(rule);
        }
        if (action instanceof Shield shield && isWorthRaising(shield)) {
            return best(
                    shield,
                    0,
                    move -> shielded(shield.area().cellsAt(move.cells().get(0), rules)));
        }
        if (action instanceof GiveDeck && view.demand().isPresent()) {
            // The enemy gains least by a deck that is likely anyway, or of a ship that is easy to find.
            return best(
                    action,
                    0,
                    move -> exposureOf(move.cells())
                            + NOISE
                                    * own.shipAt(move.cells().get(0))
                                            .map(Ship::size)
                                            .orElse(0));
        }
        if (action instanceof Flee && view.demand().isPresent()) {
            return best(action, Double.NEGATIVE_INFINITY, move -> -exposureOf(move.cells()));
        }
        return Optional.empty();
    }

    private Optional<Move> best(Action action, double least, ToDoubleFunction<Move> worth) {
        List<Rated> rated = new ArrayList<>();
        for (Move move : LegalMoves.candidates(action, view)) {
            double plain = worth.applyAsDouble(move);
            rated.addAll(plain > least ? List.of(new Rated(move, plain + NOISE * random.nextDouble())) : List.of());
        }
        return rated.stream()
                .sorted(Comparator.comparingDouble(one -> -one.worth()))
                .limit(MOST_TRIED)
                .map(Rated::move)
                .filter(move -> LegalMoves.isLegal(move, view))
                .findFirst();
    }

    /** The enemy's best chance among some cells of the own waters. */
    private double exposureOf(List<Cell> cells) {
        double[] chances = exposure.get(() -> Tracker.chances(now, view.player()));
        return cells.stream()
                .mapToDouble(cell -> Math.min(chances[board.index(cell)], 1))
                .max()
                .orElse(0);
    }

    private double preyAt(int cell) {
        return prey.get(() -> Tracker.chances(now, view.player().opponent()))[cell];
    }

    private List<Ship> afloat() {
        return own.fleet().ships().stream().filter(ship -> !own.isSunk(ship)).collect(Collectors.toList());
    }

    /**
     * A shield costs a turn, and the enemy can shoot elsewhere meanwhile. So it is kept for the last ship, round which
     * the enemy must wait. One against abilities alone wastes a charge at best, and is raised only when that would be
     * likely.
     */
    private boolean isWorthRaising(Shield shield) {
        List<Ship> afloat = afloat();
        if (now.counter(view.player(), Shield.TURNS) > 0 || afloat.isEmpty()) {
            return false;
        }
        boolean isFound = afloat.stream().anyMatch(ship -> ship.cells().stream().anyMatch(own::isShot));
        if (shield.stops().isEmpty()) {
            return afloat.size() == 1 && isFound && shield.turns() > 1;
        }
        return !isFound
                && view.abilitiesLeft(view.player()).isEmpty()
                && view.abilitiesLeft(view.player().opponent()).stream()
                        .anyMatch(ability -> shield.stops().contains(ability.name()));
    }

    private double shielded(List<Cell> area) {
        return area.stream()
                .filter(cell -> !own.isShot(cell)
                        && own.shipAt(cell).filter(ship -> !own.isSunk(ship)).isPresent())
                .count();
    }

    /** A move in place of shots must spare more hits than those would make. */
    private Optional<Move> shipMove(MoveShip rule) {
        boolean isFree = rule.every() > 0;
        double shots = isFree
                ? 0
                : view.targets().stream()
                        .mapToDouble(cell -> preyAt(board.index(cell)))
                        .max()
                        .orElse(0);
        return best(rule, shots, move -> {
            Cell from = move.cells().get(0);
            Cell to = move.cells().get(1);
            List<Cell> before = own.shipAt(from).map(Ship::cells).orElse(List.of());
            List<Cell> after = shifted(before, from, to);
            if (after.size() < before.size()
                    || (!rule.options().contains(MoveShip.Option.OVER_MISSES)
                            && after.stream().anyMatch(cell -> now.isShot(view.player(), cell)))) {
                return 0;
            }
            double exposed = exposureOf(before);
            boolean isFollowed = rule.options().contains(MoveShip.Option.ANNOUNCED);
            double spared = exposed * threatTo(before) - (isFollowed ? exposed : exposureOf(after)) * threatTo(after);
            return isFree || exposed > FOUND ? spared : 0;
        });
    }

    /** Without the cells that would be off the board. */
    private List<Cell> shifted(List<Cell> cells, Cell from, Cell to) {
        List<Cell> shifted = new ArrayList<>();
        cells.forEach(cell -> rules.board().shifted(cell, from, to).ifPresent(shifted::add));
        return shifted;
    }

    /** The chance that the enemy can fire at one of some cells. */
    private double threatTo(List<Cell> cells) {
        return Uses.rule(FireRange.class, rules, view.player().opponent())
                .map(range -> Math.min(
                        cells.stream()
                                .flatMapToInt(cell -> Arrays.stream(board.within(cell, range.cells())))
                                .distinct()
                                .mapToDouble(this::preyAt)
                                .sum(),
                        1))
                .orElse(1.0);
    }
}
