package org.teavm.classlib.java.text;

import org.teavm.jso.JSBody;

/** What TeaVM takes for {@code java.text.Normalizer}, which it lacks. */
public final class TNormalizer {
    public enum Form {
        NFC,
        NFKC
    }

    private TNormalizer() {}

    public static String normalize(CharSequence text, Form form) {
        return inJavaScript(text.toString(), form.name());
    }

    @JSBody(
            params = {"text", "form"},
            script = "return text.normalize(form);")
    private static native String inJavaScript(String text, String form);
}
