package io.github.battleship4j.examples.cli.screen;

import io.github.battleship4j.api.Board;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Mark;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.ShotResult;
import io.github.battleship4j.api.Totals;
import io.github.battleship4j.api.VolleyAnswer;
import io.github.battleship4j.examples.language.Language;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * One grid of a view with what a player on paper would write into it beside the marks: the number of a counted miss, the
 * decks that were revealed, and a letter for each volley whose totals leave open which shot hit.
 */
public final class AnnotatedGrid {
    /** Without o and x, which are marks. */
    private static final String VOLLEY_LETTERS = "abcdefghijklmnpqrstuvwyz";

    /** The sign of a cell on which its owner has hidden an extra. */
    public static final String EXTRA = "@";

    private final PlayerView view;
    private final Player owner;
    private final SeamShips seam;
    private final Map<Cell, CellStyle> notes = new HashMap<>();

    private final List<Totals> openVolleys = new ArrayList<>();

    public AnnotatedGrid(PlayerView view, Player owner) {
        this.view = view;
        this.owner = owner;
        seam = new SeamShips(view, owner);
        for (MoveResult made : Moves.on(owner, view.history(), view.rules())) {

            made.totals().ifPresent(this::note);
            for (ShotResult shot : made.shots()) {
                shot.nearDecks()
                        .ifPresent(decks -> notes.put(
                                shot.cell(),
                                CellStyle.of(Mark.NEAR_MISS, shot.cell()).reading(String.valueOf(decks))));
            }
        }
    }

    private void note(Totals totals) {
        boolean isAllWater = totals.hits() + totals.mines() == 0;
        if (totals.hits() == totals.cells().size() || (isAllWater && totals.nearMisses() == 0)) {
            totals.cells().forEach(cell -> notes.put(cell, CellStyle.of(isAllWater ? Mark.MISS : Mark.HIT, cell)));
            return;
        }
        int number = openVolleys.size();
        String letter = number < VOLLEY_LETTERS.length() ? VOLLEY_LETTERS.substring(number, number + 1) : "?";
        totals.cells()
                .forEach(cell -> notes.put(
                        cell,
                        CellStyle.of(isAllWater ? Mark.NEAR_MISS : Mark.FIRED, cell)
                                .reading(letter)));
        openVolleys.add(totals);
    }

    public Mark markAt(Cell cell) {
        return view.mark(owner, cell);
    }

    public CellStyle styleAt(Cell cell) {
        Mark mark = markAt(cell);
        if (mark == Mark.FIRED || mark == Mark.NEAR_MISS) {
            return notes.getOrDefault(cell, CellStyle.of(mark, cell));
        }
        if (owner == view.player()
                && mark != Mark.SUNK
                && mark != Mark.SPENT_MINE
                && mark != Mark.HIT
                && view.fleet().extras().stream().anyMatch(extra -> extra.cell().equals(Optional.of(cell)))) {
            return CellStyle.of(mark, cell).reading(EXTRA);
        }
        CellStyle style = CellStyle.of(mark, cell);
        return mark == Mark.HIT ? style : seam.arrowAt(cell).map(style::drawnAs).orElse(style);
    }

    /** {@return what the letters, digits and signs mean that the usual legend lacks} */
    public List<String> key(Language language) {
        List<String> lines = new ArrayList<>(keyOfAnswers(language));
        if (view.rules().board().kind() == Board.Kind.TORUS) {
            lines.add(SeamShips.key(view, language));
        }
        Set<Mark> shown = EnumSet.noneOf(Mark.class);
        RuleSet rules = view.rules();
        for (Player side : Player.values()) {
            view.marks(side).forEach(shown::addAll);
        }
        shown.retainAll(
                rules.volleyAnswer() == VolleyAnswer.TOTALS
                        ? Set.of(Mark.FOUND, Mark.STALE)
                        : Set.of(Mark.FOUND, Mark.STALE, Mark.FIRED));
        if (!shown.isEmpty()) {
            lines.add(shown.stream()
                    .map(mark -> language.text("key." + Messages.word(mark)))
                    .collect(Collectors.joining("  ")));
        }
        return lines;
    }

    private List<String> keyOfAnswers(Language language) {
        if (!openVolleys.isEmpty()) {
            MoveText words = new MoveText(view.rules(), language);
            String volleys = IntStream.range(0, Math.min(openVolleys.size(), VOLLEY_LETTERS.length()))
                    .mapToObj(number -> VOLLEY_LETTERS.charAt(number) + ": " + words.of(openVolleys.get(number)))
                    .collect(Collectors.joining("; "));
            return List.of(language.text(
                    openVolleys.size() > VOLLEY_LETTERS.length() ? "key.many-volleys" : "key.volleys", volleys));
        }
        if (view.rules().volleyAnswer() == VolleyAnswer.TOTALS) {
            return List.of(language.text("key.totals"));
        }
        return switch (view.rules().nearMiss()) {
            case NONE -> List.of();
            case TOLD -> List.of(language.text("key.near"));
            case COUNTED -> List.of(language.text("key.counted"));
        };
    }
}
