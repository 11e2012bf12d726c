package io.github.battleship4j.examples.web;

import java.nio.file.Path;
import java.time.Duration;

/** What the operator chooses; {@link ServeCommand} describes each. */
record Settings(String host, int port, Path data, int maxGames, Duration botPause) {}
