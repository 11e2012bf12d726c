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
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Guards the promise that a program written against a release keeps working: no line may leave the listing. */
class ApiListingTest {
    private static final Set<String> EXPORTED = Set.of("io.github.battleship4j", "io.github.battleship4j.api");
    private static final Path MODULE =
            Path.of(System.getProperty("project.root"), "battleship-impl").normalize();
    private static final Path LISTING = MODULE.resolve("src/test/resources/api-listing.txt");
    private static final List<String> CURRENT = exportedSignatures();

    @Test
    void allThatWasReleasedIsStillThere() throws IOException {
        List<String> gone = new ArrayList<>(Files.readAllLines(LISTING));
        gone.removeAll(CURRENT);

        assertThat(gone)
                .as("released signatures that are gone or changed; put them back")
                .isEmpty();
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
