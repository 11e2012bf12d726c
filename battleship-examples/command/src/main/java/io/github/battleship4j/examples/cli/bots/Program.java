package io.github.battleship4j.examples.cli.bots;

import io.github.battleship4j.Battleship;
import io.github.battleship4j.Bots;
import io.github.battleship4j.Notation;
import io.github.battleship4j.PlainData;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.FleetSource;
import io.github.battleship4j.api.FleetStyle;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.NotationException;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.RuleViolationException;
import io.github.battleship4j.examples.cli.io.Columns;
import io.github.battleship4j.examples.cli.io.Terminal;
import io.github.battleship4j.examples.cli.screen.Messages;
import io.github.battleship4j.examples.language.Language;
import io.github.battleship4j.examples.moves.Actions;
import io.github.battleship4j.examples.seeds.Seeds;
import io.github.battleship4j.examples.web.Json;
import java.time.Duration;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The referee's side of the protocol, with one program. After a fault the program is started afresh. */
final class Program implements Contestant {
    private static final String PLACE = "place";
    private static final String MOVE = "move";
    private static final int MOST_QUESTIONS = 100;
    private static final int QUOTED = 80;

    private final String command;
    private final RuleSet rules;
    private final Duration limit;
    private final BotLog log;
    private final Language language;
    private final Map<Player, FleetSource> fleets = new EnumMap<>(Player.class);
    private @Nullable BotProcess process;
    /** The moves that it has been told; none between games. */
    private @Nullable List<MoveResult> told;
    /** How many moves it had been told when it last moved. */
    private int movedAt;

    Program(String command, RuleSet rules, Duration limit, BotLog log, Language language) {
        this.command = command;
        this.rules = rules;
        this.limit = limit;
        this.log = log;
        this.language = language;
    }

    @Override
    public void prepare(Player seat) {
        fleets(seat);
    }

    private FleetSource fleets(Player seat) {
        return fleets.computeIfAbsent(seat, owner -> Battleship.fleets(rules, owner, FleetStyle.UNIFORM));
    }

    @Override
    public Game place(Game game, Player seat, long seed) {
        try {
            Fleet fleet = begin(game.viewFor(seat), seed);
            return game.isOver() || game.isReady(seat) ? game : game.place(seat, fleet);
        } catch (Fault fault) {
            return lose(game, seat, fault);
        }
    }

    /** It is asked for a fleet even if it has one already or needs none, since that is where many bots start a game. */
    private Fleet begin(PlayerView view, long seed) throws Fault {
        BotProcess bot = running();
        Player seat = view.player();
        bot.tell("game " + seat.number());
        bot.tell("first " + view.firstPlayer().number());
        if (view.isSolo()) {
            bot.tell("solo");
        }
        told = List.of();
        movedAt = -1;
        String answer = answerTo(PLACE, view, seed);
        Fleet fleet = judged(
                answer,
                () -> Battleship.newGame(rules, seat)
                        .place(seat, Notation.parseFleet(answer, rules, seat))
                        .fleet(seat));
        if (view.isReady(seat) && !view.isSolo()) {
            bot.tell("placed " + Notation.format(view.fleet(), rules, seat));
        }
        return fleet;
    }

    private BotProcess running() throws Fault {
        if (process == null) {
            process = new BotProcess(command, limit, log);
            Notation.format(rules).lines().map(line -> "rule " + line).forEach(process::tell);
        }
        return process;
    }

    @Override
    public Game move(Game game, long seed) {
        Player seat = game.turn();
        PlayerView view = game.viewFor(seat);
        List<MoveResult> history = Actions.historyOf(view);
        try {
            // A game that was resumed, or had moves taken back, is told from its start.
            if (!followsWhatWasTold(history) || history.size() <= movedAt) {
                begin(view, seed);
            }
            BotProcess bot = running();
            tell(history, bot);
            movedAt = history.size();
            bot.tell("shots " + view.shotsThisTurn());
            view.demand().ifPresent(action -> bot.tell("demand " + action));
            String answer = answerTo(MOVE, view, seed);
            Move move = judged(answer, () -> Notation.parseMove(answer, rules, seat));
            if (move.kind() == Move.Kind.FORFEIT) {
                throw new Fault("fault.forfeit");
            }
            return judged(answer, () -> game.play(move));
        } catch (Fault fault) {
            return lose(game, seat, fault);
        }
    }

    private boolean followsWhatWasTold(List<MoveResult> history) {
        return told != null
                && told.size() <= history.size()
                && history.subList(0, told.size()).equals(told);
    }

    private void tell(List<MoveResult> history, BotProcess bot) {
        history.stream()
                .skip(Objects.requireNonNull(told).size())
                .map(this::lineOf)
                .forEach(bot::tell);
        told = history;
    }

    /** A simple bot takes every told move for cells, and a reason quotes what its enemy wrote. Either could bring it down. */
    private String lineOf(MoveResult result) {
        Move move = result.move();
        return move.kind().ends()
                ? "ended " + move.player().number() + ": " + Messages.word(move.kind())
                : "told " + Notation.format(result, rules);
    }

    private static <T> T judged(String answer, Supplier<T> step) throws Fault {
        try {
            return step.get();
        } catch (NotationException unreadable) {
            throw new Fault(
                    "fault.unreadable", Columns.cut(Terminal.printable(answer), QUOTED), unreadable.translatable());
        } catch (RuleViolationException illegal) {
            throw new Fault("fault.illegal", Columns.cut(Terminal.printable(answer), QUOTED), illegal);
        }
    }

    /** Before it answers, it may ask. The referee's time for a reply is not counted. */
    private String answerTo(String question, PlayerView view, long seed) throws Fault {
        BotProcess bot = running();
        String line = bot.ask(question);
        for (int asked = 0; line.startsWith("?"); asked++) {
            if (asked == MOST_QUESTIONS) {
                throw new Fault("fault.questions", MOST_QUESTIONS);
            }
            line = bot.goOn(reply(line, question, view, Seeds.derive(seed, asked)), question);
        }
        return line;
    }

    private String reply(String asked, String question, PlayerView view, long seed) throws Fault {
        return switch (asked) {
            case "?legal" ->
                "legal "
                        + view.legalMoves().stream()
                                .map(move -> Notation.format(move, rules))
                                .collect(Collectors.joining("\t"));
            case "?view" -> "view " + Json.MAPPER.valueToTree(PlainData.of(view));
            case "?random" ->
                "random "
                        + (question.equals(PLACE)
                                ? Notation.format(fleets(view.player()).draw(seed), rules, view.player())
                                : Notation.format(Bots.random().choose(view, seed), rules));
            default -> throw new Fault("fault.question", Columns.cut(Terminal.printable(asked), QUOTED));
        };
    }

    private Game lose(Game game, Player seat, Fault fault) {
        if (process != null) {
            process.kill();
        }
        process = null;
        told = null;
        String reason = fault.reason(language);
        log.faulted(reason);
        return game.isOver() ? game : game.play(Move.forfeit(seat, reason));
    }

    @Override
    public void end(Game finished, Player seat) {
        BotProcess bot = process;
        PlayerView view = finished.viewFor(seat);
        List<MoveResult> history = Actions.historyOf(view);
        if (bot == null || told == null) {
            return;
        }
        if (followsWhatWasTold(history)) {
            tell(history, bot);
        }
        Player enemy = seat.opponent();
        if (view.isReady(enemy)) {
            bot.tell("fleet " + enemy.number() + ": "
                    + Notation.format(view.enemyFleet().orElseThrow(), rules, enemy));
        }
        bot.tell("over "
                + view.winner().map(winner -> String.valueOf(winner.number())).orElse("draw"));
        bot.endGame();
        told = null;
    }

    @Override
    public boolean learns() {
        return true;
    }

    @Override
    public void close() {
        if (process != null) {
            process.close();
        }
        process = null;
    }
}
