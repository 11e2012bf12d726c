package io.github.battleship4j.examples.cli.tournament;

import io.github.battleship4j.examples.cli.bots.BotLog;
import io.github.battleship4j.examples.cli.io.Terminal;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/** What was said to and by a program since it was last taken, a line each behind a sign that tells who spoke. */
final class Transcript implements BotLog {
    /** The characters of one game. Past them the earliest go, since the cause of a fault is at the end. */
    private static final int LONGEST = 2_000_000;

    private static final int REMARKS_SHOWN = 5;
    private static final String REMARK = "! ";

    private final Deque<String> lines = new ArrayDeque<>();
    private int length;
    private boolean isCut;
    private Optional<String> fault = Optional.empty();

    @Override
    public void sent(String line) {
        add("> ", line);
    }

    @Override
    public void received(String line) {
        add("< ", line);
    }

    @Override
    public void remarked(String line) {
        add(REMARK, line);
    }

    @Override
    public synchronized void faulted(String reason) {
        fault = Optional.of(reason);
        add("# fault: ", reason);
    }

    private synchronized void add(String sign, String text) {
        String line = sign + Terminal.printable(text.replace('\t', ' ')) + "\n";
        lines.add(line);
        length += line.length();
        while (length > LONGEST) {
            length -= lines.remove().length();
            isCut = true;
        }
    }

    synchronized Optional<String> fault() {
        return fault;
    }

    synchronized List<String> lastRemarks() {
        List<String> remarks = lines.stream()
                .filter(line -> line.startsWith(REMARK))
                .map(line -> line.substring(REMARK.length()).stripTrailing())
                .toList();
        return remarks.subList(Math.max(0, remarks.size() - REMARKS_SHOWN), remarks.size());
    }

    synchronized String take() {
        String text = (isCut ? "# …\n" : "") + String.join("", lines);
        lines.clear();
        length = 0;
        isCut = false;
        fault = Optional.empty();
        return text;
    }
}
