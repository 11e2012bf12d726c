package io.github.battleship4j;

import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.GameState;
import io.github.battleship4j.api.GameView;
import io.github.battleship4j.api.Message;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.NotationException;
import io.github.battleship4j.api.Odds;
import io.github.battleship4j.api.Placement;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.RuleViolationException;
import io.github.battleship4j.api.Sheet;
import io.github.battleship4j.api.rule.Rule;
import io.github.battleship4j.notation.fleets.FleetReader;
import io.github.battleship4j.notation.fleets.FleetWriter;
import io.github.battleship4j.notation.games.GameWriter;
import io.github.battleship4j.notation.games.SavedGame;
import io.github.battleship4j.notation.games.ViewReader;
import io.github.battleship4j.notation.moves.MoveReader;
import io.github.battleship4j.notation.moves.MoveWriter;
import io.github.battleship4j.notation.rules.RulesReader;
import io.github.battleship4j.notation.rules.RulesWriter;
import io.github.battleship4j.notation.sentences.RuleSentences;
import io.github.battleship4j.notation.table.KnownRules;
import io.github.battleship4j.notation.text.Lines;
import io.github.battleship4j.notation.text.Names;
import io.github.battleship4j.render.BoardText;
import io.github.battleship4j.render.OddsSvg;
import io.github.battleship4j.render.ViewSvg;
import io.github.battleship4j.views.RefereeView;
import java.util.List;
import java.util.function.Function;

/**
 * Rules, games, views, fleets and moves as text, and boards as pictures.
 *
 * <pre>{@code
 * RuleSet rules = Notation.parseRules("board: 20x20\nmines: 3");
 * String saved = Notation.format(game);
 * Game same = Notation.parseGame(saved);
 * }</pre>
 *
 * <p>What a {@code format} method writes, its {@code parse} method reads back as an equal value, in this version and in
 * every later one; a file that is cut short is refused. The {@code parse} methods also take text as people type it. They throw only {@link
 * NotationException}, which says where the fault is and what would be right.
 */
public final class Notation {
    /** The most characters of a text. Check a file's size against it before reading the file. */
    public static final int MAX_LENGTH = Lines.MAX_LENGTH;

    private Notation() {}

    /**
     * {@return the rules in a rules file}
     *
     * @param text lines of {@code key: value} that say what differs from a {@code base} preset
     * @throws NotationException if a line cannot be read or could be read in two ways, or the rules contradict each other
     */
    public static RuleSet parseRules(String text) {
        return parseRules(text, List.of());
    }

    /**
     * {@return what {@link #parseRules(String)} does, where rules of your own may be named}
     *
     * @param text a rules file
     * @param known one rule of each key, in any setting
     */
    public static RuleSet parseRules(String text, List<Rule> known) {
        return RulesReader.read(text, new KnownRules(known));
    }

    /**
     * {@return a rules file that spells out every rule} It ends in a line break.
     *
     * @param rules any rules
     */
    public static String format(RuleSet rules) {
        return RulesWriter.write(rules);
    }

    /**
     * {@return the rules in plain sentences, as one would tell a friend before a game} Each prints as
     * English, and can be translated.
     *
     * @param rules any rules
     */
    public static List<Message> explain(RuleSet rules) {
        return RuleSentences.of(rules);
    }

    /**
     * {@return the game in a saved game}
     *
     * @param text the rules, both fleets and the moves; answers are optional
     * @throws NotationException if a line cannot be read, a fleet or a move is illegal, or an answer is wrong
     */
    public static Game parseGame(String text) {
        return parseGame(text, List.of());
    }

    /**
     * {@return what {@link #parseGame(String)} does, where rules of your own may be named}
     *
     * @param text a saved game
     * @param known one rule of each key, in any setting
     */
    public static Game parseGame(String text, List<Rule> known) {
        return SavedGame.read(text, new KnownRules(known));
    }

    /**
     * {@return a saved game, which ends in a line break} It holds both fleets, so give a player {@link
     * #format(GameView)} instead.
     *
     * @param game a game in any phase
     * @throws RuleViolationException if the text would pass {@link #MAX_LENGTH}, which takes some hundred thousand uses
     *     of abilities with very long names
     */
    public static String format(Game game) {
        return GameWriter.write(game);
    }

    /**
     * {@return the view in a view's text}
     *
     * @param text as {@link #format(GameView)} writes it; the player's own moves need their answers
     * @throws NotationException if a line cannot be read, or holds what the rules do not allow
     */
    public static PlayerView parseView(String text) {
        return parseView(text, List.of());
    }

    /**
     * {@return what {@link #parseView(String)} does, where rules of your own may be named}
     *
     * @param text a player's view
     * @param known one rule of each key, in any setting
     */
    public static PlayerView parseView(String text, List<Rule> known) {
        return new ViewReader(text, new KnownRules(known)).view();
    }

    /**
     * {@return the view in a spectator's text}
     *
     * @param text as {@link #format(GameView)} writes it for a spectator; every move needs its answers
     * @throws NotationException if a line cannot be read, or holds what the rules do not allow
     */
    public static GameView parseSpectatorView(String text) {
        return parseSpectatorView(text, List.of());
    }

    /**
     * {@return what {@link #parseSpectatorView(String)} does, where rules of your own may be named}
     *
     * @param text a spectator's view
     * @param known one rule of each key, in any setting
     */
    public static GameView parseSpectatorView(String text, List<Rule> known) {
        return new ViewReader(text, new KnownRules(known)).spectatorView();
    }

    /**
     * {@return a sheet that goes on from a view's text} To save a sheet, format its {@link Sheet#view}.
     *
     * @param text as {@link #parseView} takes it, from after both fleets were placed
     * @throws NotationException if a line cannot be read, or holds what the rules do not allow
     */
    public static Sheet parseSheet(String text) {
        return parseSheet(text, List.of());
    }

    /**
     * {@return what {@link #parseSheet(String)} does, where rules of your own may be named}
     *
     * @param text a player's view
     * @param known one rule of each key, in any setting
     */
    public static Sheet parseSheet(String text, List<Rule> known) {
        return new ViewReader(text, new KnownRules(known)).sheet();
    }

    /**
     * {@return a view's text, which holds nothing that its viewer may not know} It ends in a line break.
     *
     * @param view a spectator's or a player's view, in any phase, of a game or of a sheet
     * @throws RuleViolationException if the text would pass {@link #MAX_LENGTH}
     */
    public static String format(GameView view) {
        return GameWriter.write(view);
    }

    /**
     * {@return a listed or drawn fleet} Whether it is legal is a question for a {@link Placement}. A whole legal fleet
     * has its names and vital cells filled in, as in a game; any other is as it was written.
     *
     * @param text such as {@code A1-D1 F1-H1 mines: C8}, or a grid with {@code #} for a deck and {@code .} for water
     * @param rules the rules that give the letters, the board and the classes of ship
     * @param owner whose fleet it is
     * @throws NotationException if the text cannot be read, or a drawing can be divided into ships in two ways or none
     */
    public static Fleet parseFleet(String text, RuleSet rules, Player owner) {
        return FleetReader.read(text, rules, owner);
    }

    /**
     * {@return a fleet on one line, such as {@code A1-D1 F1-H1 mines: C8}}
     *
     * @param fleet any fleet, legal or not
     * @param rules the rules that give the letters and the classes of ship
     * @param owner whose fleet it is
     */
    public static String format(Fleet fleet, RuleSet rules, Player owner) {
        return new FleetWriter(rules, owner, Names.Quoting.WHERE_NEEDED).line(fleet);
    }

    /**
     * {@return a move as a player calls it} Whether it is legal is a question for {@link GameState#check}.
     *
     * @param text such as {@code B6}, {@code A1 B2 C3}, {@code radar E5}, {@code torpedo A1 down} or {@code resign}
     * @param rules the rules that give the letters and the abilities
     * @param player who moves
     * @throws NotationException if the text is no move
     */
    public static Move parseMove(String text, RuleSet rules, Player player) {
        return MoveReader.readMove(text, rules, player);
    }

    /**
     * {@return a move without its player, such as {@code B6} or {@code radar E5}}
     *
     * @param move any move
     * @param rules the rules that give the letters
     */
    public static String format(Move move, RuleSet rules) {
        return new MoveWriter(rules).move(move);
    }

    /**
     * {@return a move with the answers that it was given, for {@link Sheet#record(MoveResult)} to check}
     *
     * @param text such as {@code miss}, {@code sunk carrier}, {@code miss, hit}, totals such as {@code 2 hits, 1 sunk}
     *     or a scan's {@code 2}, or the whole
     *     line that {@link #format(MoveResult, RuleSet)} writes
     * @param move what was called
     * @param before the game before that move, which tells the cells that a strike shoots
     * @throws NotationException if the text is no answer to that move
     */
    public static MoveResult parseAnswer(String text, Move move, GameState before) {
        return MoveReader.readAnswer(text, move, before);
    }

    /**
     * {@return a move with those of its answers that are given, which may be none}
     *
     * @param text a line of a saved game, such as {@code 1: B6 hit} or {@code radar E5: 2}; the player may be left out
     * @param rules the rules that give the letters and the names
     * @param player who moves
     * @throws NotationException if the text is no move of that player
     */
    public static MoveResult parseMoveResult(String text, RuleSet rules, Player player) {
        return MoveReader.readMoveResult(text, rules, player);
    }

    /**
     * {@return a line of a saved game, such as {@code 1: B6 miss}, without a line break} Both players may see it. It leaves
     * out what a sheet works out itself: settled cells, wasted shots, and an outline that follows from the hits.
     *
     * @param result a move with its answers
     * @param rules the rules that give the letters
     */
    public static String format(MoveResult result, RuleSet rules) {
        return new MoveWriter(rules).line(result);
    }

    /**
     * {@return both grids side by side as plain text, with a key to their marks} It is for reading by people, and may
     * change in a later version.
     *
     * @param view what a spectator or a player knows
     */
    public static String toText(GameView view) {
        return BoardText.write(view, Message::text);
    }

    /**
     * {@return both grids as an SVG picture, with a description for screen readers} It can be saved as a file or put
     * into a page as it is.
     *
     * @param view what a spectator or a player knows
     */
    public static String toSvg(GameView view) {
        return ViewSvg.write(view, Message::text);
    }

    /**
     * {@return a heat map as an SVG picture, with a description for screen readers}
     *
     * @param odds the chance of a ship in each cell
     * @param rules the rules for which the odds were found
     */
    public static String toSvg(Odds odds, RuleSet rules) {
        return toSvg(odds, rules, Message::text);
    }

    /**
     * {@return both grids as an SVG picture, in another language}
     *
     * @param view what a spectator or a player knows
     * @param words translates each caption
     */
    public static String toSvg(GameView view, Function<Message, String> words) {
        return ViewSvg.write(view, words);
    }

    /**
     * {@return a heat map as an SVG picture, in another language}
     *
     * @param odds the chance of a ship in each cell
     * @param rules the rules for which the odds were found
     * @param words translates each caption
     */
    public static String toSvg(Odds odds, RuleSet rules, Function<Message, String> words) {
        return OddsSvg.write(odds, rules, words);
    }

    /**
     * {@return both grids with both fleets, as plain text} It shows every secret, so it is for a replay, not for a player.
     *
     * @param game at any point
     * @param words translates each caption; {@code Message::text} leaves it English
     */
    public static String toText(Game game, Function<Message, String> words) {
        return BoardText.write(RefereeView.of(game), words);
    }

    /**
     * {@return both grids with both fleets, as an SVG picture} It shows every secret, so it is for a replay, not for a player.
     *
     * @param game at any point
     * @param words translates each caption; {@code Message::text} leaves it English
     */
    public static String toSvg(Game game, Function<Message, String> words) {
        return ViewSvg.write(RefereeView.of(game), words);
    }
}
