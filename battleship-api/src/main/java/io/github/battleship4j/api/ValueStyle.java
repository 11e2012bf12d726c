package io.github.battleship4j.api;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.immutables.value.Value;

/**
 * Keeps the generated classes hidden. Source retention spares callers a warning about an annotation that they do not
 * have. The factories copy collections themselves, so one that is immutable already is shared.
 */
@Target(ElementType.TYPE)
@Retention(RetentionPolicy.SOURCE)
@Value.Style(
        visibility = Value.Style.ImplementationVisibility.PACKAGE,
        jdkOnly = true,
        allParameters = true,
        builtinContainerAttributes = false,
        of = "create",
        with = "replace*",
        allowedClasspathAnnotations = Override.class,
        defaults = @Value.Immutable(builder = false))
@interface ValueStyle {}
