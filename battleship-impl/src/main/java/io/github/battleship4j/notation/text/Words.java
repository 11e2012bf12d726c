package io.github.battleship4j.notation.text;

import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Compares the format's own words with what people type. */
public final class Words {
    public static final String NONE = "none";
    public static final String TIMES = "xX×хХ*";
    static final String SEPARATORS = " \t,;";

    private Words() {}

    /** Goes through the capital, so that the Turkish dotless and dotted letters both become a plain "i". */
    static char fold(char letter) {
        return Character.toLowerCase(Character.toUpperCase(letter));
    }

    /** The spelling that the format writes: "After Hit" and "AFTER_HIT" become "after-hit". */
    public static String plain(String typed) {
        StringBuilder word = new StringBuilder();
        for (char character : typed.trim().toCharArray()) {
            if (" \t_-–—".indexOf(character) >= 0) {
                word.append(word.length() > 0 && word.charAt(word.length() - 1) == '-' ? "" : "-");
            } else if (character != '\u0307') { // the dot that is left when İ is lowered in another locale
                word.append(fold(character));
            }
        }
        return word.toString();
    }

    public static String of(Enum<?> constant) {
        return plain(constant.name());
    }

    public static List<String> of(Enum<?>[] constants) {
        return Arrays.stream(constants).map(Words::of).collect(Collectors.toList());
    }

    /** Without separators at either end. */
    public static String trimmed(String text) {
        int start = 0;
        int end = text.length();
        while (start < end && SEPARATORS.indexOf(text.charAt(start)) >= 0) {
            start++;
        }
        while (end > start && SEPARATORS.indexOf(text.charAt(end - 1)) >= 0) {
            end--;
        }
        return text.substring(start, end);
    }

    public static String counted(int count, String thing) {
        return count + " " + thing + (count == 1 ? "" : "s");
    }

    /** The choice that a word is most likely a slip for, if any is near enough. */
    public static Optional<String> nearest(String word, Collection<String> choices) {
        return choices.stream()
                .filter(choice -> Math.abs(choice.length() - word.length()) <= slipsAllowed(choice))
                .filter(choice -> slips(word, choice) <= slipsAllowed(choice))
                .min(Comparator.comparingInt(choice -> slips(word, choice)));
    }

    private static int slipsAllowed(String choice) {
        return choice.length() < 5 ? 1 : choice.length() < 9 ? 2 : 3;
    }

    /** Counts letters that are added, dropped, changed or swapped with a neighbour. */
    static int slips(String typed, String meant) {
        int[][] cost = new int[typed.length() + 1][meant.length() + 1];
        for (int i = 0; i <= typed.length(); i++) {
            for (int j = 0; j <= meant.length(); j++) {
                if (i == 0 || j == 0) {
                    cost[i][j] = i + j;
                    continue;
                }
                int changed = cost[i - 1][j - 1] + (typed.charAt(i - 1) == meant.charAt(j - 1) ? 0 : 1);
                cost[i][j] = Math.min(changed, Math.min(cost[i - 1][j], cost[i][j - 1]) + 1);
                if (i > 1
                        && j > 1
                        && typed.charAt(i - 1) == meant.charAt(j - 2)
                        && typed.charAt(i - 2) == meant.charAt(j - 1)) {
                    cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
                }
            }
        }
        return cost[typed.length()][meant.length()];
    }
}
