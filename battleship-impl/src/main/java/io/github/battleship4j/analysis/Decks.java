package io.github.battleship4j.analysis;

import io.github.battleship4j.inference.Candidates;
import io.github.battleship4j.inference.FleetProblem;
import io.github.battleship4j.inference.Piece;
import io.github.battleship4j.inference.ShipType;
import io.github.battleship4j.inference.Stencil;
import java.util.Arrays;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;

/** The decks that a table of odds is about. */
enum Decks {
    ALL,
    /** Those that must be hit: a ship's vital deck, or all of a ship without one. */
    VITAL;

    /** All decks, and the vital ones if a ship has one. */
    static List<Decks> of(List<ShipType> types) {
        boolean hasVital = types.stream()
                .anyMatch(type -> type.orientations().get(0).vital().isPresent());
        return hasVital ? List.of(ALL, VITAL) : List.of(ALL);
    }

    /** A value for each of those. */
    static <T> Map<Decks, T> each(FleetProblem problem, Function<Decks, T> value) {
        Map<Decks, T> values = new EnumMap<>(Decks.class);
        of(problem.types()).forEach(decks -> values.put(decks, value.apply(decks)));
        return values;
    }

    /** Adds an amount to each such deck of a candidate, in a table of all cells. */
    void add(FleetProblem problem, double[] cells, int id, double amount) {
        Candidates candidates = problem.candidates();
        if (this == VITAL && candidates.stencil(id).hasVitalDeck()) {
            cells[candidates.cell(id, candidates.stencil(id).vitalDeck())] += amount;
        } else {
            problem.addToDecks(cells, id, amount);
        }
    }

    /** The cells that are known to hold such a deck without any counting. */
    BitSet certain(FleetProblem problem) {
        BitSet certain = new BitSet();
        if (this == ALL) {
            IntStream.range(0, problem.board().size())
                    .filter(problem::isCertainDeck)
                    .forEach(certain::set);
            return certain;
        }
        for (Piece piece : problem.settled()) {
            Stencil stencil = piece.stencil();
            for (int deck = 0; deck < stencil.decks().length; deck++) {
                if (!stencil.isMine() && stencil.mustBeHit(deck)) {
                    certain.set(piece.corner() + stencil.decks()[deck]);
                }
            }
        }
        return certain;
    }

    /** Also those on which all the servers of some constraint have such a deck. */
    BitSet forced(FleetProblem problem) {
        BitSet forced = certain(problem);
        Candidates candidates = problem.candidates();
        for (int constraint = 0; constraint < problem.constraints().size() && candidates.isComplete(); constraint++) {
            int[] servers = problem.servers(constraint);
            for (int deck = 0; deck < candidates.size(servers[0]); deck++) {
                int cell = candidates.cell(servers[0], deck);
                if (!forced.get(cell) && Arrays.stream(servers).allMatch(id -> covers(candidates, id, cell))) {
                    forced.set(cell);
                }
            }
        }
        return forced;
    }

    private boolean covers(Candidates candidates, int id, int cell) {
        Stencil stencil = candidates.stencil(id);
        int deck = Arrays.binarySearch(stencil.decks(), cell - candidates.corner(id));
        return deck >= 0 && !stencil.isMine() && (this == ALL || stencil.mustBeHit(deck));
    }

    /** The cells that are not proved to lack such a deck of a ship that is still hidden. */
    BitSet possible(FleetProblem problem) {
        Candidates candidates = problem.candidates();
        double[] covering = new double[problem.board().size()];
        for (int id = 0; id < candidates.count() && candidates.isComplete(); id++) {
            add(problem, covering, id, 1);
        }
        BitSet possible = new BitSet();
        for (int cell = 0; cell < covering.length; cell++) {
            possible.set(
                    cell,
                    candidates.isComplete()
                            ? covering[cell] > 0
                            : problem.board().contains(cell) && !problem.isRuledOut(cell));
        }
        return possible;
    }
}
