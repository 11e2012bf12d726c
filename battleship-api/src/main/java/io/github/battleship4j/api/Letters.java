package io.github.battleship4j.api;

import java.text.Normalizer;
import org.jspecify.annotations.Nullable;

/** The letters that name the columns. Past the last letter come pairs: {@code AA}, {@code AB}. */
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

    private Letters(String word) {
        this.word = word;
    }

    /**
     * {@return the letters of an agreed word, in capitals}
     *
     * @param word 2 to 128 letters, none of them twice, such as {@code РЕСПУБЛИКА}
     * @throws RuleViolationException if it is not such a word
     */
    public static Letters of(String word) {
        String capitals = capitals(word);
        Require.inRange("the number of letters", capitals.length(), 2, Limits.BOARD_SIDE);
        for (int at = 0; at < capitals.length(); at++) {
            char letter = capitals.charAt(at);
            if (!Character.isLetter(letter) || capitals.indexOf(letter) < at) {
                throw Require.refusal(
                        Violation.Kind.BAD_NAME,
                        Text.quote(String.valueOf(letter))
                                + (Character.isLetter(letter) ? " stands twice in " : " is not a letter, in ")
                                + Text.quote(word) + "; columns are named by a word without a repeated letter");
            }
        }
        return new Letters(capitals);
    }

    /**
     * {@return a column's heading}
     *
     * @param column counted from 0
     */
    public String label(int column) {
        StringBuilder label = new StringBuilder();
        for (int rest = Require.inRange("a column", column, 0, Cell.MAX_COORDINATE);
                rest >= 0;
                rest = rest / word.length() - 1) {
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
        return label(cell.column()) + (cell.row() + 1);
    }

    /** {@return all the letters in order, as {@link #of} takes them} */
    @Override
    public String toString() {
        return word;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Letters letters && word.equals(letters.word);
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
