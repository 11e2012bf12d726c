package io.github.battleship4j.trial;

import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.FleetStyle;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.GameState;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.NotationException;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.RuleViolationException;
import io.github.battleship4j.api.ShotResult;
import io.github.battleship4j.api.rule.Rule;
import io.github.battleship4j.bots.AnyMove;
import io.github.battleship4j.bots.ReadyBot;
import io.github.battleship4j.data.Node;
import io.github.battleship4j.data.ViewData;
import io.github.battleship4j.engine.Referee;
import io.github.battleship4j.notation.games.GameWriter;
import io.github.battleship4j.notation.games.SavedGame;
import io.github.battleship4j.notation.games.ViewReader;
import io.github.battleship4j.notation.table.KnownRules;
import io.github.battleship4j.placement.RandomFleetSource;
import io.github.battleship4j.util.SplitMix64;
import io.github.battleship4j.views.AddedRules;
import io.github.battleship4j.views.AnswerFilter;
import io.github.battleship4j.views.DerivedStanding;
import io.github.battleship4j.views.History;
import io.github.battleship4j.views.KnownFleets;
import io.github.battleship4j.views.KnownWaters;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;

/** One seeded game under added rules, in which every step is done twice, undone, saved and seen from outside. */
public final class Trial {
    /** The share of turns in which an added action is tried, so that games with few uses reach them all. */
    private static final double ACTIONS = 0.2;

    /** A game is saved and read about this many times. */
    private static final int SAVES = 8;

    private static final int MOVES_PER_CELL = 40;

    private final RuleSet rules;
    private final KnownRules known;
    private final long seed;

    public Trial(RuleSet rules, long seed) {
        List<Rule> added = new ArrayList<>(rules.added(Player.FIRST));
        added.addAll(rules.added(Player.SECOND));
        this.rules = rules;
        this.seed = seed;
        known = new KnownRules(added);
    }

    /** A fault, in a sentence that says where. */
    private static final class Fault extends RuntimeException {
        private static final long serialVersionUID = 1L;

        Fault(String what, GameState where) {
            super(what + " (after move " + where.moveCount() + ")");
        }
    }

    /** The first fault, if there is one. */
    public Optional<String> fault() {
        try {
            play();
            return Optional.empty();
        } catch (Fault | NotationException fault) {
            return Optional.of(String.valueOf(fault.getMessage()));
        } catch (RuleViolationException refused) {
            return Optional.of(refused.getMessage() + (refused.getCause() == null ? "" : ": " + refused.getCause()));
        }
    }

    private void play() {
        SplitMix64 random = new SplitMix64(seed);
        Game game = start(fleet(Player.FIRST, 0), fleet(Player.SECOND, 0));
        List<Game> twins = new ArrayList<>(List.of(
                start(game.fleet(Player.FIRST), fleet(Player.SECOND, 1)),
                start(fleet(Player.FIRST, 1), game.fleet(Player.SECOND))));
        int cells = rules.width() * rules.height();
        List<Object> seen = new ArrayList<>();
        while (!game.isOver()) {
            require(game.moveCount() < MOVES_PER_CELL * cells, "never ends: random moves do not finish the game", game);
            Move move = choose(game.viewFor(game.turn()), random);
            require(!move.kind().ends(), "never ends: the player on turn has no legal move", game);
            game = step(game, move);
            seen.add(state(game));
            requireNothingTold(game, move);
            for (Player viewer : Player.values()) {
                twins.set(viewer.number() - 1, follow(twins.get(viewer.number() - 1), game, move, viewer));
            }
            if (game.isOver() || random.below(cells) < SAVES / 2) {
                requireSaved(game);
            }
        }
        requireSameAgain(game, seen);
    }

    private Fleet fleet(Player owner, int which) {
        return RandomFleetSource.source(rules, owner, FleetStyle.UNIFORM).draw(SplitMix64.derive(seed, which));
    }

    private Game start(Fleet ofFirst, Fleet ofSecond) {
        return Referee.placing(rules, seed % 2 == 0 ? Player.FIRST : Player.SECOND, ofFirst, ofSecond);
    }

    private static Move choose(PlayerView view, SplitMix64 random) {
        Optional<Move> action = random.nextDouble() < ACTIONS ? AnyMove.action(view, random) : Optional.empty();
        return action.orElseGet(() -> ReadyBot.ALL.get(0).choose(view, random.nextLong()));
    }

    private static Game step(Game game, Move move) {
        List<Object> before = state(game);
        Game next = game.play(move);
        List<Object> after = state(next);
        require(
                after.equals(state(game.play(move))),
                "impure: the same move gave another result the second time",
                next);
        require(before.equals(state(next.undo())), "does not survive undo: the game before the move has changed", next);
        return next;
    }

    /** All that can be asked of a game but its past, and the marks that follow from that. */
    private static List<Object> state(Game game) {
        return List.of(state(game.viewFor(Player.FIRST)), state(game.viewFor(Player.SECOND)));
    }

    private static List<Object> state(PlayerView view) {
        KnownWaters own = KnownFleets.waters(view, view.player()).orElseThrow();
        DerivedStanding standing = (DerivedStanding) History.standingOf(view);
        return List.of(
                List.of(view.lastMove(), view.phase(), view.turn(), view.winner(), view.demand(), view.shotsThisTurn()),
                List.of(view.targets(), standing.notes(Player.FIRST), standing.notes(Player.SECOND)),
                List.of(view.turnsOwed(Player.FIRST), view.turnsOwed(Player.SECOND), own.fleet(), own.notes()));
    }

    private void requireNothingTold(Game game, Move move) {
        MoveResult heard = game.lastMove().orElseThrow();
        for (ShotResult shot : heard.shots()) {
            require(
                    (shot.shipName().isEmpty() || AnswerFilter.tellsName(rules, shot.outcome()))
                            && (shot.shipCells().isEmpty() || AnswerFilter.showsSunkShips(rules)),
                    "leaks: an answer has a ship's name or cells, which these rules keep secret",
                    game);
        }
        require(
                !AddedRules.isSecret(move, rules) || Collections.disjoint(heard.revealed(), move.cells()),
                "leaks: the reply to a secret move shows its cells",
                game);
    }

    /** While another enemy fleet gives the same answers, the viewer must see the same game. */
    private static Game follow(Game twin, Game game, Move move, Player viewer) {
        if (twin.moveCount() + 1
                        != History.beforeAutomaticMoves(History.standingOf(game))
                                .moveCount()
                || twin.isOver()
                || game.isOver()
                || !twin.check(move).isEmpty()) {
            return twin;
        }
        Game next = twin.play(move);
        if (!History.isSame(History.standingOf(next), History.standingOf(game))) {
            return twin;
        }
        require(
                state(next.viewFor(viewer)).equals(state(game.viewFor(viewer))),
                "leaks: the same answers from another fleet give another view",
                game);
        return next;
    }

    private void requireSaved(Game game) {
        Game read = SavedGame.read(GameWriter.write(game), known);
        require(
                read.equals(game) && state(read).equals(state(game)),
                "does not survive saving: the game reads back as another; value() must hold all the settings",
                game);
        for (Player player : Player.values()) {
            PlayerView view = game.viewFor(player);
            PlayerView ofText = new ViewReader(GameWriter.write(view), known).view();
            PlayerView ofData = ViewData.readOfPlayer(Node.root(ViewData.write(view)), known);
            require(
                    ofText.equals(view) && ofData.equals(view) && state(ofText).equals(state(view)),
                    "leaks: a view does not follow from the answers and its own fleet",
                    game);
        }
    }

    private void requireSameAgain(Game finished, List<Object> seen) {
        Game game = start(finished.fleet(Player.FIRST), finished.fleet(Player.SECOND));
        Iterator<Object> expected = seen.iterator();
        for (Move move : History.moves(finished)) {
            game = game.check(move).isEmpty() ? game.play(move) : game;
            require(
                    state(game).equals(expected.next()),
                    "impure: the game went another way when it was played again",
                    game);
        }
        require(game.equals(finished), "impure: the game went another way when it was played again", game);
    }

    private static void require(boolean holds, String otherwise, GameState where) {
        if (!holds) {
            throw new Fault(otherwise, where);
        }
    }
}
