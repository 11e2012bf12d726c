package io.github.battleship4j.fairplay;

import static io.github.battleship4j.api.Player.FIRST;
import static io.github.battleship4j.api.Player.SECOND;
import static io.github.battleship4j.fairplay.Samples.audit;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.battleship4j.Battleship;
import io.github.battleship4j.FairPlay;
import io.github.battleship4j.api.Audit;
import io.github.battleship4j.api.Commitment;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.Mark;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.Placement;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.Salt;
import io.github.battleship4j.api.Sheet;
import io.github.battleship4j.api.Ship;
import io.github.battleship4j.api.Violation;
import io.github.battleship4j.fairplay.Lies.Lie;
import io.github.battleship4j.testing.Generators;
import io.github.battleship4j.testing.NaiveReferee;
import io.github.battleship4j.testing.Scenario;
import io.github.battleship4j.testing.Script;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;
import net.jqwik.api.statistics.StatisticsReport;
import net.jqwik.api.statistics.StatisticsReport.StatisticsReportMode;

/** Over generated rules and games. What is true comes from the naive referee, which shares no code with the audit. */
class FairPlayPropertyTest {
    @Property(seed = "1", tries = 100)
    void twoHonestSheetsAgreeWithAGameAndPass(@ForAll(supplier = Generators.AllScripts.class) Script script) {
        Scenario scenario = script.scenario();
        Map<Player, Sheet> sheets = new EnumMap<>(Map.of(FIRST, scenario.sheet(FIRST), SECOND, scenario.sheet(SECOND)));
        for (Move move : script.moves()) {
            Sheet answering = sheets.get(move.player().opponent()).play(move);
            sheets.put(move.player().opponent(), answering);
            sheets.put(
                    move.player(),
                    sheets.get(move.player()).record(answering.view().lastMove().orElseThrow()));
        }

        for (Sheet sheet : sheets.values()) {
            Fleet theirs = scenario.fleet(sheet.view().player().opponent());
            assertThat(sheet.view().history()).isEqualTo(truthOf(script));
            assertThat(audit(sheet.view(), theirs, theirs).isFair()).isTrue();
            assertThat(audit(sheet.undo().view(), theirs, theirs).isFair()).isTrue();
        }
    }

    @Property(seed = "1", tries = 150)
    @StatisticsReport(StatisticsReportMode.OFF)
    void anyOneChangedAnswerIsFoundAtItsMove(
            @ForAll(supplier = Generators.AllScripts.class) Script script, @ForAll Player auditor) {
        Fleet theirs = script.scenario().fleet(auditor.opponent());
        List<MoveResult> truth = truthOf(script);
        Sheet sheet = script.scenario().sheet(auditor);
        Set<String> tried = new HashSet<>();
        // From the middle on, so that there is a history before the lie and often after it.
        for (int at = 0; at < truth.size(); at++) {
            for (Lie lie : at < truth.size() / 2 ? List.<Lie>of() : Lies.about(truth.get(at), script.rules())) {
                if (!tried.contains(lie.about()) && sheet.check(lie.said()).isEmpty()) {
                    tried.add(lie.about());
                    Statistics.collect(lie.about());
                    Sheet liedTo = sheet.record(lie.said());
                    Audit audit = audit(
                            playOn(liedTo, truth.subList(at + 1, truth.size())).view(), theirs, theirs);

                    MoveResult said = liedTo.view().lastMove().orElseThrow();
                    assertThat(audit.firstFalseAnswer()).contains(new Audit.FalseAnswer(at + 1, said, truth.get(at)));
                    assertThat(audit.isFair()).isFalse();
                    assertThat(FairPlay.parseAudit(FairPlay.format(audit))).isEqualTo(audit);
                }
            }
            sheet = follow(sheet, truth.get(at));
        }
        Statistics.coverage(coverage -> List.of("outcome", "name", "outline", "scan", "totals", "near")
                .forEach(about -> coverage.check(about).count(count -> count >= 5)));
    }

    @Property(seed = "1", tries = 60)
    void anyOneChangedShipOrMineFails(@ForAll(supplier = Generators.AllScenarios.class) Scenario scenario) {
        Sheet sheet = scenario.sheet(FIRST);
        Fleet theirs = scenario.secondFleet();
        for (Fleet changed : Tampering.withOnePiece(theirs)) {
            assertThat(audit(sheet.view(), theirs, changed).matchesCommitment())
                    .as("%s", changed)
                    .isFalse();
        }
    }

    @Property(seed = "1", tries = 100)
    void anyOneChangedBitOfTheSaltFails(
            @ForAll(supplier = Generators.AllScenarios.class) Scenario scenario, @ForAll Random random) {
        byte[] bytes = new byte[16 + random.nextInt(17)];
        random.nextBytes(bytes);
        Commitment commitment = FairPlay.commit(scenario.rules(), SECOND, scenario.secondFleet(), Salt.of(bytes));
        bytes[random.nextInt(bytes.length)] ^= (byte) (1 << random.nextInt(8));
        Audit audit = FairPlay.audit(scenario.sheet(FIRST).view(), commitment, scenario.secondFleet(), Salt.of(bytes));

        assertThat(audit.matchesCommitment()).isFalse();
        assertThat(audit.isFair()).isFalse();
    }

    @Property(seed = "1", tries = 100)
    void theSameFleetInAnyOrderPasses(
            @ForAll(supplier = Generators.AllScenarios.class) Scenario scenario, @ForAll Random random) {
        Fleet theirs = scenario.secondFleet();
        List<Ship> ships = new ArrayList<>(theirs.ships());
        Collections.shuffle(ships, random);
        ships.replaceAll(ship -> ship.withName(ship.name().orElse(ship.size() + "-DECKER")));

        assertThat(audit(scenario.sheet(FIRST).view(), theirs, Fleet.of(ships, theirs.mines()))
                        .isFair())
                .isTrue();
    }

    @Property(seed = "1", tries = 60)
    void anUndrawnShipIsCaughtWhicheverFleetIsRevealed(
            @ForAll(supplier = Generators.AllScripts.class) Script script, @ForAll Random random) {
        Fleet played = script.scenario().secondFleet();
        Fleet drawn = played.minus(anyShip(played, random).cells().get(0));
        Sheet sheet = playOn(script.scenario().sheet(FIRST), truthOf(script));
        Audit asDrawn = audit(sheet.view(), drawn, drawn);

        assertThat(audit(sheet.view(), drawn, played).isFair()).isFalse();
        assertThat(asDrawn.isFair()).isFalse();
        assertThat(asDrawn.matchesCommitment()).isTrue();
        assertThat(asDrawn.violations()).extracting(Violation::kind).containsExactly(Violation.Kind.SHIP_MISSING);
    }

    /** The opponent commits to one legal fleet and plays with another, and a shot finds water where a ship was. */
    @Property(seed = "1", tries = 100, maxDiscardRatio = 20)
    void aMovedShipIsCaughtWhicheverFleetIsRevealed(
            @ForAll(supplier = Generators.AllScripts.class) Script script, @ForAll Random random) {
        Fleet played = script.scenario().secondFleet();
        Sheet sheet = playOn(script.scenario().sheet(FIRST), truthOf(script));
        Fleet rest = played.minus(anyShip(played, random).cells().get(0));
        Placement placement = Battleship.placement(script.rules(), SECOND);
        Optional<Fleet> committed = placement
                .positions(rest, placement.shipsLeft(rest).get(0))
                .stream()
                .filter(ship ->
                        ship.cells().stream().anyMatch(cell -> sheet.view().mark(SECOND, cell) == Mark.MISS))
                .findFirst()
                .map(rest::plus);
        Assume.that(committed.isPresent());

        assertThat(audit(sheet.view(), committed.get(), played).matchesCommitment())
                .isFalse();
        assertThat(audit(sheet.view(), committed.get(), committed.get()).firstFalseAnswer())
                .isPresent();
    }

    @Property(seed = "1", tries = 15)
    void anAuditFileReadsBackWhateverFleetWasRevealed(@ForAll(supplier = Generators.AllScripts.class) Script script) {
        Sheet sheet = playOn(script.scenario().sheet(SECOND), truthOf(script));
        List<Fleet> fleets =
                new ArrayList<>(Tampering.withOnePiece(script.scenario().firstFleet()));
        fleets.addAll(List.of(script.scenario().firstFleet(), script.scenario().secondFleet(), Fleet.of()));
        for (Fleet revealed : fleets) {
            Audit audit = audit(sheet.view(), revealed, revealed);
            Audit read = FairPlay.parseAudit(FairPlay.format(audit));

            assertThat(read).isEqualTo(audit).hasSameHashCodeAs(audit);
            assertThat(read.matchesCommitment()).isTrue();
        }
    }

    private static Ship anyShip(Fleet fleet, Random random) {
        return fleet.ships().get(random.nextInt(fleet.ships().size()));
    }

    private static List<MoveResult> truthOf(Script script) {
        return script.moves().stream()
                .map(NaiveReferee.of(script.scenario())::play)
                .toList();
    }

    /** Takes down a move of either player: the sheet's own with the given answers, the opponent's with its own. */
    private static Sheet follow(Sheet sheet, MoveResult result) {
        return result.move().player() == sheet.view().player() ? sheet.record(result) : sheet.play(result.move());
    }

    /** Follows a game for as long as the sheet accepts it, which after a lie may not be to the end. */
    private static Sheet playOn(Sheet start, List<MoveResult> moves) {
        Sheet sheet = start;
        for (MoveResult result : moves) {
            boolean own = result.move().player() == sheet.view().player();
            if (!(own ? sheet.check(result) : sheet.view().check(result.move())).isEmpty()) {
                break;
            }
            sheet = follow(sheet, result);
        }
        return sheet;
    }
}
