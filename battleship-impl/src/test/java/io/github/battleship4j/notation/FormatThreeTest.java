package io.github.battleship4j.notation;

import static io.github.battleship4j.api.Player.FIRST;
import static io.github.battleship4j.api.Player.SECOND;
import static io.github.battleship4j.notation.Faults.assertFault;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.battleship4j.FairPlay;
import io.github.battleship4j.Notation;
import io.github.battleship4j.Puzzles;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.NotationException;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the library writes quotes its names and has an end. The files of format 3 are a promise, and are never edited. */
class FormatThreeTest {
    private static final Game GAME = Notation.parseGame(Fixtures.read("every-key.game"));

    @ParameterizedTest
    @ValueSource(
            strings = {"format-1/every-key", "format-1/later-words", "format-2/as-a-whole", "format-2/cell-by-cell"})
    void theFilesOfFormatThreeHoldTheSameGames(String older) {
        Game game = Notation.parseGame(Fixtures.read("../" + older + ".game"));
        String saved = Fixtures.read(older.replaceFirst(".*/", "../format-3/") + ".game");

        assertThat(Notation.parseGame(saved)).isEqualTo(game);
        assertThat(Notation.format(game)).isEqualTo(saved);
    }

    @Test
    void theFilesOfAddedRulesHoldWhatTheyHeld() {
        Game game = Notation.parseGame(Fixtures.read("../format-3/added-rules.game"));
        assertThat(game.rules().added(SECOND)).hasSize(15);
        assertThat(game.viewFor(SECOND).secretMoves()).hasSize(2);
        assertThat(game.fleet(SECOND).extras()).hasSize(3);
        assertThat(Notation.format(game)).isEqualTo(Fixtures.read("../format-3/added-rules.game"));
        assertThat(Notation.parseView(Fixtures.read("../format-3/added-rules.view")))
                .isEqualTo(game.viewFor(Player.FIRST));
    }

    @Test
    void noPartOfAWrittenTextLoads() {
        assertOnlyWholeLoads(Notation.format(GAME.rules()), Notation::parseRules);
        assertOnlyWholeLoads(Notation.format(GAME), Notation::parseGame);
        assertOnlyWholeLoads(Notation.format(GAME.viewFor(SECOND)), Notation::parseView);
        assertOnlyWholeLoads(Notation.format(GAME.viewFor(FIRST)), Notation::parseSheet);
        assertOnlyWholeLoads(Notation.format(GAME.spectatorView()), Notation::parseSpectatorView);
        assertOnlyWholeLoads(
                Puzzles.format(Puzzles.parse(Fixtures.read("../format-2/every-key.puzzle"))), Puzzles::parse);
        assertOnlyWholeLoads(
                FairPlay.format(FairPlay.parseAudit(Fixtures.read("audits/fair.txt"))), FairPlay::parseAudit);
    }

    /** Editors drop the last line break, which holds nothing. */
    private static void assertOnlyWholeLoads(String text, Function<String, Object> reader) {
        assertThat(reader.apply(text.strip())).isEqualTo(reader.apply(text));
        for (int length = 0; length < text.length() - 1; length++) {
            String part = text.substring(0, length);
            assertThatThrownBy(() -> reader.apply(part), "%s", part)
                    .isInstanceOf(NotationException.class)
                    .hasMessageContaining(length < "format: 3".length() ? "" : "cut short");
        }
    }

    @Test
    void onlyCommentsFollowTheEnd() {
        String text = Notation.format(RuleSet.classic());

        assertThat(Notation.parseRules(text + "\n# ours\n")).isEqualTo(RuleSet.classic());
        assertFault(
                () -> Notation.parseRules(text + "add-ships: 5"),
                (int) text.lines().count() + 1,
                "move this line above it");
    }

    @Test
    void aTypedFileMayHaveTheEndWithoutTheFormat() {
        assertThat(Notation.parseRules("add-ships: L\n#.\n##\nEnd."))
                .isEqualTo(Notation.parseRules("add-ships: L #./##"));
    }
}
