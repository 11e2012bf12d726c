package io.github.battleship4j.bots;

import io.github.battleship4j.api.Bot;
import io.github.battleship4j.api.FleetSource;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.util.Memo;
import java.util.List;
import java.util.Optional;

/** The bot that plays the opponent: it shoots as the admiral does by a {@link FleetForecast}, and hides in {@link Hideouts}. */
public final class Champion implements Bot {
    public static final Champion NEW = new Champion(Optional.empty());

    private static final ReadyBot ADMIRAL =
            ReadyBot.ALL.get(List.of(Strategy.values()).indexOf(Strategy.ADMIRAL));

    /** Habits that were given only fleets have counts and no games. The counts serve until there are this many. */
    private static final int ENOUGH_GAMES = 10;

    private final Optional<HabitCounts> habits;
    /** Made at the first move, since a caller may want only a fleet. */
    private final Memo<ReadyBot> shooter = new Memo<>();

    private Champion(Optional<HabitCounts> habits) {
        this.habits = habits;
    }

    public static Champion knowing(HabitCounts habits) {
        return new Champion(Optional.of(habits).filter(seen -> seen.fleetCount() > 0));
    }

    @Override
    public Move choose(PlayerView view, long seed) {
        return habits.map(seen -> shooter.get(() -> ADMIRAL.expecting(priorOf(seen))))
                .orElse(ADMIRAL)
                .choose(view, seed);
    }

    private static Prior priorOf(HabitCounts habits) {
        RecentGames recent = habits.recent();
        return recent.games().size() < Math.min(habits.fleetCount(), Math.min(ENOUGH_GAMES, recent.most()))
                ? new HabitPrior(habits)
                : new FleetForecast(habits.rules(), habits.owner(), recent);
    }

    /** On another board the habits say nothing. */
    public FleetSource fleets(RuleSet rules, Player owner) {
        return new Hideouts(
                rules,
                owner,
                habits.filter(seen -> Outline.of(seen.rules()).equals(Outline.of(rules)))
                        .map(HabitCounts::recent)
                        .orElseGet(() -> RecentGames.none(rules)));
    }

    @Override
    public String toString() {
        return "champion";
    }
}
