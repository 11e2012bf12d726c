package io.github.battleship4j.views;

import io.github.battleship4j.api.Ability;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.api.internal.HostText;
import io.github.battleship4j.api.internal.Implemented;
import io.github.battleship4j.api.rule.Rule;
import io.github.battleship4j.api.rule.ShotRule;
import io.github.battleship4j.api.rule.Waters;
import io.github.battleship4j.rulebook.Guard;
import io.github.battleship4j.rules.Charges;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The record and the waters that one player may see. It cannot leak what it does not hold. */
public final class View extends AbstractView implements Implemented.OfPlayerView {
    private final KnownWaters own;
    private final @Nullable KnownWaters enemy;

    public View(DerivedStanding standing, KnownWaters own, @Nullable KnownWaters enemy) {
        this(standing, own, enemy, Map.of());
    }

    private View(DerivedStanding standing, KnownWaters own, @Nullable KnownWaters enemy, Map<String, String> tags) {
        super(standing, tags);
        this.own = own;
        this.enemy = enemy;
    }

    @Override
    protected @Nullable KnownWaters watersOf(Player owner) {
        return owner.equals(player()) ? own : enemy;
    }

    @Override
    public PlayerView withTag(String name, String text) {
        return new View(standing(), own, enemy, HostText.with(tags(), name, text));
    }

    /** What the player knew before the latest move. */
    View undone() {
        DerivedStanding before = (DerivedStanding) standing().previous().orElseThrow();
        return new View(before, own.at(before), null);
    }

    @Override
    public Player player() {
        return own.owner();
    }

    @Override
    public Fleet fleet() {
        return own.placed();
    }

    @Override
    public Optional<Fleet> enemyFleet() {
        return Optional.ofNullable(enemy).map(KnownWaters::placed);
    }

    @Override
    public List<Move> secretMoves() {
        return own.secretMoves();
    }

    @Override
    public Map<String, Integer> secretCounters() {
        return own.notes().shownCounters();
    }

    @Override
    public List<Cell> defended() {
        Waters waters = own.inMove(standing(), Move.resign(player()));
        Set<Cell> cells = new TreeSet<>();
        for (Rule added : rules().added(player())) {
            if (added instanceof ShotRule rule) {
                cells.addAll(Guard.call(rule, () -> List.copyOf(rule.defended(waters))));
            }
        }
        return List.copyOf(cells);
    }

    /** Only the owner knows what was bought. */
    @Override
    public List<Ability> abilitiesLeft(Player owner) {
        return owner == player() ? Charges.left(own.side(), standing(), owner) : super.abilitiesLeft(owner);
    }

    @Override
    public List<Move> legalMoves() {
        return LegalMoves.of(this);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof View that && player() == that.player() && super.equals(other);
    }

    @Override
    public int hashCode() {
        return 31 * super.hashCode() + player().number();
    }

    @Override
    public String toString() {
        return "PlayerView[of player " + player().number() + ", " + summary() + "]";
    }
}
