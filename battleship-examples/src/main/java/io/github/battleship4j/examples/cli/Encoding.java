package io.github.battleship4j.examples.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.util.Map;

/** Tells from its first bytes how a file is encoded, or why it is no text that the command reads. */
final class Encoding {
    static final int SAMPLE_BYTES = 4096;
    static final String BINARY = "this is a binary file; give plain text in UTF-8 or UTF-16";

    private static final Map<String, String> SIGNATURES = Map.of(
            "PK\3\4", "a zip archive, or a spreadsheet or document such as .xlsx",
            "\320\317\21\340", "an .xls or .doc file",
            "%PDF-", "a PDF file",
            "{\\rtf", "rich text (RTF)",
            "\37\213", "compressed with gzip",
            "\211PNG", "a PNG image",
            "\377\330\377", "a JPEG image",
            "\377\376\0\0", "UTF-32",
            "\0\0\376\377", "UTF-32");

    private Encoding() {}

    /** {@return UTF-8 or one of the two orders of UTF-16} Throws a {@link Failure} for what is clearly none of them. */
    static Charset of(byte[] sample) {
        String bytes = new String(sample, ISO_8859_1);
        for (Map.Entry<String, String> signature : SIGNATURES.entrySet()) {
            if (bytes.startsWith(signature.getKey())) {
                throw other(signature.getValue());
            }
        }
        if (bytes.startsWith("\377\376")) {
            return UTF_16LE;
        }
        return bytes.startsWith("\376\377") ? UTF_16BE : withoutMark(sample);
    }

    /** Digits, spaces and line ends have a zero byte in UTF-16, always on the same side. UTF-8 text has none. */
    private static Charset withoutMark(byte[] sample) {
        int[] zeros = new int[4];
        int controls = 0;
        for (int at = 0; at < sample.length; at++) {
            zeros[at % 4] += sample[at] == 0 ? 1 : 0;
            controls += sample[at] >= 0 && sample[at] < '\t' ? 1 : 0;
        }
        int even = zeros[0] + zeros[2];
        int odd = zeros[1] + zeros[3];
        int quads = sample.length / 4;
        if (quads > 0
                && (isUtf32(zeros[0], zeros[2], zeros[3], quads) || isUtf32(zeros[3], zeros[1], zeros[0], quads))) {
            throw other("UTF-32");
        }
        if (Math.max(even, odd) > Math.max(4 * Math.min(even, odd), sample.length / 50)) {
            return odd > even ? UTF_16LE : UTF_16BE;
        }
        if (even + odd > 0 || controls > 2 + sample.length / 50) {
            throw new Failure(BINARY);
        }
        return UTF_8;
    }

    private static boolean isUtf32(int lowestZeros, int thirdZeros, int highestZeros, int quads) {
        return lowestZeros == 0 && thirdZeros == quads && highestZeros == quads;
    }

    private static Failure other(String format) {
        return new Failure("this is " + format + "; save it as plain text or CSV, in UTF-8 or UTF-16");
    }
}
