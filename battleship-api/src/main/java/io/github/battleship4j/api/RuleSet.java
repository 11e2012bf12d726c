package io.github.battleship4j.api;

import io.github.battleship4j.api.rule.FleetRule;
import io.github.battleship4j.api.rule.Rule;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.function.UnaryOperator;
import org.immutables.value.Value;

/**
 * Which game is played. Start from {@link #classic} or another {@link #preset} and change what differs:
 *
 * <pre>{@code
 * RuleSet rules = RuleSet.classic().withBoard(20, 20).withMines(3);
 * }</pre>
 *
 * <p>A rule set never contradicts itself: each {@code with} method throws a {@link RuleViolationException} if the result
 * would. To change several rules that depend on each other in any order, use {@link #toBuilder}. Whether the fleet fits
 * the board is a question for placement, so rules that leave no room are still rules.
 */
@Value.Immutable
@ValueStyle
public abstract class RuleSet {
    RuleSet() {}

    /** {@return the Russian paper game: 10×10, ten ships that never touch, and another shot after every hit} */
    public static RuleSet classic() {
        return Presets.CLASSIC;
    }

    /**
     * {@return a ready-made rule set}
     *
     * @param name one of {@link #presetNames}, in any case
     * @throws NotationException if there is no such preset
     */
    public static RuleSet preset(String name) {
        return Presets.named(name);
    }

    /** {@return the names that {@link #preset} takes, {@code classic} first} */
    public static List<String> presetNames() {
        return Presets.NAMES;
    }

    /** {@return the cells, and how they join} */
    public abstract Board board();

    /** {@return the number of columns} */
    public final int width() {
        return board().width();
    }

    /** {@return the number of rows} */
    public final int height() {
        return board().height();
    }

    /** {@return the cells that are land on both boards, in reading order} */
    public abstract List<Cell> islands();

    /** {@return the agreed letters, which write cells the way that these rules are {@link #lettered}} */
    public abstract Letters letters();

    abstract Side firstSide();

    abstract Side secondSide();

    /** {@return how close ships and mines may lie} */
    public abstract Touching touching();

    /** {@return who shoots after a hit} */
    public abstract AfterHit afterHit();

    abstract Shots firstShots();

    abstract Shots secondShots();

    /** {@return what an answer tells} */
    public abstract Reveal reveal();

    /** {@return how many turns a player sits out after shooting a mine} */
    public abstract int turnsLostToMine();

    /** {@return what becomes of a second shot at a cell} */
    public abstract RepeatedShot repeatedShot();

    /** {@return whether a volley is answered cell by cell or as a whole} */
    public abstract VolleyAnswer volleyAnswer();

    /** {@return what a miss tells of its neighbours} */
    public abstract NearMiss nearMiss();

    /** {@return how plain straight ships may lie} */
    public abstract ShipsLie shipsLie();

    /** {@return how close ships may lie to the frame} */
    public abstract Edge edge();

    /** {@return whether the players fire one after the other or at once} */
    public abstract Turns turns();

    abstract OptionalInt firstAmmunition();

    abstract OptionalInt secondAmmunition();

    abstract AddedRules firstAdded();

    abstract AddedRules secondAdded();

    /**
     * {@return the rules that were {@linkplain #plus(Rule) added} for a player, in the order in which they apply}
     *
     * @param player their owner
     */
    public final List<Rule> added(Player player) {
        return (player.number() == 1 ? firstAdded() : secondAdded()).rules();
    }

    /** {@return whether the letters name the columns or the rows} */
    public final Lettered lettered() {
        return letters().lettered();
    }

    /**
     * {@return how many shots a player's turn has}
     *
     * @param player who shoots
     */
    public final Shots shots(Player player) {
        return player.number() == 1 ? firstShots() : secondShots();
    }

    /**
     * {@return the shots that a player has for the whole game, if they are limited}
     *
     * @param player who shoots
     */
    public final OptionalInt ammunition(Player player) {
        return player.number() == 1 ? firstAmmunition() : secondAmmunition();
    }

    /**
     * {@return every different shape in which a ship may lie under these rules, its class's own orientations first}
     *
     * @param shipClass usually one of a {@link #side}
     */
    public final List<Shape> orientations(ShipClass shipClass) {
        return switch (board().kind()) {
            case RECTANGLE -> onSquares(shipClass);
            case TORUS -> board().distinct(onSquares(shipClass));
            case HEX ->
                isBent(shipClass) ? BentShapes.onHexagons(shipClass.size()) : shipClass.orientationsOn(Board.Kind.HEX);
        };
    }

    private boolean isBent(ShipClass ships) {
        return shipsLie() == ShipsLie.BENT && ships.isPlainLine() && ships.size() <= Limits.BENT_DECKS;
    }

    private List<Shape> onSquares(ShipClass shipClass) {
        if (isBent(shipClass)) {
            return BentShapes.onSquares(shipClass.size());
        }
        if (!shipClass.isPlainLine() || shipsLie() != ShipsLie.DIAGONAL || shipClass.size() == 1) {
            return shipClass.orientations();
        }

        Shape diagonal = Shape.diagonal(shipClass.size());
        return List.of(shipClass.shape(), shipClass.shape().rotated(), diagonal, diagonal.mirrored());
    }

    /**
     * {@return the ships, mines and abilities of one player}
     *
     * @param player their owner
     */
    public final Side side(Player player) {
        return switch (player) {
            case FIRST -> firstSide();
            case SECOND -> secondSide();
        };
    }

    /**
     * {@return whether a cell is on the board, as water or as an island}
     *
     * @param cell any cell
     */
    public final boolean contains(Cell cell) {
        return board().contains(cell);
    }

    /**
     * {@return whether a cell is land}
     *
     * @param cell any cell
     */
    public final boolean isIsland(Cell cell) {
        return Collections.binarySearch(islands(), Objects.requireNonNull(cell)) >= 0;
    }

    /**
     * {@return the cells of the board that share a side with a cell, without islands, in reading order}
     *
     * @param cell any cell
     */
    public final List<Cell> neighbours(Cell cell) {
        return withoutIslands(board().tooNear(cell, Touching.CORNERS));
    }

    final List<Cell> withoutIslands(Collection<Cell> cells) {
        List<Cell> water = new ArrayList<>(cells);
        water.removeIf(this::isIsland);
        return List.copyOf(water);
    }

    /**
     * {@return whether an added rule lets ships of a class touch any ship or mine}
     *
     * @param owner whose ships
     * @param ships one of that side's classes
     */
    public final boolean mayTouch(Player owner, ShipClass ships) {
        Objects.requireNonNull(ships);
        return added(owner).stream().anyMatch(rule -> rule instanceof FleetRule fleetRule && fleetRule.mayTouch(ships));
    }

    /** The cells of a ship or a mine with all that are too near it for any ship, in reading order and without islands. */
    final List<Cell> settledBy(List<Cell> piece, Player owner) {
        if (!added(owner).isEmpty() && side(owner).ships().stream().anyMatch(ships -> mayTouch(owner, ships))) {
            return Cell.sorted(piece);
        }
        List<Cell> settled = new ArrayList<>(piece);
        for (Cell cell : piece) {
            settled.addAll(withoutIslands(board().tooNear(cell, touching())));
        }
        return Cell.sorted(settled);
    }

    /**
     * Reads a cell in the agreed letters, or in Latin or Cyrillic letters that look like them. {@link Letters#format}
     * writes one.
     *
     * @param text such as {@code B6}, {@code b-6} or {@code 6B}
     * @return that cell, which may lie beyond the board
     * @throws NotationException if the text is no cell, or could mean two columns
     */
    public final Cell parseCell(String text) {
        return CellParser.parse(text, letters(), lettered() == Lettered.COLUMNS ? width() : height());
    }

    /**
     * {@return these rules on another board}
     *
     * @param width the number of columns, from 1 to 128
     * @param height the number of rows, from 1 to 128
     */
    public final RuleSet withBoard(int width, int height) {
        return toBuilder().board(width, height).build();
    }

    /**
     * {@return these rules on a board of another size and kind}
     *
     * @param width the number of columns
     * @param height the number of rows
     * @param kind how the cells join
     */
    public final RuleSet withBoard(int width, int height, Board.Kind kind) {
        return toBuilder().board(width, height, kind).build();
    }

    /**
     * {@return these rules with other islands}
     *
     * @param islands cells of the board
     */
    public final RuleSet withIslands(Cell... islands) {
        return toBuilder().islands(List.of(islands)).build();
    }

    /**
     * {@return these rules with other names for the columns}
     *
     * @param letters the agreed letters
     */
    public final RuleSet withLetters(Letters letters) {
        return toBuilder().letters(letters).build();
    }

    /**
     * {@return these rules with plain straight ships for both players}
     *
     * @param lengths one for each ship, such as {@code 4, 3, 3}
     */
    public final RuleSet withShips(int... lengths) {
        return withShips(Arrays.stream(lengths).mapToObj(ShipClass::of).toArray(ShipClass[]::new));
    }

    /**
     * {@return these rules with other ships for both players}
     *
     * @param ships all the classes; the present ones are dropped
     */
    public final RuleSet withShips(ShipClass... ships) {
        return toBuilder().ships(List.of(ships)).build();
    }

    /**
     * {@return these rules with more ships for both players}
     *
     * @param ships the classes to add after the present ones
     */
    public final RuleSet plusShips(ShipClass... ships) {
        Builder builder = toBuilder();
        for (Player player : Player.values()) {
            List<ShipClass> all = new ArrayList<>(side(player).ships());
            all.addAll(List.of(ships));
            builder.side(player, side(player).withShips(all));
        }
        return builder.build();
    }

    /**
     * {@return these rules with another number of mines for both players}
     *
     * @param mines 0 for none
     */
    public final RuleSet withMines(int mines) {
        return toBuilder().mines(mines).build();
    }

    /**
     * {@return these rules with other abilities for both players}
     *
     * @param abilities all of them; the present ones are dropped
     */
    public final RuleSet withAbilities(Ability... abilities) {
        return toBuilder().abilities(List.of(abilities)).build();
    }

    /**
     * {@return these rules with other ships, mines and abilities for one player}
     *
     * @param player their owner
     * @param side what that player brings
     */
    public final RuleSet withSide(Player player, Side side) {
        return toBuilder().side(player, side).build();
    }

    /**
     * {@return these rules with another distance between ships}
     *
     * @param touching what may meet
     */
    public final RuleSet withTouching(Touching touching) {
        return toBuilder().touching(touching).build();
    }

    /**
     * {@return these rules with another player to shoot after a hit}
     *
     * @param afterHit {@link AfterHit#AGAIN} only with one shot a turn
     */
    public final RuleSet withAfterHit(AfterHit afterHit) {
        return toBuilder().afterHit(afterHit).build();
    }

    /**
     * {@return these rules with a fixed number of shots in a turn}
     *
     * @param shots more than 1 only with {@link AfterHit#PASS}
     */
    public final RuleSet withShotsPerTurn(int shots) {
        return toBuilder().shotsPerTurn(shots).build();
    }

    /**
     * {@return these rules with answers that tell more or less}
     *
     * @param reveal {@link Reveal#HIT_ONLY} only without vital cells and with a fixed number of shots
     */
    public final RuleSet withReveal(Reveal reveal) {
        return toBuilder().reveal(reveal).build();
    }

    /**
     * {@return these rules with another price for shooting a mine}
     *
     * @param turns how many turns the shooter sits out; at 0 the turn only passes
     */
    public final RuleSet withTurnsLostToMine(int turns) {
        return toBuilder().turnsLostToMine(turns).build();
    }

    /**
     * {@return these rules with another fate for a second shot at a cell}
     *
     * @param repeatedShot refused or wasted
     */
    public final RuleSet withRepeatedShot(RepeatedShot repeatedShot) {
        return toBuilder().repeatedShot(repeatedShot).build();
    }

    /**
     * {@return these rules with volleys answered another way}
     *
     * @param volleyAnswer cell by cell, or as a whole
     */
    public final RuleSet withVolleyAnswer(VolleyAnswer volleyAnswer) {
        return toBuilder().volleyAnswer(volleyAnswer).build();
    }
    /**
     * {@return these rules with misses that tell more or less}
     *
     * @param nearMiss what they tell of their neighbours
     */
    public final RuleSet withNearMiss(NearMiss nearMiss) {
        return toBuilder().nearMiss(nearMiss).build();
    }
    /**
     * {@return these rules with other ways for plain straight ships to lie}
     *
     * @param shipsLie straight, also diagonal, or bent
     */
    public final RuleSet withShipsLie(ShipsLie shipsLie) {
        return toBuilder().shipsLie(shipsLie).build();
    }
    /**
     * {@return these rules with another distance from the frame}
     *
     * @param edge how close ships may lie to it
     */
    public final RuleSet withEdge(Edge edge) {
        return toBuilder().edge(edge).build();
    }
    /**
     * {@return these rules with another order of fire}
     *
     * @param turns one after the other, or in rounds
     */
    public final RuleSet withTurns(Turns turns) {
        return toBuilder().turns(turns).build();
    }
    /**
     * {@return these rules with letters that run another way}
     *
     * @param lettered along the columns, or the rows
     */
    public final RuleSet withLettered(Lettered lettered) {
        return toBuilder().lettered(lettered).build();
    }
    /**
     * {@return these rules with another size of volley for both players}
     *
     * @param shots any but a single one only with {@link AfterHit#PASS}
     */
    public final RuleSet withShots(Shots shots) {
        return toBuilder().bothFire(shots).build();
    }
    /**
     * {@return these rules with limited ammunition for both players}
     *
     * @param shots each player's, for the whole game
     */
    public final RuleSet withAmmunition(int shots) {
        return toBuilder()
                .ammunition(Player.FIRST, OptionalInt.of(shots))
                .ammunition(Player.SECOND, OptionalInt.of(shots))
                .build();
    }

    /**
     * {@return these rules with one more for both players, in place of any that has its key}
     *
     * @param rule one of your own
     */
    public final RuleSet plus(Rule rule) {
        return toBuilder().add(Player.FIRST, rule).add(Player.SECOND, rule).build();
    }

    /**
     * {@return these rules with one more for one player, in place of any that has its key}
     *
     * @param owner whose fleet, waters and moves it is about
     * @param rule one of your own
     */
    public final RuleSet plus(Player owner, Rule rule) {
        return toBuilder().add(owner, rule).build();
    }

    /** {@return a builder that starts from these rules} */
    public final Builder toBuilder() {
        return new Builder(this);
    }

    /** Collects changes in any order and checks them together. It is not thread-safe. */
    public static final class Builder {
        // It may contradict itself, so only build lets it out.
        private ImmutableRuleSet draft;

        private Builder(RuleSet start) {
            draft = ImmutableRuleSet.copyOf(start);
        }

        private Builder set(ImmutableRuleSet changed) {
            draft = changed;
            return this;
        }

        /**
         * {@return this builder, with another board}
         *
         * @param width the number of columns
         * @param height the number of rows
         */
        public Builder board(int width, int height) {
            return board(width, height, draft.board().kind());
        }

        /**
         * {@return this builder, with a board of another size and kind}
         *
         * @param width the number of columns
         * @param height the number of rows
         * @param kind how the cells join
         */
        public Builder board(int width, int height, Board.Kind kind) {
            return set(draft.replaceBoard(ImmutableBoard.create(width, height, kind)));
        }

        /**
         * {@return this builder, with other islands}
         *
         * @param islands cells of the board
         */
        public Builder islands(Collection<Cell> islands) {
            return set(draft.replaceIslands(Cell.sorted(islands)));
        }

        /**
         * {@return this builder, with other names for the columns}
         *
         * @param letters the agreed letters
         */
        public Builder letters(Letters letters) {
            return set(draft.replaceLetters(letters.along(draft.lettered())));
        }

        /**
         * {@return this builder, with other ships for both players}
         *
         * @param ships as {@link Side#of} takes them
         */
        public Builder ships(List<ShipClass> ships) {
            return bothSides(side -> side.withShips(ships));
        }

        /**
         * {@return this builder, with another number of mines for both players}
         *
         * @param mines 0 for none
         */
        public Builder mines(int mines) {
            return bothSides(side -> side.withMines(mines));
        }

        /**
         * {@return this builder, with other abilities for both players}
         *
         * @param abilities all of them
         */
        public Builder abilities(List<Ability> abilities) {
            return bothSides(side -> side.withAbilities(abilities));
        }

        private Builder bothSides(UnaryOperator<Side> change) {
            return side(Player.FIRST, change.apply(draft.firstSide()))
                    .side(Player.SECOND, change.apply(draft.secondSide()));
        }

        /**
         * {@return this builder, with other ships, mines and abilities for one player}
         *
         * @param player their owner
         * @param side what that player brings
         */
        public Builder side(Player player, Side side) {
            return set(player.number() == 1 ? draft.replaceFirstSide(side) : draft.replaceSecondSide(side));
        }

        /**
         * {@return this builder, with another distance between ships}
         *
         * @param touching what may meet
         */
        public Builder touching(Touching touching) {
            return set(draft.replaceTouching(touching));
        }

        /**
         * {@return this builder, with another player to shoot after a hit}
         *
         * @param afterHit the same or the other
         */
        public Builder afterHit(AfterHit afterHit) {
            return set(draft.replaceAfterHit(afterHit));
        }

        /**
         * {@return this builder, with a fixed number of shots in a turn}
         *
         * @param shots at least 1
         */
        public Builder shotsPerTurn(int shots) {
            return bothFire(Shots.of(shots));
        }

        private Builder bothFire(Shots shots) {
            return shots(Player.FIRST, shots).shots(Player.SECOND, shots);
        }

        /**
         * {@return this builder, with answers that tell more or less}
         *
         * @param reveal what they tell
         */
        public Builder reveal(Reveal reveal) {
            return set(draft.replaceReveal(reveal));
        }

        /**
         * {@return this builder, with another price for shooting a mine}
         *
         * @param turns how many turns the shooter sits out
         */
        public Builder turnsLostToMine(int turns) {
            return set(draft.replaceTurnsLostToMine(turns));
        }

        /**
         * {@return this builder, with another fate for a second shot at a cell}
         *
         * @param repeatedShot refused or wasted
         */
        public Builder repeatedShot(RepeatedShot repeatedShot) {
            return set(draft.replaceRepeatedShot(repeatedShot));
        }

        /**
         * {@return this builder, with volleys answered another way}
         *
         * @param volleyAnswer cell by cell, or as a whole
         */
        public Builder volleyAnswer(VolleyAnswer volleyAnswer) {
            return set(draft.replaceVolleyAnswer(volleyAnswer));
        }
        /**
         * {@return this builder, with misses that tell more or less}
         *
         * @param nearMiss what they tell of their neighbours
         */
        public Builder nearMiss(NearMiss nearMiss) {
            return set(draft.replaceNearMiss(nearMiss));
        }
        /**
         * {@return this builder, with other ways for plain straight ships to lie}
         *
         * @param shipsLie straight, also diagonal, or bent
         */
        public Builder shipsLie(ShipsLie shipsLie) {
            return set(draft.replaceShipsLie(shipsLie));
        }
        /**
         * {@return this builder, with another distance from the frame}
         *
         * @param edge how close ships may lie to it
         */
        public Builder edge(Edge edge) {
            return set(draft.replaceEdge(edge));
        }
        /**
         * {@return this builder, with another order of fire}
         *
         * @param turns one after the other, or in rounds
         */
        public Builder turns(Turns turns) {
            return set(draft.replaceTurns(turns));
        }
        /**
         * {@return this builder, with letters that run another way}
         *
         * @param lettered along the columns, or the rows
         */
        public Builder lettered(Lettered lettered) {
            return set(draft.replaceLetters(draft.letters().along(lettered)));
        }
        /**
         * {@return this builder, with another size of volley for one player}
         *
         * @param player who shoots
         * @param shots how many a turn has
         */
        public Builder shots(Player player, Shots shots) {
            return set(player.number() == 1 ? draft.replaceFirstShots(shots) : draft.replaceSecondShots(shots));
        }
        /**
         * {@return this builder, with other ammunition for one player}
         *
         * @param player who shoots
         * @param shots for the whole game; empty for no limit
         */
        public Builder ammunition(Player player, OptionalInt shots) {
            return set(
                    player.number() == 1 ? draft.replaceFirstAmmunition(shots) : draft.replaceSecondAmmunition(shots));
        }

        /**
         * {@return this builder, with one more rule for one player, in place of any that has its key}
         *
         * @param owner whose fleet, waters and moves it is about
         * @param rule one of your own
         */
        public Builder add(Player owner, Rule rule) {
            return set(
                    owner.number() == 1
                            ? draft.replaceFirstAdded(draft.firstAdded().plus(rule))
                            : draft.replaceSecondAdded(draft.secondAdded().plus(rule)));
        }

        /**
         * {@return this builder, without one of a player's added rules}
         *
         * @param owner whose it is
         * @param key its key; any other changes nothing
         */
        public Builder remove(Player owner, String key) {
            return set(
                    owner.number() == 1
                            ? draft.replaceFirstAdded(draft.firstAdded().minus(key))
                            : draft.replaceSecondAdded(draft.secondAdded().minus(key)));
        }

        /**
         * {@return the rules}
         *
         * @throws RuleViolationException with every reason, if they are out of range or contradict each other
         */
        public RuleSet build() {
            List<Violation> violations = RuleSetCheck.violationsOf(draft);
            if (!violations.isEmpty()) {
                throw new RuleViolationException(violations);
            }
            return draft;
        }
    }
}
