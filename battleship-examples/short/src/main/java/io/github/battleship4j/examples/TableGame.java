package io.github.battleship4j.examples;

import static io.github.battleship4j.api.Player.FIRST;
import static io.github.battleship4j.api.Player.SECOND;

import io.github.battleship4j.Bots;
import io.github.battleship4j.Notation;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.ShotResult;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.security.SecureRandom;
import java.util.List;
import java.util.Optional;
import java.util.Scanner;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** People and bots round a {@link Table}: {@code TableGame FILE person hunter admiral}, and {@code TableGame FILE} to go on. */
public final class TableGame {
    private static final String PERSON = "person";
    private static final String BREAK = "\n-----\n";

    private TableGame() {}

    public static void main(String[] args) throws IOException {
        try {
            run(List.of(args), new Scanner(System.in, StandardCharsets.UTF_8), System.out);
        } catch (IllegalArgumentException refused) {
            System.err.println(refused.getMessage());
            System.exit(1);
        }
    }

    static Table run(List<String> args, Scanner in, PrintStream out) throws IOException {
        if (args.isEmpty() || Files.exists(Path.of(args.get(0))) != (args.size() == 1)) {
            throw new IllegalArgumentException(
                    "give a new file and 3 to 6 players, each person or a bot; or a saved table alone");
        }
        Path file = Path.of(args.get(0));
        String saved = args.size() > 1 ? "" : Files.readString(file).replace("\r\n", "\n");
        List<String> seats =
                args.size() > 1 ? args.subList(1, args.size()) : List.of(saved.split("\n", 2)[0].split(" ", -1));
        Table table = args.size() > 1
                ? Table.of(seats.stream()
                        .map(seat -> Table.board(RuleSet.classic()))
                        .toList())
                : read(saved, seats.size());
        seats.stream().filter(seat -> !seat.equals(PERSON)).forEach(Bots::named);
        String start = args.size() > 1
                ? table.boards().stream().map(Notation::format).collect(Collectors.joining(BREAK))
                : saved.split(BREAK, 3)[2];
        while (true) {
            if (!saved.isEmpty()
                    && !Files.readString(file).replace("\r\n", "\n").equals(saved)) {
                throw new IllegalArgumentException(file + " has changed meanwhile, and is left as it is");
            }
            saved = String.join(BREAK, String.join(" ", seats), String.join("\n", table.moves()), start);
            // A temporary file is its owner's alone, and the fleets are in it.
            Path draft = Files.createTempFile(file.toAbsolutePath().getParent(), "table", ".tmp");
            Files.move(Files.writeString(draft, saved), file, StandardCopyOption.REPLACE_EXISTING);
            if (table.enemies().isEmpty()) {
                out.println("Player " + (table.turn() + 1) + " has the last fleet afloat.");
                return table;
            }
            String seat = seats.get(table.turn());
            if (!seat.equals(PERSON)) {
                table = told(table, table.moveOf(Bots.named(seat), new SecureRandom().nextLong()), out);
                continue;
            }
            for (int enemy : table.enemies()) {
                out.println("Player " + (enemy + 1) + "\n"
                        + Notation.toText(table.boards().get(enemy).viewFor(FIRST)));
            }
            out.println(
                    "Player " + (table.turn() + 1) + ", your shot (2 B6, all B6), undo, or fleet when nobody looks:");
            if (!in.hasNextLine()) {
                return table;
            }
            table = obeyed(table, in.nextLine().strip(), seats, out);
        }
    }

    private static Table obeyed(Table table, String line, List<String> seats, PrintStream out) {
        try {
            if (line.equals("fleet")) {
                out.println(Notation.toText(table.boards().get(table.turn()).viewFor(SECOND)));
                return table;
            }
            return !line.equals("undo")
                    ? told(table, line, out)
                    : Stream.iterate(
                                    table.before(),
                                    Optional::isPresent,
                                    then -> then.orElseThrow().before())
                            .map(Optional::orElseThrow)
                            .filter(then -> seats.get(then.turn()).equals(PERSON))
                            .findFirst()
                            .orElse(table);
        } catch (IllegalArgumentException refused) {
            out.println(refused.getMessage());
            return table;
        }
    }

    private static Table told(Table table, String move, PrintStream out) {
        Table next = table.play(move);
        for (int seat : table.enemies()) {
            Game board = next.boards().get(seat);
            if (board.moveCount() > table.boards().get(seat).moveCount()) {
                ShotResult shot = board.lastShot().orElseThrow();
                out.printf("Player %d at player %d: %s %s%n", table.turn() + 1, seat + 1, shot.cell(), shot.outcome());
            }
        }
        return next;
    }

    /** The seats, the moves, and each board as it began. The boards come last, so that a cut file is refused. */
    private static Table read(String text, int seats) {
        List<String> parts = List.of(text.split(BREAK, -1));
        if (parts.size() != seats + 2) {
            throw new IllegalArgumentException("this is no whole saved table; it has a board for each player");
        }
        Table table = Table.of(parts.stream().skip(2).map(Notation::parseGame).toList());
        for (String move : parts.get(1).lines().toList()) {
            table = table.play(move);
        }
        return table;
    }
}
