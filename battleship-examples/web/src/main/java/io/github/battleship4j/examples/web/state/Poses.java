package io.github.battleship4j.examples.web.state;

import io.github.battleship4j.api.Board;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.GameView;
import io.github.battleship4j.api.Phase;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Shape;
import io.github.battleship4j.api.ShipClass;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A class of ships, with the ways in which the page may lay one down. */
public record Poses(String name, int count, int afloat, int surelyAfloat, int points, List<Pose> poses) {
    /**
     * One way for a ship to lie, with the indexes of the poses that turning and mirroring it lead to.
     *
     * @param reshaped the index of a pose of the next shape that neither leads to, as where ships may be bent
     */
    record Pose(List<Cell> cells, @Nullable Cell vital, int turned, int mirrored, int reshaped, boolean hexagons) {}

    private static Poses of(ShipClass ships, int afloat, int surely, List<Shape> shapes, Board board) {
        return new Poses(ships.name(), ships.count(), afloat, surely, ships.points(), posesOf(shapes, board));
    }

    static List<Poses> of(GameView view, Player owner, List<ShipClass> classes) {
        Map<String, Integer> surely =
                view.shipsSurelyAfloat(owner).stream().collect(Collectors.toMap(ShipClass::name, ShipClass::count));
        Map<String, Integer> afloat =
                view.shipsAfloat(owner).stream().collect(Collectors.toMap(ShipClass::name, ShipClass::count));
        // A bent ship has up to thousands of poses, which only its placing needs.
        boolean placing = view.phase() == Phase.PLACING;
        return classes.stream()
                .map(ships -> of(
                        ships,
                        afloat.getOrDefault(ships.name(), 0),
                        surely.getOrDefault(ships.name(), 0),
                        placing ? view.rules().orientations(ships) : List.of(ships.shape()),
                        view.rules().board()))
                .toList();
    }

    /** The first player's whole fleet, to look at. */
    public static List<Poses> allOf(RuleSet rules) {
        return rules.side(Player.FIRST).ships().stream()
                .map(ships -> of(ships, ships.count(), ships.count(), List.of(ships.shape()), rules.board()))
                .toList();
    }

    private static List<Pose> posesOf(List<Shape> shapes, Board board) {
        int[] turned = indexesAfter(board::turned, shapes);
        int[] mirrored = indexesAfter(board::mirrored, shapes);
        int[] firstAlike = IntStream.range(0, shapes.size())
                .map(index -> IntStream.of(index, mirrored[index])
                        .flatMap(start ->
                                IntStream.iterate(start, pose -> turned[pose]).limit(board.sides()))
                        .min()
                        .orElseThrow())
                .toArray();
        TreeSet<Integer> firsts = IntStream.of(firstAlike).boxed().collect(Collectors.toCollection(TreeSet::new));
        return IntStream.range(0, shapes.size())
                .mapToObj(index -> new Pose(
                        shapes.get(index).cells(),
                        shapes.get(index).vital().orElse(null),
                        turned[index],
                        mirrored[index],
                        firsts.size() == 1 ? index : Objects.requireNonNullElse(firsts.higher(firstAlike[index]), 0),
                        board.kind() == Board.Kind.HEX))
                .toList();
    }

    /** Where a change leads from each shape; nowhere, if the rules do not allow the result. */
    private static int[] indexesAfter(UnaryOperator<Shape> change, List<Shape> shapes) {
        Map<Shape, Integer> indexes = new HashMap<>();
        shapes.forEach(shape -> indexes.put(shape, indexes.size()));
        return IntStream.range(0, shapes.size())
                .map(index -> indexes.getOrDefault(change.apply(shapes.get(index)), index))
                .toArray();
    }
}
