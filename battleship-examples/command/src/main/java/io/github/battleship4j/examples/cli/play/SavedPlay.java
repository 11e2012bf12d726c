package io.github.battleship4j.examples.cli.play;

import io.github.battleship4j.Bots;
import io.github.battleship4j.Notation;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.rule.Rule;
import io.github.battleship4j.examples.cli.bots.Entrant;
import java.math.BigInteger;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A game against a bot as {@code play} saves it: the game's own text, below comments that name the bot and the seed.
 * Any other reader skips those, and a game without them can be resumed too.
 *
 * @param game the game, in which the person is player 1
 * @param bot the opponent; a program's command is never saved, since opening a file must not run one
 * @param seed where the bot's choices come from
 */
record SavedPlay(Game game, Entrant bot, long seed) {
    static final Player PERSON = Player.FIRST;
    static final Player BOT = Player.SECOND;

    private static final String PROGRAM = "# program: ";
    private static final Pattern BOT_LINE = Pattern.compile("#\\h*bot\\h*[:=]\\h*(\\S+)", Pattern.CASE_INSENSITIVE);
    private static final Pattern SEED_LINE =
            Pattern.compile("#\\h*seed\\h*[:=]\\h*(-?[0-9]{1,19})", Pattern.CASE_INSENSITIVE);

    /** {@return the saved game, with this bot and seed where the text names none} */
    static SavedPlay parse(String text, List<Rule> known, Entrant usualBot, long usualSeed) {
        Game game = Notation.parseGame(text, known);
        Entrant bot = usualBot;
        long seed = usualSeed;
        for (String comment : SaveFile.openingComments(text)) {
            Matcher botLine = BOT_LINE.matcher(comment);
            Matcher seedLine = SEED_LINE.matcher(comment);
            if (botLine.matches() && Bots.names().contains(botLine.group(1).toLowerCase(Locale.ROOT))) {
                bot = Entrant.ofLibrary(botLine.group(1).toLowerCase(Locale.ROOT));
            } else if (comment.startsWith(PROGRAM)) {
                bot = new Entrant(comment.substring(PROGRAM.length()), Optional.of(""));
            } else if (seedLine.matches()) {
                seed = new BigInteger(seedLine.group(1)).longValue();
            }
        }
        return new SavedPlay(game, bot, seed);
    }

    SavedPlay with(Game next) {
        return new SavedPlay(next, bot, seed);
    }

    String text() {
        return (bot.command().isPresent() ? PROGRAM : "# bot: ") + bot.name() + "\n# seed: " + seed + "\n"
                + Notation.format(game);
    }
}
