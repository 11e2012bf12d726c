package io.github.battleship4j.examples.web;

import io.github.battleship4j.examples.web.games.Refusal;
import io.javalin.http.Context;
import io.javalin.http.Header;
import io.javalin.http.HttpStatus;

/** How tokens travel. A request has its token in a header alone, never in an address. */
public final class Tokens {
    /** The page uses this one, since a proxy's own login may need {@code Authorization}. */
    static final String HEADER = "Battleship-Token";

    private static final String BEARER = "Bearer ";

    /** The body that hands a token out. */
    public record Answer(String token) {}

    private Tokens() {}

    public static String of(Context context) {
        String token = context.header(HEADER);
        if (token != null) {
            return token;
        }
        String header = context.header(Header.AUTHORIZATION);
        if (header == null || !header.regionMatches(true, 0, BEARER, 0, BEARER.length())) {
            throw new Refusal(HttpStatus.UNAUTHORIZED, "Send the seat's token as \"Authorization: Bearer TOKEN\".");
        }
        return header.substring(BEARER.length());
    }
}
