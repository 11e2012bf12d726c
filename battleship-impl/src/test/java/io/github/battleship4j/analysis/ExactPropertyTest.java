package io.github.battleship4j.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.offset;

import io.github.battleship4j.Analysis;
import io.github.battleship4j.Battleship;
import io.github.battleship4j.api.AfterHit;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.NearMiss;
import io.github.battleship4j.api.Odds;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.api.Reveal;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Shape;
import io.github.battleship4j.api.Sheet;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.api.Touching;
import io.github.battleship4j.api.Violation;
import io.github.battleship4j.api.VolleyAnswer;
import io.github.battleship4j.inference.CountConstraint;
import io.github.battleship4j.inference.Evidence;
import io.github.battleship4j.inference.FleetProblem;
import io.github.battleship4j.testing.Generators;
import io.github.battleship4j.testing.NaiveGeometry;
import io.github.battleship4j.testing.Refusals;
import io.github.battleship4j.testing.Scenario;
import io.github.battleship4j.testing.Script;
import io.github.battleship4j.util.SplitMix64;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.statistics.Statistics;

class ExactPropertyTest {
    @Property(seed = "1", tries = 250, shrinking = ShrinkingMode.OFF)
    void tinyPositionsEqualBruteForce(
            @ForAll(supplier = Generators.AllTinyScripts.class) Script script, @ForAll long seed) {
        PlayerView view = Positions.within(script, seed);
        BruteForce.fleetsFor(view, 5_000).ifPresent(fleets -> assertAgrees(view, fleets));
    }

    @Property(seed = "2", tries = 150, shrinking = ShrinkingMode.OFF)
    void largerPositionsEqualBruteForce(
            @ForAll(supplier = Generators.AllScripts.class) Script script, @ForAll long seed) {
        PlayerView view = Positions.within(script, seed);
        Optional<List<Fleet>> fleets = BruteForce.fleetsFor(view, 600);
        fleets.ifPresent(all -> assertAgrees(view, all));

        FleetProblem problem = FleetProblem.of(Evidence.of(view));
        boolean isOpen = fleets.isPresent() && fleets.get().size() > 1;
        reaches(
                "an open scan",
                isOpen
                        && !problem.constraints().isEmpty()
                        && !problem.isKnownDeck(problem.constraints().size() - 1));

        reaches(
                "an open-ended constraint",
                isOpen && problem.constraints().stream().anyMatch(constraint -> constraint.min() < constraint.max()));
        reaches("two open constraints", isOpen && problem.constraints().size() > 1);
        reaches("three open pieces", isOpen && problem.piecesLeft() > 2);
        reaches("an open mine", isOpen && problem.left(problem.types().size() - 1) > 0);
        reaches(
                "classes of one shape",
                isOpen
                        && problem.types().stream()
                                .anyMatch(type -> type.classes().size() > 1));
    }

    /** Totals say the least, and so leave the most to get wrong. Both counters and the sampler get every moment of a game. */
    @Property(seed = "5", tries = 25, shrinking = ShrinkingMode.OFF)
    void totalsEqualBruteForce(
            @ForAll Reveal reveal, @ForAll Touching touching, @ForAll boolean tellsNear, @ForAll long seed) {
        RuleSet rules = RuleSet.classic().toBuilder()
                .board(touching == Touching.FREE ? 3 : 4, 4)
                .ships(List.of(ShipClass.of("tug", 2), ShipClass.of("sloop", 2), ShipClass.of("raft", 1))
                        .subList(Math.floorMod(seed, 2), 3))
                .mines(Math.floorMod(seed, 2))
                .touching(touching)
                .reveal(reveal)
                .afterHit(AfterHit.PASS)
                .shotsPerTurn(3)
                .volleyAnswer(VolleyAnswer.TOTALS)
                .nearMiss(tellsNear ? NearMiss.TOLD : NearMiss.NONE)
                .build();
        PlayerView view = Positions.within(Script.of(Scenario.of(rules, seed), seed), seed);
        assertAgrees(view, BruteForce.fleetsFor(view, 5_000).orElseThrow());
        FleetProblem problem = FleetProblem.of(Evidence.of(view));
        Odds sampled = OddsSampler.odds(problem, new CountBudget(10_000_000));
        assertThat(Arrays.stream(Positions.deviations(sampled, Analysis.odds(view), rules)))
                .allMatch(errors -> errors < 6);
        Odds rough = OddsSampler.odds(problem, new CountBudget(1));
        Odds exact = Analysis.odds(view);
        assertThat(NaiveGeometry.board(rules))
                .filteredOn(cell -> rough.chance(cell) == 0 || rough.chance(cell) == 1)
                .allMatch(cell -> rough.chance(cell) == exact.chance(cell));
        assertThat(Analysis.sampleGame(view, seed).viewFor(view.player())).isEqualTo(view);
        for (CountConstraint.Counted counted : CountConstraint.Counted.values()) {
            reaches(
                    "a count of " + counted,
                    problem.constraints().stream()
                            .anyMatch(constraint -> constraint.counted() == counted && constraint.cells().length > 1));
        }
    }

    /** One shot is answered by another fleet than the rest, so that the answers are often impossible. */
    @Property(seed = "3", tries = 250, shrinking = ShrinkingMode.OFF)
    void mixedUpAnswersEqualBruteForce(
            @ForAll(supplier = Generators.AllTinyScripts.class) Script script, @ForAll long seed) {
        PlayerView view = answeredByTwoFleets(script, seed);
        Optional<List<Fleet>> fleets = BruteForce.fleetsFor(view, 5_000);
        boolean isImpossible = fleets.isPresent() && fleets.get().isEmpty();
        reaches("impossible", isImpossible);
        if (isImpossible) {
            assertThat(Analysis.count(view)).isZero();
            for (long work : new long[] {1, Analysis.DEFAULT_WORK}) {
                assertThat(Refusals.kindsOf(() -> Analysis.odds(view, work)))
                        .containsExactly(Violation.Kind.IMPOSSIBLE_ANSWERS);
            }
            assertThat(Refusals.kindsOf(() -> Analysis.sampleGame(view, seed)))
                    .containsExactly(Violation.Kind.IMPOSSIBLE_ANSWERS);
        } else {
            fleets.ifPresent(all -> assertAgrees(view, all));
        }
    }

    @Property(seed = "4", tries = 250, shrinking = ShrinkingMode.OFF)
    void listingEqualsSweep(@ForAll(supplier = Generators.AllScripts.class) Script script, @ForAll long seed) {
        List<Game> games = script.games();
        PlayerView view = games.get(new SplitMix64(seed).below(Math.min(games.size(), 12)))
                .viewFor(Player.FIRST);
        FleetProblem problem = FleetProblem.of(Evidence.of(view));
        CountBudget small = new CountBudget(5_000_000);
        Optional<EnumerationCounter> counter = EnumerationCounter.within(problem, small);
        reaches(
                "a listed ship",
                counter.isPresent()
                        && problem.piecesLeft() > 3 + problem.constraints().size());
        if (counter.isPresent()) {
            Odds swept = RowSweep.odds(problem, Positions.ample());
            Positions.assertSame(counter.get().odds(), swept, view.rules());
            assertThat(swept.layouts())
                    .contains(EnumerationCounter.within(problem, small)
                            .orElseThrow()
                            .count());
        }
    }

    private static void reaches(String what, boolean reached) {
        Statistics.label(what)
                .collect(reached)
                .coverage(checker -> checker.check(true).count(count -> count >= 3));
    }

    private static void assertAgrees(PlayerView view, List<Fleet> fleets) {
        BigInteger layouts = BigInteger.valueOf(BruteForce.layoutsAmong(fleets, view));
        Odds odds = Analysis.odds(view);
        assertThat(Analysis.count(view)).isEqualTo(layouts);
        assertThat(odds.layouts()).contains(layouts);
        for (Cell cell : NaiveGeometry.board(view.rules())) {
            assertThat(odds.chance(cell)).as("%s", cell).isCloseTo(BruteForce.chanceOf(cell, fleets), offset(1e-12));
            assertThat(odds.standardError(cell)).isZero();
        }
        FleetProblem problem = FleetProblem.of(Evidence.of(view));
        assertThat(RowSweep.count(problem, Positions.ample())).isEqualTo(layouts);
        Odds swept = RowSweep.odds(problem, Positions.ample());
        Positions.assertSame(swept, odds, view.rules());
        assertVitalDecksAgree(odds, fleets, view.rules());
        assertVitalDecksAgree(swept, fleets, view.rules());
    }

    private static void assertVitalDecksAgree(Odds odds, List<Fleet> fleets, RuleSet rules) {
        assertThat(odds.vitalDecks().isPresent())
                .isEqualTo(fleets.get(0).ships().stream()
                        .anyMatch(ship -> ship.vital().isPresent()));
        odds.vitalDecks()
                .ifPresent(vital -> NaiveGeometry.board(rules)
                        .forEach(cell -> assertThat(vital.chance(cell))
                                .as("%s", cell)
                                .isCloseTo(BruteForce.vitalChanceOf(cell, fleets), offset(1e-12))));
    }

    /** An empty board is counted by its symmetry, which has to turn the vital decks too. */
    @Property(seed = "6", tries = 20, shrinking = ShrinkingMode.OFF)
    void vitalDecksEqualBruteForce(@ForAll Touching touching, @ForAll boolean isEmpty, @ForAll long seed) {
        RuleSet rules = RuleSet.classic().toBuilder()
                .board(4, 4)
                .ships(List.of(ShipClass.of("hook", Shape.parse("@#/.#")), ShipClass.of("tug", 2)))
                .touching(touching)
                .build();
        PlayerView view = isEmpty
                ? Battleship.newSoloSheet(rules, Player.FIRST).view()
                : Positions.within(Script.of(Scenario.of(rules, seed), seed), seed);
        List<Fleet> fleets = BruteForce.fleetsFor(view, 5_000).orElseThrow();
        FleetProblem problem = FleetProblem.of(Evidence.of(view));

        assertAgrees(view, fleets);
        assertVitalDecksAgree(
                EnumerationCounter.within(problem, Positions.ample())
                        .orElseThrow()
                        .odds(),
                fleets,
                rules);
        Odds sampled = OddsSampler.odds(problem, new CountBudget(10_000_000));
        assertThat(Arrays.stream(Positions.deviations(
                        sampled.vitalDecks().orElseThrow(),
                        Analysis.odds(view).vitalDecks().orElseThrow(),
                        rules)))
                .allMatch(errors -> errors < 6);
    }

    private static PlayerView answeredByTwoFleets(Script script, long seed) {
        RuleSet rules = script.rules();
        Game honest =
                Battleship.newSoloGame(rules, Player.FIRST, script.scenario().secondFleet());
        Game other = Battleship.newSoloGame(rules, Player.FIRST, Battleship.randomFleet(rules, Player.SECOND, seed));
        Sheet sheet = Battleship.newSoloSheet(rules, Player.FIRST);
        Random random = new Random(seed);
        while (!honest.isOver() && !other.isOver() && !sheet.view().isOver() && random.nextInt(12) > 0) {
            List<Cell> targets = new ArrayList<>(honest.targets());
            Collections.shuffle(targets, random);
            Move move = Move.fire(Player.FIRST, targets.subList(0, honest.shotsThisTurn()));
            if (!other.check(move).isEmpty()) {
                break;
            }
            honest = honest.play(move);
            other = other.play(move);
            MoveResult answer =
                    (random.nextInt(3) == 0 ? other : honest).lastMove().orElseThrow();
            if (!sheet.check(answer).isEmpty()) {
                break;
            }
            sheet = sheet.record(answer);
        }
        return sheet.view();
    }
}
