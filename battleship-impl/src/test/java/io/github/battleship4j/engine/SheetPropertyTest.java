package io.github.battleship4j.engine;

import static io.github.battleship4j.api.Player.FIRST;
import static io.github.battleship4j.api.Player.SECOND;
import static io.github.battleship4j.testing.Refusals.kindsOf;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.battleship4j.Battleship;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.NearMiss;
import io.github.battleship4j.api.Outcome;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Sheet;
import io.github.battleship4j.api.Ship;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.api.ShipsLie;
import io.github.battleship4j.api.ShotResult;
import io.github.battleship4j.api.Totals;
import io.github.battleship4j.api.Touching;
import io.github.battleship4j.api.Violation.Kind;
import io.github.battleship4j.testing.Chance;
import io.github.battleship4j.testing.Generators;
import io.github.battleship4j.testing.NaiveReferee;
import io.github.battleship4j.testing.RandomMoves;
import io.github.battleship4j.testing.Scenario;
import io.github.battleship4j.testing.Script;
import io.github.battleship4j.views.History;
import io.github.battleship4j.views.Pooling;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class SheetPropertyTest {
    @Property(seed = "1", tries = 150)
    void twoHonestSheetsAgreeWithAGameAtEveryMove(@ForAll(supplier = Generators.AllScripts.class) Script script) {
        Map<Player, Sheet> sheets = new EnumMap<>(Map.of(
                FIRST, script.scenario().sheet(FIRST), SECOND, script.scenario().sheet(SECOND)));
        Game game = script.scenario().start();
        for (Move move : script.moves()) {
            game = game.play(move);
            Sheet answering = sheets.get(move.player().opponent()).play(move);
            MoveResult answered = answering.view().lastMove().orElseThrow();
            sheets.put(move.player().opponent(), answering);
            sheets.put(move.player(), sheets.get(move.player()).record(answered));
            for (Player player : Player.values()) {
                assertSameKnowledge(sheets.get(player).view(), game);
            }
        }
    }

    private static void assertSameKnowledge(PlayerView sheet, Game game) {
        assertThat(sheet.enemyFleet()).isEmpty();
        if (game.isOver()) {
            // A referee now shows the enemy's fleet, which a sheet never has.
            assertThat(sheet.winner()).isEqualTo(game.winner());
            assertThat(sheet.history()).isEqualTo(game.history());
        } else {
            PlayerView view = game.viewFor(sheet.player());
            assertThat(sheet).isEqualTo(view).hasSameHashCodeAs(view);
            assertThat(Snapshot.of(sheet)).isEqualTo(Snapshot.of(view));
        }
    }

    @Property(seed = "1", tries = 200)
    void aSheetFillsInWhatPeopleDoNotSay(@ForAll(supplier = Generators.AllScripts.class) Script script) {
        Sheet sheet = script.scenario().sheet(FIRST);
        for (MoveResult result : script.games().get(script.moves().size()).history()) {
            if (result.move().player() == SECOND) {
                sheet = sheet.play(result.move());
            } else {
                List<Kind> objections = kindsOf(sheet.check(spoken(result)));
                assertThat(objections)
                        .isSubsetOf(hitsTraceEveryShip(script.rules()) ? Set.of() : Set.of(Kind.BAD_ANSWER));
                // Undoing and recording again must leave the hits that trace a ship as they were.
                MoveResult said = objections.isEmpty() ? spoken(result) : result;
                sheet = sheet.record(said).undo().record(said);
            }
            assertThat(sheet.view().lastMove()).contains(result);
        }
    }

    private static boolean hitsTraceEveryShip(RuleSet rules) {
        return (rules.shipsLie() == ShipsLie.DIAGONAL
                        ? rules.touching() == Touching.NONE
                        : rules.touching() != Touching.FREE)
                && rules.side(SECOND).ships().stream()
                        .allMatch(ship -> ship.shape().isStraight()
                                && ship.shape().vital().isEmpty());
    }

    private static ShotResult bare(ShotResult shot) {
        ShotResult outcome = ShotResult.of(shot.shooter(), shot.cell(), shot.outcome());
        return shot.shipName().map(outcome::withShipName).orElse(outcome);
    }

    /** Only the outcome and the name. */
    private static MoveResult spoken(MoveResult result) {
        List<ShotResult> shots = result.shots().stream()
                .map(shot -> shot.isWasted() || shot.outcome() != Outcome.MISS ? bare(shot) : shot)
                .toList();
        if (result.totals().isPresent()) {
            Totals all = result.totals().get();
            return MoveResult.ofTotals(
                    result.move(),
                    Totals.of(all.hits())
                            .withSunk(all.sunk())
                            .withMines(all.mines())
                            .withNearMisses(all.nearMisses())
                            .withHitNames(all.hitNames())
                            .withSunkNames(all.sunkNames())
                            .withOutlines(all.outlines()));
        }
        return result.scanned().isPresent() ? result : MoveResult.of(result.move(), shots);
    }

    @Property(seed = "1", tries = 80)
    void undoInvertsEveryStepOfASheet(@ForAll(supplier = Generators.AllScripts.class) Script script) {
        Sheet sheet = script.scenario().sheet(SECOND);
        for (MoveResult result : script.games().get(script.moves().size()).history()) {
            Sheet next = result.move().player() == SECOND ? sheet.record(result) : sheet.play(result.move());
            assertThat(next).isNotEqualTo(sheet);
            assertThat(next.undo()).isEqualTo(sheet).hasSameHashCodeAs(sheet);
            sheet = next;
        }
    }

    @Property(seed = "1", tries = 60)
    void aSoloSheetAgreesWithASoloGame(
            @ForAll(supplier = Generators.AllScenarios.class) Scenario scenario, @ForAll long seed) {
        Player shooter = scenario.first();
        Game game = Battleship.newSoloGame(scenario.rules(), shooter, scenario.fleet(shooter.opponent()));
        Sheet sheet = Battleship.newSoloSheet(scenario.rules(), shooter);
        for (Move move : new RandomMoves(NaiveReferee.solo(scenario), new Chance(seed)).toTheEnd()) {
            game = game.play(move);
            sheet = move.player() == shooter ? sheet.record(game.lastMove().orElseThrow()) : sheet.play(move);
            assertSameKnowledge(sheet.view(), game);
        }
    }

    @Property(seed = "1", tries = 150)
    void anyAnswerIsRefusedOrLeavesASheetThatWorks(
            @ForAll(supplier = Generators.AllScenarios.class) Scenario scenario, @ForAll long seed) {
        Chance chance = new Chance(seed);
        Sheet sheet = Battleship.newSoloSheet(scenario.rules(), FIRST);
        for (int tries = 0; tries < 60 && !sheet.view().isOver(); tries++) {
            List<Cell> volley = chance.shuffled(sheet.view().targets())
                    .subList(0, sheet.view().shotsThisTurn());
            Move move = Move.fire(FIRST, volley);
            MoveResult each = MoveResult.of(
                    move,
                    volley.stream()
                            .map(cell -> invented(cell, scenario, chance))
                            .toList());
            MoveResult invented =
                    Pooling.applies(move, scenario.rules()) ? Pooling.of(each, History.standingOf(sheet.view())) : each;
            if (sheet.check(invented).isEmpty()) {
                sheet = sheet.record(invented);
                Snapshot snapshot = Snapshot.of(sheet.view());
                assertThat(sheet.view().isOver()).isEqualTo(snapshot.shotsThisTurn() == 0);
                assertThat(sheet.view().sunkCount(SECOND))
                        .isBetween(0, scenario.rules().side(SECOND).shipCount());
            } else {
                assertThat(kindsOf(sheet.check(invented))).isSubsetOf(Kind.BAD_ANSWER, Kind.IMPOSSIBLE_ANSWERS);
            }
        }
    }

    private static ShotResult invented(Cell target, Scenario scenario, Chance chance) {
        ShotResult shot = ShotResult.of(
                FIRST, target, chance.percent(50) ? Outcome.MISS : chance.oneOf(List.of(Outcome.values())));
        ShipClass ships = chance.oneOf(scenario.rules().side(SECOND).ships());
        if (shot.isHit() && chance.percent(50)) {
            shot = shot.withShipName(ships.name());
        }
        if (shot.outcome() == Outcome.MISS && scenario.rules().nearMiss() == NearMiss.COUNTED) {
            return shot.withNearDecks(chance.between(0, 3));
        }
        return shot.isHit() && chance.percent(40)
                ? shot.withShipCells(Ship.of(ships.shape(), target).cells())
                : shot;
    }
}
