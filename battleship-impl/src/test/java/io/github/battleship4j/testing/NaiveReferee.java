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
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.api.ShotResult;
import io.github.battleship4j.api.Violation.Kind;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The rules as a person with two sheets of paper would apply them: mutable, slow, and with none of the engine. */
public final class NaiveReferee {
    private final RuleSet rules;
    private final boolean solo;
    private final Map<Player, NaiveWaters> waters = new EnumMap<>(Player.class);
    private final Map<Player, Integer> turnsOwed = new EnumMap<>(Player.class);
    private final Map<Player, List<Ability>> used = new EnumMap<>(Player.class);
    private Player turn;
    private boolean over;

    private NaiveReferee(Scenario scenario, boolean solo) {
        rules = scenario.rules();
        this.solo = solo;
        turn = scenario.first();
        for (Player player : Player.values()) {
            waters.put(player, new NaiveWaters(rules, player, scenario.fleet(player)));
            turnsOwed.put(player, 0);
            used.put(player, new ArrayList<>());
        }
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
        return over ? Optional.of(turn) : Optional.empty();
    }

    public int turnsOwed(Player player) {
        return over ? 0 : turnsOwed.get(player);
    }

    NaiveWaters waters(Player owner) {
        return waters.get(owner);
    }

    public List<Cell> targets() {
        return over ? List.of() : List.copyOf(waters(turn.opponent()).unshot());
    }

    public int shotsThisTurn() {
        int shots = rules.shotsPerTurn().orElse(waters(turn).afloat().size());
        return over ? 0 : Math.min(shots, waters(turn.opponent()).unshot().size());
    }

    /** A lone shooter does not know how many of its own ships would be afloat, so it may fire fewer. */
    int fewestShots() {
        return solo && rules.shotsPerTurn().isEmpty() ? 1 : shotsThisTurn();
    }

    public List<Ability> abilitiesLeft(Player player) {
        return rules.side(player).abilities().stream()
                .filter(ability -> chargesLeft(player, ability) > 0)
                .map(ability -> ability.withCharges(chargesLeft(player, ability)))
                .toList();
    }

    private int chargesLeft(Player player, Ability ability) {
        return ability.charges() - Collections.frequency(used.get(player), ability);
    }

    public Mark mark(Player viewer, Player owner, Cell cell) {
        return waters(owner).mark(cell, knows(viewer, owner));
    }

    public List<ShipClass> shipsAfloat(Player viewer, Player owner) {
        return waters(owner).shipsAfloat(knows(viewer, owner));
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
        if (chargesLeft(move.player(), ability.get()) == 0) {
            objections.add(Kind.NO_CHARGES);
        }
        boolean strikes = ability.get().kind() == Ability.Kind.STRIKE && !objections.contains(Kind.OFF_BOARD);
        if (strikes && unshotArea(ability.get(), move).isEmpty()) {
            objections.add(Kind.NOTHING_TO_STRIKE);
        }
    }

    private Optional<Ability> abilityOf(Move move) {
        return move.ability().flatMap(rules.side(move.player())::ability);
    }

    private List<Cell> unshotArea(Ability ability, Move move) {
        return ability.area().cellsAt(move.cells().get(0), rules).stream()
                .filter(waters(move.player().opponent()).unshot()::contains)
                .toList();
    }

    /** Plays a legal move. */
    public MoveResult play(Move move) {
        if (move.kind() == Move.Kind.RESIGN) {
            over = true;
            turn = move.player().opponent();
            return MoveResult.of(move, List.of());
        }
        if (move.kind() == Move.Kind.FIRE) {
            return shoot(move, move.cells());
        }
        Ability ability = abilityOf(move).orElseThrow();
        used.get(turn).add(ability);
        if (ability.kind() == Ability.Kind.STRIKE) {
            return shoot(move, unshotArea(ability, move));
        }
        int decks = waters(turn.opponent()).unshotDecksIn(unshotArea(ability, move));
        passTheTurn();
        return MoveResult.ofScan(move, decks);
    }

    private MoveResult shoot(Move move, List<Cell> cells) {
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
        }
        over = target.afloat().isEmpty();
        boolean again = rules.afterHit() == AfterHit.AGAIN && hit && !mine;
        if (!over && !again) {
            passTheTurn();
        }
        return MoveResult.of(move, answers);
    }

    private void passTheTurn() {
        if (solo) {
            return;
        }
        turn = turn.opponent();
        while (turnsOwed.get(turn) > 0) {
            turnsOwed.merge(turn, -1, Integer::sum);
            turn = turn.opponent();
        }
    }
}
