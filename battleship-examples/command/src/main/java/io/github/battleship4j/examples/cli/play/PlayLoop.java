package io.github.battleship4j.examples.cli.play;

import static io.github.battleship4j.examples.cli.play.SavedPlay.BOT;
import static io.github.battleship4j.examples.cli.play.SavedPlay.PERSON;

import io.github.battleship4j.Bots;
import io.github.battleship4j.Notation;
import io.github.battleship4j.api.Ability;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.RuleViolationException;
import io.github.battleship4j.api.Turns;
import io.github.battleship4j.api.Violation;
import io.github.battleship4j.api.rule.Action;
import io.github.battleship4j.examples.cli.bots.Contestant;
import io.github.battleship4j.examples.cli.io.Columns;
import io.github.battleship4j.examples.cli.io.Failure;
import io.github.battleship4j.examples.cli.io.Terminal;
import io.github.battleship4j.examples.cli.play.Dialogue.Reply;
import io.github.battleship4j.examples.cli.screen.AnnotatedGrid;
import io.github.battleship4j.examples.cli.screen.CellStyle;
import io.github.battleship4j.examples.cli.screen.Messages;
import io.github.battleship4j.examples.cli.screen.Moves;
import io.github.battleship4j.examples.moves.Actions;
import io.github.battleship4j.examples.seeds.Seeds;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The turns of {@code play}: the person's are asked for, the bot's are chosen from its view. */
final class PlayLoop {
    private final Dialogue dialogue;
    private final PlayScreen screen;
    private final SaveFile file;
    private final RuleSet rules;
    private final Optional<MemoryFile> memory;
    private final Contestant bot;

    /** The cells of a volley that is being given over several lines. */
    private final List<Cell> called = new ArrayList<>();

    private SavedPlay play;
    private boolean hasNews = true;
    private boolean hasQuit;

    PlayLoop(
            SavedPlay play,
            Dialogue dialogue,
            PlayScreen screen,
            SaveFile file,
            Optional<MemoryFile> memory,
            Contestant bot) {
        this.play = play;
        this.dialogue = dialogue;
        this.screen = screen;
        this.file = file;
        this.rules = play.game().rules();
        this.memory = memory;
        this.bot = bot;
    }

    /** {@return whether the game came to its end, rather than being left} */
    boolean run() {
        while (!hasQuit) {
            playForBot();
            if (hasNews) {
                screen.showNews(view());
                hasNews = false;
                remindOfMemory();
            }
            if (game().isOver()) {
                bot.end(game(), BOT);
                memory.filter(past -> game().isReady(PERSON)).ifPresent(past -> past.add(game()));
                return true;
            }
            file.tellNews();
            Reply reply = dialogue.ask(prompt()).orElse(new Reply("quit"));
            dialogue.attempt(() -> obey(reply));
        }
        return false;
    }

    /** What was said at the start may have been drawn over before the person's first move. */
    private void remindOfMemory() {
        if (dialogue.redraws() && game().history().stream().noneMatch(this::isOwn)) {
            memory.ifPresent(past -> dialogue.say(List.of(Terminal.printable(past.summary()))));
        }
    }

    private void playForBot() {
        while (!game().isOver() && game().turn() == BOT) {
            if (dialogue.redraws()) {
                screen.showNews(view());
            }
            advance(bot.move(game(), seedForThisMove()));
        }
    }

    private String prompt() {
        Optional<Action> demanded = Actions.of(rules, PERSON).stream()
                .filter(action -> game().demand().equals(Optional.of(action.key())))
                .findFirst();
        if (demanded.isPresent()) {
            return dialogue.text("play.demanded", Messages.usage(demanded.get()));
        }
        int shots = game().shotsThisTurn();
        if (!called.isEmpty()) {
            return dialogue.text("play.shot-of", called.size() + 1, shots);
        }
        String wanted = dialogue.text(shots == 1 ? "play.your-shot" : "play.your-shots", shots);
        if (rules.turns() == Turns.ROUNDS) {
            wanted = dialogue.text(
                    "play.round", Moves.of(PERSON, game().history()).size() + 1, wanted);
        }
        return game().history().stream().noneMatch(this::isOwn)
                ? dialogue.text("play.first-prompt", wanted, example())
                : wanted;
    }

    private void obey(Reply reply) {
        switch (reply.namesMoveOf(PERSON, rules) ? "move" : reply.word()) {
            case "help", "?" -> dialogue.say(help());
            case "rules" -> dialogue.explain(rules);
            case "moves" -> dialogue.listMoves(view());
            case "hint" -> hint();
            case "undo" -> undo();
            case "ships" -> dialogue.say(screen.status(view()));
            case "show", "" -> show(reply.rest());
            case "save" -> file.moveTo(reply.rest(), play.text());
            case "quit", "exit" -> hasQuit = true;
            default -> move(read(reply));
        }
    }

    /** Where a move is demanded, its cells alone will do. */
    private Move read(Reply reply) {
        Move typed = Notation.parseMove(reply.text(), rules, PERSON);
        return game().demand()
                .filter(key -> typed.kind() == Move.Kind.FIRE)
                .map(key -> Move.use(PERSON, key, typed.cells()))
                .orElse(typed);
    }

    private void move(Move move) {
        if (move.kind() != Move.Kind.FIRE) {
            advance(game().play(move));
            return;
        }
        List<Cell> cells = new ArrayList<>(called);
        cells.addAll(move.cells());
        Move volley = Move.fire(PERSON, cells);
        if (cells.size() >= game().shotsThisTurn()) {
            advance(game().play(volley));
            return;
        }
        List<Violation> faults = game().check(volley).stream()
                .filter(violation -> violation.kind() != Violation.Kind.WRONG_SHOT_COUNT)
                .toList();
        if (!faults.isEmpty()) {
            throw new RuleViolationException(faults);
        }
        called.addAll(move.cells());
    }

    private void undo() {
        if (!called.isEmpty()) {
            dialogue.say(List.of(dialogue.text("play.took-back", Messages.cells(called, rules))));
            called.clear();
            return;
        }
        if (game().history().stream().noneMatch(this::isOwn)) {
            throw Failure.of("play.no-move");
        }
        List<MoveResult> history = game().history();
        Game before = game().undo();
        while (!isOwn(history.get(before.moveCount()))) {
            before = before.undo();
        }
        Move undone = Actions.historyOf(view()).get(before.moveCount()).move();
        advance(before);
        screen.showMove(view(), undone, dialogue.text("play.took-back", Notation.format(undone, rules)));
        hasNews = false;
    }

    private void hint() {
        Move hint = Bots.admiral().choose(view(), seedForThisMove());
        screen.showMove(
                view(),
                hint,
                dialogue.text(
                        called.isEmpty() ? "play.hint" : "play.hint-instead",
                        Notation.format(hint, rules),
                        Messages.cells(called, rules)));
    }

    private void show(String typed) {
        if (typed.isEmpty()) {
            screen.show(view());
        } else if (new Reply(typed).namesMoveOf(PERSON, rules)) {
            Move move = Notation.parseMove(typed, rules, PERSON);
            screen.showMove(view(), move, dialogue.text("play.marked", Notation.format(move, rules)));
        } else {
            screen.lookAt(view(), rules.parseCell(typed));
        }
    }

    private void advance(Game next) {
        play = play.with(next);
        file.write(play::text);
        called.clear();
        hasNews = true;
        dialogue.madeProgress();
    }

    /** It depends on the move's number alone, so a resumed game goes on as an unbroken one would. */
    private long seedForThisMove() {
        return Seeds.derive(play.seed(), game().moveCount());
    }

    private List<String> help() {
        List<String> lines = new ArrayList<>(List.of(dialogue.help(example(), "help.shoot")));

        List<Action> actions = Actions.of(rules, PERSON);
        for (Action action : actions) {
            lines.add(dialogue.help(
                    Messages.usage(action),
                    action.target() == Action.Target.ENEMY ? "help.on-enemy" : "help.on-own",
                    action.explain()));
        }
        for (Ability ability : view().abilitiesLeft(PERSON)) {
            if (actions.stream().anyMatch(action -> action.key().equalsIgnoreCase(ability.name()))) {
                continue;
            }
            lines.add(
                    Dialogue.helpLine(ability.name() + " " + example(), Messages.effect(ability, dialogue.language())));
            if (ability.isTurnable()) {
                lines.add(dialogue.help(
                        "",
                        "help.turned",
                        IntStream.rangeClosed(1, 3)
                                .mapToObj(turns -> Notation.format(
                                        Move.use(PERSON, ability.name(), rules.parseCell(example()), turns), rules))
                                .collect(Collectors.joining(", "))));
            }
        }
        if (!view().abilitiesLeft(PERSON).isEmpty()) {
            lines.add(dialogue.help("show MOVE", "help.show-move"));
        }
        lines.add(dialogue.help("moves", "help.moves"));
        lines.add(dialogue.help("hint", "help.hint"));
        lines.add(dialogue.help("undo", "help.undo"));
        lines.add(dialogue.help("show [CELL]", "help.show"));
        lines.add(dialogue.help("ships, rules", "help.ships"));
        lines.add(dialogue.help("save FILE", "help.save"));
        lines.add(dialogue.help("resign, quit", "help.resign"));
        lines.add(CellStyle.legend(dialogue.hasColour(), dialogue.language()));
        lines.addAll(new AnnotatedGrid(view(), BOT).key(dialogue.language()));
        return Columns.wrap(lines, dialogue.size().columns());
    }

    private String example() {
        return rules.letters().format(Cell.of(Math.min(1, rules.width() - 1), rules.height() / 2));
    }

    private boolean isOwn(MoveResult result) {
        return result.move().player() == PERSON && !Actions.isAutomatic(result.move(), rules);
    }

    private Game game() {
        return play.game();
    }

    private PlayerView view() {
        return game().viewFor(PERSON);
    }
}
