package io.github.battleship4j.notation;

import io.github.battleship4j.api.Ability;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.GameState;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.NotationException;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.RuleViolationException;
import io.github.battleship4j.api.ShotResult;
import io.github.battleship4j.api.Totals;
import io.github.battleship4j.api.Violation;
import io.github.battleship4j.engine.Referee;
import io.github.battleship4j.placement.FleetCheck;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** What saved games and views have in common: the rules, who starts, the fleets that are given, and the moves. */
public final class SavedGame {
    private final Document document;
    private final RuleSet rules;
    private final Player first;
    private final boolean solo;
    private final Map<Player, MoveReader> moveReaders = new HashMap<>();

    SavedGame(Document document) {
        this.document = document;
        rules = RulesReader.read(document);
        first = document.read(Key.FIRST, SavedGame::player).orElse(Player.FIRST);
        solo = document.read(Key.SOLO, SavedGame::yesOrNo).orElse(false);
        if (solo) {
            lineOfFleet(first).ifPresent(line -> {
                throw line.fault("the shooter of a solo game has no fleet; remove this line");
            });
        }
    }

    public static Game read(String text) {
        if (!new Lines(text).iterator().hasNext()) {
            throw new NotationException("", "the text is empty; a saved game has its rules, both fleets and the moves");
        }
        return new SavedGame(new Document(text, Key.OF_GAME)).game();
    }

    static Player player(Cursor cursor) {
        return cursor.number("a player's number", 1, 2) == 1 ? Player.FIRST : Player.SECOND;
    }

    static boolean yesOrNo(Cursor cursor) {
        return cursor.choice(List.of("yes", "no")).equals("yes");
    }

    RuleSet rules() {
        return rules;
    }

    Player first() {
        return first;
    }

    boolean isSolo() {
        return solo;
    }

    /** The first line that tells anything of a player's fleet. */
    Optional<Line> lineOfFleet(Player owner) {
        return Stream.of(Key.FLEET, Key.PLACING, Key.MINE_CELLS)
                .flatMap(key -> document.entry(key, Optional.of(owner)).stream())
                .map(Entry::line)
                .min(Comparator.comparingInt(Line::number));
    }

    /** A player's fleet, which is legal: whole under {@code fleet}, and so far under {@code placing}. */
    Fleet fleet(Player owner) {
        Optional<Entry> whole = document.entry(Key.FLEET, Optional.of(owner));
        Optional<Entry> partial = document.entry(Key.PLACING, Optional.of(owner));
        String key = Key.FLEET.spelt(Optional.of(owner));
        if (partial.isPresent() && (whole.isPresent() || solo)) {
            throw partial.get().line().fault("this player's ships must stand under \"" + key + ":\" alone");
        }
        Entry entry = whole.or(() -> partial)
                .orElseThrow(() -> new NotationException(
                        "",
                        "the ships of player " + owner.number() + " are missing; add a line such as \"" + key
                                + ": A1-D1 F1-H1 …\""));
        Fleet fleet = listedOrDrawn(entry, owner);
        FleetCheck ships = FleetCheck.of(rules, owner, fleet);
        List<Violation> faults = new ArrayList<>(whole.isPresent() ? ships.violations() : ships.violationsSoFar());
        faults.removeIf(fault -> fault.kind() == Violation.Kind.MINE_MISSING);
        require(faults, entry.line());

        Optional<Entry> mines = document.entry(Key.MINE_CELLS, Optional.of(owner));
        FleetList list = new FleetList(rules, owner);
        list.add(fleet);
        mines.ifPresent(given -> list.readMines(given.value()));
        FleetCheck all = FleetCheck.of(rules, owner, list.fleet());
        require(
                whole.isPresent() ? all.violations() : all.violationsSoFar(),
                mines.orElse(entry).line());
        return all.resolved();
    }

    private Fleet listedOrDrawn(Entry entry, Player owner) {
        if (!entry.value().hasItem()) {
            return new FleetReader(rules, owner).read(entry.below());
        }
        entry.requireNothingBelow(0);
        FleetList list = new FleetList(rules, owner);
        list.readShips(entry.value());
        return list.fleet();
    }

    private static void require(List<Violation> faults, Line line) {
        if (!faults.isEmpty()) {
            throw line.fault(new RuleViolationException(faults).getMessage());
        }
    }

    /** The game with both fleets placed and all its moves made. */
    Game game() {
        Game start = solo
                ? Referee.solo(rules, first, fleet(first.opponent()))
                : Referee.placing(rules, first, fleet(Player.FIRST), fleet(Player.SECOND));
        return replay(start, (game, said) -> {
            Game next = game.play(said.move());
            checkAnswers(said, next);
            return next;
        });
    }

    /** Folds the moves, each with the answers that its line gives, and blames that line for any refusal. */
    <S> S replay(S start, BiFunction<S, MoveResult, S> step) {
        return document.replay(start, (state, player, cursor) -> {
            MoveReader reader = moveReaders.computeIfAbsent(player, mover -> new MoveReader(rules, mover));
            return step.apply(state, reader.answered(cursor));
        });
    }

    /** Compares the answers that a line gives, and only those, with the true ones. */
    void checkAnswers(MoveResult said, GameState after) {
        if (!MoveReader.hasAnswers(said)) {
            return;
        }
        MoveResult truth = after.lastMove().orElseThrow();
        if (!agreeAsWholes(said, truth)) {
            boolean counts = said.move()
                    .ability()
                    .flatMap(rules.side(said.move().player())::ability)
                    .filter(ability -> ability.kind() == Ability.Kind.SCAN)
                    .isPresent();
            throw new NotationException(
                    "",
                    "the answer is wrong: "
                            + (counts
                                    ? "the scan finds "
                                            + Words.counted(truth.scanned().orElseThrow(), "deck")
                                    : "the fleet gives " + new MoveWriter(rules).answers(truth)));
        }
        Map<Cell, ShotResult> byCell = new HashMap<>();
        truth.shots().forEach(shot -> byCell.put(shot.cell(), shot));
        for (ShotResult given : said.shots()) {
            ShotResult actual = byCell.get(given.cell());
            if (actual == null) {
                throw new NotationException(
                        "",
                        "the strike does not shoot " + rules.letters().format(given.cell()) + "; remove its answer");
            }
            if (given.outcome() == actual.outcome()
                    && given.shipName().isPresent()
                    && actual.shipName().isEmpty()) {
                throw new NotationException(
                        "", "these rules tell no name here; write " + new MoveWriter(rules).shot(actual));
            }
            if (!agrees(given, actual)) {
                throw new NotationException(
                        "", "the answer is wrong: the fleet gives " + new MoveWriter(rules).shot(actual));
            }
        }
    }

    private static boolean agreeAsWholes(MoveResult said, MoveResult truth) {
        return said.scanned().equals(truth.scanned())
                && said.revealed().equals(truth.revealed())
                && said.totals()
                        .map(given -> agrees(given, truth.totals().orElseThrow()))
                        .orElse(true);
    }

    private static boolean agrees(Totals given, Totals actual) {
        return given.hits() == actual.hits()
                && given.sunk() == actual.sunk()
                && given.mines() == actual.mines()
                && (given.nearMisses() == 0 || given.nearMisses() == actual.nearMisses())
                && areAmong(given.hitNames(), actual.hitNames())
                && areAmong(given.sunkNames(), actual.sunkNames())
                && actual.outlines().containsAll(given.outlines());
    }

    private static boolean areAmong(List<String> given, List<String> actual) {
        Map<String, Integer> left = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        actual.forEach(name -> left.merge(name, 1, Integer::sum));
        return given.stream().allMatch(name -> left.merge(name, -1, Integer::sum) >= 0);
    }

    private static boolean agrees(ShotResult given, ShotResult actual) {
        return given.outcome() == actual.outcome()
                && (!given.isNear() || actual.isNear())
                && (given.nearDecks().isEmpty() || given.nearDecks().equals(actual.nearDecks()))
                && given.shipName()
                        .map(name -> name.equalsIgnoreCase(actual.shipName().orElse("")))
                        .orElse(true)
                && (given.shipCells().isEmpty() || given.shipCells().equals(actual.shipCells()));
    }
}
