package io.github.battleship4j.analysis;

import static io.github.battleship4j.api.Player.FIRST;
import static io.github.battleship4j.api.Player.SECOND;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.github.battleship4j.Analysis;
import io.github.battleship4j.Battleship;
import io.github.battleship4j.Notation;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.GaveUpException;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.Odds;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.api.Review;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.rule.Rule;
import io.github.battleship4j.testing.Chance;
import io.github.battleship4j.testing.NaiveGeometry;
import io.github.battleship4j.testing.ReopeningRules;
import io.github.battleship4j.testing.UsersRules;
import io.github.battleship4j.testing.UsersRules.Dive;
import io.github.battleship4j.testing.UsersRules.Echo;
import io.github.battleship4j.testing.UsersRules.FirstTo;
import io.github.battleship4j.testing.UsersRules.OffFirstColumn;
import io.github.battleship4j.testing.UsersRules.OtherRow;
import io.github.battleship4j.util.SplitMix64;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** Odds under rules that inference knows nothing of. */
class AddedRulesOddsTest {
    private static final RuleSet SMALL = Notation.parseRules("board: 4x4\nships: 2 1\nafter-hit: pass");
    private static final long WORK = 100_000_000;

    static Game played(RuleSet rules, int moves, long seed) {
        Game game = Battleship.newGame(rules, FIRST)
                .place(FIRST, Battleship.randomFleet(rules, FIRST, seed))
                .place(SECOND, Battleship.randomFleet(rules, SECOND, seed));
        SplitMix64 random = new SplitMix64(seed);
        for (int move = 0; move < moves; move++) {
            List<Move> legal = game.viewFor(game.turn()).legalMoves();
            Game next = game.play(legal.get(random.below(legal.size())));
            game = next.isOver() ? game : next;
        }
        return game;
    }

    @Property(seed = "1", tries = 8)
    void oddsAgreeWithEveryHistoryAndASampleGameLooksTheSame(@ForAll long seed) {
        Chance chance = new Chance(seed);
        RuleSet rules = SMALL;
        List<Rule> all = new ArrayList<>(UsersRules.ALL);
        all.add(chance.oneOf(List.of(new ReopeningRules.Late(), new ReopeningRules.Mend())));
        for (Rule rule : chance.shuffled(all).subList(0, 2)) {
            rules = rules.plus(rule);
        }
        PlayerView view = played(rules, chance.between(2, 10), seed).viewFor(FIRST);
        // A few positions need more work before their errors are small enough for the comparison to say anything.
        Odds quick = Analysis.odds(view, WORK);
        Odds odds = rules.board().cells().stream().allMatch(cell -> quick.standardError(cell) < 0.12)
                ? quick
                : Analysis.odds(view, 10 * WORK);
        EveryHistory truth = new EveryHistory(view);
        for (Cell cell : NaiveGeometry.board(rules)) {
            assertThat(odds.chance(cell))
                    .as("%s under %s", cell, Notation.format(rules))
                    .isCloseTo(truth.chance(cell), within(5 * odds.standardError(cell) + 1e-9));
            assertThat(odds.standardError(cell)).isLessThan(0.12);
        }
        assertThat(Analysis.sampleGame(view, seed).viewFor(FIRST)).isEqualTo(view);
    }

    @Test
    void rulesForTurnsAndActionsNotYetUsedLeaveTheOddsExact() {
        RuleSet rules =
                SMALL.plus(new OtherRow()).plus(new FirstTo(3)).plus(new Dive()).plus(FIRST, new Echo());
        Game game = played(rules, 0, 1).fire(FIRST, Cell.parse("A1"));
        assertThat(Analysis.odds(game.viewFor(FIRST)).isExact()).isTrue();
        assertThat(Analysis.count(game.viewFor(FIRST))).isPositive();
        assertThat(Analysis.odds(game.fire(SECOND, Cell.parse("A1")).viewFor(SECOND), WORK)
                        .isExact())
                .isFalse();
    }

    @Test
    void aCountIsRefusedByTheNameOfTheRule() {
        RuleSet rules = SMALL.plus(new OffFirstColumn());
        assertThatThrownBy(() -> Analysis.count(rules, FIRST))
                .isInstanceOf(GaveUpException.class)
                .hasMessageContaining("off-first-column");
        assertThat(Analysis.odds(rules, FIRST, WORK).layouts()).isEmpty();
    }

    @Test
    void aClassicGameWithLateAnswersIsEstimatedSampledAndReviewed() {
        PlayerView view =
                played(RuleSet.classic().plus(new ReopeningRules.Late()), 90, 3).viewFor(FIRST);
        Odds odds = Analysis.odds(view, WORK);
        assertThat(NaiveGeometry.board(view.rules()).stream()
                        .mapToDouble(odds::chance)
                        .sum())
                .isCloseTo(20, within(0.01));
        assertThat(Analysis.sampleGame(view, 1).viewFor(FIRST)).isEqualTo(view);
        Review review =
                Analysis.review(played(SMALL.plus(new ReopeningRules.Late()).plus(new Dive()), 8, 3)
                        .viewFor(FIRST));
        assertThat(review.moves())
                .isNotEmpty()
                .allMatch(move -> move.result().move().kind() == Move.Kind.FIRE);
    }
}
