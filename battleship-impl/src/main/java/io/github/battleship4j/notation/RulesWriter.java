package io.github.battleship4j.notation;

import io.github.battleship4j.api.Ability;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.ShipClass;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Spells out every rule, so that a text never depends on what a preset means. */
public final class RulesWriter {
    /** A longer list goes on in an {@code add-} line. */
    private static final int LIST_WIDTH = 100;

    private final RuleSet rules;
    private final StringBuilder text = new StringBuilder();

    private RulesWriter(RuleSet rules) {
        this.rules = rules;
    }

    public static String write(RuleSet rules) {
        return new RulesWriter(rules).all();
    }

    private String all() {

        text.append(Key.FORMAT.line(Document.FORMAT));
        text.append(Key.BOARD.line(rules.width() + "x" + rules.height()));
        text.append(Key.LETTERS.line(letters()));
        text.append(
                Key.ISLANDS.line(rules.islands().isEmpty() ? Words.NONE : new Cells(rules).format(rules.islands())));
        perPlayer(
                owner -> ships(rules.side(owner).ships()),
                (player, ships) -> list(Key.SHIPS, Key.ADD_SHIPS, player, ships));
        for (Rule<?> rule : RuleTable.ROWS) {
            if (rule.equals(RuleTable.TURNS_LOST)) {
                // Format 1 has the mines next to their price.
                perPlayer(
                        owner -> rules.side(owner).mineCount(),
                        (player, mines) ->
                                text.append((player.isPresent() ? Key.MINE_COUNT : Key.MINES).line(player, mines)));
            }
            perPlayer(
                    owner -> rule.value(rules, owner),
                    (player, value) -> text.append(rule.key().line(player, value)));
        }
        perPlayer(
                owner -> abilities(rules.side(owner).abilities()),
                (player, abilities) -> list(Key.ABILITIES, Key.ADD_ABILITIES, player, abilities));
        return text.toString();
    }

    /** The word LATIN needs quotes, because without them it names an alphabet. */
    private String letters() {
        String word = rules.letters().toString();
        return RulesReader.couldMeanAlphabet(word) ? '"' + word + '"' : word;
    }

    /** Writes a part once if the players share it, and otherwise once for each. */
    private static <T> void perPlayer(Function<Player, T> part, BiConsumer<Optional<Player>, T> writer) {
        T first = part.apply(Player.FIRST);
        T second = part.apply(Player.SECOND);
        if (first.equals(second)) {
            writer.accept(Optional.empty(), first);
        } else {
            writer.accept(Optional.of(Player.FIRST), first);
            writer.accept(Optional.of(Player.SECOND), second);
        }
    }

    private void list(Key key, Key more, Optional<Player> player, List<String> items) {
        Key next = key;
        StringBuilder value = new StringBuilder();
        for (String item : items) {
            if (value.length() > 0 && value.length() + item.length() > LIST_WIDTH) {
                text.append(next.line(player, value));
                next = more;
                value.setLength(0);
            }
            value.append(value.length() == 0 ? "" : ", ").append(item);
        }
        text.append(next.line(player, items.isEmpty() ? Words.NONE : value));
    }

    /** Plain lengths that follow each other make one item, as in {@code 4 3x2}. */
    private static List<String> ships(List<ShipClass> classes) {
        List<String> items = new ArrayList<>();
        boolean afterPlain = false;
        for (ShipClass ships : classes) {
            boolean plain = !ships.isNamed() && !ships.isMirrorable();
            items.add((plain && afterPlain ? items.remove(items.size() - 1) + " " : "") + shipClass(ships));
            afterPlain = plain;
        }
        return items;
    }

    private static String shipClass(ShipClass ships) {
        boolean byLength = ships.shape().isStraight() && ships.shape().vital().isEmpty();
        String count = ships.count() == 1 ? "" : (ships.isNamed() ? " x" : "x") + ships.count();
        return (ships.isNamed() ? Names.format(ships.name()) + " " : "")
                + (byLength ? String.valueOf(ships.size()) : ships.shape().toString())
                + count
                + (ships.isMirrorable() ? " mirrored" : "");
    }

    private static List<String> abilities(List<Ability> abilities) {
        return abilities.stream()
                .map(ability -> Names.format(ability.name()) + " " + Words.of(ability.kind()) + " " + ability.area()
                        + (ability.charges() == 1 ? "" : " x" + ability.charges()))
                .collect(Collectors.toList());
    }
}
