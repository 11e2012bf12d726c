package io.github.battleship4j.examples.campaign.content;

import static io.github.battleship4j.examples.campaign.content.Effect.Kind.CALIBRE;
import static io.github.battleship4j.examples.campaign.content.Effect.Kind.MINES;
import static io.github.battleship4j.examples.campaign.content.Effect.Kind.RELOADS;
import static io.github.battleship4j.examples.campaign.content.Effect.Kind.RUN;
import static io.github.battleship4j.examples.campaign.content.Material.COAL;
import static io.github.battleship4j.examples.campaign.content.Material.IRON;
import static io.github.battleship4j.examples.campaign.content.Material.STAR_STEEL;
import static io.github.battleship4j.examples.campaign.content.Material.STEEL;
import static io.github.battleship4j.examples.campaign.content.Stock.gold;

import java.util.List;

/** What the Store sells at grade 1, and what the Forge combines from two such pieces: one that does the work of both. */
@SuppressWarnings("ImmutableEnumChecker") // The fields are immutable, though they lack Error Prone's annotation.
public enum Equipment implements Named {
    CANNON(gold(40), List.of(), CALIBRE.of(1), CALIBRE.of(2), CALIBRE.of(3), CALIBRE.of(4)),
    SPYGLASS(gold(70), List.of(), RELOADS.of(1), RELOADS.of(2), RELOADS.of(3), RELOADS.of(4)),
    TORPEDO(
            gold(90),
            List.of(),
            RUN.over("4x1"),
            RUN.over("6x1"),
            RUN.over("row"),
            RUN.over("row").times(2)),
    MINE_RACK(gold(50), List.of(), MINES.of(1), MINES.of(2), MINES.of(3), MINES.of(4)),

    MORTAR(gold(160).plus(STEEL, 2), List.of(CANNON, MINE_RACK)),
    SONAR(gold(160).plus(STEEL, 2), List.of(SPYGLASS, TORPEDO));

    /** From grade 1 to 2, from 2 to 3, and from 3 to 4. */
    private static final List<Stock> IMPROVEMENTS = List.of(
            gold(50).plus(IRON, 2).plus(COAL, 1),
            gold(160).plus(COAL, 2).plus(STEEL, 2),
            gold(500).plus(COAL, 6).plus(STAR_STEEL, 3));

    private final Stock price;
    private final List<Equipment> parts;
    private final List<Effect> grades;

    Equipment(Stock price, List<Equipment> parts, Effect... grades) {
        this.price = price;
        this.parts = parts;
        this.grades = List.of(grades);
    }

    /** {@return what it costs in the Store, or to combine its parts} */
    public Stock price() {
        return price;
    }

    /** {@return the pieces that it is combined from; none for starting equipment} */
    public List<Equipment> parts() {
        return parts;
    }

    public boolean isSold() {
        return parts.isEmpty();
    }

    public int bestGrade() {
        return IMPROVEMENTS.size() + 1;
    }

    /** {@return what a piece of the Store does at a grade} */
    public Effect at(int grade) {
        return grades.get(Math.min(grade, bestGrade()) - 1);
    }

    /** {@return the pieces of the Store whose work it does} */
    public List<Equipment> works() {
        return isSold() ? List.of(this) : parts;
    }

    /** {@return what it costs to improve a piece to a grade, from the one below} */
    public static Stock priceOfGrade(int grade) {
        return IMPROVEMENTS.get(grade - 2);
    }
}
