package io.github.battleship4j.inference;

import io.github.battleship4j.api.Board;
import io.github.battleship4j.api.Limits;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Shape;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.api.Touching;
import io.github.battleship4j.api.rule.Standing;
import io.github.battleship4j.grid.ShapeRange;
import io.github.battleship4j.util.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/** A weight for each place of one ship that may move. A place is a way to lie and a corner. */
final class ShipBelief {
    /** What is ruled out keeps this much, so that a wrong guess about another answer is never final. */
    static final double RULED_OUT = 1e-9;
    /** A ship with more ways to lie is followed as one cell that needs room round it. */
    private static final int MOST_WAYS = 24;

    final ShipClass ships;
    final Traits traits;
    final boolean isOneCell;
    private final CellIndex board;
    private final List<ShapeRange> ways = new ArrayList<>();
    private final int[][] decks;
    private final double[] weights;

    ShipBelief(ShipClass ships, Standing start, Player owner, boolean changesShape) {
        RuleSet rules = start.rules();
        this.ships = ships;
        traits = Traits.of(ships, rules, owner);
        board = new CellIndex(rules.board());
        isOneCell = changesShape || rules.orientations(ships).size() > MOST_WAYS;
        if (isOneCell) {
            ways.add(new ShapeRange(Shape.line(1), 0, 0, board.width() - 1, board.height() - 1, 1));
        } else {
            rules.orientations(ships).forEach(shape -> ways.addAll(ShapeRange.allOf(shape, rules.board())));
        }
        decks = new int[ways.size()][];
        Arrays.setAll(
                decks,
                way -> ways.get(way).shape().cells().stream()
                        .mapToInt(cell -> board.step(cell.column(), cell.row()))
                        .toArray());
        weights = openPlaces(shotCells(start, owner, board));
    }

    static BitSet shotCells(Standing now, Player owner, CellIndex board) {
        BitSet shot = new BitSet();
        IntStream.range(0, board.size())
                .filter(cell -> board.contains(cell) && now.isShot(owner, board.cell(cell)))
                .forEach(shot::set);
        return shot;
    }

    int places() {
        return weights.length;
    }

    /** 1 for each place on the board with no cell shot. */
    private double[] openPlaces(BitSet shot) {
        double[] open = new double[decks.length * board.size()];
        for (int way = 0; way < decks.length; way++) {
            ShapeRange range = ways.get(way);
            for (int row = range.top(); row <= range.bottom(); row += range.rowStep()) {
                for (int column = range.left(); column <= range.right(); column++) {
                    int place = way * board.size() + board.index(column, row);
                    open[place] = shotDecks(place, shot) == 0 ? 1 : 0;
                }
            }
        }
        return open;
    }

    private int shotDecks(int place, BitSet shot) {
        int count = 0;
        for (int deck : decks[place / board.size()]) {
            count += shot.get(place % board.size() + deck) ? 1 : 0;
        }
        return count;
    }

    int[] cellsOf(int place) {
        return Arrays.stream(decks[place / board.size()])
                .map(deck -> place % board.size() + deck)
                .toArray();
    }

    /** The places with a deck on one of the cells. */
    int[] through(int... cells) {
        IntList places = new IntList();
        for (int way = 0; way < decks.length; way++) {
            for (int cell : cells) {
                for (int deck : decks[way]) {
                    if (cell >= deck && weights[way * board.size() + cell - deck] > 0) {
                        places.add(way * board.size() + cell - deck);
                    }
                }
            }
        }
        places.sortDistinct();
        return places.toArray();
    }

    boolean isWhollyShot(int place, BitSet shot) {
        return shotDecks(place, shot) == decks[0].length;
    }

    void scale(int[] places, double factor) {
        for (int place : places) {
            weights[place] *= factor;
        }
    }

    /** Makes the weights chances. */
    void normalise() {
        double total = Double.MIN_NORMAL;
        for (double weight : weights) {
            total += weight;
        }
        for (int place = 0; place < weights.length; place++) {
            weights[place] /= total;
        }
    }

    double weightOf(int... places) {
        return Arrays.stream(places).mapToDouble(place -> weights[place]).sum();
    }

    double highestWeight() {
        return Arrays.stream(weights).max().orElseThrow();
    }

    /** With some chance it has gone to any place with no cell shot. */
    void jump(double chance, BitSet shot) {
        double[] open = openPlaces(shot);
        double places = Arrays.stream(open).sum();
        for (int place = 0; place < weights.length && places > 0; place++) {
            weights[place] = (1 - chance) * weights[place] + chance * open[place] / places;
        }
    }

    /** With some chance it has gone by one of some steps, each across and down, to a place with no cell shot. */
    void shift(double chance, List<int[]> steps, BitSet shot) {
        if (board.board().kind() != Board.Kind.RECTANGLE) {
            // There a step may change the way, so the ship is followed no further than to "somewhere".
            jump(chance, shot);
            return;
        }
        double[] open = openPlaces(shot);
        double[] before = weights.clone();
        Arrays.setAll(weights, place -> before[place] * Math.max(1 - chance, RULED_OUT));
        IntList targets = new IntList();
        for (int place = 0; place < weights.length; place++) {
            int corner = place % board.size();
            targets.clear();
            for (int at = 0; at < steps.size() && before[place] > 0; at++) {
                int[] step = steps.get(at);
                if (board.contains(board.column(corner) + step[0], board.row(corner) + step[1])
                        && open[place + board.step(step[0], step[1])] > 0) {
                    targets.add(place + board.step(step[0], step[1]));
                }
            }
            for (int at = 0; at < targets.size(); at++) {
                weights[targets.get(at)] += chance * before[place] / targets.size();
            }
        }
    }

    /** Adds the chance of a deck to each cell. A ship that is followed as one cell has so many decks left. */
    void addTo(double[] chances, int decksLeft, BitSet shot) {
        if (isOneCell) {
            double[] room = walks(decksLeft - 1, shot);
            Arrays.setAll(weights, cell -> weights[cell] * (room[cell] + RULED_OUT));
        }
        normalise();
        for (int place = 0; place < weights.length; place++) {
            for (int at = 0; at < decks[0].length && weights[place] > 0; at++) {
                chances[place % board.size() + decks[place / board.size()][at]] +=
                        weights[place] * (isOneCell ? decksLeft : 1);
            }
        }
    }

    /** The walks of so many steps from each cell over unshot ones, which grow as the shapes that fit there do. */
    private double[] walks(int steps, BitSet shot) {

        double[] walks = new double[board.size()];
        Arrays.setAll(walks, cell -> board.contains(cell) && !shot.get(cell) ? 1 : 0);
        for (int step = 0; step < Math.min(steps, Limits.BENT_DECKS); step++) {
            double[] shorter = walks.clone();
            Arrays.setAll(
                    walks,
                    cell -> shorter[cell] == 0
                            ? 0
                            : Arrays.stream(board.stepsTooNear(cell, Touching.CORNERS))
                                    .mapToDouble(side -> shorter[cell + side])
                                    .sum());
        }
        return walks;
    }
}
