package io.github.battleship4j.engine;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.battleship4j.Notation;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.rule.FleetRule;
import io.github.battleship4j.api.rule.Rule;
import io.github.battleship4j.testing.Chance;
import io.github.battleship4j.testing.Generators;
import io.github.battleship4j.testing.Scenario;
import io.github.battleship4j.testing.Script;
import io.github.battleship4j.testing.TwoSheets;
import io.github.battleship4j.testing.UsersRules;
import io.github.battleship4j.trial.Trial;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Users' rules of every kind, mixed with each other and with the library's. */
class AddedRulesPropertyTest {
    private static RuleSet withSome(RuleSet base, Chance chance) {
        RuleSet rules = base;
        for (Rule rule : chance.shuffled(UsersRules.ALL)) {
            // Random fleets have a property of their own, and here they must stay legal.
            if (!(rule instanceof FleetRule) && chance.percent(35)) {
                rules = chance.percent(70)
                        ? rules.plus(rule)
                        : rules.plus(chance.oneOf(List.of(Player.values())), rule);
            }
        }
        return rules;
    }

    @Property(seed = "1", tries = 50)
    void everyStepIsPureSecretUndoneAndSaved(
            @ForAll(supplier = Generators.AllTinyScripts.class) Script script, @ForAll long seed) {
        RuleSet rules = withSome(script.rules(), new Chance(seed));
        assertThat(new Trial(rules, seed).fault()).as(Notation.format(rules)).isEmpty();
    }

    @Property(seed = "1", tries = 120)
    void twoSheetsThatTalkInTextAgreeWithAGameAndPassTheirAudits(
            @ForAll(supplier = Generators.AllTinyScripts.class) Script script, @ForAll long seed) {
        Scenario plain = script.scenario();
        RuleSet rules = withSome(plain.rules(), new Chance(seed));
        Scenario scenario = new Scenario(rules, plain.first(), plain.firstFleet(), plain.secondFleet());
        TwoSheets.assertAgreement(scenario, seed);
    }

    @Property(seed = "1", tries = 60)
    void theLegalMovesAreLegalDistinctAndReachEveryTarget(
            @ForAll(supplier = Generators.AllTinyScripts.class) Script script, @ForAll long seed) {
        for (Game game :
                new Chance(seed).shuffled(script.games()).stream().limit(3).toList()) {
            List<Move> moves = game.viewFor(game.turn()).legalMoves();
            assertThat(moves.stream().limit(300))
                    .doesNotHaveDuplicates()
                    .allMatch(move -> game.check(move).isEmpty());
            assertThat(moves.stream()
                            .filter(move -> move.kind() == Move.Kind.FIRE)
                            .flatMap(move -> move.cells().stream())
                            .distinct())
                    .containsExactlyInAnyOrderElementsOf(game.targets());
            assertThat(game.viewFor(game.turn().opponent()).legalMoves()).isEmpty();
        }
    }
}
