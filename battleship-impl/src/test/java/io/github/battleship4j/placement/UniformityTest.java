package io.github.battleship4j.placement;

import static io.github.battleship4j.api.Player.FIRST;
import static io.github.battleship4j.api.Player.SECOND;
import static io.github.battleship4j.placement.Boards.board;
import static io.github.battleship4j.placement.Boards.shaped;
import static io.github.battleship4j.placement.Boards.straight;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.battleship4j.Battleship;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Edge;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.FleetSource;
import io.github.battleship4j.api.FleetStyle;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Ship;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.api.ShipsLie;
import io.github.battleship4j.api.Touching;
import io.github.battleship4j.util.SplitMix64;
import io.github.battleship4j.util.WorkBudget;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.LongFunction;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class UniformityTest {
    private static final int DRAWS_PER_FLEET = 25;

    static List<RuleSet> listable() {
        return List.of(
                board(5, 4, Touching.NONE, straight(3, 1), straight(2, 1), straight(1, 2)),
                board(3, 5, Touching.CORNERS, straight(2, 2), straight(1, 1))
                        .withMines(1)
                        .withIslands(Cell.of(1, 1)),
                board(4, 3, Touching.FREE, ShipClass.of("cutter", 3), straight(3, 1), straight(2, 2)),
                board(4, 5, Touching.NONE, shaped("###/#..", 1).withMirrorable(true), shaped("@#", 1)),
                board(4, 4, Touching.NONE, straight(4, 1), straight(1, 2))
                        .withShipsLie(ShipsLie.BENT)
                        .withIslands(Cell.of(1, 1)),
                board(4, 3, Touching.FREE, straight(2, 1), straight(1, 1))
                        .withShipsLie(ShipsLie.DIAGONAL)
                        .withEdge(Edge.END_ON)
                        .withMines(1),
                board(3, 4, Touching.FREE, straight(6, 1)).withShipsLie(ShipsLie.BENT));
    }

    /** Pearson's statistic, in standard deviations above what a uniform draw gives on average. */
    private static double surprise(Set<Fleet> fleets, LongFunction<Fleet> draw) {
        Map<Fleet, Long> seen = LongStream.range(0, (long) DRAWS_PER_FLEET * fleets.size())
                .mapToObj(draw)
                .collect(Collectors.groupingBy(fleet -> fleet, Collectors.counting()));
        assertThat(fleets.containsAll(seen.keySet())).isTrue();
        double chiSquared = fleets.stream()
                .mapToDouble(
                        fleet -> Math.pow(seen.getOrDefault(fleet, 0L) - (double) DRAWS_PER_FLEET, 2) / DRAWS_PER_FLEET)
                .sum();
        return (chiSquared - (fleets.size() - 1)) / Math.sqrt(2.0 * (fleets.size() - 1));
    }

    private static LongFunction<Fleet> drawing(PackingProblem problem, Function<SplitMix64, List<Place>> layouts) {
        return seed -> problem.fleetOf(new Layouts(layouts, false).draw(new SplitMix64(seed)));
    }

    @ParameterizedTest
    @MethodSource("listable")
    void theSamplerAndTheSweepGiveEveryFleetTheSameChance(RuleSet rules) {
        Set<Fleet> fleets = AllFleets.fleets(rules);
        PackingProblem problem = Boards.problemOf(rules);
        SweepPaths all = CellSweep.all(problem, new WorkBudget(Long.MAX_VALUE)).orElseThrow();

        assertThat(surprise(fleets, Battleship.fleets(rules, FIRST, FleetStyle.UNIFORM)::draw))
                .isBetween(-4.0, 4.0);
        assertThat(surprise(fleets, drawing(problem, all::draw))).isBetween(-4.0, 4.0);
    }

    @Test
    void placingShipAfterShipAtFreePlacesFailsTheSameTest() {
        RuleSet rules = listable().get(0);
        PackingProblem problem = Boards.problemOf(rules);
        LongFunction<Fleet> shipAfterShip = drawing(
                problem,
                random -> Stream.generate(() -> new FreeCells(problem))
                        .filter(free -> free.scatter(problem.pieces(), random))
                        .findFirst()
                        .orElseThrow()
                        .layout());

        assertThat(surprise(AllFleets.fleets(rules), shipAfterShip)).isGreaterThan(20);
    }

    @Test
    void everyCompletionOfAPartialFleetHasTheSameChance() {
        RuleSet rules = listable().get(0);
        Ship placed = Boards.ship("A1", "B1");
        Set<Fleet> fleets = AllFleets.fleets(rules);
        fleets.removeIf(fleet -> !fleet.ships().contains(placed));

        assertThat(surprise(fleets, seed -> Battleship.placement(rules, FIRST).complete(Fleet.of(placed), seed)))
                .isBetween(-4.0, 4.0);
    }

    @Test
    void theFastSamplerDrawsWhatTheGeneralOneDraws() {
        List<RuleSet> all = new ArrayList<>(listable());
        Stream.of("classic", "mines", "planes", "salvo").map(RuleSet::preset).forEach(all::add);
        for (RuleSet rules : all) {
            PackingProblem problem = Boards.problemOf(rules);
            RejectionSampler general = new RejectionSampler(problem);
            TwoWordSampler fast = new TwoWordSampler(problem, general);

            assertThat(suitsTwoWords(problem)).isTrue();
            for (long seed = 0; seed < 30; seed++) {
                assertThat(fast.draw(new SplitMix64(seed))).isEqualTo(general.draw(new SplitMix64(seed)));
            }
        }
    }

    @Test
    void theFastSamplerIsNotForLargerBoardsOrShipsThatSpanAWord() {
        assertThat(suitsTwoWords(Boards.problemOf(RuleSet.classic().withBoard(11, 10))))
                .isFalse();
        assertThat(suitsTwoWords(Boards.problemOf(board(7, 12, Touching.FREE, straight(8, 1)))))
                .isTrue();
        assertThat(suitsTwoWords(Boards.problemOf(board(7, 12, Touching.FREE, straight(9, 6)))))
                .isFalse();
    }

    @Test
    void cellsHaveTheirPublishedChances() {
        assertChances("classic", Map.of("A1", 0.2363, "C1", 0.2564, "B2", 0.1477));
        assertChances(
                "milton-bradley",
                Map.of("A1", 1_203_741_932.0 / 15_046_987_768L, "E5", 3_214_027_020.0 / 15_046_987_768L));
    }

    private static void assertChances(String preset, Map<String, Double> chances) {
        int draws = 25_000;
        FleetSource source = Battleship.fleets(RuleSet.preset(preset), FIRST, FleetStyle.UNIFORM);
        int[] covered = new int[100];
        for (long seed = 0; seed < draws; seed++) {
            source.draw(seed)
                    .ships()
                    .forEach(ship -> ship.cells().forEach(cell -> covered[10 * cell.row() + cell.column()]++));
        }
        chances.forEach((name, chance) -> {
            Cell cell = Cell.parse(name);
            assertThat((double) covered[10 * cell.row() + cell.column()] / draws)
                    .as("%s in %s", name, preset)
                    .isCloseTo(chance, within(4 * Math.sqrt(chance * (1 - chance) / draws)));
        });
    }

    @ParameterizedTest
    @MethodSource("io.github.battleship4j.api.RuleSet#presetNames")
    void everyPresetIsUniform(String preset) {
        assertThat(Battleship.fleets(RuleSet.preset(preset), FIRST, FleetStyle.UNIFORM)
                        .isUniform())
                .isTrue();
    }

    /** With one ship on four cells, the sixteen pairs of fleets must be equally likely. */
    @Test
    void oneSeedGivesThePlayersUnrelatedFleets() {
        RuleSet rules = board(4, 1, Touching.NONE, straight(1, 1));
        for (int shift = -1; shift <= 1; shift++) {
            Map<List<Fleet>, Integer> pairs = new HashMap<>();
            for (long seed = 0; seed < 1600; seed++) {
                Fleet first = Battleship.randomFleet(rules, FIRST, seed);
                pairs.merge(List.of(first, Battleship.randomFleet(rules, SECOND, seed + shift)), 1, Integer::sum);
            }

            assertThat(pairs.values())
                    .hasSize(16)
                    .allSatisfy(times -> assertThat(times).isBetween(60, 140));
        }
    }

    private static boolean suitsTwoWords(PackingProblem problem) {
        return TwoWordSampler.suits(problem, new RejectionSampler(problem));
    }
}
