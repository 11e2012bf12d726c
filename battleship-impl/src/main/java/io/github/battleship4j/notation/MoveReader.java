package io.github.battleship4j.notation;

import static io.github.battleship4j.api.NotationException.Kind.ILLEGAL;
import static io.github.battleship4j.api.NotationException.Kind.MALFORMED;
import static io.github.battleship4j.api.NotationException.Kind.MISSING;
import static io.github.battleship4j.api.NotationException.Kind.OUT_OF_RANGE;

import io.github.battleship4j.api.Ability;
import io.github.battleship4j.api.Area;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.GameState;
import io.github.battleship4j.api.Limits;
import io.github.battleship4j.api.Message;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.NearMiss;
import io.github.battleship4j.api.NotationException;
import io.github.battleship4j.api.Outcome;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.ShotResult;
import io.github.battleship4j.api.VolleyAnswer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Reads the moves of one player, and the answers that they get. */
public final class MoveReader {
    private static final Map<String, Function<Player, Move>> ENDINGS =
            Map.of("resign", Move::resign, "сдаюсь", Move::resign, "forfeit", Move::forfeit);

    /** Where a turned area points, clockwise. A column points down to begin with, and any other area right. */
    static final List<String> DIRECTIONS = List.of("right", "down", "left", "up");

    private static final Pattern STRAY_WORD = Pattern.compile("\\p{L}{3,}+(?![ \t]*+[-–—,]?+[ \t]*+[0-9])");

    private final RuleSet rules;
    private final Player player;
    private final Cells cells;
    private final Names abilities;
    private final Names enemyShips;

    MoveReader(RuleSet rules, Player player) {
        this.rules = rules;
        this.player = player;
        cells = new Cells(rules);
        abilities = Names.ofAbilities(rules, player);
        enemyShips = Names.ofShips(rules, player.opponent());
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
            return line.blame(() -> new MoveReader(rules, move.player()).answersTo(move, new Cursor(line), before));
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
    MoveResult answered(Cursor cursor) {
        if (!cursor.hasItem()) {
            throw notAMove(cursor);
        }
        Function<Player, Move> ending = ENDINGS.get(Words.plain(cursor.copy().rest()));
        if (ending != null) {
            return MoveResult.of(ending.apply(player), List.of());
        }
        Optional<String> ability = abilities.take(cursor);
        if (ability.isPresent()) {
            return answeredAbility(ability.get(), cursor);
        }
        if (cursor.peek(STRAY_WORD).isPresent()) {
            throw notAMove(cursor);
        }
        List<Cell> targets = new ArrayList<>();
        List<ShotResult> answers = new ArrayList<>();
        while (cursor.hasItem()) {
            if (!targets.isEmpty() && cursor.peek(STRAY_WORD).isPresent()) {
                throw cursor.expected(
                        "expected.answer-or-cell",
                        "an answer (miss, hit, sunk or mine) after its cell, or another cell");
            }
            Cell target = cells.read(cursor);
            targets.add(target);
            requireNoMoreThanATurn(targets.size(), cursor);
            if (isAtTotals(cursor)) {
                return totals(Move.fire(player, targets), cursor);
            }
            skipToAnswer(cursor);
            answer(cursor, target).ifPresent(answers::add);
        }
        return MoveResult.of(Move.fire(player, targets), answers);
    }

    /** Takes the colon that may stand before them. */
    private boolean isAtTotals(Cursor cursor) {
        return rules.volleyAnswer() == VolleyAnswer.TOTALS
                && (cursor.takeSign(":=") || (cursor.hasItem() && !cells.isAt(cursor) && TotalsReader.isAt(cursor)));
    }

    private MoveResult totals(Move move, Cursor cursor) {
        return new TotalsReader(cursor, cells, enemyShips).answerTo(move, rules);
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
        Cell aim = cells.read(cursor);
        Move move = Move.use(player, name, aim, quarterTurns(name, cursor));
        cursor.takeSign(":=");
        if (!cursor.hasItem()) {
            return MoveResult.of(move, List.of());
        }
        return asWhole(move, cursor).orElseGet(() -> MoveResult.of(move, answers(cursor, List.of())));
    }

    private int quarterTurns(String ability, Cursor cursor) {
        for (int direction = 0; direction < DIRECTIONS.size() && !cells.isAt(cursor); direction++) {
            if (cursor.takeWord(DIRECTIONS.get(direction))) {
                return Math.floorMod(direction - firstDirection(rules, player, ability), DIRECTIONS.size());
            }
        }
        return 0;
    }

    static int firstDirection(RuleSet rules, Player player, String ability) {
        return rules.side(player)
                        .ability(ability)
                        .filter(found -> found.area().equals(Area.column()))
                        .isPresent()
                ? 1
                : 0;
    }

    /** Reads the answer to a move that is not answered shot by shot. */
    private Optional<MoveResult> asWhole(Move move, Cursor cursor) {
        Optional<Ability.Kind> looks = abilityOf(move).map(Ability::kind).filter(kind -> !kind.shoots());
        if (looks.isPresent()) {
            MoveResult scanned = scanned(looks.get(), move, cursor);
            cursor.requireEnd();
            return Optional.of(scanned);
        }
        boolean pooled =
                rules.volleyAnswer() == VolleyAnswer.TOTALS && !move.kind().ends();
        return pooled ? Optional.of(totals(move, cursor)) : Optional.empty();
    }

    private MoveResult answersTo(Move move, Cursor cursor, GameState before) {
        return asWhole(move, cursor).orElseGet(() -> shotByShot(move, cursor, before));
    }

    private MoveResult shotByShot(Move move, Cursor cursor, GameState before) {
        List<Cell> targets = targetsOf(move, before);
        List<ShotResult> answers = answers(cursor, targets);
        boolean runs = abilityOf(move)
                .filter(ability -> ability.kind() == Ability.Kind.RUN)
                .isPresent();
        if (runs && answers.stream().anyMatch(answer -> answer.outcome() != Outcome.MISS)) {
            targets = targets.subList(0, Math.min(answers.size(), targets.size()));
        }
        if (answers.size() != targets.size()) {
            throw cursor.fault(
                    MISSING,
                    "answer.too-few",
                    "expected {shots} answer{shots:s} (miss, hit, sunk or mine), but found {answers}; the shots are {cells}",
                    targets.size(),
                    answers.size(),
                    cells.format(targets));
        }
        if (!answers.stream().map(ShotResult::cell).collect(Collectors.toList()).equals(targets)) {
            throw cursor.fault(
                    ILLEGAL,
                    "answer.other-cells",
                    "these answers are for other cells; answer {cells} in that order",
                    cells.format(targets));
        }
        return MoveResult.of(move, answers);
    }

    private List<Cell> targetsOf(Move move, GameState before) {
        Optional<Ability> strike = abilityOf(move);
        if (strike.isEmpty()) {
            return move.cells();
        }
        List<Cell> covered = new ArrayList<>(strike.get().cellsAt(move.cells().get(0), move.quarterTurns(), rules));
        covered.retainAll(new HashSet<>(before.targets()));
        return covered;
    }

    private Optional<Ability> abilityOf(Move move) {
        return move.ability().flatMap(rules.side(player)::ability);
    }

    private MoveResult scanned(Ability.Kind kind, Move move, Cursor cursor) {
        if (kind == Ability.Kind.REVEAL) {
            List<Cell> decks = new ArrayList<>();
            cursor.takeNone();
            while (cursor.hasItem()) {
                decks.add(cells.read(cursor));
                requireNoMoreThanATurn(decks.size(), cursor);
            }
            return MoveResult.ofReveal(move, decks);
        }
        if (kind == Ability.Kind.DETECT && !cursor.atNumber()) {
            return MoveResult.ofScan(move, SavedGame.yesOrNo(cursor) ? 1 : 0);
        }
        Message what = kind == Ability.Kind.RANGE
                ? Message.of("what.steps", "the number of steps to the nearest deck")
                : Message.of("what.scanned", "the number of decks that the scan found");
        return MoveResult.ofScan(move, cursor.number(what, 0, Limits.SHAPE_CELLS));
    }

    /** An answer may leave out its cell where the targets say which it is. */
    private List<ShotResult> answers(Cursor cursor, List<Cell> targets) {
        List<ShotResult> answers = new ArrayList<>();
        while (cursor.hasItem()) {
            boolean bare = isAtAnswer(cursor);
            if (bare && answers.size() >= targets.size()) {
                throw targets.isEmpty()
                        ? cursor.fault(
                                MISSING,
                                "answer.needs-cell",
                                "say which cell each answer is for, as in {example} miss",
                                cells.example())
                        : cursor.fault(
                                MALFORMED,
                                "answer.too-many",
                                "there are more answers than the {shots} shot{shots:s}; give one for each",
                                targets.size());
            }
            if (!bare && !cells.isAt(cursor)) {
                throw noAnswer(cursor);
            }
            Cell target = bare ? targets.get(answers.size()) : cells.read(cursor);
            skipToAnswer(cursor);
            answers.add(answer(cursor, target).orElseThrow(() -> noAnswer(cursor)));
            requireNoMoreThanATurn(answers.size(), cursor);
        }
        return answers;
    }

    private static NotationException noAnswer(Cursor cursor) {
        return cursor.expected("expected.answer", "an answer: miss, hit, sunk or mine");
    }

    /** People also write "B6 - miss" and "B6: miss", and a spreadsheet "B6,miss". */
    private void skipToAnswer(Cursor cursor) {
        Cursor ahead = cursor.copy();
        String signs = Cells.DASHES + "=,;";
        if (ahead.takeSign(signs) && isAtAnswer(ahead)) {
            cursor.takeSign(signs);
        }
    }

    private boolean isAtAnswer(Cursor cursor) {
        return OutcomeWords.isAt(cursor) || isAtNear(cursor);
    }

    private boolean isAtNear(Cursor cursor) {
        return rules.nearMiss() != NearMiss.NONE && cursor.atWord(OutcomeWords.NEAR) && !cells.isAt(cursor);
    }

    /** Reads what may follow the word for a miss. */
    private ShotResult miss(Cursor cursor, ShotResult miss) {
        ShotResult told = isAtNear(cursor) && cursor.takeWord(OutcomeWords.NEAR) ? miss.withNear(true) : miss;
        boolean counted = rules.nearMiss() == NearMiss.COUNTED && cursor.atNumber() && !cells.isAt(cursor);
        return counted
                ? told.withNearDecks(
                        cursor.number(Message.of("what.near-decks", "the number of decks next to a miss"), 0, 8))
                : told;
    }

    private Optional<ShotResult> answer(Cursor cursor, Cell target) {
        if (isAtNear(cursor)) {
            cursor.takeWord(OutcomeWords.NEAR);
            cursor.takeWord(Words.of(Outcome.MISS));
            return Optional.of(
                    miss(cursor, ShotResult.of(player, target, Outcome.MISS).withNear(true)));
        }
        Optional<Outcome> outcome = OutcomeWords.take(cursor);
        if (outcome.isEmpty()) {
            return Optional.empty();
        }
        ShotResult answer = ShotResult.of(player, target, outcome.get());
        if (answer.outcome() == Outcome.MISS) {
            return Optional.of(miss(cursor, answer));
        }
        if (answer.isHit() && !cursor.atBreak() && !OutcomeWords.isAt(cursor)) {
            answer = shipName(cursor).map(answer::withShipName).orElse(answer);
            if (cursor.takeSign("(")) {
                answer = answer.withShipCells(cells.readOutline(cursor));
            } else if (cursor.peek(STRAY_WORD).isPresent() && !OutcomeWords.isAt(cursor)) {
                throw cursor.expected("expected.ship-name", "the name of a ship ({classes})", enemyShips.examples());
            }
        }
        return Optional.of(answer);
    }

    /** People also put the name in brackets, where an outline would stand. */
    private Optional<String> shipName(Cursor cursor) {
        Cursor ahead = cursor.copy();
        if (!(ahead.takeSign("(") && enemyShips.take(ahead).isPresent() && ahead.takeSign(")"))) {
            return enemyShips.take(cursor);
        }
        cursor.takeSign("(");
        Optional<String> name = enemyShips.take(cursor);
        cursor.takeSign(")");
        return name;
    }

    static void requireNoMoreThanATurn(int shots, Cursor cursor) {
        if (shots > Limits.SHOTS_PER_TURN) {
            throw cursor.fault(
                    OUT_OF_RANGE, "move.too-many-shots", "a move has at most {most} shots", Limits.SHOTS_PER_TURN);
        }
    }
}
