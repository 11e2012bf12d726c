package io.github.battleship4j.examples.campaign;

import static io.github.battleship4j.examples.campaign.Campaigns.fight;
import static io.github.battleship4j.examples.campaign.Campaigns.finished;
import static io.github.battleship4j.examples.campaign.Campaigns.rich;
import static io.github.battleship4j.examples.campaign.Campaigns.settle;
import static io.github.battleship4j.examples.campaign.content.Mission.ENEMY;
import static io.github.battleship4j.examples.campaign.content.Mission.PLAYER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.battleship4j.examples.campaign.content.Captain;
import io.github.battleship4j.examples.campaign.content.Equipment;
import io.github.battleship4j.examples.campaign.content.Hull;
import io.github.battleship4j.examples.campaign.content.Material;
import io.github.battleship4j.examples.campaign.content.Recipe;
import io.github.battleship4j.examples.campaign.content.Star;
import io.github.battleship4j.examples.campaign.content.Stock;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.constraints.IntRange;

/** What holds along random walks through every step. A walk starts poor or rich, at any level. */
@PropertyDefaults(tries = 8, shrinking = ShrinkingMode.OFF)
class CampaignPropertyTest {
    private static final int STEPS = 80;

    private record Taken(Campaign before, Step step, Campaign after) {}

    @Property(seed = "1")
    void onlyBattlesAndQuestsAddToWhatAPlayerIsWorth(
            @ForAll long seed, @ForAll @IntRange(min = 0, max = 30) int level) {
        for (Taken taken : walk(seed, level)) {
            if (!(taken.step instanceof Missions.Settle || taken.step instanceof Quests.Claim)) {
                assertThat(worth(taken.after).beyond(worth(taken.before)))
                        .as(taken.step.id())
                        .isEqualTo(Stock.NONE);
                assertThat(taken.after.progress()).isEqualTo(taken.before.progress());
            }
            int spent = taken.after.skills().values().stream()
                    .mapToInt(rank -> rank * (rank + 1) / 2)
                    .sum();
            assertThat(spent + taken.after.skillPoints()).isEqualTo(taken.after.level() - 1);
        }
    }

    @Property(seed = "2", tries = 4)
    void everyRoundOfExchangesAndForgingLoses(@ForAll long seed) {
        Random random = new Random(seed);
        Campaign campaign = Campaigns.after(
                rich(30), "build sloop", "build monitor", "build cruiser", "buy cannon", "buy mine-rack");
        for (int count = 0; count < STEPS; count++) {
            List<Step> steps = allowed(campaign).stream()
                    .filter(step ->
                            step instanceof Shipyard.Exchange || step.getClass().getEnclosingClass() == Forge.class)
                    .toList();
            Campaign next = campaign.play(steps.get(random.nextInt(steps.size())));

            // Raw materials never rise, so no sequence can come back to the same things with more of any.
            assertThat(raw(next.stock()).beyond(raw(campaign.stock()))).isEqualTo(Stock.NONE);
            assertThat(next.stock()).isNotEqualTo(campaign.stock());
            assertThat(next.ships()).hasSize(3);
            campaign = next;
        }
    }

    @Property(seed = "3")
    void aStepIsRefusedJustWhenItSaysSoAndNoStockGoesNegative(
            @ForAll long seed, @ForAll @IntRange(min = 0, max = 30) int level) {
        List<Taken> walk = walk(seed, level);
        Campaign campaign = walk.get(walk.size() - 1).after;
        for (Step step : Steps.all()) {
            Stock missing = step.terms(campaign).price().beyond(campaign.stock());
            assertThat(campaign.check(step))
                    .filteredOn(refusal -> refusal.kind() == Refusal.Kind.MATERIAL_MISSING)
                    .extracting(Refusal::subject)
                    .isEqualTo(missing.amounts().keySet().stream()
                            .map(Material::id)
                            .toList());
            if (campaign.allows(step)) {
                Campaign next = campaign.play(step);
                assertThat(next.skillPoints()).isNotNegative();
                assertThat(next.ships()).containsAll(next.shipSlots().items());
                assertThat(next.equipment().keySet())
                        .containsAll(next.equipmentSlots().items());
                assertThat(next.captainSlots().items())
                        .doesNotHaveDuplicates()
                        .isSubsetOf(next.captains().keySet());
            } else {
                assertThatThrownBy(() -> campaign.play(step))
                        .isInstanceOfSatisfying(
                                RefusedException.class,
                                refused -> assertThat(refused.refusals()).isEqualTo(campaign.check(step)));
            }
        }
    }

    @Property(seed = "4")
    void aBattleOrAQuestPaysOnce(@ForAll long seed, @ForAll @IntRange(min = 0, max = 30) int level) {
        List<Step> paid = new ArrayList<>();
        for (Taken taken : walk(seed, level)) {
            if (taken.step instanceof Missions.Settle || taken.step instanceof Quests.Claim) {
                paid.add(taken.step);
            }
            assertThat(paid).noneMatch(taken.after::allows);
        }
        assertThat(paid).isNotEmpty();
    }

    @Property(seed = "5", tries = 4)
    void noStateIsADeadEnd(@ForAll long seed, @ForAll @IntRange(min = 0, max = 30) int level) {
        List<Taken> walk = walk(seed, level);
        Campaign campaign = walk.get(walk.size() - 1).after.withStock(Stock.NONE);
        if (campaign.battle().isPresent()) {
            campaign = campaign.play(new Missions.Withdraw());
        }
        for (int battles = 0; !campaign.isFinished(); battles++) {
            assertThat(battles).isLessThan(100);
            campaign = fight(campaign, Missions.next(campaign), PLAYER);
        }
        assertThat(campaign.level()).isEqualTo(30);
    }

    /** Level 0 is a new campaign. Each kind of step is as likely as any other, however many there are of it. */
    private static List<Taken> walk(long seed, int level) {
        Random random = new Random(seed);
        Campaign campaign = level == 0 ? Campaign.start() : rich(level);
        campaign = random.nextBoolean() ? campaign : campaign.withStock(Hull.BRIG.price());
        List<Taken> walk = new ArrayList<>();
        while (walk.size() < STEPS) {
            Step step = campaign.battle().isPresent() && random.nextBoolean()
                    ? settle(campaign, finished(campaign, random.nextInt(3) == 0 ? ENEMY : PLAYER))
                    : anyOf(allowed(campaign), random);
            walk.add(new Taken(campaign, step, campaign.play(step)));
            campaign = campaign.play(step);
        }
        return walk;
    }

    private static Step anyOf(List<Step> steps, Random random) {
        List<? extends Class<?>> kinds =
                steps.stream().map(Step::getClass).distinct().toList();
        List<Step> ofKind = steps.stream()
                .filter(kinds.get(random.nextInt(kinds.size()))::isInstance)
                .toList();
        return ofKind.get(random.nextInt(ofKind.size()));
    }

    private static List<Step> allowed(Campaign campaign) {
        return Steps.all().stream().filter(campaign::allows).toList();
    }

    /** {@return the raw materials that it would take to get all that a player has} */
    private static Stock worth(Campaign campaign) {
        List<Stock> prices = new ArrayList<>(List.of(campaign.stock()));
        campaign.ships().stream().map(Hull::price).forEach(prices::add);
        campaign.captains().keySet().stream().map(Captain::price).forEach(prices::add);
        campaign.stars().stream().map(Star::price).forEach(prices::add);
        campaign.equipment().forEach((piece, grade) -> {
            prices.add(piece.price());
            piece.parts().stream().map(Equipment::price).forEach(prices::add);
            for (int reached = 2; reached <= grade; reached++) {
                prices.add(Equipment.priceOfGrade(reached));
            }
        });
        return raw(prices.stream().reduce(Stock.NONE, Stock::plus));
    }

    private static Stock raw(Stock stock) {
        Stock left = stock;
        for (Recipe recipe : List.of(Recipe.STAR_STEEL, Recipe.STEEL)) {
            while (left.amount(recipe.product()) > 0) {
                left = left.minus(recipe.product().times(1)).plus(recipe.ingredients());
            }
        }
        return left;
    }
}
