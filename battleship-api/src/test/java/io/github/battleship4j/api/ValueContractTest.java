package io.github.battleship4j.api;

import static io.github.battleship4j.api.Player.FIRST;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import io.github.battleship4j.api.Violation.Kind;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What the package promises of every value, tried on every public method so that a new one cannot forget it. */
class ValueContractTest {
    private static final Cell CELL = Cell.of(0, 0);
    private static final Move MOVE = Move.fire(FIRST, CELL);
    private static final ShotResult SHOT = ShotResult.of(FIRST, CELL, Outcome.MISS);
    private static final RuleSet RULES = RuleSet.classic().withAfterHit(AfterHit.PASS);
    private static final Map<Class<?>, Object> VALUES = Map.ofEntries(
            Map.entry(Ability.class, Ability.scan("radar", Area.row())),
            Map.entry(Area.class, Area.row()),
            Map.entry(Cell.class, CELL),
            Map.entry(Fleet.class, Fleet.of()),
            Map.entry(Fleet.Extra.class, Fleet.Extra.of("radar")),
            Map.entry(Letters.class, Letters.LATIN),
            Map.entry(Move.class, MOVE),
            Map.entry(MoveResult.class, MoveResult.of(MOVE, List.of(SHOT))),
            Map.entry(RuleSet.class, RULES),
            Map.entry(Shape.class, Shape.line(2)),
            Map.entry(Ship.class, Ship.of(CELL)),
            Map.entry(ShipClass.class, ShipClass.of(2)),
            Map.entry(ShotResult.class, SHOT),
            Map.entry(Side.class, RULES.side(FIRST)),
            Map.entry(Shots.class, Shots.of(2)),
            Map.entry(Totals.class, Totals.of(1)),
            Map.entry(Violation.class, Violation.of(Kind.OVERLAP, "overlap")));

    private static List<Method> methods() {
        return VALUES.keySet().stream()
                .flatMap(type -> Stream.of(type.getDeclaredMethods()))
                .filter(method -> Modifier.isPublic(method.getModifiers()) && !method.isSynthetic())
                .filter(method -> !method.getName().equals("equals"))
                .toList();
    }

    @Test
    void noMethodTakesNull() {
        List<String> tookNull = new ArrayList<>();
        for (Method method : methods()) {
            for (int at = 0; at < method.getParameterCount(); at++) {
                Object[] arguments = argumentsFor(method);
                arguments[at] = null;
                if (!method.getParameterTypes()[at].isPrimitive() && !throwsNullPointer(method, arguments)) {
                    tookNull.add(method + ", parameter " + at);
                }
            }
        }
        assertThat(tookNull).isEmpty();
    }

    @Test
    void noCollectionMayHoldNull() {
        for (Method method : methods()) {
            for (int at = 0; at < method.getParameterCount(); at++) {
                Object[] arguments = argumentsFor(method);
                if (arguments[at] instanceof List<?> list) {
                    list.set(0, null);
                    assertThat(throwsNullPointer(method, arguments))
                            .as(method.toString())
                            .isTrue();
                }
            }
        }
    }

    @Test
    void aValueKeepsNoCollectionThatItWasGiven() throws ReflectiveOperationException {
        for (Method method : methods()) {
            Object[] arguments = argumentsFor(method);
            List<?> given = Stream.of(arguments).filter(List.class::isInstance).toList();
            if (!given.isEmpty()) {
                Object value = call(method, arguments);
                given.forEach(list -> ((List<?>) list).clear());
                assertThat(value).as(method.toString()).isEqualTo(call(method, argumentsFor(method)));
            }
        }
    }

    @Test
    void everyListThatIsReturnedIsUnmodifiable() throws ReflectiveOperationException {
        for (Method method : methods()) {
            if (method.getReturnType() == List.class) {
                List<?> list = (List<?>) call(method, argumentsFor(method));
                assertThat(list).as(method.toString()).isUnmodifiable();
            }
        }
    }

    private static boolean throwsNullPointer(Method method, Object[] arguments) {
        InvocationTargetException thrown =
                catchThrowableOfType(InvocationTargetException.class, () -> call(method, arguments));
        return thrown != null && thrown.getCause() instanceof NullPointerException;
    }

    private static Object call(Method method, Object[] arguments) throws ReflectiveOperationException {
        return method.invoke(VALUES.get(method.getDeclaringClass()), arguments);
    }

    private static Object[] argumentsFor(Method method) {
        return Stream.of(method.getGenericParameterTypes())
                .map(ValueContractTest::sampleOf)
                .toArray();
    }

    private static Object sampleOf(Type type) {
        if (type instanceof ParameterizedType collection) {
            return new ArrayList<>(List.of(sampleOf(collection.getActualTypeArguments()[0])));
        }
        Class<?> plain = (Class<?>) type;
        if (plain.isEnum()) {
            return plain.getEnumConstants()[0];
        }
        // Arrays have no sample: a method that takes one is only ever called with a null.
        return Map.<Class<?>, Object>of(int.class, 2, boolean.class, true, String.class, "name")
                .getOrDefault(plain, VALUES.get(plain));
    }
}
