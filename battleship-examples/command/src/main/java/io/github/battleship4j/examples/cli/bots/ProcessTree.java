package io.github.battleship4j.examples.cli.bots;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.jline.utils.OSUtils;

/** A shell command with all that it starts, which ends no later than this process does. */
final class ProcessTree {
    /** It gives the command a process group of its own, which Ctrl-C does not reach and one signal ends. */
    private static final Optional<String> SETSID = Stream.of("/usr/bin/setsid", "/bin/setsid")
            .filter(path -> Files.isExecutable(Path.of(path)))
            .findFirst();

    private static final int MOST_SWEEPS = 20;

    /** A variable that the whole tree inherits, by which Linux tells a process that has left the group. */
    private final String mark = "BATTLESHIP_BOT_" + UUID.randomUUID().toString().replace("-", "");

    private final Thread hook = new Thread(this::killAtExit);
    private final Process root;
    private final Instant started;
    private final Optional<Process> guard;
    private volatile boolean isExiting;
    private boolean isKilled;

    /** Throws {@link CancellationException} if Java is exiting already. */
    ProcessTree(String command) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(
                OSUtils.IS_WINDOWS ? List.of("cmd", "/c", command) : shell("trap '' INT\n" + command));
        builder.environment().put(mark, "1");
        root = builder.start();
        started = root.info().startInstant().orElse(Instant.MIN);
        try {
            guard = SETSID.isPresent() ? Optional.of(guardOf(root)) : Optional.empty();
        } catch (IOException noGuard) {
            root.destroyForcibly();
            throw noGuard;
        }
        try {
            Runtime.getRuntime().addShutdownHook(hook);
        } catch (IllegalStateException exiting) {
            kill();
            throw new CancellationException();
        }
    }

    private static List<String> shell(String script) {
        return Stream.concat(SETSID.stream(), Stream.of("/bin/sh", "-c", script))
                .toList();
    }

    /** It kills the group when its input ends, and that happens even if Java is killed outright. */
    private static Process guardOf(Process leader) throws IOException {
        return new ProcessBuilder(shell("read line; kill -s KILL -- -" + leader.pid()))
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
    }

    Process root() {
        return root;
    }

    /** {@return whether the tree is being killed because Java exits, which is no fault of the bot's} */
    boolean isExiting() {
        return isExiting;
    }

    private void killAtExit() {
        isExiting = true;
        kill();
    }

    synchronized void kill() {
        if (isKilled) {
            return;
        }
        isKilled = true;
        List<ProcessHandle> descendants = root.descendants().toList();
        // Process.destroyForcibly would also close the pipes, and wait for a thread that is stuck in one.
        root.toHandle().destroyForcibly();
        descendants.forEach(ProcessHandle::destroyForcibly);
        guard.ifPresent(process -> {
            IOUtils.closeQuietly(process.getOutputStream());
            process.onExit().join();
        });
        for (int sweep = 0; sweep < MOST_SWEEPS; sweep++) {
            List<ProcessHandle> strays = strays();
            if (strays.isEmpty()) {
                break;
            }
            strays.forEach(ProcessHandle::destroyForcibly);
        }
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException exiting) {
            isExiting = true;
        }
    }

    private List<ProcessHandle> strays() {
        return ProcessHandle.allProcesses()
                .filter(process -> process.info()
                        .startInstant()
                        .filter(start -> !start.isBefore(started))
                        .isPresent())
                .filter(this::isMarked)
                .toList();
    }

    private boolean isMarked(ProcessHandle process) {
        try {
            byte[] variables = Files.readAllBytes(Path.of("/proc", String.valueOf(process.pid()), "environ"));
            return new String(variables, StandardCharsets.ISO_8859_1).contains(mark);
        } catch (IOException goneOrAnothersOrNotLinux) {
            return false;
        }
    }
}
