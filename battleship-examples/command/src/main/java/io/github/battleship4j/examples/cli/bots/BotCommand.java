package io.github.battleship4j.examples.cli.bots;

import io.github.battleship4j.Bots;
import io.github.battleship4j.Notation;
import io.github.battleship4j.api.NotationException;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.api.RuleViolationException;
import io.github.battleship4j.examples.cli.io.Errors;
import io.github.battleship4j.examples.cli.io.Failure;
import io.github.battleship4j.examples.cli.io.TextReader;
import io.github.battleship4j.examples.cli.options.BotNames;
import io.github.battleship4j.examples.cli.options.SeedOption;
import io.github.battleship4j.examples.cli.options.Subcommand;
import io.github.battleship4j.examples.seeds.Seeds;
import java.io.IOException;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** The {@code bot} command: the bot's side of the protocol. It needs none of the lines that a referee may leave out. */
@Command(
        name = "bot",
        description = "Speak the bot protocol on standard input and output, as one of the library's bots.")
public final class BotCommand extends Subcommand implements Callable<Integer> {
    @Parameters(paramLabel = "B", converter = BotNames.class, description = "Who plays: " + BotNames.CHOICES + ".")
    String name = "";

    @Mixin
    SeedOption seedOption = new SeedOption();

    private final StringBuilder ruleLines = new StringBuilder();
    private @Nullable LibraryBot bot;
    private @Nullable HeardGame game;
    private long seed;

    @Override
    public Integer call() throws IOException {
        seed = seedOption.get();
        TextReader reader = new TextReader(terminal.in());
        int number = 1;
        for (String line = reader.line(); line != null && !terminal.isOutputClosed(); line = reader.line(), number++) {
            String[] words = line.strip().split("\\s+", 2);
            try {
                hear(words[0], words.length > 1 ? words[1] : "");
            } catch (NotationException refusal) {
                throw Failure.of("bot.line", number, refusal.translatable());
            } catch (RuleViolationException | Failure refusal) {
                throw Failure.of("bot.line", number, refusal);
            }
        }
        return Errors.DONE;
    }

    private void hear(String word, String rest) {
        switch (word) {
            case "rule" -> ruleLines.append(rest).append('\n');
            case "game" -> begin(rest);
            case "first" -> game().setFirst(player(rest));
            case "solo" -> game().setSolo();
            case "place" -> answer(game().place(bot().fleet(game().seat(), Seeds.derive(seed, 1))));
            case "placed" -> game().place(rest);
            case "told", "ended" -> game().add(rest);
            case "fleet" -> game().reveal(rest);
            case "move" -> {
                PlayerView view = game().onTurn();
                answer(Notation.format(bot().choose(view, Seeds.derive(seed, 0)), view.rules()));
            }
            case "over" -> game().finished().ifPresent(view -> bot().learn(view));
            default -> {}
        }
    }

    private void begin(String seat) {
        if (bot == null) {
            bot = new LibraryBot(
                    Bots.named(name), Notation.parseRules(ruleLines.toString(), terminal.plugged()), Optional.empty());
        }
        game = new HeardGame(bot.rules(), player(seat), terminal.plugged());
        seed = Seeds.derive(seed, 2);
    }

    private static Player player(String number) {
        return switch (number) {
            case "1" -> Player.FIRST;
            case "2" -> Player.SECOND;
            default -> throw Failure.of("usage.player", number);
        };
    }

    private HeardGame game() {
        return Optional.ofNullable(game).orElseThrow(() -> Failure.of("bot.no-game"));
    }

    private LibraryBot bot() {
        return Objects.requireNonNull(bot);
    }

    private void answer(String line) {
        terminal.out().println(line);
        terminal.out().flush();
    }
}
