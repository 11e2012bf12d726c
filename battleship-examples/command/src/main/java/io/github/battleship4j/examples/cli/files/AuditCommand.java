package io.github.battleship4j.examples.cli.files;

import io.github.battleship4j.FairPlay;
import io.github.battleship4j.api.Audit;
import io.github.battleship4j.examples.cli.io.Terminal;
import io.github.battleship4j.examples.cli.io.TextFile;
import io.github.battleship4j.examples.cli.options.Subcommand;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code battleship audit}: holds an opponent's revealed fleet to its commitment and its answers. */
@Command(
        name = "audit",
        description = "Check a revealed fleet against its commitment and its answers.",
        footer = {
            "",
            "FILE is your view of the game, with three more lines for what the opponent",
            "sent: 'commitment:', 'salt:' and 'revealed:'. See docs/fair-play.md.",
            "The exit status is 0 only if the opponent played fairly."
        })
public final class AuditCommand extends Subcommand implements Callable<Integer> {

    @Parameters(paramLabel = "FILE", description = "An audit file.")
    Path file = Path.of("");

    @Override
    public Integer call() {
        Audit audit = TextFile.parse(file, text -> FairPlay.parseAudit(text, terminal.plugged()));
        audit.report(terminal.language()::say).lines().map(Terminal::printable).forEach(terminal.out()::println);
        return audit.isFair() ? 0 : 1;
    }
}
