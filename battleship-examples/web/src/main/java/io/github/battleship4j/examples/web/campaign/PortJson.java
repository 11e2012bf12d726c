package io.github.battleship4j.examples.web.campaign;

import io.github.battleship4j.examples.campaign.Astrology;
import io.github.battleship4j.examples.campaign.Briefing;
import io.github.battleship4j.examples.campaign.Campaign;
import io.github.battleship4j.examples.campaign.Forge;
import io.github.battleship4j.examples.campaign.Lineup;
import io.github.battleship4j.examples.campaign.Progress;
import io.github.battleship4j.examples.campaign.Shipyard;
import io.github.battleship4j.examples.campaign.Skills;
import io.github.battleship4j.examples.campaign.Store;
import io.github.battleship4j.examples.campaign.Tavern;
import io.github.battleship4j.examples.campaign.content.Captain;
import io.github.battleship4j.examples.campaign.content.Effect;
import io.github.battleship4j.examples.campaign.content.Equipment;
import io.github.battleship4j.examples.campaign.content.Hull;
import io.github.battleship4j.examples.campaign.content.Levels;
import io.github.battleship4j.examples.campaign.content.Named;
import io.github.battleship4j.examples.campaign.content.Recipe;
import io.github.battleship4j.examples.campaign.content.Skill;
import io.github.battleship4j.examples.campaign.content.Star;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All that the port's screens show, with an offer for each button. A grade or rank of 0 means that the player has none. */
record PortJson(
        List<ShipJson> ships,
        List<PieceJson> equipment,
        ChartJson chart,
        List<RecipeJson> recipes,
        List<CaptainJson> captains,
        List<SkillJson> skills,
        List<StarJson> stars,
        Map<String, List<SlotJson>> slots) {
    record ShipJson(
            String id,
            int level,
            boolean attack,
            boolean advanced,
            String shape,
            List<EffectJson> brings,
            boolean owned,
            Offer build,
            List<ExchangeJson> exchanges) {
        static ShipJson of(Hull hull, Campaign campaign) {
            return new ShipJson(
                    hull.id(),
                    hull.level(),
                    hull.type().isAttack(),
                    hull.type().isAdvanced(),
                    hull.shipClass().shape().toString(),
                    EffectJson.of(Stream.concat(
                            hull.weapon().map(weapon -> weapon.at(0)).stream(), hull.defences().stream())),
                    campaign.ships().contains(hull),
                    Offer.of(new Shipyard.Build(hull), campaign),
                    Shipyard.exchangesOf(hull).stream()
                            .map(step -> new ExchangeJson(step.taken().id(), Offer.of(step, campaign)))
                            .toList());
        }
    }

    record ExchangeJson(String taken, Offer offer) {}

    /** {@code get} buys it or, if it has parts, combines them; {@code firstGrade} is the grade that it then has. */
    record PieceJson(
            String id,
            int grade,
            List<List<EffectJson>> grades,
            List<String> parts,
            int firstGrade,
            Offer get,
            Offer improve) {
        static PieceJson of(Equipment piece, Campaign campaign) {
            Forge.Combine combine = new Forge.Combine(piece);
            return new PieceJson(
                    piece.id(),
                    Math.min(campaign.equipment().getOrDefault(piece, 0), piece.bestGrade()),
                    byRank(piece.bestGrade(), grade -> piece.works().stream().map(part -> part.at(grade))),
                    piece.parts().stream().map(Equipment::id).toList(),
                    combine.grade(campaign),
                    Offer.of(piece.isSold() ? new Store.Buy(piece) : combine, campaign),
                    Offer.of(new Forge.Improve(piece), campaign));
        }
    }

    record ChartJson(int held, EffectJson effect, Offer buy) {}

    record RecipeJson(String id, Offer smelt) {}

    record CaptainJson(
            String id,
            int level,
            int rank,
            int experience,
            int experienceNeeded,
            List<List<EffectJson>> ranks,
            Offer hire) {
        static CaptainJson of(Captain captain, Campaign campaign) {
            Progress progress = Tavern.progressOf(captain, campaign);
            return new CaptainJson(
                    captain.id(),
                    captain.level(),
                    campaign.captains().containsKey(captain) ? Math.min(progress.level(), captain.potential()) : 0,
                    progress.experience(),
                    Captain.experienceToLeave(progress.level()),
                    byRank(captain.potential(), rank -> Stream.of(captain.at(rank))),
                    Offer.of(new Tavern.Hire(captain), campaign));
        }
    }

    record SkillJson(String id, int level, int rank, List<List<EffectJson>> ranks, int points, Offer learn) {
        static SkillJson of(Skill skill, Campaign campaign) {
            Skills.Learn learn = new Skills.Learn(skill);
            return new SkillJson(
                    skill.id(),
                    skill.level(),
                    Math.min(campaign.skills().getOrDefault(skill, 0), skill.bestRank()),
                    byRank(skill.bestRank(), rank -> Stream.of(skill.at(rank))),
                    learn.points(campaign),
                    Offer.of(learn, campaign));
        }
    }

    record StarJson(String id, int level, String season, boolean studied, Offer study) {
        static StarJson of(Star star, Campaign campaign) {
            return new StarJson(
                    star.id(),
                    star.level(),
                    star.season().id(),
                    campaign.stars().contains(star),
                    Offer.of(new Astrology.Study(star), campaign));
        }
    }

    /** A slot, the level that opens it, and what is in it. */
    record SlotJson(int level, @Nullable String item) {}

    static PortJson of(Campaign campaign) {
        return new PortJson(
                each(Hull.values(), hull -> ShipJson.of(hull, campaign)),
                each(Equipment.values(), piece -> PieceJson.of(piece, campaign)),
                new ChartJson(
                        campaign.charts(), EffectJson.of(Briefing.CHART), Offer.of(new Store.BuyChart(), campaign)),
                each(
                        Recipe.values(),
                        recipe -> new RecipeJson(recipe.product().id(), Offer.of(new Forge.Smelt(recipe), campaign))),
                each(Captain.values(), captain -> CaptainJson.of(captain, campaign)),
                each(Skill.values(), skill -> SkillJson.of(skill, campaign)),
                each(Star.values(), star -> StarJson.of(star, campaign)),
                Map.of(
                        "captains", slotsOf(Lineup.CAPTAINS, campaign),
                        "ships", slotsOf(Lineup.SHIPS, campaign),
                        "equipment", slotsOf(Lineup.EQUIPMENT, campaign)));
    }

    static <T, J> List<J> each(T[] table, Function<T, J> describe) {
        return Arrays.stream(table).map(describe).toList();
    }

    private static List<List<EffectJson>> byRank(int best, IntFunction<Stream<Effect>> at) {
        return IntStream.rangeClosed(1, best).mapToObj(at).map(EffectJson::of).toList();
    }

    private static List<SlotJson> slotsOf(Lineup<? extends Named> lineup, Campaign campaign) {
        return IntStream.rangeClosed(1, lineup.slotCount(Levels.HIGHEST))
                .mapToObj(slot -> new SlotJson(
                        lineup.levelOf(slot),
                        lineup.slots(campaign).at(slot).map(Named::id).orElse(null)))
                .toList();
    }
}
