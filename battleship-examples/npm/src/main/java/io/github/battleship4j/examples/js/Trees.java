package io.github.battleship4j.examples.js;

import static io.github.battleship4j.api.NotationException.Kind.UNKNOWN;

import io.github.battleship4j.api.Message;
import io.github.battleship4j.api.NotationException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSBoolean;
import org.teavm.jso.core.JSNumber;
import org.teavm.jso.core.JSObjects;
import org.teavm.jso.core.JSString;

/** Turns JavaScript's objects and arrays into plain data, and back. */
final class Trees {
    /** Below all that the library reads. It ends an object that holds itself. */
    private static final int DEEPEST = 12;

    private Trees() {}

    static @Nullable Object toJava(JSObject value) {
        return toJava(value, 0);
    }

    private static @Nullable Object toJava(JSObject value, int depth) {
        return switch (depth > DEEPEST ? "undefined" : typeOf(value)) {
            case "string" -> ((JSString) value).stringValue();
            case "number" -> ((JSNumber) value).doubleValue();
            case "boolean" -> ((JSBoolean) value).booleanValue();
            case "array" -> {
                List<@Nullable Object> list = new ArrayList<>();
                for (int at = 0; at < length(value); at++) {
                    list.add(toJava(item(value, at), depth + 1));
                }
                yield list;
            }
            case "object" -> {
                Map<String, @Nullable Object> map = new LinkedHashMap<>();
                for (String key : keys(value)) {
                    map.put(key, toJava(field(value, key), depth + 1));
                }
                yield map;
            }
            case "undefined" -> null;
            default -> typeOf(value);
        };
    }

    static JSObject toJs(Object value) {
        if (value instanceof Map<?, ?> map) {
            JSObject object = JSObjects.create();
            map.forEach((key, field) -> put(object, key.toString(), toJs(field)));
            return object;
        }
        if (value instanceof List<?> list) {
            JSArray<JSObject> array = new JSArray<>();
            list.forEach(item -> array.push(toJs(item)));
            return array;
        }
        if (value instanceof Number number) {
            return JSNumber.valueOf(number.doubleValue());
        }
        if (value instanceof Enum<?> constant) {
            return JSString.valueOf(constant.name().toLowerCase(Locale.ROOT).replace('_', '-'));
        }
        return value instanceof Boolean flag ? JSBoolean.valueOf(flag) : JSString.valueOf(value.toString());
    }

    static <T> JSObject toJs(List<T> items, Function<T, Object> writer) {
        return toJs(items.stream().map(writer).toList());
    }

    /** The constant that {@link #toJs} spells so. */
    static <T extends Enum<T>> T constant(String word, T[] constants) {
        List<String> words = Stream.of(constants)
                .map(constant -> ((JSString) toJs(constant)).stringValue())
                .toList();
        if (!words.contains(word)) {
            throw new NotationException(
                    UNKNOWN,
                    0,
                    word,
                    Message.of(
                            "text.unknown-value",
                            "the value is {allowed}",
                            Message.of("list.one-of", "one of {items}", words)));
        }
        return constants[words.indexOf(word)];
    }

    @JSBody(
            params = "value",
            script = "return value === null ? 'undefined' : Array.isArray(value) ? 'array' : typeof value;")
    private static native String typeOf(JSObject value);

    @JSBody(params = "array", script = "return array.length;")
    private static native int length(JSObject array);

    @JSBody(
            params = {"array", "at"},
            script = "return array[at];")
    private static native JSObject item(JSObject array, int at);

    @JSBody(params = "object", script = "return Object.keys(object);")
    private static native String[] keys(JSObject object);

    @JSBody(
            params = {"object", "key"},
            script = "return object[key];")
    private static native JSObject field(JSObject object, String key);

    @JSBody(
            params = {"object", "key", "value"},
            script = "object[key] = value;")
    private static native void put(JSObject object, String key, JSObject value);
}
