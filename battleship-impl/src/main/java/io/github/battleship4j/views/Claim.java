package io.github.battleship4j.views;

import io.github.battleship4j.api.Commitment;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.api.Salt;
import java.util.List;

/** What an opponent sent for an audit, with the view against which to check it. */
public record Claim(PlayerView view, List<Commitment> commitments, Fleet fleet, List<Move> secretMoves, Salt salt) {}
