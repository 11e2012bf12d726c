package io.github.battleship4j.placement;

import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.FleetSource;
import io.github.battleship4j.api.FleetStyle;
import io.github.battleship4j.api.GaveUpException;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.RuleViolationException;
import io.github.battleship4j.api.Side;
import io.github.battleship4j.util.SplitMix64;
import java.util.Objects;

/** Random fleets for one player: a problem, the way to draw its layouts, and a seed. */
public final class RandomFleetSource implements FleetSource {
    /** Keeps a fleet's random numbers apart from any others that a caller derives from the same seed. */
    private static final long STREAM_OF_FLEETS = 0xF1EE7L << Integer.SIZE;

    private final PackingProblem problem;
    private final Layouts layouts;
    private final Player player;

    private RandomFleetSource(PackingProblem problem, Layouts layouts, Player player) {
        this.problem = problem;
        this.layouts = layouts;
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
        Side side = rules.side(player);
        PackingProblem problem = new PackingProblem(rules, Fleet.of(), side.ships(), side.mineCount());
        Layouts layouts = new LayoutSolver(problem, "fleet fits the " + boardOf(rules)).solve();
        return new RandomFleetSource(
                problem, style == FleetStyle.UNIFORM ? layouts : new StyledLayouts(problem, style, layouts), player);
    }

    /** Only the ships and mines that a legal partial fleet lacks. */
    static FleetSource rest(RuleSet rules, Player player, Fleet placed) {
        FleetCheck check = FleetCheck.of(rules, player, placed);
        PackingProblem problem = new PackingProblem(rules, placed, check.shipsLeft(), check.minesLeft());
        String claim = "fleet fits the " + boardOf(rules) + (placed.equals(Fleet.of()) ? "" : " with what is placed");
        return new RandomFleetSource(problem, new LayoutSolver(problem, claim).solve(), player);
    }

    private static String boardOf(RuleSet rules) {
        return rules.width() + "x" + rules.height() + " board";
    }

    @Override
    public Fleet draw(long seed) {
        SplitMix64 random = new SplitMix64(SplitMix64.derive(seed, STREAM_OF_FLEETS + player.number()));
        return problem.fleetOf(layouts.draw(random));
    }

    @Override
    public boolean isUniform() {
        return layouts.isUniform();
    }
}
