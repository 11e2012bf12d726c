package io.github.battleship4j.examples.autoplay;

import io.github.battleship4j.Bots;
import io.github.battleship4j.api.Bot;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Mark;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.api.ShotResult;
import io.github.battleship4j.api.rule.Rule;
import io.github.battleship4j.api.rule.TurnRule;
import io.github.battleship4j.examples.campaign.content.Skill;
import io.github.battleship4j.examples.campaign.rules.Dive;
import io.github.battleship4j.examples.campaign.rules.Evade;
import io.github.battleship4j.examples.campaign.rules.Rake;
import io.github.battleship4j.examples.campaign.rules.Repair;
import io.github.battleship4j.examples.seeds.Seeds;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;

/** The autoplayer in battle. It shoots and scouts as the library's {@code level-6}, and adds the moves of the campaign's rules. */
final class Skipper implements Bot {
    private static final Bot MIDDLING = Bots.level(6);

    @Override
    public Move choose(PlayerView view, long seed) {
        Player enemy = view.player().opponent();
        boolean isDived = view.counters(enemy).getOrDefault(Dive.SUBMERGED, 0) > 0;
        List<Cell> hits = view.rules().board().cells().stream()
                .filter(cell -> view.mark(enemy, cell) == Mark.HIT)
                .toList();
        for (Rule rule : view.rules().added(view.player())) {
            Optional<Move> use = aim(rule, view, isDived ? List.of() : hits)
                    .map(cell -> Move.use(view.player(), rule.key(), cell))
                    .filter(move -> view.check(move).isEmpty());
            if (use.isPresent()) {
                return use.get();
            }
        }
        Move usual = MIDDLING.choose(view, seed);
        boolean isWasteful = (isDived && usual.kind() == Move.Kind.FIRE) || leavesTooLittleToRake(usual, view);
        return isWasteful ? elsewhere(view, hits, seed).orElse(usual) : usual;
    }

    /** The library's bot would spend all its energy on looking. */
    private static boolean leavesTooLittleToRake(Move move, PlayerView view) {
        Map<String, Integer> costs = new HashMap<>();
        for (Rule rule : view.rules().added(view.player())) {
            costs.putAll(rule instanceof TurnRule charging ? charging.costs() : Map.of());
        }
        int cost = move.ability().map(costs::get).orElse(0);
        int energy = view.counters(view.player()).getOrDefault("energy", 0);
        return cost > 0 && energy - cost < costs.getOrDefault(Skill.RAKING_FIRE.id(), 0);
    }

    private static Optional<Cell> aim(Rule rule, PlayerView view, List<Cell> hits) {
        if (rule instanceof Repair) {
            return ownWounds(view)
                    .filter(wounds -> wounds.size() > 1)
                    .map(wounds -> wounds.get(0))
                    .findFirst();
        }
        if (rule instanceof Evade && view.defended().isEmpty()) {
            return ownWounds(view).flatMap(List::stream).findFirst();
        }
        return rule instanceof Rake ? latest(hits, view) : Optional.empty();
    }

    /** {@return the hit decks of each own ship afloat} */
    private static Stream<List<Cell>> ownWounds(PlayerView view) {
        return view.fleet().ships().stream()
                .map(ship -> ship.cells().stream()
                        .filter(deck -> view.mark(view.player(), deck) == Mark.HIT)
                        .toList());
    }

    /** {@return the newest of some hits, leaving out those that a monster has fled from} */
    private static Optional<Cell> latest(List<Cell> hits, PlayerView view) {
        return hits.isEmpty()
                ? Optional.empty()
                : view.history().stream()
                        .filter(heard -> heard.move().player() == view.player()
                                && !heard.notes().containsKey("flee"))
                        .flatMap(heard -> heard.shots().stream())
                        .map(ShotResult::cell)
                        .filter(hits::contains)
                        .reduce((older, newer) -> newer);
    }

    /** {@return shots at the most open water, away from the wounded} */
    private static Optional<Move> elsewhere(PlayerView view, List<Cell> hits, long seed) {
        List<Cell> far = new ArrayList<>(view.targets());
        far.removeIf(cell -> view.mark(view.player().opponent(), cell) != Mark.BLANK
                || hits.stream().anyMatch(hit -> view.rules().board().distance(hit, cell) <= 2));
        Collections.shuffle(far, new Random(Seeds.derive(seed, view.moveCount())));
        far.sort(Comparator.comparingLong(cell -> -view.rules().board().around(cell, 1).stream()
                .filter(near -> view.mark(view.player().opponent(), near) == Mark.BLANK)
                .count()));
        return far.size() < view.shotsThisTurn()
                ? Optional.empty()
                : Optional.of(Move.fire(view.player(), far.subList(0, view.shotsThisTurn())));
    }
}
