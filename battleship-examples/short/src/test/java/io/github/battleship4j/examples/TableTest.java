package io.github.battleship4j.examples;

import static io.github.battleship4j.api.Player.FIRST;
import static io.github.battleship4j.api.Player.SECOND;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.battleship4j.Battleship;
import io.github.battleship4j.Notation;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.RuleSet;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Scanner;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TableTest {
    @TempDir
    Path folder;

    private static Table of(String... ships) {
        RuleSet rules = RuleSet.classic().withBoard(3, 3).withShips(1);
        return Table.of(Stream.of(ships)
                .map(ship -> Battleship.newSoloGame(rules, FIRST, Notation.parseFleet(ship, rules, SECOND)))
                .toList());
    }

    @Test
    void aMissPassesTheTurnToTheNextFleetAfloatAndTheLastOneWins() {
        Table table = of("A1", "B2", "C3").play("2 B2").play("3 A1");
        assertThat(table.turn()).isEqualTo(2);
        assertThat(table.play("1 A1").enemies()).isEmpty();
        assertThatThrownBy(() -> table.play("2 A1")).hasMessageContaining("an enemy afloat");
    }

    @Test
    void aShotAtAllLandsOnEveryOtherBoardWhereTheCellIsOpen() {
        Table table = of("A1", "B2", "C3", "A1").play("3 A1").play("all A1");
        assertThat(table.boards()).extracting(Game::moveCount).containsExactly(1, 0, 1, 1);
        assertThat(table.enemies()).containsExactly(2);
        assertThatThrownBy(() -> table.play("all A1")).hasMessageContaining("shot already");
    }

    @Test
    void botsPlayToTheEnd() throws IOException {
        Output out = new Output();
        Table table = TableGame.run(
                List.of(folder.resolve("t").toString(), "hunter", "hunter", "random"), new Scanner(""), out.stream);
        assertThat(table.boards()).filteredOn(Game::isOver).hasSize(2);
        assertThat(out.text()).endsWith("Player " + (table.turn() + 1) + " has the last fleet afloat.\n");
    }

    @Test
    void peopleSeeNoShipUndoAndGoOnFromTheFileUnlessItIsCut() throws IOException {
        Path file = folder.resolve("t");
        Output out = new Output();
        Table table = TableGame.run(
                List.of(file.toString(), "person", "person", "person"),
                new Scanner("all A1\nnonsense\nall B2\nundo\n"),
                out.stream);
        assertThat(table.moves()).containsExactly("all A1");
        assertThat(out.text()).doesNotContain("#");
        assertThat(TableGame.run(List.of(file.toString()), new Scanner(""), out.stream))
                .isEqualTo(table);

        String saved = Files.readString(file);
        Files.writeString(file, saved.substring(0, saved.length() - 20));
        assertThatThrownBy(() -> TableGame.run(List.of(file.toString()), new Scanner(""), out.stream))
                .hasMessageContaining("cut short");
    }
}
