package io.github.battleship4j.bots;

import io.github.battleship4j.api.ShotResult;
import java.util.List;
import java.util.Optional;

/**
 * Cells that are known to hold an exact number of decks of ships that are not yet located: a hit, or a scan.
 *
 * @param cells the cell that was hit, or those that were scanned
 * @param decks how many decks they hold
 * @param hit the answer, if this is a hit
 */
record Clue(List<Integer> cells, int decks, Optional<ShotResult> hit) {}
