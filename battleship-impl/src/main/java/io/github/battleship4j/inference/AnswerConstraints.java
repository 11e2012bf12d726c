package io.github.battleship4j.inference;

import io.github.battleship4j.api.Ability;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.RuleSet;
import java.util.Arrays;
import java.util.List;

/** Says each answer that is about several cells at once as constraints. */
final class AnswerConstraints {
    private AnswerConstraints() {}

    static List<CountConstraint> of(MoveResult answered, int age, Evidence evidence) {
        Move move = answered.move();
        RuleSet rules = evidence.rules();
        Ability ability =
                move.ability().flatMap(rules.side(move.player())::ability).orElseThrow();
        int[] unshotThen = Arrays.stream(evidence.board()
                        .indexes(ability.area().cellsAt(move.cells().get(0), rules)))
                .filter(cell -> evidence.ageOf(cell) < age)
                .toArray();
        return List.of(CountConstraint.exactly(answered.scanned().orElseThrow(), unshotThen));
    }
}
