package io.github.battleship4j.notation;

import static io.github.battleship4j.api.Player.FIRST;
import static io.github.battleship4j.api.Player.SECOND;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.battleship4j.Battleship;
import io.github.battleship4j.Notation;
import io.github.battleship4j.PlainData;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.GameView;
import io.github.battleship4j.api.Limits;
import io.github.battleship4j.api.Message;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.api.RuleViolationException;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What a host adds to a game in its own words. */
class HostTextTest {
    private static final String AWKWARD = " \"end.\" # {1: A1}, «x» ";
    private static final String TYPED = "board: 3x1\nships: 1\nfleet 1: A1\nfleet 2: C1\n";
    private final Game bare = Notation.parseGame(TYPED);
    private final Game tagged = bare.withTag("player 1", "Ада").withTag(AWKWARD, AWKWARD);

    @Test
    void tagsKeepTheirOrderThroughMovesUndoAndSaving() {
        Game game = tagged.fire(FIRST, "A1").fire(SECOND, "B1").undo().withTag("player 1", "ada");

        Game read = Notation.parseGame(Notation.format(game));

        assertThat(read).isEqualTo(game).isNotEqualTo(bare.fire(FIRST, "A1"));
        assertThat(read.tags()).containsExactly(Map.entry("player 1", "ada"), Map.entry(AWKWARD, AWKWARD));
        assertThat(tagged.withTag("player 1", "").withTag(AWKWARD, "")).isEqualTo(bare);
        assertThat(Battleship.newGame(bare.rules(), FIRST)
                        .withTag("a", "b")
                        .place(FIRST, bare.fleet(FIRST))
                        .tags())
                .containsOnlyKeys("a");
    }

    @Test
    void aViewHasOnlyTheTagsThatAreSetOnIt() {
        assertThat(tagged.viewFor(FIRST)).isEqualTo(bare.viewFor(FIRST));
        assertThat(tagged.spectatorView().tags()).isEmpty();

        PlayerView shown = tagged.viewFor(FIRST).withTag("clock", AWKWARD);
        GameView watched = tagged.spectatorView().withTag("clock", "0:30");

        assertThat(shown.tags()).containsOnlyKeys("clock");
        assertThat(Notation.parseView(Notation.format(shown))).isEqualTo(shown);
        assertThat(PlainData.toPlayerView(PlainData.of(shown))).isEqualTo(shown);
        assertThat(Notation.parseSpectatorView(Notation.format(watched))).isEqualTo(watched);
        assertThat(PlainData.toView(PlainData.of(watched))).isEqualTo(watched);
    }

    @Test
    void aForfeitKeepsItsReasonInEveryForm() {
        for (Game start : List.of(bare, Battleship.newGame(Notation.parseRules("armour: 4-decker 2"), FIRST))) {
            Game game = start.play(Move.forfeit(SECOND, AWKWARD));
            PlayerView view = game.viewFor(FIRST);

            assertThat(view.lastMove().orElseThrow().move().reason()).contains(AWKWARD);
            assertThat(Notation.parseGame(Notation.format(game)))
                    .isEqualTo(game)
                    .isNotEqualTo(start.forfeit(SECOND));
            assertThat(Notation.parseView(Notation.format(view))).isEqualTo(view);
            assertThat(PlainData.toPlayerView(PlainData.of(view))).isEqualTo(view);
        }
    }

    @Test
    void whatCouldNotBeReadBackIsRefused() {
        for (String text :
                List.of("a\n1: A1", "\u001b[2J", "x".repeat(Limits.TEXT_LENGTH + 1), "a" + "\u0301".repeat(200))) {
            assertThatThrownBy(() -> bare.withTag("name", text)).hasMessageContaining("visible characters on one line");
            assertThatThrownBy(() -> bare.withTag(text, "text")).isInstanceOf(RuleViolationException.class);
            assertThatThrownBy(() -> Move.forfeit(FIRST, text)).isInstanceOf(RuleViolationException.class);
        }
        String many = IntStream.rangeClosed(0, Limits.TAGS)
                .mapToObj(name -> "tag: \"" + name + "\" \"x\"\n")
                .collect(Collectors.joining());
        assertThatThrownBy(() -> Notation.parseGame(many + TYPED))
                .hasMessageContaining("line 257")
                .hasMessageContaining("at most 256 tags");
        assertThatThrownBy(() -> Notation.parseGame(TYPED + "tag: round 3")).hasMessageContaining("each in quotes");
        assertThatThrownBy(() -> Notation.parseGame(TYPED + "tag: \"a\" \"1\"\ntag: \"a\" \"2\""))
                .hasMessageContaining("given already");
    }

    @Test
    void aTitleMayStillBeginWithTheWord() {
        assertThat(Notation.parseGame("Tag 1: Nord gegen Süd\n" + TYPED)).isEqualTo(bare);
    }

    @Test
    void aPictureOfAGameShowsBothFleets() {
        assertThat(Notation.toText(bare.fire(FIRST, "B1"), Message::text))
                .contains("Player 1", "Player 2", "1 # . .")
                .endsWith("1 . o #\no miss  # ship\n");
        assertThat(Notation.toSvg(bare, Message::text)).contains("ship at A1.", "ship at C1.");
    }
}
