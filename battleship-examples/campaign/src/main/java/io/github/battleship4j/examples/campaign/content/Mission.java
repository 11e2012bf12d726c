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
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * The battles of the map, in the order of the story. A row has the level that the story has reached by then, the enemy
 * bot's level, its shots in ten turns, what a victory brings besides gold, the enemy's ships and abilities, and the waters as
 * lines of a rules file.
 */
@SuppressWarnings("ImmutableEnumChecker") // The fields are immutable, though they lack Error Prone's annotation.
public enum Mission implements Named {
    HERRING_SHOAL(1, 1, 10, TIMBER.times(4), "galleon, flagship", "", "board: 6x6"),
    GULL_ROCK(
            1,
            4,
            11,
            TIMBER.times(3).plus(IRON, 2).plus(COAL, 1),
            "galleon, raider x2",
            "grapeshot",
            "board: 7x7\nislands: D4"),
    EEL_GRASS(2, 7, 20, SCALES.times(2).plus(STARDUST, 2), "eel x2, crab", "", "board: 7x7"),
    OLD_QUARRY(
            3,
            7,
            20,
            IRON.times(5).plus(COAL, 3),
            "galleon, raider, lugger x2",
            "bombard x3",
            "board: 7x7\nislands: A7 B7 G1"),
    DRIFTWOOD_BAY(
            4,
            8,
            28,
            TIMBER.times(12).plus(IRON, 2),
            "galleon, raider, lugger x2",
            "spy x3",
            "board: 7x7\nnear-miss: told"),
    CRAB_SANDS(5, 8, 38, SCALES.times(2).plus(STARDUST, 2), "crab x2, eel x2", "bite x3", "board: 8x8"),
    SMUGGLERS_COVE(
            6,
            9,
            29,
            TIMBER.times(6).plus(IRON, 5).plus(COAL, 3),
            "raider x2, lugger x2, skiff",
            "",
            "board: 8x8\nmine-count 2: 2"),
    LANTERN_REEF(
            7, 9, 26, SCALES.times(2).plus(STARDUST, 3), "serpent, jellyfish x3", "bite", "board: 8x8\nislands: C3 F6"),
    RED_LIGHTHOUSE(
            8,
            9,
            32,
            IRON.times(6).plus(COAL, 4),
            "flagship, ironclad, lugger x2, skiff",
            "bombard x3, spy",
            "board: 8x8"),
    AMBER_GATE(
            10,
            9,
            33,
            TIMBER.times(10).plus(IRON, 4),
            "galleon, ironclad, raider, lugger x2, skiff",
            "barrage x2, bombard x2",
            "board: 9x9\nislands: A5 I5"),
    PALM_STRAIT(
            11,
            9,
            39,
            TIMBER.times(12).plus(COAL, 3),
            "galleon, raider x2, lugger x2, skiff x2",
            "fire-ship x3, spy x2",
            "board: 10x8"),
    RAY_LAGOON(12, 9, 58, SCALES.times(5).plus(STARDUST, 4), "ray x2, eel x2, tentacle x2", "bite x2", "board: 9x9"),
    ASH_ISLAND(
            13,
            9,
            41,
            IRON.times(8).plus(COAL, 6),
            "ironclad, raider, lugger x2, skiff x2",
            "barrage x4",
            "board: 9x9\nislands: E4-E6 D5 F5"),
    CONVOY_ROAD(
            14,
            9,
            36,
            TIMBER.times(10).plus(IRON, 6),
            "galleon x2, ironclad, raider, lugger, skiff x2",
            "spy x4",
            "board: 9x9\nships-lie: diagonal"),
    SERPENT_PASS(
            15,
            9,
            42,
            SCALES.times(5).plus(STARDUST, 4),
            "serpent, tentacle x2, jellyfish x2",
            "whirlpool x2",
            "board: 9x9"),
    POWDER_FORT(
            16,
            9,
            58,
            IRON.times(8).plus(COAL, 8),
            "ironclad x2, raider, lugger, skiff x2",
            "barrage x3, bombard x2",
            "board: 9x9\nmine-count 2: 2"),
    TURTLE_BANK(17, 9, 70, SCALES.times(5).plus(STARDUST, 5), "turtle x2, crab, jellyfish x3", "", "board: 9x9"),
    CORSAIR_THRONE(
            18,
            9,
            60,
            TIMBER.times(12).plus(IRON, 8),
            "flagship, ironclad x2, lugger, skiff x2",
            "barrage x2, spy x4",
            "board: 9x9"),
    ICE_EDGE(
            20,
            9,
            66,
            IRON.times(8).plus(COAL, 6),
            "ironclad x3, lugger x2, skiff x2",
            "barrage x5",
            "board: 10x10\nislands: A1-C1 A2 J9 H10-J10"),
    PINE_FJORD(
            21,
            9,
            72,
            TIMBER.times(16).plus(COAL, 4),
            "galleon, ironclad x2, lugger, skiff x3",
            "barrage x2, fire-ship x3",
            "board: 10x10\nislands: D1-D3 G8-G10"),
    BLUE_GROTTO(
            22,
            9,
            84,
            SCALES.times(8).plus(STARDUST, 6),
            "turtle, ray, crab, tentacle x2, jellyfish x2",
            "whirlpool x4",
            "board: 10x10"),
    IRON_DOCKS(
            23,
            9,
            61,
            IRON.times(10).plus(COAL, 6),
            "ironclad x4, lugger, skiff x2",
            "barrage x4, bombard x2",
            "board: 10x10\nmine-count 2: 2"),
    WHITE_SILENCE(
            24,
            9,
            86,
            TIMBER.times(10).plus(IRON, 8),
            "ironclad x3, lugger, skiff x3",
            "spy x5",
            "board: 10x10\nnear-miss: counted"),
    KRAKEN_DEEP(25, 9, 90, SCALES.times(8).plus(STARDUST, 6), "kraken, tentacle x6", "whirlpool x4", "board: 10x10"),
    GUN_LINE(26, 9, 63, IRON.times(8).plus(COAL, 8), "galleon, ironclad x4, skiff x2", "", "board: 10x10"),
    AURORA_SHELF(
            27, 9, 90, SCALES.times(6).plus(STARDUST, 4), "turtle x2, crab x2, eel x3", "whirlpool x3", "board: 10x10"),
    ARMADA(
            28,
            10,
            77,
            IRON.times(8).plus(COAL, 6),
            "flagship, ironclad x4, skiff x3",
            "barrage x5, fire-ship x2, spy x2",
            "board: 10x10"),
    GLASS_SEA(
            30,
            10,
            90,
            TIMBER.times(10).plus(IRON, 8),
            "flagship, ironclad x3, skiff x4",
            "barrage x4, spy x3",
            "board: 10x10"),
    CRATER_RIM(
            30,
            10,
            78,
            SCALES.times(5).plus(STARDUST, 5),
            "kraken, turtle x2, crab, eel x3",
            "whirlpool x4",
            "board: 10x10\nislands: A1 J1 A10 J10"),
    FALLEN_STAR(
            30,
            10,
            88,
            SCALES.times(6).plus(STARDUST, 6),
            "leviathan, turtle, eel x2, tentacle x3",
            "whirlpool x5",
            "board: 10x10");

    public static final Player PLAYER = Player.FIRST;
    public static final Player ENEMY = Player.SECOND;

    /** A weapon is lost with its ship, so a sinking must tell the name. Armour and repairs count because each hit takes a turn. */
    private static final String COMMON_RULES = "answers: name-on-sinking\nafter-hit: pass\n";

    private final int level;
    private final int botLevel;
    private final int pace;
    private final Stock materials;
    private final Map<Foe, Integer> foes;
    private final Map<Menace, Integer> menaces;
    private final RuleSet waters;

    Mission(int level, int botLevel, int pace, Stock materials, String foes, String menaces, String waters) {
        this.level = level;
        this.botLevel = botLevel;
        this.pace = pace;
        this.materials = materials;
        this.foes = counted(foes, Foe::valueOf);
        this.menaces = counted(menaces, Menace::valueOf);
        this.waters = Notation.parseRules(COMMON_RULES + waters);
    }

    /** Reads a list such as {@code raider x2, skiff}. */
    private static <T> Map<T, Integer> counted(String list, Function<String, T> constant) {
        Map<T, Integer> counts = new LinkedHashMap<>();
        for (String entry : list.isEmpty() ? new String[0] : list.split(", ", -1)) {
            String[] parts = entry.split(" x", 2);
            counts.put(
                    constant.apply(parts[0].toUpperCase(Locale.ROOT).replace('-', '_')),
                    parts.length == 1 ? 1 : Integer.parseInt(parts[1]));
        }
        return Collections.unmodifiableMap(counts);
    }

    public static Mission last() {
        return values()[values().length - 1];
    }

    /** {@return the mission that must be won before this one} */
    public Optional<Mission> previous() {
        return Arrays.stream(values()).takeWhile(mission -> mission != this).reduce((earlier, later) -> later);
    }

    public Optional<Mission> next() {
        return Arrays.stream(values())
                .filter(mission -> mission.compareTo(this) > 0)
                .findFirst();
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

    /** {@return the enemy's shots in ten turns} */
    public int pace() {
        return pace;
    }

    public Map<Foe, Integer> foes() {
        return foes;
    }

    /** {@return the enemy's abilities, each with its uses} */
    public Map<Menace, Integer> menaces() {
        return menaces;
    }

    public boolean hasMonsters() {
        return foes.keySet().stream().anyMatch(Foe::isMonster);
    }

    /** {@return the rules before either side's ships are put in} */
    public RuleSet waters() {
        return waters;
    }

    /** {@return how many of the player's ships sail} The early waters are too small for a late fleet. */
    public int shipSlots() {
        return Levels.shipSlots(level);
    }

    public int mostMines() {
        return waters.height() - 5;
    }

    /** {@return what a victory brings, before any bonus} */
    public Stock loot() {
        return materials.plus(Material.GOLD, 50 + 10 * level);
    }

    /** {@return the experience of a victory, before any bonus} */
    public int experience() {
        return Levels.experienceToLeave(level) * 9 / 20;
    }
}
