package parlour.host.plugins.plan;

import java.util.List;
import parlour.host.plugins.GameTrust;
import parlour.host.plugins.store.StoredJar;

/**
 * A revision that should be running, how, and what it must pass first.
 *
 * @param dependencies the libraries that a game runs with, or the games that are asked to read a
 *     pack
 * @param trust how far a game is trusted; {@code NONE} for any other kind
 * @param isProven whether it has run like this before, or came with Parlour, and so needs no trial
 * @param mustKeepSaves whether it replaces a working version, and is held back by a save that it
 *     cannot continue
 * @param hasShippedVersion whether any version of the plug-in came with Parlour
 */
public record Activation(
    Candidate candidate,
    List<StoredJar> dependencies,
    GameTrust trust,
    boolean isProven,
    boolean mustKeepSaves,
    boolean hasShippedVersion) {

  /** See {@link PluginInfo#family()}. */
  public String family() {
    return candidate.family();
  }

  /** The revision. */
  public StoredJar jar() {
    return candidate.jar();
  }

  /** What must be equal for a running plug-in to count as this one. */
  public Key key() {
    return new Key(candidate.sha256(), StoredJar.hashesOf(dependencies), trust.isRevocable());
  }

  /**
   * A revision and its dependencies by hash, and whether it has the player's rights by their
   * choice.
   */
  public record Key(String sha256, List<String> dependencies, boolean isTrusted) {}
}
