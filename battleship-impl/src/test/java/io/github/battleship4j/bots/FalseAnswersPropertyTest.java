package io.github.battleship4j.bots;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.battleship4j.Battleship;
import io.github.battleship4j.api.Ability;
import io.github.battleship4j.api.Bot;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.Outcome;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Sheet;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.api.ShotResult;
import io.github.battleship4j.inference.Evidence;
import io.github.battleship4j.inference.FleetProblem;
import io.github.battleship4j.testing.Generators;
import io.github.battleship4j.testing.Scenario;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;

/** A sheet believes any answer of the right form, so a bot must go on after answers that no fleet could give. */
class FalseAnswersPropertyTest {
    /** Under any rules, each move is answered by one of two fleets. */
    @Property(seed = "2", tries = 60)
    void everyLevelFindsALegalMoveWhenTwoFleetsAnswer(
            @ForAll(supplier = Generators.AllScenarios.class) Scenario scenario, @ForAll long seed) {
        Player shooter = scenario.first();
        List<Game> games = new ArrayList<>(List.of(
                Games.solo(scenario),
                Battleship.newSoloGame(
                        scenario.rules(),
                        shooter,
                        Battleship.randomFleet(scenario.rules(), shooter.opponent(), seed))));
        Sheet sheet = Battleship.newSoloSheet(scenario.rules(), shooter);
        int movesAfterALie = 0;
        while (!sheet.view().isOver()) {
            int moves = sheet.view().moveCount();
            Move move = Games.ALL.get(moves % Games.ALL.size()).choose(sheet.view(), seed);
            assertThat(sheet.view().check(move)).isEmpty();
            movesAfterALie += FleetProblem.of(Evidence.of(sheet.view())).isPlainlyImpossible() ? 1 : 0;

            // The fleets take turns, and one that cannot answer leaves it to the other.
            games.removeIf(game -> !game.check(move).isEmpty());
            games.replaceAll(game -> game.play(move));
            Collections.reverse(games);
            Sheet before = sheet;
            Optional<MoveResult> answered = games.stream()
                    .map(game -> game.lastMove().orElseThrow())
                    .filter(answer -> before.check(answer).isEmpty())
                    .findFirst();
            if (answered.isEmpty()) {
                break;
            }
            sheet = sheet.record(answered.get());
        }
        Statistics.label("several moves after answers that no fleet could give")
                .collect(movesAfterALie >= 3)
                .coverage(share -> share.check(true).percentage(percent -> percent > 20));
    }

    @Property(seed = "1", tries = 30)
    void everyLevelFindsALegalMoveWhateverItIsTold(
            @ForAll(supplier = Generators.Scenarios.class) Scenario scenario, @ForAll long seed) {
        Random liar = new Random(seed);
        Sheet sheet = Battleship.newSoloSheet(scenario.rules(), scenario.first());
        while (!sheet.view().isOver()) {
            Bot bot = Games.ALL.get(sheet.view().moveCount() % Games.ALL.size());
            Move move = bot.choose(sheet.view(), seed);

            assertThat(sheet.view().check(move)).isEmpty();
            MoveResult answered = anyAnswer(sheet, move, liar);
            if (!sheet.check(answered).isEmpty()) {
                // Only a miss in the last cells is past believing.
                assertThat(answered.shots()).hasSameSizeAs(sheet.view().targets());
                return;
            }
            sheet = sheet.record(answered);
        }
    }

    private static MoveResult anyAnswer(Sheet sheet, Move move, Random liar) {
        RuleSet rules = sheet.view().rules();
        Optional<Ability> ability = move.ability().flatMap(rules.side(move.player())::ability);
        List<Cell> cells = new ArrayList<>(ability.map(
                        used -> used.area().cellsAt(move.cells().get(0), rules))
                .orElse(move.cells()));
        cells.retainAll(sheet.view().targets());
        if (ability.isPresent() && ability.get().kind() == Ability.Kind.SCAN) {
            MoveResult scan = MoveResult.ofScan(move, liar.nextInt(cells.size() + 1));
            return sheet.check(scan).isEmpty() ? scan : MoveResult.ofScan(move, 0);
        }
        List<ShotResult> answers = new ArrayList<>();
        cells.forEach(cell -> answers.add(ShotResult.of(move.player(), cell, Outcome.MISS)));
        for (int shot = 0; shot < answers.size(); shot++) {
            ShotResult miss = answers.set(shot, lie(rules, move.player(), cells.get(shot), liar));
            if (!sheet.check(MoveResult.of(move, answers)).isEmpty()) {
                answers.set(shot, miss);
            }
        }
        return MoveResult.of(move, answers);
    }

    private static ShotResult lie(RuleSet rules, Player shooter, Cell cell, Random liar) {
        List<Outcome> outcomes = List.of(Outcome.values());
        ShotResult answer = ShotResult.of(shooter, cell, outcomes.get(liar.nextInt(outcomes.size())));
        List<ShipClass> ships = rules.side(shooter.opponent()).ships();
        return switch (liar.nextInt(3)) {
            case 0 -> answer.withShipName(ships.get(liar.nextInt(ships.size())).name());
            case 1 -> answer.withShipCells(List.of(cell));
            default -> answer;
        };
    }
}
