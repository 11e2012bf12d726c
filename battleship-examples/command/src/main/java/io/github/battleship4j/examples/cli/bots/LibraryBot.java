package io.github.battleship4j.examples.cli.bots;

import io.github.battleship4j.Battleship;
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
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** One of the library's bots. Many threads may share it. */
final class LibraryBot implements Contestant {
    private final Bot bot;
    private final RuleSet rules;
    private final Map<Player, FleetSource> fleets = new ConcurrentHashMap<>();

    LibraryBot(Bot bot, RuleSet rules, Optional<Habits> habits) {
        this.bot = habits.map(known -> Bots.knowing(bot, known)).orElse(bot);
        this.rules = rules;
    }

    @Override
    public void prepare(Player seat) {
        fleets(seat);
    }

    private FleetSource fleets(Player seat) {
        return fleets.computeIfAbsent(seat, owner -> Battleship.fleets(rules, owner, Bots.hidingStyle(bot)));
    }

    RuleSet rules() {
        return rules;
    }

    Fleet fleet(Player seat, long seed) {
        return fleets(seat).draw(seed);
    }

    Move choose(PlayerView view, long seed) {
        return bot.choose(view, seed);
    }

    @Override
    public Game place(Game game, Player seat, long seed) {
        return game.isOver() || game.isReady(seat) ? game : game.place(seat, fleet(seat, seed));
    }

    @Override
    public Game move(Game game, long seed) {
        return game.play(bot, seed);
    }

    @Override
    public void end(Game finished, Player seat) {}

    @Override
    public boolean learns() {
        return false;
    }
}
