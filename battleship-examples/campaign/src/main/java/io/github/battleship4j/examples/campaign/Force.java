package io.github.battleship4j.examples.campaign;

import io.github.battleship4j.Rules;
import io.github.battleship4j.api.Ability;
import io.github.battleship4j.api.Area;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Shape;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.api.Side;
import io.github.battleship4j.api.rule.Rule;
import io.github.battleship4j.examples.campaign.content.Effect;
import io.github.battleship4j.examples.campaign.content.Named;
import io.github.battleship4j.examples.campaign.rules.Dive;
import io.github.battleship4j.examples.campaign.rules.Evade;
import io.github.battleship4j.examples.campaign.rules.FreeMoves;
import io.github.battleship4j.examples.campaign.rules.Heal;
import io.github.battleship4j.examples.campaign.rules.Rake;
import io.github.battleship4j.examples.campaign.rules.Repair;
import io.github.battleship4j.examples.campaign.rules.Shields;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** What one side brings to a battle. Here each kind of {@link Effect} becomes an ability or a rule of the library's game. */
public record Force(List<Squadron> ships, List<Entry> entries) {
    public enum Source implements Named {
        SHIP,
        EQUIPMENT,
        CAPTAIN,
        SKILL,
        CHART,
        ENEMY
    }

    /** The ships of one class, and what is true of each. */
    public record Squadron(ShipClass ships, List<Effect> traits) {}

    /**
     * An ability, or mines.
     *
     * @param from the ship that it sinks with
     */
    public record Entry(Source source, String name, Effect effect, Optional<String> from) {
        Entry(Source source, String name, Effect effect) {
            this(source, name, effect, Optional.empty());
        }
    }

    public Force {
        ships = List.copyOf(ships);
        entries = List.copyOf(entries);
    }

    public int mines() {
        return sum(Effect.Kind.MINES);
    }

    /** {@return this force with no weapon that sinks with its ship} */
    Force withLastingWeapons() {
        return new Force(
                ships,
                entries.stream()
                        .map(entry -> new Entry(entry.source(), entry.name(), entry.effect()))
                        .toList());
    }

    /** {@return the rules with this force as a player's side} */
    RuleSet joining(RuleSet waters, Player owner, int mines, int energyGain) {
        List<Entry> moves = entries.stream()
                .filter(entry -> entry.effect().kind() != Effect.Kind.MINES)
                .toList();
        Side side = Side.of(ships.stream().map(Squadron::ships).toList())
                .withMines(mines)
                .withAbilities(moves.stream().map(Force::abilityOf).toList());
        RuleSet.Builder rules = waters.withSide(owner, side).toBuilder();
        Stream.concat(rulesOfShips().stream(), rulesOfMoves(moves, energyGain).stream())
                .forEach(rule -> rules.add(owner, rule));
        return rules.build();
    }

    private List<Rule> rulesOfShips() {
        List<Rule> rules = new ArrayList<>();
        having(Effect.Kind.ARMOUR).map(Rules::armour).ifPresent(rules::add);
        namesWith(Effect.Kind.STEALTH).ifPresent(names -> rules.add(Rules.stealth(names.toArray(String[]::new))));
        having(Effect.Kind.SHIELD).ifPresent(some -> rules.add(new Shields(sum(Effect.Kind.SHIELD))));
        having(Effect.Kind.FLEE).ifPresent(some -> some.forEach((name, steps) -> rules.add(Rules.flee(name, steps))));
        namesWith(Effect.Kind.DIVE).map(Dive::new).ifPresent(rules::add);
        namesWith(Effect.Kind.HEAL).map(Heal::new).ifPresent(rules::add);
        return rules;
    }

    private static List<Rule> rulesOfMoves(List<Entry> moves, int energyGain) {
        List<Rule> rules = new ArrayList<>();
        List<String> free = new ArrayList<>();
        Map<String, Integer> costs = new TreeMap<>();
        for (Entry move : moves) {
            actionOf(move.name(), move.effect()).ifPresent(rules::add);
            if (!move.effect().kind().fires()) {
                free.add(move.name());
            }
            if (move.effect().energy() > 0) {
                costs.put(move.name(), move.effect().energy());
            }
        }
        if (!free.isEmpty()) {
            rules.add(new FreeMoves(free));
        }
        if (!costs.isEmpty()) {
            rules.add(Rules.energy(energyGain, costs));
        }
        return rules;
    }

    /** {@return the move that takes the place of an ability, where the library has no such kind} */
    static Optional<Rule> actionOf(String name, Effect effect) {
        return switch (effect.kind()) {
            case REPAIR -> Optional.of(new Repair(name));
            case EVADE -> Optional.of(new Evade(name, effect.amount()));
            case RAKE -> Optional.of(new Rake(effect.amount()));
            default -> Optional.empty();
        };
    }

    private static Ability abilityOf(Entry entry) {
        Effect effect = entry.effect();
        Ability.Kind kind = switch (effect.kind()) {
            case STRIKE -> Ability.Kind.STRIKE;
            case RUN -> Ability.Kind.RUN;
            case REVEAL -> Ability.Kind.REVEAL;

            case RANGE -> Ability.Kind.RANGE;
            // An action takes only the charges of its ability, and a scan may be aimed anywhere.
            default -> Ability.Kind.SCAN;
        };
        Ability plain = Ability.of(entry.name(), kind, Area.parse(effect.area()))
                .withTurnable(!looksTheSameTurned(effect.area()));
        Ability charged = effect.energy() > 0 ? plain.withUnlimitedCharges() : plain.withCharges(effect.uses());
        return entry.from().map(charged::withFrom).orElse(charged);
    }

    private static boolean looksTheSameTurned(String area) {
        return area.contains("#") ? Shape.parse(area).rotated().equals(Shape.parse(area)) : area.matches("(\\d+)x\\1");
    }

    /** {@return the amount of a trait for each class that has it, if any has} */
    private Optional<Map<String, Integer>> having(Effect.Kind kind) {
        Map<String, Integer> amounts = new TreeMap<>();
        for (Squadron squadron : ships) {
            squadron.traits().stream()
                    .filter(trait -> trait.kind() == kind)
                    .forEach(trait -> amounts.put(squadron.ships().name(), trait.amount()));
        }
        return amounts.isEmpty() ? Optional.empty() : Optional.of(amounts);
    }

    private Optional<List<String>> namesWith(Effect.Kind kind) {
        return having(kind).map(amounts -> List.copyOf(amounts.keySet()));
    }

    private int sum(Effect.Kind kind) {
        return Stream.concat(
                        ships.stream().flatMap(squadron -> squadron.traits().stream()),
                        entries.stream().map(Entry::effect))
                .filter(effect -> effect.kind() == kind)
                .mapToInt(Effect::amount)
                .sum();
    }
}
