package io.github.battleship4j.examples.campaign.content;

import static io.github.battleship4j.examples.campaign.content.Effect.Kind.ARMOUR;
import static io.github.battleship4j.examples.campaign.content.Effect.Kind.MINES;
import static io.github.battleship4j.examples.campaign.content.Effect.Kind.RUN;
import static io.github.battleship4j.examples.campaign.content.Effect.Kind.SHIELD;
import static io.github.battleship4j.examples.campaign.content.Effect.Kind.STEALTH;
import static io.github.battleship4j.examples.campaign.content.Effect.Kind.STRIKE;
import static io.github.battleship4j.examples.campaign.content.Material.IRON;
import static io.github.battleship4j.examples.campaign.content.Material.SCALES;
import static io.github.battleship4j.examples.campaign.content.Material.STAR_STEEL;
import static io.github.battleship4j.examples.campaign.content.Material.STEEL;
import static io.github.battleship4j.examples.campaign.content.Material.TIMBER;
import static io.github.battleship4j.examples.campaign.content.Stock.gold;

import io.github.battleship4j.api.ShipClass;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The ships of the Shipyard: four for every ten levels, weakest first. */
@SuppressWarnings("ImmutableEnumChecker") // The fields are immutable, though they lack Error Prone's annotation.
public enum Hull implements Named {
    SLOOP(1, Type.REGULAR_ATTACK, 3, gold(30).plus(TIMBER, 3), weapon("chase-gun", STRIKE, 1, "3x1 4x1 5x1 6x1 7x1")),
    CUTTER(1, Type.REGULAR_DEFENCE, 3, gold(40).plus(TIMBER, 4), ARMOUR.of(2)),
    BRIG(
            1,
            Type.ADVANCED_ATTACK,
            4,
            gold(110).plus(TIMBER, 6).plus(IRON, 3),
            weapon("carronades", STRIKE, 1, "2x2 .#./###/.#. 3x2 ##./###/.## 4x2")),
    CATAMARAN(1, Type.ADVANCED_DEFENCE, 2, gold(130).plus(TIMBER, 6).plus(SCALES, 2), STEALTH.plain(), SHIELD.of(1)),
    CORVETTE(
            10,
            Type.REGULAR_ATTACK,
            3,
            gold(180).plus(TIMBER, 8).plus(IRON, 3),
            weapon("long-guns", STRIKE, 1, "#.#./.#.# #.#/.#./#.# #.#.#./.#.#.# #.#.#.#/.#.#.#. #.#.#/.#.#./#.#.#")),
    MINELAYER(10, Type.REGULAR_DEFENCE, 3, gold(180).plus(TIMBER, 8).plus(IRON, 4), SHIELD.of(3), MINES.of(1)),
    FRIGATE(
            10,
            Type.ADVANCED_ATTACK,
            4,
            gold(320).plus(TIMBER, 10).plus(STEEL, 2),
            weapon("broadside", STRIKE, 1, ".#./###/.#. 3x2 ##./###/.## 4x2 3x3")),
    MONITOR(10, Type.ADVANCED_DEFENCE, 3, gold(360).plus(SCALES, 4).plus(STEEL, 2), ARMOUR.of(3)),
    DESTROYER(
            20,
            Type.REGULAR_ATTACK,
            3,
            gold(400).plus(TIMBER, 10).plus(STEEL, 2),
            weapon("torpedo-tubes", RUN, 2, "4x1 5x1 6x1 7x1 row")),
    PICKET(20, Type.REGULAR_DEFENCE, 2, gold(400).plus(TIMBER, 10).plus(STEEL, 2), SHIELD.of(4)),
    CRUISER(
            20,
            Type.ADVANCED_ATTACK,
            4,
            gold(600).plus(TIMBER, 12).plus(STAR_STEEL, 2),
            weapon("turrets", STRIKE, 1, "3x2 ##./###/.## 4x2 3x3 5x2")),
    SUBMARINE(
            20, Type.ADVANCED_DEFENCE, 2, gold(640).plus(STEEL, 2).plus(STAR_STEEL, 2), STEALTH.plain(), ARMOUR.of(3)),
    CARRIER(
            30,
            Type.REGULAR_ATTACK,
            5,
            gold(700).plus(TIMBER, 16).plus(STEEL, 4),
            weapon(
                    "seaplanes",
                    STRIKE,
                    1,
                    "#.#/.#./#.# #.#./.#.#/#.#. #.#.#/.#.#./#.#.# #.#.#./.#.#.#/#.#.#. #.#.#/.#.#./#.#.#/.#.#.")),
    PHANTOM(30, Type.REGULAR_DEFENCE, 1, gold(700).plus(SCALES, 10).plus(STEEL, 4), STEALTH.plain(), SHIELD.of(3)),
    DREADNOUGHT(
            30,
            Type.ADVANCED_ATTACK,
            5,
            gold(1000).plus(STEEL, 4).plus(STAR_STEEL, 3),
            weapon("main-battery", STRIKE, 2, ".#./###/.#. 3x2 4x2 3x3 5x2")),
    NAUTILUS(
            30, Type.ADVANCED_DEFENCE, 3, gold(1000).plus(STEEL, 4).plus(STAR_STEEL, 3), STEALTH.plain(), ARMOUR.of(4));

    /** What fills a slot that has no ship, so that a player can always sail. */
    public static final ShipClass BARGE = ShipClass.of("barge", 3);

    public enum Type implements Named {
        REGULAR_ATTACK,
        ADVANCED_ATTACK,
        REGULAR_DEFENCE,
        ADVANCED_DEFENCE;

        public boolean isAttack() {
            return this == REGULAR_ATTACK || this == ADVANCED_ATTACK;
        }

        public boolean isAdvanced() {
            return this == ADVANCED_ATTACK || this == ADVANCED_DEFENCE;
        }
    }

    /** An attack ship's weapon, which sinks with it, at each {@linkplain Effect.Kind#CALIBRE calibre} from 0. */
    public record Weapon(String name, List<Effect> calibres) {
        public Effect at(int calibre) {
            return calibres.get(Math.min(calibre, calibres.size() - 1));
        }
    }

    private final int level;
    private final Type type;
    private final ShipClass shipClass;
    private final Stock price;
    private final Optional<Weapon> weapon;
    private final List<Effect> defences;

    Hull(int level, Type type, int decks, Stock price, Effect... defences) {
        this(level, type, decks, price, Optional.empty(), defences);
    }

    Hull(int level, Type type, int decks, Stock price, Optional<Weapon> weapon, Effect... defences) {
        this.level = level;
        this.type = type;
        this.shipClass = ShipClass.of(id(), decks);
        this.price = price;
        this.weapon = weapon;
        this.defences = List.of(defences);
    }

    private static Optional<Weapon> weapon(String name, Effect.Kind kind, int uses, String areas) {
        return Optional.of(new Weapon(
                name,
                Stream.of(areas.split(" ", -1))
                        .map(area -> kind.over(area).times(uses))
                        .toList()));
    }

    /** {@return the level that unlocks it} */
    public int level() {
        return level;
    }

    public Type type() {
        return type;
    }

    public ShipClass shipClass() {
        return shipClass;
    }

    public Optional<Weapon> weapon() {
        return weapon;
    }

    public List<Effect> defences() {
        return defences;
    }

    public Stock price() {
        return price;
    }

    /** {@return whether the other is of the same level, and differs either in being for attack or in being advanced} */
    public boolean exchangesFor(Hull other) {
        return level == other.level
                && (type.isAttack() == other.type.isAttack()) != (type.isAdvanced() == other.type.isAdvanced());
    }
}
