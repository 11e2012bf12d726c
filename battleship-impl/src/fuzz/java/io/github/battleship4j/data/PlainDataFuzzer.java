package io.github.battleship4j.data;

import static io.github.battleship4j.api.Player.FIRST;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.github.battleship4j.PlainData;
import io.github.battleship4j.api.NotationException;
import io.github.battleship4j.api.RuleSet;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.params.provider.MethodSource;

/** Whatever JSON a reader is given, it returns a value that round-trips or throws the library's own error. */
class PlainDataFuzzer {
    private static final RuleSet RULES = RuleSet.preset("arsenal");

    static Stream<byte[]> seeds() throws IOException {
        List<byte[]> seeds = new ArrayList<>();
        try (Stream<Path> files = Files.list(
                Path.of(System.getProperty("project.root"), "battleship-impl/src/test/resources/plain-data-1"))) {
            for (Path file : files.sorted().toList()) {
                seeds.add(Files.readAllBytes(file));
            }
        }
        Stream.of(
                        "{\"base\": \"salvo\", \"width\": 6, \"ships\": [{\"size\": 2}], \"sides\": [{}, {\"abilities\": [{\"name\": \"r\", \"kind\": \"range\"}]}]}",
                        "{\"ships\": [{\"cells\": [\"A1\", \"B1\"], \"name\": \"tug\", \"vital\": \"A1\"}], \"mines\": [\"C3\"]}",
                        "{\"ability\": \"radar\", \"cells\": [\"E5\"], \"quarterTurns\": 1}",
                        "{\"move\": {\"player\": 1, \"cells\": [\"A1\"]}, \"totals\": {\"hits\": 1, \"outlines\": [[\"A1\"]]}}",
                        "{\"player\": 1, \"cell\": \"A1\", \"outcome\": \"miss\", \"nearDecks\": 2}",
                        "{\"rules\": {\"width\": 3, \"height\": 1, \"ships\": [{\"size\": 1}]}, \"sides\": [{}, {}], \"history\": [{\"move\": {\"player\": 1, \"cells\": [\"A1\"]}, \"shots\": [{\"cell\": \"A1\", \"outcome\": \"sunk\"}]}]}")
                .forEach(json -> seeds.add(json.getBytes(UTF_8)));
        return seeds.stream();
    }

    @MethodSource("seeds")
    @FuzzTest(maxDuration = "60s")
    void everyReader(byte[] json) {
        Object tree;
        try {
            tree = new ObjectMapper().readValue(json, Object.class);
        } catch (IOException noJson) {
            return;
        }
        roundTrip(tree, PlainData::toRules, PlainData::of);
        roundTrip(tree, PlainData::toView, PlainData::of);
        roundTrip(tree, PlainData::toPuzzle, PlainData::of);
        roundTrip(tree, data -> PlainData.toFleet(data, RULES), fleet -> PlainData.of(fleet, RULES));
        roundTrip(tree, data -> PlainData.toMove(data, RULES, FIRST), move -> PlainData.of(move, RULES));
        roundTrip(tree, data -> PlainData.toMoveResult(data, RULES), result -> PlainData.of(result, RULES));
        roundTrip(tree, data -> PlainData.toShotResult(data, RULES), shot -> PlainData.of(shot, RULES));
        roundTrip(tree, data -> PlainData.toViolation(data, RULES), reason -> PlainData.of(reason, RULES));
    }

    private static <T> void roundTrip(Object tree, Function<Object, T> reader, Function<T, Object> writer) {
        T value;
        try {
            value = reader.apply(tree);
        } catch (NotationException refused) {
            assertThat(refused.getMessage()).hasSizeLessThan(1700).doesNotContainPattern("\\p{Cntrl}");
            return;
        }
        assertThat(reader.apply(writer.apply(value))).isEqualTo(value);
    }
}
