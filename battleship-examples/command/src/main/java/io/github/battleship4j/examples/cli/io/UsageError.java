package io.github.battleship4j.examples.cli.io;

import io.github.battleship4j.examples.language.Sayable;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import picocli.CommandLine.MissingParameterException;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.OverwrittenOptionException;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Words what picocli refuses, since its own sentences cannot be translated. */
final class UsageError {
    private UsageError() {}

    static Sayable words(ParameterException error) {
        if (error.getCause() instanceof Failure ours) {
            return ours;
        }
        if (error instanceof UnmatchedArgumentException unmatched
                && !unmatched.getUnmatched().isEmpty()) {
            return Sayable.of(
                    unmatched.isUnknownOption() ? "usage.unknown" : "usage.unexpected",
                    unmatched.getUnmatched().get(0));
        }
        if (error instanceof MissingParameterException missing) {
            return Sayable.of(
                    "usage.missing",
                    missing.getMissing().stream().map(UsageError::usage).toList());
        }
        if (error instanceof OverwrittenOptionException twice) {
            return Sayable.of("usage.twice", name(twice.getOverwritten()));
        }
        if (error.getArgSpec() != null && error.getValue() != null) {
            return wrongValue(error.getArgSpec(), error.getValue());
        }
        List<String> commands =
                List.copyOf(error.getCommandLine().getSubcommands().keySet());
        return commands.isEmpty()
                ? Sayable.of("usage.other", String.valueOf(error.getMessage()))
                : Sayable.of("usage.command", commands);
    }

    private static Sayable wrongValue(ArgSpec argument, String value) {
        Class<?> type = argument.auxiliaryTypes()[0];
        if (type.isEnum()) {
            List<String> choices = Stream.of(type.getEnumConstants())
                    .map(choice -> choice.toString().toLowerCase(Locale.ROOT))
                    .toList();
            return Sayable.of("usage.choice", name(argument), choices, value);
        }
        if (type == int.class || type == Integer.class) {
            return Sayable.of("usage.number", name(argument), String.valueOf(Integer.MAX_VALUE), value);
        }
        if (type == long.class || type == Long.class) {
            return Sayable.of("usage.number", name(argument), String.valueOf(Long.MAX_VALUE), value);
        }
        return Sayable.of("usage.value", name(argument), value);
    }

    private static String name(ArgSpec argument) {
        return argument instanceof OptionSpec option ? option.longestName() : argument.paramLabel();
    }

    private static String usage(ArgSpec argument) {
        return argument.isOption() ? name(argument) + " " + argument.paramLabel() : name(argument);
    }
}
