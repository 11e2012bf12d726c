package io.github.battleship4j.analysis;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Message;
import io.github.battleship4j.api.Odds;
import io.github.battleship4j.api.RuleViolationException;
import io.github.battleship4j.api.Violation;
import io.github.battleship4j.api.internal.Implemented;
import io.github.battleship4j.inference.CellIndex;
import io.github.battleship4j.inference.FleetProblem;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The odds of one board, as a table. */
final class OddsTable implements Implemented.OfOdds {
    /** Sums of doubles may end this near to a certainty, or past it. */
    private static final double ROUNDING = 1e-13;

    private final CellIndex board;
    private final double[] chances;
    private final double[] errors;
    private final Optional<BigInteger> layouts;
    private final Decks decks;
    private final Optional<Odds> ofVitalDecks;

    /** The chance in each cell, and its standard error. */
    @SuppressWarnings("ArrayRecordComponent") // They only pass through, and are never compared.
    record Figures(double[] chances, double[] errors) {}

    private OddsTable(
            CellIndex board,
            Function<Decks, BitSet> known,
            Decks decks,
            Map<Decks, Figures> figures,
            Optional<BigInteger> layouts) {
        this.board = board;
        Figures own = Objects.requireNonNull(figures.get(decks));
        chances = own.chances();
        errors = own.errors();
        this.layouts = layouts;
        this.decks = decks;
        ofVitalDecks = decks == Decks.ALL && figures.containsKey(Decks.VITAL)
                ? Optional.of(new OddsTable(board, known, Decks.VITAL, figures, layouts))
                : Optional.empty();
        BitSet certain = known.apply(decks);
        for (int cell = 0; cell < board.size(); cell++) {
            if (certain.get(cell)) {
                errors[cell] = 0;
                chances[cell] = 1;
            } else if (layouts.isPresent() && chances[cell] > 1 - ROUNDING) {
                chances[cell] = 1;
            }
        }
    }

    /** From the number of layouts with a deck in each cell. */
    static Odds counted(FleetProblem problem, Map<Decks, double[]> covering, BigInteger layouts) {
        if (layouts.signum() == 0) {
            throw problem.refusal();
        }
        double total = layouts.doubleValue();
        Map<Decks, Figures> figures = new EnumMap<>(Decks.class);
        covering.forEach((decks, counts) -> figures.put(
                decks,
                new Figures(Arrays.stream(counts).map(count -> count / total).toArray(), new double[counts.length])));
        return new OddsTable(
                problem.board(), decks -> decks.certain(problem), Decks.ALL, figures, Optional.of(layouts));
    }

    static Odds estimated(CellIndex board, Map<Decks, Figures> figures) {
        return new OddsTable(board, decks -> new BitSet(), Decks.ALL, figures, Optional.empty());
    }

    static Odds estimated(FleetProblem problem, Map<Decks, Figures> figures) {
        return new OddsTable(problem.board(), decks -> decks.certain(problem), Decks.ALL, figures, Optional.empty());
    }

    @Override
    public Optional<Odds> vitalDecks() {
        return decks == Decks.VITAL ? Optional.of(this) : ofVitalDecks;
    }

    @Override
    public double chance(Cell cell) {
        return chances[indexOf(cell)];
    }

    @Override
    public boolean isExact() {
        return layouts.isPresent();
    }

    @Override
    public double standardError(Cell cell) {
        return errors[indexOf(cell)];
    }

    @Override
    public Optional<BigInteger> layouts() {
        return layouts;
    }

    private int indexOf(Cell cell) {
        if (!board.contains(cell.column(), cell.row())) {
            Message message = Message.of(
                    "odds.off-board",
                    "the cell in column {column} and row {row} is off the {width}x{height} board that these odds are for",
                    cell.column() + 1,
                    cell.row() + 1,
                    board.width(),
                    board.height());
            throw new RuleViolationException(
                    List.of(Violation.of(Violation.Kind.OFF_BOARD, message).withCells(List.of(cell))));
        }
        return board.index(cell);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof OddsTable that
                && board.width() == that.board.width()
                && Arrays.equals(chances, that.chances)
                && Arrays.equals(errors, that.errors)
                && layouts.equals(that.layouts)
                && decks == that.decks
                && ofVitalDecks.equals(that.ofVitalDecks);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(chances);
    }

    @Override
    public String toString() {
        String basis = layouts.map(count -> "exact, " + count + " layouts").orElse("estimated");
        return "Odds[" + board.width() + "x" + board.height() + (decks == Decks.VITAL ? ", vital decks, " : ", ")
                + basis + "]";
    }
}
