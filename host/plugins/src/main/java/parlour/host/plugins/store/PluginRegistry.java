package parlour.host.plugins.store;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import parlour.host.plugins.PluginKind;
import parlour.host.plugins.jar.BundleMetadata;
import parlour.host.plugins.jar.Sha256;

/**
 * What the processes on one profile have decided, which the folder alone cannot say. Its fields are
 * the file's keys. Change it only within {@link PluginRegistryFile#change}.
 */
public final class PluginRegistry {
  static final int FORMAT = 1;

  int format = FORMAT;
  private final Map<String, Family> families = new TreeMap<>();
  private final Map<String, Revision> revisions = new TreeMap<>();

  /** The entries of the plug-ins, by {@link BundleMetadata#family()}. */
  public Map<String, Family> families() {
    return families;
  }

  /** The entries of the revisions, by hash. */
  public Map<String, Revision> revisions() {
    return revisions;
  }

  /** A plug-in's entry, or a blank one that is not in the ledger. */
  public Family family(String key) {
    return families.getOrDefault(key, new Family());
  }

  /** A revision's entry, or a blank one that is not in the ledger. */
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

  /** Notes that a revision is the latest to arrive, which decides between builds of one version. */
  public void arrive(String sha256) {
    long latest = revisions.values().stream().mapToLong(each -> each.arrival).max().orElse(0);
    editRevision(sha256).arrival = latest + 1;
  }

  /** Whether what was read from a file has all that the rest of the code counts on. */
  boolean isWellFormed() {
    return families != null
        && revisions != null
        && families.values().stream().allMatch(family -> family != null && family.isWellFormed())
        && revisions.keySet().stream().allMatch(Sha256::isWellFormed)
        && revisions.values().stream()
            .allMatch(
                each -> each != null && (each.verdict == null || each.verdict.isWellFormed()));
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

    /** The hash of the revision that it replaced. */
    public @Nullable String previous;

    /**
     * The {@linkplain ScannedFile#place() file} on whose account the active revision is installed.
     */
    public @Nullable String place;

    /** Whether the player turned it off. */
    public boolean disabled;

    /** The hashes of the copies that are kept for it. */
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

    /** The id that its code claimed and could not have. */
    public @Nullable String claims;

    /** Whether the player went back from it to an older one. */
    public boolean left;

    /** Whether the player wants it though it cannot continue a saved game. */
    public boolean forced;

    /** Why it is not tried again. */
    public @Nullable RecordedFailure verdict;

    /** The call in which the last run that made such a call died. */
    public @Nullable String diedIn;

    /** How many of its calls had returned in that run. */
    public @Nullable Integer diedAfter;
  }
}
