package parlour.host.base.text;

import java.text.Normalizer;

/** Normalises text that people type or paste. */
public final class TypedText {
  private TypedText() {}

  /** Turns full-width forms, odd spaces and dashes into plain ones, and drops invisible marks. */
  public static String normalise(String typed) {
    return Normalizer.normalize(typed, Normalizer.Form.NFKC)
        .replaceAll("\\p{Cf}", "")
        .replaceAll("[\\u2010-\\u2015\\u2212]", "-")
        .replaceAll("\\R", "\n");
  }
}
