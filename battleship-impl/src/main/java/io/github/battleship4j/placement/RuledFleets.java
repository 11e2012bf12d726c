package io.github.battleship4j.placement;

import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.FleetStyle;
import io.github.battleship4j.api.GaveUpException;
import io.github.battleship4j.api.Message;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.internal.Implemented;
import io.github.battleship4j.api.rule.FleetRule;
import io.github.battleship4j.api.rule.Rule;
import io.github.battleship4j.util.SplitMix64;
import io.github.battleship4j.util.Unguessable;
import io.github.battleship4j.util.WorkBudget;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * Random fleets that obey added rules, which can only be asked about a fleet. Drafts are drawn until one is legal, which
 * keeps them uniform. Where too few are, they are repaired.
 */
final class RuledFleets implements Implemented.OfFleetSource {
    private static final long WORK_OF_TRIAL = 100_000_000;
    private static final long WORK_OF_SEARCH = 1_000_000_000;
    private static final long WORK_OF_ATTEMPT = 1_000_000;
    /** If the trial finds so many legal drafts, a draw is as good as certain to find one. */
    private static final int LEGAL_IN_TRIAL = 4;

    private static final long STREAM_OF_REPAIRS = 0x4E9A14L << Integer.SIZE;

    private final RuleSet rules;
    private final Player player;
    private final Drafts drafts;
    private final boolean rejects;
    /** Found beforehand, so that no draw can fail. */
    private final Fleet known;

    RuledFleets(RuleSet rules, Player player, Fleet placed, FleetStyle style) {
        this.rules = rules;
        this.player = player;
        drafts = new Drafts(rules, player, placed, style);
        SplitMix64 random = new SplitMix64(0);
        // Drafts for a crowded board are too slow to draw by the thousand.
        WorkBudget trial = new WorkBudget(drafts.areUniform() ? WORK_OF_TRIAL : WORK_OF_TRIAL / 100);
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
            Fleet start = drafts.start(random);
            Optional<Fleet> whole = Optional.of(DefaultPlacement.joined(start, drafts.rest(start, random)))
                    .filter(judge::isLegal)
                    .flatMap(fleet -> finished(fleet, random));
            if (whole.isPresent()) {
                return whole;
            }
        }
        return Optional.empty();
    }

    /** Later attempts keep no ship of a draft, since those that are legal alone may leave the rest no room. */
    private Optional<Fleet> byRepair(SplitMix64 random) {
        FleetRepair repair = new FleetRepair(rules, player, new WorkBudget(WORK_OF_SEARCH));
        Optional<Fleet> found = Optional.empty();
        for (int attempt = 0; found.isEmpty() && !repair.budget().isSpent(); attempt++) {
            Fleet start = drafts.start(random);
            Fleet draft = attempt == 0 ? drafts.rest(start, random) : Fleet.of();
            found = repair.repaired(start, draft, random).flatMap(fleet -> finished(fleet, random));
            repair.budget().spend(WORK_OF_ATTEMPT);
        }
        return found;
    }

    private Optional<Fleet> finished(Fleet pieces, SplitMix64 random) {
        return Optional.of(drafts.withExtras(pieces, random))
                .filter(fleet -> FleetCheck.of(rules, player, fleet).isComplete());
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
        return rejects && drafts.areUniform();
    }
}
