package io.github.battleship4j.examples.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Rules that the command has never seen, compiled as their author would. */
class PlugTest {
    @TempDir
    static Path folder;

    private static Path classes;
    private static Path rules;

    @BeforeAll
    static void compileStormAndRepair() throws IOException {
        Path examples = Path.of(
                System.getProperty("project.root"),
                "battleship-examples/short/src/main/java/io/github/battleship4j/examples");
        for (String name : List.of("Storm", "Repair")) {
            classes = compile(
                    "classes",
                    name,
                    Files.readString(examples.resolve(name + ".java"))
                            .replace("package io.github.battleship4j.examples;", "package own;"));
        }
        rules = Files.writeString(
                folder.resolve("own.rules"), "board: 4x3\nships: 3\nafter-hit: pass\nstorm: 2\nrepair: yes\n");
    }

    private static Path compile(String into, String name, String source) throws IOException {
        Path file = Files.writeString(folder.resolve(name + ".java"), source);
        Path place = folder.resolve(into);
        assertThat(ToolProvider.getSystemJavaCompiler()
                        .run(
                                null,
                                null,
                                null,
                                "-proc:none",
                                "-cp",
                                System.getProperty("java.class.path"),
                                "-d",
                                place.toString(),
                                file.toString()))
                .isZero();
        return place;
    }

    @Test
    void everyCommandReadsAPluggedRuleAndRefusesItByNameWithout() throws IOException {
        Path game = Files.writeString(
                folder.resolve("game.txt"),
                Files.readString(rules) + "first: 2\nfleet 1: A1-C1\nfleet 2: A3-C3\n2: A1\n");

        Run play = Run.piped(
                "repair A1\nD1\nD2\n", "play", "--plug", classes, "--save", game, "--bot", "random", "--seed", 1);

        assertThat(play.out())
                .as(play.err())
                .contains(
                        "Other moves:  repair CELL", "You: repair at A1.", "repairs 1", "D2 untold", "? answer untold");
        assertThat(Run.of(
                                "tournament",
                                "--plug",
                                classes,
                                "--rules",
                                rules,
                                "--games",
                                2,
                                "--csv",
                                "--save",
                                folder.resolve("results"),
                                "random",
                                "hunter")
                        .out())
                .contains("random,hunter,2,");
        assertThat(Run.of("--plug", classes, "replay", game).lines()).contains("2 A1 hit", "1 D1 miss", "1 D2 untold");
        assertThat(Run.of("heat", "--plug", classes, "--game", game, "--player", 1, "--plain")
                        .lines())
                .hasSize(3);
        assertThat(Run.of("view", game, "--player", 2, "--plug", classes).out()).contains("storm: 2", "repair: yes");
        assertThat(Run.of("match", rules, "--vary", "storm=2,3", "--games", 2, "--plug", classes)
                        .out())
                .contains("storm=3");
        Run without = Run.of("replay", game);
        assertThat(without.status()).isOne();
        assertThat(without.err()).contains("storm");
    }

    @Test
    void aJarIsReadAsItsFolderIs() {
        Path jar = folder.resolve("own rules.jar");
        java.util.spi.ToolProvider.findFirst("jar")
                .orElseThrow()
                .run(System.out, System.err, "cf", jar.toString(), "-C", classes.toString(), ".");

        assertThat(Run.of("rules", rules, "--explain", "--plug", jar, "--plug", classes)
                        .out())
                .contains("One answer in 2", "mend a hit deck");
    }

    @Test
    void aPlugThatGivesNoRuleSaysWhy() throws IOException {
        String rule =
                "public class Fog implements io.github.battleship4j.api.rule.Rule { %s public String key() { return \"%s\"; }"
                        + " public io.github.battleship4j.api.Message explain() { return null; } }";

        assertThat(refusalOf(folder.resolve("absent.jar"))).contains("absent.jar: no such file");
        assertThat(refusalOf(rules)).contains("own.rules is no jar");
        assertThat(refusalOf(Files.createDirectory(folder.resolve("empty")))).contains("holds no compiled class");
        assertThat(refusalOf(compile("closed", "Fog", rule.formatted("public Fog(int depth) {}", "fog"))))
                .contains("Fog", "takes no arguments");
        assertThat(refusalOf(compile(
                        "throws", "Fog", rule.formatted("public Fog() { throw new Error(\"thick\"); }", "fog"))))
                .contains("Fog", "thick");
        assertThat(refusalOf(compile("key", "Fog", rule.formatted("", "Thick Fog"))))
                .contains("Fog failed");
        assertThat(refusalOf(compile("twice", "Fog", rule.formatted("", "storm"))))
                .contains("own.Storm and Fog");
        assertThat(refusalOf(classes.resolve("own"))).contains("the folder above its packages");
    }

    private static String refusalOf(Path plug) {
        Run run = Run.of("fleet", "--plug", classes, "--plug", plug);
        assertThat(run.status()).isOne();
        return run.err();
    }
}
