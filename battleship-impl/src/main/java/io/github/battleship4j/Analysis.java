package io.github.battleship4j;

import io.github.battleship4j.analysis.Analyser;
import io.github.battleship4j.analysis.Question;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.GameSampler;
import io.github.battleship4j.api.GaveUpException;
import io.github.battleship4j.api.Message;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.Odds;
import io.github.battleship4j.api.Phase;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.api.Review;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.RuleViolationException;
import io.github.battleship4j.api.Violation;
import io.github.battleship4j.api.internal.Implemented;
import io.github.battleship4j.coach.Coach;
import io.github.battleship4j.engine.Referee;
import io.github.battleship4j.rules.Rounds;
import io.github.battleship4j.util.SplitMix64;
import io.github.battleship4j.util.WorkBudget;
import io.github.battleship4j.views.AddedRules;
import io.github.battleship4j.views.History;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;

/**
 * How many fleets fit what is known, and where their ships are likely to lie.
 *
 * <pre>{@code
 * Odds odds = Analysis.odds(game.viewFor(game.turn()));
 * Cell best = Collections.max(game.targets(), Comparator.comparingDouble(odds::chance));
 * }</pre>
 *
 * <p>A <em>layout</em> is a place for every ship and every mine of one player. Ships of one shape are interchangeable,
 * named or not, until an answer to a hit names one of their classes. Of a view, only the answers given to its player are
 * used, never the enemy's fleet that it shows at the end.
 *
 * <p>An added rule that has a part in the fleet or the answers can only be played, not reasoned about. Under it the odds
 * are estimated from guesses that give the same answers, each secret move being any that was legal, and are of where the
 * ships lie now. A count is then refused with a {@link GaveUpException} that names the rule.
 *
 * <p>Effort is limited in steps of <em>work</em>, each roughly a nanosecond on a desktop computer, and never by a clock: the
 * same arguments always give the same result. A call spends at most twice its work, or twice 10⁸ steps if that is more.
 * Everything runs on the calling thread.
 */
public final class Analysis {
    /** The work allowed unless another amount is given: up to about a minute, in a heap of 256 MiB. */
    public static final long DEFAULT_WORK = 30_000_000_000L;

    /** An amount of work for when a player is waiting: about a second or two at most, in a heap of 192 MiB. */
    public static final long QUICK_WORK = 1_000_000_000L;

    /** A review finds the odds once for every move. */
    private static final long REVIEW_WORK = QUICK_WORK / 10;

    private Analysis() {}

    /**
     * {@return the exact number of layouts of an empty board; 0 if no fleet fits}
     *
     * @param rules the game
     * @param owner whose ships and mines
     * @throws GaveUpException if counting would take more than {@link #DEFAULT_WORK}
     */
    public static BigInteger count(RuleSet rules, Player owner) {
        return count(rules, owner, DEFAULT_WORK);
    }

    /**
     * {@return the exact number of layouts of an empty board; 0 if no fleet fits}
     *
     * @param rules the game
     * @param owner whose ships and mines
     * @param work the most steps to spend, at least 1
     * @throws GaveUpException if counting would take more
     */
    public static BigInteger count(RuleSet rules, Player owner, long work) {
        return count(Question.about(rules, owner), work);
    }

    /**
     * {@return the exact number of the enemy's layouts that would have given all the answers; 0 if none would}
     *
     * @param view what the shooter knows
     * @throws GaveUpException if counting would take more than {@link #DEFAULT_WORK}
     */
    public static BigInteger count(PlayerView view) {
        return count(view, DEFAULT_WORK);
    }

    /**
     * {@return the exact number of the enemy's layouts that would have given all the answers; 0 if none would}
     *
     * @param view what the shooter knows
     * @param work the most steps to spend, at least 1
     * @throws GaveUpException if counting would take more
     */
    public static BigInteger count(PlayerView view, long work) {
        return count(Question.about(view), work);
    }

    /**
     * {@return the odds on an empty board: exact if {@link #DEFAULT_WORK} allows, otherwise estimated}
     *
     * @param rules the game
     * @param owner whose ships
     * @throws RuleViolationException if no fleet fits
     * @throws GaveUpException if no layout was found and none ruled out
     */
    public static Odds odds(RuleSet rules, Player owner) {
        return odds(rules, owner, DEFAULT_WORK);
    }

    /**
     * {@return the odds on an empty board: exact if the work allows, otherwise estimated}
     *
     * @param rules the game
     * @param owner whose ships
     * @param work about the most steps to spend, at least 1
     * @throws RuleViolationException if no fleet fits
     * @throws GaveUpException if no layout was found and none ruled out
     */
    public static Odds odds(RuleSet rules, Player owner, long work) {
        return odds(Question.about(rules, owner), work);
    }

    /**
     * {@return the odds in the enemy's waters: exact if {@link #DEFAULT_WORK} allows, otherwise estimated}
     *
     * @param view what the shooter knows
     * @throws RuleViolationException if no fleet could have given the answers
     * @throws GaveUpException if no layout was found and none ruled out
     */
    public static Odds odds(PlayerView view) {
        return odds(view, DEFAULT_WORK);
    }

    /**
     * {@return the odds in the enemy's waters: exact if the work allows, otherwise estimated}
     *
     * @param view what the shooter knows
     * @param work about the most steps to spend, such as {@link #QUICK_WORK}
     * @throws RuleViolationException if no fleet could have given the answers
     * @throws GaveUpException if no layout was found and none ruled out
     */
    public static Odds odds(PlayerView view, long work) {
        return odds(Question.about(view), work);
    }

    /**
     * Makes up an enemy fleet that would have given all the answers, and replays the moves against it. A search bot can
     * play on in such a game. The fleet is uniformly random where few layouts are left, and nearly so elsewhere.
     *
     * @param view what one player knows; if it shows the enemy's fleet, that fleet is used
     * @param seed the same seed gives the same game
     * @return a game that looks to that player just like the view, except that a finished game always shows both fleets
     * @throws RuleViolationException if no fleet could have given the answers
     * @throws GaveUpException if no layout was found and none ruled out
     */
    public static Game sampleGame(PlayerView view, long seed) {
        return sampleGame(view, seed, DEFAULT_WORK);
    }

    /**
     * {@return a game as {@link #sampleGame(PlayerView, long)} makes it, within another amount of work}
     *
     * @param view what one player knows
     * @param seed the same seed and work give the same game
     * @param work about the most steps to spend on finding a fleet, such as {@link #QUICK_WORK}
     * @throws RuleViolationException if no fleet could have given the answers
     * @throws GaveUpException if no layout was found and none ruled out
     */
    public static Game sampleGame(PlayerView view, long seed, long work) {
        WorkBudget limit = Analyser.limitFor(checked(work));
        boolean isHidden = isHidden(view);
        Question.Guess enemy = isHidden
                ? Question.about(view).sample(seed, work, limit)
                : new Question.Guess(view.enemyFleet().orElse(Fleet.of()), List.of());
        List<Move> secret = new ArrayList<>(view.secretMoves());
        secret.addAll(enemy.secretMoves());
        Game game = start(view, enemy.fleet());
        for (Move move : isHidden ? History.moves(view, secret) : History.moves(view)) {
            game = AddedRules.isAutomatic(move, view.rules()) ? game : game.play(move);
        }
        return Rounds.hidesAMove(History.standingOf(view)) ? withHiddenMove(game, seed) : game;
    }

    /**
     * {@return games that fit a view, prepared once so that each is quick}
     *
     * @param view what one player knows
     * @throws RuleViolationException if no fleet could have given the answers
     * @throws GaveUpException if the ships can lie in too many places to list
     */
    public static GameSampler sampler(PlayerView view) {
        boolean isPlain = view.phase() == Phase.PLAYING && isHidden(view) && !AddedRules.anyIn(view.rules());
        return (isPlain ? PreparedSampler.of(view, QUICK_WORK) : Optional.<GameSampler>empty())
                .orElseGet(() -> new Searching(view));
    }

    private record Searching(PlayerView view) implements Implemented.OfGameSampler {
        @Override
        public Game draw(long seed) {
            return sampleGame(view, seed, QUICK_WORK);
        }

        @Override
        public boolean isUniform() {
            return !isHidden(view);
        }
    }

    private static boolean isHidden(PlayerView view) {
        return view.enemyFleet().isEmpty()
                && (view.isSolo()
                        ? view.player() == view.firstPlayer()
                        : view.isReady(view.player().opponent()));
    }

    /** The first move of a round, which the view knows to have been made, and which has not ended the game. */
    private static Game withHiddenMove(Game game, long seed) {
        Player mover = game.turn();
        return new SplitMix64(seed)
                .firstInAnyOrder(
                        game.viewFor(mover).legalMoves(),
                        move -> Rounds.hidesAMove(
                                History.standingOf(game.play(move).viewFor(mover.opponent()))))
                .map(game::play)
                .orElse(game);
    }

    /**
     * {@return a coach's opinion of each move of the view's player} It spends a tenth of {@link #QUICK_WORK} on each
     * position, so a classic game takes a few seconds and its early odds are estimated.
     *
     * @param view what one player knows, during the game or after it
     * @throws RuleViolationException if no fleet could have given the answers
     * @throws GaveUpException if in some position no layout was found and none ruled out
     */
    public static Review review(PlayerView view) {
        return review(view, REVIEW_WORK);
    }

    /**
     * {@return a coach's opinion of each move of the view's player}
     *
     * @param view what one player knows, during the game or after it
     * @param work about the most steps to spend on the odds of each position; all together take at most twice their sum
     * @throws RuleViolationException if no fleet could have given the answers
     * @throws GaveUpException if in some position no layout was found and none ruled out
     */
    public static Review review(PlayerView view, long work) {
        return review(view, work, done -> {});
    }

    /**
     * {@return a coach's opinion of each move of the view's player, telling how far it has got}
     *
     * @param view what one player knows, during the game or after it
     * @param work as for {@link #review(PlayerView, long)}
     * @param progress told after each move of either player how many are done; what it throws ends the review
     * @throws RuleViolationException if no fleet could have given the answers
     * @throws GaveUpException if in some position no layout was found and none ruled out
     */
    public static Review review(PlayerView view, long work, IntConsumer progress) {
        return Coach.review(view, checked(work), progress);
    }

    private static BigInteger count(Question question, long work) {
        return question.count(work, Analyser.limitFor(checked(work)));
    }

    private static Odds odds(Question question, long work) {
        return question.odds(work, Analyser.limitFor(checked(work)));
    }

    private static Game start(PlayerView view, Fleet enemy) {
        if (view.isSolo()) {
            return Referee.solo(
                    view.rules(), view.firstPlayer(), view.player() == view.firstPlayer() ? enemy : view.fleet());
        }
        boolean isFirst = view.player() == Player.FIRST;
        return Referee.placing(
                view.rules(), view.firstPlayer(), isFirst ? view.fleet() : enemy, isFirst ? enemy : view.fleet());
    }

    static long checked(long work) {
        if (work < 1) {
            throw new RuleViolationException(List.of(Violation.of(
                    Violation.Kind.OUT_OF_RANGE,
                    Message.of("search.no-work", "the work must be at least 1, not {work}", work))));
        }
        return work;
    }
}
