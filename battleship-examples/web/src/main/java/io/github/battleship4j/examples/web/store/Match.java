package io.github.battleship4j.examples.web.store;

import io.github.battleship4j.Bots;
import io.github.battleship4j.api.Bot;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.Habits;
import io.github.battleship4j.api.Phase;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import java.util.Optional;

/**
 * A stored game at one version. Whoever created it is {@link #HOST}; the friend or the bot is {@link #GUEST}.
 *
 * @param version grows with every change, so that a stale writer is noticed and a page can wait for the next one
 * @param hasRematch whether either player has asked for another game
 */
public record Match(long id, long version, Game game, Optional<BotSeat> bot, Vacancy vacancy, boolean hasRematch) {
    public static final Player HOST = Player.FIRST;
    public static final Player GUEST = Player.SECOND;

    /** Whether a seat is still to be claimed, and how. */
    public enum Vacancy {
        NONE,
        BY_INVITATION,
        BY_REMATCH
    }

    /** A bot by its name, with the seed that serves it for the whole game. */
    public record BotSeat(String name, long seed, Optional<Memory> memory) {
        /** {@return the bot, told of the host's habits if it has any} */
        public Bot bot(RuleSet rules) {
            Bot named = Bots.named(name);
            return habits(rules)
                    .filter(seen -> seen.fleetCount() > 0)
                    .map(seen -> Bots.knowing(named, seen))
                    .orElse(named);
        }

        private Optional<Habits> habits(RuleSet rules) {
            return memory.map(known -> Bots.parseHabits(known.habits(), rules, HOST));
        }
    }

    /**
     * What a bot knew of the host when the game began.
     *
     * @param owner the fingerprint that the host's games share
     * @param habits as the library writes them
     */
    public record Memory(String owner, String habits) {}

    public Match next(Game changed) {
        return new Match(id, version + 1, changed, bot, vacancy, hasRematch);
    }

    public boolean awaitsBot() {
        return bot.isPresent() && game.phase() == Phase.PLAYING && game.turn() == GUEST;
    }

    public Optional<Habits> habits() {
        return bot.flatMap(seat -> seat.habits(game.rules()));
    }
}
