package io.github.battleship4j.notation.moves;

import static io.github.battleship4j.api.NotationException.Kind.ILLEGAL;
import static io.github.battleship4j.api.NotationException.Kind.MALFORMED;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.GameState;
import io.github.battleship4j.api.Message;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.NotationException;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.ShotResult;
import io.github.battleship4j.notation.text.Cells;
import io.github.battleship4j.notation.text.Cursor;
import io.github.battleship4j.notation.text.Heading;
import io.github.battleship4j.notation.text.Line;
import io.github.battleship4j.notation.text.Lines;
import io.github.battleship4j.notation.text.Names;
import io.github.battleship4j.notation.text.Words;
import io.github.battleship4j.views.AddedRules;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Reads the moves of one player, and hands what follows each to an {@link AnswerReader}. */
public final class MoveReader {
    private static final Map<String, Function<Player, Move>> ENDINGS =
            Map.of("resign", Move::resign, "сдаюсь", Move::resign, "forfeit", Move::forfeit);

    private final RuleSet rules;
    private final Player player;
    private final Cells cells;
    private final Names abilities;
    private final AnswerReader answerReader;

    public MoveReader(RuleSet rules, Player player) {
        this.rules = rules;
        this.player = player;
        cells = new Cells(rules);
        abilities = Names.ofAbilities(rules, player);
        answerReader = new AnswerReader(rules, player);
    }

    public static Move readMove(String text, RuleSet rules, Player player) {
        Line line = Lines.single(text, Message.of("what.move", "a move"));
        MoveResult read = line.blame(() -> new MoveReader(rules, player).answered(new Cursor(line)));
        if (hasAnswers(read)) {
            throw line.fault(
                    MALFORMED, "move.with-answer", "a move comes without its answer; leave that to the opponent");
        }
        return read.move();
    }

    static boolean hasAnswers(MoveResult result) {
        return !result.equals(MoveResult.of(result.move(), List.of()));
    }

    /** A line of a saved game, whose player and answers may be left out. */
    public static MoveResult readMoveResult(String text, RuleSet rules, Player player) {
        Line line = Lines.single(text, Message.of("what.move", "a move"));
        Optional<Heading> heading = Heading.of(line).filter(Heading::isMove);
        if (heading.isPresent() && !heading.get().player(line).equals(Optional.of(player))) {
            throw line.fault(
                    ILLEGAL,
                    "move.other-player",
                    "this is the other player's move; expected one of player {player}",
                    player.number());
        }
        Cursor cursor = new Cursor(line, heading.map(Heading::valueStart).orElse(0));
        return line.blame(() -> new MoveReader(rules, player).answered(cursor));
    }

    /** Takes the answers alone, or the whole line of a saved game. */
    public static MoveResult readAnswer(String text, Move move, GameState before) {
        RuleSet rules = before.rules();
        Line line = Lines.single(text, Message.of("what.answer", "an answer"));
        if (Heading.of(line).filter(Heading::isMove).isEmpty()) {
            return line.blame(() -> FreeAnswers.read(
                    new Cursor(line),
                    rules,
                    cursor -> new AnswerReader(rules, move.player()).answersTo(move, cursor, before)));
        }
        MoveResult read = readMoveResult(text, rules, move.player());
        MoveWriter writer = new MoveWriter(rules);
        if (!writer.move(read.move()).equalsIgnoreCase(writer.move(move))) {
            throw line.fault(
                    ILLEGAL,
                    "answer.other-move",
                    "this answers another move; expected the answer to {move}",
                    writer.move(move));
        }
        return read;
    }

    /** A move with those of its answers that are given, which may be none. */
    public MoveResult answered(Cursor cursor) {
        return FreeAnswers.read(cursor, rules, this::inUsualForm);
    }

    private MoveResult inUsualForm(Cursor cursor) {
        if (!cursor.hasItem()) {
            throw notAMove(cursor);
        }
        Function<Player, Move> ending = ENDINGS.get(Words.plain(cursor.copy().rest()));
        if (ending != null) {
            return MoveResult.of(ending.apply(player), List.of());
        }
        Cursor forfeit = cursor.copy();
        if (forfeit.takeWord(Words.of(Move.Kind.FORFEIT))) {
            forfeit.takeSign(":,;");
            Optional<String> reason = forfeit.quoted();
            if (reason.isPresent()) {
                forfeit.requireEnd();
                return MoveResult.of(Move.forfeit(player, reason.get()), List.of());
            }
        }
        Optional<String> ability = abilities.take(cursor);
        if (ability.isPresent()) {
            return answeredAbility(ability.get(), cursor);
        }
        if (cursor.peek(ShotReader.STRAY_WORD).isPresent()) {
            throw notAMove(cursor);
        }
        List<Cell> targets = new ArrayList<>();
        List<ShotResult> answers = new ArrayList<>();
        while (cursor.hasItem()) {
            if (!targets.isEmpty() && cursor.peek(ShotReader.STRAY_WORD).isPresent()) {
                throw cursor.expected(
                        "expected.answer-or-cell",
                        "an answer (miss, hit, sunk or mine) after its cell, or another cell");
            }
            Cell target = cells.read(cursor);
            targets.add(target);
            ShotReader.requireNoMoreThanATurn(targets.size(), cursor);
            if (answerReader.isAtTotals(cursor)) {
                return answerReader.totals(Move.fire(player, targets), cursor);
            }
            answerReader.toShot(target, cursor).ifPresent(answers::add);
        }
        return MoveResult.of(Move.fire(player, targets), answers);
    }

    private NotationException notAMove(Cursor cursor) {
        return abilities.isEmpty()
                ? cursor.expected("expected.move", "a cell such as {example} or resign", cells.example())
                : cursor.expected(
                        "expected.move-or-ability",
                        "a cell such as {example}, an ability ({abilities}) and its cell, or resign",
                        cells.example(),
                        abilities.examples());
    }

    private MoveResult answeredAbility(String name, Cursor cursor) {
        cursor.takeSign(":=");
        if (AddedRules.actionOf(Move.use(player, name, List.of()), rules).isPresent()) {
            return MoveResult.of(action(name, cursor), List.of());
        }
        Cell aim = cells.read(cursor);
        Move move = Move.use(player, name, aim, cells.isAt(cursor) ? 0 : Directions.take(rules, player, name, cursor));
        cursor.takeSign(":=");
        return cursor.hasItem() ? answerReader.withCells(move, cursor) : MoveResult.of(move, List.of());
    }

    private Move action(String key, Cursor cursor) {
        List<Cell> named = new ArrayList<>();
        int quarterTurns = 0;
        while (cursor.hasItem()) {
            named.add(cells.read(cursor));
            ShotReader.requireNoMoreThanATurn(named.size(), cursor);
            quarterTurns = named.size() > 1 || cells.isAt(cursor) ? 0 : Directions.take(rules, player, key, cursor);
        }
        return named.size() == 1 ? Move.use(player, key, named.get(0), quarterTurns) : Move.use(player, key, named);
    }
}
