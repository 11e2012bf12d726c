package io.github.battleship4j.fairplay;

import static io.github.battleship4j.api.Player.FIRST;
import static io.github.battleship4j.api.Player.SECOND;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.battleship4j.FairPlay;
import io.github.battleship4j.Notation;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Salt;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

/** Holds the library to what docs/fair-play.md publishes. A vector there may be added, and never changed. */
class PublishedVectorsTest {
    private static final Pattern BLOCK = Pattern.compile("```\\w+\n(.*?)```", Pattern.DOTALL);
    private static final List<String> VECTORS =
            List.of(read("battleship-impl/src/test/resources/commitment-vectors.md")
                            .split("\n### "))
                    .stream()
                    .skip(1)
                    .toList();

    @ParameterizedTest(name = "vector {index}")
    @FieldSource("VECTORS")
    void aVectorHasItsCommitment(String vector) {
        List<String> blocks = blocksOf(vector);
        Map<String, String> given = blocks.get(1)
                .lines()
                .map(line -> line.split(": ", 2))
                .collect(Collectors.toMap(pair -> pair[0], pair -> pair[1]));
        RuleSet rules = Notation.parseRules(blocks.get(0));
        Player player = given.get("player").equals("1") ? FIRST : SECOND;
        Fleet fleet = Notation.parseFleet(given.get("fleet"), rules, player);
        Salt salt = Salt.parse(given.get("salt"));

        if (blocks.size() > 2) {
            assertThat(Commitments.encode(rules, player, fleet, salt)).isEqualTo(blocks.get(2));
        }
        assertThat(FairPlay.commit(rules, player, fleet, salt)).hasToString(given.get("commitment"));
    }

    @Test
    void noVectorIsLost() {
        assertThat(VECTORS).hasSizeGreaterThanOrEqualTo(5);
    }

    @Test
    void theSampleFileHasTheSampleReport() {
        List<String> blocks = blocksOf(read("docs/fair-play.md").split("\n## The audit file", -1)[1]);

        assertThat(FairPlay.parseAudit(blocks.get(0)).report() + "\n").isEqualTo(blocks.get(1));
    }

    private static List<String> blocksOf(String text) {
        return BLOCK.matcher(text).results().map(block -> block.group(1)).toList();
    }

    private static String read(String file) {
        try {
            return Files.readString(Path.of(System.getProperty("project.root"), file))
                    .replace("\r\n", "\n");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
