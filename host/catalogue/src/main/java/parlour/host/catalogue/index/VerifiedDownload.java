package parlour.host.catalogue.index;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import parlour.host.base.profile.FileNames;
import parlour.host.base.profile.SafeFiles;
import parlour.host.base.text.MessageBundle;
import parlour.host.base.text.UserFacingException;
import parlour.host.catalogue.DownloadProgress;
import parlour.host.catalogue.DownloadedPlugin;
import parlour.host.plugins.InspectedPlugin;
import parlour.host.plugins.Plugin;
import parlour.host.plugins.PluginInfo;
import parlour.host.plugins.PluginKind;
import parlour.host.plugins.Plugins;
import parlour.host.plugins.jar.BoundedJarFile;
import parlour.host.plugins.jar.Sha256;
import parlour.host.plugins.jar.TempFiles;

/**
 * Downloads in a temporary folder, each checked against its catalogue's hash and then inspected.
 */
final class VerifiedDownload implements DownloadedPlugin {
  private static final MessageBundle TEXTS = MessageBundle.beside(VerifiedDownload.class);
  private static final Downloader.Limits LIMITS =
      new Downloader.Limits(
          BoundedJarFile.MAX_MEGABYTES, Duration.ofSeconds(15), Duration.ofMinutes(10));

  private final Plugins plugins;
  private final TempFiles files = new TempFiles();
  private final List<InspectedPlugin> contents = new ArrayList<>();

  private VerifiedDownload(Plugins plugins) {
    this.plugins = plugins;
  }

  static DownloadedPlugin of(
      List<IndexEntry> entries, Downloader downloader, Plugins plugins, DownloadProgress progress) {
    VerifiedDownload download = new VerifiedDownload(plugins);
    long stated = entries.stream().mapToLong(IndexEntry::size).sum();
    long before = 0;
    try {
      for (IndexEntry entry : entries) {
        byte[] content =
            fetchVerified(entry, downloader, new PartialProgress(progress, before, stated));
        download.inspect(entry, content);
        before += content.length;
      }
      return download;
    } catch (RuntimeException e) {
      download.close();
      throw e;
    }
  }

  @Override
  public List<InspectedPlugin> contents() {
    return List.copyOf(contents);
  }

  @Override
  public Plugin install() {
    Set<Path> before = plugins.scan().stream().map(Plugin::file).collect(Collectors.toSet());
    Deque<Plugin> added = new ArrayDeque<>();
    try {
      contents.forEach(each -> added.push(plugins.install(each)));
      return added.element();
    } catch (UserFacingException refused) {
      added.stream().filter(library -> !before.contains(library.file())).forEach(plugins::remove);
      throw refused;
    }
  }

  @Override
  public void close() {
    files.close();
  }

  /** The content of the first source that has the hash that it should. */
  private static byte[] fetchVerified(
      IndexEntry entry, Downloader downloader, DownloadProgress progress) {
    List<UserFacingException> failures = new ArrayList<>();
    for (IndexEntry.Source source : entry.sources()) {
      try {
        byte[] content = downloader.fetch(source.address(), LIMITS, progress).content();
        if (Sha256.of(content).equals(source.sha256())) {
          return content;
        }
        failures.add(0, TEXTS.error("download.hash", CatalogueUris.show(source.address())));
      } catch (Downloader.CancelledException cancelled) {
        throw cancelled;
      } catch (UserFacingException failure) {
        failures.add(failure);
      }
    }
    throw failures.get(0);
  }

  private void inspect(IndexEntry entry, byte[] content) {
    PluginInfo promised = entry.info();
    boolean isPack = promised.kind() == PluginKind.PACK;
    String stem = (promised.id() + "-" + promised.version()).replaceAll("[^\\w.-]", "_");
    String name =
        isPack ? entry.fileName() : stem.substring(0, Math.min(stem.length(), 100)) + ".jar";
    try {
      Path file =
          files.folder().resolve(FileNames.onThisSystem(name.replaceAll("[:*?\"<>|]", "_")));
      InspectedPlugin inspected = plugins.inspect(Files.write(file, content));
      String real = inspected.info().symbolicName();
      // The player may have chosen a harmless theme or pack, and must not get code in its place.
      if (!real.equals(promised.symbolicName())
          || ((isPack || promised.kind() == PluginKind.THEME)
              && inspected.info().kind() != promised.kind())) {
        throw TEXTS.error("download.other", promised.symbolicName(), real);
      }
      contents.add(isPack && !entry.game().isEmpty() ? inspected.forGame(entry.game()) : inspected);
    } catch (IOException e) {
      throw TEXTS.error("download.unwritable", SafeFiles.cause(e));
    }
  }

  /** Reports one file's progress as a part of the whole. */
  private record PartialProgress(DownloadProgress whole, long before, long stated)
      implements DownloadProgress {
    @Override
    public void advanced(long done, long total) {
      long all = Math.max(stated, total == 0 ? 0 : before + total);
      whole.advanced(before + done, before + done > all ? 0 : all);
    }

    @Override
    public boolean isCancelled() {
      return whole.isCancelled();
    }
  }
}
