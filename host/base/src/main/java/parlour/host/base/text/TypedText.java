package parlour.host.base.text;

import java.text.Normalizer;

/** Normalises text that people type or paste. */
public final class TypedText {
  private TypedText() {}

  /** Turns full-width forms, odd spaces and dashes into plain ones, and drops invisible marks. */
  public static String normalise(String typed) {
    // Normalising sorts each run of accents, in quadratic time; no language has a run of 30.
    String bounded = typed.replaceAll("([\\p{M}\\uFF9E\\uFF9F]{30})[\\p{M}\\uFF9E\\uFF9F]+", "$1");
    return Normalizer.normalize(bounded, Normalizer.Form.NFKC)
        .replaceAll("\\p{Cf}", "")
        .replaceAll("[\\u2010-\\u2015\\u2212]", "-")
        .replaceAll("\\R", "\n");
  }
}
