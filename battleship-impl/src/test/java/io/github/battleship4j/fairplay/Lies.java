package io.github.battleship4j.fairplay;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.Outcome;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Ship;
import io.github.battleship4j.api.ShotResult;
import io.github.battleship4j.api.Side;
import io.github.battleship4j.api.Totals;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Every way to change one answer of a move in one respect. A sheet refuses many of them at once. */
final class Lies {
    /** A false answer, and what is false in it. */
    record Lie(String about, MoveResult said) {}

    private Lies() {}

    static List<Lie> about(MoveResult truth, RuleSet rules) {
        List<Lie> lies = new ArrayList<>();
        truth.scanned().ifPresent(decks -> {
            lies.add(new Lie("scan", MoveResult.ofScan(truth.move(), decks + 1)));
            lies.add(new Lie("scan", MoveResult.ofScan(truth.move(), decks - 1)));
        });
        truth.totals().ifPresent(totals -> {
            lies.add(new Lie(
                    "totals", MoveResult.ofTotals(truth.move(), totals.withNearMisses(totals.nearMisses() + 1))));
            lies.add(new Lie("totals", MoveResult.ofTotals(truth.move(), Totals.of(totals.hits() == 0 ? 1 : 0))));
        });
        Side side = rules.side(truth.move().player().opponent());
        for (int at = 0; at < truth.shots().size(); at++) {
            ShotResult shot = truth.shots().get(at);
            add(lies, "outcome", truth, at, otherOutcomes(shot, side));
            add(lies, "name", truth, at, otherNames(shot, side));
            add(lies, "outline", truth, at, otherOutlines(shot, side));
            add(lies, "near", truth, at, Stream.of(shot.withNear(!shot.isNear()), shot.withNearDecks(1)));
        }
        return lies;
    }

    private static void add(List<Lie> lies, String about, MoveResult truth, int at, Stream<ShotResult> changes) {
        changes.filter(changed -> !changed.equals(truth.shots().get(at))).forEach(changed -> {
            List<ShotResult> shots = new ArrayList<>(truth.shots());
            shots.set(at, changed);
            lies.add(new Lie(about, MoveResult.of(truth.move(), shots)));
        });
    }

    private static Stream<ShotResult> otherOutcomes(ShotResult shot, Side side) {
        return Stream.of(Outcome.values())
                .filter(outcome -> outcome != shot.outcome())
                .map(outcome -> ShotResult.of(shot.shooter(), shot.cell(), outcome))
                .flatMap(bare ->
                        Stream.of(bare, bare.withShipName(side.ships().get(0).name())));
    }

    private static Stream<ShotResult> otherNames(ShotResult shot, Side side) {
        return side.ships().stream()
                .filter(ships -> shot.shipName().isPresent())
                .map(ships -> shot.withShipName(ships.name()));
    }

    /** Each shape of the side, laid so that its first deck is the cell that was shot. */
    private static Stream<ShotResult> otherOutlines(ShotResult shot, Side side) {
        Cell cell = shot.cell();
        return side.ships().stream()
                .flatMap(ships -> ships.orientations().stream())
                .filter(shape ->
                        !shot.shipCells().isEmpty() && shape.cells().get(0).column() <= cell.column())
                .map(shape -> Ship.of(
                        shape, Cell.of(cell.column() - shape.cells().get(0).column(), cell.row())))
                .map(ship -> shot.withShipCells(ship.cells()));
    }
}
