package io.github.battleship4j.api;

import java.text.Normalizer;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The letters that name the columns, or the rows where a rule set says so. Past the last letter come pairs: {@code AA}, {@code AB}. */
public final class Letters {
    /** A to Z. */
    public static final Letters LATIN = new Letters("ABCDEFGHIJKLMNOPQRSTUVWXYZ");

    /** A to Z without J, so that ten columns end in K. */
    public static final Letters LATIN_WITHOUT_J = new Letters("ABCDEFGHIKLMNOPQRSTUVWXYZ");

    /** The Russian alphabet without Ё and Й, so that ten columns end in К. */
    public static final Letters CYRILLIC = new Letters("АБВГДЕЖЗИКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ");

    /** The Russian alphabet without Ё, so that ten columns end in Й. */
    public static final Letters CYRILLIC_WITH_SHORT_I = new Letters("АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ");

    private final String word;

    private final Lettered lettered;

    private Letters(String word) {
        this(word, Lettered.COLUMNS);
    }

    private Letters(String word, Lettered lettered) {
        this.word = word;
        this.lettered = Objects.requireNonNull(lettered);
    }

    Letters along(Lettered way) {
        return new Letters(word, way);
    }

    Lettered lettered() {
        return lettered;
    }

    /**
     * {@return the letters of an agreed word, in capitals}
     *
     * @param word 2 to 128 letters, none of them twice, such as {@code РЕСПУБЛИКА}
     * @throws RuleViolationException if it is not such a word
     */
    public static Letters of(String word) {
        String capitals = capitals(word);
        Require.inRange("what.letters", "the number of letters", capitals.length(), 2, Limits.BOARD_SIDE);
        for (int at = 0; at < capitals.length(); at++) {
            char letter = capitals.charAt(at);
            if (!Character.isLetter(letter) || capitals.indexOf(letter) < at) {
                throw Character.isLetter(letter)
                        ? Require.refusal(
                                Violation.Kind.BAD_NAME,
                                "letters.twice",
                                "\"{letter}\" stands twice in \"{word}\"; columns are named by a word without a repeated letter",
                                letter,
                                word)
                        : Require.refusal(
                                Violation.Kind.BAD_NAME,
                                "letters.no-letter",
                                "\"{letter}\" is not a letter, in \"{word}\"; columns are named by a word without a repeated letter",
                                letter,
                                word);
            }
        }
        return new Letters(capitals);
    }

    /**
     * {@return a column's heading: its letters, or its number where the rows are lettered}
     *
     * @param column counted from 0
     */
    public String label(int column) {
        return heading(Require.inRange("what.column", "a column", column, 0, Cell.MAX_COORDINATE), Lettered.COLUMNS);
    }

    /**
     * {@return a row's heading: its number, or its letters where the rows are lettered}
     *
     * @param row counted from 0
     */
    public String rowLabel(int row) {
        return heading(Require.inRange("what.row", "a row", row, 0, Cell.MAX_COORDINATE), Lettered.ROWS);
    }

    private String heading(int index, Lettered way) {
        return way == lettered ? letter(index) : String.valueOf(index + 1);
    }

    String letter(int index) {
        StringBuilder label = new StringBuilder();
        for (int rest = index; rest >= 0; rest = rest / word.length() - 1) {
            label.append(word.charAt(rest % word.length()));
        }
        return label.reverse().toString();
    }

    /**
     * {@return a cell as players call it, such as {@code Б6}}
     *
     * @param cell any cell, on the board or not
     */
    public String format(Cell cell) {
        return lettered == Lettered.COLUMNS
                ? letter(cell.column()) + (cell.row() + 1)
                : letter(cell.row()) + (cell.column() + 1);
    }

    /** {@return all the letters in order, as {@link #of} takes them} */
    @Override
    public String toString() {
        return word;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Letters letters && word.equals(letters.word) && lettered == letters.lettered;
    }

    @Override
    public int hashCode() {
        return word.hashCode();
    }

    /** Letter by letter, so that no locale and no ß changes the length. */
    static String capitals(String text) {
        char[] letters = Normalizer.normalize(text, Normalizer.Form.NFC).toCharArray();
        for (int at = 0; at < letters.length; at++) {
            letters[at] = Character.toUpperCase(letters[at]);
        }
        return new String(letters);
    }
}
