package io.github.battleship4j.notation;

import static io.github.battleship4j.api.Player.FIRST;
import static io.github.battleship4j.api.Player.SECOND;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import io.github.battleship4j.Battleship;
import io.github.battleship4j.Bots;
import io.github.battleship4j.Notation;
import io.github.battleship4j.Puzzles;
import io.github.battleship4j.api.Area;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.GameState;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.NotationException;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.RuleViolationException;
import io.github.battleship4j.api.Shape;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.params.provider.MethodSource;

/** Whatever a reader is given, it returns a value that round-trips or throws the library's own error. */
class NotationFuzzer {
    private static final String DURATION = "60s";
    private static final List<RuleSet> RULES = List.of(
            RuleSet.preset("arsenal"),
            Notation.parseRules(
                    "board: 5x3\nships: 2, tug 2, dart @##\ntouching: free\nmines: 1\nanswers: name-on-hit"),
            Notation.parseRules(Fixtures.read("every-key.rules")),
            Notation.parseGame(Fixtures.read("../format-2/cell-by-cell.game")).rules(),
            Notation.parseGame(Fixtures.read("../format-2/as-a-whole.game")).rules(),
            Notation.parseGame(Fixtures.read("../format-3/added-rules.game")).rules(),
            Notation.parseGame(Fixtures.read("../format-3/torus.game")).rules(),
            Notation.parseGame(Fixtures.read("../format-3/hex.game")).rules());

    static Stream<byte[]> rulesSeeds() {
        return Stream.concat(
                fixtures("every-key.rules", "arsenal.rules", "planes.rules", "salvo.rules"),
                texts(RULES.stream().map(Notation::format).toArray(String[]::new)));
    }

    @MethodSource("rulesSeeds")
    @FuzzTest(maxDuration = DURATION)
    void rules(byte[] text) {
        roundTrip(text, Notation::parseRules, Notation::format);
    }

    static Stream<byte[]> gameSeeds() {
        return fixtures(
                "every-key.game",
                "placing.game",
                "solo.game",
                "planes.game",
                "every-key.view",
                "placing.view",
                "solo.view",
                "planes.view",
                "salvo.view",
                "../format-2/cell-by-cell.game",
                "../format-2/cell-by-cell.view",
                "../format-2/as-a-whole.game",
                "../format-2/as-a-whole.view",
                "../format-2/paper-salvo.view",
                "../format-3/added-rules.game",
                "../format-3/added-rules.view",
                "../format-3/torus.game",
                "../format-3/hex.game",
                "../format-2/forfeited.game",
                "../format-2/spectator.view");
    }

    @MethodSource("gameSeeds")
    @FuzzTest(maxDuration = DURATION)
    void gamesViewsAndSheets(byte[] text) {
        roundTrip(text, Notation::parseGame, Notation::format);
        roundTrip(text, Notation::parseView, view -> {
            assertThat(Notation.toText(view) + Notation.toSvg(view)).endsWith("</svg>\n");
            return Notation.format(view);
        });
        roundTrip(text, Notation::parseSpectatorView, Notation::format);
        roundTrip(text, Notation::parseSheet, sheet -> Notation.format(sheet.view()));
    }

    static Stream<byte[]> fleetSeeds() {
        return texts(
                "A1-D1 F1-H1 A3-C3 E3-F3 H3-I3 A5-B5 D5 F5 H5 J5 mines: C8 J9",
                "My fleet\ntug A1-B1, \"dart\" C3:E3@E3; A2+A3 *E1",
                "##@..\n##.#.\n*..#.",
                "  A B C D E\n1 D D @ . .\n2 T T . # .\n3 * . . # .",
                "sep=;\n;A;B;C;D;E\n1;X;X\n2;;;;X\n3;*;;;X;",
                "J1+A1+B1 D4-C4 E6>up",
                "1100000000\n".repeat(10));
    }

    @MethodSource("fleetSeeds")
    @FuzzTest(maxDuration = DURATION)
    void fleets(byte[] text) {
        for (RuleSet rules : RULES) {
            roundTrip(
                    text,
                    typed -> Notation.parseFleet(typed, rules, FIRST),
                    fleet -> Notation.format(fleet, rules, FIRST));
        }
    }

    static Stream<byte[]> moveSeeds() {
        return texts(
                "B6",
                "A1 B2, 3C",
                "radar E5: 2",
                "resign",
                "forfeit \"late\"",
                "move-ship A1 A3",
                "2",
                "miss, sunk tug (A1-B1)",
                "1: bomb A1: A1 hit \"tug\", B1 мимо",
                "depth charge Р1",
                "A1 B2: 2 hits, 1 sunk (A1-A2), 1 near",
                "torpedo A1 down: A1 miss 2, A2 hit");
    }

    @MethodSource("moveSeeds")
    @FuzzTest(maxDuration = DURATION)
    void movesAndAnswers(byte[] text) {
        for (RuleSet rules : RULES) {
            GameState before = Battleship.newSoloSheet(rules, FIRST).view();
            Cell aim = Cell.of(0, 0);
            roundTrip(text, typed -> Notation.parseMove(typed, rules, FIRST), move -> Notation.format(move, rules));
            roundTrip(
                    text,
                    typed -> withoutOutlines(Notation.parseMoveResult(typed, rules, FIRST)),
                    result -> Notation.format(result, rules));
            for (Move move : List.of(
                    Move.fire(FIRST, aim, Cell.of(1, 0)),
                    Move.use(FIRST, "radar", aim),
                    Move.use(FIRST, "torpedo", aim))) {
                roundTrip(
                        text,
                        typed -> withoutOutlines(Notation.parseAnswer(typed, move, before)),
                        result -> Notation.format(result, rules));
            }
        }
    }

    static Stream<byte[]> puzzleSeeds() {
        return Stream.concat(
                fixtures("../format-2/every-key.puzzle"),
                texts(
                        "ships: 2 1\nrows: 2?1\ncolumns: 1,1,1\ngiven:\n<>.\n...\n~.o",
                        "https://puzz.link/p?battleship/5/4/211023021o06o/3/31s/21o/11g",
                        "ships: 3 2 1\n   A B C D E\n1  . . . . .  3\n2  . . . . .  0\n3  o . . . .  2\n4  . . . . .  1\n   2 1 1 0 2",
                        "ships: 2 1\n,1,1,1\n2,<,>,\n0,,,\n1,,,o"));
    }

    @MethodSource("puzzleSeeds")
    @FuzzTest(maxDuration = DURATION)
    void puzzles(byte[] text) {
        roundTrip(text, Puzzles::parse, Puzzles::format);
    }

    static Stream<byte[]> habitsSeeds() {
        Game game = Notation.parseGame(Fixtures.read("classic.game"));
        return Stream.concat(
                fixtures("../habits-1/classic.txt"),
                texts(Bots.habits(game.rules(), SECOND)
                        .plus(game.viewFor(FIRST))
                        .toString()));
    }

    @MethodSource("habitsSeeds")
    @FuzzTest(maxDuration = DURATION)
    void habits(byte[] text) {
        PlayerView view = Battleship.newSoloSheet(RuleSet.classic(), FIRST).view();
        roundTrip(text, typed -> Bots.parseHabits(typed, view.rules(), SECOND), habits -> {
            assertThat(view.check(Bots.knowing(Bots.density(), habits).choose(view, 1)))
                    .isEmpty();
            return habits.toString();
        });
    }

    static Stream<byte[]> valueSeeds() {
        return texts("B6", " 10-aa ", "Б,06", "..@../#####/..#../.###.", "#.\n##", "3x3", "row", "РЕСПУБЛИКА");
    }

    @MethodSource("valueSeeds")
    @FuzzTest(maxDuration = DURATION)
    void cellsShapesAndAreas(byte[] text) {
        roundTrip(text, Cell::parse, Cell::toString);
        roundTrip(text, Shape::parse, Shape::toString);
        roundTrip(text, NotationFuzzer::area, Area::toString);
        for (RuleSet rules : RULES) {
            roundTrip(text, rules::parseCell, rules.letters()::format);
        }
    }

    /** An outline that follows from the hits is not written. The games cover those that are. */
    private static MoveResult withoutOutlines(MoveResult result) {
        return result.shots().isEmpty()
                ? result
                : MoveResult.of(
                        result.move(),
                        result.shots().stream()
                                .map(shot -> shot.withShipCells(List.of()))
                                .toList());
    }

    /** An area's size may be readable and yet out of range. */
    private static Area area(String text) {
        try {
            return Area.parse(text);
        } catch (RuleViolationException outOfRange) {
            throw new NotationException(text, outOfRange.getMessage());
        }
    }

    private static <T> void roundTrip(byte[] bytes, Function<String, T> parse, Function<T, String> format) {
        T value;
        try {
            value = parse.apply(new String(bytes, UTF_8));
        } catch (NotationException refused) {
            assertThat(refused.getMessage()).hasSizeLessThan(1700).doesNotContainPattern("\\p{Cntrl}");
            return;
        }
        String written = format.apply(value);
        assertThat(parse.apply(written)).as(written).isEqualTo(value);
    }

    private static Stream<byte[]> fixtures(String... names) {
        return texts(Stream.of(names).map(Fixtures::read).toArray(String[]::new));
    }

    private static Stream<byte[]> texts(String... texts) {
        return Stream.of(texts).map(text -> text.getBytes(UTF_8));
    }
}
