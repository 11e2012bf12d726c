package io.github.battleship4j.inference;

import static io.github.battleship4j.api.Player.SECOND;
import static io.github.battleship4j.testing.ShortGames.game;
import static io.github.battleship4j.testing.ShortGames.standing;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.rule.Rule;
import io.github.battleship4j.util.WorkBudget;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AnswerReplayTest {
    private static final long PLENTY = 1_000_000_000;

    private static Fleet fleet(String rules, String ships) {
        return game(rules, ships, "").fleet(SECOND);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            touching: none                  | 1: C1; 2: A1; 1: G1 | C1-D1 | 0
            touching: none                  | 1: C1; 2: A1; 1: G1 | B1-C1 | 0
            touching: none                  | 1: C1; 2: A1; 1: G1 | D1-E1 | 2
            touching: none                  | 1: C1; 2: A1; 1: G1 | F1-G1 | 4
            touching: none                  | 1: C1; 2: resign    | B1-C1 | 0
            near-miss: told                 | 1: B1               | F1-G1 | 1
            shots: 2; near-miss: told       | 1: B1 E1            | A1-B1 | 3
            abilities: radar scan 3x1       | 1: radar C1         | F1-G1 | 1
            shots: 3; volley-answer: totals | 1: C1 E1 F1         | D1-E1 | 0
            shots: 3; volley-answer: totals | 1: A1 B1 G1         | A1-B1 | 2
            shots: 3; volley-answer: totals | 1: A1 B1 C1         | A1-B1 | 1
            fire-range: 1                   | 1: B1; 2: E1        | E1-F1 | 0
            fire-range: 1                   | 1: E1; 2: E1        | A1-B1 | 2
            """)
    void aWrongFindCountsTwiceAndAnyOtherDifferenceOnce(String lines, String moves, String guess, int faults) {
        String rules = "7x1; ships: 2; " + lines;
        AnswerReplay replay = new AnswerReplay(standing(rules, "C1-D1", moves), SECOND);

        assertThat(replay.of(fleet(rules, guess), new long[0], 99, new WorkBudget(PLENTY))
                        .faults())
                .isEqualTo(faults);
    }

    @Test
    void aFleetThatARuleForbidsIsAtFaultBeforeAnyMove() {
        AnswerReplay replay = new AnswerReplay(standing("4x4; ships: 2; edge: none", "B2-C2", ""), SECOND);

        assertThat(replay.of(fleet("4x4; ships: 2", "A1-B1"), new long[0], 99, new WorkBudget(PLENTY))
                        .faults())
                .isEqualTo(2);
    }

    @Test
    void aReplayStopsOnceItHasTooManyFaultsAndPaysOnlyForWhatItPlayed() {
        String rules = "7x1; ships: 2";
        AnswerReplay replay = new AnswerReplay(standing(rules, "C1-D1", "1: C1; 2: A1; 1: G1"), SECOND);
        WorkBudget cut = new WorkBudget(PLENTY);
        WorkBudget whole = new WorkBudget(PLENTY);

        assertThat(replay.of(fleet(rules, "F1-G1"), new long[0], 1, cut).faults())
                .isEqualTo(2);
        assertThat(replay.of(fleet(rules, "F1-G1"), new long[0], 2, whole).faults())
                .isEqualTo(4);
        assertThat(cut.left()).isStrictlyBetween(whole.left(), PLENTY);
    }

    @Test
    void eachSecretMoveIsDrawnByASeedFromThoseThatAreLegal() {
        String rules = "7x1; ships: 2; move-ship: instead, by 1";
        AnswerReplay replay = new AnswerReplay(standing(rules, "C1-D1", "1: A1; 2: move-ship C1 D1; 1: E1"), SECOND);
        Fleet placed = fleet(rules, "C1-D1");

        assertThat(replay.seedsFor(placed)).isEqualTo(1);
        assertThat(LongStream.range(0, 20)
                        .mapToObj(seed -> replay.of(placed, new long[] {seed}, 99, new WorkBudget(PLENTY)))
                        .filter(result -> result.faults() == 0))
                .isNotEmpty()
                .hasSizeLessThan(20)
                .allSatisfy(result -> {
                    assertThat(result.placed()).isEqualTo(placed);
                    assertThat(result.now().ships().get(0).cells()).hasToString("[D1, E1]");
                    assertThat(result.secretMoves()).hasSize(1);
                });
    }

    @Test
    void twoSecretMovesHaveASeedEach() {
        String rules = "9x1; ships: 1; move-ship: instead, by 1";
        String moves = "1: A1; 2: move-ship E1 F1; 1: B1; 2: A1; 1: I1; 2: move-ship F1 G1";
        AnswerReplay replay = new AnswerReplay(standing(rules, "E1", moves), SECOND);

        assertThat(LongStream.range(0, 20)
                        .mapToObj(
                                seed -> replay.of(fleet(rules, "E1"), new long[] {1, seed}, 99, new WorkBudget(PLENTY)))
                        .map(result -> result.secretMoves().get(1))
                        .distinct())
                .hasSizeGreaterThan(1);
    }

    @Test
    void aFleetThatIsBoughtIsBeyondGuessing() {
        assertThat(new AnswerReplay(standing("7x1; ships: 2, sub 1; shop: 5, sub 1", "C1-D1", ""), SECOND)
                        .beyondGuessing()
                        .map(Rule::key))
                .contains("shop");
    }

    @Test
    void extrasAreDrawnByFurtherSeeds() {
        String rules = "7x1; ships: 2; abilities: bomb strike 2x1; air-defence: column stops bomb";
        AnswerReplay replay = new AnswerReplay(standing(rules, "C1-D1; extras #: air-defence A1", "1: G1"), SECOND);
        Fleet bare = fleet("7x1; ships: 2", "C1-D1");
        long[] seeds = LongStream.range(0, replay.seedsFor(bare)).toArray();

        assertThat(replay.of(bare, seeds, 99, new WorkBudget(PLENTY)).placed().extras())
                .hasSize(1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            move-ship: instead | 1: A1; 2: move-ship C1 D1 | none
            flee: tug          | 1: A1                     | none
            flee: tug          | 1: C1; 2: flee F1         | flee
            """)
    void aSecretMoveOfAnyCellsIsBeyondGuessing(String rules, String moves, String key) {
        AnswerReplay replay = new AnswerReplay(standing("7x1; ships: tug 2; " + rules, "C1-D1", moves), SECOND);

        assertThat(replay.beyondGuessing().map(Rule::key).orElse("none")).isEqualTo(key);
    }
}
