package io.github.battleship4j.examples.cli.play;

import io.github.battleship4j.Battleship;
import io.github.battleship4j.Notation;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.api.Sheet;
import io.github.battleship4j.api.rule.Action;
import io.github.battleship4j.examples.cli.io.Errors;
import io.github.battleship4j.examples.cli.io.Failure;
import io.github.battleship4j.examples.cli.options.GameCommand;
import io.github.battleship4j.examples.cli.options.VitalOption;
import io.github.battleship4j.examples.moves.Actions;
import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The {@code assist} command: starts or resumes a sheet, then hands it to an {@link Assistant}. */
@Command(name = "assist", description = "Get the odds and the next shot for a game on paper.")
public final class AssistCommand extends GameCommand implements Callable<Integer> {

    @Option(
            names = "--player",
            paramLabel = "P",
            description = "Who you are, 1 or 2, where the rules give each player another fleet. Default: 1.")
    @Nullable
    Player player;

    @Option(
            names = "--save",
            paramLabel = "FILE",
            description = "Write the answers here after each one, and resume them if they are there.")
    @Nullable
    Path save;

    @Mixin
    VitalOption vital = new VitalOption();

    @Override
    public Integer call() {
        SaveFile file = new SaveFile(terminal, "assist", save);
        Sheet sheet = file.read(
                        text -> Notation.parseSheet(text, terminal.plugged()), saved -> Notation.format(saved.view()))
                .map(this::resumed)
                .orElseGet(this::fresh);
        requireStillShips(sheet.view());
        vital.check(sheet.view().rules(), sheet.view().player().opponent());
        Assistant assistant = new Assistant(sheet, new Dialogue(terminal), file, seedOption.get(), vital);
        if (sheet.view().moveCount() == 0) {
            file.writeOrThrow(() -> Notation.format(sheet.view()));
        }
        Assistant.Ending ending = assistant.run();
        file.close(ending == Assistant.Ending.OVER);
        return ending == Assistant.Ending.CONTRADICTED ? Errors.BAD_INPUT : Errors.DONE;
    }

    /** The sheet has none of the enemy's moves, so its odds would be wrong and it would refuse true answers. */
    private static void requireStillShips(PlayerView view) {
        for (Action action : Actions.of(view.rules(), view.player().opponent())) {
            if (action.movesShips()) {
                throw Failure.of("assist.moving-ships", action.key());
            }
        }
    }

    private Sheet fresh() {
        return Battleship.newSoloSheet(rulesOption.get(terminal), Objects.requireNonNullElse(player, Player.FIRST));
    }

    private Sheet resumed(Sheet sheet) {
        Path file = Objects.requireNonNull(save);
        PlayerView view = sheet.view();
        if (!view.isSolo() || view.player() != view.firstPlayer()) {
            throw Failure.of("assist.two-players", file);
        }
        rulesOption.requireSameAs(view.rules(), file, terminal);
        if (player != null && player != view.player()) {
            throw Failure.contradiction("--player", file);
        }
        terminal.tell("assist.resuming", file, view.moveCount());
        return sheet;
    }
}
