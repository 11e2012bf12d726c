package io.github.battleship4j.boards;

import static io.github.battleship4j.api.Player.FIRST;
import static io.github.battleship4j.api.Player.SECOND;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.github.battleship4j.Analysis;
import io.github.battleship4j.Battleship;
import io.github.battleship4j.Bots;
import io.github.battleship4j.Notation;
import io.github.battleship4j.api.Ability;
import io.github.battleship4j.api.Area;
import io.github.battleship4j.api.Board;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.NearMiss;
import io.github.battleship4j.api.Odds;
import io.github.battleship4j.api.Outcome;
import io.github.battleship4j.api.Placement;
import io.github.battleship4j.api.Reveal;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Shape;
import io.github.battleship4j.api.Ship;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.api.ShotResult;
import io.github.battleship4j.api.Touching;
import io.github.battleship4j.testing.Chance;
import io.github.battleship4j.testing.NaiveBoard;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Small random boards of every kind, against a model that lists every fleet. */
class BoardProperties {
    private static final List<String> SHAPES = List.of("##", "###", "#", "#./##", "@##", "#.#", "###/.#.", "@#/#.");

    private static RuleSet rulesOf(Chance random) {
        Board.Kind kind = random.percent(50) ? Board.Kind.HEX : Board.Kind.TORUS;
        // From 3 up, so that a ship can go right round a torus.
        RuleSet.Builder rules = RuleSet.classic().toBuilder().board(random.between(3, 5), random.between(3, 5), kind);
        Touching touching = random.oneOf(List.of(Touching.values()));
        return rules.touching(kind == Board.Kind.HEX && touching == Touching.CORNERS ? Touching.NONE : touching)
                .ships(List.of(
                        ShipClass.of("big", Shape.parse(random.oneOf(SHAPES))).withMirrorable(random.percent(50)),
                        ShipClass.of("small", 1)))
                .mines(touching != Touching.FREE && random.percent(33) ? 1 : 0)
                .islands(random.percent(50) ? List.of(Cell.of(random.between(0, 2), random.between(0, 2))) : List.of())
                .reveal(Reveal.NAME_ON_SINKING)
                .nearMiss(random.oneOf(List.of(NearMiss.values())))
                .abilities(
                        List.of(Ability.scan("radar", Area.parse("@#/#.")).withTurnable(true), Ability.range("sonar")))
                .build();
    }

    @Property(seed = "1", tries = 40)
    void neighboursDistancesAndAreasAreThoseOfThePlane(@ForAll long seed) {
        Chance random = new Chance(seed);
        RuleSet rules = rulesOf(random).withIslands();
        NaiveBoard naive = NaiveBoard.of(rules);
        Cell from = random.cell(rules);
        Shape drawn = Shape.parse(".#./#@#/##.");
        Ability bomb = Ability.strike("bomb", Area.parse(drawn.toString()));

        for (Touching touching : Touching.values()) {
            assertThat(rules.board().tooNear(from, touching))
                    .isEqualTo(naive.cells().stream()
                            .filter(cell -> !cell.equals(from) && naive.clash(touching, from, cell))
                            .toList());
        }
        naive.cells().forEach(to -> assertThat(rules.board().distance(from, to)).isEqualTo(naive.distance(from, to)));
        IntStream.range(0, rules.board().sides())
                .forEach(turns -> assertThat(bomb.cellsAt(from, turns, rules))
                        .isEqualTo(drawn.cells().stream()
                                .flatMap(cell -> naive.laid(cell, Cell.of(1, 1), from, turns, false).stream())
                                .toList()));
    }

    @Property(seed = "2", tries = 80)
    void placesAndCountsAreThoseOfTheModel(@ForAll long seed) {
        RuleSet rules = rulesOf(new Chance(seed));
        ShipClass big = rules.side(FIRST).ships().get(0);
        List<Ship> places = new ArrayList<>(NaiveBoard.of(rules).places(big));
        places.removeIf(ship -> ship.cells().stream().anyMatch(rules::isIsland));
        List<Fleet> fleets = NaiveBoard.of(rules).fleets(rules, FIRST);
        Placement placement = Battleship.placement(rules, FIRST);

        assertThat(placement.positions(Fleet.of(), big)).containsExactlyInAnyOrderElementsOf(places);
        places.forEach(ship -> assertThat(placement.checkSoFar(Fleet.of(ship))).isEmpty());
        assertThat(Analysis.count(rules, FIRST)).isEqualTo(distinctCount(fleets));
        if (fleets.isEmpty()) {
            assertThatThrownBy(() -> Battleship.randomFleet(rules, FIRST, seed)).hasMessageContaining("no fleet fits");
        } else {
            Fleet fleet = Battleship.randomFleet(rules, FIRST, seed);
            assertThat(fleet).isIn(fleets);
            assertThat(Notation.parseFleet(Notation.format(fleet, rules, FIRST), rules, FIRST))
                    .isEqualTo(fleet);
            assertOdds(Analysis.odds(rules, FIRST), fleets, rules);
        }
    }

    /** Ships of one shape count as one layout, whichever has which name. */
    private static BigInteger distinctCount(List<Fleet> fleets) {
        return BigInteger.valueOf(fleets.stream()
                .map(fleet -> List.of(
                        fleet.ships().stream()
                                .map(ship -> List.of(ship.cells(), ship.vital()))
                                .collect(Collectors.toSet()),
                        fleet.mines()))
                .distinct()
                .count());
    }

    @Property(seed = "3", tries = 40)
    void oddsInAGameAreTheShareOfFleetsThatWouldHaveAnsweredAlike(@ForAll long seed) {
        Chance random = new Chance(seed);
        RuleSet rules = rulesOf(random);
        List<Fleet> fleets = NaiveBoard.of(rules).fleets(rules, SECOND);
        Assume.that(!fleets.isEmpty() && fleets.size() < 1_500);
        Game game = Battleship.newSoloGame(rules, FIRST, random.oneOf(fleets));
        for (int moves = random.between(1, 4); moves > 0 && !game.isOver(); moves--) {
            List<Move> legal = game.viewFor(FIRST).legalMoves();
            game = game.play(random.oneOf(legal));
        }
        List<MoveResult> history = game.history();
        List<Fleet> fitting = fleets.stream()
                .filter(fleet -> answersAlike(rules, fleet, history))
                .toList();

        assertOdds(Analysis.odds(game.viewFor(FIRST)), fitting, rules);
        assertThat(Analysis.sampleGame(game.viewFor(FIRST), seed).fleet(SECOND)).isIn(fitting);
        assertThat(Notation.parseGame(Notation.format(game))).isEqualTo(game);
    }

    private static boolean answersAlike(RuleSet rules, Fleet fleet, List<MoveResult> history) {
        Game game = Battleship.newSoloGame(rules, FIRST, fleet);
        for (MoveResult heard : history) {
            game = game.play(heard.move());
            if (!game.lastMove().orElseThrow().equals(heard)) {
                return false;
            }
        }
        return true;
    }

    private static void assertOdds(Odds odds, List<Fleet> fleets, RuleSet rules) {
        assertThat(odds.isExact()).isTrue();
        for (Cell cell : NaiveBoard.of(rules).cells()) {
            long covering = fleets.stream()
                    .filter(fleet ->
                            fleet.ships().stream().anyMatch(ship -> ship.cells().contains(cell)))
                    .count();
            assertThat(odds.chance(cell)).as("%s", cell).isCloseTo((double) covering / fleets.size(), within(1e-9));
        }
    }

    @Property(seed = "4", tries = 40)
    void aSinkingDotsWhatIsTooNearAndAMissTellsOfItsNeighbours(@ForAll long seed) {
        RuleSet rules = rulesOf(new Chance(seed)).withNearMiss(NearMiss.COUNTED).withMines(0);
        NaiveBoard naive = NaiveBoard.of(rules);
        Assume.that(!naive.fleets(rules, SECOND).isEmpty());
        Fleet fleet = Battleship.randomFleet(rules, SECOND, seed);
        List<Cell> decks =
                fleet.ships().stream().flatMap(ship -> ship.cells().stream()).toList();

        Game game = Battleship.newSoloGame(rules, FIRST, fleet);
        while (!game.isOver()) {
            game = game.play(Bots.random(), seed);
            ShotResult shot = game.lastShot().orElse(null);
            if (shot != null && shot.outcome() == Outcome.MISS) {
                assertThat(shot.nearDecks()).hasValue((int) decks.stream()
                        .filter(deck -> naive.clash(Touching.NONE, deck, shot.cell()))
                        .count());
            } else if (shot != null) {
                assertThat(shot.settled())
                        .isEqualTo(naive.cells().stream()
                                .filter(cell -> !rules.isIsland(cell)
                                        && shot.shipCells().stream()
                                                .anyMatch(deck -> naive.clash(rules.touching(), deck, cell)))
                                .toList());
            }
        }
    }
}
