package io.github.battleship4j.api;

import io.github.battleship4j.api.rule.Rule;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Rules, a fleet, a move or an answer was refused. Nothing has changed. */
public final class RuleViolationException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;
    private static final int REASONS_IN_MESSAGE = 12;

    private final transient @Nullable List<Violation> violations;

    /**
     * Joins the first few reasons into the message.
     *
     * @param violations every reason
     */
    public RuleViolationException(List<Violation> violations) {
        super(messageOf(violations).text());
        this.violations = List.copyOf(violations);
    }

    /**
     * Blames a rule for what it threw.
     *
     * @param rule the one that failed
     * @param cause what it threw. Its text may tell a secret, so it stays out of the message.
     */
    public RuleViolationException(Rule rule, Throwable cause) {
        this(List.of(Violation.of(
                        Violation.Kind.BROKEN_RULE,
                        Message.of(
                                "rule.broken",
                                "the rule \"{key}\" failed with {error}, so nothing has changed; its author must mend it",
                                rule.key(),
                                cause.getClass().getSimpleName()))
                .withName(rule.key())));
        initCause(cause);
    }

    private static Message messageOf(List<Violation> violations) {
        Message shown = violations.stream()
                .limit(REASONS_IN_MESSAGE)
                .map(Violation::translatable)
                .reduce((first, second) -> Message.of("list.sentences", "{first}. {second}", first, second))
                .orElseGet(() -> Message.ofText(""));
        int more = violations.size() - REASONS_IN_MESSAGE;
        return more > 0 ? Message.of("list.more-reasons", "{reasons}. And {count} more", shown, more) : shown;
    }

    /** {@return every reason; Java serialization keeps only the message} */
    public List<Violation> violations() {
        return violations == null ? List.of() : violations;
    }

    /** {@return the same message as a key and arguments} */
    public Message translatable() {
        return violations == null ? Message.ofText(getMessage()) : messageOf(violations);
    }

    /** {@return the first few reasons, on one line} */
    @Override
    public String getMessage() {
        return String.valueOf(super.getMessage());
    }
}
