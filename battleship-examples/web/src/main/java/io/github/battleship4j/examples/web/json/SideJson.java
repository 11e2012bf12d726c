package io.github.battleship4j.examples.web.json;

import io.github.battleship4j.api.Ability;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.GameView;
import io.github.battleship4j.api.Mark;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.Phase;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.api.ShotResult;
import io.github.battleship4j.api.Side;
import io.github.battleship4j.api.Totals;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One player's waters and forces, as far as the viewer knows them.
 *
 * @param marks a string for each row, with a sign for each cell
 * @param ownerMarks in a replay, the marks as the owner saw them
 * @param fleet the own fleet; of the enemy's, the sunk ships that the answers have outlined, and at the end all of it
 * @param mines how many mines the side hides, spent ones included
 * @param sunk how many ships are known to be sunk, which may be more than the classes tell
 * @param score where the game is decided on points
 * @param clues the moves against this side whose answers say more than the marks do
 */
public record SideJson(
        boolean ready,
        List<String> marks,
        @Nullable List<String> ownerMarks,
        FleetJson fleet,
        List<ClassJson> classes,
        int mines,
        int minesLeft,
        int sunk,
        List<AbilityJson> abilities,
        List<AbilityJson> startingAbilities,
        int turnsOwed,
        @Nullable Integer shotsLeft,
        @Nullable Integer score,
        List<MoveJson> clues) {
    /** @param picture the area when it is aimed at the middle of a 5×5 board */
    record AbilityJson(
            String name, Ability.Kind kind, int charges, boolean unlimited, boolean turnable, List<Cell> picture) {
        private static final RuleSet SMALL_BOARD = RuleSet.classic().withBoard(5, 5);

        static AbilityJson of(Ability ability) {
            return new AbilityJson(
                    ability.name(),
                    ability.kind(),
                    ability.charges(),
                    ability.isUnlimited(),
                    ability.isTurnable(),
                    ability.cellsAt(Cell.of(2, 2), 0, SMALL_BOARD));
        }
    }

    static SideJson of(GameView view, Player owner, Player viewer, Optional<GameView> ownersView) {
        RuleSet rules = view.rules();
        Side side = rules.side(owner);
        List<MoveJson> clues = new ArrayList<>();
        List<FleetJson.ShipJson> wrecks = new ArrayList<>();
        int minesLeft = side.mineCount();
        int number = 0;
        for (MoveResult result : view.history()) {
            number++;
            if (result.move().player() != owner) {
                if (isClue(result)) {
                    clues.add(MoveJson.of(number, result, rules, viewer));
                }
                addWrecks(result, wrecks);
                minesLeft -= MoveJson.minesOf(result);
            }
        }
        boolean keepsScore = Stream.of(Player.values())
                .anyMatch(player -> rules.ammunition(player).isPresent());
        return new SideJson(
                view.isReady(owner),
                marksOf(view, owner),
                ownersView.map(truth -> marksOf(truth, owner)).orElse(null),
                wholeFleet(view, owner).map(FleetJson::of).orElse(new FleetJson(wrecks, List.of())),
                classesOf(view, owner),
                side.mineCount(),
                minesLeft,
                view.sunkCount(owner),
                view.abilitiesLeft(owner).stream().map(AbilityJson::of).toList(),
                side.abilities().stream().map(AbilityJson::of).toList(),
                view.turnsOwed(owner),
                Json.orNull(view.shotsLeft(owner)),
                keepsScore ? view.score(owner) : null,
                clues);
    }

    private static List<ClassJson> classesOf(GameView view, Player owner) {
        Map<String, Integer> afloat =
                view.shipsAfloat(owner).stream().collect(Collectors.toMap(ShipClass::name, ShipClass::count));
        // A bent ship has up to thousands of poses, which only its placing needs.
        boolean placing = view.phase() == Phase.PLACING;
        return view.rules().side(owner).ships().stream()
                .map(ships -> ClassJson.of(
                        ships,
                        afloat.getOrDefault(ships.name(), 0),
                        placing ? view.rules().orientations(ships) : ships.orientations()))
                .toList();
    }

    private static List<String> marksOf(GameView view, Player owner) {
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

    static char signOf(Mark mark) {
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
            case FIRED -> '?';
            case NEAR_MISS -> 'n';
        };
    }

    private static Optional<Fleet> wholeFleet(GameView view, Player owner) {
        if (view instanceof PlayerView seated) {
            return owner == seated.player() ? Optional.of(seated.fleet()) : seated.enemyFleet();
        }
        return Optional.empty();
    }

    private static boolean isClue(MoveResult result) {
        boolean tellsMore = result.scanned().isPresent() || result.totals().isPresent();
        for (ShotResult shot : result.shots()) {
            tellsMore |= shot.shipName().isPresent() || shot.nearDecks().orElse(0) > 0;
        }
        return tellsMore;
    }

    private static void addWrecks(MoveResult result, List<FleetJson.ShipJson> wrecks) {
        for (ShotResult shot : result.shots()) {
            if (!shot.shipCells().isEmpty()) {
                wrecks.add(
                        new FleetJson.ShipJson(shot.shipCells(), shot.shipName().orElse(null), null));
            }
        }
        for (List<Cell> outline : result.totals().map(Totals::outlines).orElse(List.of())) {
            wrecks.add(new FleetJson.ShipJson(outline, null, null));
        }
    }
}
