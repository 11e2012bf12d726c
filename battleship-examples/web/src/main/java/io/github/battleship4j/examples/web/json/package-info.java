/** The bodies of requests and answers. */
@NullMarked
package io.github.battleship4j.examples.web.json;

import org.jspecify.annotations.NullMarked;
