package io.github.battleship4j.examples;

import static io.github.battleship4j.api.Player.SECOND;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.battleship4j.Battleship;
import io.github.battleship4j.api.AfterHit;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.Mark;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Shots;
import io.github.battleship4j.api.VolleyAnswer;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.event.MouseEvent;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Random;
import javax.swing.JComponent;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Paints the board into an image and sends it clicks. No window opens, so no other thread touches it. */
class SwingBoardTest {
    private static final RuleSet RULES = RuleSet.classic().withBoard(6, 4).withShips(2, 1);
    /** The seeds that the board will draw: its own fleet's, then the enemy's. */
    private static final long[] SEEDS = new Random(1).longs(2).toArray();

    private final Fleet enemy = Battleship.randomFleet(RULES, SECOND, SEEDS[1]);
    private SwingBoard board = new SwingBoard(RULES, new Random(1));

    @BeforeAll
    static void needNoDisplay() {
        System.setProperty("java.awt.headless", "true");
    }

    @Test
    void showsTheOwnShipsAndHidesTheEnemys() {
        for (Cell cell : board.view().targets()) {
            Mark own = board.view().fleet().shipAt(cell).isPresent() ? Mark.SHIP : Mark.BLANK;
            assertThat(colourAt(board.ownWaters, cell)).isEqualTo(SwingBoard.colourOf(own));
            assertThat(colourAt(board.enemyWaters, cell)).isEqualTo(SwingBoard.colourOf(Mark.BLANK));
        }
    }

    @Test
    void clicksSinkTheFleet() {
        List<Cell> twoDecker = enemy.ships().get(0).cells();

        click(twoDecker.get(0));
        assertThat(colourAt(board.enemyWaters, twoDecker.get(0))).isEqualTo(SwingBoard.colourOf(Mark.HIT));
        assertThat(board.status.getText()).isEqualTo(twoDecker.get(0) + " hit.");

        click(twoDecker.get(1));
        click(enemy.ships().get(1).cells().get(0));
        assertThat(colourAt(board.enemyWaters, twoDecker.get(0))).isEqualTo(SwingBoard.colourOf(Mark.SUNK));
        assertThat(board.status.getText()).endsWith("sunk. You win.");
    }

    @Test
    void theBotRepliesToAMissAndARepeatedShotIsRefused() {
        Cell water = board.view().targets().stream()
                .filter(cell -> enemy.shipAt(cell).isEmpty())
                .findFirst()
                .orElseThrow();

        click(water);
        PlayerView afterReply = board.view();
        assertThat(afterReply.lastShot().orElseThrow().shooter()).isEqualTo(SECOND);

        click(water);
        assertThat(board.status.getText()).startsWith("Not allowed: ").contains(water.toString());
        assertThat(board.view()).isEqualTo(afterReply);
    }

    @Test
    void aClickBesideTheGridFiresNothing() {
        click(new Point(5, 40));
        click(new Point(40, 5));
        click(Cell.of(RULES.width(), 0));

        assertThat(board.view().moveCount()).isZero();
    }

    @Test
    void aVolleyIsClickedCellByCellAndAnsweredAsAWhole() {
        board = new SwingBoard(
                RULES.withAfterHit(AfterHit.PASS).withShots(Shots.of(2)).withVolleyAnswer(VolleyAnswer.TOTALS),
                new Random(1));
        List<Cell> twoDecker = enemy.ships().get(0).cells();

        click(twoDecker.get(0));
        click(twoDecker.get(0));
        assertThat(board.status.getText()).startsWith("Not allowed: ");
        assertThat(board.view().moveCount()).isZero();

        click(twoDecker.get(1));
        assertThat(board.status.getText()).endsWith(": 2 hits, 1 sunk.");
    }

    private void click(Cell cell) {
        click(insideCorner(cell));
    }

    private void click(Point point) {
        board.enemyWaters.dispatchEvent(
                new MouseEvent(board.enemyWaters, MouseEvent.MOUSE_PRESSED, 0, 0, point.x, point.y, 1, false));
    }

    private Color colourAt(JComponent waters, Cell cell) {
        waters.setSize(board.enemyWaters.getPreferredSize());
        BufferedImage image = new BufferedImage(waters.getWidth(), waters.getHeight(), BufferedImage.TYPE_INT_RGB);
        Graphics2D pen = image.createGraphics();
        waters.paint(pen);
        pen.dispose();
        Point point = insideCorner(cell);
        return new Color(image.getRGB(point.x, point.y));
    }

    /** Clear of the grid's lines and of the cell's sign. */
    private static Point insideCorner(Cell cell) {
        Rectangle square = SwingBoard.square(cell.column(), cell.row());
        return new Point(square.x + 3, square.y + 3);
    }
}
