package io.github.battleship4j.examples.campaign;

import java.util.List;
import java.util.stream.Collectors;

/** Thrown by {@link Campaign#play} with the reasons that {@link Campaign#check} gives. */
public final class RefusedException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    private final transient List<Refusal> refusals;

    RefusedException(List<Refusal> refusals) {
        super(refusals.stream().map(Refusal::message).collect(Collectors.joining("; ")));
        this.refusals = List.copyOf(refusals);
    }

    public List<Refusal> refusals() {
        return refusals;
    }
}
