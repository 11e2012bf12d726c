package io.github.battleship4j.placement;

import java.util.ArrayList;
import java.util.stream.Collectors;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.rule.FleetRule;
import io.github.battleship4j.api.FleetSource;
import io.github.battleship4j.api.GaveUpException;
import io.github.battleship4j.api.internal.Implemented;
import java.util.List;
import io.github.battleship4j.api.Message;
import java.util.Optional;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.rule.Rule;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.util.SplitMix64;
import io.github.battleship4j.util.Unguessable;
import io.github.battleship4j.util.WorkBudget;

/**
 * Random fleets that obey added rules, which can only be asked about a fleet. Drafts are drawn until one is legal, which
 * keeps them uniform. Where too few are, they are repaired.
 */
final class RuledFleets implements Implemented.OfFleetSource {
    private static final long WORK_OF_TRIAL = 100_000_000;
    private static final long WORK_OF_SEARCH = 1_000_000_000;
    /** If the trial finds so many legal drafts, a draw is as good as certain to find one. */
    private static final int LEGAL_IN_TRIAL = 4;

    private static final long STREAM_OF_REPAIRS = 0x4E9A14L << Integer.SIZE;

    private final RuleSet rules;
    private final Player player;
    private final Fleet placed;
    private final FleetSource drafts;
    private final boolean rejects;
    /** Found beforehand, so that no draw can fail. */
    private final Fleet known;

    /** The drafts are of the pieces that are not placed, and the fleets are whole. */
    RuledFleets(RuleSet rules, Player player, Fleet placed, FleetSource drafts) {
        this.rules = rules;
        this.player = player;
        this.placed = placed;
        this.drafts = drafts;
        SplitMix64 random = new SplitMix64(0);
        // Drafts for a crowded board are too slow to draw by the thousand.
        WorkBudget trial = new WorkBudget(drafts.isUniform() ? WORK_OF_TRIAL : WORK_OF_TRIAL / 200);
        List<Fleet> legal = new ArrayList<>();
        while (legal.size() < LEGAL_IN_TRIAL && !trial.isSpent()) {
            byRejection(random, trial).ifPresent(legal::add);
        }
        rejects = legal.size() == LEGAL_IN_TRIAL;
        known = legal.stream().findFirst().or(() -> byRepair(random)).orElseThrow(this::gaveUp);
    }

    /** The added rules of a player that may forbid a fleet. */
    static List<FleetRule> addedTo(RuleSet rules, Player player) {
        return rules.added(player).stream()
                .filter(FleetRule.class::isInstance)
                .map(FleetRule.class::cast)
                .collect(Collectors.toList());
    }

    @Override
    public Fleet draw(long seed) {
        SplitMix64 random = new SplitMix64(SplitMix64.derive(seed, STREAM_OF_REPAIRS + player.number()));
        return (rejects ? byRejection(random, new WorkBudget(100 * WORK_OF_TRIAL)) : byRepair(random)).orElse(known);
    }

    private Optional<Fleet> byRejection(SplitMix64 random, WorkBudget budget) {
        FleetRepair judge = new FleetRepair(rules, player, budget);
        while (!budget.isSpent()) {
            Fleet whole = DefaultPlacement.joined(placed, drafts.draw(random.nextLong()));
            if (judge.isLegal(whole)) {
                return Optional.of(whole);
            }
        }
        return Optional.empty();
    }

    /** Later attempts keep no ship of the draft, since those that are legal alone may leave the rest no room. */
    private Optional<Fleet> byRepair(SplitMix64 random) {
        FleetRepair repair = new FleetRepair(rules, player, new WorkBudget(WORK_OF_SEARCH));
        Fleet draft = drafts.draw(random.nextLong());
        Optional<Fleet> found = repair.repaired(placed, draft, random);
        while (found.isEmpty() && !repair.budget().isSpent()) {
            found = repair.repaired(placed, Fleet.of(List.of(), draft.mines()), random);
        }
        return found;
    }

    private GaveUpException gaveUp() {
        return new GaveUpException(Message.of(
                "search.added-rules",
                "no fleet was found that obeys {rules}; place more of it by hand, or loosen the rules",
                addedTo(rules, player).stream().map(Rule::key).collect(Collectors.toList())));
    }

    @Override
    public Fleet draw() {
        return draw(Unguessable.seed());
    }

    @Override
    public boolean isUniform() {
        return rejects && drafts.isUniform();
    }
}
