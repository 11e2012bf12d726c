package io.github.battleship4j.examples.cli;

import static io.github.battleship4j.api.Player.FIRST;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.battleship4j.Notation;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.examples.catalogue.Catalogue;
import io.github.battleship4j.examples.language.Language;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class CatalogueTest {
    private static final String NAMES = "io.github.battleship4j.examples.catalogue.Catalogue#names";

    private static final List<String> LIST = Run.of("rules", "--explain").lines();

    private static RuleSet rules(String name) {
        return Notation.parseRules(Run.of("rules", name).out());
    }

    static Stream<String> withoutAddedRules() {
        return Catalogue.names().stream()
                .filter(name -> rules(name).added(FIRST).isEmpty());
    }

    static Stream<String> withAddedRules() {
        return Catalogue.names().stream()
                .filter(name -> !rules(name).added(FIRST).isEmpty());
    }

    /** Naming every cell is no game where a rule demands moves or a ship sails away. */
    @ParameterizedTest
    @MethodSource("withAddedRules")
    void botsPlayAVariantWithAddedRulesToItsEnd(String name) {
        Run run = Run.of("match", "--rules", name, "--bot", "random", "--games", 1, "--seed", 1);

        assertThat(run.status()).isZero();
        assertThat(run.err()).isEmpty();
        assertThat(run.lines()).anyMatch(line -> line.matches("moves [1-9][0-9]*\\.00"));
    }

    @ParameterizedTest
    @MethodSource("withoutAddedRules")
    void aVariantIsPlayedToItsEnd(String name) {
        Run run = Run.piped(Samples.everyCell(rules(name)), "play", "--rules", name, "--bot", "random", "--seed", 1);

        assertThat(run.status()).isZero();
        assertThat(run.err()).isEmpty();
        assertThat(run.out()).containsPattern("\\((winner [12]|draw)\\)\\.\n$");
    }

    @ParameterizedTest
    @MethodSource(NAMES)
    void theListTheExplanationAndTheManualSayWhatItsFileSays(String name) throws IOException {
        Catalogue.Variant variant = Catalogue.variant(name).orElseThrow();
        List<String> comments = variant.comments();
        String source = String.join(" ", comments.subList(1, comments.size()));

        assertThat(source).startsWith("Source: ");
        assertThat(LIST).anyMatch(line -> line.matches(name + " +" + Pattern.quote(comments.get(0))));
        assertThat(Run.of("rules", "--explain", name).lines())
                .startsWith(variant.title())
                .containsSequence(Language.ENGLISH.explain(Notation.parseRules(variant.text())));
        assertThat(Files.readString(Path.of(System.getProperty("project.root"), "docs/catalogue.md")))
                .contains("`" + name + "`");
    }

    @Test
    void everyFileIsListed() {
        Path files =
                Path.of(System.getProperty("project.root"), "battleship-examples/common/src/main/resources/catalogue");

        assertThat(Catalogue.names()).hasSize(43);
        assertThat(files.toFile().list((parent, file) -> file.endsWith(".rules")))
                .containsExactlyInAnyOrderElementsOf(
                        Catalogue.names().stream().map(name -> name + ".rules").toList());
    }
}
