package parlour.host.plugins.store;

import com.google.gson.annotations.SerializedName;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import parlour.host.plugins.PluginKind;
import parlour.host.plugins.jar.Sha256;

/**
 * What the processes on one profile have decided, which the folder alone cannot say. Its fields are
 * the keys of {@code ledger.json}. Change it only through {@link PluginRegistryFile}.
 */
public final class PluginRegistry {
  static final int FORMAT = 2;

  int format = FORMAT;
  private final Map<String, Family> families = new TreeMap<>();
  private final Map<String, Revision> revisions = new TreeMap<>();

  /** The entries of the plug-ins, by {@link PluginInfo#family()}. */
  public Map<String, Family> families() {
    return families;
  }

  /** The entries of the revisions, by hash. */
  public Map<String, Revision> revisions() {
    return revisions;
  }

  /** A plug-in's entry, or a blank one that is not in the registry. */
  public Family family(String key) {
    return families.getOrDefault(key, new Family());
  }

  /** A revision's entry, or a blank one that is not in the registry. */
  public Revision revision(String sha256) {
    return revisions.getOrDefault(sha256, new Revision());
  }

  /** A plug-in's entry, added if need be. */
  public Family editFamily(String key) {
    return families.computeIfAbsent(key, missing -> new Family());
  }

  /** A revision's entry, added if need be. */
  public Revision editRevision(String sha256) {
    return revisions.computeIfAbsent(sha256, missing -> new Revision());
  }

  /** Marks a revision as the latest to arrive, which decides between builds of one version. */
  public void markLatest(String sha256) {
    long latest = revisions.values().stream().mapToLong(each -> each.arrival).max().orElse(0);
    editRevision(sha256).arrival = latest + 1;
  }

  /** Converts format 1, in which every game that the profile held ran with the player's rights. */
  void migrate() {
    if (format < FORMAT) {
      List<String> libraries =
          families.values().stream()
              .filter(family -> PluginKind.LIBRARY.word().equals(family.kind))
              .flatMap(family -> Stream.ofNullable(family.active))
              .toList();
      revisions.values().forEach(revision -> revision.trust = new Grant(true, libraries));
      format = FORMAT;
    }
  }

  /** Whether what was read from a file has all that the rest of the code counts on. */
  boolean isWellFormed() {
    return families != null
        && revisions != null
        && families.values().stream().allMatch(family -> family != null && family.isWellFormed())
        && revisions.keySet().stream().allMatch(Sha256::isWellFormed)
        && revisions.values().stream()
            .allMatch(
                each ->
                    each != null
                        && (each.failure == null || each.failure.isWellFormed())
                        && (each.trust == null || each.trust.libraries() != null));
  }

  /** All the versions of one plug-in. */
  public static final class Family {
    /** The kind that it was when last active, as {@link PluginKind#word()}. */
    public @Nullable String kind;

    /** The short id that it holds, which no other plug-in of its kind may take. */
    public @Nullable String id;

    /** The title by language code, for when its code is not loaded. */
    public @Nullable Map<String, String> name;

    /** The hash of the revision in use. */
    public @Nullable String active;

    /**
     * The hashes of what the active revision last worked with: a game's libraries, or a pack's
     * game.
     */
    public @Nullable List<String> dependencies;

    /** The hash of the revision that it replaced. */
    public @Nullable String previous;

    /** The {@linkplain ScannedFile#place() file} that keeps the active revision installed. */
    public @Nullable String place;

    /** For a game that reads packs, their file types. */
    public @Nullable List<String> packTypes;

    /** For a pack, the id of its game. */
    public @Nullable String game;

    /** Whether the player turned it off. */
    public boolean disabled;

    /** The hashes of the copies that are kept for it, the active one first. */
    public List<String> kept() {
      return Stream.of(active, previous).filter(Objects::nonNull).toList();
    }

    private boolean isWellFormed() {
      return kept().stream().allMatch(Sha256::isWellFormed)
          && (name == null || RecordedFailure.isComplete(name));
    }
  }

  /** One build of a plug-in. */
  public static final class Revision {
    /** Rises with each revision that arrives. */
    public long arrival;

    /** The id that its code asked for, and another plug-in had. */
    @SerializedName("claims")
    public @Nullable String claimedId;

    /** Whether the player went back from it to an older one. */
    @SerializedName("left")
    public boolean rolledBack;

    /** Whether the player wants it though it cannot continue a saved game. */
    public boolean forced;

    /** Why it is not tried again. */
    @SerializedName("verdict")
    public @Nullable RecordedFailure failure;

    /** Present if this build may run with the player's rights. */
    public @Nullable Grant trust;
  }

  /**
   * The player's rights, given to one build.
   *
   * @param inherited whether it had them under Parlour 1.0, and was never asked about
   * @param libraries the hashes of the libraries that may run with it. A library that arrives later
   *     is a stranger's code too.
   */
  public record Grant(boolean inherited, List<String> libraries) {}
}
