package io.github.battleship4j;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.AccessTarget;
import com.tngtech.archunit.core.domain.AccessTarget.CodeUnitAccessTarget;
import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaField;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.lang.ArchRule;
import io.github.battleship4j.api.RuleSet;
import java.nio.charset.Charset;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Executor;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

/** Holds both library modules to their design: layered, immutable, and a function of their arguments alone. */
class ArchitectureTest {
    private static final String ROOT = "io.github.battleship4j";
    private static final String MUTABLE = ROOT + ".util.Mutable";
    private static final Pattern GENERATED = Pattern.compile("\\.Immutable[A-Z]");

    /** Lowest first. Above them all is the root package, the facade. */
    private static final List<String> LAYERS = List.of(
            "api",
            "util",
            "grid",
            "rules",
            "refusals",
            "rulebook",
            "placement",
            "views",
            "engine",
            "sheets",
            "notation",
            "data",
            "inference",
            "analysis",
            "coach",
            "puzzles",
            "bots",
            "render",
            "fairplay",
            "trial");

    private static final JavaClasses LIBRARY = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages(ROOT);

    @ParameterizedTest
    @FieldSource("LAYERS")
    void aLayerUsesOnlyThoseBelowIt(String layer) {
        String[] allowed = packagesOf(LAYERS.subList(0, LAYERS.indexOf(layer) + 1));
        check(noClasses()
                .that()
                .resideInAnyPackage(packagesOf(List.of(layer)))
                .should()
                .dependOnClassesThat(resideInAPackage(ROOT + "..").and(not(resideInAnyPackage(allowed)))));
    }

    /** A user's rule can do whatever one of ours does. */
    @Test
    void ourRulesUseOnlyTheExportedApi() {
        check(noClasses()
                .that()
                .resideInAPackage(ROOT + ".rules")
                .should()
                .dependOnClassesThat(resideInAPackage(ROOT + "..")
                        .and(not(resideInAnyPackage(ROOT + ".rules", ROOT + ".api", ROOT + ".api.rule")))));
    }

    @Test
    void everyClassIsInALayerOrTheFacade() {
        check(classes().that().resideOutsideOfPackage(ROOT).should().resideInAnyPackage(packagesOf(LAYERS)));
    }

    @Test
    void packagesFormNoCycle() {
        // A rule set holds rules and a rule sees the game, so the API's packages count as one.
        check(slices().matching("io.github.battleship4j.(*)..").should().beFreeOfCycles());
    }

    @Test
    void botsAndAnalysisCannotSeeTheHiddenFleet() {
        check(noClasses()
                .that()
                .resideInAnyPackage(packagesOf(List.of("inference", "analysis", "coach", "bots")))
                .should()
                .dependOnClassesThat()
                .haveNameMatching(Pattern.quote(ROOT + ".engine.Referee") + "(\\$.*)?"));
        check(noClasses()
                .that()
                .resideInAnyPackage(packagesOf(List.of("inference", "analysis", "coach", "bots")))
                .should()
                .accessTargetWhere(member(Pattern.quote(ROOT + ".api.Game.fleet"))));
    }

    @Test
    void plainDataAndFairPlayReadNoFiles() {
        check(noClasses()
                .that()
                .resideInAnyPackage(packagesOf(List.of("data", "fairplay")))
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(packagesOf(List.of(
                        "notation.rules",
                        "notation.fleets",
                        "notation.games",
                        "notation.puzzles",
                        "notation.sentences"))));
    }

    @Test
    void onlyInferenceReadsAnswers() {
        check(noClasses()
                .that()
                .resideInAnyPackage(packagesOf(List.of("analysis", "puzzles", "bots")))
                .should()
                .dependOnClassesThat()
                .haveNameMatching(Pattern.quote(ROOT + ".api.") + "(MoveResult|ShotResult|Totals|Outcome|Mark)"));
    }

    /** These may differ in the last bit between JDKs or in JavaScript, after which a seed could give another move. */
    @Test
    void noArithmeticThatDiffersBetweenPlatforms() {
        forbidMembers(
                "java\\.lang\\.(Strict)?Math\\.(pow|exp|expm1|log|log10|log1p|cbrt|hypot|a?(sin|cos|tan)h?|atan2)");
    }

    /** TeaVM, which makes the npm package from this source, lacks the first and gets the second wrong without a word. */
    @Test
    void nothingThatJavaScriptCannotDo() {
        forbidMembers("java\\.util\\.regex\\.Pattern\\.splitAsStream", "java\\.util\\.BitSet\\.toLongArray");
    }

    @Test
    void fieldsAreFinalOutsideMutableClassesAndBuilders() {
        check(fields().that(describe("belong to a value", field -> !mayChange(field)))
                .should()
                .beFinal());
    }

    @Test
    void staticFieldsAreFinal() {
        check(fields().that().areStatic().should().beFinal());
    }

    @Test
    void staticFieldsHoldNothingMutable() {
        // The compiler's own arrays, behind an enum's values() and a switch, are synthetic.
        check(fields().that()
                .areStatic()
                .and()
                .doNotHaveModifier(JavaModifier.SYNTHETIC)
                .should()
                .notHaveRawType(describe("that is mutable", ArchitectureTest::isMutable)));
    }

    @Test
    void noInputOrOutput() {
        forbidTypes(
                "java\\.io\\.(?!Serializable$).*",
                "java\\.nio\\.(file|channels)\\..*",
                "javax?\\.net\\..*",
                "java\\.util\\.(logging|prefs)\\..*",
                "java\\.lang\\.(Runtime|Process.*)");
        forbidMembers(".*\\.printStackTrace", "java\\.lang\\.Class\\.getResource.*");
    }

    /** Covers the standard streams, the two timers, properties, the environment and identity hashes. */
    @Test
    void nothingFromSystemButArraycopy() {
        forbidMembers("java\\.lang\\.System\\.(?!arraycopy$).*");
    }

    @Test
    void noClock() {
        forbidTypes("java\\.time\\.(Clock|InstantSource)", "java\\.util\\.(Date|.*Calendar|TimeZone)");
        forbidMembers("java\\.time\\..*\\.(now|systemDefault)");
    }

    @Test
    void noAmbientRandomnessButTheUnguessableSeed() {
        check(noClasses()
                .that()
                .doNotHaveSimpleName("Unguessable")
                .should()
                .dependOnClassesThat()
                .haveNameMatching("java\\..*Random|java\\.util\\.random\\..*|java\\.util\\.UUID"));
        forbidMembers("java\\.lang\\.(Strict)?Math\\.random", "java\\.util\\.Collections\\.shuffle");
    }

    @Test
    void noDefaultLocale() {
        forbidMembers("java\\.util\\.Locale\\.[gs]etDefault", "java\\.lang\\.String\\.formatted");
        forbidCallsWithout(
                Locale.class,
                "java\\.lang\\.String\\.(toLowerCase|toUpperCase|format)",
                "java\\.util\\.Formatter\\.<init>",
                "java\\.text\\.\\w*(Format|Collator)\\.(<init>|get\\w*Instance)",
                "java\\.text\\.MessageFormat\\.format");
    }

    @Test
    void noDefaultCharset() {
        forbidMembers("java\\.nio\\.charset\\.Charset\\.defaultCharset");
        forbidCallsWithout(Charset.class, "java\\.lang\\.String\\.getBytes");
        forbid(member("java\\.lang\\.String\\.<init>")
                .and(passing(byte[].class))
                .and(not(passing(Charset.class))));
    }

    @Test
    void threadsComeOnlyFromTheCallersExecutor() {
        forbidTypes(
                "java\\.util\\.Timer",
                "java\\.util\\.concurrent\\.(Executors|ForkJoin.*|Recursive.*|.*ThreadPoolExecutor)");
        forbidMembers(
                "java\\.lang\\.Thread\\.(<init>|start)",
                "java\\.util\\.Arrays\\.parallel.*",
                ".*\\.parallelStream",
                "java\\.util\\.stream\\..*\\.parallel");
        forbidCallsWithout(Executor.class, "java\\.util\\.concurrent\\.Complet(ableFuture|ionStage)\\.\\w*Async");
    }

    @Test
    void noReflectionOrServiceLoader() {
        forbidTypes(
                "java\\.lang\\.(reflect|invoke)\\..*",
                "java\\.lang\\.ClassLoader",
                "java\\.util\\.(ServiceLoader|ResourceBundle)");
        forbidMembers(
                "java\\.lang\\.Class\\.(forName|newInstance|getClassLoader|getRecordComponents)",
                "java\\.lang\\.Class\\.get(Declared)?(Field|Method|Constructor|Annotation).*");
    }

    private static boolean mayChange(JavaField field) {
        JavaClass owner = field.getOwner();
        // Immutables nests its builder and its shim for default values, and drops the shim once a value is built.
        boolean generatedHelper = GENERATED.matcher(owner.getName()).find()
                && (owner.isNestedClass() || field.getName().equals("initShim"));
        return generatedHelper || owner.isEquivalentTo(RuleSet.Builder.class) || isWithin(owner, MUTABLE);
    }

    private static boolean isWithin(JavaClass type, String annotation) {
        return type.isAnnotatedWith(annotation)
                || type.getEnclosingClass()
                        .map(outer -> isWithin(outer, annotation))
                        .orElse(false);
    }

    private static boolean isMutable(JavaClass type) {
        boolean collectionClass = !type.isInterface()
                && type.getPackageName().startsWith("java.")
                && (type.isAssignableTo(Collection.class) || type.isAssignableTo(Map.class));
        return type.isArray()
                || collectionClass
                || type.isAnnotatedWith(MUTABLE)
                || type.isAssignableTo(Appendable.class)
                || type.isAssignableTo(BitSet.class)
                || type.isAssignableTo(ThreadLocal.class)
                || type.getName()
                        .matches("java\\.util\\.(Queue|Deque|Iterator|StringJoiner|regex\\.Matcher|concurrent\\..*)"
                                + "|java\\.nio\\.\\w*Buffer|java\\.text\\.\\w*Format|java\\.security\\.MessageDigest");
    }

    private static String[] packagesOf(List<String> layers) {
        return layers.stream().map(layer -> ROOT + "." + layer + "..").toArray(String[]::new);
    }

    private static void forbidTypes(String... namePatterns) {
        check(noClasses().should().dependOnClassesThat().haveNameMatching(String.join("|", namePatterns)));
    }

    private static void forbidMembers(String... namePatterns) {
        forbid(member(namePatterns));
    }

    private static void forbidCallsWithout(Class<?> parameter, String... namePatterns) {
        forbid(member(namePatterns).and(not(passing(parameter))));
    }

    /** An access is a call, a method reference or the use of a field. */
    private static void forbid(DescribedPredicate<JavaAccess<?>> access) {
        check(noClasses().should().accessTargetWhere(access));
    }

    private static DescribedPredicate<JavaAccess<?>> member(String... namePatterns) {
        Pattern names = Pattern.compile(String.join("|", namePatterns));
        return describe(
                "the name matches " + names,
                access -> names.matcher(access.getTargetOwner().getName() + "." + access.getName())
                        .matches());
    }

    private static DescribedPredicate<JavaAccess<?>> passing(Class<?> parameter) {
        return describe("passing " + parameter.getSimpleName(), access -> {
            AccessTarget target = access.getTarget();
            return target instanceof CodeUnitAccessTarget call
                    && call.getRawParameterTypes().stream().anyMatch(type -> type.isEquivalentTo(parameter));
        });
    }

    private static void check(ArchRule rule) {
        rule.allowEmptyShould(true).check(LIBRARY);
    }
}
