package io.github.battleship4j.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class MessageTest {
    @Test
    void aTemplateNamesItsArgumentsAndGivesTheEnglish() {
        Message ship = Message.of("piece", "the {name}", "tug");
        Message message =
                Message.of("key", "{ship} has {decks:words} deck{decks:s}: {cells}", ship, 2, List.of("A1", "B1"));

        assertThat(message).hasToString("the tug has two decks: A1, B1");
        assertThat(message.arguments())
                .containsExactly(
                        Map.entry("ship", ship), Map.entry("decks", 2), Map.entry("cells", List.of("A1", "B1")));
    }

    @Test
    void whatAUserTypedStaysText() {
        Message message = Message.of("key", "{a} and \"{b}\"", "{b}\033", "x".repeat(500));

        assertThat(message.arguments()).containsEntry("a", "{b}<U+001B>").containsEntry("b", "x".repeat(80) + "…");
        assertThat(message.text()).startsWith("{b}<U+001B> and \"xxx");
    }

    @Test
    void aViolationMadeFromItsWordsEqualsTheLibrarys() {
        Violation typed = Violation.of(Violation.Kind.OVERLAP, Message.of("key", "{count} overlap", 2));

        assertThat(Violation.of(Violation.Kind.OVERLAP, "2 overlap")).isEqualTo(typed);
    }

    @Test
    void anUnreadableCellHasAKindAndArguments() {
        NotationException fault = catchThrowableOfType(
                NotationException.class, () -> RuleSet.classic().parseCell("Ж1"));

        assertThat(fault.kind()).isEqualTo(NotationException.Kind.UNKNOWN);
        assertThat(fault.text()).isEqualTo("Ж1");
        assertThat(fault.translatable().arguments())
                .containsEntry("letter", "Ж")
                .containsEntry("last", "J");
    }
}
