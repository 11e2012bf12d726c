package io.github.battleship4j.examples.cli.play;

import static io.github.battleship4j.examples.cli.play.SavedPlay.BOT;
import static io.github.battleship4j.examples.cli.play.SavedPlay.PERSON;

import io.github.battleship4j.Bots;
import io.github.battleship4j.Notation;
import io.github.battleship4j.api.Ability;
import io.github.battleship4j.api.Bot;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.RuleViolationException;
import io.github.battleship4j.api.Turns;
import io.github.battleship4j.api.Violation;
import io.github.battleship4j.examples.cli.io.Columns;
import io.github.battleship4j.examples.cli.io.Failure;
import io.github.battleship4j.examples.cli.io.Terminal;
import io.github.battleship4j.examples.cli.options.Seeds;
import io.github.battleship4j.examples.cli.play.Dialogue.Reply;
import io.github.battleship4j.examples.cli.screen.AnnotatedGrid;
import io.github.battleship4j.examples.cli.screen.CellStyle;
import io.github.battleship4j.examples.cli.screen.Messages;
import io.github.battleship4j.examples.cli.screen.Moves;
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
    private final Bot bot;

    /** The cells of a volley that is being given over several lines. */
    private final List<Cell> called = new ArrayList<>();

    private SavedPlay play;
    private boolean hasNews = true;
    private boolean hasQuit;

    PlayLoop(SavedPlay play, Dialogue dialogue, PlayScreen screen, SaveFile file, Optional<MemoryFile> memory) {
        this.play = play;
        this.dialogue = dialogue;
        this.screen = screen;
        this.file = file;
        this.rules = play.game().rules();
        this.memory = memory;
        Bot named = Bots.named(play.bot());
        this.bot = memory.map(past -> Bots.knowing(named, past.habits())).orElse(named);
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
                memory.ifPresent(past -> past.add(game().fleet(PERSON)));
                return true;
            }
            file.tellFault();
            Reply reply = dialogue.ask(prompt()).orElse(new Reply("quit"));
            dialogue.attempt(() -> obey(reply));
        }
        return false;
    }

    /** What was said at the start may have been drawn over before the person's first move. */
    private void remindOfMemory() {
        if (dialogue.redraws() && game().history().stream().noneMatch(PlayLoop::isOwn)) {
            memory.ifPresent(past -> dialogue.say(List.of(Terminal.printable(past.summary()))));
        }
    }

    private void playForBot() {
        while (!game().isOver() && game().turn() == BOT) {
            if (dialogue.redraws()) {
                screen.showNews(view());
            }
            advance(game().play(bot.choose(game().viewFor(BOT), seedForThisMove())));
        }
    }

    private String prompt() {
        int shots = game().shotsThisTurn();
        if (!called.isEmpty()) {
            return "Shot " + (called.size() + 1) + " of " + shots;
        }
        String wanted = shots == 1 ? "Your shot" : "Your " + shots + " shots";
        if (rules.turns() == Turns.ROUNDS) {
            wanted = "Round " + (Moves.of(PERSON, game().history()).size() + 1) + ". " + wanted;
        }
        return game().history().stream().noneMatch(PlayLoop::isOwn)
                ? wanted + " (a cell such as " + example() + ", or help)"
                : wanted;
    }

    private void obey(Reply reply) {
        switch (reply.namesAbilityOf(rules.side(PERSON)) ? "move" : reply.word()) {
            case "help", "?" -> dialogue.say(help());
            case "rules" -> dialogue.explain(rules);
            case "moves" -> dialogue.listMoves(view());
            case "hint" -> hint();
            case "undo" -> undo();
            case "ships" -> dialogue.say(screen.status(view()));
            case "show", "" -> show(reply.rest());
            case "save" -> file.moveTo(reply.rest(), play.text());
            case "quit", "exit" -> hasQuit = true;
            default -> move(Notation.parseMove(reply.text(), rules, PERSON));
        }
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
            dialogue.say(List.of("Took back " + Messages.cells(called, rules) + "."));
            called.clear();
            return;
        }
        if (game().history().stream().noneMatch(PlayLoop::isOwn)) {
            throw new Failure("you have made no move to take back");
        }
        Game before = game();
        while (!isOwn(before.lastMove().orElseThrow())) {
            before = before.undo();
        }
        Move undone = before.lastMove().orElseThrow().move();
        advance(before.undo());
        screen.showMove(view(), undone, "Took back " + Notation.format(undone, rules) + ".");
        hasNews = false;
    }

    private void hint() {
        Move hint = Bots.admiral().choose(view(), seedForThisMove());
        String proviso = called.isEmpty() ? "" : ", in place of " + Messages.cells(called, rules);
        screen.showMove(view(), hint, "Hint: " + Notation.format(hint, rules) + proviso + ".");
    }

    private void show(String typed) {
        if (typed.isEmpty()) {
            screen.show(view());
        } else if (new Reply(typed).namesAbilityOf(rules.side(PERSON))) {
            Move move = Notation.parseMove(typed, rules, PERSON);
            screen.showMove(view(), move, "The marked cells are those of " + Notation.format(move, rules) + ".");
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
        List<String> lines = new ArrayList<>(
                List.of(Dialogue.helpLine(example(), "shoot; a volley is its cells on one line, or a cell a line")));

        for (Ability ability : game().abilitiesLeft(PERSON)) {
            lines.add(Dialogue.helpLine(ability.name() + " " + example(), Messages.effect(ability)));
            if (ability.isTurnable()) {
                lines.add(Dialogue.helpLine(
                        "",
                        "turned clockwise: "
                                + IntStream.rangeClosed(1, 3)
                                        .mapToObj(turns -> Notation.format(
                                                Move.use(PERSON, ability.name(), rules.parseCell(example()), turns),
                                                rules))
                                        .collect(Collectors.joining(", "))));
            }
        }
        if (!game().abilitiesLeft(PERSON).isEmpty()) {
            lines.add(Dialogue.helpLine("show MOVE", "mark the cells that an ability would cover, without using it"));
        }
        lines.add(Dialogue.helpLine("moves", "list your moves with their answers"));
        lines.add(Dialogue.helpLine("hint", "what the strongest bot would do"));
        lines.add(Dialogue.helpLine("undo", "take back your last move, and the bot's since"));
        lines.add(Dialogue.helpLine("show [CELL]", "draw the grids again, round that cell on a large board"));
        lines.add(Dialogue.helpLine("ships, rules", "list what is afloat, or explain the rules"));
        lines.add(Dialogue.helpLine("save FILE", "keep the game there, for 'play --save FILE' to resume"));
        lines.add(Dialogue.helpLine("resign, quit", "give up, or just leave"));
        lines.add(CellStyle.legend(dialogue.hasColour()));
        lines.addAll(new AnnotatedGrid(view(), BOT).key());
        return Columns.wrap(lines, dialogue.size().columns());
    }

    private String example() {
        return rules.letters().format(Cell.of(Math.min(1, rules.width() - 1), rules.height() / 2));
    }

    private static boolean isOwn(MoveResult result) {
        return result.move().player() == PERSON;
    }

    private Game game() {
        return play.game();
    }

    private PlayerView view() {
        return game().viewFor(PERSON);
    }
}
