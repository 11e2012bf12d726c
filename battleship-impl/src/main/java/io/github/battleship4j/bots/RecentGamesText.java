package io.github.battleship4j.bots;

import io.github.battleship4j.api.NotationException;
import io.github.battleship4j.notation.text.Line;
import io.github.battleship4j.util.IntList;
import io.github.battleship4j.util.Mutable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** The lines of habits that hold the recent games. A fleet is the size and then the cells of each ship. */
@Mutable
final class RecentGamesText {
    private static final String GAMES = "games";
    private static final String EARLIER = "earlier ";
    private static final String OWN = "own-";
    private static final Pattern KEY = Pattern.compile("games|(earlier|(own-)?(fleet|shots)) [0-9]+");

    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Numbers(Line line, long[] values) {}

    private final RecentGames none;
    private final Map<String, Numbers> given = new LinkedHashMap<>();

    RecentGamesText(RecentGames none) {
        this.none = none;
    }

    static void write(RecentGames recent, Map<String, long[]> lines) {
        lines.put(GAMES, new long[] {recent.games().size()});
        for (int number = 1; number <= recent.games().size(); number++) {
            PastGame game = recent.games().get(number - 1);
            write(game.enemy(), "", number, lines);
            write(game.own(), OWN, number, lines);
        }
        for (int trace = 0; trace < recent.earlier().size(); trace++) {
            long[] sums = recent.earlier().get(trace);
            lines.put(EARLIER + (trace + 1), Arrays.stream(sums).allMatch(sum -> sum == 0) ? new long[0] : sums);
        }
    }

    private static void write(PastGame.Side side, String whose, int number, Map<String, long[]> lines) {
        IntList fleet = new IntList();
        for (int[] ship : side.ships()) {
            fleet.add(ship.length);
            Arrays.stream(ship).forEach(fleet::add);
        }
        lines.put(
                whose + "fleet " + number,
                Arrays.stream(fleet.toArray()).mapToLong(cell -> cell).toArray());
        lines.put(
                whose + "shots " + number,
                Arrays.stream(side.shots()).mapToLong(cell -> cell).toArray());
    }

    /** {@return whether the line is one of these, and the first with its key} */
    boolean take(Line line, String key, long[] numbers) {
        return KEY.matcher(key).matches() && given.putIfAbsent(key, new Numbers(line, numbers)) == null;
    }

    RecentGames read(boolean hasGames) {
        RecentGames recent = hasGames ? games() : none;
        given.forEach((key, stray) -> {
            throw HabitsText.unknown(stray.line, key);
        });
        return recent;
    }

    private RecentGames games() {
        List<long[]> earlier = new ArrayList<>(none.earlier());
        Numbers count = next(GAMES);
        HabitsText.requireCount(count.line, count.values, 1);
        List<PastGame> games = new ArrayList<>();
        for (int number = 1; number <= Math.max(count.values[0], 1); number++) {
            games.add(new PastGame(side("", number), side(OWN, number)));
        }
        for (int trace = 0; trace < earlier.size(); trace++) {
            Numbers sums = next(EARLIER + (trace + 1));
            if (sums.values.length > 0) {
                HabitsText.requireCount(sums.line, sums.values, none.cells());
                earlier.set(trace, sums.values);
            }
        }
        // A release that keeps more games may have written it.
        RecentGames recent = new RecentGames(List.of(), earlier);
        for (PastGame game : games) {
            recent = recent.plus(game);
        }
        return recent;
    }

    private PastGame.Side side(String whose, int number) {
        Numbers fleet = next(whose + "fleet " + number);
        Numbers shots = next(whose + "shots " + number);
        List<int[]> ships = new ArrayList<>();
        BitSet decks = new BitSet();
        for (int at = 0; at < fleet.values.length; at += ships.get(ships.size() - 1).length + 1) {
            long size = fleet.values[at];
            if (size < 1 || size >= fleet.values.length - at) {
                throw damaged(fleet.line);
            }
            int[] ship = cellsIn(fleet, at + 1, (int) size, decks);
            Arrays.sort(ship);
            ships.add(ship);
        }
        return new PastGame.Side(ships, cellsIn(shots, 0, shots.values.length, new BitSet()));
    }

    private int[] cellsIn(Numbers numbers, int from, int count, BitSet taken) {
        int[] cells = new int[count];
        for (int at = 0; at < count; at++) {
            long cell = numbers.values[from + at];
            if (cell >= none.cells() || taken.get((int) cell)) {
                throw damaged(numbers.line);
            }
            taken.set((int) cell);
            cells[at] = (int) cell;
        }
        return cells;
    }

    private NotationException damaged(Line line) {
        return line.fault(
                NotationException.Kind.MALFORMED,
                "habits.cells",
                "cells are different numbers from 0 to {last}, and in a fleet each ship's size stands before its cells",
                none.cells() - 1);
    }

    private Numbers next(String key) {
        return Optional.ofNullable(given.remove(key)).orElseThrow(() -> HabitsText.missing(key));
    }
}
