package io.github.battleship4j.rules;

import io.github.battleship4j.api.Message;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.rule.Rule;
import io.github.battleship4j.api.rule.Standing;
import io.github.battleship4j.api.rule.TurnRule;

/** What scores: each ship sunk, as usual, or each hit. */
public record Score(boolean byHits) implements TurnRule {
    private static final String HITS = ".hits scored";

    static boolean goesByHits(RuleSet rules, Player player) {
        return Uses.rule(Score.class, rules, player).filter(Score::byHits).isPresent();
    }

    @Override
    public String key() {
        return "score";
    }

    @Override
    public String value() {
        return byHits ? "hits" : "sinkings";
    }

    @Override
    public Rule withValue(String value) {
        if (!value.matches("(?i)hits|sinkings")) {
            throw Settings.unlike(this);
        }
        return new Score(value.equalsIgnoreCase("hits"));
    }

    @Override
    public Message explain() {
        return byHits
                ? Message.of("explain.score-hits", "Each hit scores a point, on armour too.")
                : Message.of("explain.score-sinkings", "Only a sunk ship scores.");
    }

    @Override
    public Standing after(MoveResult heard, Standing before, Standing usual) {
        Player owner = heard.move().player();
        int hits = heard.hits();
        return hits == 0 ? usual : usual.withCounter(owner, HITS, usual.counter(owner, HITS) + hits);
    }

    @Override
    public int score(Player owner, Standing now, int usual) {
        return byHits ? now.counter(owner, HITS) : usual;
    }
}
