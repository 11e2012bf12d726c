package io.github.battleship4j.analysis;

import java.util.Arrays;

/** Places for pieces, numbered by kind, then by pose, then in reading order. Each is stored as one number, its code. */
final class Spots {
    private static final int CORNER_BITS = 15;

    private final Pose[] poses;
    private final int[] codes;
    private final int[] firstOfKind;

    /** The poses are in the order of their kinds, and the codes ascend. */
    Spots(Pose[] poses, int[] codes, int kinds) {
        this.poses = poses;
        this.codes = codes;
        firstOfKind = new int[kinds + 1];
        int pose = 0;
        for (int kind = 0; kind <= kinds; kind++) {
            while (pose < poses.length && poses[pose].kind < kind) {
                pose++;
            }
            firstOfKind[kind] = firstFrom(pose, 0);
        }
    }

    static int code(int pose, int corner) {
        return pose << CORNER_BITS | corner;
    }

    int code(int spot) {
        return codes[spot];
    }

    int count() {
        return codes.length;
    }

    int countOf(int kind) {
        return firstOfKind[kind + 1] - firstOfKind[kind];
    }

    int firstOf(int kind) {
        return firstOfKind[kind];
    }

    int poseNumber(int spot) {
        return codes[spot] >> CORNER_BITS;
    }

    Pose pose(int spot) {
        return poses[poseNumber(spot)];
    }

    int kind(int spot) {
        return pose(spot).kind;
    }

    int corner(int spot) {
        return codes[spot] & ((1 << CORNER_BITS) - 1);
    }

    /** The first spot with this pose at or after this corner, or else the first with a later pose. */
    int firstFrom(int pose, int corner) {
        int found = Arrays.binarySearch(codes, code(pose, corner));
        return found >= 0 ? found : -found - 1;
    }
}
