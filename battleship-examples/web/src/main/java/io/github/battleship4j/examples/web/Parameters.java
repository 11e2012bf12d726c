package io.github.battleship4j.examples.web;

import io.github.battleship4j.examples.language.Language;
import io.github.battleship4j.examples.web.games.Refusal;
import io.javalin.http.Context;
import io.javalin.http.Header;
import io.javalin.http.HttpStatus;
import java.util.Collections;

/** What a request says outside its body. */
public final class Parameters {
    private Parameters() {}

    public static Language language(Context context) {
        return Collections.list(context.req().getLocales()).stream()
                // Without the header Jetty gives the machine's own language.
                .filter(locale -> context.header(Header.ACCEPT_LANGUAGE) != null)
                .flatMap(locale -> Language.of(locale.getLanguage()).stream())
                .findFirst()
                .orElse(Language.ENGLISH);
    }

    public static int number(Context context, String parameter) {
        String text = context.queryParam(parameter);
        if (text == null || !text.matches("[0-9]{1,9}")) {
            throw new Refusal(
                    HttpStatus.BAD_REQUEST, "The parameter \"" + parameter + "\" must be a whole number from 0.");
        }
        return Integer.parseInt(text);
    }
}
