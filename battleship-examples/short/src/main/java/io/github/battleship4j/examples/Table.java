package io.github.battleship4j.examples;

import static io.github.battleship4j.api.Player.FIRST;
import static io.github.battleship4j.api.Player.SECOND;

import io.github.battleship4j.Battleship;
import io.github.battleship4j.Notation;
import io.github.battleship4j.api.Bot;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.Mark;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.api.RuleSet;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Three to six players. Each one's board is a solo game at which all the others shoot, so a view of it is what everybody
 * has heard, and holds no ship. {@link TableGame} plays it at a terminal.
 *
 * @param boards by seat, from 0
 * @param before the table one move ago
 */
public record Table(List<Game> boards, int turn, List<String> moves, Optional<Table> before) {
    public static Table of(List<Game> boards) {
        if (boards.size() < 3 || boards.size() > 6) {
            throw new IllegalArgumentException("a table has 3 to 6 players, not " + boards.size());
        }
        return new Table(List.copyOf(boards), 0, List.of(), Optional.empty());
    }

    public static Game board(RuleSet rules) {
        return Battleship.newSoloGame(rules, FIRST, Battleship.randomFleet(rules, SECOND));
    }

    /** The seats of the other fleets afloat. With none left, the player on turn has won. */
    public List<Integer> enemies() {
        return IntStream.range(0, boards.size())
                .filter(seat -> seat != turn && !boards.get(seat).isOver())
                .boxed()
                .toList();
    }

    /** A shot at one enemy, such as {@code 2 B6}, or at each whose cell is open: {@code all B6}. A hit shoots again. */
    public Table play(String move) {
        String[] words = move.strip().split("\\s+", 2);
        List<Integer> seats = new ArrayList<>(enemies());
        seats.removeIf(seat -> !words[0].equalsIgnoreCase("all") && !words[0].equals(String.valueOf(seat + 1)));
        if (seats.isEmpty() || words.length < 2) {
            throw new IllegalArgumentException("name an enemy afloat and a cell, as in 2 B6, or fire at all: all B6");
        }
        Cell cell = boards.get(turn).rules().parseCell(words[1]);
        List<Integer> open = seats.stream()
                .filter(seat -> boards.get(seat).targets().contains(cell))
                .toList();
        List<Game> after = new ArrayList<>(boards);
        boolean hit = false;
        // Where the cell is open on no board, the first refuses it with the reason.
        for (int seat : open.isEmpty() ? seats : open) {
            after.set(seat, boards.get(seat).fire(FIRST, cell));
            hit |= after.get(seat).lastShot().orElseThrow().isHit();
        }
        int next = hit
                ? turn
                : enemies().stream()
                        .filter(seat -> seat > turn)
                        .findFirst()
                        .orElse(enemies().get(0));
        return new Table(
                List.copyOf(after),
                next,
                Stream.concat(moves.stream(), Stream.of(move.strip())).toList(),
                Optional.of(this));
    }

    /** A bot finishes a wounded ship, whoever's it is, and else attacks whoever has lost least. */
    public String moveOf(Bot bot, long seed) {
        int seat = Collections.max(
                enemies(),
                Comparator.comparingInt(enemy -> priority(boards.get(enemy).viewFor(FIRST))));
        PlayerView view = boards.get(seat).viewFor(FIRST);
        return (seat + 1) + " " + Notation.format(bot.choose(view, seed), view.rules());
    }

    private static int priority(PlayerView view) {
        boolean isWounded = view.history().stream()
                .anyMatch(heard -> view.mark(SECOND, heard.move().cells().get(0)) == Mark.HIT);
        return isWounded ? 1 : -view.sunkCount(SECOND);
    }
}
