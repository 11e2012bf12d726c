package io.github.battleship4j.examples.web.store;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.github.battleship4j.Notation;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.NotationException;
import io.github.battleship4j.api.rule.Rule;
import java.util.List;

/**
 * Spares a request the replaying of its game.
 * The database stays the only truth: a game is taken from here only if its
 * text is the one that was just read there.
 */
final class ParsedGames {
    /** Of saved text; a game takes some ten times its text's room. */
    private static final int MOST_CHARACTERS = 2_000_000;

    private record Parsed(String text, Game game) {}

    private final Cache<Long, Parsed> byId = Caffeine.newBuilder()
            .maximumWeight(MOST_CHARACTERS)
            .weigher((Long id, Parsed parsed) -> parsed.text().length())
            .build();

    private final List<Rule> plugged;

    ParsedGames(List<Rule> plugged) {
        this.plugged = plugged;
    }

    Game parse(long id, String text) {
        Parsed known = byId.getIfPresent(id);
        if (known != null && known.text().equals(text)) {
            return known.game();
        }
        try {
            Game game = Notation.parseGame(text, plugged);
            byId.put(id, new Parsed(text, game));
            return game;
        } catch (NotationException damage) {
            Object key = damage.translatable().arguments().get("key");
            if (damage.kind() == NotationException.Kind.UNKNOWN && key != null) {
                throw new UnknownRuleException(key.toString());
            }

            // Its message quotes the saved text, fleets included, so it must not reach a player.
            throw new IllegalStateException("stored game " + id + " is damaged", damage);
        }
    }

    String format(long id, Game game) {
        String text = Notation.format(game);
        byId.put(id, new Parsed(text, game));
        return text;
    }
}
