package io.github.battleship4j.examples.campaign;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Keeps the model as pure as the library, and on the library's exported side. */
class PurityTest {
    private static final JavaClasses MODEL = new ClassFileImporter()
            .withImportOption(location -> !location.contains("Test") && !location.contains("Campaigns"))
            .importPackagesOf(Campaign.class);

    @Test
    void theModelUsesOnlyItselfTheExportedApiAndCollections() {
        classes()
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(
                        "io.github.battleship4j.examples.campaign..",
                        "io.github.battleship4j",
                        "io.github.battleship4j.api",
                        "io.github.battleship4j.api.rule",
                        "java.lang",
                        "java.lang.annotation",
                        "java.util",
                        "java.util.function",
                        "java.util.stream",
                        "org.immutables.value",
                        "org.jspecify.annotations")
                .check(MODEL);
    }

    @Test
    void itHasNoClockChanceOrChangingStaticState() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(System.class, Thread.class, Random.class)
                .orShould()
                .callMethod(Math.class, "random")
                .check(MODEL);
        fields().that().areStatic().should().beFinal().check(MODEL);
    }
}
