package io.github.battleship4j.analysis;

import io.github.battleship4j.util.Mutable;
import java.math.BigInteger;
import java.util.Arrays;

/** Counts along a sweep modulo a few large numbers, from which the Chinese remainder theorem gives the count itself. */
@Mutable
final class Residues implements RowGraph.Flow {
    private static final int BITS_PER_MODULUS = 61;

    private final RowGraphs rows;
    private final long[] tables;
    private long modulus = 1L << (BITS_PER_MODULUS + 1);

    private Residues(RowGraphs rows) {
        this.rows = rows;
        tables = new long[rows.mostEntries()];
    }

    static int passesFor(int unknownBits) {
        return unknownBits / BITS_PER_MODULUS + 1;
    }

    /** The count, which is known to be at least {@code least} and less than that plus 2 to the {@code unknownBits}. */
    static BigInteger count(RowGraphs rows, BigInteger least, int unknownBits) {
        Residues residues = new Residues(rows);
        BigInteger count = least;
        BigInteger product = BigInteger.ONE;
        for (int pass = 0; pass < passesFor(unknownBits); pass++) {
            BigInteger next = residues.nextModulusCoprimeTo(product);
            BigInteger missing = BigInteger.valueOf(residues.residue()).subtract(count);
            count = count.add(
                    product.multiply(missing.multiply(product.modInverse(next)).mod(next)));
            product = product.multiply(next);
        }
        return count;
    }

    private BigInteger nextModulusCoprimeTo(BigInteger product) {
        do {
            modulus--;
        } while (!product.gcd(BigInteger.valueOf(modulus)).equals(BigInteger.ONE));
        return BigInteger.valueOf(modulus);
    }

    private long residue() {
        Arrays.fill(tables, 0, rows.remaining.blockSize, 0);
        tables[rows.remaining.firstEntry()] = 1;
        RowGraphs.Entrance entrance = rows.first();
        boolean allPlaced = false;
        while (entrance.row < rows.order.rows) {
            RowGraphs.Crossing crossing = rows.cross(entrance);
            RowGraph graph = crossing.graph();
            Arrays.fill(tables, graph.enteringEntries(), graph.entries(), 0);
            for (int node = 0; node < graph.firstLeavingNode(); node++) {
                graph.followEdgesOf(node, this);
            }
            System.arraycopy(tables, graph.firstLeavingEntry(), tables, 0, graph.leavingEntries());
            allPlaced = graph.leavesWithAllPlaced();
            entrance = crossing.next();
        }
        return allPlaced ? tables[0] : 0;
    }

    @Override
    public void carry(int candidate, int from, int to, int length) {
        for (int entry = 0; entry < length; entry++) {
            long excess = tables[to + entry] + tables[from + entry] - modulus;
            tables[to + entry] = excess + (excess >> 63 & modulus);
        }
    }
}
