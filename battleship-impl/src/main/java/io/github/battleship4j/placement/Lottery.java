package io.github.battleship4j.placement;

import io.github.battleship4j.util.SplitMix64;
import java.util.ArrayList;
import java.util.List;

/**
 * Draws exactly uniform layouts by trying until one succeeds.
 *
 * <p>Each piece in turn draws one of a fixed number of tickets. Every free place has exactly one, and the rest are blanks,
 * on which the whole try starts over. So every layout comes from the same number of ticket sequences. The number of
 * tickets is a {@link Ceiling} on the free places, far below the number of all places, and that is the gain over placing
 * blindly and starting over on a clash.
 */
final class Lottery {
    /** A ceiling saves little while the board is nearly empty. The first rounds do without, up to this loss in tries. */
    private static final double MOST_LOSS = 2;

    private final long[] open;
    private final List<Round> rounds = new ArrayList<>();

    /** For a puzzle without a {@linkplain Bounds#plainObstacle plain obstacle}. */
    Lottery(Puzzle puzzle) {
        open = puzzle.open();
        int room = puzzle.chart().room(open);
        double loss = 1;
        for (Kind kind : puzzle.kinds()) {
            List<Ceiling> ceilings = new ArrayList<>();
            kind.poses().forEach(pose -> ceilings.add(new Ceiling(puzzle.chart(), pose)));
            Round blind = Round.blind(kind);
            for (int piece = 0; piece < kind.count(); piece++) {
                Round sighted = Round.sighted(kind, ceilings, room);
                loss *= (double) blind.tickets() / sighted.tickets();
                rounds.add(loss <= MOST_LOSS ? blind : sighted);
                room -= kind.area();
            }
        }
    }

    /** One for each piece, in the order of the puzzle's line-up. */
    List<Round> rounds() {
        return rounds;
    }

    /** Only for a puzzle that is known to have a layout. */
    List<Place> draw(SplitMix64 random) {
        long[] stillOpen = new long[open.length];
        long[] scratch = new long[open.length];
        List<Place> layout = new ArrayList<>();
        while (layout.size() < rounds.size()) {
            if (layout.isEmpty()) {
                System.arraycopy(open, 0, stillOpen, 0, open.length);
            }
            Round round = rounds.get(layout.size());
            int ticket = random.below(round.tickets());
            int drawn = round.poseOf(ticket);
            Pose pose = round.kind().poses().get(drawn);
            if (!round.isBlind()) {
                pose.anchorsWithin(stillOpen, scratch);
            }
            int anchor = Bits.select(round.isBlind() ? pose.anchors() : scratch, round.rankOf(ticket, drawn));
            if (anchor >= 0 && pose.fits(stillOpen, anchor)) {
                Place place = new Place(pose, anchor);
                place.takeFrom(stillOpen);
                layout.add(place);
            } else {
                layout.clear();
            }
        }
        return layout;
    }
}
