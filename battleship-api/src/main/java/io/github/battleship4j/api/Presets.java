package io.github.battleship4j.api;

import static io.github.battleship4j.api.NotationException.Kind.UNKNOWN;

import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;

/** The ready-made rule sets, each written as a variant author would write it. */
final class Presets {
    static final List<String> NAMES = List.of(
            "classic",
            "large",
            "sparse",
            "singles",
            "mines",
            "milton-bradley",
            "salvo",
            "german",
            "planes",
            "arsenal",
            "hasbro",
            "paper-salvo");

    private static final Side CLASSIC_SIDE = Side.of(List.of(
            ShipClass.of(4),
            ShipClass.of(3).withCount(2),
            ShipClass.of(2).withCount(3),
            ShipClass.of(1).withCount(4)));

    static final RuleSet CLASSIC = ImmutableRuleSet.create(
            ImmutableBoard.create(10, 10, Board.Kind.RECTANGLE),
            List.of(),
            Letters.LATIN,
            CLASSIC_SIDE,
            CLASSIC_SIDE,
            Touching.NONE,
            AfterHit.AGAIN,
            Shots.of(1),
            Shots.of(1),
            Reveal.SINKING,
            1,
            RepeatedShot.REFUSED,
            VolleyAnswer.EACH,
            NearMiss.NONE,
            ShipsLie.STRAIGHT,
            Edge.FREE,
            Turns.ALTERNATE,
            OptionalInt.empty(),
            OptionalInt.empty(),
            AddedRules.NONE,
            AddedRules.NONE);

    private Presets() {}

    static RuleSet named(String name) {
        return switch (name.trim().toLowerCase(Locale.ROOT)) {
            case "classic" -> CLASSIC;
            case "large" ->
                CLASSIC.withBoard(20, 20).withShips(6, 5, 5, 4, 4, 4, 3, 3, 3, 3, 2, 2, 2, 2, 2, 1, 1, 1, 1, 1, 1);
            case "sparse" -> CLASSIC.withBoard(20, 20);
            case "singles" -> CLASSIC.withShips(ShipClass.of(1).withCount(10));
            case "mines" -> CLASSIC.withMines(3);
            case "milton-bradley" -> miltonBradley();
            case "salvo" -> miltonBradley().withShots(Shots.of(Shots.Kind.PER_SHIP));
            case "german" -> CLASSIC.withShips(5, 4, 4, 3, 3, 3, 2, 2, 2, 2);
            case "planes" -> planes();
            case "arsenal" -> arsenal();
            case "hasbro" -> hasbro();
            case "paper-salvo" ->
                named("salvo").withVolleyAnswer(VolleyAnswer.TOTALS).withTurns(Turns.ROUNDS);
            default ->
                throw NotationException.of(
                        UNKNOWN, name, "rules.unknown-preset", "there is no such preset; choose from {names}", NAMES);
        };
    }

    private static RuleSet miltonBradley() {
        return CLASSIC.withShips(
                        ShipClass.of("carrier", 5),
                        ShipClass.of("battleship", 4),
                        ShipClass.of("destroyer", 3),
                        ShipClass.of("submarine", 3),
                        ShipClass.of("patrol boat", 2))
                .withTouching(Touching.FREE)
                .withAfterHit(AfterHit.PASS)
                .withReveal(Reveal.NAME_ON_HIT);
    }

    private static RuleSet hasbro() {
        return miltonBradley()
                .withLettered(Lettered.ROWS)
                .withShips(
                        ShipClass.of("carrier", 5),
                        ShipClass.of("battleship", 4),
                        ShipClass.of("cruiser", 3),
                        ShipClass.of("submarine", 3),
                        ShipClass.of("destroyer", 2));
    }

    private static RuleSet planes() {
        return CLASSIC.withShips(ShipClass.of("plane", Shape.parse("..@../#####/..#../.###."))
                        .withCount(3))
                .withTouching(Touching.FREE)
                .withAfterHit(AfterHit.PASS);
    }

    private static RuleSet arsenal() {
        return CLASSIC.withMines(2)
                .withAbilities(
                        Ability.scan("radar", Area.box(3, 3)),
                        Ability.strike("bomb", Area.box(3, 3)),
                        Ability.strike("torpedo", Area.row()));
    }
}
