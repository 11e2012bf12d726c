package io.github.battleship4j.examples.cli.campaign;

import io.github.battleship4j.examples.autoplay.Autoplay;
import io.github.battleship4j.examples.autoplay.Policy;
import io.github.battleship4j.examples.campaign.Campaign;
import io.github.battleship4j.examples.campaign.content.Deed;
import io.github.battleship4j.examples.cli.io.Failure;
import io.github.battleship4j.examples.cli.options.SeedOption;
import io.github.battleship4j.examples.cli.options.Subcommand;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The {@code campaign} command. */
@Command(name = "campaign", description = "Let a bot play the web game's campaign through.")
public final class CampaignCommand extends Subcommand implements Runnable {
    @Option(
            names = "--autoplay",
            description = "Play with a simple policy and a middling bot, and print a line a battle.")
    boolean autoplay;

    @Option(
            names = "--neglect",
            paramLabel = "SYSTEM",
            description = "Never use one system: shipyard, forge, tavern, skills or astrology.")
    Policy.@Nullable Neglect neglect;

    @Option(names = "--battles", paramLabel = "N", description = "Stop after so many battles. Default: 400.")
    int battles = 400;

    @Mixin
    SeedOption seed = new SeedOption();

    @Override
    public void run() {
        if (!autoplay) {
            throw Failure.usage("usage.campaign");
        }
        Autoplay player = new Autoplay(new Policy(Optional.ofNullable(neglect)), seed.get());
        Campaign campaign = Campaign.start();
        while (!campaign.isFinished() && campaign.count(Deed.BATTLE) < battles) {
            Autoplay.Fought fought = player.fightNext(campaign);
            campaign = fought.campaign();
            terminal.out()
                    .println("battle " + campaign.count(Deed.BATTLE) + ": " + (fought.isVictory() ? "won" : "lost")
                            + " at " + fought.mission().id() + ", level " + campaign.level());
        }
        terminal.out()
                .println((campaign.isFinished() ? "finished" : "unfinished") + " at level " + campaign.level()
                        + " after " + campaign.count(Deed.BATTLE) + " battles, " + campaign.count(Deed.VICTORY)
                        + " won");
    }
}
