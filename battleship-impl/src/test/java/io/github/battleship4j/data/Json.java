package io.github.battleship4j.data;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.gson.Gson;
import com.networknt.schema.Error;
import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import io.github.battleship4j.PlainData;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/** Two JSON libraries with their defaults, and the schema that the jar ships. */
@SuppressWarnings("JavaLangClash") // The validator calls its findings Error.
final class Json {
    private static final ObjectMapper JACKSON = new ObjectMapper();
    private static final Gson GSON = new Gson();
    private static final Map<String, Schema> SCHEMAS = new ConcurrentHashMap<>();

    private Json() {}

    static Object read(String json) {
        try {
            return JACKSON.readValue(json, Object.class);
        } catch (JsonProcessingException malformed) {
            throw new AssertionError(json, malformed);
        }
    }

    static String write(Object tree) {
        try {
            return JACKSON.writeValueAsString(tree);
        } catch (JsonProcessingException unwritable) {
            throw new AssertionError(unwritable);
        }
    }

    /** Each library writes the tree, the schema takes the text, and the other library's reading gives the value back. */
    static <T> void assertTravels(T value, Map<String, Object> tree, String definition, Function<Object, T> reader) {
        String byJackson = write(tree);
        String byGson = GSON.toJson(tree);
        assertThat(read(byGson)).isEqualTo(read(byJackson)).isEqualTo(tree);
        assertThat(SCHEMAS.computeIfAbsent("closed " + definition, key -> schema(definition, true))
                        .validate(byJackson, InputFormat.JSON))
                .as(byJackson)
                .isEmpty();
        assertThat(reader.apply(GSON.fromJson(byJackson, Object.class)))
                .as(byJackson)
                .isEqualTo(value);
        assertThat(reader.apply(read(byGson))).as(byGson).isEqualTo(value);
    }

    static List<Error> faults(String json, String definition) {
        return SCHEMAS.computeIfAbsent(definition, key -> schema(key, false)).validate(json, InputFormat.JSON);
    }

    private static Schema schema(String definition, boolean closed) {
        try (InputStream bytes = PlainData.class.getResourceAsStream("/META-INF/battleship4j.schema.json")) {
            ObjectNode schema = (ObjectNode) JACKSON.readTree(bytes);
            if (closed) {
                close(schema);
            }
            return SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
                    .getSchema(schema.put("$ref", "#/$defs/" + definition));
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }

    /** Allows only the keys and words that are listed, so that the schema must list all that this release writes. */
    private static void close(ObjectNode schema) {
        schema.findParents("examples").forEach(word -> ((ObjectNode) word).set("enum", word.get("examples")));
        closeObjects(schema);
    }

    private static void closeObjects(JsonNode node) {
        node.forEach(Json::closeObjects);
        if (node instanceof ObjectNode object && object.has("type") && object.has("properties")) {
            object.put("additionalProperties", false);
        }
    }
}
