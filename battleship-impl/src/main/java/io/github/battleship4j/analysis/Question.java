package io.github.battleship4j.analysis;

import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.GaveUpException;
import io.github.battleship4j.api.Message;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.Odds;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.rule.FleetRule;
import io.github.battleship4j.api.rule.Rule;
import io.github.battleship4j.api.rule.Standing;
import io.github.battleship4j.engine.GameRecord;
import io.github.battleship4j.engine.GameSetup;
import io.github.battleship4j.inference.AnswerReplay;
import io.github.battleship4j.inference.Evidence;
import io.github.battleship4j.inference.UnknownRules;
import io.github.battleship4j.rules.Shield;
import io.github.battleship4j.util.SplitMix64;
import io.github.battleship4j.util.WorkBudget;
import io.github.battleship4j.views.History;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;

/** One player's waters at one moment, to be counted where inference knows the rules and sampled where it does not. */
public final class Question {
    /** A fleet as it was placed, and its owner's secret moves. */
    public record Guess(Fleet fleet, List<Move> secretMoves) {}

    private final Standing now;
    private final Evidence evidence;
    private final Optional<Rule> unknown;

    private Question(Standing now, Player owner) {
        this.now = now;
        evidence = Evidence.of(now, owner);
        unknown = UnknownRules.first(now, owner);
    }

    /** Before the first move. */
    public static Question about(RuleSet rules, Player owner) {
        return new Question(GameRecord.atStart(GameSetup.of(rules, owner, false)), owner);
    }

    /** The enemy's waters, by the answers alone. */
    public static Question about(PlayerView view) {
        return new Question(History.standingOf(view), view.player().opponent());
    }

    public BigInteger count(long work, WorkBudget limit) {
        if (unknown.isPresent()) {
            throw new GaveUpException(Message.of(
                    "search.uncountable",
                    "the layouts cannot be counted under the rule {rule}; ask for the odds, which are then estimated",
                    unknown.get().key()));
        }
        return Analyser.count(Analyser.problemOf(evidence, work, limit), work, limit);
    }

    public Odds odds(long work, WorkBudget limit) {
        return sampler(unknown, limit)
                .map(ReplaySampler::odds)
                .orElseGet(() -> Analyser.odds(Analyser.problemOf(evidence, work, limit), work, limit));
    }

    public Guess sample(long seed, long work, WorkBudget limit) {
        // Extras and secret moves must be made up too, even where they leave the odds exact.
        Optional<Rule> secret = now.rules().added(evidence.owner()).stream()
                .filter(rule -> rule instanceof FleetRule || rule instanceof Shield)
                .findFirst();
        return sampler(unknown.or(() -> secret), limit)
                .map(sampler -> sampler.sample(new SplitMix64(seed)))
                .map(found -> new Guess(found.placed(), found.secretMoves()))
                .orElseGet(() -> new Guess(
                        Analyser.sampleFleet(Analyser.problemOf(evidence, work, limit), seed, work, limit), List.of()));
    }

    private Optional<ReplaySampler> sampler(Optional<Rule> cause, WorkBudget limit) {
        return cause.map(rule -> new ReplaySampler(evidence, new AnswerReplay(now, evidence.owner()), rule, limit));
    }
}
