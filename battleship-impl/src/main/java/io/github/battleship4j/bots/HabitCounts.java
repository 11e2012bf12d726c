package io.github.battleship4j.bots;

import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.RuleViolationException;
import io.github.battleship4j.api.Ship;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.api.Violation;
import io.github.battleship4j.api.internal.Implemented;
import io.github.battleship4j.placement.FleetCheck;
import io.github.battleship4j.refusals.Refusals;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** For each class of ship and each {@link Trait}, how often each value has been seen; and the {@link RecentGames}. */
public final class HabitCounts implements Implemented.OfHabits {
    /** So that the counts grow with the fleet, not with its square. */
    static final int MOST_NEIGHBOURS = 16;

    private final RuleSet rules;
    private final Player owner;
    private final int fleetCount;
    /** By class, in the order of the rules. No array is changed once the value is made. */
    private final List<Map<Trait, long[]>> counts;

    private final RecentGames recent;

    private HabitCounts(
            RuleSet rules, Player owner, int fleetCount, List<Map<Trait, long[]>> counts, RecentGames recent) {
        this.recent = recent;
        this.rules = rules;
        this.owner = owner;
        this.fleetCount = fleetCount;
        this.counts = counts;
    }

    public static HabitCounts none(RuleSet rules, Player owner) {
        List<Map<Trait, long[]>> counts = new ArrayList<>();
        for (int number = 0; number < rules.side(owner).ships().size(); number++) {
            counts.add(new EnumMap<>(Trait.class));
            for (Trait trait : Trait.values()) {
                counts.get(number).put(trait, new long[trait.values]);
            }
        }
        return new HabitCounts(rules, owner, 0, counts, RecentGames.none(rules));
    }

    @Override
    public HabitCounts plus(Fleet fleet) {
        return plus(fleet, recent);
    }

    @Override
    public HabitCounts plus(PlayerView finished) {
        Fleet fleet = finished.enemyFleet()
                .orElseThrow(() -> Refusals.of(
                        Violation.Kind.WRONG_PHASE,
                        "habits.unfinished",
                        "habits learn from a view that shows the enemy's fleet, as that of a finished game does"));
        if (!Outline.of(finished.rules()).equals(Outline.of(rules))) {
            throw Refusals.of(
                    Violation.Kind.OUT_OF_RANGE,
                    "habits.other-board",
                    "these habits are of a {width}x{height} board; keep others for this game",
                    rules.width(),
                    rules.height());
        }
        boolean hasFleet =
                finished.isReady(finished.player().opponent()) && !fleet.ships().isEmpty();
        return hasFleet ? plus(fleet, recent.plus(PastGame.of(finished, fleet))) : this;
    }

    private HabitCounts plus(Fleet fleet, RecentGames games) {
        FleetCheck check = FleetCheck.of(rules, owner, fleet);
        if (!check.violations().isEmpty()) {
            throw new RuleViolationException(check.violations());
        }
        HabitCounts more = new HabitCounts(rules, owner, fleetCount + 1, none(rules, owner).counts, games);
        for (int number = 0; number < counts.size(); number++) {
            for (Trait trait : Trait.values()) {
                System.arraycopy(of(number, trait), 0, more.of(number, trait), 0, trait.values);
            }
        }
        observe(check.resolved(), (number, ship, trait, value) -> more.of(number, trait)[value]++);
        return more;
    }

    /** Is told one value of one ship. */
    interface Observer {
        void saw(int classNumber, Trait.Box ship, Trait trait, int value);
    }

    /** The fleet must be legal and resolved. */
    void observe(Fleet fleet, Observer observer) {
        List<Trait.Box> neighbours = fleet.ships().stream()
                .filter(ship -> isNeighbour(ship.size()))
                .limit(MOST_NEIGHBOURS)
                .map(Trait.Box::of)
                .collect(Collectors.toList());
        List<String> names = classes().stream().map(ShipClass::name).collect(Collectors.toList());
        for (Ship ship : fleet.ships()) {
            int number = names.indexOf(
                    ship.name().orElseGet(() -> ShipClass.of(ship.size()).name()));
            Trait.Box box = Trait.Box.of(ship);
            for (Trait trait : Trait.values()) {
                for (Trait.Box other : trait == Trait.DISTANCE ? neighbours : List.of(box)) {
                    if (trait != Trait.DISTANCE || !other.equals(box)) {
                        observer.saw(number, box, trait, trait.valueOf(box, other, rules));
                    }
                }
            }
        }
    }

    /** Distances are taken to the large ships, which are what people group, and what a search finds first. */
    boolean isNeighbour(int size) {
        return size > 1 || classes().stream().allMatch(ships -> ships.size() == 1);
    }

    RecentGames recent() {
        return recent;
    }

    RuleSet rules() {
        return rules;
    }

    Player owner() {
        return owner;
    }

    List<ShipClass> classes() {
        return rules.side(owner).ships();
    }

    long[] of(int classNumber, Trait trait) {
        return Objects.requireNonNull(counts.get(classNumber).get(trait));
    }

    HabitCounts with(int fleets, RecentGames games) {
        return new HabitCounts(rules, owner, fleets, counts, games);
    }

    @Override
    public int fleetCount() {
        return fleetCount;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof HabitCounts that
                && rules.equals(that.rules)
                && owner == that.owner
                && toString().equals(that.toString());
    }

    @Override
    public int hashCode() {
        return toString().hashCode();
    }

    @Override
    public String toString() {
        return HabitsText.write(this);
    }
}
