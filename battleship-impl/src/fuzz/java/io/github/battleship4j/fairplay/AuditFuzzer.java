package io.github.battleship4j.fairplay;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import io.github.battleship4j.FairPlay;
import io.github.battleship4j.api.Audit;
import io.github.battleship4j.api.NotationException;
import java.util.stream.Stream;
import org.junit.jupiter.params.provider.MethodSource;

/** Whatever the text, the reader returns an audit that round-trips with its verdict, or throws the library's own error. */
class AuditFuzzer {
    static Stream<byte[]> seeds() {
        return Stream.of("fair.txt", "false-scan.txt", "short-fleet.txt")
                .map(name -> Samples.fixture(name).getBytes(UTF_8));
    }

    @MethodSource("seeds")
    @FuzzTest(maxDuration = "60s")
    void auditFiles(byte[] text) {
        Audit audit;
        try {
            audit = FairPlay.parseAudit(new String(text, UTF_8));
        } catch (NotationException refused) {
            assertThat(refused.getMessage()).doesNotContainPattern("\\p{Cntrl}");
            return;
        }
        assertThat(audit.report()).hasLineCount(4);
        assertThat(FairPlay.parseAudit(FairPlay.format(audit))).isEqualTo(audit);
    }
}
