package io.github.battleship4j.examples.cli.play;

import io.github.battleship4j.Notation;
import io.github.battleship4j.api.Ability;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.Odds;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.examples.cli.io.Columns;
import io.github.battleship4j.examples.cli.io.Device;
import io.github.battleship4j.examples.cli.screen.CellStyle;
import io.github.battleship4j.examples.cli.screen.GridPainter;
import io.github.battleship4j.examples.cli.screen.HeatMap;
import io.github.battleship4j.examples.cli.screen.Messages;
import io.github.battleship4j.examples.cli.screen.Window;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** What the player of {@code assist} sees: the enemy's grid with the odds, and the move to make. */
final class AssistScreen {
    /** A title, the letters, a blank line and the prompt. */
    private static final int FRAME_LINES = 4;

    private final Dialogue dialogue;
    private final RuleSet rules;
    private Window window;

    AssistScreen(Dialogue dialogue, RuleSet rules) {
        this.dialogue = dialogue;
        this.rules = rules;
        this.window = Window.whole(rules);
    }

    void show(PlayerView view, Optional<Odds> odds, Move move, Cell focus, List<String> remarks) {
        Device.Size size = dialogue.size();
        Player enemy = view.player().opponent();
        List<String> footer = new ArrayList<>(remarks);
        if (view.isOver()) {
            int shots = view.history().stream()
                    .mapToInt(made -> made.shots().size())
                    .sum();
            footer.add("The whole fleet is sunk, after " + Messages.count(shots, "shot") + ".");
        } else {
            footer.add(Columns.cut("Afloat: " + Messages.afloat(view, enemy), size.columns()));
            footer.addAll(advice(view, odds, move));
        }
        footer = Columns.wrap(footer, size.columns());

        GridPainter painter = HeatMap.painter(rules, dialogue.hasColour(), size.columns());
        int rows = Math.min(rules.height(), Math.max(size.rows() / 3, size.rows() - FRAME_LINES - footer.size()));
        window = window.showing(focus, painter.columnsIn(size.columns()), Math.max(1, rows), rules);
        Optional<HeatMap> map = odds.map(known -> HeatMap.of(known, view));
        Set<Cell> aims = view.isOver() ? Set.of() : Set.copyOf(move.cells());
        List<String> lines = new ArrayList<>();
        lines.add(painter.title(window.title(title(odds), rules), window));
        lines.addAll(painter.paint(
                window,
                cell -> map.map(heat -> heat.styleAt(cell))
                        .orElseGet(() -> CellStyle.of(view.mark(enemy, cell), cell))
                        .stressed(aims.contains(cell))));
        lines.add("");
        lines.addAll(footer);
        dialogue.show(lines);
    }

    void listMoves(PlayerView view) {
        String moves =
                view.history().stream().map(made -> Messages.move(made, rules)).collect(Collectors.joining("; "));
        dialogue.say(Columns.wrap(
                moves.isEmpty() ? "No answers yet." : moves, dialogue.size().columns()));
    }

    /** Says which cells a strike needs answers for. */
    void listTargets(PlayerView view, Move move) {
        dialogue.say(Columns.wrap(whatToAnswer(view, move), dialogue.size().columns()));
    }

    List<String> help(PlayerView view) {
        String cell = rules.letters().format(Cell.of(0, 0));
        List<String> lines = new ArrayList<>();
        lines.add(Dialogue.helpLine("miss", "the answer to the move in the prompt: miss, hit, sunk or mine"));
        lines.add(Dialogue.helpLine("sunk NAME", "with the ship's name, where the rules tell it"));
        lines.add(Dialogue.helpLine("miss, hit", "an answer for each shot of a volley or a strike"));
        lines.add(Dialogue.helpLine(cell + " hit", "a move of your own choice, with its answer or before it"));
        if (rules.shotsPerTurn().isEmpty()) {
            lines.add(Dialogue.helpLine("shots N", "how many shots you have left in a turn"));
        }
        lines.add(Dialogue.helpLine("moves, undo", "list the answers so far, or take back the last"));
        lines.add(Dialogue.helpLine("hint, show", "suggest again, or draw again; show CELL on a large board"));
        lines.add(Dialogue.helpLine("save FILE", "keep the answers there, for 'assist --save FILE'; quit leaves"));
        if (!view.abilitiesLeft(view.player()).isEmpty()) {
            lines.add("You can use: " + Messages.abilities(view.abilitiesLeft(view.player())));
        }
        return lines;
    }

    private List<String> advice(PlayerView view, Optional<Odds> odds, Move move) {
        boolean isOneShot = move.kind() == Move.Kind.FIRE && move.cells().size() == 1;
        String chance = odds.filter(known -> isOneShot)
                .map(known -> " (" + HeatMap.percent(known.chance(move.cells().get(0))) + "%)")
                .orElse("");
        List<String> lines = new ArrayList<>();
        if (odds.isEmpty()) {
            lines.add("No fleet was found that gives these answers, but none is ruled out either.");
        }
        lines.add("Next shot: " + Notation.format(move, rules) + chance + ".");
        lines.addAll(whatToAnswer(view, move));
        if (view.moveCount() == 0) {
            lines.add("Type what you were told, or another cell and its answer, or help.");
        }
        return lines;
    }

    private List<String> whatToAnswer(PlayerView view, Move move) {
        Optional<Ability> ability = move.ability().flatMap(rules.side(view.player())::ability);
        if (ability.isEmpty()) {
            return List.of();
        }
        if (ability.get().kind() == Ability.Kind.SCAN) {
            return List.of("The answer is the number of decks that it finds.");
        }
        List<Cell> targets =
                new ArrayList<>(ability.get().area().cellsAt(move.cells().get(0), rules));
        targets.retainAll(Set.copyOf(view.targets()));
        return List.of("It needs an answer for each of " + Messages.cells(targets, rules) + ".");
    }

    private static String title(Optional<Odds> odds) {
        return odds.map(known -> known.isExact() ? "Chance of a ship, %" : "Chance of a ship, % (sampled)")
                .orElse("Enemy");
    }
}
