package io.github.battleship4j.notation.text;

import static io.github.battleship4j.api.NotationException.Kind.UNKNOWN;

import io.github.battleship4j.api.Player;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What stands before a line's colon, before it is known to be a key.
 *
 * @param name in the format's spelling; empty for a move, which has only a player
 * @param seat the digits after the name
 * @param valueStart the place after the colon
 */
public record Heading(String name, String seat, int valueStart) {
    private static final Pattern SHAPE = Pattern.compile("[ \t,;]*+([^:：=#0-9]{0,60}+)([0-9]{0,9}+)[ \t]*+[:：=]");

    public static Optional<Heading> of(Line line) {
        Matcher matcher = SHAPE.matcher(line.text());
        if (!matcher.lookingAt()) {
            return Optional.empty();
        }
        String name = Words.plain(matcher.group(1));
        boolean joinedToSeat = name.endsWith("-") && !matcher.group(2).isEmpty();
        return Optional.of(new Heading(
                joinedToSeat ? name.substring(0, name.length() - 1) : name, matcher.group(2), matcher.end()));
    }

    public boolean isMove() {
        return name.isEmpty() && !seat.isEmpty();
    }

    public Optional<Player> player(Line line) {
        return switch (seat) {
            case "" -> Optional.empty();
            case "1" -> Optional.of(Player.FIRST);
            case "2" -> Optional.of(Player.SECOND);
            default ->
                throw line.fault(
                        UNKNOWN, "text.unknown-player", "there is no player {player}; the players are 1 and 2", seat);
        };
    }
}
