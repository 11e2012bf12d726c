package io.github.battleship4j.examples.campaign;

import io.github.battleship4j.examples.campaign.Refusal.Kind;
import io.github.battleship4j.examples.campaign.content.Deed;
import io.github.battleship4j.examples.campaign.content.Hull;
import io.github.battleship4j.examples.campaign.content.Mission;
import io.github.battleship4j.examples.campaign.content.Quest;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Follows and pays quests. None bars the way: missions open without them. */
public final class Quests {
    private Quests() {}

    public record Claim(Quest quest) implements Step {
        @Override
        public Terms terms(Campaign campaign) {
            Terms.Builder terms = Terms.in(campaign);
            quest.after().ifPresent(terms::after);
            int done = done(quest, campaign);
            return terms.require(!campaign.questsClaimed().contains(quest), Kind.QUEST_CLAIMED.of(quest))
                    .require(done == needed(quest), Kind.QUEST_UNFINISHED.of(quest, needed(quest), done))
                    .then(same -> same.withQuestsClaimed(Campaign.with(same.questsClaimed(), quest))
                            .plus(rewardOf(quest)));
        }

        @Override
        public String id() {
            return "claim " + quest.id();
        }
    }

    public static Reward rewardOf(Quest quest) {
        return new Reward(quest.reward(), quest.experience());
    }

    public static int needed(Quest quest) {
        return quest.goal() instanceof Quest.Count count ? count.times() : 1;
    }

    /** {@return how far a quest has got, up to what it {@linkplain #needed needs}} */
    public static int done(Quest quest, Campaign campaign) {
        if (quest.goal() instanceof Quest.Count count) {
            if (count.subject() == Deed.EXCHANGE && campaign.ships().size() == Hull.values().length) {
                // Whoever owns every ship has nothing to exchange one for.
                return count.times();
            }
            return Math.min(campaign.count(count.subject()), count.times());
        }
        return quest.goal() instanceof Quest.Win win && campaign.hasWon(win.subject()) ? 1 : 0;
    }

    /** {@return the quests that the player has been given, paid or not} */
    public static List<Quest> given(Campaign campaign) {
        return Arrays.stream(Quest.values())
                .filter(quest -> quest.after().map(campaign::hasWon).orElse(true))
                .toList();
    }

    /** {@return the quests that the player has been given and not been paid for} */
    public static List<Quest> open(Campaign campaign) {
        return given(campaign).stream()
                .filter(quest -> !campaign.questsClaimed().contains(quest))
                .toList();
    }

    /**
     * {@return the one quest to lead the player to} That is one that is done, or else a lesson that the latest new victory
     * brought, or else the story. A player who sails past a lesson is not led back to it.
     */
    public static Optional<Quest> next(Campaign campaign) {
        List<Quest> open = open(campaign);
        Optional<Mission> latest = campaign.missionsWon().stream().max(Comparator.naturalOrder());
        return Stream.<Predicate<Quest>>of(
                        quest -> campaign.allows(new Claim(quest)),
                        quest -> quest.isLesson() && quest.after().equals(latest),
                        Quest::isStory,
                        quest -> true)
                .flatMap(wanted -> open.stream().filter(wanted))
                .findFirst();
    }
}
