package io.github.battleship4j.examples.cli.play;

import io.github.battleship4j.api.GaveUpException;
import io.github.battleship4j.api.NotationException;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.RuleViolationException;
import io.github.battleship4j.examples.cli.io.Columns;
import io.github.battleship4j.examples.cli.io.Device;
import io.github.battleship4j.examples.cli.io.Errors;
import io.github.battleship4j.examples.cli.io.Failure;
import io.github.battleship4j.examples.cli.io.Terminal;
import io.github.battleship4j.examples.cli.io.TextReader;
import io.github.battleship4j.examples.cli.screen.MoveText;
import io.github.battleship4j.examples.cli.screen.Moves;
import io.github.battleship4j.examples.language.Language;
import io.github.battleship4j.examples.moves.Actions;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Prompts and replies, with a person at a keyboard or with a script at the other end of a pipe. */
final class Dialogue {
    /** Well above the cells of the largest board, which a script may all repeat. */
    private static final int MOST_IDLE_LINES = 50_000;

    private static final int ECHO_LENGTH = 200;
    private static final Device.Size PIPE = new Device.Size(160, 60);
    private static final Pattern SPACES = Pattern.compile("[\\s\\p{Zs}\\uFEFF]+");

    private final Terminal terminal;
    private @Nullable TextReader input;
    private @Nullable Reply putBack;
    private int idleLines;
    private boolean hasShown;

    /** One line that was typed, with plain single spaces. Its first word may be a command. */
    record Reply(String text) {
        static Reply of(String line) {
            return new Reply(SPACES.matcher(line).replaceAll(" ").strip());
        }

        String word() {
            return text.substring(0, endOfWord()).toLowerCase(Locale.ROOT);
        }

        String rest() {
            return text.substring(endOfWord()).strip();
        }

        /** {@return whether this is the use of an ability or an action, which may be named like a command} */
        boolean namesMoveOf(Player player, RuleSet rules) {
            return (!rest().isEmpty()
                            && rules.side(player).abilities().stream()
                                    .anyMatch(ability ->
                                            new Reply(ability.name()).word().equals(word())))
                    || Actions.of(rules, player).stream()
                            .anyMatch(action ->
                                    action.key().equals(word()) && rest().isEmpty() == (action.cellCount() == 0));
        }

        private int endOfWord() {
            return (text + " ").indexOf(' ');
        }
    }

    Dialogue(Terminal terminal) {
        this.terminal = terminal;
    }

    String help(String typed, String key, Object... arguments) {
        return helpLine(typed, text(key, arguments));
    }

    static String helpLine(String typed, String meaning) {
        return "  " + Columns.pad(typed, 13) + " " + meaning;
    }

    Language language() {
        return terminal.language();
    }

    String text(String key, Object... arguments) {
        return language().text(key, arguments);
    }

    boolean isTyped() {
        return terminal.device().hasKeyboard();
    }

    boolean hasColour() {
        return terminal.device().hasColour();
    }

    /** {@return whether a picture replaces the one before, instead of following it} */
    boolean redraws() {
        return isTyped() && hasColour();
    }

    Device.Size size() {
        return terminal.device().hasScreen() ? terminal.device().size().get() : PIPE;
    }

    /** Shows a picture. The first never wipes the screen, which may hold messages. */
    void show(List<String> lines) {
        terminal.out().print(redraws() && hasShown ? "\033[H\033[J" : System.lineSeparator());
        hasShown = true;
        say(lines);
    }

    void say(List<String> lines) {
        lines.forEach(line -> terminal.out().println(line.stripTrailing()));
        terminal.out().flush();
    }

    /** Lists the viewer's own moves with their answers. */
    void listMoves(PlayerView view) {
        String moves = Moves.of(view.player(), Actions.historyOf(view)).stream()
                .map(new MoveText(view.rules(), language())::of)
                .collect(Collectors.joining("; "));
        say(Columns.wrap(moves.isEmpty() ? text("play.no-answers") : moves, size().columns()));
    }

    void explain(RuleSet rules) {
        say(Columns.wrap(terminal.language().explain(rules), size().columns()));
    }

    /** Does what a reply asks. If that is refused it says why, and the dialogue goes on. */
    void attempt(Runnable action) {
        try {
            action.run();
        } catch (Failure | NotationException | RuleViolationException | GaveUpException refusal) {
            String reason = language().say(refusal);
            (isTyped() ? Columns.wrap(reason, size().columns()) : List.of(reason)).forEach(terminal::message);
        }
    }

    /** {@return the next reply, or nothing once the input has ended or nobody reads the output} */
    Optional<Reply> ask(String prompt) {
        Optional<Reply> reply = Optional.ofNullable(putBack);
        putBack = null;
        if (reply.isPresent()) {
            return reply;
        }
        if (terminal.device().editor().isPresent()) {
            return terminal.device().editor().get().apply(prompt + "> ").map(Reply::of);
        }
        terminal.out().print(prompt + "> ");
        terminal.out().flush();
        try {
            reply = terminal.isOutputClosed() ? Optional.empty() : next();
            return reply;
        } finally {
            // A keyboard echoes by itself, but nothing else ends the prompt's line.
            if (!isTyped() || reply.isEmpty()) {
                String echo = reply.map(Reply::text).orElse("");
                terminal.out().println(Terminal.printable(Columns.cut(echo, ECHO_LENGTH)));
                terminal.out().flush();
            }
        }
    }

    /** Makes a reply the answer to the next prompt. */
    void putBack(Reply reply) {
        putBack = reply;
    }

    /** Notes a move, which shows that piped input is not an endless stream of nonsense. */
    void madeProgress() {
        idleLines = 0;
    }

    private Optional<Reply> next() {
        try {
            for (String line = readLine(); line != null; line = readLine()) {
                Reply reply = Reply.of(line);
                if (isTyped() || !(reply.text().isEmpty() || reply.text().startsWith("#"))) {
                    return Optional.of(reply);
                }
            }
            return Optional.empty();
        } catch (IOException error) {
            throw Failure.of("input.unreadable", Errors.reason(error));
        } catch (Failure unreadable) {
            throw Failure.of("input.refused", unreadable);
        }
    }

    private @Nullable String readLine() throws IOException {
        if (!isTyped() && ++idleLines > MOST_IDLE_LINES) {
            throw Failure.of("input.idle", MOST_IDLE_LINES);
        }
        if (input == null) {
            input = new TextReader(terminal.in());
        }
        return input.line();
    }
}
