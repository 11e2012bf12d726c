package io.github.battleship4j.rules;

import static io.github.battleship4j.api.Player.FIRST;
import static io.github.battleship4j.api.Player.SECOND;

import io.github.battleship4j.api.AfterHit;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.NearMiss;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Touching;
import io.github.battleship4j.api.Turns;
import io.github.battleship4j.testing.NaiveGeometry;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The library's added rules as a person would apply them, with none of their code. It knows each only in the one setting
 * of {@link #LINES}.
 */
final class NaiveOpenReferee {
    static final String BASE = """
            board: 6x5
            ships: big 3, tug 2, sub 1
            answers: name-on-sinking
            abilities: bomb strike 2x1 x2, radar scan 3x3 x2, seeker strike 1x1 x2
            """;

    static final List<String> LINES = List.of(
            "armour: tug 2, sub 3",
            "stealth: tug",
            "may-touch: sub",
            "dying-shot: sub, tug",
            "move-limit: 17",
            "score: hits",
            "give-deck: yes",
            "minesweepers: 1",
            "move-ship: every 2, by 2",
            "flee: big",
            "fire-range: 1",
            "air-defence: row x1 stops bomb",
            "shield: 3x3 for 2 x1",
            "energy: 2 a turn, radar 3",
            "shop: 5, bomb 2, radar 2",
            "shared-charges: 3 for bomb, seeker",
            "seeker: 2");

    /** Both need a hit to pass the turn. */
    static final List<String> TURNS = List.of("turns: rounds", "shots: 2");

    private record Demand(Player player, String key, Cell cell) {}

    private final RuleSet rules;
    private final Set<String> keys;
    private final Map<Player, NaiveSea> seas = new EnumMap<>(Player.class);
    private final Deque<Demand> demands = new ArrayDeque<>();
    private final boolean inRounds;
    private Player onTurn = FIRST;
    private boolean passes;
    private boolean isOver;
    private boolean isRoundOpen;

    NaiveOpenReferee(RuleSet rules, Set<String> keys, Function<Player, Fleet> fleets) {
        this.rules = rules;
        this.keys = keys;
        inRounds = rules.turns() == Turns.ROUNDS;
        Map<String, Integer> armour = keys.contains("armour") ? Map.of("tug", 2, "sub", 3) : Map.of();
        for (Player player : Player.values()) {
            seas.put(player, new NaiveSea(fleets.apply(player), name -> armour.getOrDefault(name, 1)));
        }
        beginTurns();
    }

    Player turn() {
        return demands.isEmpty() ? onTurn : demands.peek().player();
    }

    int shots() {
        return Math.min(
                rules.shots(turn()).count(),
                rules.width() * rules.height()
                        - seas.get(turn().opponent()).closed.size());
    }

    boolean isOver() {
        return isOver;
    }

    Optional<Player> winner() {
        boolean sunk = seas.get(FIRST).isGone() || seas.get(SECOND).isGone();
        int lead = sunk
                ? Boolean.compare(seas.get(SECOND).isGone(), seas.get(FIRST).isGone())
                : score(FIRST) - score(SECOND);
        return !isOver || lead == 0 ? Optional.empty() : Optional.of(lead > 0 ? FIRST : SECOND);
    }

    int score(Player player) {
        return keys.contains("score")
                ? seas.get(player).hitsScored
                : seas.get(player.opponent()).boats.stream()
                        .filter(boat -> !boat.isAfloat())
                        .mapToInt(boat -> Map.of("big", 3, "tug", 2, "sub", 1).get(boat.name))
                        .sum();
    }

    private List<Cell> within(Cell aim, int cells) {
        return NaiveGeometry.board(rules).stream()
                .filter(cell ->
                        Math.abs(cell.column() - aim.column()) <= cells && Math.abs(cell.row() - aim.row()) <= cells)
                .toList();
    }

    private static int steps(Cell one, Cell other) {
        return Math.abs(one.column() - other.column()) + Math.abs(one.row() - other.row());
    }

    private List<Cell> bombed(Cell aim, NaiveSea enemy) {
        return Stream.of(aim, Cell.of(aim.column() + 1, aim.row()))
                .filter(cell -> cell.column() < rules.width() && !enemy.closed.contains(cell))
                .toList();
    }

    /** For a move of the player on turn, with its cells on the board and the right number of them. */
    boolean allows(Move move) {
        NaiveSea own = seas.get(turn());
        NaiveSea enemy = seas.get(turn().opponent());
        String name = move.ability().orElse("fire");
        Cell cell = move.cells().get(0);
        if (!demands.isEmpty() && !demands.peek().key().equals(name)) {
            return false;
        }
        return switch (name) {
            case "fire" ->
                Set.copyOf(move.cells()).size() == shots()
                        && Collections.disjoint(enemy.closed, move.cells())
                        && isInRange(move.cells(), own, enemy);
            case "bomb" -> hasCharge(name, own) && !bombed(cell, enemy).isEmpty();
            case "seeker" -> hasCharge(name, own) && !enemy.closed.contains(cell);
            case "radar" -> hasCharge(name, own) && (!keys.contains("energy") || own.energy >= 3);
            case "shield" -> !own.used.contains(name);
            case "give-deck" -> {
                List<Cell> unhit = own.unhitDecks(boat -> true);
                yield !demands.isEmpty()
                        && unhit.contains(cell)
                        && (!own.given.contains(cell) || own.given.containsAll(unhit));
            }
            case "minesweepers" -> !demands.isEmpty() && own.trueMines().contains(cell);
            case "move-ship" ->
                own.turnsSinceMove >= 2
                        && steps(cell, move.cells().get(1)) <= 2
                        && own.boatAt(cell)
                                .filter(boat -> boat.isAfloat()
                                        && (cell.equals(move.cells().get(1)) || fits(boat, shifted(boat, move), own)))
                                .isPresent();
            case "flee" -> !demands.isEmpty() && mayFlee(move.cells(), own);
            default -> false;
        };
    }

    private boolean isInRange(List<Cell> volley, NaiveSea own, NaiveSea enemy) {
        List<Cell> near = own.boats.stream()
                .filter(boat -> inRounds ? own.afloatAtStart.contains(boat) : boat.isAfloat())
                .flatMap(boat -> boat.cells.stream())
                .flatMap(deck -> within(deck, 1).stream())
                .filter(cell -> !enemy.closed.contains(cell))
                .distinct()
                .toList();
        return !keys.contains("fire-range") || near.containsAll(volley) || near.size() < volley.size();
    }

    private boolean hasCharge(String name, NaiveSea own) {
        int charges = keys.contains("shop") && !name.equals("seeker")
                ? own.extras(name).size()
                : 2;
        long shared =
                own.used.stream().filter(Set.of("bomb", "seeker")::contains).count();
        return Collections.frequency(own.used, name) < charges
                && (!keys.contains("shared-charges") || name.equals("radar") || shared < 3);
    }

    private static List<Cell> shifted(NaiveSea.Boat boat, Move move) {
        int across = move.cells().get(1).column() - move.cells().get(0).column();
        int down = move.cells().get(1).row() - move.cells().get(0).row();
        return boat.cells.stream()
                .map(deck -> Cell.of(Math.floorMod(deck.column() + across, 100), Math.floorMod(deck.row() + down, 100)))
                .toList();
    }

    private boolean fits(NaiveSea.Boat boat, List<Cell> cells, NaiveSea own) {
        Predicate<NaiveSea.Boat> isFree =
                other -> rules.touching() == Touching.FREE || (keys.contains("may-touch") && other.name.equals("sub"));
        for (Cell cell : cells) {
            if (!NaiveGeometry.isOnBoard(rules, cell)
                    || own.closed.contains(cell)
                    || !Collections.disjoint(own.placed.mines(), within(cell, isFree.test(boat) ? 0 : 1))
                    || own.boats.stream()
                            .anyMatch(other -> !other.name.equals(boat.name)
                                    && !Collections.disjoint(
                                            other.cells,
                                            within(cell, isFree.test(boat) || isFree.test(other) ? 0 : 1)))) {
                return false;
            }
        }
        return true;
    }

    private static NaiveSea.Boat big(NaiveSea sea) {
        return sea.boats.stream()
                .filter(boat -> boat.name.equals("big"))
                .findFirst()
                .orElseThrow();
    }

    /** It has two decks left at most. */
    private boolean mayFlee(List<Cell> cells, NaiveSea own) {
        List<Cell> unhit = big(own).unhit();
        boolean isJoined = cells.size() == 1 || steps(cells.get(0), cells.get(1)) == 1;
        return cells.size() == unhit.size() && (cells.containsAll(unhit) || (isJoined && fits(big(own), cells, own)));
    }

    /** Plays a legal move, and returns each answer that it and the dying shots after it get. */
    List<String> play(Move move) {
        List<String> said = new ArrayList<>();
        make(move, said);
        while (!demands.isEmpty() && demands.peek().key().equals("dying-shot")) {
            make(Move.use(demands.peek().player(), "dying-shot", demands.peek().cell()), said);
        }
        return said;
    }

    private void make(Move move, List<String> said) {
        Player mover = move.player();
        NaiveSea own = seas.get(mover);
        NaiveSea enemy = seas.get(mover.opponent());
        boolean wasDemanded = demands.poll() != null;
        boolean wasWhole = big(enemy).unhit().size() == big(enemy).cells.size();
        String name = move.ability().orElse("fire");
        own.used.add(name);
        List<Demand> ofEnemy = new ArrayList<>();
        int from = said.size();
        for (Cell cell : act(name, move, said)) {
            said.add(cell + " " + shoot(cell, mover, wasDemanded, ofEnemy));
        }
        if (keys.contains("flee")
                && wasWhole
                && big(enemy).isAfloat()
                && big(enemy).unhit().size() < big(enemy).cells.size()) {
            ofEnemy.add(new Demand(mover.opponent(), "flee", Cell.of(0, 0)));
        }
        demands.addAll(ofEnemy);
        if (!wasDemanded) {
            String answers = String.join(" ", said.subList(from, said.size()));
            boolean again = rules.afterHit() == AfterHit.AGAIN
                    && answers.matches(".*(HIT|SUNK).*")
                    && !answers.contains("MINE");
            passes = !again && !name.equals("move-ship");
            own.moves++;
            isRoundOpen = inRounds && mover == FIRST && hasTurns(SECOND);
        }
        judge();
    }

    /** Does all but the shooting, and returns the cells to shoot. */
    private List<Cell> act(String name, Move move, List<String> said) {
        NaiveSea own = seas.get(move.player());
        NaiveSea enemy = seas.get(move.player().opponent());
        Cell cell = move.cells().get(0);
        switch (name) {
            case "bomb" -> {
                boolean isStopped = enemy.extras("air-defence").stream().anyMatch(aim -> aim.row() == cell.row());
                return isStopped ? List.of() : bombed(cell, enemy);
            }
            case "seeker" -> {
                return List.of(enemy.unhitDecks(boat -> keys.contains(name)).stream()
                        .filter(deck -> steps(deck, cell) <= 2)
                        .sorted(Comparator.comparingInt(deck -> steps(deck, cell)))
                        .findFirst()
                        .orElse(cell));
            }
            case "radar" -> {
                own.energy -= 3;
                said.add("told "
                        + enemy.unhitDecks(this::isVisible).stream()
                                .filter(within(cell, 1)::contains)
                                .count());
            }
            case "shield" -> {
                own.shield = within(cell, 1);
                own.shieldTurns = inRounds ? 3 : 2;
            }
            case "give-deck" -> own.given.add(cell);
            case "minesweepers" -> {
                own.closed.add(cell);
                said.add(cell + " MINE");
            }
            case "move-ship" -> {
                NaiveSea.Boat boat = own.boatAt(cell).orElseThrow();
                boat.cells = shifted(boat, move);
                own.turnsSinceMove = 0;
            }
            case "flee" -> {
                big(own).cells = move.cells();
                big(own).hitPoints =
                        new ArrayList<>(Collections.nCopies(move.cells().size(), 1));
            }
            default -> {
                return move.cells();
            }
        }
        return List.of();
    }

    private boolean isVisible(NaiveSea.Boat boat) {
        return !(keys.contains("stealth") && boat.name.equals("tug"));
    }

    private String shoot(Cell cell, Player shooter, boolean wasDemanded, List<Demand> ofEnemy) {
        NaiveSea own = seas.get(shooter);
        NaiveSea sea = seas.get(shooter.opponent());
        if (sea.shieldTurns > 0 && sea.shieldTurns <= 2 && hasTurns(shooter.opponent()) && sea.shield.contains(cell)) {
            return "UNTOLD";
        }
        sea.closed.add(cell);
        if (sea.placed.mines().contains(cell)) {
            pay(shooter, sea.extras("minesweeper").contains(cell), wasDemanded);
            return "MINE";
        }
        NaiveSea.Boat boat = sea.boatAt(cell).orElse(null);
        if (boat == null) {
            boolean isNear = within(cell, 1).stream()
                    .anyMatch(other -> sea.boatAt(other).filter(this::isVisible).isPresent());
            return isNear && rules.nearMiss() == NearMiss.TOLD ? "MISS near" : "MISS";
        }
        own.hitsScored++;
        boolean wasAfloat = boat.isAfloat();
        int deck = boat.cells.indexOf(cell);
        boat.hitPoints.set(deck, Math.max(boat.hitPoints.get(deck) - 1, 0));
        if (boat.hitPoints.get(deck) > 0) {
            sea.closed.remove(cell);
            return "HIT armour";
        }
        if (!wasAfloat || boat.isAfloat()) {
            return "HIT";
        }
        if (keys.contains("dying-shot") && !boat.name.equals("big") && !wasDemanded && !own.closed.contains(cell)) {
            ofEnemy.add(new Demand(shooter.opponent(), "dying-shot", cell));
        }
        return "SUNK";
    }

    private void pay(Player shooter, boolean isSweeper, boolean wasDemanded) {
        NaiveSea own = seas.get(shooter);
        if (wasDemanded) {
            return;
        }
        own.owed += isSweeper ? 0 : rules.turnsLostToMine();
        if (isSweeper ? !own.trueMines().isEmpty() : keys.contains("give-deck") && !own.isGone()) {
            demands.add(new Demand(shooter, isSweeper ? "minesweepers" : "give-deck", Cell.of(0, 0)));
        }
    }

    private boolean hasTurns(Player player) {
        return (!keys.contains("move-limit") || seas.get(player).moves < 17)
                && seas.get(player.opponent()).closed.size() < rules.width() * rules.height();
    }

    private void judge() {
        if (isRoundOpen) {
            onTurn = SECOND;
        } else if (seas.get(FIRST).isGone() || seas.get(SECOND).isGone()) {
            demands.removeIf(demand -> !demand.key().equals("dying-shot"));
            isOver = demands.isEmpty();
        } else if (demands.isEmpty()) {
            isOver = !hasTurns(FIRST) && !hasTurns(SECOND);
            if (!isOver && (passes || !hasTurns(onTurn))) {
                do {
                    onTurn = onTurn.opponent();
                } while (!hasTurns(onTurn)
                        || (hasTurns(onTurn.opponent()) && seas.get(onTurn).owed > 0 && seas.get(onTurn).owed-- > 0));
                beginTurns();
            }
        }
    }

    private void beginTurns() {
        for (Player player : Player.values()) {
            if (inRounds ? hasTurns(player) : player == onTurn) {
                beginTurn(seas.get(player));
            }
        }
    }

    private static void beginTurn(NaiveSea own) {
        own.afloatAtStart = own.boats.stream().filter(NaiveSea.Boat::isAfloat).toList();
        own.energy += 2;
        own.turnsSinceMove++;
        own.shieldTurns = Math.max(own.shieldTurns - 1, 0);
    }
}
