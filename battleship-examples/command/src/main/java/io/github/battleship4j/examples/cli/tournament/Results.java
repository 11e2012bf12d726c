package io.github.battleship4j.examples.cli.tournament;

import io.github.battleship4j.api.Game;
import io.github.battleship4j.examples.cli.io.ProgressBar;
import io.github.battleship4j.examples.cli.io.Terminal;
import io.github.battleship4j.examples.language.Language;
import java.io.PrintWriter;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Where the pairings' threads hand in their games. Whichever comes first, the end or Ctrl-C, finishes it: that waits for the game
 * that is being saved, and later ones are dropped, so the tables, the files and the page agree.
 */
final class Results {
    private final Standings standings;
    private final int total;
    private final Optional<Archive> archive;
    private final boolean isCsv;
    private final Terminal terminal;
    private final ProgressBar progress;
    /** Of the pairings under way, by side. */
    private final Map<Pairing, List<Transcript>> logs = new HashMap<>();
    /** The places on the command line of the bots whose first fault has been told. */
    private final Set<Integer> faulted = new HashSet<>();

    private int played;
    private boolean isFinished;

    Results(Standings standings, int total, Optional<Archive> archive, boolean isCsv, Terminal terminal) {
        this.standings = standings;
        this.total = total;
        this.archive = archive;
        this.isCsv = isCsv;
        this.terminal = terminal;
        progress = new ProgressBar(terminal, total);
    }

    synchronized Transcript logOf(Pairing pairing, int side) {
        return logs.computeIfAbsent(pairing, key -> List.of(new Transcript(), new Transcript()))
                .get(side);
    }

    void add(Pairing pairing, int number, Game game) {
        // Drawing takes about as long as playing, so it is done before the lock is taken.
        Optional<Film> film = archive.flatMap(files -> files.film(game));
        synchronized (this) {
            if (isFinished) {
                return;
            }
            archive.ifPresent(files -> files.saveGame(pairing, number, game, film));
            standings.add(pairing, number, game);
            for (int side = 0; side < 2; side++) {
                tellFirstFault(pairing, side);
            }
            writeLogs(pairing, archive.map(files -> files.gameName(pairing, number)));
            progress.show(++played);
        }
    }

    /** A bot that cannot start has a fault in every game, so only the first is told, with what it wrote last. */
    private void tellFirstFault(Pairing pairing, int side) {
        Transcript log = logOf(pairing, side);
        log.fault().filter(reason -> faulted.add(pairing.places().get(side))).ifPresent(reason -> {
            progress.close();
            terminal.tell(
                    "fault.first",
                    pairing.bot(side).name(),
                    pairing.bot(1 - side).name(),
                    reason);
            log.lastRemarks().forEach(line -> terminal.message("    " + line));
        });
    }

    /** Saves what the programs wrote as they exited. */
    synchronized void saveLogs(Pairing pairing) {
        if (!isFinished) {
            writeLogs(pairing, Optional.empty());
            logs.remove(pairing);
        }
    }

    /** A log is written only when its game is over, since it shows a fleet. */
    private void writeLogs(Pairing pairing, Optional<String> game) {
        for (int side : List.of(0, 1)) {
            String lines = logOf(pairing, side).take();
            if (!lines.isEmpty()) {
                archive.ifPresent(files -> files.saveLog(
                        pairing, side, game.map(name -> "# " + name + "\n").orElse("") + lines));
            }
        }
    }

    synchronized boolean isFinished() {
        return isFinished;
    }

    synchronized void finish() {
        if (isFinished) {
            return;
        }
        isFinished = true;
        progress.close();
        Language language = terminal.language();
        PrintWriter out = terminal.out();
        if (isCsv) {
            standings.byPairing().csv().forEach(out::println);
        } else {
            standings.ranking(language).aligned().forEach(out::println);
            out.println();
            out.println(language.text("standings.cross"));
            standings.crossTable(language).aligned().forEach(out::println);
        }
        out.flush();
        Optional<String> stopped =
                played < total ? Optional.of(language.text("standings.stopped", played, total)) : Optional.empty();
        stopped.ifPresent(terminal::message);
        if (archive.isPresent()) {
            List.copyOf(logs.keySet()).forEach(pairing -> writeLogs(pairing, Optional.empty()));
            terminal.tell("standings.saved", archive.get().savePage(standings, stopped));
        }
    }
}
