package io.github.battleship4j.examples.cli.play;

import static io.github.battleship4j.examples.cli.play.SavedPlay.PERSON;

import io.github.battleship4j.Battleship;
import io.github.battleship4j.Notation;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.NotationException;
import io.github.battleship4j.api.Placement;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.RuleViolationException;
import io.github.battleship4j.api.Ship;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.api.Violation;
import io.github.battleship4j.examples.cli.io.Columns;
import io.github.battleship4j.examples.cli.io.Failure;
import io.github.battleship4j.examples.cli.io.TextFile;
import io.github.battleship4j.examples.cli.play.Dialogue.Reply;
import io.github.battleship4j.examples.cli.screen.Messages;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/** Placing a fleet by hand in {@code play}. Every step is checked, saved and can be undone. */
final class FleetEditor {
    private static final Fleet EMPTY = Fleet.of();

    private final SavedPlay start;
    private final Dialogue dialogue;
    private final PlayScreen screen;
    private final SaveFile file;
    private final RuleSet rules;
    private final Placement placement;
    private final Deque<Fleet> before = new ArrayDeque<>();

    private Fleet fleet;
    /** What 'random' keeps when it is asked again. */
    private Fleet handPlaced;

    private long seed;
    private boolean isConfirmed;
    private boolean hasQuit;

    FleetEditor(SavedPlay start, Dialogue dialogue, PlayScreen screen, SaveFile file, long seed) {
        this.start = start;
        this.dialogue = dialogue;
        this.screen = screen;
        this.file = file;
        this.seed = seed;
        this.rules = start.game().rules();
        this.placement = Battleship.placement(rules, PERSON);
        this.fleet = start.game().fleet(PERSON);
        this.handPlaced = fleet;
    }

    /** {@return whether the fleet is ready and the person wants to play} */
    boolean run() {
        show(List.of());
        while (!isConfirmed && !hasQuit) {
            file.tellNews();
            Reply reply = dialogue.ask(dialogue.text(isComplete() ? "place.ready" : "place.prompt"))
                    .orElse(new Reply("quit"));
            dialogue.attempt(() -> obey(reply));
        }
        return isConfirmed;
    }

    SavedPlay result() {
        Game game = start.game().clearFleet(PERSON);
        if (isComplete()) {
            return start.with(game.place(PERSON, fleet));
        }
        for (Ship ship : fleet.ships()) {
            game = game.place(PERSON, ship);
        }
        for (Cell mine : fleet.mines()) {
            game = game.placeMine(PERSON, mine);
        }
        return start.with(game);
    }

    private void obey(Reply reply) {
        switch (reply.word()) {
            case "help", "?" -> dialogue.say(help());
            case "rules" -> dialogue.explain(rules);
            case "random" -> fillAtRandom();
            case "undo" -> undo();
            case "remove" -> remove(rules.parseCell(reply.rest()));
            case "clear" -> change(EMPTY, List.of());
            case "load" -> load(reply.rest());
            case "show" -> show(reply.rest().isEmpty() ? List.of() : List.of(rules.parseCell(reply.rest())));
            case "save" -> file.moveTo(reply.rest(), result().text());
            case "quit", "exit" -> hasQuit = true;
            case "start", "" -> confirm();
            default -> {
                if (isComplete()) {
                    startWith(reply);
                } else {
                    add(new TypedShips(rules, PERSON, placement.shipsLeft(fleet)).parse(reply.text()));
                }
            }
        }
    }

    private void confirm() {
        isConfirmed = isComplete();
        if (!isConfirmed) {
            show(List.of());
        }
    }

    /** A move starts the game, but a mistyped word must not. */
    private void startWith(Reply reply) {
        try {
            Notation.parseMove(reply.text(), rules, PERSON);
        } catch (NotationException noMove) {
            throw Failure.of("place.complete");
        }
        isConfirmed = true;
        dialogue.putBack(reply);
    }

    private void add(Fleet more) {
        Fleet next = fleet;
        List<Cell> cells = new ArrayList<>(more.mines());
        for (Ship ship : more.ships()) {
            next = next.plus(ship);
            cells.addAll(ship.cells());
        }
        for (Cell mine : more.mines()) {
            next = next.plusMine(mine);
        }
        change(next, cells);
    }

    private void remove(Cell cell) {
        if (fleet.minus(cell).equals(fleet)) {
            throw Failure.of("place.empty-cell", rules.letters().format(cell));
        }
        change(fleet.minus(cell), List.of(cell));
    }

    private void load(String name) {
        if (name.isEmpty()) {
            throw Failure.of("place.which-file");
        }
        change(TextFile.parse(TextFile.path(name), text -> Notation.parseFleet(text, rules, PERSON)), List.of());
    }

    private void fillAtRandom() {
        Fleet kept = handPlaced;
        change(placement.complete(placement.check(kept).isEmpty() ? EMPTY : kept, seed++), List.of());
        handPlaced = kept;
    }

    private void undo() {
        if (before.isEmpty()) {
            throw Failure.of("play.nothing-to-undo");
        }
        set(before.pop(), List.of());
    }

    private void change(Fleet next, List<Cell> cells) {
        List<Violation> violations = placement.checkSoFar(next);
        if (!violations.isEmpty()) {
            throw new RuleViolationException(violations);
        }
        before.push(fleet);
        set(next, cells);
    }

    private void set(Fleet next, List<Cell> cells) {
        fleet = next;
        handPlaced = next;
        file.write(() -> result().text());
        show(cells);
    }

    private boolean isComplete() {
        return placement.check(fleet).isEmpty();
    }

    private void show(List<Cell> latest) {
        screen.showPlacing(result().game().viewFor(PERSON), latest, advice());
    }

    private List<String> advice() {
        if (isComplete()) {
            return List.of(dialogue.text("place.done"));
        }
        List<ShipClass> left = placement.shipsLeft(fleet);
        int mines = placement.minesLeft(fleet);
        List<String> lines = new ArrayList<>();
        String ships = Messages.ships(left, dialogue.language());
        String minesLeft = dialogue.text("count.mines", mines);
        String what = left.isEmpty()
                ? minesLeft
                : mines > 0 ? String.join(" ", ships, dialogue.text("move.and"), minesLeft) : ships;
        lines.add(dialogue.text("place.left", Columns.cut(what, 160)));
        Optional<String> example = left.isEmpty()
                ? placement.minePositions(fleet).stream().findFirst().map(rules.letters()::format)
                : placement.positions(fleet, left.get(0)).stream()
                        .findFirst()
                        .map(ship -> new TypedShips(rules, PERSON, left).example(ship));
        if (!left.isEmpty()) {
            lines.addAll(TypedShips.ways(left.get(0), dialogue.size().columns()));
            new TypedShips(rules, PERSON, left)
                    .otherWays(placement.positions(fleet, left.get(0)), dialogue.language())
                    .ifPresent(lines::add);
        }
        lines.add(example.map(text -> dialogue.text("place.example", text)).orElse(dialogue.text("place.no-room")));
        return lines;
    }

    private List<String> help() {
        String corner = rules.letters().format(Cell.of(0, 0));
        String ship = Ship.between(Cell.of(0, 0), Cell.of(0, 2)).format(rules.letters());
        return List.of(
                dialogue.help(ship, "help.ends"),
                dialogue.help(corner + " down", "help.corner"),
                dialogue.help("mine " + corner, "help.mine"),
                dialogue.help("random", "help.random"),
                dialogue.help("load FILE", "help.load"),
                dialogue.help("remove CELL", "help.remove"),
                dialogue.help("show CELL", "help.look"),
                dialogue.help("save FILE", "help.save-placing"));
    }
}
