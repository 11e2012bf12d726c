package io.github.battleship4j.examples.web.state;

import static io.github.battleship4j.examples.web.state.Wire.fields;
import static io.github.battleship4j.examples.web.state.Wire.items;

import io.github.battleship4j.api.GameView;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.Outcome;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.ShotResult;
import io.github.battleship4j.api.Side;
import io.github.battleship4j.api.Totals;
import io.github.battleship4j.api.rule.Action;
import io.github.battleship4j.examples.language.Language;
import io.github.battleship4j.examples.moves.Actions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** The parts of a history that the page shows, so that a long game's state stays short. */
final class MoveLog {
    private static final int LATEST = 30;
    private static final int MOST_LATEST = 500;

    private final List<MoveResult> history;
    private final List<?> plain;
    private final Wire wire;
    private final Player viewer;
    private final Language language;

    /** @param plain the view's history as plain data */
    MoveLog(GameView view, List<?> plain, Player viewer, Language language) {
        this.language = language;
        history = Actions.historyOf(view);
        wire = new Wire(view.rules());
        this.plain = plain;
        this.viewer = viewer;
    }

    /** {@return the latest moves, oldest first, and far enough back for each player's latest turn to be whole} */
    List<Map<String, Object>> latest() {
        int start = history.size();
        for (int turns = 0; turns < 2 && start > 0; turns++) {
            Player mover = history.get(start - 1).move().player();
            while (start > 0 && history.get(start - 1).move().player() == mover) {
                start--;
            }
        }
        int first = Math.max(Math.max(0, history.size() - MOST_LATEST), Math.min(start, history.size() - LATEST));
        return IntStream.range(first, history.size()).mapToObj(this::entry).toList();
    }

    /** {@return the moves against a side whose answers say more than the marks do, since its ships last moved} */
    List<Map<String, Object>> clues(Player owner) {
        int moved = against(owner)
                .filter(at -> Actions.usedBy(history.get(at).move(), wire.rules())
                        .filter(Action::movesShips)
                        .isPresent())
                .max()
                .orElse(-1);
        return against(owner)
                .filter(at -> at > moved && isClue(history.get(at)))
                .mapToObj(this::entry)
                .toList();
    }

    /** {@return the sunk ships of a side that the answers have outlined} */
    List<Map<String, Object>> wrecks(Player owner) {
        List<Map<String, Object>> wrecks = new ArrayList<>();
        against(owner).mapToObj(history::get).forEach(result -> {
            for (ShotResult shot : result.shots()) {
                if (!shot.shipCells().isEmpty()) {
                    wrecks.add(shot.shipName()
                            .map(name -> Map.<String, Object>of("cells", shot.shipCells(), "name", name))
                            .orElse(Map.of("cells", shot.shipCells())));
                }
            }
            result.totals().ifPresent(totals -> totals.outlines().forEach(cells -> wrecks.add(Map.of("cells", cells))));
        });
        return wrecks;
    }

    int minesSpent(Player owner) {
        return against(owner)
                .map(at -> minesOf(history.get(at), shot -> shot.outcome() == Outcome.MINE))
                .sum();
    }

    private IntStream against(Player owner) {
        return IntStream.range(0, history.size())
                .filter(at -> Actions.ownerOfWaters(history.get(at).move(), wire.rules()) == owner);
    }

    /** {@return a move's plain data and its answer's in one object} */
    private Map<String, Object> entry(int at) {
        RuleSet rules = wire.rules();
        Move move = history.get(at).move();
        Map<String, Object> entry = wire.object(plain.get(at), "shots");
        fields(entry.remove("move")).forEach((key, value) -> entry.put(key.toString(), value));
        entry.put("number", at + 1);
        entry.put("yours", move.player() == viewer);
        move.ability()
                .flatMap(rules.side(move.player())::ability)
                .ifPresent(used -> entry.put("abilityKind", used.kind()));
        MoveResult result = history.get(at);
        Side side = rules.side(move.player());
        entry.put("cells", move.cells());
        entry.put("area", Actions.areaOf(move, rules));
        entry.put(
                "turnsLost", minesOf(result, shot -> Actions.paysForMine(shot, move, rules)) * rules.turnsLostToMine());
        Actions.usedBy(move, rules).ifPresent(action -> entry.put("target", action.target()));
        putNotes(entry, result.notes(), side);
        List<?> shots = items(fields(plain.get(at)).get("shots"));
        entry.put(
                "shots",
                IntStream.range(0, shots.size())
                        .mapToObj(index -> putNotes(
                                shot(shots.get(index)),
                                result.shots().get(index).notes(),
                                side))
                        .toList());
        return entry;
    }

    private Map<String, Object> putNotes(Map<String, Object> answer, Map<String, Integer> notes, Side mover) {
        if (!notes.isEmpty()) {
            answer.put("told", language.notes(notes, mover));
        }
        return answer;
    }

    private Map<String, Object> shot(Object data) {
        Map<String, Object> shot = wire.object(data, "settled");
        Object name = shot.remove("shipName");
        if (name != null) {
            shot.put("ship", name);
        }
        return shot;
    }

    private static boolean isClue(MoveResult result) {
        boolean tellsMore = result.scanned().isPresent() || result.totals().isPresent();
        for (ShotResult shot : result.shots()) {
            tellsMore |= shot.shipName().isPresent() || shot.nearDecks().orElse(0) > 0;
        }
        return tellsMore;
    }

    private static int minesOf(MoveResult result, Predicate<ShotResult> counts) {
        int mines = result.totals().map(Totals::mines).orElse(0);
        for (ShotResult shot : result.shots()) {
            mines += counts.test(shot) ? 1 : 0;
        }
        return mines;
    }
}
