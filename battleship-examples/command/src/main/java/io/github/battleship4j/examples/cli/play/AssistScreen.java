package io.github.battleship4j.examples.cli.play;

import io.github.battleship4j.Notation;
import io.github.battleship4j.api.Ability;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Ending;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.NearMiss;
import io.github.battleship4j.api.Odds;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Shots;
import io.github.battleship4j.api.Totals;
import io.github.battleship4j.api.VolleyAnswer;
import io.github.battleship4j.examples.cli.io.Columns;
import io.github.battleship4j.examples.cli.io.Device;
import io.github.battleship4j.examples.cli.io.Terminal;
import io.github.battleship4j.examples.cli.screen.AnnotatedGrid;
import io.github.battleship4j.examples.cli.screen.GridPainter;
import io.github.battleship4j.examples.cli.screen.HeatMap;
import io.github.battleship4j.examples.cli.screen.Messages;
import io.github.battleship4j.examples.cli.screen.Moves;
import io.github.battleship4j.examples.cli.screen.Window;
import io.github.battleship4j.examples.moves.Actions;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** What the player of {@code assist} sees: the enemy's grid with the odds, and the move to make. */
final class AssistScreen {
    /** A title, the letters, a blank line and the prompt. */
    private static final int FRAME_LINES = 4;

    private final Dialogue dialogue;
    private final RuleSet rules;
    private Window window;
    private String whyNoOdds = "";

    AssistScreen(Dialogue dialogue, RuleSet rules) {
        this.dialogue = dialogue;
        this.rules = rules;
        this.window = Window.whole(rules);
    }

    void show(PlayerView view, Optional<Odds> odds, Move move, Cell focus, List<String> remarks) {
        Device.Size size = dialogue.size();
        Player enemy = view.player().opponent();
        AnnotatedGrid grid = new AnnotatedGrid(view, enemy);
        List<String> footer = new ArrayList<>(remarks);
        if (view.isOver()) {
            boolean isSunk = view.sunkCount(enemy) == rules.side(enemy).shipCount()
                    || (view.ending().equals(Optional.of(Ending.BY_RULE))
                            && view.winner().equals(Optional.of(view.player())));
            footer.add(dialogue.text(
                    isSunk ? "assist.sunk" : "assist.spent",
                    Moves.shotCount(view.player(), view.history()),
                    view.score(view.player())));
        } else {
            footer.add(Columns.cut(
                    dialogue.text("assist.afloat", Messages.afloat(view, enemy, dialogue.language())), size.columns()));
            view.shotsLeft(view.player())
                    .ifPresent(left -> footer.add(dialogue.text("assist.score", view.score(view.player()), left)));
            footer.addAll(dialogue.language().counters(view, view.player()).stream()
                    .map(Terminal::printable)
                    .toList());
            footer.addAll(grid.key(dialogue.language()));
            footer.addAll(advice(view, odds, move));
        }
        List<String> below = Columns.wrap(footer, size.columns());

        GridPainter painter = HeatMap.painter(rules, dialogue.hasColour(), size.columns());
        int rows = Math.min(rules.height(), Math.max(size.rows() / 3, size.rows() - FRAME_LINES - below.size()));
        window = window.showing(focus, painter.columnsIn(size.columns()), Math.max(1, rows), rules);
        Optional<HeatMap> map = odds.map(known -> HeatMap.of(known, view));
        Set<Cell> aims = view.isOver() ? Set.of() : Set.copyOf(move.cells());
        List<String> lines = new ArrayList<>();
        lines.add(painter.title(window.title(title(odds), rules), window));
        lines.addAll(painter.paint(
                window,
                cell -> map.map(heat -> heat.styleAt(cell))
                        .orElseGet(() -> grid.styleAt(cell))
                        .stressed(aims.contains(cell))));
        lines.add("");
        lines.addAll(below);
        dialogue.show(lines);
    }

    /** Keeps a sentence to show for as long as there are no odds. */
    void lackOdds(String why) {
        whyNoOdds = why;
    }

    /** Says which cells a strike needs answers for. */
    void listTargets(PlayerView view, Move move) {
        dialogue.say(Columns.wrap(whatToAnswer(view, move), dialogue.size().columns()));
    }

    List<String> help(PlayerView view) {
        String cell = rules.letters().format(Cell.of(0, 0));
        List<String> lines = new ArrayList<>();
        if (rules.volleyAnswer() == VolleyAnswer.TOTALS) {
            lines.add(dialogue.help("miss", "help.totals", totalsExample(view)));
        } else {
            lines.add(dialogue.help("miss", "help.answer"));
            lines.add(dialogue.help("sunk NAME", "help.name"));
            lines.add(dialogue.help("miss, hit", "help.answers"));
        }
        if (rules.volleyAnswer() == VolleyAnswer.EACH && rules.nearMiss() != NearMiss.NONE) {
            lines.add(
                    rules.nearMiss() == NearMiss.TOLD
                            ? dialogue.help("miss near", "help.near")
                            : dialogue.help("miss 2", "help.counted"));
        }
        lines.add(dialogue.help(
                cell + (rules.volleyAnswer() == VolleyAnswer.TOTALS ? ": 1 hit" : " hit"), "help.own-move"));
        if (!rules.added(view.player().opponent()).isEmpty()) {
            lines.add(dialogue.help("armour", "help.added-answer"));
            lines.add(dialogue.help("hit [NOTE]", "help.note"));
        }
        if (goesByOwnFleet(rules.shots(view.player()))) {
            lines.add(dialogue.help("shots N", "help.shots"));
        }
        lines.add(dialogue.help("moves, undo", "help.answers-so-far"));
        lines.add(dialogue.help("hint, show", "help.suggest"));
        lines.add(dialogue.help("save FILE", "help.save-answers"));
        if (!view.abilitiesLeft(view.player()).isEmpty()) {
            lines.add(dialogue.text(
                    "assist.abilities", Messages.abilities(view.abilitiesLeft(view.player()), dialogue.language())));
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
            lines.add(whyNoOdds);
        }
        lines.add(dialogue.text("assist.next", Notation.format(move, rules) + chance));
        lines.addAll(whatToAnswer(view, move));
        if (view.moveCount() == 0) {
            lines.add(dialogue.text("assist.first"));
        }
        return lines;
    }

    private List<String> whatToAnswer(PlayerView view, Move move) {
        Optional<Ability> ability = Moves.abilityOf(move, rules);
        if (ability.isPresent() && Actions.usedBy(move, rules).isPresent()) {
            return List.of(dialogue.text("assist.action", Messages.cells(move.cells(), rules)));
        }
        if (rules.volleyAnswer() == VolleyAnswer.TOTALS
                && ability.map(used -> used.kind().shoots()).orElse(true)) {
            return List.of(dialogue.text("assist.totals", totalsExample(view)));
        }
        return ability.map(used -> dialogue.text("answer." + Messages.word(used.kind()), targets(view, move))).stream()
                .toList();
    }

    private String targets(PlayerView view, Move move) {
        List<Cell> targets = new ArrayList<>(Moves.cellsCovered(move, rules));
        targets.retainAll(Set.copyOf(view.targets()));
        return Messages.cells(targets, rules);
    }

    /** The library writes it, so that it shows all that these rules tell, as the library reads it. */
    private String totalsExample(PlayerView view) {
        String ship = rules.side(view.player().opponent()).ships().get(0).name();
        Totals totals = Totals.of(2).withNearMisses(rules.nearMiss() == NearMiss.NONE ? 0 : 1);
        totals = switch (rules.reveal()) {
            case HIT_ONLY -> totals;
            case SINKING -> totals.withSunk(1);
            case OUTLINE_ON_SINKING -> totals.withSunk(1).withOutlines(List.of(List.of(Cell.of(0, 0), Cell.of(1, 0))));
            case NAME_ON_SINKING -> totals.withSunk(1).withSunkNames(List.of(ship));
            case NAME_ON_HIT -> totals.withSunk(1).withSunkNames(List.of(ship)).withHitNames(List.of(ship, ship));
        };
        String text = Notation.format(MoveResult.ofTotals(Move.fire(view.player(), Cell.of(0, 0)), totals), rules);
        // The line is the player, the cell and the totals, parted by colons.
        return text.split(": ", 3)[2];
    }

    /** {@return whether the size of a volley depends on losses, which a sheet for one player does not follow} */
    static boolean goesByOwnFleet(Shots shots) {
        return shots.kind() != Shots.Kind.FIXED && shots.kind() != Shots.Kind.PER_ENEMY_SHIP;
    }

    private String title(Optional<Odds> odds) {
        return odds.map(known -> dialogue.text(
                        known.isExact() ? "assist.title" : "assist.title-sampled", HeatMap.subject(known)))
                .orElse(dialogue.text("grid.enemy"));
    }
}
