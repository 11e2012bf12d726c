package io.github.battleship4j.examples.web;

import java.nio.file.Path;
import java.time.Duration;

/** What the operator chooses; {@code battleship serve --help} describes each. */
public record Settings(String host, int port, Path data, int maxGames, Duration botPause) {}
