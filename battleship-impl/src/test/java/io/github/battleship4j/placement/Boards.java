package io.github.battleship4j.placement;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Edge;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Shape;
import io.github.battleship4j.api.Ship;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.api.ShipsLie;
import io.github.battleship4j.api.Side;
import io.github.battleship4j.api.Touching;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;

/** Short ways to write the rules of a test. */
final class Boards {
    static final String PLANE = "..@../#####/..#../.###.";

    private Boards() {}

    static RuleSet board(int width, int height, Touching touching, ShipClass... ships) {
        return RuleSet.classic().withBoard(width, height).withTouching(touching).withShips(ships);
    }

    static ShipClass straight(int length, int count) {
        return ShipClass.of(length).withCount(count);
    }

    static ShipClass shaped(String drawing, int count) {
        return ShipClass.of("shape " + drawing.hashCode(), Shape.parse(drawing)).withCount(count);
    }

    /** So many classic fleets together. */
    static ShipClass[] classic(int fleets) {
        return new ShipClass[] {
            straight(4, fleets), straight(3, 2 * fleets), straight(2, 3 * fleets), straight(1, 4 * fleets)
        };
    }

    static ShipClass[] pentominoes() {
        String drawings = "F=.##/##./.#. I=##### L=####/#... N=##../.### P=###/##. T=###/.#./.#."
                + " U=#.#/### V=#../#../### W=#../##./.## X=.#./###/.#. Y=####/.#.. Z=##./.#./.##";
        return Arrays.stream(drawings.split(" "))
                .map(drawing -> ShipClass.of(drawing.substring(0, 1), Shape.parse(drawing.substring(2)))
                        .withMirrorable(true))
                .toArray(ShipClass[]::new);
    }

    static PackingProblem problemOf(RuleSet rules) {
        Side side = rules.side(Player.FIRST);
        return new PackingProblem(rules, Fleet.of(), side.ships(), side.mineCount());
    }

    /** Whether the bounds alone, without a search, say that no fleet fits. */
    static boolean isRuledOut(RuleSet rules) {
        PackingProblem problem = problemOf(rules);
        return Obstacles.plainObstacle(problem)
                .or(() -> Obstacles.packingObstacle(problem))
                .isPresent();
    }

    static Ship ship(String end, String otherEnd) {
        return Ship.between(Cell.parse(end), Cell.parse(otherEnd));
    }

    /** Rules with every option of placement, whose decks fill from a fifth of the board to all of it: many do not fit. */
    static RuleSet crowded(int longestSide, int mostPieces, long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        int width = random.nextInt(1, longestSide + 1);
        int height = random.nextInt(2, longestSide + 1);
        Touching touching = List.of(Touching.values()).get(random.nextInt(3));
        int decksLeft = (int) (width * height * random.nextDouble(0.2, touching == Touching.FREE ? 1 : 0.6));
        int mines = random.nextInt(3) == 0 ? random.nextInt(1, 3) : 0;
        int piecesLeft = mostPieces - mines;
        List<ShipClass> ships = new ArrayList<>();
        do {
            int count = Math.min(random.nextInt(1, 2 + mostPieces / 4), piecesLeft);
            ShipClass next = anyClass(random, "class " + ships.size()).withCount(count);
            ships.add(next);
            piecesLeft -= count;
            decksLeft -= count * next.size();
        } while (decksLeft > 1 && piecesLeft > 0);
        Cell[] islands = new Cell[random.nextBoolean() ? 0 : random.nextInt(longestSide)];
        Arrays.setAll(islands, island -> Cell.of(random.nextInt(width), random.nextInt(height)));
        return board(width, height, touching, ships.toArray(ShipClass[]::new))
                .withMines(mines)
                .withIslands(islands)
                .withShipsLie(
                        random.nextBoolean()
                                ? ShipsLie.STRAIGHT
                                : List.of(ShipsLie.DIAGONAL, ShipsLie.BENT).get(random.nextInt(2)))
                .withEdge(
                        random.nextInt(4) > 0
                                ? Edge.FREE
                                : List.of(Edge.END_ON, Edge.NONE).get(random.nextInt(2)));
    }

    private static ShipClass anyClass(SplittableRandom random, String name) {
        List<String> drawings = List.of("#./##", "##/##", "###/#..", ".##/##.", "@#", "#@#", "#.#", "#./.#", "@./##");
        return switch (random.nextInt(4)) {
            case 0 ->
                ShipClass.of(name, Shape.parse(drawings.get(random.nextInt(drawings.size()))))
                        .withMirrorable(random.nextBoolean());
            case 1 -> ShipClass.of(name, random.nextInt(1, 4));
            default -> ShipClass.of(random.nextInt(1, 5));
        };
    }
}
