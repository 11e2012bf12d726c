package io.github.battleship4j;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Guards the promise that a program written against a release keeps working. */
class ApiListingTest {
    private static final Set<String> EXPORTED = Set.of("io.github.battleship4j", "io.github.battleship4j.api");
    private static final Path MODULE =
            Path.of(System.getProperty("project.root"), "battleship-impl").normalize();
    private static final Path LISTINGS = MODULE.resolve("src/test/resources/api");
    private static final Path LISTING = LISTINGS.resolve("1.1.0.txt");
    private static final Pattern METHOD = Pattern.compile("(?<=: )(?:abstract |default |final )(?=.*\\()");
    private static final List<String> CURRENT = exportedSignatures();

    @ParameterizedTest
    @ValueSource(strings = {"1.0.0.txt", "1.1.0.txt"})
    void allThatWasReleasedIsStillThere(String release) throws IOException {
        assertThat(gone(Files.readAllLines(LISTINGS.resolve(release)), CURRENT))
                .as("released signatures that are gone or changed; put them back")
                .isEmpty();
    }

    @Test
    void aMethodMayMoveUpButNotGoOrChange() {
        List<String> released =
                List.of("A: abstract int size()", "A: is a Top", "A: static int of()", "A: abstract int name()");
        List<String> now = List.of(
                "A: is a B", "B: is a Top", "B: default int size()", "B: static int of()", "A: abstract long name()");

        assertThat(gone(released, now)).containsExactly("A: static int of()", "A: abstract int name()");
    }

    /** A caller cannot tell where a method is declared, nor whether it is abstract, since only the library extends its types. */
    private static List<String> gone(List<String> released, List<String> now) {
        Set<String> provided =
                now.stream().map(ApiListingTest::asCalled).collect(Collectors.toCollection(HashSet::new));
        for (boolean grew = true; grew; ) {
            grew = provided.addAll(provided.stream()
                    .filter(line -> line.contains(": is a "))
                    .flatMap(line -> inherited(line, provided))
                    .toList());
        }
        return released.stream()
                .filter(line -> !provided.contains(asCalled(line)))
                .toList();
    }

    private static Stream<String> inherited(String isA, Set<String> lines) {
        String[] types = isA.split(": is a ", 2);
        return lines.stream()
                .filter(line -> line.startsWith(types[1] + ": ")
                        && !line.contains(": static ")
                        && line.matches(".*(: is a |\\().*"))
                .map(line -> types[0] + line.substring(types[1].length()));
    }

    private static String asCalled(String line) {
        return METHOD.matcher(line).replaceFirst("");
    }

    @Test
    void allThatIsExportedIsListed() throws IOException {
        Path current =
                Files.write(Files.createDirectories(MODULE.resolve("target")).resolve("api-listing.txt"), CURRENT);
        List<String> added = new ArrayList<>(CURRENT);
        added.removeAll(Files.readAllLines(LISTING));

        assertThat(added)
                .as("new signatures; if they are to be kept for ever, copy %s to %s", current, LISTING)
                .isEmpty();
    }

    private static List<String> exportedSignatures() {
        Set<String> lines = new TreeSet<>();
        for (JavaClass imported : new ClassFileImporter()
                .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
                .importPackagesOf(Battleship.class)) {
            if (EXPORTED.contains(imported.getPackageName()) && isVisible(imported.reflect())) {
                signaturesOf(imported.reflect()).map(ApiListingTest::shortened).forEach(lines::add);
            }
        }
        return List.copyOf(lines);
    }

    private static boolean isVisible(Class<?> type) {
        return Modifier.isPublic(type.getModifiers())
                && (type.getEnclosingClass() == null || isVisible(type.getEnclosingClass()));
    }

    private static Stream<String> signaturesOf(Class<?> type) {
        Stream<String> supertypes = Stream.concat(
                        Stream.ofNullable(type.getGenericSuperclass()), Arrays.stream(type.getGenericInterfaces()))
                .filter(supertype -> !supertype.equals(Object.class))
                .map(Type::getTypeName)
                .map(supertype -> "is a " + supertype);
        Stream<String> members = Stream.<Member[]>of(
                        type.getDeclaredFields(), type.getDeclaredConstructors(), type.getDeclaredMethods())
                .flatMap(Arrays::stream)
                .filter(member ->
                        !member.isSynthetic() && (member.getModifiers() & (Modifier.PUBLIC | Modifier.PROTECTED)) != 0)
                .map(member -> member instanceof Field field
                        ? field.toGenericString()
                        : ((Executable) member).toGenericString())
                .map(signature -> signature.replace(type.getName() + ".", ""));
        return Stream.of(Stream.of(type.toGenericString()), supertypes, members)
                .flatMap(Function.identity())
                .map(line -> type.getName() + ": " + line);
    }

    private static String shortened(String line) {
        return line.replaceAll("io\\.github\\.battleship4j\\.|java\\.(lang|util|math)\\.|public ", "");
    }
}
