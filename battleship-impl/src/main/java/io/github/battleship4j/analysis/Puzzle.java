package io.github.battleship4j.analysis;

import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.RuleViolationException;
import io.github.battleship4j.api.Violation;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * What is still open about one player's waters. A layout gives each piece that is left a spot of its kind, so that no two
 * clash and every demand is met. Nothing here changes once it is built.
 */
public final class Puzzle {
    final RuleSet rules;
    final Player owner;
    final Sea sea;
    final Answers answers;
    final List<Kind> kinds;

    /** How many pieces of each kind have no certain place. */
    final int[] left;

    final List<Piece> settled;
    final Spots spots;
    final Demand[] demands;

    /** For each cell, the demands that a deck there serves. */
    final int[][] demandsAt;

    final boolean hasScans;

    private final boolean[] isSettledDeck;
    private final boolean isContradicted;

    private Puzzle(Deduction known) {
        rules = known.rules;
        owner = known.owner;
        sea = known.sea;
        answers = known.answers;
        kinds = known.kinds;
        left = known.left;
        settled = List.copyOf(known.settled);
        spots = known.spots();
        isSettledDeck = known.isSettledDeck;
        isContradicted = known.isContradicted();

        List<int[]> areas = new ArrayList<>();
        Ints needs = new Ints();
        for (int cell = 0; cell < sea.size(); cell++) {
            if (answers.isHit(cell) && !isSettledDeck[cell]) {
                areas.add(new int[] {cell});
                needs.add(1);
            }
        }
        int hits = areas.size();
        // A scan that needs nothing more has done its work: no ship has a spot in it.
        for (int scan = 0; scan < known.scanNeeds.length; scan++) {
            if (known.scanNeeds[scan] != 0) {
                areas.add(known.scanAreas.get(scan));
                needs.add(known.scanNeeds[scan]);
            }
        }
        hasScans = areas.size() > hits;
        demandsAt = Demand.indexByCell(areas, sea);
        Ints[] servers = serversOf(areas.size(), spots, demandsAt);
        demands = new Demand[areas.size()];
        for (int demand = 0; demand < demands.length; demand++) {
            demands[demand] =
                    new Demand(areas.get(demand), needs.get(demand), demand >= hits, servers[demand].toArray());
        }
    }

    /** One player's waters before the first move. */
    public static Puzzle of(RuleSet rules, Player owner) {
        return new Puzzle(new Deduction(rules, owner, List.of()));
    }

    /** The enemy's waters, by the answers alone. */
    public static Puzzle of(PlayerView view) {
        return new Puzzle(new Deduction(view.rules(), view.player().opponent(), view.history()));
    }

    private static Ints[] serversOf(int demands, Spots spots, int[][] demandsAt) {
        Ints[] servers = new Ints[demands];
        for (int demand = 0; demand < demands; demand++) {
            servers[demand] = new Ints();
        }
        for (int spot = 0; demands > 0 && spot < spots.count() && !spots.pose(spot).isMine; spot++) {
            for (int deck : spots.pose(spot).decks) {
                for (int demand : demandsAt[spots.corner(spot) + deck]) {
                    Ints found = servers[demand];
                    if (found.size() == 0 || found.get(found.size() - 1) != spot) {
                        found.add(spot);
                    }
                }
            }
        }
        return servers;
    }

    int piecesLeft() {
        int pieces = 0;
        for (int count : left) {
            pieces += count;
        }
        return pieces;
    }

    boolean isCertainDeck(int cell) {
        return isSettledDeck[cell] || answers.isHit(cell);
    }

    /** True only where there is no layout. Finding that out can take a search, so false proves nothing. */
    boolean isPlainlyImpossible() {
        int decks = 0;
        for (int kind = 0; kind < left.length; kind++) {
            if (spots.countOf(kind) < left[kind]) {
                return true;
            }
            decks += kinds.get(kind).isMine() ? 0 : left[kind] * kinds.get(kind).size();
        }
        int hits = 0;
        int mostScanned = 0;
        for (Demand demand : demands) {
            if (demand.spots.length == 0 || demand.decks < 0 || demand.decks > demand.cells.length) {
                return true;
            }
            hits += demand.isScan ? 0 : 1;
            mostScanned = Math.max(mostScanned, demand.isScan ? demand.decks : 0);
        }
        return isContradicted
                || hits + mostScanned > decks
                || decks > reachableCells().cardinality();
    }

    /** The cells that a ship which is left could cover, were it alone. */
    BitSet reachableCells() {
        BitSet reachable = new BitSet();
        for (int spot = 0; spot < spots.count() && !spots.pose(spot).isMine; spot++) {
            for (int deck : spots.pose(spot).decks) {
                reachable.set(spots.corner(spot) + deck);
            }
        }
        return reachable;
    }

    /** Adds an amount to each cell that a ship on this spot covers. A mine covers none. */
    void addToDecks(double[] cells, int spot, double amount) {
        Pose pose = spots.pose(spot);
        if (!pose.isMine) {
            for (int deck : pose.decks) {
                cells[spots.corner(spot) + deck] += amount;
            }
        }
    }

    /** The error for a puzzle that is proved to have no layout. */
    RuleViolationException refusal() {
        Violation why = answers.isEmpty()
                ? Violation.of(
                        Violation.Kind.NO_FLEET_FITS,
                        "no fleet fits the " + sea.width() + "x" + sea.height()
                                + " board; make it larger, take fewer ships or let them touch")
                : Violation.of(
                        Violation.Kind.IMPOSSIBLE_ANSWERS,
                        "no fleet could have given all these answers; one of them is wrong or was written down wrong");
        return new RuleViolationException(List.of(why));
    }
}
