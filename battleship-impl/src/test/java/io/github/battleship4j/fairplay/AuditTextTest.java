package io.github.battleship4j.fairplay;

import static io.github.battleship4j.api.Player.FIRST;
import static io.github.battleship4j.api.Player.SECOND;
import static io.github.battleship4j.fairplay.Samples.SALT;
import static io.github.battleship4j.fairplay.Samples.audit;
import static io.github.battleship4j.testing.Typed.cell;
import static io.github.battleship4j.testing.Typed.fleet;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.battleship4j.Battleship;
import io.github.battleship4j.FairPlay;
import io.github.battleship4j.Notation;
import io.github.battleship4j.api.Audit;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.NotationException;
import io.github.battleship4j.api.Outcome;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Violation;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AuditTextTest {
    private static final RuleSet RULES =
            RuleSet.classic().withBoard(5, 3).withShips(2, 1).withMines(1);
    private static final Fleet OWN = fleet("A3-B3 E3 *C1");
    private static final Fleet THEIRS = fleet("A1-B1 E1 *C3");
    private static final Audit AUDIT = audit(
            Battleship.newSheet(RULES, FIRST, OWN, FIRST)
                    .record(cell("A1"), Outcome.HIT)
                    .view(),
            THEIRS,
            THEIRS);
    private static final String TYPED = """
            board: 5x3
            ships: 2 1
            mines: 1
            view: 1
            fleet 1: A3-B3 E3
            mines 1: C1
            1: A1 hit
            revealed: A1-B1 E1 mines: C3
            salt: %s
            commitment: %s
            """.formatted(SALT.toHex(), AUDIT.commitment());

    @Test
    void aShipOffABoardOfOneRowIsNoDrawing() {
        RuleSet row = Notation.parseRules("board: 8x1\nships: carrier 1");
        Fleet offBoard = Notation.parseFleet("fleet: carrier H2", row, FIRST);
        Audit audit = audit(Battleship.newSheet(row, FIRST, fleet("A1"), FIRST).view(), offBoard, offBoard);

        assertThat(FairPlay.parseAudit(FairPlay.format(audit))).isEqualTo(audit);
    }

    @Test
    void aFleetMayBeDrawnOnItsOneLine() {
        String drawn = TYPED.replace("A1-B1 E1 mines: C3", "[[1,1,0,0,1], [0,0,0,0,0], [0,0,*,0,0]]");

        assertThat(FairPlay.parseAudit(drawn)).isEqualTo(AUDIT);
    }

    @Test
    void aCommentIsNoFleet() {
        assertThatThrownBy(() -> FairPlay.parseAudit(TYPED.replace("A1-B1 E1 mines: C3", "# still to come")))
                .hasMessageContaining("only comments");
    }

    @Test
    void isAViewAndThreeMoreLines() {
        assertThat(FairPlay.format(AUDIT))
                .isEqualTo(Notation.format(AUDIT.view())
                        .replace("end.", TYPED.substring(TYPED.indexOf("revealed")) + "end."));
    }

    @Test
    void readsTheEvidence() {
        Audit read = FairPlay.parseAudit(TYPED);

        assertThat(read).isEqualTo(AUDIT);
        assertThat(read.fleet()).isEqualTo(THEIRS);
        assertThat(read.salt()).isEqualTo(SALT);
        assertThat(read.isFair()).isTrue();
    }

    @Test
    void readsItAsPeopleTypeAndSaveIt() {
        String lastThree = TYPED.substring(TYPED.indexOf("revealed"));
        Stream<String> forms = Stream.of(
                "\ufeffFriday's game\r\n\r\n" + TYPED.replace("\n", "\r\n"),
                TYPED.toUpperCase(Locale.ROOT),
                TYPED.replace("\n", "  # noted\n"),
                TYPED.replace("\n", ";;\n"),
                TYPED.replace(": ", ":\u00a0\t").strip(),
                TYPED.replace("salt:", "Salt ="),
                lastThree + TYPED.replace(lastThree, ""));

        assertThat(forms.map(FairPlay::parseAudit)).containsOnly(AUDIT);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            A1 hit       | A9 hit               |  7 | off the board
            A1-B1 E1     | A1-B2 E1             |  8 | not straight
            salt: 00     | salt:                |  9 | 16 to 256 bytes
            salt: 00     | salt: 00,00          |  9 | 16 to 256 bytes
            commitment:  | commitment: 00       | 10 | 64 hexadecimal digits
            commitment:  | comitment:           | 10 | did you mean "commitment"
            commitment:  | salt:                | 10 | line 9 gives salt already
            """)
    void anErrorNamesItsLine(String right, String wrong, int line, String problem) {
        assertThatExceptionOfType(NotationException.class)
                .isThrownBy(() -> FairPlay.parseAudit(TYPED.replace(right, wrong)))
                .withMessageStartingWith("line " + line + ", ")
                .withMessageContaining(problem);
    }

    @ParameterizedTest
    @ValueSource(strings = {"view", "revealed", "salt", "commitment"})
    void aMissingLineIsNamed(String key) {
        assertThatExceptionOfType(NotationException.class)
                .isThrownBy(() -> FairPlay.parseAudit(TYPED.replace(key + ":", "# ")))
                .withMessageContaining('"' + key + ": ");
    }

    @Test
    void aFileThatIsCutShortAccusesNobody() {
        String whole = FairPlay.format(AUDIT).strip();
        for (int length = 0; length < whole.length(); length++) {
            String cut = whole.substring(0, length);
            assertThatExceptionOfType(NotationException.class).isThrownBy(() -> FairPlay.parseAudit(cut));
        }
    }

    @Test
    void anyViewReadsBack() {
        Game placing = Battleship.newGame(RULES, SECOND).place(SECOND, THEIRS);
        Stream<PlayerView> views = Stream.of(
                placing.viewFor(FIRST),
                placing.place(FIRST, OWN).resign(FIRST).viewFor(FIRST),
                Battleship.newSoloSheet(RULES, FIRST)
                        .record(cell("A1"), Outcome.MISS)
                        .view());

        assertThat(views.map(view -> audit(view, THEIRS, THEIRS)))
                .allSatisfy(audit ->
                        assertThat(FairPlay.parseAudit(FairPlay.format(audit))).isEqualTo(audit));
    }

    @Test
    void theShooterOfASoloGameHasNoFleetToAudit() {
        PlayerView target = Battleship.newSoloGame(RULES, SECOND, OWN)
                .fire(SECOND, cell("A1"))
                .viewFor(FIRST);

        assertThat(audit(target, THEIRS, THEIRS).firstFalseAnswer()).isEmpty();
    }

    /** Version 1.0 wrote these files. They must never be regenerated. */
    @Test
    void filesOfFormatOneKeepTheirVerdicts() {
        Audit fair = FairPlay.parseAudit(Samples.fixture("fair.txt"));
        Audit lie = FairPlay.parseAudit(Samples.fixture("false-scan.txt"));
        Audit shortFleet = FairPlay.parseAudit(Samples.fixture("short-fleet.txt"));

        assertThat(fair.isFair()).isTrue();
        assertThat(fair.view().isOver()).isTrue();
        assertThat(lie.matchesCommitment()).isTrue();
        assertThat(lie.firstFalseAnswer().orElseThrow().said().scanned()).hasValue(0);
        assertThat(shortFleet.matchesCommitment()).isTrue();
        assertThat(shortFleet.violations()).extracting(Violation::kind).containsExactly(Violation.Kind.SHIP_MISSING);
    }
}
