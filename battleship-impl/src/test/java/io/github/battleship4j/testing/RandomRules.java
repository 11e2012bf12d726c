package io.github.battleship4j.testing;

import static io.github.battleship4j.api.Player.FIRST;
import static io.github.battleship4j.api.Player.SECOND;

import io.github.battleship4j.api.Ability;
import io.github.battleship4j.api.AfterHit;
import io.github.battleship4j.api.Area;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Edge;
import io.github.battleship4j.api.Lettered;
import io.github.battleship4j.api.Letters;
import io.github.battleship4j.api.NearMiss;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RepeatedShot;
import io.github.battleship4j.api.Reveal;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.RuleViolationException;
import io.github.battleship4j.api.Shape;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.api.ShipsLie;
import io.github.battleship4j.api.Shots;
import io.github.battleship4j.api.Side;
import io.github.battleship4j.api.Touching;
import io.github.battleship4j.api.Turns;
import io.github.battleship4j.api.VolleyAnswer;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Draws a rule set that mixes every option and contradicts none. Its fleets may not fit. */
final class RandomRules {
    private static final List<Shape> SHAPES = Stream.of(
                    "#./##",
                    "#./#./##",
                    "##/##",
                    "###/.#.",
                    ".##/##.",
                    ".#./###/.#.",
                    "#.#",
                    "#./.#",
                    "##.#",
                    "@",
                    "@#",
                    "#@#",
                    "@##",
                    "@./##",
                    "#./@#",
                    "@#/##",
                    ".@./###",
                    "@.#",
                    "#./#./#@",
                    "###/#.#")
            .map(Shape::parse)
            .toList();

    private static final List<Area> AREAS = Stream.of(
                    "row", "column", "1x1", "2x2", "3x3", "3x1", "2x3", ".#./#@#/.#.", "@##", "#.#", "#../.#./..@")
            .map(Area::parse)
            .toList();

    // Besides plain words: the separators and keywords of the text formats, markup, and letters with odd capitals.
    private static final List<String> NAMES = List.of(
            "carrier",
            "cruiser",
            "sloop",
            "radar",
            "patrol boat",
            "U-Boot",
            "Ёрш",
            "Straße",
            "İris",
            "🚀",
            "a: b",
            "#1",
            "x, y; z",
            "a=b",
            "\"Q\"",
            "it's",
            "back\\slash",
            "<b>&amp;",
            "(old)",
            "@home",
            "resign",
            "miss",
            "B6",
            "A1-B1",
            "7",
            "3x2");

    private static final List<String> LATER_WORDS =
            List.of("range", "run", "long range radar", "from", "unlimited", "turnable detect", "near", "down", "yes");

    private static final List<Letters> LETTERS = List.of(
            Letters.LATIN_WITHOUT_J,
            Letters.CYRILLIC,
            Letters.CYRILLIC_WITH_SHORT_I,
            Letters.of("РЕСПУБЛИКА"),
            Letters.of("SHIP"),
            Letters.of("XO"));

    private final Size size;
    private final Chance chance;
    private final Reveal reveal;
    // A third of the rule sets keep to straight ships, as most games do and as the fast paths ask.
    private final boolean straightOnly;

    RandomRules(Size size, Chance chance) {
        this.size = size;
        this.chance = chance;
        reveal = chance.oneOf(List.of(Reveal.values()));
        straightOnly = chance.percent(33);
    }

    /** The rules of format 1, and the later ones on top. It leaves a later rule out where it would be refused. */
    RuleSet drawFromAll() {
        RuleSet rules = draw();
        // A quarter keep to the old rules, as most games do and as the short cut for one shot asks.
        int percent = chance.percent(25) ? 0 : 33;
        List<UnaryOperator<RuleSet>> changes = List.of(
                now -> now.withVolleyAnswer(VolleyAnswer.TOTALS),
                now -> now.withNearMiss(chance.oneOf(List.of(NearMiss.TOLD, NearMiss.COUNTED))),
                now -> now.withShipsLie(chance.oneOf(List.of(ShipsLie.DIAGONAL, ShipsLie.BENT))),
                now -> now.withEdge(chance.oneOf(List.of(Edge.END_ON, Edge.END_ON, Edge.NONE))),
                now -> now.withAfterHit(AfterHit.PASS).withTurnsLostToMine(0).withTurns(Turns.ROUNDS),
                now -> now.withLettered(Lettered.ROWS),
                now -> now.withAfterHit(AfterHit.PASS).withShots(shots()),
                now -> now.withAfterHit(AfterHit.PASS).toBuilder()
                        .shots(player(), shots())
                        .build(),
                now -> now.withAmmunition(ammunition(now)),
                now -> now.toBuilder()
                        .ammunition(player(), OptionalInt.of(ammunition(now)))
                        .build(),
                now -> changeSides(now, side -> eachClass(side, ships -> ships.withShots(chance.between(1, 3)))),
                now -> changeSides(now, side -> eachClass(side, ships -> ships.withPoints(chance.between(0, 4)))),
                now -> changeSides(now, side -> side.withAbilities(laterAbilities(side))),
                now -> changeSides(now, side -> side.withAbilities(laterAbilities(side))));
        for (UnaryOperator<RuleSet> change : chance.shuffled(changes)) {
            rules = chance.percent(percent) ? unlessRefused(rules, change) : rules;
        }
        return rules;
    }

    private static RuleSet unlessRefused(RuleSet rules, UnaryOperator<RuleSet> change) {
        try {
            return change.apply(rules);
        } catch (RuleViolationException refused) {
            return rules;
        }
    }

    private Player player() {
        return chance.oneOf(List.of(Player.values()));
    }

    private Shots shots() {
        Shots.Kind kind = chance.oneOf(List.of(Shots.Kind.values()));
        return kind == Shots.Kind.FIXED ? Shots.of(chance.between(1, 4)) : Shots.of(kind);
    }

    private int ammunition(RuleSet rules) {
        return chance.between(1, rules.width() * rules.height());
    }

    private static RuleSet changeSides(RuleSet rules, UnaryOperator<Side> change) {
        Side first = change.apply(rules.side(Player.FIRST));
        boolean alike = rules.side(Player.FIRST).equals(rules.side(Player.SECOND));
        return rules.withSide(Player.FIRST, first)
                .withSide(Player.SECOND, alike ? first : change.apply(rules.side(Player.SECOND)));
    }

    private static Side eachClass(Side side, UnaryOperator<ShipClass> change) {
        return side.withShips(side.ships().stream().map(change).toList());
    }

    private List<Ability> laterAbilities(Side side) {
        List<Ability> abilities = new ArrayList<>();
        for (String name :
                chance.shuffled(chance.percent(50) ? NAMES : LATER_WORDS).subList(0, chance.between(1, 3))) {
            Ability ability = Ability.of(name, chance.oneOf(List.of(Ability.Kind.values())), chance.oneOf(AREAS))
                    .withTurnable(chance.percent(40));
            ability = chance.percent(25) ? ability.withUnlimitedCharges() : ability.withCharges(chance.between(1, 3));
            abilities.add(
                    chance.percent(30)
                            ? ability.withFrom(chance.oneOf(side.ships()).name())
                            : ability);
        }
        return abilities;
    }

    /** Only the rules of format 1. */
    RuleSet draw() {
        RuleSet board = board();
        int cells = board.width() * board.height();
        Side side = side(cells);
        RuleSet.Builder rules = board.toBuilder()
                .islands(islands(board))
                .letters(chance.percent(60) ? Letters.LATIN : chance.oneOf(LETTERS))
                .side(Player.FIRST, side)
                .side(Player.SECOND, chance.percent(30) ? side(cells) : side)
                .touching(chance.oneOf(List.of(Touching.values())))
                .reveal(reveal)
                .turnsLostToMine(chance.percent(50) ? 1 : chance.between(0, 3))
                .repeatedShot(chance.percent(30) ? RepeatedShot.WASTED : RepeatedShot.REFUSED)
                .afterHit(AfterHit.PASS);
        return withTurns(rules).build();
    }

    private RuleSet board() {
        while (true) {
            int width = chance.between(size.shortestSide, size.longestSide);
            int height = chance.between(size.shortestSide, size.longestSide);
            if (width * height >= size.fewestCells && width * height <= size.mostCells) {
                return RuleSet.classic().withBoard(width, height);
            }
        }
    }

    private List<Cell> islands(RuleSet board) {
        int count = chance.percent(35) ? chance.between(1, 1 + board.width() * board.height() / 12) : 0;
        return Stream.generate(() -> chance.cell(board)).limit(count).toList();
    }

    private RuleSet.Builder withTurns(RuleSet.Builder rules) {
        if (chance.percent(40)) {
            return rules.afterHit(AfterHit.AGAIN);
        }
        if (chance.percent(40)) {
            return rules;
        }
        return reveal != Reveal.HIT_ONLY && chance.percent(50)
                ? rules.shots(FIRST, Shots.of(Shots.Kind.PER_SHIP)).shots(SECOND, Shots.of(Shots.Kind.PER_SHIP))
                : rules.shotsPerTurn(chance.between(2, 5));
    }

    private Side side(int cells) {
        int ships = chance.between(1, Math.min(size.mostShips, 1 + cells / 7));
        return Side.of(ships(ships))
                .withMines(chance.percent(45) ? chance.between(1, size.mostMines) : 0)
                .withAbilities(chance.percent(40) ? abilities() : List.of());
    }

    private List<ShipClass> ships(int count) {
        Iterator<String> names = chance.shuffled(NAMES).iterator();
        List<ShipClass> classes = new ArrayList<>();
        int left = count;
        while (left > 0) {
            // Classes that share a shape are where names and outlines are easiest to confuse.
            boolean twin = !classes.isEmpty() && chance.percent(20);
            Shape shape = twin ? chance.oneOf(classes).shape() : shape();
            boolean plain = shape.isStraight() && shape.vital().isEmpty() && chance.percent(60);
            ShipClass shipClass = plain
                    ? ShipClass.of(shape.size())
                    : ShipClass.of(names.next(), shape).withMirrorable(!straightOnly && chance.percent(40));
            classes.add(shipClass.withCount(chance.between(1, Math.min(left, 3))));
            left -= classes.get(classes.size() - 1).count();
        }
        return classes;
    }

    private Shape shape() {
        if (straightOnly || chance.percent(40)) {
            return Shape.line(chance.between(1, Math.min(size.mostDecks, 5)));
        }
        return chance.oneOf(SHAPES.stream()
                .filter(shape -> shape.size() <= size.mostDecks)
                .filter(shape -> reveal != Reveal.HIT_ONLY || shape.vital().isEmpty())
                .toList());
    }

    private List<Ability> abilities() {
        List<Ability> abilities = new ArrayList<>();
        for (String name : chance.shuffled(NAMES).subList(0, chance.between(1, 3))) {
            Area area = chance.oneOf(AREAS);
            Ability ability = chance.percent(50) ? Ability.strike(name, area) : Ability.scan(name, area);
            abilities.add(ability.withCharges(chance.between(1, 3)));
        }
        return abilities;
    }
}
