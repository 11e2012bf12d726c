package io.github.battleship4j.examples.web.campaign;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import io.github.battleship4j.examples.campaign.RefusedException;
import io.github.battleship4j.examples.web.Json;
import io.github.battleship4j.examples.web.Parameters;
import io.github.battleship4j.examples.web.Tokens;
import io.github.battleship4j.examples.web.campaign.CampaignStore.Stored;
import io.github.battleship4j.examples.web.games.BotRunner;
import io.github.battleship4j.examples.web.games.Matches;
import io.github.battleship4j.examples.web.games.Openings;
import io.github.battleship4j.examples.web.store.Database;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** The campaign's HTTP interface, as docs/campaign.md describes it. */
public final class CampaignRoutes {
    private final Campaigns campaigns;

    record Empty() {}

    /** @param claim any text that the sender makes up for this step, so that only its own repeat passes as one */
    record StepRequest(
            int number,
            String step,
            @JsonSetter(nulls = Nulls.SET) @Nullable String claim) {}

    record Problem(String error, List<Offer.Reason> reasons) {}

    public CampaignRoutes(Database database, Matches matches, Openings openings, BotRunner bots, int mostCampaigns) {
        campaigns = new Campaigns(new CampaignStore(database), matches, openings, bots, mostCampaigns);
    }

    public void addTo(RoutesConfig routes) {
        routes.before("/campaign", CampaignRoutes::addSlash);
        routes.post("/api/campaigns", this::create);
        routes.get("/api/campaign", context -> reply(context, campaigns.load(Tokens.of(context))));
        routes.post("/api/campaign/step", this::step);
        routes.post("/api/campaign/seat", this::seat);
        routes.exception(
                RefusedException.class,
                (refused, context) -> context.status(HttpStatus.UNPROCESSABLE_CONTENT)
                        .json(new Problem(
                                "Refused: " + refused.getMessage() + ".", Offer.Reason.of(refused.refusals()))));
    }

    /** The page's addresses are relative, so they hold only below the slash. */
    private static void addSlash(Context context) {
        if (!context.path().endsWith("/")) {
            context.redirect("campaign/");
        }
    }

    private void create(Context context) throws IOException {
        // It takes no token, so only the need for a JSON body keeps other sites' pages from calling it.
        Json.read(context, Empty.class);
        context.status(HttpStatus.CREATED).json(new Tokens.Answer(campaigns.create()));
    }

    private void step(Context context) throws IOException {
        StepRequest request = Json.read(context, StepRequest.class);
        reply(context, campaigns.play(Tokens.of(context), request.number(), request.step(), request.claim()));
    }

    private void seat(Context context) {
        OptionalInt seen = context.queryParam("steps") == null
                ? OptionalInt.empty()
                : OptionalInt.of(Parameters.number(context, "steps"));
        context.json(new Tokens.Answer(campaigns.seat(Tokens.of(context), seen)));
    }

    private void reply(Context context, Stored stored) {
        context.json(CampaignJson.of(
                stored.steps(), stored.campaign(), campaigns.view(Tokens.of(context), stored.campaign())));
    }
}
