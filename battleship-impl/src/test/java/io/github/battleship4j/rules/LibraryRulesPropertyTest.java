package io.github.battleship4j.rules;

import static io.github.battleship4j.api.Player.FIRST;
import static io.github.battleship4j.api.Player.SECOND;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.battleship4j.Battleship;
import io.github.battleship4j.Notation;
import io.github.battleship4j.api.Area;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.GameView;
import io.github.battleship4j.api.Mark;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.NotationException;
import io.github.battleship4j.api.Placement;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.rule.Action;
import io.github.battleship4j.api.rule.Rule;
import io.github.battleship4j.testing.Chance;
import io.github.battleship4j.testing.NaiveGeometry;
import io.github.battleship4j.testing.Scenario;
import io.github.battleship4j.testing.TwoSheets;
import io.github.battleship4j.trial.Trial;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** The library's added rules, mixed with each other and with the older ones. */
class LibraryRulesPropertyTest {
    private static final List<String> OLDER =
            List.of("after-hit: pass", "touching: free", "near-miss: told", "turns-lost: 2");

    /** A mix that is not refused, of about a third of the lines. */
    private static RuleSet mix(Chance chance, List<String> more) {
        while (true) {
            List<String> lines = new ArrayList<>(OLDER);
            lines.addAll(NaiveOpenReferee.LINES);
            lines.addAll(more);
            lines.removeIf(line -> chance.percent(65));
            if (!Collections.disjoint(lines, NaiveOpenReferee.TURNS) && !lines.contains(OLDER.get(0))) {
                lines.add(OLDER.get(0));
            }
            if (lines.contains("turns: rounds")) {
                lines.remove("turns-lost: 2");
                lines.add("turns-lost: 0");
            }
            String mines = lines.stream().anyMatch(line -> line.matches("(give|mines|turns-).*")) ? "mines: 2\n" : "";
            try {
                return Notation.parseRules(NaiveOpenReferee.BASE + mines + String.join("\n", lines));
            } catch (NotationException contradiction) {
                assertThat(contradiction.kind()).isEqualTo(NotationException.Kind.ILLEGAL);
            }
        }
    }

    @Property(seed = "1", tries = 60)
    void wholeGamesAgreeWithTheNaiveReferee(@ForAll long seed) {
        Chance chance = new Chance(seed);
        RuleSet rules = mix(chance, NaiveOpenReferee.TURNS);
        Game game = Battleship.newGame(rules, FIRST)
                .place(FIRST, fleet(rules, FIRST, chance))
                .place(SECOND, fleet(rules, SECOND, chance));
        Set<String> keys = rules.added(FIRST).stream().map(Rule::key).collect(Collectors.toSet());
        NaiveOpenReferee naive = new NaiveOpenReferee(rules, keys, game::fleet);
        while (!naive.isOver()) {
            Game now = game;
            Object story = new Object() {
                @Override
                public String toString() {
                    return Notation.format(now);
                }
            };
            assertThat(game.turn()).as("%s", story).isEqualTo(naive.turn());
            for (int tries = 0; tries < 4; tries++) {
                Move wild = wild(game, chance);
                assertThat(game.check(wild).isEmpty()).as("%s%s", story, wild).isEqualTo(naive.allows(wild));
            }
            Move move = wild(game, chance);
            for (int tries = 0; tries < 5 && !naive.allows(move); tries++) {
                move = wild(game, chance);
            }
            move = naive.allows(move) && chance.percent(90)
                    ? move
                    : chance.oneOf(game.viewFor(game.turn()).legalMoves());
            assertThat(naive.allows(move)).as("%s%s", story, move).isTrue();
            int before = game.moveCount();
            game = game.play(move);
            assertThat(game.history().stream().skip(before).flatMap(LibraryRulesPropertyTest::said))
                    .as("%s%s", story, move)
                    .containsExactlyElementsOf(naive.play(move));
            assertNothingHiddenLiesUnderADot(game);
            assertThat(game.score(FIRST)).isEqualTo(naive.score(FIRST));
            assertThat(game.isOver()).as("%s%s", story, move).isEqualTo(naive.isOver());
        }
        assertThat(game.winner()).isEqualTo(naive.winner());
    }

    private static Fleet fleet(RuleSet rules, Player owner, Chance chance) {
        Placement placement = Battleship.placement(rules, owner);
        Fleet fleet = Battleship.randomFleet(rules, owner, chance.between(0, 1_000_000))
                .withExtras(List.of());
        for (List<Fleet.Extra> offers = placement.extras(fleet); !offers.isEmpty(); offers = placement.extras(fleet)) {
            fleet = fleet.plusExtra(chance.oneOf(offers));
        }
        return fleet;
    }

    private static Move wild(Game game, Chance chance) {
        Player player = game.turn();
        Cell cell = chance.cell(game.rules());
        List<String> names = new ArrayList<>(List.of("bomb", "radar", "seeker"));
        game.rules().added(player).stream().filter(Action.class::isInstance).forEach(rule -> names.add(rule.key()));
        String name = game.demand().filter(demand -> chance.percent(80)).orElseGet(() -> chance.oneOf(names));
        if (game.demand().isEmpty() && chance.percent(50)) {
            return Move.fire(
                    player,
                    Stream.generate(() -> chance.cell(game.rules()))
                            .limit(game.shotsThisTurn())
                            .toList());
        }
        boolean namesTwo = name.equals("move-ship") || (name.equals("flee") && chance.percent(60));
        Cell near = chance.oneOf(Area.box(3, 3).cellsAt(cell, game.rules()));
        return Move.use(player, name, namesTwo ? List.of(cell, near) : List.of(cell));
    }

    private static Stream<String> said(MoveResult heard) {
        Stream<String> shots = heard.shots().stream()
                .map(shot -> shot.cell() + " " + shot.outcome() + (shot.isNear() ? " near" : "")
                        + (shot.notes().containsKey("armour") ? " armour" : ""));
        return Stream.concat(heard.scanned().stream().mapToObj(number -> "told " + number), shots);
    }

    @Property(seed = "1", tries = 20)
    void twoSheetsAgreeWithAGameAndPassTheirAudits(@ForAll long seed) {
        Chance chance = new Chance(seed);
        RuleSet rules = mix(chance, NaiveOpenReferee.TURNS);
        TwoSheets.assertAgreement(
                new Scenario(rules, FIRST, fleet(rules, FIRST, chance), fleet(rules, SECOND, chance)), seed);
    }

    @Property(seed = "1", tries = 8)
    void everyGameEndsLeaksNothingAndSurvivesUndoAndSaving(@ForAll long seed) {
        List<String> more = List.of("turns: rounds", "shots: 2", "repeated-shot: wasted", "ammunition: 20");
        RuleSet mixed = mix(new Chance(seed), more);
        assertThat(new Trial(mixed, seed).fault()).as(Notation.format(mixed)).isEmpty();
    }

    private static void assertNothingHiddenLiesUnderADot(Game game) {
        GameView heard = game.spectatorView();
        PlayerView own = game.viewFor(FIRST);
        assertThat(NaiveGeometry.board(game.rules()))
                .filteredOn(cell -> heard.mark(FIRST, cell) == Mark.DOT)
                .allMatch(cell -> own.mark(FIRST, cell) == Mark.DOT);
    }
}
