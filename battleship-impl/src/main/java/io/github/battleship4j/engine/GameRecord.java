package io.github.battleship4j.engine;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Limits;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.Phase;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Violation;
import io.github.battleship4j.api.rule.Action;
import io.github.battleship4j.api.rule.Standing;
import io.github.battleship4j.refusals.Refusals;
import io.github.battleship4j.views.AddedRules;
import io.github.battleship4j.views.DerivedStanding;
import io.github.battleship4j.views.Losses;
import io.github.battleship4j.views.Notes;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The third step: all that both players know. It advances by answers, never sees a fleet, and links to its past. */
public final class GameRecord implements DerivedStanding {
    private final GameSetup setup;
    private final @Nullable GameRecord previous;
    private final @Nullable MoveResult last;
    private final int moveCount;

    /** The moves, with each shot of a volley counted. */
    private final int length;

    private final Turn turn;
    private final PlayerRecord first;
    private final PlayerRecord second;

    private GameRecord(
            GameSetup setup,
            @Nullable GameRecord previous,
            @Nullable MoveResult last,
            Turn turn,
            PlayerRecord first,
            PlayerRecord second) {
        this.setup = setup;
        this.previous = previous;
        this.last = last;
        this.turn = turn;
        this.first = first;
        this.second = second;
        moveCount = previous == null ? 0 : previous.moveCount + 1;
        length = previous == null || last == null ? 0 : previous.length + last.length();
    }

    public static GameRecord atStart(GameSetup setup) {
        Turn turn = Turn.of(setup.first()).in(setup.ready().size() == 2 ? Phase.PLAYING : Phase.PLACING);
        GameRecord start = new GameRecord(
                setup,
                null,
                null,
                turn,
                PlayerRecord.atStart(setup, Player.FIRST),
                PlayerRecord.atStart(setup, Player.SECOND));
        return start.phase() == Phase.PLAYING ? (GameRecord) setup.rulebook().turnBegins(start) : start;
    }

    /** Advances by a legal move with its answers. */
    public GameRecord after(MoveResult heard) {
        GameRecord ruled = ruledAfter(heard);
        GameRecord settled = ruled.with(ruled.turn.settled(ruled));
        boolean begins = setup.rulebook().hasTurnRules()
                && settled.takesShots()
                && (isSolo()
                        || ruled.turn.player() != beforeDemands().turn.player()
                        || settled.turn.player() != ruled.turn.player());
        return begins ? (GameRecord) setup.rulebook().turnBegins(settled) : settled;
    }

    @Override
    public GameRecord ruledAfter(MoveResult heard) {
        Move move = heard.move();
        if (move.kind().ends()) {
            Turn lost = turn.ended(Optional.of(move.player().opponent()));
            return new GameRecord(setup, this, heard, lost, first, second);
        }
        Player owner = AddedRules.ownerOfWaters(move, rules());
        PlayerRecord marked = of(owner).after(heard, setup.grid());
        PlayerRecord ofFirst = owner == Player.FIRST ? marked : first;
        PlayerRecord ofSecond = owner == Player.FIRST ? second : marked;
        boolean shootsAgain = owner != move.player() && heard.hits() > 0 && heard.mines() == 0;
        Turn next = turn.next(shootsAgain, ofFirst.isDestroyed(), ofSecond.isDestroyed());
        return (GameRecord)
                setup.rulebook().after(heard, this, new GameRecord(setup, this, heard, next, ofFirst, ofSecond));
    }

    private GameRecord beforeDemands() {
        GameRecord then = this;
        while (then.turn.hasDemand()) {
            then = then.undone();
        }
        return then;
    }

    @Override
    public int score(Player player) {
        return setup.rulebook().score(player, this);
    }

    public GameRecord undone() {
        if (previous == null) {
            throw Refusals.of(Refusals.nothingToUndo());
        }
        return previous;
    }

    public GameSetup setup() {
        return setup;
    }

    public PlayerRecord of(Player player) {
        return player.number() == 1 ? first : second;
    }

    boolean isFull() {
        return length >= Limits.MOVES;
    }

    boolean takesShots() {
        return phase() == Phase.PLAYING && !turn.hasDemand();
    }

    @Override
    public Optional<Standing> previous() {
        return Optional.ofNullable(previous);
    }

    @Override
    public Optional<MoveResult> lastMove() {
        return Optional.ofNullable(last);
    }

    @Override
    public int moveCount() {
        return moveCount;
    }

    @Override
    public RuleSet rules() {
        return setup.rules();
    }

    @Override
    public Player firstPlayer() {
        return setup.first();
    }

    @Override
    public boolean isSolo() {
        return setup.solo();
    }

    @Override
    public boolean isReady(Player player) {
        return setup.ready().contains(player);
    }

    @Override
    public Phase phase() {
        return turn.phase();
    }

    @Override
    public Player turn() {
        if (turn.phase() == Phase.FINISHED) {
            return turn.winner().orElse(setup.first());
        }
        return !turn.hasDemand() ? turn.player() : turn.demand().player();
    }

    @Override
    public Optional<Player> winner() {
        return turn.winner();
    }

    @Override
    public Optional<String> demand() {
        return !turn.hasDemand() ? Optional.empty() : Optional.of(turn.demand().action());
    }

    @Override
    public int turnsOwed(Player player) {
        return turn.owedBy(player);
    }

    /** A volley is smaller than the rules say only when fewer cells remain. */
    @Override
    public int shotsThisTurn() {
        int due = takesShots() ? Math.min(setup.rulebook().shots(this), Limits.SHOTS_PER_TURN) : 0;
        if (due <= 1) {
            return due;
        }
        return Math.min(
                due,
                rules().added(turn()).isEmpty()
                        ? openCells(turn().opponent())
                        : targets().size());
    }

    private int openCells(Player owner) {
        return setup.grid().size() - of(owner).shot().size();
    }

    @Override
    public boolean hasTurns(Player player) {
        return of(player).hasTurns() && openCells(player.opponent()) > 0;
    }

    @Override
    public List<Cell> targets() {
        return Legality.targets(this, null);
    }

    @Override
    public List<Violation> check(Move move) {
        return Legality.check(this, move, null);
    }

    @Override
    public boolean isShot(Player owner, Cell cell) {
        return of(owner).shot().contains(setup.indexOf(cell));
    }

    @Override
    public Losses losses(Player owner) {
        return of(owner).losses();
    }

    @Override
    public Notes notes(Player player) {
        return of(player).notes();
    }

    @Override
    public Standing withCounter(Player player, String name, int value) {
        return with(
                player,
                of(player)
                        .with(notes(player).withCounter(name, value), of(player).hasTurns()));
    }

    @Override
    public Standing withoutTurns(Player player) {
        return with(player, of(player).with(notes(player), false));
    }

    @Override
    public Standing reopen(Player owner, Cell cell) {
        return rules().isIsland(cell) ? this : with(owner, of(owner).reopened(setup.indexOf(cell)));
    }

    @Override
    public Standing withTurn(Player player) {
        return with(turn.givenTo(Objects.requireNonNull(player)));
    }

    @Override
    public Standing withTurnsOwed(Player player, int turns) {
        return with(turn.owing(player, turns));
    }

    @Override
    public Standing withDemand(Player player, String action) {
        Action known =
                setup.rulebook().actionOf(Move.use(player, action, List.of())).orElseThrow();
        return isSolo() && player != firstPlayer() ? this : with(turn.demanding(player, known.key()));
    }

    @Override
    public Standing wonBy(Player winner) {
        return with(turn.ended(Optional.of(winner)));
    }

    @Override
    public Standing drawn() {
        return with(turn.ended(Optional.empty()));
    }

    @SuppressWarnings("ReferenceEquality") // Most moves leave the turn as it is.
    private GameRecord with(Turn next) {
        return next == turn ? this : new GameRecord(setup, previous, last, next, first, second);
    }

    private GameRecord with(Player player, PlayerRecord changed) {
        return player.number() == 1
                ? new GameRecord(setup, previous, last, turn, changed, second)
                : new GameRecord(setup, previous, last, turn, first, changed);
    }
}
