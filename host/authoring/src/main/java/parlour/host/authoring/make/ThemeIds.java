package parlour.host.authoring.make;

import java.util.List;
import org.osgi.framework.Version;
import parlour.host.authoring.edit.ThemeDraft;
import parlour.host.authoring.source.InstalledBundles.InstalledTheme;

/** Chooses the id of a new theme, so that it replaces an installed one only if it updates it. */
final class ThemeIds {

  private ThemeIds() {}

  /**
   * What a source asks to be installed as.
   *
   * @param stated whether its {@code theme.json} gives the id, and not just its file's name
   * @param origin tells its folder or archive from others
   */
  record IdRequest(String id, boolean stated, String version, String origin) {}

  /** The id that is asked for, or else the first of {@code ID-2}, {@code ID-3}… that will do. */
  static String choose(IdRequest request, List<InstalledTheme> installed) {
    return ThemeDraft.idsLike(request.id())
        .filter(id -> isAvailable(id, request, installed))
        .findFirst()
        .orElseThrow();
  }

  private static boolean isAvailable(String id, IdRequest request, List<InstalledTheme> installed) {
    List<InstalledTheme> holders =
        installed.stream().filter(theme -> theme.id().equals(id)).toList();
    return holders.stream().allMatch(holder -> updates(request, holder))
        || (holders.stream().noneMatch(InstalledTheme::shipped)
            && holders.stream().anyMatch(holder -> holder.origin().equals(request.origin())));
  }

  private static boolean updates(IdRequest request, InstalledTheme holder) {
    boolean named = request.id().equals(holder.id());
    boolean later =
        holder.version().matches("\\d{1,9}(\\.\\d{1,9}){2}")
            && new Version(request.version()).compareTo(new Version(holder.version())) > 0;
    // A theme that 1.0.0 installed has no origin, so only a stated id can claim it.
    boolean claimed = request.stated() && holder.origin().isEmpty() && !holder.shipped();
    return holder.origin().equals(request.origin())
        || (named && (claimed || (later && (request.stated() || !holder.shipped()))));
  }
}
