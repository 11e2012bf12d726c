package io.github.battleship4j.testing;

import io.github.battleship4j.api.Ability;
import io.github.battleship4j.api.AfterHit;
import io.github.battleship4j.api.Area;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Letters;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RepeatedShot;
import io.github.battleship4j.api.Reveal;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Shape;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.api.Side;
import io.github.battleship4j.api.Touching;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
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
                ? rules.shotPerShipAfloat()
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
