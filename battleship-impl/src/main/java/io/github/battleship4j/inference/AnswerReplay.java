package io.github.battleship4j.inference;

import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.RuleViolationException;
import io.github.battleship4j.api.ShotResult;
import io.github.battleship4j.api.Side;
import io.github.battleship4j.api.rule.Action;
import io.github.battleship4j.api.rule.FleetRule;
import io.github.battleship4j.api.rule.Rule;
import io.github.battleship4j.api.rule.Standing;
import io.github.battleship4j.engine.GameRecord;
import io.github.battleship4j.engine.HiddenFleet;
import io.github.battleship4j.placement.FleetCheck;
import io.github.battleship4j.placement.RandomExtras;
import io.github.battleship4j.rulebook.Guard;
import io.github.battleship4j.rules.RulesOfPlayer;
import io.github.battleship4j.util.SplitMix64;
import io.github.battleship4j.util.WorkBudget;
import io.github.battleship4j.views.AddedRules;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Plays a game's moves again on a guess at one player's waters, under all the rules, and compares the answers. */
public final class AnswerReplay {
    /** A hit for a miss weighs more than a wrong name or note, so that a search can feel its way. */
    private static final int WRONG_FIND = 2;

    private static final int SEEDS_OF_EXTRAS = 8;
    private static final long WORK_PER_EXTRA = 60_000;
    private static final long WORK_PER_PIECE = 800;
    private static final long WORK_PER_MOVE = 400;
    private static final long WORK_PER_CHECK = 20_000;
    private static final long WORK_PER_OWN_MOVE = 3_000;
    private static final long WORK_PER_CANDIDATE = 200;

    /**
     * How a guess fared.
     *
     * @param faults how far it is from the answers and the rules; 0 if it fits
     * @param placed the fleet as a game would keep it
     * @param now where its ships lie after the moves
     * @param secretMoves the owner's, as they were guessed
     */
    public record Result(int faults, Fleet placed, Fleet now, List<Move> secretMoves) {}

    private record Step(GameRecord before, MoveResult heard, boolean isOwners, boolean touches, boolean isSecret) {}

    private final RuleSet rules;
    private final Player owner;
    private final List<FleetRule> fleetRules;
    private final GameRecord start;
    private final int secretMoves;
    private final List<Step> steps = new ArrayList<>();

    public AnswerReplay(Standing now, Player owner) {
        rules = now.rules();
        this.owner = owner;
        fleetRules = RulesOfPlayer.fleetRules(rules, owner);
        boolean checksMoves = rules.added(owner).stream().anyMatch(FleetRule.class::isInstance);
        GameRecord record = (GameRecord) now;
        for (; record.moveCount() > 0; record = record.undone()) {
            MoveResult heard = record.lastMove().orElseThrow();
            Move move = heard.move();
            boolean isChecked = move.player() == owner
                    && (checksMoves || AddedRules.actionOf(move, rules).isPresent());
            boolean touches = AddedRules.ownerOfWaters(move, rules) == owner;
            if (!move.kind().ends() && (isChecked || touches)) {
                steps.add(new Step(
                        record.undone(), heard, isChecked, touches, touches && AddedRules.isSecret(move, rules)));
            }
        }
        Collections.reverse(steps);
        start = record;
        secretMoves = (int) steps.stream().filter(Step::isSecret).count();
    }

    /** One for each secret move, and some for the extras if the rules offer any with a fleet. */
    public int seedsFor(Fleet fleet) {
        return secretMoves + (FleetCheck.of(rules, owner, fleet).offers().isEmpty() ? 0 : SEEDS_OF_EXTRAS);
    }

    /** A rule under which the guesses could not reach every history. */
    public Optional<Rule> beyondGuessing() {
        Stream<Rule> unlisted = steps.stream()
                .filter(Step::isSecret)
                .map(step -> AddedRules.actionOf(step.heard().move(), rules).orElseThrow())
                .filter(action -> action.cellCount() == Action.ANY_CELLS)
                .map(Rule.class::cast);
        Side side = rules.side(owner);
        Stream<Rule> selling = fleetRules.stream()
                .filter(rule -> FleetCheck.buysPieces(rules, owner)
                        && !rule.side(Fleet.of(), side).equals(side))
                .map(Rule.class::cast);
        return Stream.concat(selling, unlisted).findFirst();
    }

    /**
     * The fleet must be resolved, and its pieces must keep their distance. Each secret move has a seed, which draws it
     * from those that would be legal, and any further seeds draw the extras. The replay stops once it has more faults than can be of use.
     */
    public Result of(Fleet pieces, long[] seeds, double mostFaults, WorkBudget budget) {
        Fleet fleet = seeds.length == secretMoves
                ? pieces
                : RandomExtras.addedTo(pieces, rules, owner, Arrays.copyOfRange(seeds, secretMoves, seeds.length));
        budget.spend(WORK_PER_EXTRA * fleet.extras().size());
        budget.spend(WORK_PER_PIECE * (fleet.ships().size() + fleet.mines().size())
                + 5L * start.setup().grid().size());
        int faults = 0;
        for (FleetRule rule : fleetRules) {
            faults += WRONG_FIND
                    * Guard.call(
                            rule,
                            () -> rule.checkFleet(fleet, owner, rules).size()
                                    + rule.missing(fleet, owner, rules).size());
        }
        HiddenFleet waters = HiddenFleet.of(start, owner, fleet);
        int secrets = 0;
        for (int at = 0; at < steps.size() && faults <= mostFaults; at++) {
            Step step = steps.get(at);
            budget.spend(WORK_PER_MOVE * (1 + step.heard().shots().size()));
            long seed = step.isSecret() ? seeds[secrets++] : 0;
            try {
                Optional<Move> move = moveOf(step, waters, seed, budget);
                if (move.isEmpty()) {
                    faults += WRONG_FIND;
                } else if (step.touches()) {
                    waters = waters.answer(step.before(), move.get());
                    faults += faults(waters.told(), step.heard());
                }
            } catch (RuleViolationException broken) {
                // A rule need not cope with waters that contradict the record.
                if (faults == 0) {
                    throw broken;
                }
                faults += WRONG_FIND;
            }
        }
        return new Result(faults, waters.placed(), waters.fleet(), secrets == 0 ? List.of() : waters.secretMoves());
    }

    /** None if these waters would have forbidden it. */
    private Optional<Move> moveOf(Step step, HiddenFleet waters, long seed, WorkBudget budget) {
        Move heard = step.heard().move();
        Predicate<Move> isLegal = move -> {
            // Whether a ship may move can depend on the whole history.
            budget.spend(
                    step.isSecret()
                            ? WORK_PER_CHECK + WORK_PER_MOVE * step.before().moveCount()
                            : WORK_PER_OWN_MOVE);
            return waters.check(step.before(), move).isEmpty();
        };
        if (!step.isSecret()) {
            return Optional.of(heard).filter(move -> !step.isOwners() || isLegal.test(move));
        }
        Action action = AddedRules.actionOf(heard, rules).orElseThrow();
        List<Move> candidates = Guard.call(action, () -> action.candidates(waters.inMove(step.before(), heard)));
        budget.spend(WORK_PER_CANDIDATE * candidates.size());
        return new SplitMix64(seed).firstInAnyOrder(candidates, isLegal);
    }

    private static int faults(MoveResult told, MoveResult heard) {
        if (told.equals(heard)) {
            return 0;
        }
        int faults = 0;
        for (int at = 0; at < Math.min(told.shots().size(), heard.shots().size()); at++) {
            ShotResult one = told.shots().get(at);
            ShotResult other = heard.shots().get(at);
            faults += one.isHit() != other.isHit() ? WRONG_FIND : one.equals(other) ? 0 : 1;
        }
        if (told.totals().isPresent() && heard.totals().isPresent()) {
            faults += Math.abs(told.totals().get().hits() - heard.totals().get().hits());
        }
        return Math.max(faults, 1);
    }
}
