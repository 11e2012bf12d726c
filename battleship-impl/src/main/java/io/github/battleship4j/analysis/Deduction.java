package io.github.battleship4j.analysis;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.Outcome;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.Reveal;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Shape;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.api.ShotResult;
import io.github.battleship4j.api.Touching;
import io.github.battleship4j.util.Mutable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Finds the spots where a piece would have given the answers that were given, and settles the pieces that have only one.
 * This is the one place in the analysis that knows what answers mean.
 */
@Mutable
final class Deduction {
    /** Settling only makes the puzzle smaller, so a long chain of consequences need not be followed to its end. */
    private static final int MOST_ROUNDS = 8;

    final RuleSet rules;
    final Player owner;
    final Sea sea;
    final Answers answers;
    final List<Kind> kinds;
    final int[] left;
    final List<Piece> settled = new ArrayList<>();
    final boolean[] isSettledDeck;
    final List<int[]> scanAreas = new ArrayList<>();
    final int[] scanNeeds;

    private final Pose[] poses;
    private final boolean[] closed;
    private final int[][] scansAt;
    private Spots spots;
    private boolean contradicted;

    Deduction(RuleSet rules, Player owner, List<MoveResult> history) {
        this.rules = rules;
        this.owner = owner;
        sea = new Sea(rules);
        answers = new Answers(sea, rules, owner.opponent(), history);
        kinds = Kind.allOf(rules.side(owner), rules.reveal(), answers);
        left = new int[kinds.size()];
        for (int kind = 0; kind < left.length; kind++) {
            left[kind] = kinds.get(kind).count();
        }
        poses = posesOf(kinds, sea, rules.touching());
        closed = new boolean[sea.size()];
        isSettledDeck = new boolean[sea.size()];
        scanNeeds = new int[answers.scans().size()];
        for (Answers.Scan scan : answers.scans()) {
            scanNeeds[scanAreas.size()] = scan.decks();
            scanAreas.add(scan.cells().stream().mapToInt(sea::index).toArray());
        }
        scansAt = Demand.indexByCell(scanAreas, sea);
        noteWaterAndMines();
        spots = allowedSpots();
        for (int round = 0; round < MOST_ROUNDS && settleForcedShips(); round++) {
            spots = stillAllowed();
        }
    }

    Spots spots() {
        return spots;
    }

    boolean isContradicted() {
        return contradicted || namesTooManyWrecks();
    }

    private static Pose[] posesOf(List<Kind> kinds, Sea sea, Touching touching) {
        List<Pose> poses = new ArrayList<>();
        for (int kind = 0; kind < kinds.size(); kind++) {
            for (Shape shape : kinds.get(kind).orientations()) {
                if (shape.width() <= sea.width() && shape.height() <= sea.height()) {
                    poses.add(new Pose(kind, kinds.get(kind).isMine(), shape, sea, touching));
                }
            }
        }
        return poses.toArray(new Pose[0]);
    }

    private void noteWaterAndMines() {
        for (Cell island : rules.islands()) {
            closed[sea.index(island)] = true;
        }
        Pose mine = poses[poses.length - 1];
        for (ShotResult shot : answers.shots()) {
            if (shot.outcome() == Outcome.MISS) {
                closed[sea.index(shot.cell())] = true;
            } else if (shot.outcome() == Outcome.MINE) {
                settle(mine, sea.index(shot.cell()));
            }
        }
    }

    private Spots allowedSpots() {
        Ints codes = new Ints();
        for (int number = 0; number < poses.length; number++) {
            Pose pose = poses[number];
            for (int row = 0; row + pose.height <= sea.height(); row++) {
                for (int column = 0; column + pose.width <= sea.width(); column++) {
                    if (isAllowed(pose, sea.index(column, row))) {
                        codes.add(Spots.code(number, sea.index(column, row)));
                    }
                }
            }
        }
        return new Spots(poses, codes.toArray(), kinds.size());
    }

    private Spots stillAllowed() {
        Ints codes = new Ints();
        for (int spot = 0; spot < spots.count(); spot++) {
            if (isAllowed(spots.pose(spot), spots.corner(spot))) {
                codes.add(spots.code(spot));
            }
        }
        return new Spots(poses, codes.toArray(), kinds.size());
    }

    private boolean isAllowed(Pose pose, int corner) {
        if (left[pose.kind] == 0) {
            return false;
        }
        boolean isHit = false;
        for (int deck : pose.decks) {
            if (closed[corner + deck]) {
                return false;
            }
            isHit |= answers.isHit(corner + deck);
        }
        for (int near : pose.halo) {
            if (answers.isHit(corner + near)) {
                return false;
            }
        }
        return pose.isMine ? !isHit : (!isHit || answersAlike(pose, corner)) && staysWithinScans(pose, corner);
    }

    /** Whether a ship here would have been called hit or sunk, named and outlined just as the answers have it. */
    private boolean answersAlike(Pose pose, int corner) {
        int sinking = rules.reveal() == Reveal.HIT_ONLY ? -1 : answers.sinkingCell(pose, corner);
        for (int deck : pose.decks) {
            if (answers.isHit(corner + deck)) {
                ShotResult shot = answers.shotAt(corner + deck);
                Optional<String> name = shot.shipName();
                if ((shot.outcome() == Outcome.SUNK) != (corner + deck == sinking)
                        || (name.isPresent() && !kinds.get(pose.kind).answersTo(name.get()))
                        || (!shot.shipCells().isEmpty() && !covers(pose, corner, shot.shipCells()))) {
                    return false;
                }
            }
        }
        return true;
    }

    private boolean covers(Pose pose, int corner, List<Cell> outline) {
        boolean same = outline.size() == pose.decks.length;
        for (int deck = 0; same && deck < pose.decks.length; deck++) {
            same = sea.index(outline.get(deck)) == corner + pose.decks[deck];
        }
        return same;
    }

    private boolean staysWithinScans(Pose pose, int corner) {
        boolean within = changeScanNeeds(pose, corner, -1);
        changeScanNeeds(pose, corner, 1);
        return within;
    }

    /** Returns whether no need that it changed is below zero. */
    private boolean changeScanNeeds(Pose pose, int corner, int change) {
        boolean within = true;
        for (int deck : pose.decks) {
            for (int scan : scansAt[corner + deck]) {
                scanNeeds[scan] += change;
                within &= scanNeeds[scan] >= 0;
            }
        }
        return within;
    }

    /** Settles each ship that alone can explain some hit, and returns whether there was one. */
    private boolean settleForcedShips() {
        int[] choices = new int[sea.size()];
        int[] lastChoice = new int[sea.size()];
        for (int spot = 0; spot < spots.count(); spot++) {
            for (int deck : spots.pose(spot).decks) {
                choices[spots.corner(spot) + deck]++;
                lastChoice[spots.corner(spot) + deck] = spot;
            }
        }
        int before = settled.size();
        for (ShotResult shot : answers.shots()) {
            int cell = sea.index(shot.cell());
            if (shot.isHit() && choices[cell] == 1 && !isSettledDeck[cell]) {
                settle(spots.pose(lastChoice[cell]), spots.corner(lastChoice[cell]));
            }
        }
        return settled.size() > before;
    }

    private void settle(Pose pose, int corner) {
        if (!isAllowed(pose, corner)) {
            contradicted = true;
            return;
        }
        settled.add(new Piece(pose, corner));
        left[pose.kind]--;
        for (int deck : pose.decks) {
            closed[corner + deck] = true;
            isSettledDeck[corner + deck] = !pose.isMine;
        }
        for (int near : pose.halo) {
            closed[corner + near] = true;
        }
        if (!pose.isMine) {
            changeScanNeeds(pose, corner, -1);
        }
    }

    /** A kind of several classes has room for more wrecks of one name than that class has ships. */
    private boolean namesTooManyWrecks() {
        Map<String, Integer> wrecks = new HashMap<>();
        for (ShotResult shot : answers.shots()) {
            if (shot.outcome() == Outcome.SUNK && shot.shipName().isPresent()) {
                wrecks.merge(shot.shipName().get(), 1, Integer::sum);
            }
        }
        for (ShipClass ships : rules.side(owner).ships()) {
            if (wrecks.getOrDefault(ships.name(), 0) > ships.count()) {
                return true;
            }
        }
        return false;
    }
}
