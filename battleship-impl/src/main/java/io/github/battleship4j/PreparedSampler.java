package io.github.battleship4j;

import io.github.battleship4j.analysis.Analyser;
import io.github.battleship4j.analysis.SweepSampler;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.FleetSource;
import io.github.battleship4j.api.FleetStyle;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.GameSampler;
import io.github.battleship4j.api.GaveUpException;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Ship;
import io.github.battleship4j.api.internal.Implemented;
import io.github.battleship4j.engine.GameRecord;
import io.github.battleship4j.engine.HiddenFleet;
import io.github.battleship4j.engine.Referee;
import io.github.battleship4j.inference.Evidence;
import io.github.battleship4j.placement.RandomFleetSource;
import io.github.battleship4j.util.SplitMix64;
import io.github.battleship4j.util.WorkBudget;
import io.github.battleship4j.views.History;
import io.github.battleship4j.views.KnownFleets;
import io.github.battleship4j.views.Losses;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Games that share a view's record and own waters, so that only the enemy's are made anew. */
final class PreparedSampler implements Implemented.OfGameSampler {
    /** With at least so many fleets of a trial fitting, drawing until one fits is quick enough. */
    private static final int FITTING_IN_TRIAL = 4;

    private static final int SHORT_TRIAL = 12;
    private static final int LONG_TRIAL = 2_000;

    private final HiddenFleet own;
    private final Player enemy;

    /** The record at the start, and after each move. */
    private final List<GameRecord> past = new ArrayList<>();

    private final Function<SplitMix64, Fleet> fleets;

    private PreparedSampler(PlayerView view, Function<SplitMix64, Fleet> fleets) {
        own = (HiddenFleet) KnownFleets.waters(view, view.player()).orElseThrow();
        enemy = view.player().opponent();
        this.fleets = fleets;
        past.add((GameRecord) History.standingOf(view));
        while (past.get(past.size() - 1).moveCount() > 0) {
            past.add(past.get(past.size() - 1).undone());
        }
        Collections.reverse(past);
    }

    /** For a game in play without added rules; none if no exact way is quick enough. */
    static Optional<GameSampler> of(PlayerView view, long work) {
        WorkBudget limit = Analyser.limitFor(work);

        return byRejection(view, SHORT_TRIAL, limit)
                .or(() -> SweepSampler.of(Analyser.problemOf(Evidence.of(view), work, limit), work, limit)
                        .map(layouts -> new PreparedSampler(view, layouts::draw)))
                .or(() -> byRejection(view, LONG_TRIAL, limit));
    }

    /** Early in a game the layouts are too many to keep, but most random fleets still fit. */
    private static Optional<GameSampler> byRejection(PlayerView view, int trial, WorkBudget limit) {
        Player enemy = view.player().opponent();
        FleetSource source;
        try {
            source = RandomFleetSource.source(view.rules(), enemy, FleetStyle.UNIFORM);
        } catch (GaveUpException tooCrowded) {
            return Optional.empty();
        }
        PreparedSampler sampler =
                new PreparedSampler(view, random -> fitted(source.draw(random.nextLong()), view.rules(), enemy));
        SplitMix64 random = new SplitMix64(0);
        long workOfTry = 20_000L * view.rules().side(enemy).shipCount() + 200L * view.moveCount();
        int fitting = 0;
        for (int tries = 0;
                source.isUniform() && tries < trial && fitting < FITTING_IN_TRIAL && !limit.isSpent();
                tries++) {
            limit.spend(workOfTry);
            fitting += sampler.answering(sampler.fleets.apply(random)).isPresent() ? 1 : 0;
        }
        return fitting == FITTING_IN_TRIAL ? Optional.of(sampler) : Optional.empty();
    }

    private static Fleet fitted(Fleet drawn, RuleSet rules, Player owner) {
        List<Ship> ships = new ArrayList<>(drawn.ships());
        ships.replaceAll(ship -> rules.side(owner)
                .shipClass(Losses.classNameOf(ship))
                .flatMap(kind -> rules.board().fitted(ship, kind))
                .orElseThrow());
        return Fleet.of(ships, drawn.mines());
    }

    @Override
    public Game draw(long seed) {
        SplitMix64 random = new SplitMix64(SplitMix64.derive(seed, past.size()));
        Optional<HiddenFleet> waters = Optional.empty();
        while (waters.isEmpty()) {
            waters = answering(fleets.apply(random));
        }
        GameRecord now = past.get(past.size() - 1);
        return enemy == Player.FIRST ? Referee.of(now, waters.get(), own) : Referee.of(now, own, waters.get());
    }

    /** The fleet after all the moves on it, unless it would have answered one otherwise. */
    private Optional<HiddenFleet> answering(Fleet fleet) {
        HiddenFleet waters = HiddenFleet.of(past.get(0), enemy, fleet);
        for (int at = 1; at < past.size(); at++) {
            MoveResult heard = past.get(at).lastMove().orElseThrow();
            if (heard.move().player() != enemy) {
                waters = waters.answer(past.get(at - 1), heard.move());
                if (!waters.told().equals(heard)) {
                    return Optional.empty();
                }
            }
        }
        return Optional.of(waters);
    }

    @Override
    public boolean isUniform() {
        return true;
    }
}
