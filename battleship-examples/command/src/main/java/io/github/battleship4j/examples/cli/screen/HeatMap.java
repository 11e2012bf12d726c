package io.github.battleship4j.examples.cli.screen;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Mark;
import io.github.battleship4j.api.Odds;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.examples.cli.io.Columns;
import io.github.battleship4j.examples.language.Language;
import io.github.battleship4j.examples.language.Sayable;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Turns odds into tiles: a percentage in each open cell, coloured from the least likely one to the likeliest. */
public final class HeatMap {
    /** From night blue through green to yellow. Lightness grows all along, so it reads without the hues. */
    private static final List<Integer> RAMP = List.of(17, 19, 25, 31, 37, 43, 78, 113, 149, 185, 227);

    private static final int FIRST_LIGHT = 4;

    private final Odds odds;
    private final RuleSet rules;
    private final Function<Cell, Mark> marks;
    private final Function<Cell, CellStyle> closedStyles;
    private final List<Cell> open;
    private final DoubleSummaryStatistics range;

    private HeatMap(Odds odds, RuleSet rules, Function<Cell, Mark> marks, Function<Cell, CellStyle> closedStyles) {
        this.closedStyles = closedStyles;
        this.odds = odds;
        this.rules = rules;
        this.marks = marks;
        this.open = cells(rules)
                .filter(cell -> isOpen(marks.apply(cell)) && odds.chance(cell) > 0)
                .toList();
        this.range = open.stream().mapToDouble(odds::chance).summaryStatistics();
    }

    public static HeatMap of(Odds odds, RuleSet rules) {
        return new HeatMap(
                odds,
                rules,
                cell -> rules.isIsland(cell) ? Mark.ISLAND : Mark.BLANK,
                cell -> CellStyle.of(Mark.ISLAND, cell));
    }

    public static HeatMap of(Odds odds, PlayerView view) {
        AnnotatedGrid grid = new AnnotatedGrid(view, view.player().opponent());
        return new HeatMap(odds, view.rules(), grid::markAt, grid::styleAt);
    }

    /** {@return a painter with roomy cells, or with narrow ones if the board would not fit so many characters} */
    public static GridPainter painter(RuleSet rules, boolean hasColour, int characters) {
        GridPainter roomy = GridPainter.spaced(rules, hasColour, 4);
        return roomy.width(rules.width()) <= characters ? roomy : GridPainter.spaced(rules, hasColour, 3);
    }

    /** {@return what the odds are the chance of} */
    public static Sayable subject(Odds odds) {
        return Sayable.of(odds.vitalDecks().filter(odds::equals).isPresent() ? "odds.vital" : "odds.ship");
    }

    /** {@return a sentence on how far sampled odds can be trusted} */
    public static String accuracy(Odds odds, RuleSet rules, Language language) {
        double worst = cells(rules).mapToDouble(odds::standardError).max().orElse(0);
        return language.text("odds.sampled", String.format(Locale.ROOT, "%.4f", worst));
    }

    public CellStyle styleAt(Cell cell) {
        if (!isOpen(marks.apply(cell))) {
            return closedStyles.apply(cell);
        }
        double chance = odds.chance(cell);
        double spread = range.getMax() - range.getMin();
        // Cells that are equally likely can differ in the last bits, which must not become colours.
        double share = spread > 1e-9 ? (chance - range.getMin()) / spread : 0.5;
        int step = chance == 0 ? 0 : 1 + (int) Math.round(share * (RAMP.size() - 2));
        return CellStyle.number(Columns.padLeft(percent(chance), 2), RAMP.get(step), step >= FIRST_LIGHT);
    }

    /** {@return a sentence that names the first of the likeliest open cells, if any can hold a ship} */
    public Optional<String> likeliest(Language language) {
        return open.stream()
                .filter(cell -> odds.chance(cell) > range.getMax() - 1e-9)
                .findFirst()
                .map(cell -> language.text("odds.likeliest", rules.letters().format(cell), percent(range.getMax())));
    }

    /** {@return whole percents} Only what is certain shows as 0 or 100. */
    public static String percent(double chance) {
        long rounded = Math.round(100 * chance);
        if (rounded == 0 && chance > 0) {
            return "<1";
        }
        return String.valueOf(chance < 1 - 1e-12 ? Math.min(rounded, 99) : rounded);
    }

    /** A finished game's view shows the enemy's ships and mines, which the odds do not use. */
    private static boolean isOpen(Mark mark) {
        return mark == Mark.BLANK || mark == Mark.SHIP || mark == Mark.MINE || mark == Mark.FOUND || mark == Mark.STALE;
    }

    private static Stream<Cell> cells(RuleSet rules) {
        return rules.board().cells().stream();
    }
}
