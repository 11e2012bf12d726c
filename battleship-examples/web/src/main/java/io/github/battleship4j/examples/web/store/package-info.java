/** What the server keeps, and the database that holds it. */
@NullMarked
package io.github.battleship4j.examples.web.store;

import org.jspecify.annotations.NullMarked;
