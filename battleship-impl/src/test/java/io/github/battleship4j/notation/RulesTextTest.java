package io.github.battleship4j.notation;

import static io.github.battleship4j.notation.Faults.assertFault;
import static io.github.battleship4j.notation.Faults.lines;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.battleship4j.Notation;
import io.github.battleship4j.api.Ability;
import io.github.battleship4j.api.AfterHit;
import io.github.battleship4j.api.Area;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Letters;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RepeatedShot;
import io.github.battleship4j.api.Reveal;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Shape;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.api.Side;
import io.github.battleship4j.api.Touching;
import io.github.battleship4j.testing.Typed;
import java.text.Normalizer;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RulesTextTest {
    private static final RuleSet CLASSIC = RuleSet.classic();
    private static final ShipClass ELL = ShipClass.of("L", Shape.parse("#./#./##"));

    @Test
    void aFileOverridesWhatDiffersFromItsBase() {
        assertThat(Notation.parseRules("""
                base: classic
                board: 20x12
                ships: 4 3 3 2 2 2 1 1 1 1
                touching: none
                after-hit: again
                mines: 3
                letters: РЕСПУБЛИКА
                """))
                .isEqualTo(CLASSIC.withBoard(20, 12).withMines(3).withLetters(Letters.of("РЕСПУБЛИКА")));
        assertThat(Notation.parseRules("# nothing differs")).isEqualTo(CLASSIC);
    }

    @Test
    void everyRuleHasAKey() {
        assertThat(Notation.parseRules("""
                shots: 3
                after-hit: pass
                touching: corners
                answers: outline-on-sinking
                turns-lost: 2
                repeated-shot: wasted
                islands: J10, B2-A1
                letters: latin
                """))
                .isEqualTo(CLASSIC.withAfterHit(AfterHit.PASS)
                        .withShotsPerTurn(3)
                        .withTouching(Touching.CORNERS)
                        .withReveal(Reveal.OUTLINE_ON_SINKING)
                        .withTurnsLostToMine(2)
                        .withRepeatedShot(RepeatedShot.WASTED)
                        .withIslands(Typed.cells("A1 B1 A2 B2 J10").toArray(Cell[]::new)));
        assertThat(Notation.parseRules("base: milton-bradley\nshots: per ship")).isEqualTo(RuleSet.preset("salvo"));
    }

    @Test
    void writingSpellsOutEveryRule() {
        assertThat(Notation.format(
                        RuleSet.preset("arsenal").plusShips(ELL.withCount(2).withMirrorable(true))))
                .isEqualTo("""
                format: 3
                board: 10x10
                letters: ABCDEFGHIJKLMNOPQRSTUVWXYZ
                islands: none
                ships: 4 3x2 2x3 1x4, "L" #./#./## x2 mirrored
                mines: 2
                touching: none
                after-hit: again
                shots: 1
                answers: sinking
                turns-lost: 1
                repeated-shot: refused
                volley-answer: each
                near-miss: none
                ships-lie: straight
                edge: free
                turns: alternate
                ammunition: unlimited
                lettered: columns
                class-shots: none
                points: none
                abilities: "radar" scan 3x3, "bomb" strike 3x3, "torpedo" strike row
                end.
                """);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "add-ships: L #./#./##",
                "add-ships: L #./#./## # the new one",
                "Add Ships = \"L\": #./#./##x1",
                "add-ships: “L” - #./#./##",
                "add-ships: L # drawn below ¶   #. ¶   #. ¶   ## ¶  ¶ # a comment",
                "add-ships: L ¶ # . ¶ # . ¶ # # ¶ mines: 0",
                "add-ships: L #./#./## ¶ ships: 4 3x2 2x3 1x4",
                "ships: 4, 3 x 2; 2×3 1х4, L #./#./##"
            })
    void aHashDrawsAShapeWhereOneIsDueAndStartsACommentElsewhere(String text) {
        assertThat(Notation.parseRules(lines(text))).isEqualTo(CLASSIC.plusShips(ELL));
    }

    @Test
    void abilitiesHaveAKindAnAreaAndCharges() {
        assertThat(Notation.parseRules("""
                abilities: air strike STRIKE 3 X 2 x2, scan column
                add-abilities: depth charge strike
                  .#.
                  ##@
                """))
                .isEqualTo(CLASSIC.withAbilities(
                        Ability.strike("air strike", Area.box(3, 2)).withCharges(2),
                        Ability.scan("scan", Area.column()),
                        Ability.strike("depth charge", Area.parse(".#./##@"))));
    }

    @Test
    void aPlayersOwnLinesChangeTheSharedOnes() {
        Side shared = CLASSIC.side(Player.FIRST).withMines(1);
        RuleSet rules = Notation.parseRules("""
                mines 2: 4
                add-ships 2: L #./#./##
                mines: 1
                abilities 1: radar scan row
                """);

        assertThat(rules.side(Player.FIRST))
                .isEqualTo(shared.withAbilities(List.of(Ability.scan("radar", Area.row()))));
        assertThat(rules.side(Player.SECOND))
                .isEqualTo(CLASSIC.plusShips(ELL).withMines(4).side(Player.SECOND));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "board: 12x8 ¶ mines: 2",
                "\uFEFFboard: 12x8\r\n\r\nmines: 2\r\n\u001A",
                "board: 12x8\rmines: 2",
                "BOARD = 12 X 8 ¶ MİNES=2",
                "\tboard\t:\u00A012\u202F×\u00A08 ¶ mınes: 02#two",
                "board: 12х8,, ¶ ,, ¶ \"mines: 2\",,",
                "``` ¶ board: 12x8 ¶ mines: 2 ¶ ```",
                "board：12x8 ¶ mines：2",
                "12x8 ¶ board: 12x8 ¶ mines: 2",
                "Mines ¶ board: 12x8 ¶ mines: 2",
                "House rules ¶ board: 12x8 ¶ mines: 2",
                "Mines and a wide board ¶ board: 12x8 ¶ mines: 2",
                "12x8 with mines ¶ board: 12x8 ¶ mines: 2",
                "Game 3: Anna against Boris ¶ board: 12x8 ¶ mines: 2",
                "Saved 2024-05-01 12:30 ¶ board: 12x8 ¶ mines: 2",
                "Морской бой ¶ board: 12x8 ¶ mine-count: 2",
                "title: 12 by 8 ¶ board: 12x8 ¶ mines: 2"
            })
    void rulesReadAsPeopleTypeAndSaveThem(String text) {
        assertThat(Notation.parseRules(lines(text)))
                .isEqualTo(CLASSIC.withBoard(12, 8).withMines(2));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "#1",
                "a: b",
                "a, b",
                "\"",
                "say \"hi\"",
                "B6",
                "3-decker",
                "x2",
                "x",
                "mirrored",
                "x wing",
                "and",
                "mirored",
                "air strike",
                "none",
                "miss",
                "resign",
                "row",
                "..@",
                "«Ёрш»",
                "-",
                "a=b",
                "\u0338",
                "🚢",
                "patrol boat"
            })
    void anyNameRoundTrips(String name) {
        RuleSet rules = CLASSIC.withShips(ShipClass.of(4), ShipClass.of(name, 2).withCount(2), ShipClass.of(1))
                .withAbilities(Ability.scan("first", Area.row()), Ability.strike(name, Area.box(2, 2)));

        assertThat(Notation.parseRules(Notation.format(rules))).isEqualTo(rules);
    }

    @Test
    void lettersAreAnAlphabetOrAWord() {
        RuleSet word = CLASSIC.withLetters(Letters.of("latin"));

        assertThat(Notation.parseRules(Notation.format(word))).isEqualTo(word);
        assertThat(Notation.format(CLASSIC.withLetters(Letters.of("late")))).contains("letters: \"LATE\"");
        assertThat(Notation.parseRules("letters: Latin without J").letters()).isEqualTo(Letters.LATIN_WITHOUT_J);
        assertThat(Notation.parseRules("letters: м, о, р, е").letters()).isEqualTo(Letters.of("МОРЕ"));
        assertThat(Notation.parseRules(Normalizer.normalize("letters: бой\nislands: й1", Normalizer.Form.NFD))
                        .islands())
                .containsExactly(Cell.of(2, 0));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            bord: 20x20                                | 1 | did you mean "board"?
            bord 20x20 ¶ mines: 3                      | 1 | did you mean "board:"?
            after hit pass ¶ mines: 3                  | 1 | did you mean "after-hit:"?
            Letters SHIP ¶ mines: 3                    | 1 | did you mean "letters:"?
            tuoching: not at all ¶ mines: 3            | 1 | did you mean "touching"?
            size: 20x20 ¶ mines: 3                     | 1 | the keys are format, title, base, board
            weapons: torpedo strike row ¶ mines: 3     | 1 | there is no key "weapons"
            ``                                         | 0 | the text is empty
            20x20 ¶ mines: 1                           | 1 | did you mean "board: 20x20"?
            salvo ¶ mines: 1                           | 1 | did you mean "base: salvo"?
            board-12x8 ¶ mines: 1                      | 1 | did you mean "board:"?
            letters: latn                              | 1 | put it in quotes
            ships: 2 x tug 3                           | 1 | a count follows its item
            ships: 4 3x2 and 2                         | 1 | commas part the items
            ships: L ##/#. x2 mirored                  | 1 | did you mean mirrored
            Just a title                               | 1 | a line is a key, a colon and a value
            mines: 3 ¶ A late title                    | 2 | a comment starts with #
            ships: 4 ¶ 3 3                             | 2 | a line is a key, a colon and a value
            mines: 3 ¶  ¶ Mine count: 4                | 3 | line 1 gives mines already
            colour: red ¶ format: 4                    | 2 | format 4 is later than format 3
            format: one                                | 1 | the format is a number
            base: clasic                               | 1 | did you mean classic?
            touching: yes                              | 1 | one of none, corners, free
            board: 10                                  | 1 | expected x and the height
            board: 0x10                                | 1 | width must be from 1 to 128
            board: 10x10x10                            | 1 | one of rectangle, torus, hex
            board 2: 10x10                             | 1 | the same for both players
            ships 3: 4                                 | 1 | there is no player 3
            ships:                                     | 1 | expected a ship
            ships: 4 -3                                | 1 | but found "-3"
            ships: 4 3x0                               | 1 | a number of ships must be from 1
            ships: 5 carrier, 4 battleship             | 1 | the length or the drawing of "carrier"
            ships: type 21 4                           | 1 | quotes round a name with a number in it
            ships: 4 3 #./##                           | 1 | needs a name before it
            ships: L @./@#                             | 1 | at most one @
            ships: "tug 2                              | 1 | a quote is not closed
            ships: tug 2 ¶ add-ships: Tug 3 ¶ mines: 1 | 2 | two classes of ship are called "Tug"
            base: arsenal ¶ add-abilities: bomb scan row | 2 | two abilities are called "bomb"
            abilities: radar 3x3                       | 1 | then a kind (strike, scan,
            abilities: radar scan all                  | 1 | expected an area
            islands: H9 ¶ board: 8x6                   | 1 | H9 is off the 8x6 board
            letters: BATTLE                            | 1 | "T" stands twice
            shots: many                                | 1 | a number, or one of per-ship
            mines: 1 ¶ shots: 3 ¶ board: 9x9           | 2 | let a hit pass the turn
            base: salvo ¶ after-hit: again             | 2 | let a hit pass the turn
            base: planes ¶ answers: hit-only ¶ mines: 1 | 2 | has a vital cell
            answers: hit-only ¶ shots: per-ship        | 2 | Also, in line 2: shots that go by the ships afloat
            fleet 1: A1                                | 1 | belongs in a saved game
            mines: 1 ¶ 1: A1                           | 2 | belongs in a saved game
            """)
    void aFaultNamesItsLineAndTheCure(String text, int line, String words) {
        assertFault(() -> Notation.parseRules(lines(text)), line, words);
    }
}
