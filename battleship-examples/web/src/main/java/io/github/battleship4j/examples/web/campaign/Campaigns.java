package io.github.battleship4j.examples.web.campaign;

import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.examples.campaign.Battle;
import io.github.battleship4j.examples.campaign.Campaign;
import io.github.battleship4j.examples.campaign.Missions;
import io.github.battleship4j.examples.campaign.Step;
import io.github.battleship4j.examples.campaign.Steps;
import io.github.battleship4j.examples.web.campaign.CampaignStore.Stored;
import io.github.battleship4j.examples.web.games.BotRunner;
import io.github.battleship4j.examples.web.games.Matches;
import io.github.battleship4j.examples.web.games.Openings;
import io.github.battleship4j.examples.web.games.Refusal;
import io.github.battleship4j.examples.web.store.Seat;
import io.github.battleship4j.examples.web.store.Secrets;
import io.javalin.http.HttpStatus;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * Changes stored campaigns: load one, take a step, and store the result unless another request got there first. A battle is an
 * ordinary game of {@link Matches}, found by a token that is derived from the campaign's. So the two need no common write: after
 * a crash a missing game is opened, and a finished one is settled.
 */
final class Campaigns {
    private final CampaignStore store;
    private final Matches matches;
    private final Openings openings;
    private final BotRunner bots;
    private final int most;

    Campaigns(CampaignStore store, Matches matches, Openings openings, BotRunner bots, int most) {
        this.store = store;
        this.matches = matches;
        this.openings = openings;
        this.bots = bots;
        this.most = most;
    }

    /** Starts a campaign, and returns its token. */
    String create() {
        String token = Secrets.newToken();
        if (!store.add(token, most)) {
            throw Refusal.of(HttpStatus.SERVICE_UNAVAILABLE, "web.full-of-campaigns", most);
        }
        return token;
    }

    Stored load(String token) {
        return store.find(token)
                .orElseThrow(() -> new Refusal(HttpStatus.UNAUTHORIZED, "No campaign on this server has that token."));
    }

    /** Takes a step as the campaign's step number {@code number}, counted from 1. Repeating the latest changes nothing. */
    Stored play(String token, int number, String id, @Nullable String claim) {
        String request = claim == null ? id : id + " " + Secrets.digest(claim);
        while (true) {
            Stored stored = load(token);
            if (number == stored.steps() && number > 0 && request.equals(stored.lastStep())) {
                return stored;
            }
            if (number != stored.steps() + 1) {
                throw new Refusal(
                        HttpStatus.CONFLICT,
                        "That was meant as step " + number + ", but the next step is " + (stored.steps() + 1) + ".");
            }
            Stored next = new Stored(number, request, stored.campaign().play(step(id, token, stored.campaign())));
            if (store.replace(token, next)) {
                return next;
            }
        }
    }

    /** Returns the token of the player's seat in the battle under way, and opens its game if there is none yet. */
    String seat(String token, OptionalInt stepsSeen) {
        Stored stored = load(token);
        if (stepsSeen.orElse(stored.steps()) != stored.steps()) {
            throw new Refusal(
                    HttpStatus.CONFLICT,
                    "That was meant after step " + stepsSeen.getAsInt() + ", but the latest step is " + stored.steps()
                            + ".");
        }
        Battle battle = stored.campaign().battle().orElseThrow(Campaigns::noGame);
        String seat = seatToken(token, battle);
        if (matches.findSeat(seat).isEmpty()) {
            bots.requireRoom();
            openings.openBattle(
                    seat,
                    battle.newGame(Secrets.newSeed(), Secrets.newSeed()),
                    battle.mission().bot().toString(),
                    token,
                    () -> load(token).campaign().battle().equals(Optional.of(battle)));
        }
        return seat;
    }

    /** {@return what the player sees of the battle under way, once its game is open} */
    Optional<PlayerView> view(String token, Campaign campaign) {
        return seatIn(token, campaign).map(Seat::view);
    }

    private Optional<Seat> seatIn(String token, Campaign campaign) {
        return campaign.battle().flatMap(battle -> matches.findSeat(seatToken(token, battle)));
    }

    /** The outcome of a battle comes from the stored game, never from the request. */
    private Step step(String id, String token, Campaign campaign) {
        if (id.equals(Missions.Settle.ID)) {
            return new Missions.Settle(
                    campaign.sailings(), view(token, campaign).orElseThrow(Campaigns::noGame));
        }
        // Withdrawing ends the game for every page that shows it. One that has ended already is paid as it ended.
        Optional<Seat> left = id.equals(new Missions.Withdraw().id()) ? seatIn(token, campaign) : Optional.empty();
        if (left.isPresent()) {
            return new Missions.Settle(
                    campaign.sailings(), matches.giveUp(left.get()).view());
        }
        return Steps.byId(id)
                .orElseThrow(() -> new Refusal(
                        HttpStatus.BAD_REQUEST,
                        "There is no such step; the state lists them, such as \"build sloop\"."));
    }

    private static String seatToken(String token, Battle battle) {
        return Secrets.digest("battle " + battle.number() + ":" + token);
    }

    private static Refusal noGame() {
        return new Refusal(HttpStatus.CONFLICT, "No battle is being fought; sail to a mission, and take its seat.");
    }
}
