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
import io.github.battleship4j.api.rule.FleetRule;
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
import java.util.stream.Stream;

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
        // A purchase comes before what it buys, and a mine before what is hidden on it.
        game = withExtras(game, false);
        for (Ship ship : fleet.ships()) {
            game = game.place(PERSON, ship);
        }
        for (Cell mine : fleet.mines()) {
            game = game.placeMine(PERSON, mine);
        }
        return start.with(withExtras(game, true));
    }

    private Game withExtras(Game before, boolean onCells) {
        Game game = before;
        for (Fleet.Extra extra : fleet.extras()) {
            game = extra.cell().isPresent() == onCells ? game.placeExtra(PERSON, extra) : game;
        }
        return game;
    }

    private void obey(Reply reply) {
        switch (reply.word()) {
            case "help", "?" -> dialogue.say(help());
            case "rules" -> dialogue.explain(rules);
            case "random" -> fillAtRandom();
            case "undo" -> undo();
            case "remove" -> remove(rules.parseCell(reply.rest()));
            case "buy", "hide" ->
                change(extrasIn(reply).stream().reduce(fleet, Fleet::plusExtra, (one, other) -> other), List.of());
            case "drop" -> drop(extrasIn(reply));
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

    private List<Fleet.Extra> extrasIn(Reply reply) {
        if (reply.rest().isEmpty() || rules.added(PERSON).isEmpty()) {
            throw Failure.of("place.which-extra");
        }
        return Notation.parseFleet("extras: " + reply.rest(), rules, PERSON).extras();
    }

    private void drop(List<Fleet.Extra> dropped) {
        List<Fleet.Extra> kept = new ArrayList<>(fleet.extras());
        for (Fleet.Extra extra : dropped) {
            if (!kept.remove(extra)) {
                throw Failure.of("place.no-extra", Messages.extras(List.of(extra), rules));
            }
        }
        change(fleet.withExtras(kept), List.of());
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
        Fleet next = more.extras().stream().reduce(fleet, Fleet::plusExtra, (one, other) -> other);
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
        Fleet next = fleet.minus(cell)
                .withExtras(fleet.extras().stream()
                        .filter(extra -> !extra.cell().equals(Optional.of(cell)))
                        .toList());
        if (next.equals(fleet)) {
            throw Failure.of("place.empty-cell", rules.letters().format(cell));
        }
        change(next, List.of(cell));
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
        screen.showPlacing(
                result().game().viewFor(PERSON),
                latest,
                Stream.of(adviceOnExtras(), advice()).flatMap(List::stream).toList());
    }

    private List<String> adviceOnExtras() {
        List<String> lines = new ArrayList<>();
        List<Fleet.Extra> offers = placement.extras(fleet);
        if (!offers.isEmpty()) {
            rules.added(PERSON).stream()
                    .filter(FleetRule.class::isInstance)
                    .forEach(rule -> lines.add(dialogue.language().say(rule.explain())));
            lines.add(dialogue.text(
                    "place.offers",
                    offers.stream()
                            .map(extra ->
                                    extra.cell().isPresent() ? "hide " + extra.name() + " CELL" : "buy " + extra.name())
                            .distinct()
                            .toList()));
        }
        if (!fleet.extras().isEmpty()) {
            lines.add(dialogue.text("place.extras", Messages.extras(fleet.extras(), rules)));
        }
        return lines;
    }

    private List<String> advice() {
        if (isComplete()) {
            return List.of(dialogue.text("place.done"));
        }
        List<ShipClass> left = placement.shipsLeft(fleet);
        int mines = placement.minesLeft(fleet);
        if (left.isEmpty() && mines == 0) {
            return List.of(dialogue.text("place.lacking", new RuleViolationException(placement.check(fleet))));
        }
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
            lines.addAll(TypedShips.ways(left.get(0), rules, dialogue.size().columns()));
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
                dialogue.help("buy, hide", "help.extra"),
                dialogue.help("random", "help.random"),
                dialogue.help("load FILE", "help.load"),
                dialogue.help("remove CELL", "help.remove"),
                dialogue.help("show CELL", "help.look"),
                dialogue.help("save FILE", "help.save-placing"));
    }
}
