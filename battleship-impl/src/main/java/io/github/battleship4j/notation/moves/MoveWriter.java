package io.github.battleship4j.notation.moves;

import io.github.battleship4j.api.Ability;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.Outcome;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.Reveal;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Ship;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.api.ShipsLie;
import io.github.battleship4j.api.ShotResult;
import io.github.battleship4j.api.Totals;
import io.github.battleship4j.api.Touching;
import io.github.battleship4j.grid.Grid;
import io.github.battleship4j.notation.text.Cells;
import io.github.battleship4j.notation.text.Names;
import io.github.battleship4j.notation.text.Words;
import io.github.battleship4j.rules.Armour;
import io.github.battleship4j.views.AddedRules;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Writes moves and their answers as a saved game has them. */
public final class MoveWriter {
    private final RuleSet rules;
    private final Cells cells;
    private final Names.Quoting quoting;
    private final Map<Player, Boolean> outlinedFleets = new HashMap<>();
    private final Map<Player, Names> ships = new HashMap<>();
    private final Map<Player, Names> abilities = new HashMap<>();

    /** For a move on its own. */
    public MoveWriter(RuleSet rules) {
        this(rules, Names.Quoting.WHERE_NEEDED);
    }

    public MoveWriter(RuleSet rules, Names.Quoting quoting) {
        this.quoting = quoting;
        this.rules = rules;
        cells = new Cells(rules);
    }

    /** Without the player. */
    public String move(Move move) {
        if (move.ability().isEmpty()) {
            return move.kind().ends()
                    ? Words.of(move.kind())
                            + move.reason().map(why -> " " + Names.quoted(why)).orElse("")
                    : cells.format(move.cells());
        }
        String name = move.ability().get();

        return abilitiesOf(move.player()).use(name, quoting)
                + (move.cells().isEmpty() ? "" : " " + cells.format(move.cells()))
                + (move.quarterTurns() == 0
                        ? ""
                        : " " + Directions.word(rules, move.player(), name, move.quarterTurns()));
    }

    /** The whole line, without its line break. */
    public String line(MoveResult result) {
        if (!AddedRules.mayHaveAnyForm(result.move(), rules) && result.notes().isEmpty()) {
            return inUsualForm(result);
        }
        MoveResult usual = MoveResult.of(result.move(), List.of());
        List<String> items = new ArrayList<>();
        if (FreeAnswers.fitsUsualForm(result, rules)) {
            usual = result;
        } else {
            usual = result.totals().map(usual::withTotals).orElse(usual);
            result.shots().forEach(shot -> items.add(shot(shot)));
            result.scanned().ifPresent(number -> items.add(String.valueOf(number)));
            items.addAll(
                    result.revealed().isEmpty() ? List.of() : List.of("(" + cells.format(result.revealed()) + ")"));
        }
        items.addAll(NoteText.items(result.notes()));
        return inUsualForm(usual) + (items.isEmpty() ? "" : " {" + String.join(", ", items) + "}");
    }

    private String inUsualForm(MoveResult result) {
        Move move = result.move();
        String player = move.player().number() + ": ";
        if (result.shots().isEmpty()
                && result.scanned().isEmpty()
                && result.totals().isEmpty()) {
            return player + move(move);
        }
        boolean cellByCell = move.kind() == Move.Kind.FIRE && !result.shots().isEmpty();
        return player + (cellByCell ? volley(move.cells(), result.shots()) : move(move) + ": " + answers(result));
    }

    /** What stands after the colon of a move. */
    String answers(MoveResult result) {
        Player player = result.move().player();
        if (result.totals().isPresent()) {
            return totals(result.totals().get(), shipsOf(player.opponent()));
        }
        if (result.scanned().isEmpty()) {
            return result.shots().stream().map(this::shot).collect(Collectors.joining(", "));
        }
        int number = result.scanned().getAsInt();
        return switch (result.move()
                .ability()
                .flatMap(rules.side(player)::ability)
                .map(Ability::kind)
                .orElse(Ability.Kind.SCAN)) {
            case DETECT -> number == 0 ? "no" : "yes";
            case REVEAL -> result.revealed().isEmpty() ? Words.NONE : cells.format(result.revealed());
            default -> String.valueOf(number);
        };
    }

    private String totals(Totals totals, Names names) {
        List<String> items = byName(totals.hitNames(), totals.hits(), count -> Words.counted(count, "hit"), names);
        if (items.isEmpty()) {
            items.add(Words.counted(0, "hit"));
        }
        items.addAll(
                byName(totals.sunkNames(), totals.sunk() - totals.outlines().size(), count -> count + " sunk", names));
        totals.outlines().forEach(outline -> items.add("1 sunk (" + cells.format(Ship.of(outline)) + ")"));
        items.addAll(byName(List.of(), totals.mines(), count -> Words.counted(count, "mine"), names));
        items.addAll(byName(List.of(), totals.nearMisses(), count -> count + " " + OutcomeWords.NEAR, names));
        return String.join(", ", items);
    }

    /** An item for each name, and one for the rest of the total. */
    private List<String> byName(List<String> named, int total, Function<Integer, String> counted, Names names) {
        List<String> items = new ArrayList<>();
        for (String name : new LinkedHashSet<>(named)) {
            items.add(counted.apply(Collections.frequency(named, name)) + " " + names.use(name, quoting));
        }
        if (total > named.size()) {
            items.add(counted.apply(total - named.size()));
        }
        return items;
    }

    /** Keeps a cell that has no answer, as a line that was read may have. */
    private String volley(List<Cell> targets, List<ShotResult> answers) {
        List<String> shots = new ArrayList<>();
        int next = 0;
        for (Cell target : targets) {
            boolean answered = next < answers.size() && answers.get(next).cell().equals(target);
            shots.add(answered ? shot(answers.get(next++)) : cells.format(target));
        }
        return String.join(", ", shots);
    }

    String shot(ShotResult shot) {
        boolean outlined = !shot.shipCells().isEmpty()
                && outlinedFleets.computeIfAbsent(shot.shooter().opponent(), this::needsOutlines);
        String near = shot.nearDecks().isPresent()
                ? " " + shot.nearDecks().getAsInt()
                : shot.isNear() ? " " + OutcomeWords.NEAR : "";
        boolean saysWasted = shot.isWasted() && AddedRules.anyIn(rules);
        Map<String, Integer> others = new LinkedHashMap<>(shot.notes());
        boolean saysArmour = shot.outcome() == Outcome.HIT && others.remove(Armour.KEY, 1);
        String notes = String.join(", ", NoteText.items(others));
        return cells.format(shot.cell()) + " "
                + (saysWasted ? OutcomeWords.WASTED : saysArmour ? Armour.KEY : Words.of(shot.outcome())) + near
                + shot.shipName()
                        .map(name -> " " + shipsOf(shot.shooter().opponent()).use(name, quoting))
                        .orElse("")
                + (outlined ? " (" + cells.format(Ship.of(shot.shipCells())) + ")" : "")
                + (notes.isEmpty() ? "" : " [" + notes + "]");
    }

    private Names shipsOf(Player owner) {
        return ships.computeIfAbsent(owner, player -> Names.ofShips(rules, player));
    }

    private Names abilitiesOf(Player owner) {
        return abilities.computeIfAbsent(owner, player -> Names.ofAbilities(rules, player));
    }

    /** Whether a sunk ship of this player can be other than the patch of hits round the last shot. */
    private boolean needsOutlines(Player owner) {
        return rules.reveal() == Reveal.OUTLINE_ON_SINKING
                || AddedRules.anyIn(rules)
                || (rules.shipsLie() == ShipsLie.DIAGONAL && rules.touching() != Touching.NONE)
                || rules.side(owner).ships().stream()
                        .map(ShipClass::shape)
                        .anyMatch(shape -> shape.vital().isPresent() || !Grid.isJoined(shape, rules.board()));
    }
}
