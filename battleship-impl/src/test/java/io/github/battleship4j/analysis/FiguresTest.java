package io.github.battleship4j.analysis;

import static io.github.battleship4j.api.Player.FIRST;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.offset;

import io.github.battleship4j.Analysis;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Odds;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.api.Touching;
import io.github.battleship4j.testing.NaiveGeometry;
import java.math.BigInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Figures that are published, were computed by an independent counter, or follow from a formula. */
class FiguresTest {
    @ParameterizedTest
    @CsvSource({
        "3, 3, 2, NONE, 12",
        "3, 3, 2, CORNERS, 12",
        "3, 3, 2, FREE, 12",
        "4, 4, 3 2, FREE, 264",
        "5, 5, 3 2 2, FREE, 12798",
        "6, 6, 5 4 3 3 2, FREE, 3343568",
        "10, 10, 5 4 3 3 2, FREE, 15046987768",
        "12, 10, 5 4 3 3 2, FREE, 50916393352",
        "10, 12, 5 4 3 3 2, FREE, 50916393352",
        "10, 10, 5 4 3 3 2, NONE, 1925751392",
        "7, 7, 4 3 3 2 2 2 1 1 1 1, NONE, 406664",
        "10, 10, 4 3 3 2 2 2 1 1 1 1, NONE, 1855545978831780",
        "10, 10, 5 4 4 3 3 3 2 2 2 2, NONE, 26509655816984",
        "6, 7, 4 3 3 2 2 2 1 1 1 1, NONE, 0"
    })
    void countsEmptyBoards(int width, int height, String ships, Touching touching, BigInteger layouts) {
        int[] lengths = Stream.of(ships.split(" ")).mapToInt(Integer::parseInt).toArray();
        RuleSet rules =
                RuleSet.classic().withBoard(width, height).withShips(lengths).withTouching(touching);
        assertThat(Analysis.count(rules, FIRST)).isEqualTo(layouts);
    }

    @Test
    void knowsTheCellsOfTheMiltonBradleyBoard() {
        Odds odds = Analysis.odds(RuleSet.preset("milton-bradley"), FIRST);
        assertThat(odds.layouts()).contains(BigInteger.valueOf(15_046_987_768L));
        assertThat(odds.chance(Cell.parse("A1")) * 15_046_987_768L).isCloseTo(1_203_741_932, offset(0.001));
        assertThat(odds.chance(Cell.parse("E5")) * 15_046_987_768L).isCloseTo(3_214_027_020.0, offset(0.001));
    }

    @Test
    void knowsTheCellsOfTheClassicBoardEvenInAHurry() {
        Odds odds = Analysis.odds(RuleSet.classic(), FIRST, Analysis.QUICK_WORK);
        assertThat(odds.layouts()).contains(BigInteger.valueOf(1_855_545_978_831_780L));
        assertThat(odds.chance(Cell.parse("A1"))).isCloseTo(0.2363, offset(0.00005));
        assertThat(odds.chance(Cell.parse("C1"))).isCloseTo(0.2564, offset(0.00005));
        assertThat(odds.chance(Cell.parse("B2"))).isCloseTo(0.1477, offset(0.00005));
        assertThat(NaiveGeometry.board(RuleSet.classic()).stream()
                        .mapToDouble(odds::chance)
                        .sum())
                .isCloseTo(20, offset(1e-10));
    }

    /** The count was first found by Kasteleyn, and by Temperley and Fisher, in 1961. */
    @Test
    void dominoesTileAChessBoardAsKnown() {
        RuleSet rules = RuleSet.classic()
                .withBoard(8, 8)
                .withShips(ShipClass.of(2).withCount(32))
                .withTouching(Touching.FREE);
        Odds odds = Analysis.odds(rules, FIRST);
        assertThat(odds.layouts()).contains(BigInteger.valueOf(12_988_816));
        assertThat(odds.chance(Cell.parse("D5"))).isEqualTo(1);
    }

    @Test
    void oddsKeepEveryDigitOfACountThatNoLongHolds() {
        Odds odds = Analysis.odds(singles(11, 20, 60), FIRST);
        assertThat(odds.layouts()).contains(binomial(220, 60));
        assertThat(odds.chance(Cell.parse("K20"))).isCloseTo(60.0 / 220, offset(1e-13));
    }

    @Test
    void countsHaveMoreDigitsThanADoubleCanReach() {
        assertThat(Analysis.count(singles(70, 30, 300), FIRST)).isEqualTo(binomial(2100, 300));
    }

    @Test
    void minesArePartOfALayout() {
        assertThat(Analysis.count(singles(5, 3, 4).withMines(3), FIRST))
                .isEqualTo(binomial(15, 4).multiply(binomial(11, 3)));
    }

    private static RuleSet singles(int width, int height, int count) {
        return RuleSet.classic()
                .withBoard(width, height)
                .withShips(ShipClass.of(1).withCount(count))
                .withTouching(Touching.FREE);
    }

    private static BigInteger binomial(int from, int chosen) {
        BigInteger ways = BigInteger.ONE;
        for (int taken = 0; taken < chosen; taken++) {
            ways = ways.multiply(BigInteger.valueOf(from - taken)).divide(BigInteger.valueOf(taken + 1));
        }
        return ways;
    }
}
