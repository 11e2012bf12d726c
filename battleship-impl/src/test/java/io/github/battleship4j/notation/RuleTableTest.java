package io.github.battleship4j.notation;

import static io.github.battleship4j.api.Player.FIRST;
import static io.github.battleship4j.api.Player.SECOND;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.battleship4j.FairPlay;
import io.github.battleship4j.Notation;
import io.github.battleship4j.api.AfterHit;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.Message;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Salt;
import io.github.battleship4j.api.Shots;
import io.github.battleship4j.notation.table.RuleRow;
import io.github.battleship4j.notation.table.RuleTable;
import io.github.battleship4j.testing.Scenario;
import io.github.battleship4j.testing.Size;
import java.io.IOException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Finds the rules by reflection, so that it names whatever a new one has forgotten. */
class RuleTableTest {
    /** Rules beside which any one rule can change, and makes a difference. */
    private static final RuleSet BASE =
            RuleSet.classic().withAfterHit(AfterHit.PASS).withMines(1).withTurnsLostToMine(0);

    private static final Set<String> BOARD_AND_PIECES =
            Set.of("board", "islands", "letters", "ships", "mines", "abilities", "side", "add", "remove");
    private static final List<RuleSet> RANDOM = LongStream.range(0, 300)
            .mapToObj(seed -> Scenario.fromAllRules(Size.SMALL, seed).rules())
            .toList();

    static Stream<Method> setters() {
        return Stream.of(RuleSet.Builder.class.getDeclaredMethods())
                .filter(method ->
                        Modifier.isPublic(method.getModifiers()) && method.getReturnType() == RuleSet.Builder.class)
                .filter(method -> !BOARD_AND_PIECES.contains(method.getName()));
    }

    static Stream<Method> accessors() {
        return Stream.of(RuleSet.class.getDeclaredMethods())
                .filter(method -> Modifier.isPublic(method.getModifiers()) && !Modifier.isStatic(method.getModifiers()))
                .filter(method -> !method.getName().equals("added"))
                .filter(method -> Stream.of(method.getParameterTypes()).allMatch(Player.class::equals))
                .filter(method -> !Set.of(RuleSet.class, RuleSet.Builder.class).contains(method.getReturnType()));
    }

    @ParameterizedTest
    @MethodSource("setters")
    void everyValueOfARuleHasARowIsSavedIsCommittedToAndIsExplained(Method setter) throws ReflectiveOperationException {
        Set<RuleSet> variants = new HashSet<>(List.of(BASE));
        for (List<Object> arguments : argumentsFor(List.of(setter.getParameterTypes()))) {
            variants.add(((RuleSet.Builder) setter.invoke(BASE.toBuilder(), arguments.toArray())).build());
        }

        assertThat(variants).hasSizeGreaterThan(1);
        assertThat(variants)
                .map(RuleTableTest::rowValues)
                .as("a row in RuleTable")
                .doesNotHaveDuplicates();
        assertThat(variants)
                .allSatisfy(rules ->
                        assertThat(Notation.parseRules(Notation.format(rules))).isEqualTo(rules));
        assertThat(variants)
                .map(rules -> FairPlay.commit(rules, FIRST, Fleet.of(), Salt.of(new byte[16])))
                .as("commitments")
                .doesNotHaveDuplicates();
        assertThat(variants).map(Notation::explain).as("sentences").doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @MethodSource("accessors")
    void theRandomRulesVaryEveryRule(Method accessor) throws ReflectiveOperationException {
        Set<Object> met = new HashSet<>();
        for (RuleSet rules : RANDOM) {
            met.add(accessor.getParameterCount() == 0 ? accessor.invoke(rules) : accessor.invoke(rules, SECOND));
        }

        Class<?> type = accessor.getReturnType();
        assertThat(met)
                .as("values drawn by RandomRules")
                .hasSizeGreaterThanOrEqualTo(type.isEnum() ? type.getEnumConstants().length : 2);
    }

    @Test
    void theManualHasEveryKey() throws IOException {
        String text = Files.readString(Path.of(System.getProperty("project.root"), "docs/rules.md"));
        assertThat(RuleTable.ROWS).map(RuleRow::name).allMatch(key -> text.matches("(?s).*\\| `" + key + "[`:].*"));
    }

    @Test
    void theClassicGameInWords() {
        assertThat(Notation.explain(RuleSet.classic()))
                .map(Message::text)
                .containsExactly(
                        "Each player has a board of 10×10, from A1 at the top left to J10 at the bottom right.",
                        "Each player hides one 4-decker, two 3-deckers, three 2-deckers and four 1-deckers.",
                        "Ships may not touch, not even at a corner.",
                        "Whoever hits shoots again, and a miss passes the turn.",
                        "Each player fires one shot a turn.",
                        "An answer tells hits and misses, and when a ship sinks.",
                        "No cell may be shot twice.",
                        "Whoever sinks the whole enemy fleet wins.");
    }

    @Test
    void sidesThatDifferAreToldApart() {
        assertThat(Notation.explain(
                        Notation.parseRules("ships: dart @## x2\nmines 2: 1\nabilities 1: radar scan 3x3 x2")))
                .map(Message::text)
                .contains(
                        "Player 1 hides two ships of 3 decks called dart.",
                        "Player 2 hides two ships of 3 decks called dart and one mine.",
                        "The dart has the shape @## and may be turned; one hit on its vital deck, the @, sinks it.",
                        "Player 1 may use the radar twice in place of a turn's shots: it counts the unhit decks in an area of 3x3.");
    }

    private static List<String> rowValues(RuleSet rules) {
        return RuleTable.ROWS.stream()
                .map(rule -> rule.value(rules, FIRST) + " " + rule.value(rules, SECOND))
                .toList();
    }

    private static List<List<Object>> argumentsFor(List<Class<?>> types) {
        if (types.isEmpty()) {
            return List.of(List.of());
        }
        return samplesOf(types.get(0)).stream()
                .flatMap(first -> argumentsFor(types.subList(1, types.size())).stream()
                        .map(rest -> Stream.concat(Stream.<Object>of(first), rest.stream())
                                .toList()))
                .toList();
    }

    private static List<?> samplesOf(Class<?> type) {
        if (type == Shots.class) {
            return Stream.concat(Stream.of(Shots.Kind.values()).map(Shots::of), Stream.of(Shots.of(2)))
                    .toList();
        }
        return type.isEnum()
                ? List.of(type.getEnumConstants())
                : type == int.class ? List.of(2, 3) : List.of(OptionalInt.of(2), OptionalInt.of(3));
    }
}
