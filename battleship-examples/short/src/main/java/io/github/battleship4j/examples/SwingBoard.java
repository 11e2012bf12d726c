package io.github.battleship4j.examples;

import static io.github.battleship4j.api.Player.FIRST;
import static io.github.battleship4j.api.Player.SECOND;

import io.github.battleship4j.Battleship;
import io.github.battleship4j.Bots;
import io.github.battleship4j.Notation;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.Mark;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Violation;
import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.FontMetrics;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.GraphicsEnvironment;
import java.awt.GridLayout;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import javax.swing.BorderFactory;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;

/** A window in which to play a bot, under the preset that its argument names.
 *  It paints from the player's view alone, and leaves every rule to the game. */
public final class SwingBoard {
    static final int CELL = 32;

    private static final Color WATER = new Color(0xE3F0FA);
    private static final Color INK = new Color(0x23405C);

    final JPanel panel = new JPanel(new BorderLayout(0, 8));
    final JLabel status = new JLabel("Your fleet is on the left. Click a cell on the right to fire.");
    final JComponent ownWaters = new Waters(FIRST);
    final JComponent enemyWaters = new Waters(SECOND);

    /** The cells of a volley that is still being clicked. */
    private final List<Cell> called = new ArrayList<>();

    private final long botSeed;
    private Game game;

    SwingBoard(RuleSet rules, Random seeds) {
        game = Battleship.newGame(rules, FIRST)
                .place(FIRST, Battleship.randomFleet(rules, FIRST, seeds.nextLong()))
                .place(SECOND, Battleship.randomFleet(rules, SECOND, seeds.nextLong()));
        botSeed = seeds.nextLong();

        // The first row and column hold the headings.
        enemyWaters.setPreferredSize(new Dimension((rules.width() + 2) * CELL, (rules.height() + 1) * CELL + 1));
        enemyWaters.addMouseListener(new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent click) {
                if (click.getX() >= CELL && click.getY() >= CELL) {
                    fire(Cell.of(click.getX() / CELL - 1, click.getY() / CELL - 1));
                }
            }
        });
        JPanel grids = new JPanel(new GridLayout(1, 2));
        grids.add(ownWaters);
        grids.add(enemyWaters);
        panel.add(grids, BorderLayout.CENTER);
        panel.add(status, BorderLayout.SOUTH);
        panel.setBorder(BorderFactory.createEmptyBorder(8, 12, 12, 12));
    }

    public static void main(String[] args) {
        if (GraphicsEnvironment.isHeadless()) {
            System.err.println("This example needs a display. For a game in the terminal, run ./battleship play");
            System.exit(1);
        }
        SwingUtilities.invokeLater(() -> {
            JFrame frame = new JFrame("Battleship");
            frame.setContentPane(
                    new SwingBoard(RuleSet.preset(args.length > 0 ? args[0] : "classic"), new SecureRandom()).panel);
            frame.setDefaultCloseOperation(JFrame.EXIT_ON_CLOSE);
            frame.pack();
            frame.setResizable(false);
            frame.setVisible(true);
        });
    }

    PlayerView view() {
        return game.viewFor(FIRST);
    }

    private void fire(Cell cell) {
        called.add(cell);
        Move move = Move.fire(FIRST, called);
        boolean isWhole = called.size() >= game.shotsThisTurn();
        Optional<Violation> refusal = game.check(move).stream()
                .filter(why -> isWhole || why.kind() != Violation.Kind.WRONG_SHOT_COUNT)
                .findFirst();
        if (refusal.isPresent()) {
            called.remove(called.size() - 1);
            status.setText("Not allowed: " + refusal.get().message());
        } else if (isWhole) {
            called.clear();
            play(move);
        } else {
            status.setText("Shot " + (called.size() + 1) + " of " + game.shotsThisTurn() + ".");
        }
        panel.repaint();
    }

    private void play(Move move) {
        game = game.play(move);
        // A line of a saved game, without the player's number.
        String answer =
                Notation.format(game.lastMove().orElseThrow(), game.rules()).substring("1: ".length()) + ".";
        // The hunter answers at once. A bot that thinks for longer belongs on a SwingWorker.
        while (!game.isOver() && game.turn() == SECOND) {
            game = game.play(Bots.hunter(), botSeed);
        }
        String ending = game.winner()
                .map(winner -> winner == FIRST ? " You win." : " The bot wins.")
                .orElse(" A draw.");
        status.setText(answer + (game.isOver() ? ending : ""));
    }

    static Color colourOf(Mark mark) {
        return switch (mark) {
            case SHIP -> new Color(0x7D8FA1);
            case HIT -> new Color(0xF5A04A);
            case SUNK -> new Color(0xD9594C);
            case MISS, NEAR_MISS, FIRED -> new Color(0xB5D3EA);
            case ISLAND -> new Color(0xC9B88A);
            default -> WATER;
        };
    }

    private static String signOf(Mark mark) {
        return switch (mark) {
            case MISS -> "•";
            case DOT -> "·";
            case NEAR_MISS -> "+";
            case FIRED -> "?";
            case HIT, SUNK -> "×";
            case MINE -> "○";
            case SPENT_MINE -> "●";
            default -> "";
        };
    }

    /** One player's grid, as the person at the screen knows it. */
    @SuppressWarnings("serial") // Swing components are Serializable, but this one is never stored.
    private final class Waters extends JComponent {
        private final Player owner;

        Waters(Player owner) {
            this.owner = owner;
        }

        @Override
        protected void paintComponent(Graphics graphics) {
            Graphics2D pen = (Graphics2D) graphics;
            pen.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
            pen.setFont(status.getFont().deriveFont(CELL / 2f));
            PlayerView view = view();
            RuleSet rules = view.rules();
            for (int column = 0; column < rules.width(); column++) {
                write(pen, rules.letters().label(column), square(column, -1));
            }
            for (int row = 0; row < rules.height(); row++) {
                write(pen, rules.letters().rowLabel(row), square(-1, row));
                for (int column = 0; column < rules.width(); column++) {
                    Cell cell = Cell.of(column, row);
                    paintCell(
                            pen,
                            owner == SECOND && called.contains(cell) ? Mark.FIRED : view.mark(owner, cell),
                            square(column, row));
                }
            }
        }
    }

    static Rectangle square(int column, int row) {
        return new Rectangle((column + 1) * CELL, (row + 1) * CELL, CELL, CELL);
    }

    private static void paintCell(Graphics2D pen, Mark mark, Rectangle square) {
        pen.setColor(colourOf(mark));
        pen.fill(square);
        pen.setColor(Color.WHITE);
        pen.draw(square);
        write(pen, signOf(mark), square);
    }

    private static void write(Graphics2D pen, String text, Rectangle square) {
        FontMetrics font = pen.getFontMetrics();
        pen.setColor(INK);
        pen.drawString(
                text,
                square.x + (CELL - font.stringWidth(text)) / 2,
                square.y + (CELL + font.getAscent() - font.getDescent()) / 2);
    }
}
