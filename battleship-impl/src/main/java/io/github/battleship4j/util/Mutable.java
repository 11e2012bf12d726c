package io.github.battleship4j.util;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Marks a class whose fields may change. No caller of the library can see them do so. */
@Target(ElementType.TYPE)
@Retention(RetentionPolicy.CLASS)
public @interface Mutable {}
