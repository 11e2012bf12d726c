package io.github.battleship4j.examples.web;

import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.module.SimpleModule;
import io.github.battleship4j.PlainData;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.examples.web.games.Refusal;
import io.github.battleship4j.examples.web.games.ServerLimits;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Reads requests strictly. In both directions a cell is {@code [column, row]}, and what is absent is left out. */
public final class Json {
    public static final ObjectMapper MAPPER = JsonMapper.builder()
            .withConfigOverride(Cell.class, cell -> cell.setFormat(JsonFormat.Value.forShape(JsonFormat.Shape.ARRAY)))
            .addModule(new SimpleModule().addDeserializer(Cell.class, new CellReader()))
            .defaultPropertyInclusion(
                    JsonInclude.Value.construct(JsonInclude.Include.NON_NULL, JsonInclude.Include.ALWAYS))
            .defaultSetterInfo(JsonSetter.Value.construct(Nulls.FAIL, Nulls.FAIL))
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
            .build();

    private Json() {}

    /** {@return the body as a tree for {@link PlainData}} */
    static Map<?, ?> tree(Context context) throws IOException {
        return read(context, Map.class);
    }

    public static <T> T read(Context context, Class<T> type) throws IOException {
        // A browser sends this type to another site only with that site's consent, so other pages cannot post here.
        if (!context.isJson()) {
            throw new Refusal(HttpStatus.UNSUPPORTED_MEDIA_TYPE, "Send the request as application/json.");
        }
        byte[] body = context.bodyInputStream().readNBytes(ServerLimits.REQUEST_BYTES + 1);
        if (body.length > ServerLimits.REQUEST_BYTES) {
            throw Refusal.of(HttpStatus.CONTENT_TOO_LARGE, "web.too-large", ServerLimits.REQUEST_BYTES / 1024);
        }
        try {
            return Optional.ofNullable(MAPPER.readValue(body, type)).orElseThrow(Json::notAnObject);
        } catch (JsonMappingException mismatch) {
            throw mismatch.getPath().isEmpty() ? notAnObject() : badField(mismatch);
        } catch (IOException malformed) {
            throw notAnObject();
        }
    }

    private static Refusal notAnObject() {
        return new Refusal(HttpStatus.BAD_REQUEST, "The request must be one JSON object.");
    }

    private static Refusal badField(JsonMappingException mismatch) {
        String path = mismatch.getPath().stream()
                .map(step -> step.getFieldName() == null ? String.valueOf(step.getIndex()) : step.getFieldName())
                .collect(Collectors.joining("/"));
        return new Refusal(
                HttpStatus.BAD_REQUEST,
                String.format("The request's field \"%.80s\" is missing, unknown or has a wrong value.", path));
    }

    private static final class CellReader extends JsonDeserializer<Cell> {
        @Override
        public Cell deserialize(JsonParser parser, DeserializationContext context) throws IOException {
            Integer[] pair = context.readValue(parser, Integer[].class);
            return pair.length == 2 ? Cell.of(pair[0], pair[1]) : context.reportInputMismatch(this, "not a pair");
        }
    }
}
