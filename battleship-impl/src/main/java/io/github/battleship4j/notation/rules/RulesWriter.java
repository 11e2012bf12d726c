package io.github.battleship4j.notation.rules;

import io.github.battleship4j.api.Ability;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.notation.table.RuleRow;
import io.github.battleship4j.notation.table.RuleTable;
import io.github.battleship4j.notation.text.Cells;
import io.github.battleship4j.notation.text.Format;
import io.github.battleship4j.notation.text.Key;
import io.github.battleship4j.notation.text.Names;
import io.github.battleship4j.notation.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;

/** Spells out every rule and quotes every name, so that a text depends on no preset and on no later word. */
public final class RulesWriter {
    /** A longer list goes on in an {@code add-} line. */
    private static final int LIST_WIDTH = 100;

    private final RuleSet rules;
    private final StringBuilder text = new StringBuilder();

    private RulesWriter(RuleSet rules) {
        this.rules = rules;
    }

    public static String write(RuleSet rules) {
        return Format.whole(lines(rules));
    }

    /** Without the format and the end, for a file that goes on. */
    public static String lines(RuleSet rules) {
        return new RulesWriter(rules).all();
    }

    private String all() {
        text.append(Key.BOARD.line(rules.board().toString()));
        text.append(Key.LETTERS.line(letters()));
        text.append(
                Key.ISLANDS.line(rules.islands().isEmpty() ? Words.NONE : new Cells(rules).format(rules.islands())));
        perPlayer(
                owner -> ships(rules.side(owner).ships()),
                (player, ships) -> list(Key.SHIPS, Key.ADD_SHIPS, player, ships));
        perPlayer(
                owner -> rules.side(owner).mineCount(),
                (player, mines) -> text.append((player.isPresent() ? Key.MINE_COUNT : Key.MINES).line(player, mines)));
        for (RuleRow<?> rule : RuleTable.ROWS) {
            perPlayer(
                    owner -> rule.value(rules, owner),
                    (player, value) -> text.append(rule.key().line(player, value)));
        }
        byClass(Key.CLASS_SHOTS, ShipClass::shots, ships -> 1);
        byClass(Key.POINTS, ShipClass::points, ShipClass::size);
        perPlayer(
                owner -> abilities(rules.side(owner).abilities()),
                (player, abilities) -> list(Key.ABILITIES, Key.ADD_ABILITIES, player, abilities));
        return text.append(AddedLines.write(rules)).toString();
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

    /** Names the classes whose number is not the usual one. */
    private void byClass(Key key, ToIntFunction<ShipClass> number, ToIntFunction<ShipClass> usual) {
        perPlayer(
                owner -> rules.side(owner).ships().stream()
                        .filter(ships -> number.applyAsInt(ships) != usual.applyAsInt(ships))
                        .map(ships -> Names.quoted(ships.name()) + " " + number.applyAsInt(ships))
                        .collect(Collectors.joining(", ")),
                (player, value) -> text.append(key.line(player, value.isEmpty() ? Words.NONE : value)));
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
        return (ships.isNamed() ? Names.quoted(ships.name()) + " " : "")
                + (byLength ? String.valueOf(ships.size()) : ships.shape().toString())
                + count
                + (ships.isMirrorable() ? " mirrored" : "");
    }

    private static List<String> abilities(List<Ability> abilities) {
        return abilities.stream().map(RulesWriter::ability).collect(Collectors.toList());
    }

    private static String ability(Ability ability) {
        String charges = ability.isUnlimited() ? " " + Key.UNLIMITED : " x" + ability.charges();
        return Names.quoted(ability.name()) + " "
                + Words.of(ability.kind())
                + (ability.kind() == Ability.Kind.RANGE ? "" : " " + ability.area())
                + (ability.charges() == 1 ? "" : charges)
                + (ability.isTurnable() ? " " + Key.TURNABLE : "")
                + ability.from()
                        .map(ships -> " " + Key.FROM + " " + Names.quoted(ships))
                        .orElse("");
    }
}
