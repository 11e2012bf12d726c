package io.github.battleship4j.examples.cli.files;

import io.github.battleship4j.Notation;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.Letters;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.ShotResult;
import io.github.battleship4j.examples.cli.io.Errors;
import io.github.battleship4j.examples.cli.io.Failure;
import io.github.battleship4j.examples.cli.io.TextFile;
import io.github.battleship4j.examples.cli.options.Subcommand;
import io.github.battleship4j.examples.cli.screen.Messages;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** The {@code replay} command. A file that is refused prints nothing, and does not stop the others. */
@Command(name = "replay", description = "Replay saved games: a line a shot, then the winner or who is next.")
public final class ReplayCommand extends Subcommand implements Callable<Integer> {

    @Parameters(arity = "1..*", paramLabel = "FILE", description = "A saved game.")
    public List<Path> files = new ArrayList<>();

    @Override
    public Integer call() {
        int status = Errors.DONE;
        for (Path file : files) {
            try {
                print(TextFile.parse(file, Notation::parseGame));
            } catch (Failure refusal) {
                status = Errors.report(refusal, terminal);
            }
        }
        return status;
    }

    private void print(Game game) {
        Letters letters = game.rules().letters();
        for (MoveResult move : game.history()) {
            for (ShotResult shot : move.shots()) {
                terminal.out()
                        .println(shot.shooter().number() + " " + letters.format(shot.cell()) + " "
                                + Messages.word(shot.outcome()));
            }
        }
        terminal.out()
                .println((game.isOver() ? "winner " : "next ") + game.turn().number());
    }
}
