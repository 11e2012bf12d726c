package io.github.battleship4j.examples.cli.tournament;

import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.examples.cli.bots.Entrant;
import io.github.battleship4j.examples.cli.io.Columns;
import io.github.battleship4j.examples.cli.screen.ResultTable;
import io.github.battleship4j.examples.cli.screen.Share;
import io.github.battleship4j.examples.language.Language;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Who has scored what against whom, and the tables that show it. */
final class Standings {
    private final List<Entrant> entrants;
    private final List<Pairing> pairings;
    /** By a bot's place on the command line, and its opponent's. */
    private final Score[][] scores;

    Standings(List<Entrant> entrants, List<Pairing> pairings) {
        this.entrants = entrants;
        this.pairings = pairings;
        scores = new Score[entrants.size()][entrants.size()];
        Stream.of(scores).forEach(row -> Arrays.fill(row, Score.NONE));
    }

    void add(Pairing pairing, int number, Game finished) {
        for (Player seat : Player.values()) {
            int side = Pairing.sideIn(seat, number);
            Score[] row = scores[pairing.places().get(side)];
            int enemy = pairing.places().get(1 - side);
            row[enemy] = row[enemy].plus(Score.of(finished, seat));
        }
    }

    ResultTable byPairing() {
        List<Map<String, String>> rows = new ArrayList<>();
        for (Pairing pairing : pairings) {
            int one = pairing.places().get(0);
            int other = pairing.places().get(1);
            Score score = scores[one][other];
            Map<String, String> row = new LinkedHashMap<>();
            row.put("bot", pairing.bot(0).name());
            row.put("against", pairing.bot(1).name());
            row.putAll(counts(score, score.faults() + scores[other][one].faults(), word -> word));
            rows.add(row);
        }
        return new ResultTable(rows);
    }

    ResultTable ranking(Language language) {
        return table(language, (place, row) -> {
            Score total = total(place);
            row.put(
                    language.text("standings.score"),
                    total.share().map(share -> Share.percent(share.value())).orElse(""));
            row.put(
                    language.text("standings.interval"),
                    total.share()
                            .map(share -> language.text(
                                    "standings.range", Share.percent(share.low()), Share.percent(share.high())))
                            .orElse(""));
            row.putAll(counts(total, total.faults(), word -> language.text("standings." + word)));
        });
    }

    /** {@return each bot's score against each other, whose column has that bot's number in the ranking} */
    ResultTable crossTable(Language language) {
        List<Integer> order = order();
        return table(language, (place, row) -> {
            for (int at = 0; at < order.size(); at++) {
                row.put(
                        String.valueOf(at + 1),
                        scores[place][order.get(at)]
                                .share()
                                .map(share -> Share.percent(share.value()))
                                .orElse(""));
            }
        });
    }

    private ResultTable table(Language language, BiConsumer<Integer, Map<String, String>> columns) {
        List<Map<String, String>> rows = new ArrayList<>();
        for (int place : order()) {
            Map<String, String> row = new LinkedHashMap<>();
            String rank = Columns.padLeft(
                    String.valueOf(rows.size() + 1),
                    String.valueOf(entrants.size()).length());
            row.put(
                    language.text("standings.bot"),
                    rank + " " + entrants.get(place).name());
            columns.accept(place, row);
            rows.add(row);
        }
        return new ResultTable(rows);
    }

    private static Map<String, String> counts(Score score, int faults, UnaryOperator<String> heading) {
        Map<String, String> row = new LinkedHashMap<>();
        row.put(heading.apply("games"), String.valueOf(score.games()));
        row.put(heading.apply("won"), String.valueOf(score.won()));
        row.put(heading.apply("lost"), String.valueOf(score.lost()));
        row.put(heading.apply("drawn"), String.valueOf(score.drawn()));
        row.put(heading.apply("faults"), String.valueOf(faults));
        return row;
    }

    private List<Integer> order() {
        return IntStream.range(0, entrants.size())
                .boxed()
                .sorted(Comparator.comparingDouble(
                        place -> -total(place).share().map(Share::value).orElse(-1.0)))
                .toList();
    }

    private Score total(int place) {
        return Stream.of(scores[place]).reduce(Score.NONE, Score::plus);
    }
}
