package io.github.battleship4j.placement;

import io.github.battleship4j.grid.Dice;
import java.util.ArrayList;
import java.util.List;

/**
 * Draws exactly uniform layouts by trying until one succeeds.
 *
 * <p>Each piece in turn draws one of a fixed number of tickets. The first tickets stand for the places that are free just
 * now, and the rest are blanks, on which the whole try starts over. Every layout therefore comes from the same number of
 * ticket sequences. The number of tickets is a {@link Ceiling} on the free places, far below the number of all places,
 * and that is the gain over placing blindly and starting over on a clash.
 */
final class Lottery {
    /**
     * The tickets of one piece.
     *
     * @param firstTickets where the tickets of each pose begin, and then the number of all
     */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    record Round(Kind kind, int[] firstTickets) {
        int tickets() {
            return firstTickets[firstTickets.length - 1];
        }

        int poseOf(int ticket) {
            int pose = 0;
            for (int next = 1; next < firstTickets.length - 1; next++) {
                pose += (firstTickets[next] - 1 - ticket) >>> 31;
            }
            return pose;
        }
    }

    private final long[] open;
    private final List<Round> rounds = new ArrayList<>();

    /** For a puzzle whose kinds all have a place. */
    Lottery(Puzzle puzzle) {
        open = puzzle.open();
        int room = puzzle.chart().room(open);
        for (Kind kind : puzzle.kinds()) {
            List<Ceiling> ceilings = new ArrayList<>();
            kind.poses().forEach(pose -> ceilings.add(new Ceiling(puzzle.chart(), pose)));
            for (int piece = 0; piece < kind.count(); piece++) {
                int[] firstTickets = new int[ceilings.size() + 1];
                for (int pose = 0; pose < ceilings.size(); pose++) {
                    firstTickets[pose + 1] =
                            firstTickets[pose] + ceilings.get(pose).placesIn(room);
                }
                rounds.add(new Round(kind, firstTickets));
                room -= kind.area();
            }
        }
    }

    /** One for each piece, in the order of the puzzle's line-up. */
    List<Round> rounds() {
        return rounds;
    }

    /** Only for a puzzle that is known to have a layout. */
    List<Place> draw(Dice dice) {
        long[] stillOpen = new long[open.length];
        long[] anchors = new long[open.length];
        List<Place> layout = new ArrayList<>();
        while (layout.size() < rounds.size()) {
            if (layout.isEmpty()) {
                System.arraycopy(open, 0, stillOpen, 0, open.length);
            }
            Round round = rounds.get(layout.size());
            int ticket = dice.below(round.tickets());
            int drawn = round.poseOf(ticket);
            Pose pose = round.kind().poses().get(drawn);
            pose.anchorsWithin(stillOpen, anchors);
            int anchor = Bits.select(anchors, ticket - round.firstTickets()[drawn]);
            if (anchor < 0) {
                layout.clear();
            } else {
                Place place = new Place(pose, anchor);
                place.takeFrom(stillOpen);
                layout.add(place);
            }
        }
        return layout;
    }
}
