package io.github.battleship4j.examples.web;

import io.github.battleship4j.api.rule.Rule;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/** What the operator chooses; {@code battleship serve --help} describes each. */
public record Settings(String host, int port, Path data, int maxGames, Duration botPause, List<Rule> plugged) {}
