package io.github.battleship4j.examples.web.json;

import io.github.battleship4j.api.Ability;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.Outcome;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.ShotResult;
import io.github.battleship4j.api.Totals;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A move with its answers.
 *
 * @param cells what was called: the targets, or an ability's aim
 * @param area the cells that an ability covered
 * @param scanned the number that answered an ability that only looks
 * @param turnsLost what the mines that it met cost its player
 */
public record MoveJson(
        int number,
        boolean yours,
        Move.Kind kind,
        @Nullable String ability,
        Ability.@Nullable Kind abilityKind,
        List<Cell> cells,
        List<Cell> area,
        List<ShotJson> shots,
        @Nullable Integer scanned,
        List<Cell> revealed,
        @Nullable TotalsJson totals,
        int turnsLost) {
    record ShotJson(
            Cell cell,
            Outcome outcome,
            @Nullable String ship,
            boolean wasted,
            boolean near,
            @Nullable Integer nearDecks) {
        static ShotJson of(ShotResult shot) {
            return new ShotJson(
                    shot.cell(),
                    shot.outcome(),
                    shot.shipName().orElse(null),
                    shot.isWasted(),
                    shot.isNear(),
                    Json.orNull(shot.nearDecks()));
        }
    }

    record TotalsJson(
            List<Cell> cells,
            int hits,
            int mines,
            int nearMisses,
            int sunk,
            List<String> hitNames,
            List<String> sunkNames) {
        static TotalsJson of(Totals totals) {
            return new TotalsJson(
                    totals.cells(),
                    totals.hits(),
                    totals.mines(),
                    totals.nearMisses(),
                    totals.sunk(),
                    totals.hitNames(),
                    totals.sunkNames());
        }
    }

    static MoveJson of(int number, MoveResult result, RuleSet rules, Player viewer) {
        Move move = result.move();
        return new MoveJson(
                number,
                move.player() == viewer,
                move.kind(),
                move.ability().orElse(null),
                abilityOf(move, rules).map(Ability::kind).orElse(null),
                move.cells(),
                areaOf(move, rules),
                result.shots().stream().map(ShotJson::of).toList(),
                Json.orNull(result.scanned()),
                result.revealed(),
                result.totals().map(TotalsJson::of).orElse(null),
                minesOf(result) * rules.turnsLostToMine());
    }

    /** The cells that a move's ability covers, in firing order; none if it uses none. */
    public static List<Cell> areaOf(Move move, RuleSet rules) {
        return abilityOf(move, rules)
                .map(ability -> ability.cellsAt(move.cells().get(0), move.quarterTurns(), rules))
                .orElse(List.of());
    }

    static int minesOf(MoveResult result) {
        int mines = result.totals().map(Totals::mines).orElse(0);
        for (ShotResult shot : result.shots()) {
            mines += shot.outcome() == Outcome.MINE ? 1 : 0;
        }
        return mines;
    }

    private static Optional<Ability> abilityOf(Move move, RuleSet rules) {
        return move.ability().flatMap(rules.side(move.player())::ability);
    }
}
