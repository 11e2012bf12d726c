package io.github.battleship4j.examples.cli.odds;

import io.github.battleship4j.Analysis;
import io.github.battleship4j.Notation;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Odds;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.examples.cli.io.OutputFile;
import io.github.battleship4j.examples.cli.options.Subcommand;
import io.github.battleship4j.examples.cli.options.VitalOption;
import io.github.battleship4j.examples.cli.screen.AnnotatedGrid;
import io.github.battleship4j.examples.cli.screen.GridPainter;
import io.github.battleship4j.examples.cli.screen.HeatMap;
import io.github.battleship4j.examples.cli.screen.Window;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.file.Path;
import java.util.Optional;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The {@code heat} command. */
@Command(name = "heat", description = "Show the chance of a ship in each cell.")
public final class HeatCommand extends Subcommand implements Runnable {
    private static final int DECIMAL_PLACES = 6;

    @Mixin
    PositionOptions position = new PositionOptions();

    @Mixin
    VitalOption vital = new VitalOption();

    @Option(names = "--plain", description = "Print a row of decimals a line, with six places.")
    boolean plain;

    @Option(names = "--svg", paramLabel = "FILE", description = "Also draw the map in this file.")
    @Nullable
    Path svg;

    @Override
    public void run() {
        Optional<PlayerView> view = position.view(terminal);
        RuleSet rules = view.isPresent() ? view.get().rules() : position.rules.get(terminal);
        Player owner = view.map(known -> known.player().opponent()).orElse(position.side.get());
        vital.check(rules, owner);
        long work = PositionOptions.work();
        Odds odds = vital.of(view.isPresent() ? Analysis.odds(view.get(), work) : Analysis.odds(rules, owner, work));
        if (svg != null) {
            OutputFile.writePicture(svg, Notation.toSvg(odds, rules, terminal.language()::say));
        }
        if (plain) {
            printDecimals(odds, rules);
        } else {
            printGrid(view.isPresent() ? HeatMap.of(odds, view.get()) : HeatMap.of(odds, rules), odds, rules);
        }
        if (!plain && view.isPresent()) {
            new AnnotatedGrid(view.get(), view.get().player().opponent())
                    .key(terminal.language())
                    .forEach(terminal.out()::println);
        }
        if (!odds.isExact()) {
            terminal.message(HeatMap.accuracy(odds, rules, terminal.language()));
        }
    }

    private void printDecimals(Odds odds, RuleSet rules) {
        for (int row = 0; row < rules.height(); row++) {
            StringJoiner line = new StringJoiner(" ");
            for (int column = 0; column < rules.width(); column++) {
                line.add(BigDecimal.valueOf(odds.chance(Cell.of(column, row)))
                        .setScale(DECIMAL_PLACES, RoundingMode.HALF_UP)
                        .toPlainString());
            }
            terminal.out().println(line);
        }
    }

    /** A board that is wider than the screen is printed in bands, one below the other. */
    private void printGrid(HeatMap map, Odds odds, RuleSet rules) {
        int room = terminal.device().size().get().columns();
        GridPainter painter = HeatMap.painter(rules, terminal.device().hasColour(), room);
        int band = painter.columnsIn(room);
        for (int left = 0; left < rules.width(); left += band) {
            Window window = new Window(left, 0, Math.min(band, rules.width() - left), rules.height());
            for (String line : painter.paint(window, map::styleAt)) {
                terminal.out().println(line.stripTrailing());
            }
            terminal.out().println();
        }
        terminal.out().println(terminal.language().text("odds.caption", HeatMap.subject(odds)));
        map.likeliest(terminal.language()).ifPresent(terminal.out()::println);
    }
}
