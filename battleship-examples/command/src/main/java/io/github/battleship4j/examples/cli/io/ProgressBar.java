package io.github.battleship4j.examples.cli.io;

/** A line on standard error that redraws itself. It draws nothing unless that is a screen. */
public final class ProgressBar implements AutoCloseable {
    private static final int WIDTH = 30;

    private final Terminal terminal;
    private final int total;
    private String shown = "";

    public ProgressBar(Terminal terminal, int total) {
        this.terminal = terminal;
        this.total = Math.max(1, total);
        show(0);
    }

    public void show(int done) {
        int filled = (int) ((long) done * WIDTH / total);
        draw("[" + "#".repeat(filled) + ".".repeat(WIDTH - filled) + "] " + (100L * done / total) + "% of " + total);
    }

    /** Wipes the bar, so that the results or an error begin on a clean line. */
    @Override
    public void close() {
        draw(" ".repeat(shown.length()) + "\r");
    }

    private void draw(String line) {
        if (terminal.device().showsErrors() && !line.equals(shown)) {
            terminal.err().print("\r" + line);
            terminal.err().flush();
            shown = line;
        }
    }
}
