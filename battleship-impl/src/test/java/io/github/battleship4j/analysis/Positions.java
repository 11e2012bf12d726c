package io.github.battleship4j.analysis;

import static io.github.battleship4j.api.Player.FIRST;
import static io.github.battleship4j.api.Player.SECOND;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.offset;

import io.github.battleship4j.Analysis;
import io.github.battleship4j.Battleship;
import io.github.battleship4j.Notation;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.Odds;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Sheet;
import io.github.battleship4j.testing.NaiveGeometry;
import io.github.battleship4j.testing.Script;
import io.github.battleship4j.testing.Typed;
import io.github.battleship4j.util.SplitMix64;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** Views to analyse, and ways to compare their odds. */
final class Positions {
    static CountBudget ample() {
        return new CountBudget(Analysis.DEFAULT_WORK);
    }

    private Positions() {}

    /** Some moment of a generated game, for either player. */
    static PlayerView within(Script script, long seed) {
        SplitMix64 random = new SplitMix64(seed);
        List<Game> games = script.games();
        return games.get(random.below(games.size())).viewFor(random.below(2) == 0 ? FIRST : SECOND);
    }

    static Game solo(RuleSet rules, String fleet, String shots) {
        Game game = Battleship.newSoloGame(rules, FIRST, Typed.fleet(fleet));
        for (Cell cell : Typed.cells(shots)) {
            game = game.fire(FIRST, cell);
        }
        return game;
    }

    /** A solo game after shots at a share of the cells, in random order. */
    static PlayerView shelled(RuleSet rules, double share, long seed) {
        Game game = Battleship.newSoloGame(rules, FIRST, Battleship.randomFleet(rules, SECOND, seed));
        List<Cell> targets = new ArrayList<>(game.targets());
        Collections.shuffle(targets, new Random(seed));
        for (Cell cell : targets.subList(0, (int) (share * targets.size()))) {
            Game next = game.fire(FIRST, cell);
            game = next.isOver() ? game : next;
        }
        return game.viewFor(FIRST);
    }

    /** A solo sheet that believes answers such as {@code "A1 hit, B1 sunk"}. */
    static PlayerView told(RuleSet rules, String answers) {
        Sheet sheet = Battleship.newSoloSheet(rules, FIRST);
        for (String answer : answers.split(", ", -1)) {
            String[] words = answer.split(" ", 2);
            Move shot = Move.fire(FIRST, Cell.parse(words[0]));
            sheet = sheet.record(Notation.parseAnswer(words[1], shot, sheet.view()));
        }
        return sheet.view();
    }

    static void assertSame(Odds actual, Odds expected, RuleSet rules) {
        assertThat(actual.layouts()).isPresent().isEqualTo(expected.layouts());
        for (Cell cell : NaiveGeometry.board(rules)) {
            assertThat(actual.chance(cell)).as("%s", cell).isCloseTo(expected.chance(cell), offset(1e-12));
        }
    }

    /** How far each uncertain cell is from the truth, in standard errors. A certain one must be right. */
    static double[] deviations(Odds sampled, Odds exact, RuleSet rules) {
        return NaiveGeometry.board(rules).stream()
                .filter(cell -> sampled.standardError(cell) > 0 || sampled.chance(cell) != exact.chance(cell))
                .mapToDouble(cell -> Math.abs(sampled.chance(cell) - exact.chance(cell)) / sampled.standardError(cell))
                .toArray();
    }
}
