package io.github.battleship4j.examples.docs;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonValue;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.github.battleship4j.Battleship;
import io.github.battleship4j.api.RuleSet;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.PrintStream;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.tools.ToolProvider;

/**
 * A program made from a page's Java blocks. A block with a {@code main} is a program as it stands. The other blocks are
 * statements, which share one {@code main} in their order; there {@code value; // => text} is checked.
 */
record Snippet(String className, String source) {
    private static final Pattern CLASS = Pattern.compile("^(?:public )?(?:final )?class (\\w+)", Pattern.MULTILINE);
    private static final Pattern EXPECTATION = Pattern.compile("^(\\s*)(\\S.*); +// => (.*?) *$", Pattern.MULTILINE);
    private static final Pattern DECLARATION = Pattern.compile("(?:[\\w.<>\\[\\], ]+ )?(\\w+) = .*");
    private static final String FRAME = """
            import static io.github.battleship4j.api.Player.*;
            import io.github.battleship4j.*;
            import io.github.battleship4j.api.*;
            import io.github.battleship4j.api.rule.*;
            import java.math.*;
            import java.security.SecureRandom;
            import java.util.*;

            public final class Statements {
                static void expect(Object value, String text) {
                    if (!String.valueOf(value).equals(text)) {
                        throw new AssertionError("the page says " + text + ", but the value is " + value);
                    }
                }

                public static void main(String[] args) throws Exception {
            """;

    static List<Snippet> of(List<String> blocks) {
        List<Snippet> snippets = new ArrayList<>();
        StringBuilder statements = new StringBuilder();
        for (String block : blocks) {
            Matcher declared = CLASS.matcher(block);
            if (block.contains("static void main(") && declared.find()) {
                snippets.add(new Snippet(declared.group(1), block));
            } else {
                statements.append(EXPECTATION
                        .matcher(block)
                        .replaceAll(line -> Matcher.quoteReplacement(checked(line.group(2), line.group(3)))));
            }
        }
        if (!statements.isEmpty()) {
            snippets.add(new Snippet("Statements", FRAME + statements + "}}"));
        }
        return snippets;
    }

    private static String checked(String code, String expected) {
        String literal = '"' + expected.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
        Matcher declaration = DECLARATION.matcher(code);
        return declaration.matches()
                ? "\n" + code + "; expect(" + declaration.group(1) + ", " + literal + ");"
                : "\nexpect(" + code + ", " + literal + ");";
    }

    /** Compiles against the library and Jackson alone, as strictly as a user might, and returns what the program prints. */
    String run(Path folder) throws Exception {
        Path file = Files.writeString(folder.resolve(className + ".java"), source);
        StringJoiner library = new StringJoiner(File.pathSeparator);
        for (Class<?> type :
                List.of(RuleSet.class, Battleship.class, ObjectMapper.class, JsonParser.class, JsonValue.class)) {
            library.add(locationOf(type).toString());
        }
        ByteArrayOutputStream output = new ByteArrayOutputStream();
        int status = ToolProvider.getSystemJavaCompiler()
                .run(
                        null,
                        output,
                        output,
                        "-Xlint:all",
                        "-Werror",
                        "-proc:none",
                        "-encoding",
                        "UTF-8",
                        "-cp",
                        library.toString(),
                        file.toString());
        if (status != 0) {
            throw new AssertionError(output.toString(UTF_8));
        }
        PrintStream console = System.out;
        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {folder.toUri().toURL()}, Snippet.class.getClassLoader())) {
            System.setOut(new PrintStream(output, true, UTF_8));
            var main = loader.loadClass(className).getMethod("main", String[].class);
            main.setAccessible(true);
            main.invoke(null, (Object) new String[0]);
        } finally {
            System.setOut(console);
        }
        return output.toString(UTF_8);
    }

    private static Path locationOf(Class<?> type) throws URISyntaxException {
        return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
    }
}
