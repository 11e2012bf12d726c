package io.github.battleship4j.data;

import static io.github.battleship4j.api.NotationException.Kind.OUT_OF_RANGE;

import io.github.battleship4j.api.Limits;
import io.github.battleship4j.api.Message;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Violation;
import io.github.battleship4j.notation.text.Cells;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Messages, and the violations that carry them, as plain data. */
public final class MessageData {
    private static final int DEEPEST = 32;
    private static final int MOST_ARGUMENTS = 32;

    private MessageData() {}

    public static Map<String, Object> write(Message message) {
        return withMessage(new Fields(), message).toMap();
    }

    public static Map<String, Object> write(Violation violation, RuleSet rules) {
        return withMessage(new Fields().put("kind", violation.kind()), violation.translatable())
                .cells("cells", violation.cells(), rules)
                .optional("name", violation.name())
                .toMap();
    }

    private static Fields withMessage(Fields fields, Message message) {
        Fields arguments = new Fields();
        message.arguments().forEach((name, value) -> arguments.put(name, argument(value)));
        return fields.put("message", message.text()).put("key", message.key()).put("arguments", arguments.toMap());
    }

    private static Object argument(Object value) {
        if (value instanceof List<?> items) {
            return Fields.listOf(items, MessageData::argument);
        }
        return value instanceof Message inner ? write(inner) : value;
    }

    public static Violation readViolation(Node node, RuleSet rules) {

        Violation violation = Violation.of(
                        node.get("kind").choice(Violation.Kind.values(), Violation.Kind.OTHER), readMessage(node, 0))
                .withCells(node.cells("cells", Cells.MOST, rules));
        return node.optional("name").map(name -> name.text(violation::withName)).orElse(violation);
    }

    private static Message readMessage(Node node, int depth) {
        Map<String, Object> arguments = new LinkedHashMap<>();
        node.get("arguments")
                .entries(MOST_ARGUMENTS)
                .forEach((name, value) -> arguments.put(name, readArgument(value, depth + 1)));
        return new Message(
                node.get("key").text(), arguments, node.get("message").text());
    }

    private static Object readArgument(Node node, int depth) {
        if (depth > DEEPEST) {
            throw node.fault(OUT_OF_RANGE, "data.too-deep", "messages nest at most {most} deep", DEEPEST);
        }
        if (node.value() instanceof List) {
            return node.items(Limits.SHIPS, item -> readArgument(item, depth + 1));
        }
        if (node.value() instanceof Map) {
            return readMessage(node, depth);
        }
        return node.value() instanceof Number ? node.number(Integer.MIN_VALUE, Integer.MAX_VALUE) : node.text();
    }
}
