package io.github.battleship4j.testing;

import static io.github.battleship4j.api.Player.FIRST;
import static io.github.battleship4j.api.Player.SECOND;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.battleship4j.Bots;
import io.github.battleship4j.FairPlay;
import io.github.battleship4j.Notation;
import io.github.battleship4j.api.Audit;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Commitment;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Salt;
import io.github.battleship4j.api.Sheet;
import io.github.battleship4j.views.AddedRules;
import io.github.battleship4j.views.History;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Two players who tell each other their answers as text, beside a referee. */
public final class TwoSheets {
    private TwoSheets() {}

    /** The sheets agree with the game at every move, pass their audit, and fail it with other secret moves. */
    public static void assertAgreement(Scenario scenario, long seed) {
        RuleSet rules = scenario.rules();
        Salt salt = Salt.of(new byte[16]);
        Map<Player, Sheet> sheets = new EnumMap<>(Map.of(FIRST, scenario.sheet(FIRST), SECOND, scenario.sheet(SECOND)));
        List<Commitment> ofSecond =
                new ArrayList<>(List.of(FairPlay.commit(rules, SECOND, scenario.fleet(SECOND), salt)));
        Game game = scenario.start();
        while (!game.isOver()) {
            Move move = Bots.random().choose(game.viewFor(game.turn()), seed);
            game = game.play(move);
            int made = sheets.get(FIRST).view().moveCount();
            List<Move> all = History.withAutomaticMoves(game);
            for (Move step : all.subList(made, all.size())) {
                Player owner = AddedRules.ownerOfWaters(step, rules);
                sheets.put(owner, sheets.get(owner).play(step));
                String line =
                        Notation.format(sheets.get(owner).view().lastMove().orElseThrow(), rules);
                sheets.put(
                        owner.opponent(),
                        sheets.get(owner.opponent()).record(Notation.parseMoveResult(line, rules, step.player())));
                if (owner == SECOND && AddedRules.isSecret(step, rules)) {
                    ofSecond.add(FairPlay.commit(sheets.get(SECOND).view(), salt));
                }
            }
            for (Player player : Player.values()) {
                assertThat(sheets.get(player).view().spectatorView()).isEqualTo(game.spectatorView());
            }
        }
        List<Move> secret = game.viewFor(SECOND).secretMoves();
        Audit audit = FairPlay.audit(sheets.get(FIRST).view(), ofSecond, scenario.fleet(SECOND), secret, salt);
        assertThat(audit.isFair()).as(audit.report()).isTrue();
        assertThat(FairPlay.parseAudit(FairPlay.format(audit), UsersRules.ALL)).isEqualTo(audit);
        if (!secret.isEmpty()) {

            for (List<Move> lie : List.of(
                    List.<Move>of(),
                    Stream.concat(
                                    Stream.of(Move.use(
                                            SECOND, secret.get(0).ability().orElseThrow(), Cell.of(50, 50))),
                                    secret.stream().skip(1))
                            .toList())) {
                assertThat(FairPlay.audit(sheets.get(FIRST).view(), ofSecond, scenario.fleet(SECOND), lie, salt)
                                .isFair())
                        .isFalse();
            }
        }
    }
}
