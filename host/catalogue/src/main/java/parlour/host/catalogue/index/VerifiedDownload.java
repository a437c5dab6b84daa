package parlour.host.catalogue.index;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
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
import parlour.host.plugins.store.TempFiles;

/**
 * Downloads in a temporary folder, each checked against its catalogue's hash and then inspected.
 */
final class VerifiedDownload implements DownloadedPlugin {
  private static final MessageBundle TEXTS = MessageBundle.beside(VerifiedDownload.class);

  private final Plugins plugins;
  private final TempFiles files = new TempFiles();
  private final List<InspectedPlugin> contents = new ArrayList<>();

  private VerifiedDownload(Plugins plugins) {
    this.plugins = plugins;
  }

  static DownloadedPlugin of(
      List<IndexEntry> resources,
      Downloader downloader,
      Plugins plugins,
      DownloadProgress progress) {
    VerifiedDownload download = new VerifiedDownload(plugins);
    long stated = resources.stream().mapToLong(IndexEntry::size).sum();
    long before = 0;
    try {
      for (IndexEntry entry : resources) {
        DownloadProgress share = new PartialProgress(progress, before, stated);
        byte[] content =
            downloader.fetch(entry.download(), BoundedJarFile.MAX_MEGABYTES, share).content();
        download.verify(entry, content);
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
    List<Plugin> before = plugins.refresh();
    List<Plugin> added = new ArrayList<>();
    try {
      for (InspectedPlugin library : contents.subList(0, contents.size() - 1)) {
        Plugin line = plugins.install(library);
        if (library.replaces().isEmpty()
            && before.stream().noneMatch(old -> old.file().equals(line.file()))) {
          added.add(line);
        }
      }
      return plugins.install(contents.get(contents.size() - 1));
    } catch (UserFacingException error) {
      added.forEach(plugins::remove);
      throw error;
    }
  }

  @Override
  public void close() {
    files.close();
  }

  private void verify(IndexEntry entry, byte[] content) {
    PluginInfo promised = entry.info();
    try {
      String name = (promised.id() + "-" + promised.version()).replaceAll("[^\\w.-]", "_");
      Path file =
          Files.write(
              files.folder().resolve(name.substring(0, Math.min(name.length(), 100)) + ".jar"),
              content);
      if (!Sha256.of(file).equals(promised.sha256())) {
        throw TEXTS.error("download.hash", CatalogueUris.show(entry.download()));
      }
      InspectedPlugin inspected = plugins.inspect(file);
      PluginInfo real = inspected.info();
      // The player may have chosen a harmless theme, and must not get code in its place.
      if (!real.symbolicName().equals(promised.symbolicName())
          || (promised.kind() == PluginKind.THEME && inspected.hasCode())) {
        throw TEXTS.error("download.other", promised.symbolicName(), real.symbolicName());
      }
      contents.add(inspected);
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
