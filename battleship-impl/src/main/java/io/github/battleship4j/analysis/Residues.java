package io.github.battleship4j.analysis;

import io.github.battleship4j.grid.Scratch;
import java.math.BigInteger;
import java.util.Arrays;

/** Counts along a sweep modulo a few large numbers, from which the Chinese remainder theorem gives the count itself. */
@Scratch
final class Residues implements RowGraph.Flow {
    private static final int BITS_PER_MODULUS = 61;

    private final long[] moduli;
    /** For each modulus, the tables that enter the next row. */
    private final long[][] carried;

    private long[] tables = {};
    private long modulus;
    private boolean allPlaced;

    /** For a count below two to the power of {@code bits}. */
    Residues(int bits, Stock stock) {
        moduli = new long[passesFor(bits)];
        carried = new long[moduli.length][stock.blockSize];
        BigInteger product = BigInteger.ONE;
        long candidate = 1L << (BITS_PER_MODULUS + 1);
        for (int pass = 0; pass < moduli.length; pass++) {
            do {
                candidate--;
            } while (!product.gcd(BigInteger.valueOf(candidate)).equals(BigInteger.ONE));
            moduli[pass] = candidate;
            product = product.multiply(BigInteger.valueOf(candidate));
            carried[pass][stock.blockSize - 1] = 1;
        }
    }

    static int passesFor(int bits) {
        return bits / BITS_PER_MODULUS + 1;
    }

    /** The memory that it holds besides one set of tables, while it crosses this row. */
    long bytesAfter(RowGraph row) {
        long entries = Math.max(row.enteringEntries(), row.entries() - row.firstLeavingEntry());
        return (moduli.length + 1) * entries * Long.BYTES;
    }

    void cross(RowGraph row) {
        if (tables.length < row.entries()) {
            // Let go of first, so that the old array and the new one never need room together.
            tables = new long[0];
            tables = new long[row.entries()];
        }
        for (int pass = 0; pass < moduli.length; pass++) {
            modulus = moduli[pass];
            System.arraycopy(carried[pass], 0, tables, 0, row.enteringEntries());
            Arrays.fill(tables, row.enteringEntries(), row.entries(), 0);
            row.forward(this);
            carried[pass] = Arrays.copyOfRange(tables, row.firstLeavingEntry(), row.entries());
        }
        allPlaced = row.leavesWithAllPlaced();
    }

    @Override
    public void carry(int spot, int from, int to, int length) {
        for (int entry = 0; entry < length; entry++) {
            long excess = tables[to + entry] + tables[from + entry] - modulus;
            tables[to + entry] = excess + (excess >> 63 & modulus);
        }
    }

    /** Once the last row has been crossed. */
    BigInteger count() {
        BigInteger count = BigInteger.ZERO;
        BigInteger product = BigInteger.ONE;
        for (int pass = 0; allPlaced && pass < moduli.length; pass++) {
            BigInteger next = BigInteger.valueOf(moduli[pass]);
            BigInteger missing = BigInteger.valueOf(carried[pass][0]).subtract(count);
            count = count.add(
                    product.multiply(missing.multiply(product.modInverse(next)).mod(next)));
            product = product.multiply(next);
        }
        return count;
    }
}
