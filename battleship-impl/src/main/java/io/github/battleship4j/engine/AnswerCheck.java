package io.github.battleship4j.engine;

import io.github.battleship4j.api.Ability;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Message;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.NearMiss;
import io.github.battleship4j.api.Outcome;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.RuleViolationException;
import io.github.battleship4j.api.Shape;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.api.ShipsLie;
import io.github.battleship4j.api.ShotResult;
import io.github.battleship4j.api.Shots;
import io.github.battleship4j.api.Side;
import io.github.battleship4j.api.Totals;
import io.github.battleship4j.api.Touching;
import io.github.battleship4j.api.Violation;
import io.github.battleship4j.api.VolleyAnswer;
import io.github.battleship4j.grid.CellSet;
import io.github.battleship4j.grid.Grid;
import io.github.battleship4j.util.Mutable;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.TreeSet;

/**
 * Takes down the opponent's answers to one legal move. It refuses those that the rules do not allow, fills in what
 * follows from the rest, and cannot tell whether they are true.
 */
@Mutable
final class AnswerCheck {

    private final GameRecord before;
    private final GameSetup setup;
    private final Move move;
    private final Player shooter;
    private final Side enemy;
    private final List<Violation> found = new ArrayList<>();
    private final RuleSet rules;
    private final boolean strict;
    private CellSet hits;
    private Losses losses;

    /** What the opponent has admitted so far: the cells that were hit, and the ships that sank. */
    record Admitted(CellSet hits, Losses losses) {
        static Admitted nothingOf(GameSetup setup, Player owner) {
            return new Admitted(
                    CellSet.empty(setup.grid().size()),
                    Losses.none(setup.rules().side(owner)));
        }
    }

    /** Unless it is strict, it lets a class sink more often than the opponent has it, as stored sheets may hold that. */
    AnswerCheck(GameRecord before, Admitted admitted, Move move, boolean strict) {
        this.before = before;
        this.move = move;
        this.strict = strict;
        setup = before.setup();
        rules = setup.rules();
        shooter = move.player();
        enemy = rules.side(shooter.opponent());
        hits = admitted.hits();
        losses = admitted.losses();
    }

    /** Returns the record after the move. */
    GameRecord take(MoveResult answered) {
        Optional<Ability.Kind> looks = before.kindOf(move).filter(kind -> !kind.shoots());
        if (looks.isPresent()) {
            return before.after(hearScan(looks.get(), answered));
        }
        boolean asWhole =
                rules.volleyAnswer() == VolleyAnswer.TOTALS && !move.kind().ends();
        GameRecord next = before.after(asWhole ? hearTotals(answered) : hearShots(answered));
        requireAFleetLeft(next);
        return next;
    }

    Admitted admitted() {
        return new Admitted(hits, losses);
    }

    private MoveResult hearScan(Ability.Kind kind, MoveResult answered) {
        List<Cell> covered = before.cellsReachedBy(move);
        int most = switch (kind) {
            case DETECT -> Math.min(covered.size(), 1);
            case RANGE -> rules.width() + rules.height() - 2;
            default -> covered.size();
        };
        int number = answered.scanned().orElse(-1);
        if (number < 0 || number > most) {
            throw kind == Ability.Kind.RANGE
                    ? badAnswer("answer.steps", "this scan is answered with a number of steps, from 0 to {most}", most)
                    : badAnswer("answer.decks", "this scan is answered with a number of decks, from 0 to {most}", most);
        }
        if (kind != Ability.Kind.REVEAL) {
            if (!answered.revealed().isEmpty()) {
                throw badAnswer("answer.no-cells", "this scan is answered with a number, and shows no cells");
            }
            return MoveResult.ofScan(before.asWritten(move), number);
        }
        if (answered.revealed().size() != number || !covered.containsAll(answered.revealed())) {
            throw badAnswer(
                    "answer.revealed", "this scan is answered with the unshot cells of its area that hold a deck");
        }
        return MoveResult.ofReveal(before.asWritten(move), answered.revealed());
    }

    private MoveResult hearTotals(MoveResult answered) {
        Totals said = answered.totals()
                .orElseThrow(() -> badAnswer(
                        "answer.needs-totals", "under these rules the shots are answered as a whole, with totals"));
        Totals totals = new TotalsCheck(before, move).filledIn(said, losses);
        losses = losses.after(totals, rules, shooter.opponent());
        return MoveResult.ofTotals(before.asWritten(move), totals);
    }

    private MoveResult hearShots(MoveResult answered) {
        List<ShotResult> shots = answered.shots();
        List<Cell> targets = targetsFor(shots);
        if (answered.scanned().isPresent() || answered.totals().isPresent() || shots.size() != targets.size()) {
            throw badAnswer(
                    "answer.count",
                    "this move needs one answer for each shot, {shots} in all, not {answers}",
                    targets.size(),
                    shots.size());
        }
        List<ShotResult> answers = new ArrayList<>();
        for (int at = 0; at < targets.size(); at++) {
            answers.add(hear(targets.get(at), shots.get(at)));
            losses = losses.after(answers.get(at), rules);
        }
        Legality.require(found);
        return MoveResult.of(before.asWritten(move), answers);
    }

    /** A run ends at the first answer that is no miss. */
    private List<Cell> targetsFor(List<ShotResult> shots) {
        List<Cell> targets = before.cellsReachedBy(move);
        boolean runs = before.kindOf(move).equals(Optional.of(Ability.Kind.RUN));
        for (int at = 0; runs && at < Math.min(shots.size(), targets.size()); at++) {
            if (shots.get(at).outcome() != Outcome.MISS) {
                return targets.subList(0, at + 1);
            }
        }
        return targets;
    }

    private void requireAFleetLeft(GameRecord next) {
        PlayerResources left = next.resources().of(shooter.opponent());
        if (left.strength() < 0) {
            throw impossible(
                    "answer.more-than-fleet",
                    "these answers destroy more than the whole fleet; one of the answers so far is wrong");
        }
        if (left.strength() > 0 && next.openCellCount(shooter) == 0) {
            throw impossible(
                    "answer.no-cell-left",
                    "every cell would be shot with a ship still afloat; one of the answers so far is wrong");
        }
        // Elsewhere such answers do no harm to the turns, and stored sheets may hold them.
        boolean decksMatter = rules.shots(shooter.opponent()).kind() == Shots.Kind.PER_DECK
                || rules.volleyAnswer() == VolleyAnswer.TOTALS;
        if (decksMatter && left.decks() < left.strength()) {
            throw impossible(
                    "answer.too-few-decks",
                    "these hits leave too few decks for the ships afloat; one of the answers so far is wrong");
        }
    }

    private ShotResult hear(Cell target, ShotResult said) {
        boolean repeated = before.hasShot(shooter, target);
        Optional<Violation> fault = faultOfForm(target, said, repeated);
        if (fault.isPresent()) {
            return refuse(fault.get());
        }
        if (said.isHit()) {
            hits = hits.plus(setup.grid().index(target));
        }
        Optional<ShipClass> named = said.shipName().flatMap(enemy::shipClass);
        return switch (said.outcome()) {
            case MISS ->
                repeated
                        ? AnswerFilter.wasted(shooter, target)
                        : AnswerFilter.miss(
                                rules, shooter, target, said.nearDecks().orElse(said.isNear() ? 1 : 0));
            case HIT ->
                AnswerFilter.hit(
                        setup, shooter, target, named.map(ShipClass::name).orElse(""));
            case SUNK -> hearSinking(target, said, named);
            case MINE -> AnswerFilter.mine(setup, shooter, target);
        };
    }

    private Optional<Violation> faultOfForm(Cell target, ShotResult said, boolean repeated) {
        if (!said.cell().equals(target) || said.shooter() != shooter) {
            return badForm(
                    target,
                    "answer.other-shot",
                    "{cell} is not the shot that its answer is about; answer the shots in their order");
        }
        if (repeated && said.outcome() != Outcome.MISS) {
            return badForm(target, "answer.repeated", "{cell} was shot before, so the answer is a miss");
        }
        if (said.outcome() == Outcome.MINE && enemy.mineCount() == 0) {
            return badForm(target, "answer.no-mines", "{cell} cannot be a mine, as the opponent has none");
        }
        if (said.outcome() == Outcome.SUNK && !AnswerFilter.tellsSinkings(rules)) {
            return badForm(
                    target, "answer.no-sinking", "{cell} is answered as a hit, since these rules tell no sinking");
        }
        if (said.shipName().isPresent() != AnswerFilter.tellsName(rules, said.outcome())) {
            return said.shipName().isPresent()
                    ? badForm(target, "answer.no-name", "{cell} is answered without a name under these rules")
                    : badForm(target, "answer.needs-name", "{cell} needs the name of the ship in its answer");
        }
        if (said.shipName().isPresent()
                && said.shipName().flatMap(enemy::shipClass).isEmpty()) {
            return badForm(
                    target,
                    "answer.unknown-ship",
                    "{cell} cannot be a {ship}, as the opponent has no such class",
                    said.shipName().get());
        }
        if (!said.shipCells().isEmpty() && !(said.outcome() == Outcome.SUNK && AnswerFilter.showsSunkShips(rules))) {
            return badForm(target, "answer.no-outline", "{cell} is answered without a ship's cells under these rules");
        }
        return faultOfNearness(said, said.outcome() == Outcome.MISS && !repeated ? rules.nearMiss() : NearMiss.NONE);
    }

    private Optional<Violation> faultOfNearness(ShotResult said, NearMiss told) {
        if (said.nearDecks().isPresent() != (told == NearMiss.COUNTED)) {
            return told == NearMiss.COUNTED
                    ? badForm(
                            said.cell(),
                            "answer.needs-near-decks",
                            "{cell} needs the number of decks next to it in its answer")
                    : badForm(
                            said.cell(),
                            "answer.no-near-decks",
                            "{cell} is answered without a number of decks next to it");
        }
        if (said.nearDecks().isPresent() && said.isNear() != (said.nearDecks().getAsInt() > 0)) {
            return badForm(
                    said.cell(),
                    "answer.near-and-decks",
                    "{cell} is a near miss exactly if the number of decks next to it is not 0");
        }
        return said.isNear() && told == NearMiss.NONE
                ? badForm(said.cell(), "answer.no-near-miss", "{cell} cannot be a near miss under these rules")
                : Optional.empty();
    }

    private Optional<Violation> badForm(Cell target, String key, String template, Object... values) {
        return Optional.of(Legality.about(target, rules, Violation.Kind.BAD_ANSWER, key, template, values));
    }

    private ShotResult hearSinking(Cell target, ShotResult said, Optional<ShipClass> named) {
        String name = named.map(ShipClass::name).orElse("");
        if (strict && named.isPresent() && !losses.hasAfloat(name)) {
            return refuse(
                    target,
                    Violation.Kind.IMPOSSIBLE_ANSWERS,
                    "answer.class-sunk",
                    "{cell} would sink one {ship} more than the opponent has; one of the answers so far is wrong",
                    name);
        }
        if (!AnswerFilter.showsSunkShips(rules)) {
            return AnswerFilter.sinking(setup, shooter, target, name, List.of(), List.of());
        }
        List<ShipClass> classes = named.map(List::of).orElse(enemy.ships());
        boolean given = !said.shipCells().isEmpty();
        boolean diagonal = rules.shipsLie() == ShipsLie.DIAGONAL;
        boolean apart = diagonal ? rules.touching() == Touching.NONE : rules.touching() != Touching.FREE;
        boolean traced = apart && classes.stream().allMatch(AnswerCheck::isTracedByItsHits);
        if (!given && !traced) {
            return refuse(
                    target,
                    Violation.Kind.BAD_ANSWER,
                    "answer.needs-outline",
                    "{cell} needs the cells of the sunk ship in its answer");
        }
        List<Cell> patch = !traced
                ? List.of()
                : diagonal ? setup.grid().touching(target, hits) : setup.grid().joinedTo(target, hits);
        List<Cell> cells = given ? List.copyOf(new TreeSet<>(said.shipCells())) : patch;
        if (!cells.contains(target) || !cells.stream().allMatch(this::isWater)) {
            return refuse(
                    target,
                    Violation.Kind.BAD_ANSWER,
                    "answer.outline-elsewhere",
                    "{cell} must be one of the sunk ship's cells, and all of them on the water");
        }
        if (traced && !cells.equals(patch)) {
            return refuse(
                    target,
                    Violation.Kind.IMPOSSIBLE_ANSWERS,
                    "answer.outline-not-hits",
                    "{cell} would sink a ship that is not the hits joined to it; one of the answers so far is wrong");
        }
        if (classes.stream().noneMatch(ships -> Losses.canCover(rules, ships, cells))) {
            Object ship = named.isPresent() ? name : Message.of("what.ship", "ship");
            return refuse(
                    target,
                    Violation.Kind.IMPOSSIBLE_ANSWERS,
                    "answer.unknown-shape",
                    "{cell} would sink a {ship} of {decks} deck{decks:s} in a shape that the opponent has not; one of the answers so far is wrong",
                    ship,
                    cells.size());
        }
        if (strict && losses.classOf(cells, rules).isEmpty()) {
            return refuse(
                    target,
                    Violation.Kind.IMPOSSIBLE_ANSWERS,
                    "answer.shape-sunk",
                    "{cell} would sink one more ship of its shape than the opponent has; one of the answers so far is wrong");
        }
        return AnswerFilter.sinking(
                setup, shooter, target, name, cells, setup.grid().settledBy(cells));
    }

    /** Whether such a ship, when it sinks, is one joined patch of hits. */
    private static boolean isTracedByItsHits(ShipClass ships) {
        Shape shape = ships.shape();
        return shape.vital().isEmpty() ? shape.isStraight() || Grid.isJoined(shape) : shape.size() == 1;
    }

    private boolean isWater(Cell cell) {
        return rules.contains(cell) && !rules.isIsland(cell);
    }

    private ShotResult refuse(Cell target, Violation.Kind kind, String key, String template, Object... values) {
        return refuse(Legality.about(target, rules, kind, key, template, values));
    }

    /** The answer that it returns only fills the place, so that the faults of the other shots are found too. */
    private ShotResult refuse(Violation fault) {
        found.add(fault);
        return AnswerFilter.miss(shooter, fault.cells().get(0));
    }

    static RuleViolationException badAnswer(String key, String template, Object... values) {
        return Legality.refusal(Violation.Kind.BAD_ANSWER, key, template, values);
    }

    static RuleViolationException impossible(String key, String template, Object... values) {
        return Legality.refusal(Violation.Kind.IMPOSSIBLE_ANSWERS, key, template, values);
    }
}
