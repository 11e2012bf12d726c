package io.github.battleship4j.examples.campaign;

import io.github.battleship4j.examples.campaign.content.Stock;

/** What a battle or a quest pays. */
public record Reward(Stock stock, int experience) {}
