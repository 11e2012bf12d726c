package io.github.battleship4j.bots;

import io.github.battleship4j.api.Bot;
import io.github.battleship4j.api.FleetStyle;
import io.github.battleship4j.api.Message;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.Phase;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.api.RuleViolationException;
import io.github.battleship4j.api.Violation;
import io.github.battleship4j.util.SplitMix64;
import io.github.battleship4j.views.LegalMoves;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** A ready-made bot: a strategy, how often it is careless instead, what it expects, and how it hides its own fleet. */
public final class ReadyBot implements Bot {
    /** The share of careless moves at each level, chosen for even steps in the classic game. */
    private static final List<Double> CARELESSNESS = List.of(1.0, 0.92, 0.83, 0.72, 0.6, 0.48, 0.36, 0.24, 0.12, 0.0);

    private static final int LOWEST_LEVEL_THAT_HIDES = 7;

    /** The four strategies, and then the levels. */
    public static final List<ReadyBot> ALL = all();

    private final String name;
    private final Strategy strategy;
    private final double carelessness;
    private final Prior prior;
    private final FleetStyle hidingStyle;

    private ReadyBot(String name, Strategy strategy, double carelessness, Prior prior, FleetStyle hidingStyle) {
        this.name = name;
        this.strategy = strategy;
        this.carelessness = carelessness;
        this.prior = prior;
        this.hidingStyle = hidingStyle;
    }

    private static List<ReadyBot> all() {
        List<ReadyBot> bots = new ArrayList<>();
        for (Strategy strategy : Strategy.values()) {
            bots.add(new ReadyBot(
                    strategy.name().toLowerCase(Locale.ROOT), strategy, 0, Prior.UNIFORM, FleetStyle.UNIFORM));
        }
        for (int level = 1; level <= CARELESSNESS.size(); level++) {
            FleetStyle style = level >= LOWEST_LEVEL_THAT_HIDES ? FleetStyle.MIXED : FleetStyle.UNIFORM;
            bots.add(new ReadyBot(
                    "level-" + level, Strategy.ADMIRAL, CARELESSNESS.get(level - 1), Prior.UNIFORM, style));
        }
        return List.copyOf(bots);
    }

    public ReadyBot knowing(HabitCounts habits) {
        return expecting(habits.fleetCount() == 0 ? Prior.UNIFORM : new HabitPrior(habits));
    }

    ReadyBot expecting(Prior other) {
        return new ReadyBot(name, strategy, carelessness, other, hidingStyle);
    }

    public FleetStyle hidingStyle() {
        return hidingStyle;
    }

    @Override
    public Move choose(PlayerView view, long seed) {
        requireTurn(view);
        SplitMix64 random = new SplitMix64(SplitMix64.derive(seed, view.moveCount()));
        if (view.rules().added(view.player()).isEmpty()) {
            return intended(view, random);
        }
        boolean canShoot = view.shotsThisTurn() > 0
                && view.shotsThisTurn() <= view.targets().size();
        Optional<Move> intended = canShoot ? Optional.of(intended(view, random)) : Optional.empty();
        return intended.or(() -> strategy == Strategy.RANDOM ? Optional.empty() : OwnWatersMove.choose(view, random))
                .filter(move -> LegalMoves.isLegal(move, view))
                .orElseGet(() -> AnyMove.choose(view, random));
    }

    private Move intended(PlayerView view, SplitMix64 random) {
        boolean isCareless = carelessness > 0 && random.nextDouble() < carelessness;
        return isCareless ? CarelessMove.choose(view, random) : strategy.choose(view, prior, random);
    }

    private static void requireTurn(PlayerView view) {
        if (view.phase() != Phase.PLAYING) {
            throw refusal(
                    Violation.Kind.WRONG_PHASE,
                    Message.of("bot.not-playing", "a bot can move only while the game is in play"));
        }
        if (view.turn() != view.player()) {
            Message message = Message.of(
                    "bot.other-view",
                    "it is player {turn}'s turn, but the bot was given the view of player {player}; ask it with game.viewFor(game.turn())",
                    view.turn().number(),
                    view.player().number());
            throw refusal(Violation.Kind.OUT_OF_TURN, message);
        }
    }

    private static RuleViolationException refusal(Violation.Kind kind, Message message) {
        return new RuleViolationException(List.of(Violation.of(kind, message)));
    }

    /** The name that the commands know the bot by. */
    @Override
    public String toString() {
        return name;
    }
}
