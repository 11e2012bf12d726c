package io.github.battleship4j.examples.campaign;

import io.github.battleship4j.examples.campaign.content.Captain;
import io.github.battleship4j.examples.campaign.content.Deed;
import io.github.battleship4j.examples.campaign.content.Equipment;
import io.github.battleship4j.examples.campaign.content.Hull;
import io.github.battleship4j.examples.campaign.content.Levels;
import io.github.battleship4j.examples.campaign.content.Mission;
import io.github.battleship4j.examples.campaign.content.Quest;
import io.github.battleship4j.examples.campaign.content.Season;
import io.github.battleship4j.examples.campaign.content.Skill;
import io.github.battleship4j.examples.campaign.content.Star;
import io.github.battleship4j.examples.campaign.content.Stock;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.immutables.value.Value;

/**
 * One player's progress. It holds what was gained and no price or strength, so it stays valid when the balance changes. A game
 * changes it by {@link #play} alone; the {@code with} methods are for storage and tests.
 */
@Value.Immutable
@Value.Style(
        visibility = Value.Style.ImplementationVisibility.PACKAGE,
        jdkOnly = true,
        allowedClasspathAnnotations = Override.class)
public abstract class Campaign implements WithCampaign {
    private static final int STARTING_GOLD = 20;

    Campaign() {}

    public static Campaign start() {
        return ImmutableCampaign.builder()
                .progress(Progress.START)
                .skillPoints(0)
                .stock(Stock.gold(STARTING_GOLD))
                .shipSlots(Slots.empty())
                .equipmentSlots(Slots.empty())
                .captainSlots(Slots.empty())
                .victoriesInARow(0)
                .sailings(0)
                .charts(0)
                .build();
    }

    public abstract Progress progress();

    /** {@return the points that levels gave and no skill has taken} */
    public abstract int skillPoints();

    public abstract Stock stock();

    /** {@return the charts bought for the next battle} */
    public abstract int charts();

    public abstract Set<Hull> ships();

    /** {@return the pieces owned, each with its grade} */
    public abstract Map<Equipment, Integer> equipment();

    /** {@return those hired, each with their rank} */
    public abstract Map<Captain, Progress> captains();

    /** {@return those learned, each with its rank} */
    public abstract Map<Skill, Integer> skills();

    public abstract Set<Star> stars();

    public abstract Slots<Hull> shipSlots();

    public abstract Slots<Equipment> equipmentSlots();

    public abstract Slots<Captain> captainSlots();

    public abstract Set<Mission> missionsWon();

    /** {@return the defeats at each mission since it was last won} */
    public abstract Map<Mission, Integer> defeats();

    public abstract int victoriesInARow();

    public abstract Set<Quest> questsClaimed();

    public abstract Map<Deed, Integer> deeds();

    /** {@return how many battles were begun, finished or not} */
    public abstract int sailings();

    /** {@return the battle that was begun and is not settled yet} */
    public abstract Optional<Battle> battle();

    /** {@return every reason why a step is refused now; none if it can be taken} */
    public final List<Refusal> check(Step step) {
        return step.terms(this).refusals();
    }

    public final boolean allows(Step step) {
        return check(step).isEmpty();
    }

    /**
     * {@return the campaign after a step}
     *
     * @throws RefusedException with the reasons that {@link #check} gives, if there are any
     */
    public final Campaign play(Step step) {
        return step.terms(this).accept();
    }

    public final int level() {
        return progress().level();
    }

    public final int count(Deed deed) {
        return deeds().getOrDefault(deed, 0);
    }

    public final Season season() {
        return Season.after(count(Deed.BATTLE));
    }

    /** {@return from 0 to 3, growing from the third victory in a row} Each point is an enemy ambush, and a tenth more gold. */
    public final int notoriety() {
        return Math.max(0, Math.min(victoriesInARow() - 2, 3));
    }

    public final boolean hasWon(Mission mission) {
        return missionsWon().contains(mission);
    }

    public final boolean has(Star star) {
        return stars().contains(star);
    }

    /** {@return whether the last mission is won} Every mission stays open after it. */
    public final boolean isFinished() {
        return hasWon(Mission.last());
    }

    final Campaign plus(Deed deed, int times) {
        return times == 0 ? this : withDeeds(with(deeds(), deed, count(deed) + times));
    }

    final Campaign plus(Reward reward) {
        Progress next = progress().plus(reward.experience(), Levels.HIGHEST, Levels::experienceToLeave);
        return withStock(stock().plus(reward.stock()))
                .withProgress(next)
                .withSkillPoints(skillPoints() + next.level() - level());
    }

    static <T> Set<T> with(Set<T> set, T added) {
        Set<T> next = new HashSet<>(set);
        next.add(added);
        return next;
    }

    static <K, V> Map<K, V> with(Map<K, V> map, K key, V value) {
        Map<K, V> next = new HashMap<>(map);
        next.put(key, value);
        return next;
    }

    static <K, V> Map<K, V> without(Map<K, V> map, K key) {
        Map<K, V> next = new HashMap<>(map);
        next.remove(key);
        return next;
    }
}
