package io.github.battleship4j.testing;

import io.github.battleship4j.api.Ability;
import io.github.battleship4j.api.AfterHit;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Mark;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.Outcome;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RepeatedShot;
import io.github.battleship4j.api.Reveal;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.api.ShotResult;
import io.github.battleship4j.api.Shots;
import io.github.battleship4j.api.Totals;
import io.github.battleship4j.api.Turns;
import io.github.battleship4j.api.Violation.Kind;
import io.github.battleship4j.api.VolleyAnswer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The rules as a person with two sheets of paper would apply them: mutable, slow, and with none of the engine. */
public final class NaiveReferee {
    private final RuleSet rules;
    private final boolean solo;
    private final Map<Player, NaiveWaters> waters = new EnumMap<>(Player.class);
    private final Map<Player, Integer> turnsOwed = new EnumMap<>(Player.class);
    private final Map<Player, List<Ability>> used = new EnumMap<>(Player.class);
    private final Map<Player, Integer> fired = new EnumMap<>(Player.class);
    /** What each player had when the round began, or after the latest move where there are no rounds. */
    private final Map<Player, List<ShipClass>> armedWith = new EnumMap<>(Player.class);

    private final Map<Player, Integer> decksLeft = new EnumMap<>(Player.class);
    private final Player first;
    private Player turn;
    private boolean over;
    private Optional<Player> winner = Optional.empty();

    private NaiveReferee(Scenario scenario, boolean solo) {
        rules = scenario.rules();
        this.solo = solo;
        turn = scenario.first();
        for (Player player : Player.values()) {
            waters.put(player, new NaiveWaters(rules, player, scenario.fleet(player)));
            turnsOwed.put(player, 0);
            used.put(player, new ArrayList<>());
            fired.put(player, 0);
        }
        first = turn;
        takeStock();
    }

    public static NaiveReferee of(Scenario scenario) {
        return new NaiveReferee(scenario, false);
    }

    /** A game in which only the scenario's first player shoots. */
    public static NaiveReferee solo(Scenario scenario) {
        return new NaiveReferee(scenario, true);
    }

    public RuleSet rules() {
        return rules;
    }

    public Player turn() {
        return turn;
    }

    public Optional<Player> winner() {
        return winner;
    }

    public boolean isOver() {
        return over;
    }

    /** The true score, which the engine can know only under rules that keep one. */
    public int score(Player player) {
        return waters(player.opponent()).pointsLost();
    }

    public OptionalInt shotsLeft(Player player) {
        return rules.ammunition(player).stream()
                .map(shots -> shots - fired.get(player))
                .findFirst();
    }

    private boolean isOut(Player player) {
        return shotsLeft(player).equals(OptionalInt.of(0));
    }

    private void takeStock() {
        for (Player player : Player.values()) {
            armedWith.put(player, waters(player).classesAfloat());
            decksLeft.put(
                    player,
                    waters(player).unshotDecksIn(waters(player).unshot()).size());
        }
    }

    public int turnsOwed(Player player) {
        return over || (!solo && (isOut(player) || isOut(player.opponent()))) ? 0 : turnsOwed.get(player);
    }

    NaiveWaters waters(Player owner) {
        return waters.get(owner);
    }

    public List<Cell> targets() {
        return over ? List.of() : List.copyOf(waters(turn.opponent()).unshot());
    }

    public int shotsThisTurn() {
        List<ShipClass> own = armedWith.get(turn);
        int shots = switch (rules.shots(turn).kind()) {
            case FIXED -> rules.shots(turn).count();
            case PER_SHIP -> own.size();
            case PER_DECK -> decksLeft.get(turn);
            case LARGEST_SHIP -> own.stream().mapToInt(ShipClass::size).max().orElse(0);
            case PER_CLASS -> own.stream().mapToInt(ShipClass::shots).sum();
            case PER_ENEMY_SHIP -> armedWith.get(turn.opponent()).size();
        };
        return over
                ? 0
                : IntStream.of(
                                shots,
                                shotsLeft(turn).orElse(shots),
                                waters(turn.opponent()).unshot().size())
                        .min()
                        .orElseThrow();
    }

    /** A lone shooter does not know how many of its own ships would be afloat, so it may fire fewer. */
    int fewestShots() {
        return solo
                        && !Set.of(Shots.Kind.FIXED, Shots.Kind.PER_ENEMY_SHIP)
                                .contains(rules.shots(turn).kind())
                ? 1
                : shotsThisTurn();
    }

    public List<Ability> abilitiesLeft(Player player) {
        return rules.side(player).abilities().stream()
                .filter(ability -> chargesLeft(player, ability) > 0)
                .map(ability -> ability.isUnlimited() ? ability : ability.withCharges(chargesLeft(player, ability)))
                .toList();
    }

    private int chargesLeft(Player player, Ability ability) {
        if (ability.from().isPresent()
                && armedWith.get(player).stream()
                        .noneMatch(ship ->
                                ship.name().equalsIgnoreCase(ability.from().get()))) {
            return 0;
        }
        return ability.charges() - Collections.frequency(used.get(player), ability);
    }

    public Mark mark(Player viewer, Player owner, Cell cell) {
        return waters(owner).mark(cell, knows(viewer, owner));
    }

    public List<ShipClass> shipsAfloat(Player owner) {
        return waters(owner).shipsAfloat();
    }

    public boolean knowsShipsAfloat(Player viewer, Player owner) {
        return knows(viewer, owner)
                || waters(owner).afloat().isEmpty()
                || waters(owner).tellsEveryClass();
    }

    public int sunkCount(Player viewer, Player owner) {
        return waters(owner).sunkCount(knows(viewer, owner));
    }

    private boolean knows(Player viewer, Player owner) {
        return viewer == owner || over;
    }

    /** The kinds of reason why a move is illegal now; none if it is legal. */
    public Set<Kind> objectionsTo(Move move) {
        if (over) {
            return Set.of(Kind.WRONG_PHASE);
        }
        Set<Kind> objections = EnumSet.noneOf(Kind.class);
        if (move.player() != turn && move.kind() != Move.Kind.RESIGN) {
            objections.add(Kind.OUT_OF_TURN);
        }
        if (!move.cells().stream().allMatch(cell -> NaiveGeometry.isOnBoard(rules, cell))) {
            objections.add(Kind.OFF_BOARD);
        }
        if (move.kind() == Move.Kind.FIRE) {
            objectToVolley(move.player(), move.cells(), objections);
        } else if (move.kind() == Move.Kind.ABILITY) {
            objectToAbility(move, objections);
        }
        return objections;
    }

    private void objectToVolley(Player shooter, List<Cell> volley, Set<Kind> objections) {
        if (shooter == turn && (volley.size() < fewestShots() || volley.size() > shotsThisTurn())) {
            objections.add(Kind.WRONG_SHOT_COUNT);
        }
        if (Set.copyOf(volley).size() < volley.size()) {
            objections.add(Kind.REPEATED_IN_VOLLEY);
        }
        if (!Collections.disjoint(volley, rules.islands())) {
            objections.add(Kind.ON_ISLAND);
        }
        boolean repeats =
                !Collections.disjoint(volley, waters(shooter.opponent()).shot());
        if (repeats && rules.repeatedShot() == RepeatedShot.REFUSED) {
            objections.add(Kind.ALREADY_SHOT);
        }
    }

    private void objectToAbility(Move move, Set<Kind> objections) {
        Optional<Ability> ability = abilityOf(move);
        if (ability.isEmpty()) {
            objections.add(Kind.UNKNOWN_ABILITY);
            return;
        }
        // An ability's own rules are asked only about a move that is otherwise legal.
        if (!objections.isEmpty()) {
            return;
        }
        if (chargesLeft(move.player(), ability.get()) == 0) {
            objections.add(Kind.NO_CHARGES);
        }
        if (move.quarterTurns() != 0 && !ability.get().isTurnable()) {
            objections.add(Kind.NOT_TURNABLE);
        }
        boolean strikes = Set.of(Ability.Kind.STRIKE, Ability.Kind.RUN)
                .contains(ability.get().kind());
        if (strikes && unshotArea(ability.get(), move).isEmpty()) {
            objections.add(Kind.NOTHING_TO_STRIKE);
        }
    }

    private Optional<Ability> abilityOf(Move move) {
        return move.ability().flatMap(rules.side(move.player())::ability);
    }

    private List<Cell> unshotArea(Ability ability, Move move) {
        return NaiveGeometry.covered(rules, ability, move).stream()
                .filter(waters(move.player().opponent()).unshot()::contains)
                .toList();
    }

    /** Plays a legal move. */
    public MoveResult play(Move move) {
        if (move.kind() == Move.Kind.RESIGN) {
            end(Optional.of(move.player().opponent()));
            return MoveResult.of(move, List.of());
        }
        if (move.kind() == Move.Kind.FIRE) {
            fired.merge(turn, move.cells().size(), Integer::sum);
            return shoot(move, move.cells(), false);
        }
        Ability ability = abilityOf(move).orElseThrow();
        used.get(turn).add(ability);
        NaiveWaters target = waters(turn.opponent());
        List<Cell> area = unshotArea(ability, move);
        Cell aim = move.cells().get(0);
        MoveResult result = switch (ability.kind()) {
            case STRIKE -> shoot(move, area, false);
            case RUN -> shoot(move, area, true);
            case SCAN -> MoveResult.ofScan(move, target.unshotDecksIn(area).size());
            case DETECT ->
                MoveResult.ofScan(move, Math.min(1, target.unshotDecksIn(area).size()));
            case REVEAL -> MoveResult.ofReveal(move, target.reveal(area));
            case RANGE ->
                MoveResult.ofScan(
                        move,
                        Collections.min(target.unshotDecksIn(target.unshot()).stream()
                                .map(deck -> Math.abs(deck.column() - aim.column()) + Math.abs(deck.row() - aim.row()))
                                .toList()));
        };
        if (result.scanned().isPresent()) {
            afterMove(false);
        }
        return result;
    }

    private MoveResult shoot(Move move, List<Cell> cells, boolean stops) {
        NaiveWaters target = waters(turn.opponent());
        List<ShotResult> answers = new ArrayList<>();
        boolean hit = false;
        boolean mine = false;
        for (Cell cell : cells) {
            ShotResult answer = target.shoot(cell);
            answers.add(answer);
            hit |= answer.outcome() == Outcome.HIT || answer.outcome() == Outcome.SUNK;
            if (answer.outcome() == Outcome.MINE) {
                mine = true;
                turnsOwed.merge(turn, solo ? 0 : rules.turnsLostToMine(), Integer::sum);
            }
            if (stops && (hit || mine)) {
                break;
            }
        }
        MoveResult result = rules.volleyAnswer() == VolleyAnswer.TOTALS
                ? MoveResult.ofTotals(move, totalsOf(answers))
                : MoveResult.of(move, answers);
        afterMove(rules.afterHit() == AfterHit.AGAIN && hit && !mine);
        return result;
    }

    private Totals totalsOf(List<ShotResult> answers) {
        List<ShotResult> hits = answers.stream().filter(ShotResult::isHit).toList();
        List<ShotResult> sinkings =
                hits.stream().filter(hit -> hit.outcome() == Outcome.SUNK).toList();
        return Totals.of(
                        answers.stream()
                                .filter(answer -> !answer.isWasted())
                                .map(ShotResult::cell)
                                .toList(),
                        hits.size())
                .withMines((int) answers.stream()
                        .filter(answer -> answer.outcome() == Outcome.MINE)
                        .count())
                .withNearMisses(
                        (int) answers.stream().filter(ShotResult::isNear).count())
                .withSunk(sinkings.size())
                .withHitNames(rules.reveal() == Reveal.NAME_ON_HIT ? namesIn(hits) : List.of())
                .withSunkNames(namesIn(sinkings))
                .withOutlines(sinkings.stream()
                        .map(ShotResult::shipCells)
                        .filter(cells -> !cells.isEmpty())
                        .toList());
    }

    private List<String> namesIn(List<ShotResult> answers) {
        List<String> order = rules.side(turn.opponent()).ships().stream()
                .map(ShipClass::name)
                .toList();
        return answers.stream()
                .flatMap(answer -> answer.shipName().stream())
                .sorted(Comparator.comparing(order::indexOf))
                .toList();
    }

    private void afterMove(boolean again) {
        if (rules.turns() == Turns.ROUNDS && !solo && turn == first && !isOut(turn.opponent())) {
            turn = turn.opponent();
            return;
        }
        takeStock();
        List<Player> afloat = Stream.of(Player.values())
                .filter(player -> !waters(player).afloat().isEmpty())
                .toList();
        int lead = score(turn) - score(turn.opponent());
        if (afloat.size() < 2) {
            end(afloat.stream().findFirst());
        } else if (solo && isOut(turn)) {
            end(Optional.of(turn.opponent()));
        } else if (isOut(turn) && isOut(turn.opponent())) {
            end(lead == 0 ? Optional.empty() : Optional.of(lead > 0 ? turn : turn.opponent()));
        } else if (!solo && (!again || isOut(turn))) {
            passTheTurn();
        }
    }

    private void end(Optional<Player> won) {
        over = true;
        winner = won;
        turn = won.orElse(first);
        takeStock();
    }

    private void passTheTurn() {
        turn = turn.opponent();
        while (turnsOwed.get(turn) > 0 || isOut(turn)) {
            turnsOwed.put(turn, Math.max(turnsOwed.get(turn) - 1, 0));
            turn = turn.opponent();
        }
    }
}
