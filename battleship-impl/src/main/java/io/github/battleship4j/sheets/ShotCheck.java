package io.github.battleship4j.sheets;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.NearMiss;
import io.github.battleship4j.api.Outcome;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.RuleViolationException;
import io.github.battleship4j.api.ShotResult;
import io.github.battleship4j.api.Side;
import io.github.battleship4j.api.Violation;
import io.github.battleship4j.engine.GameRecord;
import io.github.battleship4j.grid.CellSet;
import io.github.battleship4j.refusals.Refusals;
import io.github.battleship4j.util.Mutable;
import io.github.battleship4j.views.AnswerFilter;
import io.github.battleship4j.views.Losses;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.TreeSet;

/** Takes down the answers to the shots of one move, in their order. */
@Mutable
final class ShotCheck {
    private final GameRecord before;
    private final RuleSet rules;
    private final Player shooter;
    private final Side enemy;
    private final boolean strict;
    private CellSet hits;
    private Losses losses;

    ShotCheck(GameRecord before, Player owner, boolean strict) {
        this.before = before;
        this.strict = strict;
        rules = before.rules();
        shooter = owner.opponent();
        enemy = rules.side(owner);
        hits = before.of(owner).hit();
        losses = before.losses(owner);
    }

    /** Refuses with the faults of all the shots at once. */
    List<ShotResult> hear(List<Cell> targets, List<ShotResult> said) {
        List<ShotResult> answers = new ArrayList<>();
        List<Violation> found = new ArrayList<>();
        for (int at = 0; at < targets.size(); at++) {
            try {
                answers.add(hear(targets.get(at), said.get(at)));
                losses = losses.after(answers.get(answers.size() - 1));
            } catch (RuleViolationException refused) {
                found.addAll(refused.violations());
            }
        }
        Refusals.require(found);
        return answers;
    }

    private ShotResult hear(Cell target, ShotResult said) {
        boolean repeated = before.isShot(shooter.opponent(), target);
        faultOfForm(target, said, repeated).ifPresent(fault -> Refusals.require(List.of(fault)));
        ShotResult answer = spelled(ShotResult.of(shooter, target, said.outcome()), said);
        if (repeated) {
            return ShotResult.wasted(shooter, target);
        }
        if (said.outcome() == Outcome.MISS) {
            return said.nearDecks().isPresent()
                    ? answer.withNearDecks(said.nearDecks().getAsInt())
                    : answer.withNear(said.isNear());
        }
        if (said.outcome() == Outcome.SUNK) {
            answer = answer.withShipCells(new SinkingCheck(before, said, hits, losses).cells(strict));
        }
        return AnswerFilter.worded(rules, answer);
    }

    /** An answer of any form, with what a person would leave out. */
    ShotResult filledIn(ShotResult said) {
        ShotResult answer = spelled(said, said).withShipCells(List.copyOf(new TreeSet<>(said.shipCells())));
        if (said.outcome() == Outcome.SUNK && said.shipCells().isEmpty() && AnswerFilter.showsSunkShips(rules)) {
            answer = answer.withShipCells(new SinkingCheck(before, said, hits, losses).cells(false));
        }
        return answer.settledUnder(rules);
    }

    /** Notes a hit, and spells its ship's name as the rules do. */
    private ShotResult spelled(ShotResult answer, ShotResult said) {
        if (said.isHit()) {
            hits = hits.plus(before.setup().grid().index(said.cell()));
        }
        return said.shipName()
                .flatMap(enemy::shipClass)
                .map(ships -> answer.withShipName(ships.name()))
                .orElse(answer);
    }

    private Optional<Violation> faultOfForm(Cell target, ShotResult said, boolean repeated) {
        if (!said.cell().equals(target) || said.shooter() != shooter) {
            return badForm(
                    target,
                    "answer.other-shot",
                    "{cell} is not the shot that its answer is about; answer the shots in their order");
        }
        if (said.outcome() == Outcome.UNTOLD || !said.notes().isEmpty()) {
            return badForm(target, "answer.no-rule", "{cell} has an answer that no rule of this game gives");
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
        return Optional.of(Refusals.about(target, rules, Violation.Kind.BAD_ANSWER, key, template, values));
    }
}
