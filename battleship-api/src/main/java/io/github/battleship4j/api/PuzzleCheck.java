package io.github.battleship4j.api;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.Collectors;

/** Finds what is wrong with a puzzle at a glance, without a search. */
final class PuzzleCheck {
    private final Puzzle puzzle;
    private final RuleSet rules;
    private final List<Violation> found = new ArrayList<>();
    /** The cells that must hold a deck, each with the given that says so. */
    private final Map<Cell, Cell> decks = new HashMap<>();

    private PuzzleCheck(Puzzle puzzle) {
        this.puzzle = puzzle;
        rules = puzzle.rules();
    }

    /** Drops every rule of play, so that equal puzzles are equal values. */
    static RuleSet essenceOf(RuleSet rules) {
        Require.inRange("what.puzzle-width", "a puzzle's width", rules.width(), 1, Limits.PUZZLE_SIDE);
        Require.inRange("what.puzzle-height", "a puzzle's height", rules.height(), 1, Limits.PUZZLE_SIDE);
        if (rules.board().kind() != Board.Kind.RECTANGLE) {
            throw Require.refusal(
                    Violation.Kind.CONTRADICTORY_RULES,
                    "puzzle.rectangle",
                    "a puzzle's board is a plain rectangle; take rules without a torus or hexagons");
        }
        Side side = rules.side(Player.FIRST);
        if (side.mineCount() > 0) {
            throw Require.refusal(
                    Violation.Kind.MINE_EXTRA, "puzzle.mines", "a puzzle has no mines; take rules without them");
        }
        return RuleSet.classic().toBuilder()
                .board(rules.width(), rules.height())
                .islands(rules.islands())
                .letters(rules.letters())
                .lettered(rules.lettered())
                .ships(side.ships().stream().map(PuzzleCheck::withoutVitalCell).collect(Collectors.toList()))
                .touching(rules.touching())
                .shipsLie(rules.shipsLie())
                .edge(rules.edge())
                .build();
    }

    private static ShipClass withoutVitalCell(ShipClass ships) {
        return ShipClass.of(ships.name(), Ship.of(ships.shape().cells()).shape())
                .withCount(ships.count())
                .withMirrorable(ships.isMirrorable());
    }

    static List<Violation> violationsOf(Puzzle puzzle) {
        PuzzleCheck check = new PuzzleCheck(puzzle);
        check.tallies("rows", puzzle.rows(), check.rules.height(), check.rules.width());
        check.tallies("columns", puzzle.columns(), check.rules.width(), check.rules.height());
        puzzle.givens().forEach(check::noteDecks);
        puzzle.givens().forEach(check::keepWater);
        return check.found;
    }

    private void tallies(String lines, List<OptionalInt> tallies, int count, int length) {
        int fleet = rules.side(Player.FIRST).ships().stream()
                .mapToInt(ships -> ships.count() * ships.size())
                .sum();
        long sum = 0;
        int withheld = 0;
        for (OptionalInt tally : tallies) {
            sum += tally.orElse(0);
            withheld += tally.isPresent() ? 0 : 1;
        }
        if (tallies.size() != count) {
            refuse(
                    lines,
                    Message.of(
                            "puzzle.tally-count",
                            "there are {tallies} tallies for {count} {lines}; give one for each, or ? for one that is withheld",
                            tallies.size(),
                            count,
                            lines));
        } else if (tallies.stream().anyMatch(tally -> tally.orElse(0) < 0 || tally.orElse(0) > length)) {
            refuse(
                    lines,
                    Message.of(
                            "puzzle.tally-range",
                            "a tally of the {lines} is from 0 to their length, {length}",
                            lines,
                            length));
        } else if (sum > fleet || sum + (long) withheld * length < fleet) {
            refuse(
                    lines,
                    Message.of(
                            "puzzle.tally-sum",
                            "the tallies of the {lines} add up to {sum}, but the fleet has {decks} decks; correct a tally or the ships",
                            lines,
                            sum,
                            fleet));
        }
    }

    private void refuse(String lines, Message fault) {
        found.add(Violation.of(Violation.Kind.BAD_TALLY, fault).withName(lines));
    }

    private void noteDecks(Cell given, Puzzle.Part part) {
        int column = given.column() + across(part);
        int row = given.row() + down(part);
        if (!rules.contains(given)) {
            refuse(
                    Message.of(
                            "puzzle.given-off-board",
                            "\"{given}\" is off the {width}x{height} board; move it",
                            nameOf(given),
                            rules.width(),
                            rules.height()),
                    given,
                    given);
        } else if (part != Puzzle.Part.WATER && !(isWater(column, row) && !rules.isIsland(given))) {
            refuse(
                    Message.of(
                            "puzzle.given-on-land",
                            "\"{given}\" would put a deck on an island or off the board; correct it",
                            nameOf(given)),
                    given,
                    given);
        } else if (part != Puzzle.Part.WATER) {
            decks.put(given, given);
            decks.putIfAbsent(Cell.of(column, row), given);
        }
    }

    private void keepWater(Cell given, Puzzle.Part part) {
        for (int row = given.row() - 1; row <= given.row() + 1; row++) {
            for (int column = given.column() - 1; column <= given.column() + 1; column++) {
                Cell other = isWater(column, row) ? decks.get(Cell.of(column, row)) : null;
                if (other != null && mustBeWater(part, column - given.column(), row - given.row())) {
                    refuse(
                            Message.of(
                                    "puzzle.givens-contradict",
                                    "\"{given}\" leaves {cell} water, but \"{other}\" puts a deck there; correct one of them",
                                    nameOf(given),
                                    rules.letters().format(Cell.of(column, row)),
                                    nameOf(other)),
                            given,
                            other);
                    return;
                }
            }
        }
    }

    private boolean mustBeWater(Puzzle.Part part, int across, int down) {
        if (part == Puzzle.Part.WATER) {
            return across == 0 && down == 0;
        }
        if (across != 0 && down != 0) {
            boolean allStraight = rules.shipsLie() == ShipsLie.STRAIGHT
                    && rules.side(Player.FIRST).ships().stream()
                            .allMatch(ships -> ships.shape().isStraight());
            return rules.touching() == Touching.NONE && (allStraight || part == Puzzle.Part.SINGLE);
        }
        boolean isOwnShip = (across == 0 && down == 0) || (across == across(part) && down == down(part));
        return rules.touching() != Touching.FREE
                && !isOwnShip
                && part != Puzzle.Part.SHIP
                && part != Puzzle.Part.MIDDLE;
    }

    /** The step to the deck that follows an end. */
    private static int across(Puzzle.Part part) {
        return part == Puzzle.Part.LEFT ? 1 : part == Puzzle.Part.RIGHT ? -1 : 0;
    }

    private static int down(Puzzle.Part part) {
        return part == Puzzle.Part.TOP ? 1 : part == Puzzle.Part.BOTTOM ? -1 : 0;
    }

    private boolean isWater(int column, int row) {
        boolean isOnBoard = column >= 0 && row >= 0 && column < rules.width() && row < rules.height();
        return isOnBoard && !rules.isIsland(Cell.of(column, row));
    }

    private String nameOf(Cell given) {
        return rules.letters().format(given) + " "
                + String.valueOf(puzzle.givens().get(given)).toLowerCase(Locale.ROOT);
    }

    /** Two givens that contradict each other are reported once. */
    private void refuse(Message fault, Cell given, Cell other) {
        Violation violation = Violation.of(Violation.Kind.BAD_GIVEN, fault).withCells(List.of(given, other));
        if (found.stream().noneMatch(earlier -> earlier.cells().equals(violation.cells()))) {
            found.add(violation);
        }
    }
}
