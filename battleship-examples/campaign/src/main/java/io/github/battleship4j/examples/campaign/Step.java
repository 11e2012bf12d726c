package io.github.battleship4j.examples.campaign;

/** Anything that a player can do. Each system declares its own, as records. */
public sealed interface Step
        permits Shipyard.Build,
                Shipyard.Exchange,
                Store.Buy,
                Store.BuyChart,
                Forge.Improve,
                Forge.Smelt,
                Forge.Combine,
                Tavern.Hire,
                Lineup.Assign,
                Lineup.Remove,
                Skills.Learn,
                Astrology.Study,
                Quests.Claim,
                Missions.Sail,
                Missions.Withdraw,
                Missions.Settle {
    /** {@return what it would cost in a campaign, and why it would be refused} */
    Terms terms(Campaign campaign);

    /** {@return a few words that name it, such as {@code exchange sloop brig}} */
    String id();
}
