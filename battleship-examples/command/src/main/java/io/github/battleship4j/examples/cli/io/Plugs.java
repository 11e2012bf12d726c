package io.github.battleship4j.examples.cli.io;

import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.rule.Rule;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.ProviderNotFoundException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipException;

/** Finds the rules in the jars and folders that {@code --plug} names. */
public final class Plugs {
    /** A jar may hold a copy of the library, whose own rules every reader knows. */
    private static final Pattern NO_PLUG = Pattern.compile("io\\.github\\.battleship4j\\.(?!examples\\.).*|.*-.*");

    private Plugs() {}

    /** {@return one rule of each key} They share a class loader, which stays open for as long as they may be played. */
    public static List<Rule> load(List<Path> places) throws IOException {
        List<URL> addresses = new ArrayList<>();
        for (Path place : places) {
            addresses.add(place.toUri().toURL());
        }
        ClassLoader loader = new URLClassLoader(addresses.toArray(URL[]::new), Rule.class.getClassLoader());
        Map<String, Rule> byKey = new LinkedHashMap<>();
        for (Path place : places) {
            for (Rule rule : rulesIn(place, loader)) {
                Rule other = byKey.put(rule.key(), rule);
                if (other != null && other.getClass() != rule.getClass()) {
                    throw Failure.of(
                            "plug.twice",
                            rule.key(),
                            other.getClass().getName(),
                            rule.getClass().getName());
                }
            }
        }
        return List.copyOf(byKey.values());
    }

    private static List<Rule> rulesIn(Path place, ClassLoader loader) throws IOException {
        List<Rule> rules = new ArrayList<>();
        // A jar's other classes may well lack what they need, so this matters only if no rule is found.
        Failure none = Failure.of("plug.none", place);
        for (String name : classNames(place)) {
            try {
                Class<?> type = Class.forName(name, false, loader);
                if (Rule.class.isAssignableFrom(type) && !Modifier.isAbstract(type.getModifiers())) {
                    rules.add(checked((Rule) type.getConstructor().newInstance()));
                }
            } catch (InvocationTargetException | ExceptionInInitializerError thrown) {
                throw Failure.of("plug.throws", place, name, String.valueOf(thrown.getCause()));
            } catch (RuntimeException refused) {
                throw Failure.of("plug.throws", place, name, refused);
            } catch (NoSuchMethodException | IllegalAccessException closed) {
                none = Failure.of("plug.no-constructor", place, name);
            } catch (ReflectiveOperationException | LinkageError unloadable) {
                none = Failure.of("plug.unloadable", place, name, unloadable.toString());
            }
        }
        if (rules.isEmpty()) {
            throw none;
        }
        return rules;
    }

    /** Adding a rule checks its key. */
    private static Rule checked(Rule rule) {
        RuleSet.classic().toBuilder().add(Player.FIRST, rule);
        return rule;
    }

    private static List<String> classNames(Path place) throws IOException {
        if (Files.isDirectory(place)) {
            return classNamesBelow(place);
        }
        try (FileSystem jar = FileSystems.newFileSystem(place.toRealPath())) {
            return classNamesBelow(jar.getPath("/"));
        } catch (ZipException | ProviderNotFoundException noJar) {
            throw Failure.of("plug.no-jar", place);
        }
    }

    private static List<String> classNamesBelow(Path root) throws IOException {
        try (Stream<Path> files = Files.walk(root, FileVisitOption.FOLLOW_LINKS)) {
            return files.map(file -> root.relativize(file).toString().replaceAll("[/\\\\]", "."))
                    .filter(name ->
                            name.endsWith(".class") && !NO_PLUG.matcher(name).matches())
                    .map(name -> name.substring(0, name.lastIndexOf('.')))
                    .sorted()
                    .toList();
        }
    }
}
