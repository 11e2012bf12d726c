package io.github.battleship4j.examples.campaign.content;

import static io.github.battleship4j.examples.campaign.content.Material.COAL;
import static io.github.battleship4j.examples.campaign.content.Material.IRON;
import static io.github.battleship4j.examples.campaign.content.Material.SCALES;
import static io.github.battleship4j.examples.campaign.content.Material.STARDUST;
import static io.github.battleship4j.examples.campaign.content.Material.TIMBER;

import io.github.battleship4j.Bots;
import io.github.battleship4j.Notation;
import io.github.battleship4j.api.Bot;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import java.util.Arrays;
import java.util.Optional;

/**
 * The battles of the map, in the order of the story. A row has the level needed, the enemy bot's level, what a victory brings
 * besides gold, the enemy's ships and abilities, and further lines of a rules file.
 */
@SuppressWarnings("ImmutableEnumChecker") // The fields are immutable, though they lack Error Prone's annotation.
public enum Mission implements Named {
    HERRING_SHOAL(1, 1, TIMBER.times(3), "flagship, galleon", "", "board: 7x7"),
    GULL_ROCK(1, 3, TIMBER.times(2).plus(IRON, 1), "galleon, raider x2", "", "board: 7x7\nislands: D4"),
    EEL_GRASS(2, 3, SCALES.times(1).plus(STARDUST, 1), "eel x2, crab", "", "board: 7x7\nshots 2: 2"),
    OLD_QUARRY(
            3,
            5,
            IRON.times(4).plus(COAL, 3),
            "galleon, raider, lugger",
            "grapeshot x2",
            "board: 7x7\nislands: A7 B7 G1"),
    DRIFTWOOD_BAY(4, 5, TIMBER.times(6), "galleon, raider, lugger", "bombard x2", "board: 7x7\nnear-miss: told"),
    CRAB_SANDS(5, 8, SCALES.times(2).plus(STARDUST, 1), "crab x2, eel", "bite x3", "board: 7x7\nshots 2: 2"),
    SMUGGLERS_COVE(
            6, 6, TIMBER.times(4).plus(IRON, 3), "raider, lugger x2", "grapeshot", "board: 7x7\nmine-count 2: 1"),
    LANTERN_REEF(
            7,
            6,
            SCALES.times(1).plus(STARDUST, 2),
            "jellyfish x3, eel",
            "bite",
            "board: 8x8\nislands: C3 F6\nshots 2: 2"),
    RED_LIGHTHOUSE(8, 8, IRON.times(3).plus(COAL, 2), "flagship, raider, lugger x2", "bombard x3", "board: 8x8"),

    AMBER_GATE(
            10,
            9,
            TIMBER.times(6).plus(IRON, 2),
            "galleon, raider, lugger, skiff",
            "barrage, bombard x4",
            "board: 9x9\nislands: A5 I5"),
    PALM_STRAIT(11, 9, TIMBER.times(8), "raider x2, lugger, skiff", "bombard x3, fire-ship x2", "board: 11x8"),
    RAY_LAGOON(
            12,
            9,
            SCALES.times(3).plus(STARDUST, 2),
            "ray x2, eel x2",
            "whirlpool x3, bite x2",
            "board: 10x10\nshots 2: 3"),
    ASH_ISLAND(
            13,
            9,
            IRON.times(4).plus(COAL, 4),
            "galleon, lugger x2, skiff",
            "barrage x3, bombard x2",
            "board: 10x10\nislands: E4-E6 D5 F5"),
    CONVOY_ROAD(
            14,
            10,
            TIMBER.times(6).plus(IRON, 5),
            "galleon x2, raider, lugger, skiff x2",
            "barrage x3, fire-ship x2",
            "board: 10x10\nships-lie: diagonal"),
    SERPENT_PASS(
            15,
            9,
            SCALES.times(3).plus(STARDUST, 3),
            "serpent x2, tentacle x2",
            "whirlpool x2, bite x2",
            "board: 10x10\nshots 2: 3"),
    POWDER_FORT(
            16,
            9,
            IRON.times(4).plus(COAL, 5),
            "raider x2, lugger x2, skiff",
            "barrage x3, bombard",
            "board: 10x10\nmine-count 2: 2"),
    TURTLE_BANK(
            17,
            9,
            SCALES.times(3).plus(STARDUST, 3),
            "turtle x2, jellyfish x3",
            "whirlpool x3",
            "board: 10x10\nshots 2: 4"),
    CORSAIR_THRONE(
            18,
            10,
            TIMBER.times(6).plus(IRON, 6),
            "flagship, raider x2, lugger, skiff",
            "barrage x4, spy x2",
            "board: 10x10"),

    ICE_EDGE(
            20,
            10,
            IRON.times(6).plus(COAL, 4),
            "ironclad x2, raider, lugger, skiff",
            "barrage x6, bombard x2",
            "board: 12x12\nislands: A1-C1 A2 L11 J12-L12"),
    PINE_FJORD(
            21,
            10,
            TIMBER.times(10).plus(COAL, 2),
            "galleon, raider x2, lugger, skiff",
            "barrage x4, fire-ship x3",
            "board: 12x11\nislands: E1-E3 H9-H11"),
    BLUE_GROTTO(
            22,
            10,
            SCALES.times(6).plus(STARDUST, 4),
            "serpent, ray, jellyfish x3",
            "whirlpool x5, bite x3",
            "board: 12x12\nshots 2: 4"),
    IRON_DOCKS(
            23,
            10,
            IRON.times(6).plus(COAL, 5),
            "ironclad x3, lugger x2, skiff",
            "barrage x6, bombard x3",
            "board: 12x12\nmine-count 2: 2"),
    WHITE_SILENCE(
            24,
            9,
            TIMBER.times(6).plus(IRON, 6),
            "raider x2, lugger x2, skiff x2",
            "barrage x4, spy",
            "board: 12x12\nnear-miss: counted"),
    KRAKEN_DEEP(
            25,
            10,
            SCALES.times(6).plus(STARDUST, 4),
            "kraken, tentacle x4",
            "whirlpool x6, bite x2",
            "board: 12x12\nshots 2: 3"),
    GUN_LINE(
            26,
            10,
            IRON.times(6).plus(COAL, 6),
            "galleon x2, ironclad, raider, lugger, skiff",
            "barrage x7",
            "board: 12x12\nafter-hit: pass\nshots: 2"),
    AURORA_SHELF(
            27,
            10,
            SCALES.times(6).plus(STARDUST, 4),
            "turtle, crab x2, eel x3",
            "whirlpool x6, bite x2",
            "board: 12x12\nshots 2: 4"),
    ARMADA(
            28,
            10,
            IRON.times(6).plus(COAL, 6),
            "flagship, ironclad x2, raider, lugger, skiff x3",
            "barrage x8, fire-ship x2, spy x2",
            "board: 12x12"),

    GLASS_SEA(
            30,
            10,
            TIMBER.times(8).plus(IRON, 8),
            "flagship, galleon, lugger x2, skiff x3",
            "barrage x9, fire-ship x2",
            "board: 12x12"),
    CRATER_RIM(
            30,
            10,
            SCALES.times(5).plus(STARDUST, 5),
            "kraken, serpent, jellyfish x5",
            "whirlpool x7",
            "board: 12x12\nislands: A1 L1 A12 L12\nshots 2: 6"),
    FALLEN_STAR(
            30,
            10,
            SCALES.times(6).plus(STARDUST, 6),
            "leviathan, eel x2, tentacle x4",
            "whirlpool x5",
            "board: 12x12\nshots 2: 6");

    public static final Player PLAYER = Player.FIRST;
    public static final Player ENEMY = Player.SECOND;

    /** A weapon is lost with its ship, so a sinking must tell the name. A mine costs more than the dots round it give away. */
    private static final String COMMON_RULES = "answers: name-on-sinking\nturns-lost: 3\n";

    private final int level;
    private final int botLevel;
    private final Stock materials;
    private final boolean hasMonsters;
    private final RuleSet rules;

    Mission(int level, int botLevel, Stock materials, String ships, String abilities, String moreRules) {
        this.level = level;
        this.botLevel = botLevel;
        this.materials = materials;
        String text = COMMON_RULES + moreRules + "\nships 2: " + Enemies.spell(ships)
                + (abilities.isEmpty() ? "" : "\nabilities 2: " + Enemies.spell(abilities));
        this.hasMonsters = text.contains("@");
        this.rules = Notation.parseRules(text + (hasMonsters ? "\nafter-hit: pass" : ""));
    }

    public static Mission last() {
        return values()[values().length - 1];
    }

    /** {@return the mission that must be won before this one} */
    public Optional<Mission> previous() {
        return Arrays.stream(values()).takeWhile(mission -> mission != this).reduce((earlier, later) -> later);
    }

    public int level() {
        return level;
    }

    /** {@return its part of the map, from 1} */
    public int chapter() {
        return 1 + level / 10;
    }

    public Bot bot() {
        return Bots.level(botLevel);
    }

    public int botLevel() {
        return botLevel;
    }

    /** {@return whether the enemy has a vital cell, as every monster and no ship does} */
    public boolean hasMonsters() {
        return hasMonsters;
    }

    /** {@return the rules, with a placeholder for the player's side} Against monsters a hit gives no second shot. */
    public RuleSet rules() {
        return rules;
    }

    /** {@return how many of the player's ships sail} The early waters are too small for a late fleet. */
    public int shipSlots() {
        return Levels.shipSlots(level);
    }

    public int mostMines() {
        return shipSlots() + 1;
    }

    /** {@return what a victory brings, before any bonus} */
    public Stock loot() {
        return materials.plus(Material.GOLD, 40 + 6 * level);
    }

    /** {@return the experience of a victory, before any bonus} */
    public int experience() {
        return Levels.experienceToLeave(level) * 9 / 20;
    }
}
