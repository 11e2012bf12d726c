package io.github.battleship4j.rules;

import static io.github.battleship4j.api.Player.FIRST;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.rule.Rule;
import io.github.battleship4j.testing.ShortGames;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** How the library's added rules are read, written, explained and refused. */
class LibraryRulesTextTest {
    private static final String BOMB = "abilities: bomb strike 2x2; ";

    private static RuleSet rules(String lines) {
        String board = lines.contains("board:") ? "" : "board: 6x5; ";
        String ships = lines.contains("ships:") ? "" : "ships: big 3, tug 2, sub 1; ";
        return ShortGames.rules(board + ships + lines.replace("BOMB ", BOMB));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            armour: tug=2, "big" 99,                  | big 99, tug 2         | this many hits: big 99, tug 2.
            stealth: tug, sub                         | sub, tug              | tells of these ships: sub, tug.
            may-touch: sub                            | sub                   | may touch any ship or mine: sub.
            ships: "u,1" 2, a 1; may-touch: "u,1", a  | a, "u,1"              | may touch any ship or mine: a, u,1.
            dying-shot: sub                           | sub                   | fires at the same cell
            move-limit: 1                             | 1                     | has 1 move for the whole game
            score: HITS                               | hits                  | Each hit scores
            score: sinkings                           | sinkings              | Only a sunk ship scores
            mines: 1; give-deck: yes                  | yes                   | must show the enemy an unhit deck
            mines: 2; minesweepers: 2                 | 2                     | minesweepers, two in all
            fire-range: 2                             | 2                     | within two cells
            ships: big 3; flee: big                   | big                   | cells that are not shot.
            answers: name-on-hit; flee: big, by 4 cells | big, by 4           | not shot, within four steps of the hit
            move-ship: instead                        | instead, anywhere     | twice in a row, a ship may move any distance, onto cells that are not shot. It may also stay
            move-ship: announced, In-Line, by 1, every 3 turns | every 3, by 1, announced, in line | Once in three turns, besides shooting, a ship may move by at most one cell, in a straight line, onto cells that are not shot. The enemy hears
            move-limit: 9; move-ship: over_misses     | instead, anywhere, over misses | misses may then be shot again
            BOMB air-defence: row stops bomb          | row x1 stops bomb     | one at most, each over a whole row
            BOMB air-defence: column x2, stops bomb   | column x2 stops bomb  | two at most, each over a whole column
            shield: 3x3 for 2 turns                   | 3x3 for 2 x1          | once raise a secret shield over an area of 3x3 for two turns. It stops every shot.
            BOMB shield: row for 1 x2 stops bomb      | row for 1 x2 stops bomb | twice raise a secret shield over a whole row for one turn. It stops bomb.
            BOMB energy: 2 per round, bomb 5          | 2 a turn, bomb 5      | gains 2 energy a turn. These moves cost it: bomb 5.
            BOMB shop: 4, bomb 4                      | 4, bomb 4             | up to 4 in secret, and has of these only what is bought: bomb 4.
            ships: tug 2; shop: 4, tug 4              | 4, tug 4              | bought: tug 4.
            BOMB turns: rounds; after-hit: pass; shop: 4, bomb 1 | 4, bomb 1  | bought: bomb 1.
            BOMB shared-charges: 3, bomb              | 3 for bomb            | three times between them: bomb.
            abilities: seeker strike 1x1; seeker: 1   | 1                     | within one step of its aim
            board: 50x50; move-ship: instead          | instead, anywhere     | a ship may move
            """)
    void aValueIsWrittenInOneWayAndExplained(String lines, String value, String words) {
        List<Rule> added = rules(lines).added(FIRST);
        Rule rule = added.get(added.size() - 1);

        assertThat(rule.value()).isEqualTo(value);
        assertThat(rule.withValue(value)).isEqualTo(rule);
        assertThat(rule.explain().toString()).contains(words);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            armour: frigate 2                                    | line 3 | none of these: big, sub, tug
            armour: tug                                          | line 3 | armour: battleship 2, tug 3
            armour: tug 100                                      | line 3 | from 1 to 99
            armour: tug 0                                        | line 3 | from 1 to 99
            armour: tug 2, Tug 3                                 | line 3 | stands twice
            armour: tug 2; after-hit: pass; volley-answer: totals | line 5 | use volley-answer: each
            stealth: frigate                                     | line 3 | none of these: big, sub, tug
            may-touch: frigate                                   | line 3 | none of these: big, sub, tug
            answers: hit-only; dying-shot: sub                   | line 4 | use answers: sinking
            touching: free; move-limit: 9                        | line 4 | or score: hits
            move-limit: 12345678901                              | line 3 | must be from 1
            score: ships                                         | line 3 | score: hits
            move-ship: instead, over misses                      | line 3 | add move-limit
            move-ship: sideways                                  | line 3 | move-ship: every 4, by 2, announced
            move-ship: by 1, by 2                                | line 3 | move-ship: every 4, by 2, announced
            after-hit: pass; turns: rounds; move-ship: every 1   | line 5 | use move-ship: instead
            board: 51x50; move-ship: instead                     | line 3 | at most 2500 cells
            flee: big                                            | line 3 | use answers: name-on-sinking
            flee: big, by 2, tug                                 | line 3 | flee: dutchman, by 6
            ships: big 3x2; flee: big                            | line 3 | is one ship
            minesweepers: 1                                      | line 3 | at least as many mines
            seeker: 2                                            | line 3 | add to the abilities
            abilities: seeker strike 2x2; seeker: 2              | line 4 | add to the abilities
            air-defence: row stops bomb                          | line 3 | none of these: none
            shield: row for 1 stops bomb                         | line 3 | none of these: none
            shield: row for 1; after-hit: pass; volley-answer: totals | line 5 | use volley-answer: each
            BOMB energy: 1 a turn, radar 2                       | line 4 | none of these: bomb
            BOMB shared-charges: 2 for radar                     | line 4 | none of these: bomb
            shop: 5, mine 2                                      | line 3 | none of these: big, sub, tug
            ships: tug 2; shop: 3, tug 4                         | line 3 | buys no ship
            abilities: tug strike 2x2; shop: 5, tug 2            | line 4 | rename the ability
            shop: 5, tug 2; turns: rounds; after-hit: pass       | line 4 | drop one of the two
            dying-shot 2: sub; shop 1: 5, tug 2                  | line 4 | with dying-shot
            abilities: bomb strike 2x2 from tug; shop: 5, tug 2  | line 4 | with abilities … from
            mines: 2; minesweepers: 1; shop: 5, mine 2           | line 5 | with shop
            """)
    void aContradictionIsRefusedWithItsLineAndItsCure(String lines, String where, String cure) {
        assertThatThrownBy(() -> rules(lines)).hasMessageContainingAll(where, cure);
    }
}
