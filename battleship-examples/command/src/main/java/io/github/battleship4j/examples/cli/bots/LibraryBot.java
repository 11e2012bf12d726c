package io.github.battleship4j.examples.cli.bots;

import io.github.battleship4j.Bots;
import io.github.battleship4j.api.Bot;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.FleetSource;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.Habits;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.rule.FleetRule;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** One of the library's bots. The champion learns from each game; any other keeps nothing, so that threads may share it. */
final class LibraryBot implements Contestant {
    private final Bot untold;
    private final RuleSet rules;
    private final Optional<Habits> atStart;
    /** By {@link #memoryOf} a seat. */
    private final Map<Player, Habits> learned = new EnumMap<>(Player.class);

    private final Map<Player, Bot> bots = new ConcurrentHashMap<>();
    private final Map<Player, FleetSource> fleets = new ConcurrentHashMap<>();

    /** Habits that are given must be those of the one seat that it will face. */
    LibraryBot(Bot bot, RuleSet rules, Optional<Habits> habits) {
        untold = bot;
        this.rules = rules;
        atStart = habits;
    }

    /** An opponent's habits are the same in either seat, unless the seats have different fleets, or a rule may tell them apart. */
    private Player memoryOf(Player seat) {
        boolean areAlike = rules.side(Player.FIRST).equals(rules.side(Player.SECOND))
                && Stream.of(Player.values())
                        .flatMap(player -> rules.added(player).stream())
                        .noneMatch(FleetRule.class::isInstance);
        return areAlike ? Player.FIRST : seat;
    }

    private Optional<Habits> habits(Player seat) {
        return Optional.ofNullable(learned.get(memoryOf(seat))).or(() -> atStart);
    }

    private Bot bot(Player seat) {
        return bots.computeIfAbsent(
                seat,
                own -> habits(own).map(known -> Bots.knowing(untold, known)).orElse(untold));
    }

    @Override
    public void prepare(Player seat) {
        fleets(seat);
    }

    private FleetSource fleets(Player seat) {
        return fleets.computeIfAbsent(seat, owner -> Bots.fleets(bot(owner), rules, owner));
    }

    RuleSet rules() {
        return rules;
    }

    Fleet fleet(Player seat, long seed) {
        return fleets(seat).draw(seed);
    }

    Move choose(PlayerView view, long seed) {
        return bot(view.player()).choose(view, seed);
    }

    void learn(PlayerView finished) {
        if (learns()) {
            Player seat = finished.player();
            learned.put(
                    memoryOf(seat),
                    habits(seat)
                            .orElseGet(() -> Bots.habits(rules, seat.opponent()))
                            .plus(finished));
            bots.clear();
            fleets.clear();
        }
    }

    @Override
    public Game place(Game game, Player seat, long seed) {
        return game.isOver() || game.isReady(seat) ? game : game.place(seat, fleet(seat, seed));
    }

    @Override
    public Game move(Game game, long seed) {
        return game.play(bot(game.turn()), seed);
    }

    @Override
    public void end(Game finished, Player seat) {
        learn(finished.viewFor(seat));
    }

    @Override
    public boolean learns() {
        return untold.equals(Bots.champion());
    }
}
