package io.github.battleship4j.examples.campaign.content;

import static io.github.battleship4j.examples.campaign.content.Armament.mines;
import static io.github.battleship4j.examples.campaign.content.Armament.reveal;
import static io.github.battleship4j.examples.campaign.content.Armament.run;
import static io.github.battleship4j.examples.campaign.content.Armament.strike;
import static io.github.battleship4j.examples.campaign.content.Material.COAL;
import static io.github.battleship4j.examples.campaign.content.Material.IRON;
import static io.github.battleship4j.examples.campaign.content.Material.STAR_STEEL;
import static io.github.battleship4j.examples.campaign.content.Material.STEEL;
import static io.github.battleship4j.examples.campaign.content.Stock.gold;

import java.util.List;

/** What the Store sells at grade 1, and what the Forge combines from two such pieces. */
@SuppressWarnings("ImmutableEnumChecker") // The fields are immutable, though they lack Error Prone's annotation.
public enum Equipment implements Named {
    CANNON(gold(40), List.of(), strike("2x1"), strike("2x2"), strike("3x2"), strike("4x2")),
    SPYGLASS(gold(70), List.of(), reveal("3x1"), reveal("3x2"), reveal("4x2"), reveal("3x3")),
    TORPEDO(gold(90), List.of(), run("3x1"), run("5x1"), run("7x1"), run("row")),
    MINE_RACK(gold(50), List.of(), mines(2), mines(3), mines(4), mines(5)),

    MORTAR(
            gold(160).plus(STEEL, 2),
            List.of(CANNON, MINE_RACK),
            strike("2x2"),
            strike("3x2"),
            strike("4x2"),
            strike("3x3")),
    SONAR(
            gold(160).plus(STEEL, 2),
            List.of(SPYGLASS, TORPEDO),
            reveal("3x2"),
            reveal("4x2"),
            reveal("3x3"),
            reveal("4x3"));

    /** From grade 1 to 2, from 2 to 3, and from 3 to 4. */
    private static final List<Stock> IMPROVEMENTS = List.of(
            gold(50).plus(IRON, 2).plus(COAL, 1),
            gold(160).plus(COAL, 2).plus(STEEL, 2),
            gold(500).plus(COAL, 6).plus(STAR_STEEL, 3));

    private final Stock price;
    private final List<Equipment> parts;
    private final List<Armament> grades;

    Equipment(Stock price, List<Equipment> parts, Armament... grades) {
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
        return grades.size();
    }

    public Armament at(int grade) {
        return grades.get(Math.min(grade, bestGrade()) - 1);
    }

    /** {@return what it costs to improve a piece to a grade, from the one below} */
    public static Stock priceOfGrade(int grade) {
        return IMPROVEMENTS.get(grade - 2);
    }
}
