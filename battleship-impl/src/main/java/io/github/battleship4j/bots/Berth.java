package io.github.battleship4j.bots;

/** A place where one ship or mine could lie. */
final class Berth {
    private final Kind kind;
    private final Pose pose;
    private final int anchor;
    private final int[] clues;
    private final int hits;
    private final boolean isAfloat;

    Berth(Kind kind, Pose pose, int anchor, int[] clues, int hits, boolean isAfloat) {
        this.kind = kind;
        this.pose = pose;
        this.anchor = anchor;
        this.clues = clues;
        this.hits = hits;
        this.isAfloat = isAfloat;
    }

    Kind kind() {
        return kind;
    }

    int size() {
        return pose.size();
    }

    int cell(int deck) {
        return anchor + pose.offset(deck);
    }

    /** Adds an amount to each of this berth's cells in a table of all cells. */
    void addTo(double[] table, double amount) {
        for (int deck = 0; deck < size(); deck++) {
            table[cell(deck)] += amount;
        }
    }

    double sumOf(double[] table) {
        double sum = 0;
        for (int deck = 0; deck < size(); deck++) {
            sum += table[cell(deck)];
        }
        return sum;
    }

    /** The numbers of the clues that a ship here helps to explain, each once for every deck that it counts. */
    int[] clues() {
        return clues;
    }

    /** How many of the decks that a clue counts lie here. */
    int decksIn(int clue) {
        int decks = 0;
        for (int own : clues) {
            decks += own == clue ? 1 : 0;
        }
        return decks;
    }

    /** Whether no hit or scan has met a ship here. */
    boolean isUnseen() {
        return clues.length == 0;
    }

    int hits() {
        return hits;
    }

    /** Whether this is a ship that has yet to be sunk, and so worth a shot. */
    boolean isAfloat() {
        return isAfloat;
    }

    boolean hasVitalDeck() {
        return pose.vitalDeck() != Pose.NO_VITAL_DECK;
    }

    /** Whether the ship cannot sink until this deck is hit. */
    boolean mustBeHit(int deck) {
        return !hasVitalDeck() || pose.vitalDeck() == deck;
    }
}
