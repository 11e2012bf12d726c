package io.github.battleship4j.examples.cli.simulation;

import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.examples.cli.screen.Share;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;

/** What the games of one rule set add up to. */
final class MatchResult {
    private final Tally turns = new Tally();
    private final Tally moves = new Tally();
    private final Tally shots = new Tally();
    private final Tally margins = new Tally();
    private final Map<Player, Integer> wins = new EnumMap<>(Player.class);
    private final Map<String, Long> uses = new LinkedHashMap<>();
    private int winsOfStarter;
    private int faults;

    MatchResult(RuleSet rules) {
        for (Player player : Player.values()) {
            rules.side(player).abilities().forEach(ability -> uses.put(ability.name(), 0L));
        }
    }

    void add(Playout game) {
        turns.add(game.turns());
        faults += game.isForfeited() ? 1 : 0;
        moves.add(game.moves());
        shots.add(game.shots());
        game.uses().forEach((ability, times) -> uses.merge(ability, (long) times, Long::sum));
        game.winner().ifPresent(winner -> {
            wins.merge(winner, 1, Integer::sum);
            winsOfStarter += winner == game.first() ? 1 : 0;
            margins.add(game.margin());
        });
    }

    /** {@return a line a figure, each with its confidence interval} */
    List<String> lines(Function<Player, String> botNames) {
        int games = turns.count();
        List<String> lines = new ArrayList<>(List.of(
                "games " + games + ", with 95% confidence intervals",
                "turns " + mean(turns),
                "moves " + mean(moves),
                "shots " + mean(shots)));
        for (Player player : Player.values()) {
            lines.add("player " + player.number() + " (" + botNames.apply(player) + ") wins "
                    + share(wins.getOrDefault(player, 0), games));
        }
        if (draws() > 0) {
            lines.add("draws " + share(draws(), games));
        }
        if (faults > 0) {
            lines.add("faults " + faults);
        }
        lines.add("whoever starts wins " + share(winsOfStarter, games));
        return lines;
    }

    /** {@return a row of the table, by the headings of its columns} A figure that the games do not give is empty. */
    Map<String, String> row(String name) {
        double games = turns.count();
        Map<String, String> row = new LinkedHashMap<>();
        row.put("rules", name);
        row.put("games", String.valueOf(turns.count()));
        for (Player player : Player.values()) {
            row.put("wins" + player.number(), onePlace(100 * (wins.getOrDefault(player, 0) / games)));
        }
        row.put("draws", onePlace(100 * (draws() / games)));
        row.put("starter", onePlace(100 * (winsOfStarter / games)));
        row.put("turns", onePlace(turns.mean()));
        row.put("sd", turns.deviation().isPresent() ? onePlace(turns.deviation().getAsDouble()) : "");
        row.put("shots", onePlace(shots.mean()));
        row.put("margin", margins.count() > 0 ? onePlace(margins.mean()) : "");
        if (faults > 0) {
            row.put("faults", String.valueOf(faults));
        }
        uses.forEach((ability, times) -> row.put("use:" + ability, String.format(Locale.ROOT, "%.2f", times / games)));
        return row;
    }

    private int draws() {
        return turns.count() - margins.count();
    }

    private static String onePlace(double number) {
        return String.format(Locale.ROOT, "%.1f", number);
    }

    private static String mean(Tally tally) {
        double mean = tally.mean();
        if (tally.standardError().isEmpty()) {
            return String.format(Locale.ROOT, "%.2f", mean);
        }
        double margin = Share.Z_95 * tally.standardError().getAsDouble();
        return String.format(Locale.ROOT, "%.2f (%.2f to %.2f)", mean, Math.max(mean - margin, 0), mean + margin);
    }

    private static String share(int wins, int games) {
        Share share = new Share(wins, games);
        return Share.percent(share.value()) + " (" + Share.percent(share.low()) + " to " + Share.percent(share.high())
                + ")";
    }
}
