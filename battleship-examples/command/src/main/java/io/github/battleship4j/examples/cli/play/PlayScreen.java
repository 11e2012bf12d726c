package io.github.battleship4j.examples.cli.play;

import io.github.battleship4j.Notation;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Ending;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.Mark;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Turns;
import io.github.battleship4j.api.rule.Action;
import io.github.battleship4j.examples.cli.io.Columns;
import io.github.battleship4j.examples.cli.io.Device;
import io.github.battleship4j.examples.cli.io.Terminal;
import io.github.battleship4j.examples.cli.screen.AnnotatedGrid;
import io.github.battleship4j.examples.cli.screen.Messages;
import io.github.battleship4j.examples.cli.screen.MoveText;
import io.github.battleship4j.examples.cli.screen.Moves;
import io.github.battleship4j.examples.cli.screen.TwoGrids;
import io.github.battleship4j.examples.language.Language;
import io.github.battleship4j.examples.moves.Actions;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What the player of {@code play} sees. It is given views alone, so it cannot show the bot's ships too early. */
final class PlayScreen {
    /** Below the grids there is always room for the latest moves and the prompt. */
    private static final int LEAST_FOOTER = 2;

    private final Dialogue dialogue;
    private final String botName;
    private final TwoGrids grids;

    PlayScreen(Dialogue dialogue, RuleSet rules, Player viewer, String botName) {
        this.dialogue = dialogue;
        this.botName = botName.substring(0, 1).toUpperCase(Locale.ROOT) + botName.substring(1);
        this.grids = new TwoGrids(rules, viewer, dialogue.hasColour(), dialogue.language());
    }

    /** Shows the game after a change, with the latest shots of each side in sight. */
    void showNews(PlayerView view) {
        List<MoveResult> latest = latestMoves(view);
        for (Player owner : Player.values()) {
            grids.stress(owner, cellsOn(owner, latest, view.rules()));
        }
        if (view.isOver()) {
            showEnd(view);
        } else if (dialogue.isTyped() || grids.isWhole()) {
            show(view);
        } else {
            // A script would get megabytes of windows that it has not asked for.
            dialogue.say(news(view));
        }
    }

    /** Shows a move that is not in the game, such as a hint, with a remark in place of the news. */
    void showMove(PlayerView view, Move move, String remark) {
        Player owner = Actions.ownerOfWaters(move, view.rules());
        grids.stress(owner.opponent(), cellsOn(owner.opponent(), latestMoves(view), view.rules()));
        grids.stress(owner, Moves.cellsCovered(move, view.rules()));
        show(view, List.of(remark));
    }

    void lookAt(PlayerView view, Cell cell) {
        grids.lookAt(cell);
        show(view);
    }

    void show(PlayerView view) {
        show(view, news(view));
    }

    /** Shows a fleet that is being placed. */
    void showPlacing(PlayerView view, List<Cell> latest, List<String> advice) {
        grids.stress(view.player(), latest);
        Device.Size size = dialogue.size();
        List<String> below = Columns.wrap(advice, size.columns());
        int room = Math.max(size.rows() / 2, size.rows() - below.size() - 2);
        List<String> lines = new ArrayList<>(grids.paintOwn(view, size.columns(), room));
        lines.add("");
        lines.addAll(below);
        dialogue.show(lines);
    }

    /** {@return what is afloat and what can still be used, a line each} */
    List<String> status(PlayerView view) {
        List<String> lines = new ArrayList<>();
        Language language = dialogue.language();
        Player enemy = view.player().opponent();
        lines.add(language.text("play.enemy-afloat", Messages.afloat(view, enemy, language)));
        lines.add(language.text("play.own-afloat", Messages.afloat(view, view.player(), language)));
        if (!view.abilitiesLeft(view.player()).isEmpty()) {
            lines.add(language.text("play.abilities", Messages.abilities(view.abilitiesLeft(view.player()), language)));
        }
        if (keepsScore(view.rules())) {
            lines.add(language.text("play.score", standing(view, view.player()), botName, standing(view, enemy)));
        }
        lines.addAll(statusUnderAddedRules(view));
        return lines;
    }

    private List<String> statusUnderAddedRules(PlayerView view) {
        RuleSet rules = view.rules();
        List<String> lines = new ArrayList<>();
        List<String> counters = new ArrayList<>();
        for (Player owner : List.of(view.player(), view.player().opponent())) {
            List<String> words = dialogue.language().counters(view, owner);
            if (!words.isEmpty()) {
                counters.add((owner == view.player() ? dialogue.text("play.you") : botName) + ": "
                        + String.join(", ", words) + ".");
            }
        }
        if (!counters.isEmpty()) {
            lines.add(Terminal.printable(String.join("  ", counters)));
        }
        List<Fleet.Extra> hidden = view.fleet().extras().stream()
                .filter(extra -> extra.cell().isPresent())
                .toList();
        if (!hidden.isEmpty()) {
            lines.add(dialogue.text("play.hidden", AnnotatedGrid.EXTRA, Messages.extras(hidden, rules)));
        }
        List<Action> actions = Actions.of(rules, view.player()).stream()
                .filter(action ->
                        rules.side(view.player()).ability(action.key()).isEmpty())
                .toList();
        if (!actions.isEmpty() && view.demand().isEmpty()) {
            Set<String> legal = view.legalMoves().stream()
                    .flatMap(move -> move.ability().stream())
                    .collect(Collectors.toSet());
            List<String> ready = actions.stream()
                    .filter(action -> legal.contains(action.key()))
                    .map(Messages::usage)
                    .toList();
            if (!ready.isEmpty()) {
                lines.add(dialogue.text("play.actions", ready));
            }
        }
        if (!rules.added(view.player()).isEmpty()
                && view.turn() == view.player()
                && view.shotsThisTurn() > 0
                && hasBarredCell(view)) {
            lines.add(dialogue.text("play.targets", Messages.cells(view.targets(), rules)));
        }
        return lines;
    }

    private static boolean hasBarredCell(PlayerView view) {
        int width = view.rules().width();
        Set<Cell> targets = Set.copyOf(view.targets());
        return IntStream.range(0, width * view.rules().height())
                .mapToObj(at -> Cell.of(at % width, at / width))
                .anyMatch(cell ->
                        !targets.contains(cell) && view.mark(view.player().opponent(), cell) == Mark.BLANK);
    }

    private static boolean isFleetGone(PlayerView view) {
        return view.sunkCount(view.player()) == view.fleet().ships().size();
    }

    private static boolean keepsScore(RuleSet rules) {
        return Actions.areLimited(rules)
                || Stream.of(Player.values())
                        .anyMatch(player ->
                                rules.side(player).ships().stream().anyMatch(ships -> ships.points() != ships.size()));
    }

    private String standing(PlayerView view, Player player) {
        OptionalInt left = view.shotsLeft(player);
        return left.isPresent()
                ? dialogue.text("play.standing", view.score(player), left.getAsInt())
                : String.valueOf(view.score(player));
    }

    private void show(PlayerView view, List<String> footer) {
        Device.Size size = dialogue.size();
        List<String> below = Columns.wrap(footer, size.columns());
        List<String> facts = new ArrayList<>();
        for (String line : status(view)) {
            // Without the brackets round their lengths, five named ships fit a line of 80.
            String shown = Columns.width(line) > size.columns() ? line.replaceAll("\\(([0-9]+)\\)", "$1") : line;
            facts.add(Columns.cut(shown, size.columns()));
        }
        facts.addAll(Columns.wrap(
                new AnnotatedGrid(view, view.player().opponent()).key(dialogue.language()), size.columns()));
        int whole = TwoGrids.HEADING_LINES + view.rules().height();
        int rest = 1 + facts.size() + below.size() + 1;
        // Where the board only just fits, it gets the room, and the status goes on top to scroll out of sight.
        boolean isTight = whole + rest > size.rows() && whole + LEAST_FOOTER <= size.rows();
        List<String> lines = new ArrayList<>(isTight ? facts : List.of());
        lines.addAll(
                grids.paint(view, size.columns(), isTight ? whole : Math.max(size.rows() / 2, size.rows() - rest)));
        if (!isTight) {
            lines.add("");
            lines.addAll(facts);
        }
        lines.addAll(isTight ? Columns.wrap(String.join("  ", footer), size.columns()) : below);
        dialogue.show(lines);
    }

    private void showEnd(PlayerView view) {
        Device.Size size = dialogue.size();
        List<String> lines = new ArrayList<>(grids.paint(view, size.columns(), Integer.MAX_VALUE));
        lines.add("");
        if (!grids.isWhole()) {
            Player enemy = view.player().opponent();
            lines.add(dialogue.text("grid.own") + ": " + Notation.format(view.fleet(), view.rules(), view.player()));
            view.enemyFleet()
                    .ifPresent(fleet -> lines.add(
                            dialogue.text("grid.enemy") + ": " + Notation.format(fleet, view.rules(), enemy)));
        }
        lines.addAll(Columns.wrap(news(view), size.columns()));
        lines.add(verdict(view));
        dialogue.show(lines);
    }

    private String verdict(PlayerView view) {
        if (view.winner().isEmpty() && view.ending().equals(Optional.of(Ending.BY_RULE))) {
            return dialogue.text("play.drawn");
        }
        if (view.winner().isEmpty()) {

            return dialogue.text(isFleetGone(view) ? "play.both-sunk" : "play.equal-scores", view.score(view.player()));
        }
        Player winner = view.winner().get();
        return dialogue.text(
                keepsScore(view.rules()) ? "play.won-scoring" : "play.won",
                dialogue.text(winner == view.player() ? "play.you-win" : "play.bot-wins", botName),
                Moves.shotCount(winner, view.history()),
                winner.number(),
                view.score(winner),
                view.score(winner.opponent()));
    }

    /** {@return a line for the player's latest move, and one for all that the bot did since} */
    private List<String> news(PlayerView view) {
        List<MoveResult> latest = latestMoves(view);
        List<String> lines = new ArrayList<>();
        for (Player player : List.of(view.player(), view.player().opponent())) {
            String moves = Moves.of(player, latest).stream()
                    .map(new MoveText(view.rules(), dialogue.language())::of)
                    .collect(Collectors.joining("; "));
            if (!moves.isEmpty()) {
                lines.add((player == view.player() ? dialogue.text("play.you") : botName) + ": " + moves + ".");
            }
        }
        if (latest.isEmpty()) {
            lines.add(dialogue.text(view.turn() == view.player() ? "play.you-start" : "play.bot-starts", botName));
        }

        if (isFleetGone(view) && !view.isOver() && view.demand().isEmpty()) {
            lines.add(dialogue.text("play.last-round"));
        }
        view.rules().added(view.player()).stream()
                .filter(rule -> view.turn() == view.player() && view.demand().equals(Optional.of(rule.key())))
                .forEach(rule -> lines.add(dialogue.language().say(rule.explain())));
        return lines;
    }

    private static List<MoveResult> latestMoves(PlayerView view) {
        List<MoveResult> history = Actions.historyOf(view);
        int start = Math.max(0, history.size() - 1);
        while (start > 0
                && (history.get(start).move().player() != view.player()
                        || Actions.isAutomatic(history.get(start).move(), view.rules()))) {
            start--;
        }
        // The second player of a round may have heard of its first move only now.
        boolean wasHidden = start > 0
                && view.rules().turns() == Turns.ROUNDS
                && view.firstPlayer() != view.player()
                && start == history.size() - 1;
        start -= wasHidden ? 1 : 0;
        return history.subList(start, history.size());
    }

    private static List<Cell> cellsOn(Player owner, List<MoveResult> moves, RuleSet rules) {
        return Moves.on(owner, moves, rules).stream()
                .flatMap(made ->
                        (Moves.cellsShot(made).isEmpty() ? made.move().cells() : Moves.cellsShot(made)).stream())
                .toList();
    }
}
