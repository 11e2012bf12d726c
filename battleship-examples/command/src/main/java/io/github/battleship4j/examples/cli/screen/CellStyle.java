package io.github.battleship4j.examples.cli.screen;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Mark;
import io.github.battleship4j.examples.language.Language;
import java.util.List;
import java.util.stream.Stream;

/**
 * How one cell is drawn. The colours are numbers in a terminal's palette of 256, and never the only difference.
 *
 * @param plain the text without colour
 * @param fancy the text with colour
 * @param foreground the colour of the text
 * @param background the colour behind it
 * @param isStressed whether the cell stands out, as the latest shots do
 */
public record CellStyle(String plain, String fancy, int foreground, int background, boolean isStressed) {

    private static final int BLACK = 16;
    private static final int WHITE = 231;
    private static final int DEEP_WATER = 17;
    private static final int WATER = 24;
    private static final int LIGHT_WATER = 25;
    private static final int BRIGHT_WATER = 26;
    private static final int RIPPLE = 32;
    private static final int FOAM = 153;
    private static final int STEEL = 250;
    private static final int DARK_STEEL = 240;
    private static final int FIRE = 208;
    private static final int RUST = 124;
    private static final int PURPLE = 91;
    private static final int SAND = 179;
    private static final int GREEN = 22;
    private static final int BROWN = 94;
    private static final int YELLOW = 227;

    public static CellStyle of(Mark mark, Cell cell) {
        int water = (cell.column() + cell.row()) % 2 == 0 ? WATER : LIGHT_WATER;
        return switch (mark) {
            case BLANK -> new CellStyle(".", "~", RIPPLE, water, false);
            case ISLAND -> new CellStyle("^", "▲", GREEN, SAND, false);
            case DOT -> new CellStyle("-", "·", FOAM, DEEP_WATER, false);
            case MISS -> new CellStyle("o", "•", WHITE, DEEP_WATER, false);
            case HIT -> new CellStyle("x", "x", BLACK, FIRE, false);
            case SUNK -> new CellStyle("X", "X", WHITE, RUST, false);
            case SPENT_MINE -> new CellStyle("!", "!", WHITE, PURPLE, false);
            case SHIP -> new CellStyle("#", "■", DARK_STEEL, STEEL, false);
            case MINE -> new CellStyle("*", "*", FIRE, BLACK, false);
            case FOUND -> new CellStyle("=", "=", BLACK, SAND, false);
            case STALE -> new CellStyle(":", ":", FOAM, water, false);
            case FIRED -> new CellStyle("?", "?", WHITE, BROWN, false);
            case NEAR_MISS -> new CellStyle("+", "+", YELLOW, DEEP_WATER, false);
        };
    }

    public static String legend(boolean hasColour, Language language) {
        return language.text(
                "key.marks",
                Stream.of(Mark.SHIP, Mark.MISS, Mark.HIT, Mark.SUNK, Mark.DOT, Mark.MINE, Mark.SPENT_MINE, Mark.ISLAND)
                        .map(mark -> of(mark, Cell.of(0, 0)))
                        .map(style -> hasColour ? style.fancy : style.plain)
                        .toArray());
    }

    static CellStyle number(String digits, int background, boolean isLight) {
        return new CellStyle(digits, digits, isLight ? BLACK : WHITE, background, false);
    }

    /** It takes three shades of water to tell all neighbouring hexagons apart. */
    CellStyle asHexagon(Cell cell) {

        int shade = List.of(WATER, LIGHT_WATER, BRIGHT_WATER).get((cell.column() + 2 * (cell.row() % 2)) % 3);
        return new CellStyle(
                plain,
                fancy.replace('~', '⬡').replace('■', '⬢'),
                foreground,
                plain.equals(".") ? shade : background,
                isStressed);
    }

    /** {@return this style with another sign where there is colour} */
    CellStyle drawnAs(String sign) {
        return new CellStyle(plain, sign, foreground, background, isStressed);
    }

    public CellStyle stressed(boolean stressed) {
        return new CellStyle(plain, fancy, foreground, background, stressed);
    }

    /** {@return these colours with another sign} */
    CellStyle reading(String sign) {
        return new CellStyle(sign, sign, foreground, background, isStressed);
    }
}
