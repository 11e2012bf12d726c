package io.github.battleship4j.rulebook;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.NearMiss;
import io.github.battleship4j.api.Outcome;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.ShotResult;
import io.github.battleship4j.api.rule.Standing;
import io.github.battleship4j.api.rule.Waters;
import java.util.List;
import java.util.function.Predicate;

/** Throws at a result that no rule can mean, and that would corrupt a game or its text. */
public final class Sanity {
    private Sanity() {}

    public static int shots(int shots) {
        require(shots >= 1, "a turn has at least one shot");
        return shots;
    }

    @SuppressWarnings("ReferenceEquality") // Only what was made of the usual standing shares its past.
    public static Standing standing(Standing returned, Standing usual) {
        require(
                returned.previous().orElse(null) == usual.previous().orElse(null)
                        && returned.lastMove().orElse(null) == usual.lastMove().orElse(null),
                "return the usual standing, or what its methods make of it");
        return returned;
    }

    /** Those before the least number of answers have been checked already. */
    @SuppressWarnings("ReferenceEquality")
    public static Waters waters(Waters returned, Waters usual, int leastAnswers) {
        if (returned == usual) {
            return usual;
        }
        MoveResult reply = returned.reply();
        require(
                returned.standing() == usual.standing()
                        && returned.owner() == usual.owner()
                        && reply.move().equals(usual.reply().move()),
                "return the waters that were given, or what their methods make of them");
        require(reply.shots().size() >= leastAnswers, "a shot needs an answer, if only UNTOLD");
        require(reply.totals().isEmpty(), "answer shot by shot; the library adds up the totals");
        List<ShotResult> fresh = reply.shots()
                .subList(Math.max(leastAnswers - 1, 0), reply.shots().size());
        require(
                isAbout(reply.withShots(fresh), usual.standing().rules(), usual.owner()),
                "an answer is about other waters, or has a part that its outcome cannot");
        require(
                isAnswered(reply) || !isAnswered(usual.reply()),
                "a reply that had an answer needs one, if only a note");
        return returned;
    }

    /** Whether every cell and ship that the answers name is one of a player's waters. */
    public static boolean isAbout(MoveResult reply, RuleSet rules, Player owner) {
        Predicate<Cell> isWater = cell -> rules.contains(cell) && !rules.isIsland(cell);
        for (ShotResult shot : reply.shots()) {
            if (shot.shooter() == owner
                    || !isWater.test(shot.cell())
                    || !hasFormOf(shot, rules)
                    || !shot.shipCells().stream().allMatch(isWater)
                    || !shot.settled().stream().allMatch(isWater)
                    || shot.shipName()
                            .filter(name -> rules.side(owner).shipClass(name).isEmpty())
                            .isPresent()) {
                return false;
            }
        }
        return reply.revealed().stream().allMatch(rules::contains);
    }

    /** Only a hit has a ship, only a sinking its cells, and only a miss neighbours, where the rules tell them. */
    private static boolean hasFormOf(ShotResult shot, RuleSet rules) {
        boolean tellsNear = shot.outcome() == Outcome.MISS && !shot.isWasted() && rules.nearMiss() != NearMiss.NONE;
        return (shot.isHit() || shot.shipName().isEmpty())
                && (shot.outcome() == Outcome.SUNK || shot.shipCells().isEmpty())
                && (tellsNear || !shot.isNear())
                && (shot.nearDecks().isEmpty() || (tellsNear && rules.nearMiss() == NearMiss.COUNTED));
    }

    /** A shot or an ability that nothing answers could not be told from one whose answers were left out. */
    public static boolean isAnswered(MoveResult reply) {
        return !reply.equals(MoveResult.of(reply.move(), List.of()));
    }

    private static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new IllegalStateException(otherwise);
        }
    }
}
