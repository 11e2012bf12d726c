package io.github.battleship4j.notation;

import io.github.battleship4j.api.Ability;
import io.github.battleship4j.api.Limits;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.api.Side;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;

/** Changes one player's ships, mines and abilities as the lines of a rules file say. */
final class SideReader {
    private final Document document;
    private final Optional<Player> player;

    /** Takes the lines for one player, or those that name none. */
    SideReader(Document document, Optional<Player> player) {
        this.document = document;
        this.player = player;
    }

    Side applyTo(Side side) {
        int mines = document.entry(Key.MINES, player)
                .map(entry -> entry.read(SideReader::mines))
                .orElse(side.mineCount());
        return side.withShips(ships(side.ships())).withMines(mines).withAbilities(abilities(side.abilities()));
    }

    private static int mines(Cursor cursor) {
        return cursor.takeNone() ? 0 : cursor.number("the number of mines", 0, Limits.MINES);
    }

    private List<ShipClass> ships(List<ShipClass> before) {
        List<ShipClass> ships =
                new ArrayList<>(document.entry(Key.SHIPS, player).isPresent() ? List.of() : before);
        readEach(Key.SHIPS, Key.ADD_SHIPS, (entry, pieces) -> {
            do {
                add(ships, pieces.shipClass(), entry.line());
            } while (pieces.hasNext());
        });
        return ships;
    }

    /** A class that is given twice has its counts added, as in {@code 3 3}. */
    private static void add(List<ShipClass> ships, ShipClass more, Line line) {
        requireAtMost(ships.stream().mapToInt(ShipClass::count).sum() + more.count(), Limits.SHIPS, "ships", line);
        for (int at = 0; at < ships.size(); at++) {
            ShipClass same = ships.get(at);
            if (same.name().equalsIgnoreCase(more.name())) {
                if (!same.name().equals(more.name())
                        || !same.shape().equals(more.shape())
                        || same.isMirrorable() != more.isMirrorable()) {
                    throw line.fault(
                            "two classes of ship are called " + Words.quote(more.name()) + "; give each its own name");
                }
                ships.set(at, same.withCount(same.count() + more.count()));
                return;
            }
        }
        ships.add(more);
        requireAtMost(ships.size(), Limits.SHIP_CLASSES, "classes of ship", line);
    }

    private List<Ability> abilities(List<Ability> before) {
        List<Ability> abilities =
                new ArrayList<>(document.entry(Key.ABILITIES, player).isPresent() ? List.of() : before);
        readEach(Key.ABILITIES, Key.ADD_ABILITIES, (entry, pieces) -> {
            while (!entry.value().takeNone() && pieces.hasNext()) {
                Ability more = pieces.ability();
                if (abilities.stream().anyMatch(ability -> ability.name().equalsIgnoreCase(more.name()))) {
                    throw entry.line()
                            .fault("two abilities are called " + Words.quote(more.name())
                                    + "; give each its own name, or one of them more charges, as in x2");
                }
                abilities.add(more);
                requireAtMost(abilities.size(), Limits.ABILITIES, "abilities", entry.line());
            }
        });
        return abilities;
    }

    /** The line that replaces a list comes before those that add to it, wherever it stands. */
    private void readEach(Key replacing, Key adding, BiConsumer<Entry, PieceReader> reader) {
        for (Key key : List.of(replacing, adding)) {
            for (Entry entry : document.entries(key, player)) {
                PieceReader pieces = new PieceReader(entry);
                entry.line()
                        .blame(() -> {
                            reader.accept(entry, pieces);
                            return pieces;
                        })
                        .requireNothingElse();
            }
        }
    }

    private static void requireAtMost(int count, int most, String things, Line line) {
        if (count > most) {
            throw line.fault("a player has at most " + most + " " + things + "; remove some");
        }
    }
}
