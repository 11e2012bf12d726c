package io.github.battleship4j.examples;

import static io.github.battleship4j.api.Player.FIRST;
import static io.github.battleship4j.api.Player.SECOND;

import io.github.battleship4j.Battleship;
import io.github.battleship4j.Bots;
import io.github.battleship4j.FairPlay;
import io.github.battleship4j.Notation;
import io.github.battleship4j.api.Audit;
import io.github.battleship4j.api.Commitment;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Salt;
import io.github.battleship4j.api.Sheet;
import io.github.battleship4j.api.Ship;
import io.github.battleship4j.api.ShipClass;
import java.io.PrintStream;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;

/**
 * A game with no referee. Each peer keeps a sheet, and only strings pass between them, as they would over a network.
 * Player 2 tries the elusive submarine, and fails the audit whichever fleet it then reveals.
 */
public final class TwoPeers {
    private static final RuleSet RULES = RuleSet.classic();

    private TwoPeers() {}

    public static void main(String[] args) {
        run(new SecureRandom(), System.out);
    }

    static void run(Random random, PrintStream out) {
        Peer honest = new Peer(FIRST, random);
        Cheat cheat = new Cheat(SECOND, random);

        String honestPromise = honest.commitment();
        String cheatPromise = cheat.commitment();
        while (!honest.view().isOver()) {
            if (honest.view().turn() == FIRST) {
                honest.takeTurn(cheat::answer);
            } else {
                cheat.takeTurn(honest::answer);
            }
        }
        out.println("Player " + honest.view().winner().orElseThrow().number() + " wins, and both reveal their fleets.");

        out.println("\nPlayer 1 reveals the fleet that it played with.");
        out.println(
                cheat.audit(honestPromise, honest.playedFleet(), honest.salt()).report());
        out.println("\nPlayer 2 reveals ten ships, with the submarine where no shot found it sooner.");
        out.println(
                honest.audit(cheatPromise, cheat.playedFleet(), cheat.salt()).report());
        out.println("\nPlayer 2 tries again, with the nine ships that it committed to.");
        out.println(honest.audit(cheatPromise, cheat.drawnFleet(), cheat.salt()).report());
    }

    /** All that an honest client does. */
    private static class Peer {
        final Player me;
        Sheet sheet;
        private final Salt salt = FairPlay.randomSalt();
        private final long botSeed;

        Peer(Player me, Random random) {
            this.me = me;
            sheet = Battleship.newSheet(RULES, me, Battleship.randomFleet(RULES, me, random.nextLong()), FIRST);

            botSeed = random.nextLong();
        }

        PlayerView view() {
            return sheet.view();
        }

        String commitment() {
            return commitTo(view().fleet());
        }

        String commitTo(Fleet fleet) {
            return FairPlay.commit(RULES, me, fleet, salt).toString();
        }

        void takeTurn(UnaryOperator<String> opponent) {
            Move move = Bots.hunter().choose(view(), botSeed);
            String answer = opponent.apply(Notation.format(move, RULES));
            sheet = sheet.record(Notation.parseAnswer(answer, move, view()));
        }

        String answer(String call) {
            Move move = Notation.parseMove(call, RULES, me.opponent());
            beforeAnswering(move);
            sheet = sheet.play(move);
            return Notation.format(view().lastMove().orElseThrow(), RULES);
        }

        /** An honest player has nothing to do here. */
        void beforeAnswering(Move move) {}

        String playedFleet() {
            return Notation.format(view().fleet(), RULES, me);
        }

        String salt() {
            return salt.toHex();
        }

        Audit audit(String commitment, String fleet, String salt) {
            Fleet revealed = Notation.parseFleet(fleet, RULES, me.opponent());
            return FairPlay.audit(view(), Commitment.parse(commitment), revealed, Salt.parse(salt));
        }
    }

    /** Draws nine ships, and keeps the last single-decker out of every shot's way for as long as there is room. */
    private static final class Cheat extends Peer {
        private static final ShipClass SUBMARINE = ShipClass.of(1);

        private final Fleet drawn;
        private final List<Ship> hideouts;

        Cheat(Player me, Random random) {
            super(me, random);
            Ship submarine = view().fleet().ships().stream()
                    .filter(ship -> ship.size() == 1)
                    .findFirst()
                    .orElseThrow();
            drawn = view().fleet().minus(submarine.cells().get(0));
            hideouts = new ArrayList<>(Battleship.placement(RULES, me).positions(drawn, SUBMARINE));
        }

        @Override
        String commitment() {
            return commitTo(drawn);
        }

        String drawnFleet() {
            return Notation.format(drawn, RULES, me);
        }

        @Override
        void beforeAnswering(Move move) {
            Ship underFire = Ship.of(move.cells());
            hideouts.remove(underFire);
            if (!hideouts.isEmpty() && view().fleet().ships().contains(underFire)) {
                forgeSheet(drawn.plus(hideouts.get(0)));
            }
        }

        private void forgeSheet(Fleet fleet) {
            List<MoveResult> history = view().history();
            sheet = Battleship.newSheet(RULES, me, fleet, FIRST);
            for (MoveResult past : history) {
                sheet = past.move().player() == me ? sheet.record(past) : sheet.play(past.move());
            }
        }
    }
}
