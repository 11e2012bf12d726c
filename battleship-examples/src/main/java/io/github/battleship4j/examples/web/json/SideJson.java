package io.github.battleship4j.examples.web.json;

import io.github.battleship4j.api.Ability;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.Mark;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.api.Shape;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.api.Side;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * One player's waters and forces, as far as the viewer knows them.
 *
 * @param marks a string for each row, with a sign for each cell
 * @param fleet the own fleet; of the enemy's, the sunk ships that the answers have outlined, and at the end all of it
 * @param mines how many mines the side hides
 * @param sunk how many ships are known to be sunk, which may be more than the classes tell
 */
public record SideJson(
        boolean ready,
        List<String> marks,
        FleetJson fleet,
        List<ClassJson> classes,
        int mines,
        int sunk,
        List<AbilityJson> abilities,
        int turnsOwed) {
    public record ClassJson(String name, int count, int afloat, List<OrientationJson> poses) {}

    /** One way for a ship to lie, with the indexes of the poses that turning and mirroring it lead to. */
    record OrientationJson(List<Cell> cells, @Nullable Cell vital, int turned, int mirrored) {}

    record AbilityJson(String name, Ability.Kind kind, int charges) {}

    public static SideJson of(PlayerView view, Player owner) {
        Side side = view.rules().side(owner);
        return new SideJson(
                view.isReady(owner),
                marksOf(view, owner),
                knownFleet(view, owner),
                classesOf(side.ships(), view.shipsAfloat(owner)),
                side.mineCount(),
                view.sunkCount(owner),
                view.abilitiesLeft(owner).stream()
                        .map(ability -> new AbilityJson(ability.name(), ability.kind(), ability.charges()))
                        .toList(),
                view.turnsOwed(owner));
    }

    public static List<ClassJson> classesOf(List<ShipClass> classes, List<ShipClass> afloat) {
        Map<String, Integer> counts = afloat.stream().collect(Collectors.toMap(ShipClass::name, ShipClass::count));
        return classes.stream()
                .map(ship ->
                        new ClassJson(ship.name(), ship.count(), counts.getOrDefault(ship.name(), 0), posesOf(ship)))
                .toList();
    }

    private static List<String> marksOf(PlayerView view, Player owner) {
        List<String> rows = new ArrayList<>();
        for (int row = 0; row < view.rules().height(); row++) {
            StringBuilder signs = new StringBuilder();
            for (int column = 0; column < view.rules().width(); column++) {
                signs.append(signOf(view.mark(owner, Cell.of(column, row))));
            }
            rows.add(signs.toString());
        }
        return rows;
    }

    private static char signOf(Mark mark) {
        return switch (mark) {
            case BLANK -> '~';
            case ISLAND -> '^';
            case DOT -> '.';
            case MISS -> 'o';
            case HIT -> 'x';
            case SUNK -> 'X';
            case SPENT_MINE -> '!';
            case SHIP -> '#';
            case MINE -> '*';
            case FIRED, NEAR_MISS ->
                throw new IllegalStateException("ServerLimits refuses rules with the mark " + mark);
        };
    }

    private static FleetJson knownFleet(PlayerView view, Player owner) {
        Optional<Fleet> whole = owner == view.player() ? Optional.of(view.fleet()) : view.enemyFleet();
        return whole.map(FleetJson::of).orElseGet(() -> new FleetJson(outlinedWrecks(view), List.of()));
    }

    private static List<FleetJson.ShipJson> outlinedWrecks(PlayerView view) {
        return view.history().stream()
                .flatMap(move -> move.shots().stream())
                .filter(shot ->
                        shot.shooter() == view.player() && !shot.shipCells().isEmpty())
                .map(shot ->
                        new FleetJson.ShipJson(shot.shipCells(), shot.shipName().orElse(null), null))
                .toList();
    }

    private static List<OrientationJson> posesOf(ShipClass shipClass) {
        List<Shape> shapes = shipClass.orientations();
        return shapes.stream()
                .map(shape -> new OrientationJson(
                        shape.cells(),
                        shape.vital().orElse(null),
                        shapes.indexOf(shape.rotated()),
                        shapes.indexOf(shipClass.isMirrorable() ? shape.mirrored() : shape)))
                .toList();
    }
}
