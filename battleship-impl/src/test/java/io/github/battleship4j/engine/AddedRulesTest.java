package io.github.battleship4j.engine;

import static io.github.battleship4j.api.Player.FIRST;
import static io.github.battleship4j.api.Player.SECOND;
import static io.github.battleship4j.testing.Paper.FLEET;
import static io.github.battleship4j.testing.Paper.SMALL;
import static io.github.battleship4j.testing.Paper.after;
import static io.github.battleship4j.testing.Paper.game;
import static io.github.battleship4j.testing.Paper.lastLine;
import static io.github.battleship4j.testing.Paper.lastShot;
import static io.github.battleship4j.testing.Paper.outcomes;
import static io.github.battleship4j.testing.Refusals.kindsOf;
import static io.github.battleship4j.testing.Typed.cell;
import static io.github.battleship4j.testing.Typed.fleet;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.battleship4j.Battleship;
import io.github.battleship4j.Bots;
import io.github.battleship4j.FairPlay;
import io.github.battleship4j.Notation;
import io.github.battleship4j.PlainData;
import io.github.battleship4j.Rules;
import io.github.battleship4j.api.Bot;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Ending;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.Lettered;
import io.github.battleship4j.api.Mark;
import io.github.battleship4j.api.Message;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.Outcome;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.RuleViolationException;
import io.github.battleship4j.api.Salt;
import io.github.battleship4j.api.ShotResult;
import io.github.battleship4j.api.Violation;
import io.github.battleship4j.api.rule.Rule;
import io.github.battleship4j.api.rule.ShotRule;
import io.github.battleship4j.api.rule.Standing;
import io.github.battleship4j.api.rule.TurnRule;
import io.github.battleship4j.api.rule.Waters;
import io.github.battleship4j.notation.rules.RulesReader;
import io.github.battleship4j.notation.text.Key;
import io.github.battleship4j.testing.UsersRules;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiFunction;
import java.util.function.BinaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Each thing that a user's rule can do. Both fleets are {@code A1-C1 F2-F3 B4}. */
class AddedRulesTest {
    @Test
    void aRuleForbidsAFleetOfOneSideOrBoth() {
        Fleet single = fleet("A1-C1 F2-F3 A4");
        RuleSet rules = SMALL.plus(SECOND, new UsersRules.OffFirstColumn());
        assertThat(Battleship.placement(rules, FIRST).check(single)).isEmpty();
        assertThat(kindsOf(Battleship.placement(rules, SECOND).check(single)))
                .containsExactly(Violation.Kind.FORBIDDEN);
    }

    @Test
    void aRuleForbidsAMoveAndItsCellsAreNoTargets() {
        Game game = after(game(SMALL.plus(new UsersRules.OtherRow())), "A1");
        assertThat(kindsOf(() -> game.fire(FIRST, "B1"))).containsExactly(Violation.Kind.FORBIDDEN);
        assertThat(game.targets()).hasSize(18).noneMatch(cell -> cell.row() == 0);
    }

    @Test
    void aRuleWithholdsAnAnswerThatTheOwnerStillSees() {
        Game game = after(game(SMALL.plus(new UsersRules.Fog())), "A1");
        assertThat(lastLine(game)).isEqualTo("1: A1 untold");
        assertThat(game.turn()).isEqualTo(SECOND);
        assertThat(game.viewFor(FIRST).mark(SECOND, cell("A1"))).isEqualTo(Mark.FIRED);
        assertThat(game.viewFor(SECOND).mark(SECOND, cell("A1"))).isEqualTo(Mark.HIT);
    }

    @Test
    void aRuleAddsNotesAndKeepsASecretCounter() {
        Game game = after(game(SMALL.plus(new UsersRules.Echo())), "F1");
        assertThat(lastLine(game)).isEqualTo("1: F1 miss [in-row=3] {echo}");
        assertThat(game.viewFor(SECOND).secretCounters()).isEqualTo(Map.of("echo", 1));
        assertThat(game.viewFor(FIRST).secretCounters()).isEmpty();
    }

    @Test
    void aSecretMoveReachesOnlyItsOwnersView() {
        Game start = game(SMALL.plus(new UsersRules.Dive()));
        Game here = start.play(Move.use(FIRST, "DIVE", cell("D4")));
        Game there = start.play(Move.use(FIRST, "dive", cell("A3")));
        assertThat(lastLine(here)).isEqualTo("1: dive");
        assertThat(here).isNotEqualTo(there);
        assertThat(here.viewFor(SECOND)).isEqualTo(there.viewFor(SECOND));
        assertThat(ObjectGraph.reachableFrom(here.viewFor(SECOND)))
                .isEqualTo(ObjectGraph.reachableFrom(there.viewFor(SECOND)));
        assertThat(here.viewFor(FIRST).secretMoves()).containsExactly(Move.use(FIRST, "dive", cell("D4")));
        assertThat(outcomes(after(here, "D4"))).containsExactly(Outcome.SUNK);
        assertThat(here.undo()).isEqualTo(start);
        assertThat(kindsOf(() -> start.play(Move.use(FIRST, "dive", List.of()))))
                .containsExactly(Violation.Kind.WRONG_SHOT_COUNT);
    }

    @Test
    void aDemandedMoveComesFirstAndTakesNobodysTurn() {
        Game game = after(game(SMALL.plus(new UsersRules.Toll())), "B4");
        assertThat(game.demand()).contains("toll");
        assertThat(game.targets()).isEmpty();
        assertThat(kindsOf(() -> game.fire(FIRST, "A1"))).containsExactly(Violation.Kind.MOVE_DEMANDED);

        Game paid = game.play(Bots.admiral(), 1);
        assertThat(lastLine(paid)).isEqualTo("1: toll {6}");
        assertThat(paid.turn()).isEqualTo(FIRST);
        assertThat(paid.demand()).isEmpty();
    }

    @Test
    void aRuleEndsTheGame() {
        Game game = after(game(SMALL.plus(new UsersRules.FirstTo(2))), "A1 F2");
        assertThat(game.winner()).contains(FIRST);
        assertThat(game.ending()).contains(Ending.BY_RULE);
    }

    @Test
    void rulesAreEqualByKeyAndValueAndOneOfAKeyReplacesAnother() {
        RuleSet two = SMALL.plus(new UsersRules.FirstTo(2));
        assertThat(SMALL.plus(new UsersRules.FirstTo(5)).plus(new UsersRules.FirstTo(2)))
                .isEqualTo(two)
                .isNotEqualTo(SMALL);
        assertThat(Notation.format(two)).contains("first-to: \"2 hits, #1 wins\"\n");
        assertThat(Notation.explain(SMALL.plus(SECOND, new UsersRules.Fog())))
                .extracting(Message::text)
                .contains("For player 2 alone: The rule fog holds.");
        Salt salt = FairPlay.randomSalt();
        assertThat(FairPlay.commit(two, FIRST, fleet(FLEET), salt))
                .isNotEqualTo(FairPlay.commit(SMALL.plus(new UsersRules.FirstTo(3)), FIRST, fleet(FLEET), salt));
    }

    @Test
    void aRuleThatTheReaderWasNotHandedIsRefusedByItsName() {
        RuleSet rules = SMALL.plus(new UsersRules.Fog());
        assertThatThrownBy(() -> Notation.parseRules(Notation.format(rules))).hasMessageContaining("\"fog\"");
        assertThatThrownBy(() -> PlainData.toRules(PlainData.of(rules))).hasMessageContaining("no rule \"fog\"");
        assertThatThrownBy(() -> Notation.parseRules("first-to: many", UsersRules.ALL))
                .hasMessageContainingAll("line 1", "write a whole number");
    }

    @Test
    void noRuleTakesAKeyOfTheLibrary() {
        record Keyed(String key) implements UsersRules.Named {}
        for (String key : Key.namesOf(Key.joined(RulesReader.KEYS, Key.OF_VIEW))) {
            assertThat(kindsOf(() -> SMALL.plus(new Keyed(key)))).containsExactly(Violation.Kind.BAD_NAME);
        }
        assertThat(kindsOf(() -> SMALL.plus(new Keyed("B6")))).containsExactly(Violation.Kind.BAD_NAME);
    }

    private record BadShot(BiFunction<Waters, Waters, Waters> result) implements ShotRule, UsersRules.Named {
        @Override
        public Waters shot(Cell cell, Waters before, Waters usual) {
            return result.apply(before, usual);
        }
    }

    private record BadTurn(BinaryOperator<Standing> result) implements TurnRule, UsersRules.Named {
        @Override
        public Standing after(MoveResult heard, Standing before, Standing usual) {
            return result.apply(before, usual);
        }
    }

    @Test
    void aRuleThatThrowsOrReturnsNonsenseIsNamedAndChangesNothing() {
        for (Rule rule : List.of(
                new BadShot((before, usual) -> null),
                new BadShot((before, usual) -> before),
                new BadShot((before, usual) -> before.shoot(cell("A1"))),
                new BadShot((before, usual) -> before.answer(cell("F1"), Outcome.SUNK)),
                new BadShot((before, usual) -> usual.withLastAnswer(ShotResult.of(FIRST, cell("Z9"), Outcome.HIT))),
                new BadShot((before, usual) -> usual.withFleet(fleet("A1-C1 A1-A2 B4"))),
                new BadShot((before, usual) -> {
                    throw new IllegalStateException("the fleet is " + before.fleet());
                }),
                new BadTurn((before, usual) -> before),
                new BadTurn((before, usual) -> usual.withDemand(FIRST, "nothing")),
                new BadTurn((before, usual) -> usual.withTurnsOwed(FIRST, -1)))) {
            Game game = game(SMALL.plus(new UsersRules.Echo()).plus(rule));
            assertThatThrownBy(() -> game.fire(FIRST, "A1"))
                    .isInstanceOfSatisfying(RuleViolationException.class, refused -> {
                        assertThat(kindsOf(refused.violations())).containsExactly(Violation.Kind.BROKEN_RULE);
                        assertThat(refused.violations().get(0).name()).contains(rule.key());
                    })
                    .hasMessageNotContaining("F2");
            assertThat(game.moveCount()).isZero();
        }
    }

    @Test
    void theAuthorsCheckFindsAnImpureRuleALeakAndSettingsThatAreNotSaved() {
        AtomicInteger calls = new AtomicInteger();
        Rule impure = new BadTurn((before, usual) -> usual.withCounter(FIRST, "calls", calls.incrementAndGet()));
        assertThat(Rules.faults(SMALL.plus(new UsersRules.Fog()).plus(impure)))
                .singleElement()
                .asString()
                .startsWith("bad-turn: impure");

        AtomicInteger stash = new AtomicInteger();
        Rule peeks = new BadShot((before, usual) -> {
            stash.set(before.fleet().hashCode());
            return usual;
        });
        Rule tells = new BadTurn((before, usual) -> usual.withCounter(FIRST, "fleet", stash.get()));
        assertThat(Rules.faults(SMALL.plus(peeks).plus(tells)))
                .singleElement()
                .asString()
                .startsWith("bad-shot with bad-turn: leaks");

        record Forgetful(int hits) implements TurnRule, UsersRules.Named {
            @Override
            public Rule withValue(String value) {
                return new Forgetful(0);
            }

            @Override
            public Standing after(MoveResult heard, Standing before, Standing usual) {
                return usual.withCounter(FIRST, "hits", hits);
            }
        }
        assertThat(Rules.faults(SMALL.plus(new Forgetful(2))))
                .singleElement()
                .asString()
                .contains("does not survive saving");
    }

    @Test
    void aBotCannotMoveForItsEnemy() {
        Bot sly = (view, seed) -> Move.resign(view.player().opponent());
        assertThat(kindsOf(() -> game(SMALL).play(sly))).containsExactly(Violation.Kind.OUT_OF_TURN);
    }

    @Test
    void aCellsNameGoesByTheRulesLetters() {
        Game game = game(SMALL.withLettered(Lettered.ROWS)).fire(FIRST, "B6");
        assertThat(lastShot(game).cell()).isEqualTo(Cell.of(5, 1));
    }

    @Test
    void fleetsAndSaltsWithoutASeedDiffer() {
        RuleSet rules = RuleSet.classic();
        assertThat(Battleship.randomFleet(rules, FIRST)).isNotEqualTo(Battleship.randomFleet(rules, FIRST));
        assertThat(FairPlay.randomSalt()).isNotEqualTo(FairPlay.randomSalt());
        assertThat(Stream.generate(Battleship::drawLots).limit(100)).contains(FIRST, SECOND);
    }
}
