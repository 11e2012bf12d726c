package io.github.battleship4j.examples.web.store;

/** A stored game has a rule that is not plugged. The game stays as it is. */
public final class UnknownRuleException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final String key;

    UnknownRuleException(String key) {
        super("the rule " + key + " is not plugged");
        this.key = key;
    }

    public String key() {
        return key;
    }
}
