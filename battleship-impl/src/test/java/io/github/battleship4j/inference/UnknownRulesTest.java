package io.github.battleship4j.inference;

import static io.github.battleship4j.api.Player.SECOND;
import static io.github.battleship4j.testing.ShortGames.standing;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.rule.Rule;
import io.github.battleship4j.api.rule.Standing;
import io.github.battleship4j.api.rule.TurnRule;
import io.github.battleship4j.testing.ShortGames;
import io.github.battleship4j.testing.UsersRules;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UnknownRulesTest {
    private static String firstIn(Standing now) {
        return UnknownRules.first(now, SECOND).map(Rule::key).orElse("none");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ships: tug 2                                | 1: C1                      | none
            ships: tug 2; armour: tug 2                 | 1: C1                      | none
            ships: tug 2; move-ship: instead            | 1: move-ship C1 D1; 2: A1  | none
            ships: tug 2; move-ship: instead            | 1: A1; 2: move-ship C1 D1  | move-ship
            ships: tug 2; fire-range: 1                 | 1: B1                      | none
            ships: tug 2; fire-range: 1                 | 1: B1; 2: B1               | fire-range
            ships: tug 2; mines: 1; shop: 5, mine 1     | ''                         | shop
            ships: tug 2; abilities: bomb strike 2x1; shop: 5, bomb 1 | 1: A1       | none
            ships: tug 2; flee: tug                     | 1: A1                      | none
            ships: tug 2; flee: tug                     | 1: C1                      | flee
            ships: tug 2; shield: 1x1 for 2             | 1: G1; 2: shield C1; 1: C1 | none
            ships: tug 2; abilities: seeker strike 1x1; seeker: 2; shield: 1x1 for 2 | 1: G1; 2: shield C1; 1: seeker B1 | none
            ships: tug 2; abilities: seeker strike 1x1; seeker: 2; shield: 1x1 for 2 | 1: G1; 2: shield C1; 1: seeker C1 | seeker
            ships: tug 2; abilities: seeker strike 1x1; seeker: 2                    | 1: seeker C1                      | none
            """)
    void aRuleIsUnknownOnceItHasHadAPartThatEvidenceDoesNotRead(String rules, String moves, String key) {
        assertThat(firstIn(standing("7x1; " + rules, "C1-D1", moves))).isEqualTo(key);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            armour: dart 2                | ''                                | none
            armour: dart 2                | 1: A1                             | armour
            turns-lost: 0; give-deck: yes | 1: A1; 2: A1                      | none
            turns-lost: 0; give-deck: yes | 1: A1; 2: G1; 2: give-deck D1     | give-deck
            """)
    void soAreArmourAndAGivenDeckWhereOneHitMaySinkAShip(String rules, String moves, String key) {
        assertThat(firstIn(standing("7x1; ships: dart @#; mines: 1; " + rules, "C1-D1@C1; mines #: G1", moves)))
                .isEqualTo(key);
    }

    /** Lets every cell of the second player be shot again, although its waters stay as they are. */
    record Forget() implements TurnRule, UsersRules.Named {
        @Override
        public Standing after(MoveResult heard, Standing before, Standing usual) {
            Standing now = usual;
            for (Cell cell : heard.move().cells()) {
                now = now.reopen(SECOND, cell);
            }
            return now;
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            abilities: radar scan 3x1       | A1/G1/B1             | none
            abilities: radar scan 3x1       | radar B1/G1/A1       | none
            abilities: radar scan 3x1       | A1/radar B1          | none
            abilities: radar scan 3x1       | radar B1/G1          | none
            abilities: radar scan 3x1       | A1/G1/radar B1       | forget
            abilities: radar scan 3x1 x2    | radar B1/G1/radar B1 | none
            shots: 2; volley-answer: totals | A1 B1/F1 G1          | none
            shots: 2; volley-answer: totals | A1 B1/F1 G1/C1 E1    | forget
            """)
    void aRuleForTurnsIsUnknownOnceANumberIsToldOverACellThatItReopened(String lines, String moves, String key) {
        RuleSet rules = ShortGames.rules("after-hit: pass; board: 7x1; ships: 2; " + lines)
                .plus(new Forget());

        assertThat(firstIn(ShortGames.played(rules, "C1-D1", moves))).isEqualTo(key);
    }
}
