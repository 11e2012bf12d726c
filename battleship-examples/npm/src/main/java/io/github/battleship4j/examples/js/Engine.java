package io.github.battleship4j.examples.js;

import static io.github.battleship4j.examples.js.Trees.toJava;
import static io.github.battleship4j.examples.js.Trees.toJs;

import io.github.battleship4j.Analysis;
import io.github.battleship4j.Battleship;
import io.github.battleship4j.Bots;
import io.github.battleship4j.FairPlay;
import io.github.battleship4j.Notation;
import io.github.battleship4j.PlainData;
import io.github.battleship4j.Puzzles;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.FleetStyle;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.GameView;
import io.github.battleship4j.api.GaveUpException;
import io.github.battleship4j.api.Letters;
import io.github.battleship4j.api.NotationException;
import io.github.battleship4j.api.Odds;
import io.github.battleship4j.api.Placement;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.api.Puzzle;
import io.github.battleship4j.api.PuzzleStep;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.RuleViolationException;
import io.github.battleship4j.api.Salt;
import io.github.battleship4j.api.Ship;
import io.github.battleship4j.api.Violation;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;

/**
 * The functions that {@code engine.d.ts} declares. An {@code Object} is a value of the library, which JavaScript only holds;
 * a {@code JSObject} is plain data. A seed is decimal digits, since it has more bits than a number.
 */
public final class Engine {
    private Engine() {}

    @JSExport
    public static JSObject presetNames() {
        return toJs(RuleSet.presetNames());
    }

    @JSExport
    public static Object toRules(JSObject data) {
        Object tree = toJava(data);
        return tree instanceof String name ? RuleSet.preset(name) : PlainData.toRules(tree);
    }

    @JSExport
    public static Object parseRules(String text) {
        return Notation.parseRules(text);
    }

    @JSExport
    public static JSObject rulesData(Object rules) {
        return toJs(PlainData.of((RuleSet) rules));
    }

    @JSExport
    public static String formatRules(Object rules) {
        return Notation.format((RuleSet) rules);
    }

    @JSExport
    public static JSObject explainRules(Object rules) {
        return toJs(Notation.explain((RuleSet) rules), PlainData::of);
    }

    @JSExport
    public static Object parseCell(Object rules, String name) {
        return ((RuleSet) rules).parseCell(name);
    }

    @JSExport
    public static JSObject randomFleet(Object rules, int player, String style, String seed) {
        FleetStyle hiding = Trees.constant(style, FleetStyle.values());
        return fleetData(
                Battleship.fleets((RuleSet) rules, player(player), hiding).draw(Long.parseLong(seed)), rules);
    }

    @JSExport
    public static JSObject parseFleet(Object rules, int player, String text) {
        return fleetData(Notation.parseFleet(text, (RuleSet) rules, player(player)), rules);
    }

    @JSExport
    public static JSObject checkFleet(Object rules, int player, JSObject fleet, boolean soFar) {
        Placement placement = Battleship.placement((RuleSet) rules, player(player));
        Fleet given = fleet(fleet, rules);
        return violations(soFar ? placement.checkSoFar(given) : placement.check(given), rules);
    }

    @JSExport
    public static JSObject piecesLeft(Object rules, int player, JSObject fleet) {
        Placement placement = Battleship.placement((RuleSet) rules, player(player));
        Fleet given = fleet(fleet, rules);
        List<Map<String, Object>> ships = placement.shipsLeft(given).stream()
                .map(left -> Map.<String, Object>of("name", left.name(), "size", left.size(), "count", left.count()))
                .toList();
        return toJs(Map.of("ships", ships, "mines", placement.minesLeft(given)));
    }

    /** The positions come as the ships of one fleet. */
    @JSExport
    public static JSObject positions(Object rules, int player, JSObject fleet, String name) {
        Placement placement = Battleship.placement((RuleSet) rules, player(player));
        Fleet given = fleet(fleet, rules);
        List<Ship> places = ((RuleSet) rules)
                .side(player(player))
                .shipClass(name)
                .map(ships -> placement.positions(given, ships))
                .orElse(List.of());
        return fleetData(Fleet.of(places, List.of()), rules);
    }

    @JSExport
    public static JSObject extras(Object rules, int player, JSObject fleet) {
        Letters letters = ((RuleSet) rules).letters();
        return toJs(
                Battleship.placement((RuleSet) rules, player(player)).extras(fleet(fleet, rules)),
                extra -> extra.cell()
                        .map(cell -> Map.of("name", extra.name(), "cell", letters.format(cell)))
                        .orElse(Map.of("name", extra.name())));
    }

    @JSExport
    public static JSObject completeFleet(Object rules, int player, JSObject fleet, String seed) {
        return fleetData(
                Battleship.placement((RuleSet) rules, player(player))
                        .complete(fleet(fleet, rules), Long.parseLong(seed)),
                rules);
    }

    @JSExport
    public static String commit(Object rules, int player, JSObject fleet, String salt) {
        return FairPlay.commit((RuleSet) rules, player(player), fleet(fleet, rules), Salt.parse(salt))
                .toString();
    }

    @JSExport
    public static Object newGame(Object rules, int first) {
        return Battleship.newGame((RuleSet) rules, player(first));
    }

    @JSExport
    public static Object parseGame(String text) {
        return Notation.parseGame(text);
    }

    @JSExport
    public static String formatGame(Object game) {
        return Notation.format((Game) game);
    }

    @JSExport
    public static Object rulesOf(Object game) {
        return ((Game) game).rules();
    }

    @JSExport
    public static Object place(Object game, int player, JSObject fleet) {
        return ((Game) game).place(player(player), fleet(fleet, rulesOf(game)));
    }

    @JSExport
    public static Object fire(Object game, int player, Object cell) {
        return ((Game) game).fire(player(player), (Cell) cell);
    }

    @JSExport
    public static Object play(Object game, int player, JSObject move) {
        return ((Game) game).play(PlainData.toMove(toJava(move), ((Game) game).rules(), player(player)));
    }

    @JSExport
    public static JSObject checkMove(Object game, int player, JSObject move) {
        return violations(
                ((Game) game).check(PlainData.toMove(toJava(move), ((Game) game).rules(), player(player))),
                rulesOf(game));
    }

    @JSExport
    public static JSObject tags(Object game) {
        return Trees.toJs(((Game) game).tags());
    }

    @JSExport
    public static Object withTag(Object game, String name, String text) {
        return ((Game) game).withTag(name, text);
    }

    @JSExport
    public static Object undo(Object game) {
        return ((Game) game).undo();
    }

    @JSExport
    public static JSObject status(Object handle) {
        Game game = (Game) handle;
        Map<String, Object> status = new HashMap<>(Map.of(
                "phase",
                game.phase(),
                "turn",
                game.turn().number(),
                "shotsThisTurn",
                game.shotsThisTurn(),
                "moveCount",
                game.moveCount()));
        game.winner().ifPresent(winner -> status.put("winner", winner.number()));
        game.ending().ifPresent(ending -> status.put("ending", ending));
        game.demand().ifPresent(action -> status.put("demand", action));
        return toJs(status);
    }

    @JSExport
    public static JSObject history(Object handle, boolean onlyLast) {
        Game game = (Game) handle;
        return toJs(
                onlyLast ? game.lastMove().stream().toList() : game.history(),
                result -> PlainData.of(result, game.rules()));
    }

    @JSExport
    public static JSObject lastShot(Object game) {
        return toJs(((Game) game).lastShot().stream().toList(), shot -> PlainData.of(shot, ((Game) game).rules()));
    }

    @JSExport
    public static JSObject targets(Object game) {
        return toJs(((Game) game).targets(), ((Game) game).rules().letters()::format);
    }

    /** Player 0 is a spectator. */
    @JSExport
    public static JSObject view(Object game, int player) {
        return toJs(PlainData.of(player == 0 ? ((Game) game).spectatorView() : ((Game) game).viewFor(player(player))));
    }

    @JSExport
    public static String draw(JSObject view, boolean asSvg) {
        GameView read = PlainData.toView(toJava(view));
        return asSvg ? Notation.toSvg(read) : Notation.toText(read);
    }

    @JSExport
    public static JSObject legalMoves(JSObject view) {
        PlayerView read = PlainData.toPlayerView(toJava(view));
        return toJs(read.legalMoves(), move -> PlainData.of(move, read.rules()));
    }

    @JSExport
    public static JSObject botNames() {
        return toJs(Bots.names());
    }

    @JSExport
    public static JSObject botMove(JSObject view, String bot, String seed) {
        PlayerView read = PlainData.toPlayerView(toJava(view));
        return toJs(PlainData.of(Bots.named(bot).choose(read, Long.parseLong(seed)), read.rules()));
    }

    @JSExport
    public static JSObject odds(JSObject view, boolean thorough) {
        PlayerView read = PlainData.toPlayerView(toJava(view));
        Odds odds = Analysis.odds(read, thorough ? Analysis.DEFAULT_WORK : Analysis.QUICK_WORK);
        List<List<Double>> chances = IntStream.range(0, read.rules().height())
                .mapToObj(row -> IntStream.range(0, read.rules().width())
                        .mapToObj(column -> odds.chance(Cell.of(column, row)))
                        .toList())
                .toList();
        return toJs(Map.of("exact", odds.isExact(), "chances", chances));
    }

    @JSExport
    public static String countLayouts(JSObject view) {
        return Analysis.count(PlainData.toPlayerView(toJava(view))).toString();
    }

    @JSExport
    public static JSObject makePuzzle(Object rules, String grade, String seed) {
        return toJs(PlainData.of(
                Puzzles.make((RuleSet) rules, Trees.constant(grade, Puzzle.Grade.values()), Long.parseLong(seed))));
    }

    @JSExport
    public static JSObject parsePuzzle(String text) {
        return toJs(PlainData.of(Puzzles.parse(text)));
    }

    @JSExport
    public static String puzzleLink(JSObject puzzle) {
        return Puzzles.toLink(PlainData.toPuzzle(toJava(puzzle)));
    }

    @JSExport
    public static String formatPuzzle(JSObject puzzle) {
        return Puzzles.format(PlainData.toPuzzle(toJava(puzzle)));
    }

    @JSExport
    public static JSObject solvePuzzle(JSObject data) {
        Puzzle puzzle = PlainData.toPuzzle(toJava(data));
        return toJs(Puzzles.solve(puzzle), fleet -> PlainData.of(fleet, puzzle.rules()));
    }

    @JSExport
    public static JSObject explainPuzzle(JSObject data) {
        Puzzle puzzle = PlainData.toPuzzle(toJava(data));
        return toJs(Puzzles.explain(puzzle), step -> step(step, puzzle.rules().letters()));
    }

    /** {@return what a Java exception says, as plain data} Rethrown, JavaScript's error becomes that exception again. */
    @JSExport
    public static JSObject describe(JSObject error, Object rules) {
        Map<String, Object> fault = new HashMap<>();
        try {
            rethrow(error);
        } catch (RuleViolationException refused) {
            fault.putAll(PlainData.of(refused.translatable()));
            fault.put("kind", refused.violations().get(0).kind());
            fault.put(
                    "violations",
                    refused.violations().stream()
                            .map(reason -> PlainData.of(reason, (RuleSet) rules))
                            .toList());
        } catch (NotationException unreadable) {
            fault.putAll(PlainData.of(unreadable.translatable()));
            fault.put("kind", unreadable.kind());
            fault.put("message", unreadable.getMessage());
            unreadable.line().ifPresent(line -> fault.put("line", line));
        } catch (GaveUpException search) {
            fault.putAll(PlainData.of(search.translatable()));
            fault.put("kind", "gave-up");
        }
        return toJs(fault);
    }

    @JSBody(params = "error", script = "throw error;")
    private static native void rethrow(JSObject error);

    private static Player player(int number) {
        return number == 1 ? Player.FIRST : Player.SECOND;
    }

    private static Fleet fleet(JSObject data, Object rules) {
        return PlainData.toFleet(toJava(data), (RuleSet) rules);
    }

    private static JSObject fleetData(Fleet fleet, Object rules) {
        return toJs(PlainData.of(fleet, (RuleSet) rules));
    }

    private static JSObject violations(List<Violation> reasons, Object rules) {
        return toJs(reasons, reason -> PlainData.of(reason, (RuleSet) rules));
    }

    private static Map<String, Object> step(PuzzleStep step, Letters letters) {
        Map<String, Object> data = PlainData.of(step.translatable());
        data.put("kind", step.kind());
        data.put("grade", step.grade());
        data.put("decks", step.decks().stream().map(letters::format).toList());
        data.put("water", step.water().stream().map(letters::format).toList());
        data.put(
                "consequences",
                step.consequences().stream().map(then -> step(then, letters)).toList());
        return data;
    }
}
