package io.github.battleship4j.placement;

import static io.github.battleship4j.api.Player.FIRST;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.battleship4j.Battleship;
import io.github.battleship4j.api.Edge;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.FleetSource;
import io.github.battleship4j.api.FleetStyle;
import io.github.battleship4j.api.Placement;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Ship;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.api.Violation;
import io.github.battleship4j.testing.NaiveValidator;
import io.github.battleship4j.testing.Refusals;
import io.github.battleship4j.util.SplitMix64;
import io.github.battleship4j.util.WorkBudget;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;
import net.jqwik.api.statistics.StatisticsReport;

/** Every way of finding, counting and ruling out fleets, against brute force on small crowded boards. */
class VerdictPropertyTest {
    private static final long PLENTY = 100_000_000;

    @Property(seed = "1", tries = 400)
    @StatisticsReport(onFailureOnly = true)
    void aFleetIsDrawnExactlyWhereOneExists(@ForAll long seed, @ForAll FleetStyle style) {
        RuleSet rules = Boards.crowded(4, 4, seed);
        Set<Fleet> fleets = AllFleets.fleets(rules);
        Statistics.collect(fleets.isEmpty());
        Statistics.coverage(coverage -> {
            coverage.check(true).percentage(share -> share > 20);
            coverage.check(false).percentage(share -> share > 20);
        });

        if (fleets.isEmpty()) {
            assertThat(Refusals.kindsOf(() -> Battleship.fleets(rules, FIRST, style)))
                    .containsExactly(Violation.Kind.NO_FLEET_FITS);
        } else {
            FleetSource source = Battleship.fleets(rules, FIRST, style);
            assertThat(fleets.contains(source.draw(seed))).isTrue();
            assertThat(source.isUniform()).isEqualTo(style == FleetStyle.UNIFORM);
            assertThat(Boards.isRuledOut(rules)).isFalse();
        }
    }

    @Property(seed = "1", tries = 300)
    void theSweepCountsEveryLayoutOnce(@ForAll long seed) {
        RuleSet rules = Boards.crowded(4, 4, seed);
        PackingProblem problem = Boards.problemOf(rules);
        int fleets = AllFleets.fleets(rules).size();
        if (Obstacles.plainObstacle(problem).isPresent()) {
            assertThat(fleets).isZero();
            return;
        }

        assertThat(CellSweep.all(problem, new WorkBudget(PLENTY))
                                .orElseThrow()
                                .ways()
                                .longValueExact()
                        * waysToDeal(problem))
                .isEqualTo(fleets);
        assertThat(CellSweep.some(problem, new WorkBudget(PLENTY)).orElseThrow().isReached())
                .isEqualTo(fleets > 0);
    }

    /** The number of fleets that one layout stands for. */
    private static long waysToDeal(PackingProblem problem) {
        long ways = 1;
        for (PieceType type : problem.types()) {
            for (int piece = 1; piece <= type.count(); piece++) {
                ways = ways
                        * piece
                        / Collections.frequency(
                                type.roles().subList(0, piece), type.roles().get(piece - 1));
            }
        }
        return ways;
    }

    /** These boards are too large to list, so the searches check the bounds and each other. */
    @Property(seed = "1", tries = 250)
    @StatisticsReport(onFailureOnly = true)
    void whatASweepFindsIsLegalAndNoBoundDeniesIt(@ForAll long seed) {
        RuleSet rules = Boards.crowded(7, 14, seed);
        PackingProblem problem = Boards.problemOf(rules);
        Optional<SweepPaths> found = Obstacles.plainObstacle(problem).isPresent()
                ? Optional.empty()
                : CellSweep.some(problem, new WorkBudget(PLENTY / 20)).filter(SweepPaths::isReached);
        Statistics.collect(found.isPresent());
        Statistics.coverage(coverage -> coverage.check(true).percentage(share -> share > 20));

        found.ifPresent(paths -> {
            SplitMix64 random = new SplitMix64(seed);
            List<Place> swept = paths.draw(random);
            List<List<Place>> layouts = new ArrayList<>(List.of(swept));
            layouts.add(Shuffler.shuffled(problem, swept, random, new WorkBudget(100_000)));
            new Packer(problem, List.of())
                    .finish(random, new WorkBudget(1_000_000))
                    .ifPresent(layouts::add);

            assertThat(Boards.isRuledOut(rules)).isFalse();
            assertThat(layouts)
                    .allSatisfy(layout -> assertThat(NaiveValidator.faultsOf(rules, FIRST, problem.fleetOf(layout)))
                            .isEmpty());
        });
    }

    /** Each piece is tried at every position, so that the check meets the fleets that brute force leaves out too. */
    @Property(seed = "1", tries = 150)
    void theCheckAndThePositionsAgreeWithBruteForce(@ForAll long seed) {
        RuleSet rules = Boards.crowded(5, 3, seed);
        Placement placement = Battleship.placement(rules, FIRST);
        for (ShipClass shipClass : rules.side(FIRST).ships()) {
            List<Ship> legal = AllFleets.places(rules, shipClass, Fleet.of());
            List<Ship> anyEdge = AllFleets.places(rules.withEdge(Edge.FREE), shipClass, Fleet.of());

            assertThat(anyEdge.stream()
                            .filter(ship -> placement
                                    .checkSoFar(Fleet.of(ship.withName(shipClass.name())))
                                    .isEmpty()))
                    .isEqualTo(legal);
            assertThat(placement.positions(Fleet.of(), shipClass))
                    .allMatch(ship -> placement.checkSoFar(Fleet.of(ship)).isEmpty());
            assertThat(placement.positions(Fleet.of(), shipClass).stream().map(Ship::cells))
                    .containsExactlyInAnyOrderElementsOf(
                            legal.stream().map(Ship::cells).toList());
        }
    }
}
