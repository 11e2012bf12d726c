package io.github.battleship4j.data;

import static io.github.battleship4j.api.NotationException.Kind.ILLEGAL;
import static io.github.battleship4j.api.NotationException.Kind.MALFORMED;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.GameView;
import io.github.battleship4j.api.Limits;
import io.github.battleship4j.api.Message;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.NotationException;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.RuleViolationException;
import io.github.battleship4j.api.Violation;
import io.github.battleship4j.notation.moves.GivenAnswers;
import io.github.battleship4j.notation.table.KnownRules;
import io.github.battleship4j.notation.text.Words;
import io.github.battleship4j.placement.FleetCheck;
import io.github.battleship4j.rules.Rounds;
import io.github.battleship4j.sheets.Replay;
import io.github.battleship4j.views.AddedRules;
import io.github.battleship4j.views.History;
import io.github.battleship4j.views.KnownFleets;
import java.util.EnumMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A view as plain data: what makes it, which is the rules, the fleets that it holds and the history, and what follows from
 * that, for a client to draw. Reading plays the history again, and checks whatever is given of the rest.
 */
public final class ViewData {
    private static final List<String> STATE_KEYS = List.of(
            "phase", "turn", "winner", "ending", "shotsThisTurn", "columns", "rows", "demand", "targets", "roundOpen");
    private static final List<String> SIDE_KEYS =
            List.of("ready", "marks", "sunk", "abilitiesLeft", "turnsOwed", "shotsLeft", "counters", "secretCounters");

    /** The first two make the view. Of the others, one release may work out more than another, so they are not checked. */
    private static final List<String> OTHER_SIDE_KEYS =
            List.of("fleet", "secretMoves", "fleetNow", "shipsAfloat", "shipsSurelyAfloat", "score");

    private ViewData() {}

    public static Map<String, Object> write(GameView view) {
        RuleSet rules = view.rules();
        List<MoveResult> history = view.history();
        return state(view)
                .put("rules", RulesData.write(rules))
                .put("first", view.firstPlayer().number())
                .put("solo", view.isSolo())
                .unlessEmpty("tags", view.tags())
                .list(
                        "sides",
                        List.of(Player.values()),
                        owner -> side(view, owner)
                                .optional(
                                        "fleet",
                                        KnownFleets.of(view, owner).map(fleet -> FleetData.write(fleet, rules)))
                                .toMap())
                .list("lastEvents", view.lastEvents(), event -> MoveData.write(event, rules))
                .put("history", new LazyList(history.size(), at -> MoveData.write(history.get(at), rules)))
                .toMap();
    }

    private static Fields state(GameView view) {
        RuleSet rules = view.rules();
        return new Fields()
                .optional(
                        "player",
                        view instanceof PlayerView own
                                ? Optional.of(own.player().number())
                                : Optional.empty())
                .put("phase", view.phase())
                .put("turn", view.turn().number())
                .optional("winner", view.winner().map(Player::number))
                .optional("ending", view.ending())
                .put("shotsThisTurn", view.shotsThisTurn())
                .optional("demand", view.demand())
                .optional("roundOpen", Optional.of(true).filter(open -> Rounds.hidesAMove(History.standingOf(view))))
                .optional(
                        "targets",
                        Optional.of(view)
                                .filter(game -> AddedRules.anyIn(rules))
                                .map(game -> Fields.listOf(game.targets(), rules.letters()::format)))
                .put("columns", new LazyList(rules.width(), rules.letters()::label))
                .put("rows", new LazyList(rules.height(), rules.letters()::rowLabel));
    }

    private static Fields side(GameView view, Player owner) {
        RuleSet rules = view.rules();
        Fields fields = new Fields()
                .put("ready", view.isReady(owner))
                .put(
                        "marks",
                        new LazyList(
                                rules.height(),
                                row -> new LazyList(
                                        rules.width(), column -> Words.of(view.mark(owner, Cell.of(column, row))))))
                .list("shipsAfloat", view.shipsAfloat(owner), RulesData::write)
                .put("sunk", view.sunkCount(owner))
                .list("abilitiesLeft", view.abilitiesLeft(owner), RulesData::write)
                .put("turnsOwed", view.turnsOwed(owner))
                .put("score", view.score(owner))
                .optional("shotsLeft", view.shotsLeft(owner))
                .unlessEmpty("counters", view.counters(owner));
        if (!view.shipsSurelyAfloat(owner).equals(view.shipsAfloat(owner))) {
            fields.list("shipsSurelyAfloat", view.shipsSurelyAfloat(owner), RulesData::write);
        }
        KnownFleets.waters(view, owner)
                .ifPresent(waters -> fields.unlessEmpty(
                                "secretMoves", Fields.listOf(waters.secretMoves(), move -> MoveData.write(move, rules)))
                        .unlessEmpty("secretCounters", waters.notes().shownCounters())
                        .optional(
                                "fleetNow",
                                Optional.of(waters.fleet())
                                        .filter(now -> !now.equals(waters.placed()))
                                        .map(now -> FleetData.write(now, rules))));
        return fields;
    }

    public static PlayerView readOfPlayer(Node node, KnownRules rules) {
        node.get("player");
        return (PlayerView) read(node, rules);
    }

    public static GameView read(Node node, KnownRules added) {
        node.withKeys(joined(
                List.of("player", "rules", "first", "solo", "tags", "sides", "history", "lastEvents"), STATE_KEYS));
        Optional<Player> viewer = node.optional("player").map(Node::player);
        RuleSet rules = RulesData.read(node.get("rules"), added);
        Player first = node.optional("first").map(Node::player).orElse(Player.FIRST);
        boolean solo = node.flag("solo", false);
        List<Node> sides = node.get("sides").items(2, side -> side.withKeys(joined(OTHER_SIDE_KEYS, SIDE_KEYS)));
        if (sides.size() < 2) {
            throw node.get("sides").expected("expected.sides", "a list of two sides");
        }
        Function<Player, Node> sideOf = owner -> sides.get(owner.number() - 1);

        Map<Player, Fleet> fleets = new EnumMap<>(Player.class);
        viewer.filter(player -> !solo || player != first)
                .ifPresent(player -> sideOf.apply(player).get("fleet"));
        for (Player owner : Player.values()) {
            sideOf.apply(owner)
                    .optional("fleet")
                    .ifPresent(fleet -> fleets.put(owner, legalSoFar(fleet, rules, owner)));
        }
        Replay replay = node.get("sides")
                .blame(() -> new Replay(
                        rules, first, solo, fleets, owner -> sideOf.apply(owner).flag("ready", true)));
        Map<Player, Iterator<Move>> secretMoves = new EnumMap<>(Player.class);
        for (Player owner : Player.values()) {
            secretMoves.put(
                    owner,
                    sideOf.apply(owner)
                            .items(
                                    "secretMoves",
                                    Limits.MOVES,
                                    move -> MoveData.readMove(move, rules, Optional.of(owner)))
                            .iterator());
        }
        node.items("history", Limits.MOVES + 1, line -> {
            MoveResult heard = MoveData.readResult(line, rules, Optional.empty());
            Iterator<Move> own =
                    Objects.requireNonNull(secretMoves.get(heard.move().player()));
            MoveResult said =
                    own.hasNext() && AddedRules.isSecret(heard.move(), rules) ? heard.withMove(own.next()) : heard;
            replay.play(said).ifPresent(truth -> GivenAnswers.check(said, truth, rules));
            return line;
        });

        node.blame(() -> replay.hideFirstMove(node.flag("roundOpen", false)));
        GameView view = viewer.isPresent() ? replay.viewFor(viewer.get()) : replay.spectatorView();
        requireAsIn(node, STATE_KEYS, state(view));
        for (Player owner : Player.values()) {
            Optional<Fleet> known = KnownFleets.of(view, owner);
            if (fleets.containsKey(owner)
                    && (known.isEmpty()
                            || (solo && owner == first && !known.get().equals(fleets.get(owner))))) {
                throw sideOf.apply(owner)
                        .get("fleet")
                        .fault(MALFORMED, "data.hidden-fleet", "this view cannot hold this fleet; remove it");
            }
            requireAsIn(sideOf.apply(owner), SIDE_KEYS, side(view, owner));
        }
        for (Map.Entry<String, Node> tag : node.optional("tags")
                .map(tags -> tags.entries(Limits.TAGS))
                .orElse(Map.of())
                .entrySet()) {
            GameView before = view;
            view = tag.getValue().text(text -> before.withTag(tag.getKey(), text));
        }
        return view;
    }

    private static Fleet legalSoFar(Node node, RuleSet rules, Player owner) {
        Fleet fleet = FleetData.read(node, rules);
        List<Violation> faults = FleetCheck.of(rules, owner, fleet).violationsSoFar();
        if (!faults.isEmpty()) {
            throw new NotationException(ILLEGAL, 0, node.path(), new RuleViolationException(faults).translatable());
        }
        return fleet;
    }

    private static void requireAsIn(Node node, List<String> keys, Fields truth) {
        for (String key : keys) {
            node.optional(key)
                    .ifPresent(given ->
                            given.requireAsIn(truth.toMap().getOrDefault(key, Message.of("data.nothing", "nothing"))));
        }
    }

    private static List<String> joined(List<String> keys, List<String> more) {
        return Stream.concat(keys.stream(), more.stream()).collect(Collectors.toList());
    }
}
