package io.github.battleship4j.placement;

import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.FleetSource;
import io.github.battleship4j.api.FleetStyle;
import io.github.battleship4j.api.GaveUpException;
import io.github.battleship4j.api.Message;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.RuleViolationException;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.api.internal.Implemented;
import io.github.battleship4j.util.SplitMix64;
import io.github.battleship4j.util.Unguessable;
import io.github.battleship4j.util.WorkBudget;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;

/** Random fleets for one player: a problem, the way to draw its layouts, and a seed. */
public final class RandomFleetSource implements Implemented.OfFleetSource {
    /** Keeps a fleet's random numbers apart from any others that a caller derives from the same seed. */
    private static final long STREAM_OF_FLEETS = 0xF1EE7L << Integer.SIZE;

    private final PackingProblem problem;
    private final Function<SplitMix64, List<Place>> layouts;
    private final boolean isUniform;
    private final Player player;

    /** Only the ships and mines that a legal partial fleet lacks, without the ships that an added rule lets touch. */
    RandomFleetSource(RuleSet rules, Player player, Fleet placed, FleetStyle style) {
        this(rules, player, placed, style, Optional.empty());
    }

    private RandomFleetSource(
            RuleSet rules, Player player, Fleet placed, FleetStyle style, Optional<WorkBudget> limit) {
        FleetCheck check = FleetCheck.of(rules, player, placed);
        List<ShipClass> apart = new ArrayList<>(check.shipsLeft());
        apart.removeIf(ships -> rules.mayTouch(player, ships));
        problem = new PackingProblem(rules, placed, check.cellsFreeToTouch(), apart, check.minesLeft());
        Message claim = placed.equals(Fleet.of())
                ? Message.of("room.fits", "fleet fits the {width}x{height} board", rules.width(), rules.height())
                : Message.of(
                        "room.fits-with-placed",
                        "fleet fits the {width}x{height} board with what is placed",
                        rules.width(),
                        rules.height());
        Layouts any = new LayoutSolver(problem, claim, limit).solve();
        layouts =
                style == FleetStyle.UNIFORM || apart.isEmpty() ? any::draw : new StyledLayouts(problem, any).in(style);
        isUniform = style == FleetStyle.UNIFORM && any.isUniform();
        this.player = player;
    }

    /**
     * {@return whole fleets in a style}
     *
     * @throws RuleViolationException if it is proved that no fleet fits
     * @throws GaveUpException if neither a fleet nor such a proof was found
     */
    public static FleetSource source(RuleSet rules, Player player, FleetStyle style) {
        Objects.requireNonNull(style, "style");
        return RuledFleets.addedTo(rules, player).isEmpty()
                ? new RandomFleetSource(rules, player, Fleet.of(), style)
                : new RuledFleets(rules, player, Fleet.of(), style);
    }

    /** {@return whole fleets for one thread, as a step of a search with a limit of its own} It is for rules with no added one for fleets. */
    public static FleetSource within(RuleSet rules, Player player, WorkBudget limit) {
        return new RandomFleetSource(rules, player, Fleet.of(), FleetStyle.UNIFORM, Optional.of(limit));
    }

    @Override
    public Fleet draw(long seed) {
        SplitMix64 random = new SplitMix64(SplitMix64.derive(seed, STREAM_OF_FLEETS + player.number()));
        return problem.fleetOf(layouts.apply(random));
    }

    @Override
    public Fleet draw() {
        return draw(Unguessable.seed());
    }

    @Override
    public boolean isUniform() {
        return isUniform;
    }
}
