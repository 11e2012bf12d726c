package io.github.battleship4j.fairplay;

import static io.github.battleship4j.api.Player.FIRST;
import static io.github.battleship4j.api.Player.SECOND;
import static io.github.battleship4j.fairplay.Samples.SALT;
import static io.github.battleship4j.fairplay.Samples.audit;
import static io.github.battleship4j.testing.Typed.fleet;
import static io.github.battleship4j.testing.Typed.ship;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.battleship4j.Battleship;
import io.github.battleship4j.FairPlay;
import io.github.battleship4j.api.Ability;
import io.github.battleship4j.api.AfterHit;
import io.github.battleship4j.api.Area;
import io.github.battleship4j.api.Audit;
import io.github.battleship4j.api.Audit.FalseAnswer;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Commitment;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.Outcome;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.api.Reveal;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Shape;
import io.github.battleship4j.api.Sheet;
import io.github.battleship4j.api.Ship;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.api.ShotResult;
import io.github.battleship4j.api.Touching;
import io.github.battleship4j.api.Violation;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Player 1 keeps the sheet and audits player 2. */
class AuditorTest {
    private static final RuleSet RULES = RuleSet.classic().withBoard(5, 3).withShips(2, 1);
    private static final Fleet OWN = fleet("A3-B3 E3");
    private static final Fleet THEIRS = fleet("A1-B1 E1");
    private static final Sheet START = Battleship.newSheet(RULES, FIRST, OWN, FIRST);
    private static final Sheet TWO_DECKER_SUNK =
            START.record(Cell.parse("A1"), Outcome.HIT).record(Cell.parse("B1"), Outcome.SUNK);

    private static ShotResult said(String cell, Outcome outcome) {
        return ShotResult.of(FIRST, Cell.parse(cell), outcome);
    }

    private static MoveResult fired(ShotResult... shots) {
        return MoveResult.of(
                Move.fire(FIRST, Stream.of(shots).map(ShotResult::cell).toList()), List.of(shots));
    }

    /** The first move of a game against a fleet that is revealed as it was committed. */
    private static FalseAnswer lieIn(MoveResult answered, RuleSet rules, Fleet fleet) {
        Sheet sheet = Battleship.newSoloSheet(rules, FIRST).record(answered);
        return audit(sheet.view(), fleet, fleet).firstFalseAnswer().orElseThrow();
    }

    @Test
    void anHonestOpponentPasses() {
        Audit audit =
                audit(TWO_DECKER_SUNK.record(Cell.parse("E1"), Outcome.SUNK).view(), THEIRS, THEIRS);

        assertThat(audit.isFair()).isTrue();
        assertThat(audit.report()).isEqualTo("""
                player 2: fair
                commitment: matches
                fleet: legal
                answers: all true""");
        assertThat(audit).hasToString(audit.report());
    }

    @Test
    void anUnfinishedGameIsAuditedAsFarAsItWent() {
        assertThat(audit(TWO_DECKER_SUNK.view(), THEIRS, THEIRS).report())
                .startsWith("player 2: fair")
                .endsWith("answers: all true so far; the game is not over");
    }

    @Test
    void aGameNeedNotHaveBegun() {
        assertThat(audit(Battleship.newGame(RULES, FIRST).viewFor(FIRST), THEIRS, THEIRS)
                        .isFair())
                .isTrue();
    }

    @Test
    void resigningHidesNoLie() {
        Sheet honest = TWO_DECKER_SUNK.play(Move.resign(SECOND));
        Sheet liedTo = TWO_DECKER_SUNK.record(Cell.parse("E1"), Outcome.MISS).play(Move.resign(SECOND));

        assertThat(audit(honest.view(), THEIRS, THEIRS).isFair()).isTrue();
        assertThat(audit(liedTo.view(), THEIRS, THEIRS).isFair()).isFalse();
    }

    @Test
    void theFirstOfTwoLiesIsReported() {
        Sheet sheet = START.record(Cell.parse("C3"), Outcome.MISS)
                .play(Move.fire(SECOND, Cell.parse("A1")))
                .record(Cell.parse("A1"), Outcome.MISS)
                .play(Move.fire(SECOND, Cell.parse("B1")))
                .record(Cell.parse("E1"), Outcome.MISS);
        Audit audit = audit(sheet.view(), THEIRS, THEIRS);

        assertThat(audit.firstFalseAnswer())
                .contains(new FalseAnswer(3, fired(said("A1", Outcome.MISS)), fired(said("A1", Outcome.HIT))));
        assertThat(audit.report()).isEqualTo("""
                player 2: not fair
                commitment: matches
                fleet: legal
                answers: move 3 is false: "1: A1 miss" was said, "1: A1 hit" is true""");
    }

    @Test
    void aMovedShipFailsWhicheverFleetIsRevealed() {
        PlayerView view = TWO_DECKER_SUNK.record(Cell.parse("E1"), Outcome.MISS).view();
        Audit asCommitted = audit(view, THEIRS, THEIRS);
        Audit asMoved = audit(view, THEIRS, fleet("A1-B1 E3"));

        assertThat(asCommitted.matchesCommitment()).isTrue();
        assertThat(asCommitted.firstFalseAnswer().map(FalseAnswer::moveNumber)).contains(3);
        assertThat(asMoved.firstFalseAnswer()).isEmpty();
        assertThat(asMoved.report())
                .startsWith("player 2: not fair\ncommitment: does not match; ")
                .contains("fleet: legal");
    }

    @Test
    void theElusiveSubmarineFailsWhicheverFleetIsRevealed() {
        PlayerView view = TWO_DECKER_SUNK.record(Cell.parse("E1"), Outcome.SUNK).view();
        Fleet drawn = fleet("A1-B1");
        Audit asDrawn = audit(view, drawn, drawn);

        assertThat(audit(view, drawn, THEIRS).matchesCommitment()).isFalse();
        assertThat(asDrawn.violations()).extracting(Violation::kind).containsExactly(Violation.Kind.SHIP_MISSING);
        assertThat(asDrawn.report())
                .startsWith("player 2: not fair\ncommitment: matches\nfleet: illegal: ")
                .contains(asDrawn.violations().get(0).message())
                .endsWith("answers: not checked, as the fleet is illegal");
    }

    @Test
    void aCommitmentUnderOtherRulesDoesNotMatch() {
        Commitment other = FairPlay.commit(RULES.withTouching(Touching.FREE), SECOND, THEIRS, SALT);

        assertThat(FairPlay.audit(START.view(), other, THEIRS, SALT).matchesCommitment())
                .isFalse();
    }

    @Test
    void aFalseNameIsCaught() {
        RuleSet rules = RULES.withShips(ShipClass.of("ketch", 2), ShipClass.of("yawl", 2))
                .withReveal(Reveal.NAME_ON_HIT);
        FalseAnswer lie = lieIn(fired(said("A1", Outcome.HIT).withShipName("yawl")), rules, fleet("A1-B1 D1-E1"));

        assertThat(lie.truth().shots().get(0).shipName()).contains("ketch");
    }

    @Test
    void aFalseOutlineIsCaught() {
        RuleSet rules = RULES.withShips(ShipClass.of("ram", Shape.parse("@#")));
        Ship ram = ship("A1-B1").withVital(Cell.parse("A1"));
        ShotResult lyingDown =
                said("A1", Outcome.SUNK).withShipCells(ship("A1-A2").cells());

        assertThat(lieIn(fired(lyingDown), rules, Fleet.of(ram))
                        .truth()
                        .shots()
                        .get(0)
                        .shipCells())
                .isEqualTo(ram.cells());
    }

    @Test
    void aFalseScanIsCaught() {
        RuleSet rules = RULES.withAbilities(Ability.scan("radar", Area.row()));
        MoveResult scan = MoveResult.ofScan(Move.use(FIRST, "radar", Cell.parse("C1")), 2);

        assertThat(lieIn(scan, rules, THEIRS).truth().scanned()).hasValue(3);
    }

    @Test
    void anInventedMineIsCaught() {
        Fleet mined = THEIRS.plusMine(Cell.parse("E3"));

        assertThat(lieIn(fired(said("A3", Outcome.MINE)), RULES.withMines(1), mined)
                        .truth())
                .isEqualTo(fired(said("A3", Outcome.MISS)));
    }

    @Test
    void aLieLateInAVolleyIsCaught() {
        RuleSet rules = RULES.withAfterHit(AfterHit.PASS).withShotsPerTurn(2);

        assertThat(lieIn(fired(said("A1", Outcome.HIT), said("A2", Outcome.HIT)), rules, THEIRS)
                        .truth())
                .isEqualTo(fired(said("A1", Outcome.HIT), said("A2", Outcome.MISS)));
    }

    @Test
    void theReportQuotesTheFalseShotOfAVolleyOrTheFalseScan() {
        RuleSet rules =
                RULES.withAfterHit(AfterHit.PASS).withShotsPerTurn(2).withAbilities(Ability.scan("radar", Area.row()));
        Sheet start = Battleship.newSoloSheet(rules, FIRST);
        Sheet volley = start.record(fired(said("A1", Outcome.HIT), said("A2", Outcome.HIT)));
        Sheet scan = start.record(MoveResult.ofScan(Move.use(FIRST, "radar", Cell.parse("C1")), 2));

        assertThat(audit(volley.view(), THEIRS, THEIRS).report())
                .endsWith("move 1 is false: \"1: A2 hit\" was said, \"1: A2 miss\" is true");
        assertThat(audit(scan.view(), THEIRS, THEIRS).report())
                .endsWith("move 1 is false: \"1: radar C1: 2\" was said, \"1: radar C1: 3\" is true");
    }
}
