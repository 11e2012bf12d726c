package io.github.battleship4j.render;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Message;
import io.github.battleship4j.api.Odds;
import io.github.battleship4j.api.RuleSet;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Draws the chance of a ship in each cell, as a shade and as a percentage. */
public final class OddsSvg {
    /** From the least likely cell to the likeliest. It only darkens, so it reads in grey too. */
    private static final List<Integer> RAMP = List.of(0xfff7d6, 0xfed976, 0xfd8d3c, 0xc9202b, 0x6b0a2a);

    /** Where white figures begin to stand out more than black ones. */
    private static final double DARK = 0.66;

    private static final int NAMED_CELLS = 5;
    private static final int FOOTER = 52;
    private static final int NARROWEST = 340;

    private final Odds odds;
    private final RuleSet rules;
    private final Svg svg;
    private final Function<Message, String> words;
    /** The cells that may or may not hold a ship, likeliest first. Only they stretch the shades. */
    private final List<Cell> doubtful = new ArrayList<>();

    private OddsSvg(Odds odds, RuleSet rules, Function<Message, String> words) {
        this.odds = odds;
        this.rules = rules;
        this.words = words;
        svg = new Svg(rules);
        cells().filter(cell -> odds.chance(cell) > 0 && odds.chance(cell) < 1).forEach(doubtful::add);
        doubtful.sort(Comparator.comparingDouble(cell -> -odds.chance(cell)));
    }

    public static String write(Odds odds, RuleSet rules, Function<Message, String> words) {
        return new OddsSvg(odds, rules, words).picture();
    }

    private Stream<Cell> cells() {
        return rules.board().cells().stream();
    }

    private String picture() {
        Message subject = odds.vitalDecks().filter(odds::equals).isPresent()
                ? Message.of("picture.of-vital", "a vital deck")
                : Message.of("picture.of-ship", "a ship");
        svg.board(
                Svg.MARGIN,
                words.apply(Message.of("picture.odds", "Chance of {subject}, in per cent", subject)),
                () -> {
                    cells().forEach(cell -> svg.inCell(cell, square(cell)));
                    svg.gridLines(Svg.PAPER);
                });
        int bottom = Svg.MARGIN + svg.boardHeight();
        svg.group(Svg.MARGIN + 30, bottom + 14, this::key);
        int width = Math.max(svg.boardWidth() + 3 * Svg.MARGIN, NARROWEST);
        return svg.document(
                width,
                bottom + FOOTER + Svg.MARGIN,
                words.apply(Message.of("picture.odds-title", "The chance of {subject} in each cell", subject)),
                description());
    }

    private String square(Cell cell) {
        if (rules.isIsland(cell)) {
            return ViewSvg.island(svg);
        }
        double chance = odds.chance(cell);
        String tip = "<title>" + Svg.escaped(named(cell)) + "</title>";
        if (chance <= 0) {
            return tip + svg.tile("#e6f1fa") + "<circle cx='16' cy='16' r='2' fill='#6c87a3'/>";
        }
        double shade = chance >= 1 ? 1 : shadeOf(chance);
        return tip + svg.tile(chance >= 1 ? Svg.INK : colour(shade))
                + "<text x='16' y='20' font-size='12' text-anchor='middle' fill='"
                + (shade > DARK ? "#ffffff" : "#000000") + "'>"
                + Svg.escaped(figure(chance)) + "</text>";
    }

    /** Never rounds a doubtful cell to a certainty. */
    private static String figure(double chance) {
        long percent = Math.round(100 * chance);
        return percent == 0 ? "<1" : percent == 100 && chance < 1 ? ">99" : String.valueOf(percent);
    }

    private double shadeOf(double chance) {
        return most() - least() < 1e-9 ? 0.5 : (chance - least()) / (most() - least());
    }

    private double most() {
        return odds.chance(doubtful.get(0));
    }

    private double least() {
        return odds.chance(doubtful.get(doubtful.size() - 1));
    }

    private static String colour(double shade) {
        double place = shade * (RAMP.size() - 1);
        int stop = Math.min((int) place, RAMP.size() - 2);
        int colour = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            int from = (RAMP.get(stop) >> shift) & 0xff;
            int to = (RAMP.get(stop + 1) >> shift) & 0xff;
            colour |= (int) Math.round(from + (to - from) * (place - stop)) << shift;
        }
        return String.format(Locale.ROOT, "#%06x", colour);
    }

    private void key() {
        String style = "font-size='12' fill='" + Svg.INK + "'";
        if (!doubtful.isEmpty()) {
            int steps = 20;
            svg.text(0, 11, style, percent(least()));
            for (int step = 0; step < steps; step++) {
                String fill = colour(shadeOf(least() + (most() - least()) * step / (steps - 1)));
                svg.markup("<rect x='" + (46 + 8 * step) + "' width='8' height='14' fill='" + fill + "'/>");
            }
            svg.text(54 + 8 * steps, 11, style, percent(most()));
        }
        svg.text(0, 34, style, source());
    }

    private String source() {
        double error = cells().mapToDouble(odds::standardError).max().orElse(0);
        return odds.isExact()
                ? words.apply(Message.of("picture.exact", "Exact."))
                : words.apply(Message.of(
                        "picture.sampled",
                        "Sampled; standard error up to {points} points.",
                        String.format(Locale.ROOT, "%.1f", 100 * error)));
    }

    private String description() {
        String likeliest = doubtful.stream().limit(NAMED_CELLS).map(this::named).collect(Collectors.joining(", "));
        Message doubt = doubtful.isEmpty()
                ? Message.of("picture.no-doubt", "No cell is in doubt")
                : Message.of("picture.likeliest", "The likeliest of the cells in doubt: {cells}", likeliest);
        return words.apply(Message.of(
                        "picture.board",
                        "A board of {width} by {height}. {doubt}.",
                        rules.width(),
                        rules.height(),
                        doubt))
                + " " + source();
    }

    private String named(Cell cell) {
        return rules.letters().format(cell) + " " + percent(odds.chance(cell));
    }

    private static String percent(double chance) {
        return String.format(Locale.ROOT, "%.1f%%", 100 * chance);
    }
}
