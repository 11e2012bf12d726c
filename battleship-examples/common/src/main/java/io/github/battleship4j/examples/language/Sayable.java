package io.github.battleship4j.examples.language;

/** Words that wait for their language, such as those of an error that is thrown far from the terminal. */
public interface Sayable {
    String in(Language language);

    static Sayable of(String key, Object... arguments) {
        return language -> language.text(key, arguments);
    }
}
