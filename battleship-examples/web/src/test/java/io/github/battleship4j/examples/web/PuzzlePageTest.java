package io.github.battleship4j.examples.web;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.battleship4j.Puzzles;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Puzzle;
import io.github.battleship4j.api.PuzzleStep;
import io.github.battleship4j.api.RuleSet;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PuzzlePageTest extends PageTest {
    private static final Puzzle PUZZLE = Puzzles.make(RuleSet.classic(), Puzzle.Grade.EASY, 7);

    @Test
    void aPuzzleIsSolvedWithHintsUndoAndAReload() {
        List<Cell> decks = Puzzles.solve(PUZZLE).get(0).ships().stream()
                .flatMap(ship -> ship.cells().stream())
                .filter(cell -> !PUZZLE.givens().containsKey(cell))
                .toList();
        Cell first = decks.get(0);
        Browser phone = phone();
        phone.open(address() + "puzzle.html#grade=easy&number=7");
        phone.press(cell(first));
        phone.press(".hint-button");
        phone.awaitText(".advice", "Marked wrongly: " + first);
        phone.assertInView(".board", ".advice");

        phone.reload();
        assertThat(phone.find(cell(first)).getAccessibleName()).isEqualTo(first + ", water, illegal");
        phone.press(".undo");
        phone.press(".hint-button");
        PuzzleStep step = Puzzles.nextStep(PUZZLE, Map.of()).orElseThrow();
        phone.awaitText(".advice", step.message());
        phone.press(".apply:enabled");
        assertThat(phone.find(cell(step.water().get(0))).getAccessibleName()).endsWith("water");
        phone.press(".undo");

        phone.script(
                "for (const cell of arguments[0].map((each) => document.querySelector(each))) { cell.click(); cell.click(); }",
                decks.stream().map(PuzzlePageTest::cell).toList());
        phone.awaitText(".advice", "Solved, with 2 hints!");
        assertThat(phone.count(".board .ship")).isEqualTo(10);
    }

    @Test
    void theDailyPuzzleIsTheSameForEveryoneAndADragMarksALine() {
        Browser desktop = desktop();
        desktop.open(address());
        desktop.press(".daily");
        desktop.awaitText("h1", "The puzzle of");
        String today = (String) desktop.script("return new Date().toLocaleDateString('sv').replaceAll('-', '')");
        Puzzle daily = Puzzles.make(RuleSet.classic(), Puzzle.Grade.EASY, Long.parseLong(today));
        assertThat(desktop.text(".tallies.down"))
                .isEqualTo(daily.rows().stream()
                        .map(tally -> String.valueOf(tally.getAsInt()))
                        .collect(Collectors.joining()));

        List<String> open = IntStream.range(0, 10)
                .mapToObj(column -> Cell.of(column, 0))
                .filter(cell -> !daily.givens().containsKey(cell))
                .map(PuzzlePageTest::cell)
                .toList();
        desktop.drag(open.get(0), open.get(1));
        assertThat(desktop.find(open.get(1)).getAccessibleName()).endsWith(", water");
        desktop.type("u");
        assertThat(desktop.find(open.get(0)).getAccessibleName()).doesNotContain("water");
        desktop.press(".tallies.down button");
        assertThat(desktop.find(open.get(2)).getAccessibleName()).endsWith(", water");
    }

    private static String cell(Cell cell) {
        return "[data-cell=" + cell + "]";
    }

    @Test
    void aLinkWithoutANumberIsToldInThePagesOwnWords() {
        Browser desktop = desktop();
        desktop.open(address() + "puzzle.html#number=abc");

        desktop.awaitText("main", "one to nine digits");
    }
}
