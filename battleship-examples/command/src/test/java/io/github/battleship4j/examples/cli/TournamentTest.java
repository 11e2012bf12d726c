package io.github.battleship4j.examples.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.github.battleship4j.Notation;
import io.github.battleship4j.examples.cli.screen.Replay;
import io.github.battleship4j.examples.language.Language;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Programs here are lines for the shell, on a board of three cells with one ship. */
@DisabledOnOs(OS.WINDOWS)
@Timeout(120)
class TournamentTest {
    /** It hides in A1 and shoots there. */
    private static final String STEADY = answering("echo A1");

    @TempDir
    Path folder;

    static String answering(String move) {
        return "while read word rest; do case $word in place) echo A1;; move) " + move + ";; esac; done";
    }

    private Run run(String command, Object... more) {
        Path rules = Samples.write(folder, "tiny.rules", "board: 3x1\nships: 1");
        return Run.of(Stream.concat(Stream.of(command, "--rules", rules, "--seed", 1), Stream.of(more))
                .toArray());
    }

    private Path saved(String name) {
        return folder.resolve("results").resolve(name);
    }

    @Test
    void aProgramHearsTheProtocolAndChangesSeats() throws IOException {
        Run run = run(
                "tournament",
                "--games",
                2,
                "--csv",
                "--save",
                saved(""),
                "ada=echo hello >&2; " + STEADY,
                "bob=" + STEADY);

        assertThat(run.lines()).containsExactly("bot,against,games,won,lost,drawn,faults", "ada,bob,2,1,1,0,0");
        List<String> log = Files.readAllLines(saved("1-ada-vs-bob.log"));
        assertThat(log).contains("! hello").containsOnlyOnce("> rule board: 3x1");
        assertThat(String.join(
                        "|",
                        log.stream()
                                .filter(line -> !line.matches("(> rule|!).*"))
                                .toList()))
                .isEqualTo(
                        "# 1-ada-vs-bob-1.game|> game 1|> first 1|> place|< A1|> shots 1|> move|< A1|> told 1: A1 sunk|> fleet 2: A1|> over 1|"
                                + "# 1-ada-vs-bob-2.game|> game 2|> first 1|> place|< A1|> told 1: A1 sunk|> fleet 1: A1|> over 1");
        assertThat(Samples.gameIn(saved("1-ada-vs-bob-2.game")).tags()).containsEntry("player 1", "bob");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            exit 3                       | exited with status 3 before it answered 'move'
            echo Z9                      | answer 'Z9'
            echo A1 B1                   | illegal answer 'A1 B1'
            echo 2: resign               | unreadable answer '2: resign'
            echo forfeit                 | only the referee
            yes                          | unreadable answer 'y'
            cat /dev/zero                | more than 1000000 characters
            yes ?legal                   | more than 100 questions
            echo ?fleet                  | there is no question '?fleet'
            printf '\\033[2J\\377\\n' | <U+001B>[2J
            """)
    void aFaultLosesThatGameAloneAndKeepsItsReason(String move, String reason) {
        Path once = folder.resolve("once");
        String bad = answering("if [ -e '" + once + "' ]; then echo A1; else : > '" + once + "'; " + move + "; fi");

        Run run = run(
                "tournament",
                "--games",
                3,
                "--seconds",
                60,
                "--csv",
                "--save",
                saved(""),
                "ada=" + bad,
                "bob=" + STEADY);

        assertThat(run.status()).isZero();
        assertThat(run.lines()).endsWith("ada,bob,3,1,2,0,1");
        assertThat(Samples.gameIn(saved("1-ada-vs-bob-1.game"))
                        .lastMove()
                        .orElseThrow()
                        .move()
                        .reason()
                        .orElseThrow())
                .contains(reason);
        assertThat(run.err()).contains(reason);
        assertThat(saved("1-ada-vs-bob.log")).content(UTF_8).contains("# fault: ", reason);
        assertThat(saved("1-bob-vs-ada.log"))
                .content(UTF_8)
                .contains("> ended 1: forfeit\n")
                .containsOnlyOnce("> rule end.");
    }

    @Test
    void aProgramThatHangsIsLate() {
        // Only the first game is played, so no answer but the missing one has to be quick.
        Run run = run(
                "tournament",
                "--games",
                1,
                "--seconds",
                0.01,
                "--csv",
                "ada=" + answering("sleep 100"),
                "bob=" + STEADY);

        assertThat(run.lines()).endsWith("ada,bob,1,0,1,0,1");
        assertThat(run.err()).contains("no answer to 'move' within 0.01 s");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void noChildIsLeftEvenIfItLeavesItsParentOrItsGroupAndAFloodOfRemarksIsCut() throws IOException {
        Path pids = folder.resolve("pids");
        String note = " sleep 300 >/dev/null 2>&1 & echo $! >> '" + pids + "')";
        String untidy = "(env -i" + note + "; (setsid" + note + "; yes | head -c 1000000 >&2; " + STEADY;

        Run run = run(
                "tournament", "--games", 1, "--seconds", 60, "--csv", "--save", saved(""), "ada=" + untidy, "hunter");

        assertThat(run.lines().get(1)).endsWith(",0");
        assertThat(Files.size(saved("1-ada-vs-hunter.log"))).isLessThan(300_000);
        assertThat(Files.readAllLines(pids)).hasSize(2).allSatisfy(Samples::awaitEndOf);
    }

    @Test
    void theStandingsAreTheSameOnAnyThreadsAndAGauntletHasOnlyTheFirstBotsPairings() {
        String loser = "zed=" + answering("echo resign");
        Run run = run("tournament", "--games", 10, "--threads", 3, loser, "random", "hunter");

        assertThat(run).isEqualTo(run("tournament", "--games", 10, "--threads", 1, loser, "random", "hunter"));
        assertThat(run.lines().get(3)).matches("3 zed +0.0% +0.0% to 16.1% +20 +0 +20 +0 +0");
        assertThat(run.lines().get(9)).matches("3 zed +0.0% +0.0% +-");
        assertThat(run("tournament", "--gauntlet", "--csv", "--games", 1, "hunter", "random", "density")
                        .lines())
                .map(row -> row.replaceFirst(",1,.*", ""))
                .endsWith("hunter,random", "hunter,density")
                .hasSize(3);
    }

    @Test
    void namesStayTextAndThePageHasEveryPicture() throws IOException {
        String name = "@../</script>\"";

        Run run = run(
                "tournament",
                "--games",
                1,
                "--csv",
                "--save",
                saved(""),
                name + "=" + answering("echo B1"),
                "bob=" + STEADY);

        assertThat(run.lines()).endsWith("\"'@../</script>\"\"\",bob,1,0,1,0,0");
        String page = Files.readString(saved("index.html"));
        JsonNode data = new ObjectMapper().readTree(page.split("application/json\">|</script>", -1)[1]);
        assertThat(data.at("/ranking/2/0").asText()).isEqualTo("2 " + name);
        JsonNode film = data.at("/pairings/0/games/0");
        assertThat(film.get("file").asText()).isEqualTo("1-_script_-vs-bob-1.game");
        Replay replay = new Replay(Samples.gameIn(saved(film.get("file").asText())), Language.ENGLISH);
        List<String> lines = List.of();
        assertThat(film.get("frames")).hasSize(3);
        for (JsonNode frame : film.get("frames")) {
            List<String> next = new ArrayList<>();
            for (Iterator<JsonNode> parts = Stream.iterate(1, at -> at + 1)
                            .limit(frame.size() - 1)
                            .map(frame::get)
                            .iterator();
                    parts.hasNext(); ) {
                int part = parts.next().asInt();
                int start = part < 0 ? parts.next().asInt() : 0;
                next.addAll(
                        part < 0
                                ? lines.subList(start, start - part)
                                : List.of(data.get("lines").get(part).asText()));
            }
            lines = next;
            assertThat(String.join("\n", lines) + "\n")
                    .isEqualTo(
                            Notation.toSvg(replay.positions().get(frame.get(0).asInt()), replay::caption)
                                    .replaceFirst("<desc>.*\n", ""))
                    .contains("&lt;/scr");
        }
    }

    @Test
    void nothingIsReplacedAndWrongUsageIsRefusedBeforeAnyGame() throws IOException {
        Files.createDirectory(saved(""));
        Path own = Files.writeString(saved("index.html"), "mine");

        Run run = run("tournament", "--save", saved(""), "random", "hunter");

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains(own + " is there already");
        assertThat(own).hasContent("mine");
        for (String wrong :
                List.of("=true", "ada=", "a\u001b=true", "nobody", "--seconds=0", "--seconds=NaN", "--games=0")) {
            assertThat(run("tournament", "random", "hunter", wrong).status())
                    .as(wrong)
                    .isEqualTo(2);
        }
    }

    @Test
    void matchAndSimulateTakeAProgram() {
        assertThat(run("match", "--games", 4, "--bot", "ada=" + STEADY, "--against", "bob=exit")
                        .lines())
                .contains("faults 4")
                .anyMatch(line -> line.startsWith("player 1 (ada) wins 100.0%"));
        Path fleets = Samples.write(folder, "fleets", "A1\nC1");
        String inOrder = "ada=" + answering("echo ?legal; read word first rest; echo $first");
        assertThat(run("simulate", "--fleets", fleets, "--bot", inOrder).lines())
                .endsWith("mean 2.00");
        assertThat(run("simulate", "--fleets", fleets, "--bot", "ada=" + STEADY).lines())
                .endsWith("games 2", "faults 1", "mean unknown");
    }

    @Test
    void playTellsAProgramTheGameAnewAfterUndoAndNeverSavesItsCommand() {
        Path save = Samples.write(folder, "game", "board: 5x1\nships: 1\nfleet 1: E1\nfleet 2: E1\n");
        String bot = "ada="
                + answering(
                                "echo ?view; read word view; echo \"$view\" >&2; echo ?legal; read word first rest; echo $first")
                        .replace("do case", "do echo $word $rest >&2; case");

        Run run = Run.piped("A1\nundo\nB1\nquit\n", "play", "--save", save, "--seconds", 60, "--bot", bot);

        assertThat(run.err().lines().filter(line -> line.matches("ada: (game|placed|told).*")))
                .containsExactly(
                        "ada: game 2",
                        "ada: placed E1",
                        "ada: told 1: A1 miss",
                        "ada: game 2",
                        "ada: placed E1",
                        "ada: told 1: B1 miss");
        assertThat(run.err()).contains("\"player\":2");
        assertThat(save).content().contains("# program: ada\n", "2: A1 miss").doesNotContain("echo");
        assertThat(Run.of("play", "--save", save).err()).contains("give --bot again");
        assertThat(Run.piped("C1\n", "play", "--save", save, "--bot", "ada=exit 7")
                        .out())
                .contains("forfeited (exited with status 7");
    }

    @Test
    void replayDrawsTheBoardsWithScansAndForfeits() {
        Path game = Samples.write(folder, "game", """
                tag: "player 1" "ada"
                board: 3x1
                ships: 1
                abilities: radar scan 3x3
                fleet 1: A1
                fleet 2: C1
                1: radar B1
                2: B1
                1: forfeit "late"
                """);

        assertThat(Run.of("replay", "--boards", game).out())
                .containsSubsequence(
                        "ada",
                        "Player 2",
                        "1 # . .",
                        "1 . . #",
                        "1. ada: radar at B1: 1 deck",
                        "1 # o .",
                        "2. Player 2: B1 miss",
                        "3. ada: forfeited (late)")
                .endsWith("Player 2 wins\n");
    }

    @Test
    void theStartersPlayWithoutAFault() {
        Path starters = Path.of(System.getProperty("project.root"), "battleship-examples/starters");
        Path rules = Samples.write(
                folder,
                "small.rules",
                "board: 5x4\nships: 3 2\nletters: cyrillic\nmines: 1\nabilities: radar scan 3x3");
        Path java = Path.of(System.getProperty("java.home"), "bin", "java");

        Run run = Run.of(
                "tournament",
                "--rules",
                rules,
                "--games",
                2,
                "--seconds",
                60,
                "--gauntlet",
                "--csv",
                "random",
                "java='" + java + "' -XX:TieredStopAtLevel=1 '" + starters.resolve("Bot.java") + "'",
                "python=python3 '" + starters.resolve("bot.py") + "'",
                "javascript=node '" + starters.resolve("bot.mjs") + "'");

        // Maven alone builds the project, so a language that is not installed is passed over.
        List<String> faults =
                run.err().lines().filter(line -> line.startsWith("First fault")).toList();
        assertThat(faults).allMatch(fault -> fault.contains("status 127"));
        Assumptions.assumeTrue(faults.isEmpty() || System.getenv("BATTLESHIP_REQUIRE_BROWSER") != null, run.err());
        assertThat(run.lines().subList(1, 4)).allMatch(row -> row.endsWith(",0"));
    }
}
