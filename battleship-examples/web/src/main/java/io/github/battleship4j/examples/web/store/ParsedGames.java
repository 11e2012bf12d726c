package io.github.battleship4j.examples.web.store;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.github.battleship4j.Notation;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.NotationException;
import java.util.Optional;

/**
 * Spares a request the replaying of its game, and the writing of all its moves.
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

    Game parse(long id, String text) {
        Parsed known = byId.getIfPresent(id);
        if (known != null && known.text().equals(text)) {
            return known.game();
        }
        try {
            Game game = Notation.parseGame(text);
            byId.put(id, new Parsed(text, game));
            return game;
        } catch (NotationException damage) {
            // Its message quotes the saved text, fleets included, so it must not reach a player.
            throw new IllegalStateException("stored game " + id + " is damaged", damage);
        }
    }

    String format(long id, Game game) {
        String text = Optional.ofNullable(byId.getIfPresent(id))
                .flatMap(known -> withOneMoreLine(known, game))
                .orElseGet(() -> Notation.format(game));
        byId.put(id, new Parsed(text, game));
        return text;
    }

    /** A move that ends the game by itself may need a newer format, and a text past the limit must be refused. */
    private static Optional<String> withOneMoreLine(Parsed known, Game game) {
        return game.lastMove()
                .filter(last -> !last.move().kind().ends() && game.undo().equals(known.game()))
                .map(last -> known.text() + Notation.format(last, game.rules()) + "\n")
                .filter(text -> text.length() <= Notation.MAX_LENGTH);
    }
}
