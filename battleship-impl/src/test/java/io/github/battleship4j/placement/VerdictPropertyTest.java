package io.github.battleship4j.placement;

import static io.github.battleship4j.api.Player.FIRST;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.battleship4j.Battleship;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.FleetSource;
import io.github.battleship4j.api.FleetStyle;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Violation;
import io.github.battleship4j.testing.NaiveValidator;
import io.github.battleship4j.testing.Refusals;
import io.github.battleship4j.util.SplitMix64;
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
        Set<Fleet> fleets = BruteForce.fleets(rules);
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
        Puzzle puzzle = Boards.puzzleOf(rules);
        int fleets = BruteForce.fleets(rules).size();
        if (Bounds.plainObstacle(puzzle).isPresent()) {
            assertThat(fleets).isZero();
            return;
        }

        assertThat(Sweep.all(puzzle, new Budget(PLENTY)).orElseThrow().ways().longValueExact() * waysToDeal(puzzle))
                .isEqualTo(fleets);
        assertThat(Sweep.some(puzzle, new Budget(PLENTY)).orElseThrow().isReached())
                .isEqualTo(fleets > 0);
    }

    /** The number of fleets that one layout stands for. */
    private static long waysToDeal(Puzzle puzzle) {
        long ways = 1;
        for (Kind kind : puzzle.kinds()) {
            for (int piece = 1; piece <= kind.count(); piece++) {
                ways = ways
                        * piece
                        / Collections.frequency(
                                kind.roles().subList(0, piece), kind.roles().get(piece - 1));
            }
        }
        return ways;
    }

    /** These boards are too large to list, so the searches check the bounds and each other. */
    @Property(seed = "1", tries = 250)
    @StatisticsReport(onFailureOnly = true)
    void whatASweepFindsIsLegalAndNoBoundDeniesIt(@ForAll long seed) {
        RuleSet rules = Boards.crowded(7, 14, seed);
        Puzzle puzzle = Boards.puzzleOf(rules);
        Optional<Trail> found = Bounds.plainObstacle(puzzle).isPresent()
                ? Optional.empty()
                : Sweep.some(puzzle, new Budget(PLENTY / 20)).filter(Trail::isReached);
        Statistics.collect(found.isPresent());
        Statistics.coverage(coverage -> coverage.check(true).percentage(share -> share > 20));

        found.ifPresent(trail -> {
            SplitMix64 random = new SplitMix64(seed);
            List<Place> swept = trail.draw(random);
            List<List<Place>> layouts = new ArrayList<>(List.of(swept));
            layouts.add(Shuffler.shuffled(puzzle, swept, random, new Budget(100_000)));
            new Packer(puzzle, List.of()).finish(random, new Budget(1_000_000)).ifPresent(layouts::add);

            assertThat(Boards.isRuledOut(rules)).isFalse();
            assertThat(layouts)
                    .allSatisfy(layout -> assertThat(NaiveValidator.faultsOf(rules, FIRST, puzzle.fleetOf(layout)))
                            .isEmpty());
        });
    }
}
