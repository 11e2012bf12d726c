package io.github.battleship4j.examples.web.state;

import static io.github.battleship4j.examples.web.state.Wire.fields;
import static io.github.battleship4j.examples.web.state.Wire.items;

import io.github.battleship4j.Battleship;
import io.github.battleship4j.PlainData;
import io.github.battleship4j.api.Ability;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.GameView;
import io.github.battleship4j.api.Habits;
import io.github.battleship4j.api.Phase;
import io.github.battleship4j.api.Placement;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.api.rule.Action;
import io.github.battleship4j.api.rule.FleetRule;
import io.github.battleship4j.api.rule.Rule;
import io.github.battleship4j.api.rule.TurnRule;
import io.github.battleship4j.examples.language.Language;
import io.github.battleship4j.examples.moves.Actions;
import io.github.battleship4j.examples.web.store.Match;
import io.github.battleship4j.examples.web.store.Seat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * All that the page draws for a player or a spectator, as {@code js/types.js} lists it: a view's plain data, with the sides
 * named from the seat. A {@link GameView} holds no fleet that its viewer may not see, so no mistake here can give one away.
 */
public final class SeatState {

    private static final Cell MIDDLE = Cell.of(2, 2);

    private final GameView view;
    private final Player player;
    private final Wire wire;
    private final Map<String, Object> plain;
    private final MoveLog log;
    private final Language language;

    /** @param cellCount as {@link Action#cellCount} */
    record Choice(String name, Action.Target target, int cellCount, String sentence) {}

    private SeatState(GameView view, Player player, Language language) {
        this.language = language;
        this.view = view;
        this.player = player;
        wire = new Wire(view.rules());
        plain = PlainData.of(view);
        log = new MoveLog(view, items(plain.get("history")), player, language);
    }

    /** The game is the match's own or, in a replay, an earlier one. */
    public static Map<String, Object> ofSeat(Seat seat, String token, Game game, Language language) {
        Player player = seat.player();
        // A replay shows the enemy's ships, which is allowed once the game is over, and so needs their true marks.
        Optional<GameView> enemysView = seat.match().game().isOver() && !game.isOver()
                ? Optional.of(game.viewFor(player.opponent()))
                : Optional.empty();
        return new SeatState(game.viewFor(player), player, language).state(seat.match(), token, enemysView);
    }

    /** A spectator looks over the host's shoulder. */
    public static Map<String, Object> ofSpectator(Match match, Game game, Language language) {
        return new SeatState(game.spectatorView(), Match.HOST, language).state(match, null, Optional.empty());
    }

    private Map<String, Object> state(Match match, @Nullable String token, Optional<GameView> enemysView) {
        Map<String, Object> state = wire.object(plain, "rules", "sides", "history");
        state.putAll(Standing.of(match, view, player, token));
        state.put("version", match.version());
        state.put("player", player.number());
        state.put("spectator", token == null);
        state.put("remembered", match.habits().map(Habits::fleetCount).orElse(0));
        state.put("rematch", match.hasRematch());
        state.put("rules", RulesCard.of(view.rules(), player, language));
        state.put("lettered", view.rules().lettered());
        state.put("board", view.rules().board().kind());
        state.put("moveCount", view.moveCount());
        state.put("shots", view.shotsThisTurn());
        state.put(
                "actions",
                Actions.of(view.rules(), player).stream()
                        .map(action -> new Choice(
                                action.key(), action.target(), action.cellCount(), language.say(action.explain())))
                        .toList());
        if (view.phase() == Phase.PLACING) {
            state.put(
                    "fleetRules",
                    view.rules().added(player).stream()
                            .filter(FleetRule.class::isInstance)
                            .map(rule -> language.say(rule.explain()))
                            .toList());
        }
        state.put("costs", costs());
        state.put("log", log.latest());
        state.put("own", side(player));
        Map<String, Object> enemy = side(player.opponent());
        enemysView.ifPresent(truth -> {
            enemy.put("ownerMarks", Signs.of(truth, player.opponent()));
            enemy.put("ownerFleet", new SeatState(truth, player.opponent(), language).fleet(player.opponent()));
        });
        state.put("enemy", enemy);
        return state;
    }

    /** By small letters, as a rule may spell a name in any case. */
    private Map<String, Integer> costs() {
        Map<String, Integer> costs = new TreeMap<>();
        for (Rule added : view.rules().added(player)) {
            if (added instanceof TurnRule rule) {
                rule.costs().forEach((name, cost) -> costs.putIfAbsent(name.toLowerCase(Locale.ROOT), cost));
            }
        }
        return costs;
    }

    private Map<String, Object> side(Player owner) {
        RuleSet rules = view.rules();
        Map<?, ?> data = plainSide(owner);
        Map<String, Object> side =
                wire.object(data, "marks", "fleet", "fleetNow", "shipsAfloat", "shipsSurelyAfloat", "abilitiesLeft");
        if (!Actions.areLimited(rules)) {
            side.remove("score");
        }
        side.put("marks", Signs.of(view, owner));
        side.put("fleet", fleet(owner));
        // The rules give the most that a side may have. Only who sees its fleet knows what was bought.
        Optional<Fleet> bought = placed(owner)
                .filter(fleet -> view.phase() != Phase.PLACING
                        && !rules.added(owner).isEmpty()
                        && !fleet.ships().isEmpty());
        int mines = bought.map(fleet -> fleet.mines().size())
                .orElse(rules.side(owner).mineCount());
        side.put(
                "classes",
                Poses.of(
                        view,
                        owner,
                        bought.map(fleet -> Battleship.placement(rules, owner)
                                        .shipsLeft(Fleet.of().withExtras(fleet.extras())))
                                .orElse(rules.side(owner).ships())));
        side.put("mines", mines);
        if (bought.isEmpty() && !rules.added(owner).isEmpty()) {
            Placement placement = Battleship.placement(rules, owner);
            int given = placement.shipsLeft(Fleet.of()).stream()
                    .mapToInt(ShipClass::count)
                    .sum();
            side.put("shipsUnknown", given < rules.side(owner).shipCount());
            side.put("minesUnknown", placement.minesLeft(Fleet.of()) < mines);
        }
        side.put(
                "defended",
                view instanceof PlayerView own && own.player() == owner
                        ? own.defended()
                        : placed(owner).map(new Extras(rules, owner)::covered).orElse(List.of()));
        side.put("minesLeft", mines - log.minesSpent(owner));
        side.put("tallies", language.counters(view, owner));
        side.put("abilities", abilities(data.get("abilitiesLeft"), view.abilitiesLeft(owner)));
        Object starting = items(fields(plain.get("rules")).get("sides")).get(owner.number() - 1);
        side.put(
                "startingAbilities",
                abilities(fields(starting).get("abilities"), rules.side(owner).abilities()));
        side.put("clues", log.clues(owner));
        return side;
    }

    private Map<?, ?> plainSide(Player owner) {
        return fields(items(plain.get("sides")).get(owner.number() - 1));
    }

    private Optional<Fleet> placed(Player owner) {
        if (view instanceof PlayerView seated) {
            return owner == seated.player() ? Optional.of(seated.fleet()) : seated.enemyFleet();
        }
        return Optional.empty();
    }

    /** {@return the own fleet where it lies now; of the enemy's, the outlined wrecks, and at the end all of it} */
    private Map<String, Object> fleet(Player owner) {
        return Optional.<Object>ofNullable(plainSide(owner).get("fleetNow"))
                .map(moved -> PlainData.toFleet(moved, view.rules()))
                .or(() -> placed(owner))
                .map(wire::of)
                .orElseGet(() -> Map.of("ships", log.wrecks(owner), "mines", List.of()));
    }

    private List<Map<String, Object>> abilities(@Nullable Object data, List<Ability> abilities) {
        List<Map<String, Object>> listed =
                items(data).stream().map(wire::object).toList();
        for (int at = 0; at < listed.size(); at++) {
            Ability ability = abilities.get(at);
            listed.get(at)
                    .putAll(Map.of(
                            "charges",
                            ability.charges(),
                            "unlimited",
                            ability.isUnlimited(),
                            "picture",
                            ability.cellsAt(
                                    MIDDLE,
                                    0,
                                    RuleSet.classic()
                                            .withBoard(
                                                    5, 5, view.rules().board().kind()))));
        }
        return listed;
    }
}
