package io.github.battleship4j.examples.cli.files;

import io.github.battleship4j.Battleship;
import io.github.battleship4j.Notation;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.Letters;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.ShotResult;
import io.github.battleship4j.api.VolleyAnswer;
import io.github.battleship4j.examples.cli.io.Errors;
import io.github.battleship4j.examples.cli.io.Failure;
import io.github.battleship4j.examples.cli.io.TextFile;
import io.github.battleship4j.examples.cli.options.Subcommand;
import io.github.battleship4j.examples.cli.screen.Messages;
import io.github.battleship4j.examples.cli.screen.Replay;
import io.github.battleship4j.examples.moves.Actions;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The {@code replay} command. A file that is refused prints nothing, and does not stop the others. */
@Command(name = "replay", description = "Replay saved games: a line a shot, then the winner or who is next.")
public final class ReplayCommand extends Subcommand implements Callable<Integer> {

    private static final String ARMOUR = "armour";

    @Parameters(arity = "1..*", paramLabel = "FILE", description = "A saved game.")
    public List<Path> files = new ArrayList<>();

    @Option(names = "--boards", description = "Draw both boards after each move. On a terminal, Enter shows the next.")
    boolean boards;

    @Override
    public Integer call() {
        int status = Errors.DONE;
        for (Path file : files) {
            try {
                Game game = TextFile.parse(file, text -> Notation.parseGame(text, terminal.plugged()));
                if (!boards) {
                    print(game);
                } else if (!draw(new Replay(game, terminal.language()))) {
                    break;
                }
            } catch (Failure refusal) {
                status = Errors.report(refusal, terminal);
            }
        }
        return status;
    }

    /** {@return whether it was watched to its end} */
    private boolean draw(Replay replay) {
        PrintWriter out = terminal.out();
        List<String> moves = replay.moves();
        int shown = 0;
        for (Game position : replay.positions()) {
            out.print(Notation.toText(position, replay::caption));
            moves.subList(shown, position.moveCount()).forEach(out::println);
            shown = position.moveCount();
            out.println();
            if (shown < moves.size() && !goesOn()) {
                return false;
            }
        }
        out.println(replay.result());
        return true;
    }

    private boolean goesOn() {
        terminal.out().flush();
        return !terminal.isOutputClosed()
                && terminal.device()
                        .editor()
                        .map(editor -> editor.apply(terminal.language().text("replay.prompt") + " ")
                                .filter(String::isBlank)
                                .isPresent())
                        .orElse(true);
    }

    private void print(Game game) {
        PrintWriter out = terminal.out();
        Letters letters = game.rules().letters();
        for (MoveResult move : answeredByCell(game).history()) {
            for (ShotResult shot : move.shots()) {
                String near =
                        shot.nearDecks().isPresent() ? " " + shot.nearDecks().getAsInt() : shot.isNear() ? " near" : "";
                out.println(shot.shooter().number() + " " + letters.format(shot.cell()) + " "
                        + (shot.notes().containsKey(ARMOUR) ? ARMOUR : Messages.word(shot.outcome())) + near);
            }
        }
        if (Actions.areLimited(game.rules())) {
            out.println("score " + game.score(Player.FIRST) + " " + game.score(Player.SECOND));
        }
        out.println(
                game.isOver()
                        ? game.winner()
                                .map(winner -> "winner " + winner.number())
                                .orElse("draw")
                        : "next " + game.turn().number());
    }

    /** A history holds only what the players were told, so under totals the same moves are answered again. */
    private static Game answeredByCell(Game game) {
        if (game.rules().volleyAnswer() == VolleyAnswer.EACH
                || !Stream.of(Player.values()).allMatch(game::isReady)) {
            return game;
        }
        RuleSet rules = game.rules().withVolleyAnswer(VolleyAnswer.EACH);
        Player first = game.firstPlayer();
        Fleet target = game.fleet(first.opponent());
        Game again = game.isSolo()
                ? Battleship.newSoloGame(rules, first, target)
                : Battleship.newGame(rules, first)
                        .place(first, game.fleet(first))
                        .place(first.opponent(), target);
        List<MoveResult> history = game.history();
        List<List<MoveResult>> histories = Stream.of(Player.values())
                .map(game::viewFor)
                .map(Actions::historyOf)
                .toList();
        // An automatic move is made with the one before it.
        for (int at = 0; at < history.size(); at = again.moveCount()) {
            Move move = history.get(at).move();
            List<MoveResult> known = histories.get(move.player().number() - 1);
            again = again.play(known.get(at).move());
        }
        return again;
    }
}
