package io.github.battleship4j.examples.cli.options;

import picocli.CommandLine.Mixin;

/** A command that draws fleets or plays games, and so takes rules and a seed. */
public abstract class GameCommand extends Subcommand {
    @Mixin
    protected RulesOption rulesOption = new RulesOption();

    @Mixin
    protected SeedOption seedOption = new SeedOption();
}
