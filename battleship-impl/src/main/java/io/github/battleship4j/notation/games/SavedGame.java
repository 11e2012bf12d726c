package io.github.battleship4j.notation.games;

import static io.github.battleship4j.api.NotationException.Kind.MALFORMED;
import static io.github.battleship4j.api.NotationException.Kind.MISSING;
import static io.github.battleship4j.api.NotationException.Kind.REPEATED;

import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.RuleViolationException;
import io.github.battleship4j.api.Violation;
import io.github.battleship4j.engine.Referee;
import io.github.battleship4j.notation.fleets.FleetList;
import io.github.battleship4j.notation.fleets.FleetReader;
import io.github.battleship4j.notation.moves.GivenAnswers;
import io.github.battleship4j.notation.moves.MoveReader;
import io.github.battleship4j.notation.rules.AddedLines;
import io.github.battleship4j.notation.rules.RulesReader;
import io.github.battleship4j.notation.table.KnownRules;
import io.github.battleship4j.notation.text.Cursor;
import io.github.battleship4j.notation.text.Document;
import io.github.battleship4j.notation.text.Entry;
import io.github.battleship4j.notation.text.Key;
import io.github.battleship4j.notation.text.Line;
import io.github.battleship4j.notation.text.Lines;
import io.github.battleship4j.placement.FleetCheck;
import io.github.battleship4j.views.AddedRules;
import io.github.battleship4j.views.History;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** What saved games and views have in common: the rules, who starts, the fleets that are given, and the moves. */
public final class SavedGame {
    private final Document document;
    private final RuleSet rules;
    private final Player first;
    private final boolean solo;
    private final Map<Player, MoveReader> moveReaders = new HashMap<>();

    SavedGame(Document document, KnownRules known) {
        this.document = document;
        rules = RulesReader.read(document, known);
        first = document.read(Key.FIRST, Cursor::player).orElse(Player.FIRST);
        solo = document.read(Key.SOLO, Cursor::yesOrNo).orElse(false);
        if (solo) {
            lineOfFleet(first).ifPresent(line -> {
                throw line.fault(
                        MALFORMED, "game.solo-fleet", "the shooter of a solo game has no fleet; remove this line");
            });
        }
    }

    public static Game read(String text, KnownRules known) {
        if (!new Lines(text).iterator().hasNext()) {
            throw Line.NONE.fault(
                    MISSING, "game.empty", "the text is empty; a saved game has its rules, both fleets and the moves");
        }
        Document document = new Document(
                text, RulesReader.KEYS, Key.joined(TagLines.keysWith(Key.OF_GAME), AddedLines.keys(known)));
        return TagLines.read(document, new SavedGame(document, known).game(), Game::withTag);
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
        return Stream.of(Key.FLEET, Key.PLACING, Key.MINE_CELLS, Key.EXTRAS)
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
            throw partial.get()
                    .line()
                    .fault(
                            REPEATED,
                            "game.fleet-and-placing",
                            "this player's ships must stand under \"{key}:\" alone",
                            key);
        }
        Entry entry = whole.or(() -> partial)
                .orElseThrow(() -> Line.NONE.fault(
                        MISSING,
                        "game.fleet-missing",
                        "the ships of player {player} are missing; add a line such as \"{key}: A1-D1 F1-H1 …\"",
                        owner.number(),
                        key));
        FleetList extras = new FleetList(rules, owner);
        extras.add(listedOrDrawn(entry, owner));
        document.entry(Key.EXTRAS, Optional.of(owner)).ifPresent(given -> extras.readExtras(given.value()));
        Fleet fleet = extras.fleet();
        FleetCheck ships = FleetCheck.of(rules, owner, fleet);
        List<Violation> faults = new ArrayList<>(whole.isPresent() ? ships.violations() : ships.violationsSoFar());
        // An extra may lie on a mine, so those are judged with the mines.
        faults.removeIf(
                fault -> Set.of(Violation.Kind.MINE_MISSING, Violation.Kind.EXTRA_MISSING, Violation.Kind.FORBIDDEN)
                        .contains(fault.kind()));
        require(faults, entry.line());

        Optional<Entry> mines = document.entry(Key.MINE_CELLS, Optional.of(owner));
        FleetList list = new FleetList(rules, owner);
        list.add(fleet);
        mines.ifPresent(given -> list.readMines(given.value()));
        FleetCheck all = FleetCheck.of(rules, owner, list.fleet());
        require(
                whole.isPresent() ? all.violations() : all.violationsSoFar(),
                document.entry(Key.EXTRAS, Optional.of(owner))
                        .filter(line -> all.violations().stream()
                                .noneMatch(fault -> fault.kind() != Violation.Kind.FORBIDDEN
                                        && fault.kind() != Violation.Kind.EXTRA_MISSING))
                        .or(() -> mines)
                        .orElse(entry)
                        .line());
        return all.resolved();
    }

    private Fleet listedOrDrawn(Entry entry, Player owner) {
        if (!entry.value().hasItem()) {
            return new FleetReader(rules, owner).read(entry.below());
        }
        document.requireNothingBelow(entry, 0);
        FleetList list = new FleetList(rules, owner);
        list.readShips(entry.value());
        return list.fleet();
    }

    private static void require(List<Violation> faults, Line line) {
        if (!faults.isEmpty()) {
            throw line.fault(new RuleViolationException(faults));
        }
    }

    /** The game with both fleets placed and all its moves made. */
    Game game() {
        Game start = solo
                ? Referee.solo(rules, first, fleet(first.opponent()))
                : Referee.placing(rules, first, fleet(Player.FIRST), fleet(Player.SECOND));
        return replay(start, (game, said) -> {
            // A game has made an automatic move already, so its line is only checked, and may be left out.
            Optional<MoveResult> made = automaticResult(game, said.move());
            Game next = made.isPresent() ? game : game.play(said.move());
            GivenAnswers.check(
                    said,
                    made.orElseGet(() -> History.beforeAutomaticMoves(History.standingOf(next))
                            .lastMove()
                            .orElseThrow()),
                    rules);
            return next;
        });
    }

    private Optional<MoveResult> automaticResult(Game game, Move move) {
        if (!AddedRules.isAutomatic(move, rules)) {
            return Optional.empty();
        }
        int chosen = History.beforeAutomaticMoves(History.standingOf(game)).moveCount();
        return game.history().stream()
                .skip(chosen)
                .filter(made -> made.move().player() == move.player()
                        && made.move().cells().equals(move.cells()))
                .findFirst();
    }

    /** Folds the moves, each with the answers that its line gives, and blames that line for any refusal. */
    <S> S replay(S start, BiFunction<S, MoveResult, S> step) {
        return document.replay(start, (state, player, cursor) -> {
            MoveReader reader = moveReaders.computeIfAbsent(player, mover -> new MoveReader(rules, mover));
            return step.apply(state, reader.answered(cursor));
        });
    }
}
