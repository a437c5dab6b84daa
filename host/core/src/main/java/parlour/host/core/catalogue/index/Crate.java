package parlour.host.core.catalogue.index;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import parlour.host.core.catalogue.Delivery;
import parlour.host.core.catalogue.Progress;
import parlour.host.core.plugin.Inspection;
import parlour.host.core.plugin.Kind;
import parlour.host.core.plugin.Label;
import parlour.host.core.plugin.Plugin;
import parlour.host.core.plugin.Plugins;
import parlour.host.core.plugin.jar.Archive;
import parlour.host.core.plugin.jar.Sha256;
import parlour.host.core.plugin.store.Scratch;
import parlour.host.core.profile.SafeFiles;
import parlour.host.core.text.Phrasebook;
import parlour.host.core.text.Refusal;

/**
 * Downloads in a temporary folder, each checked against its catalogue's hash and then inspected.
 */
final class Crate implements Delivery {
  private static final Phrasebook TEXTS = Phrasebook.beside(Crate.class);

  private final Plugins plugins;
  private final Scratch scratch = new Scratch();
  private final List<Inspection> contents = new ArrayList<>();

  private Crate(Plugins plugins) {
    this.plugins = plugins;
  }

  static Delivery of(
      List<Resource> resources, Courier courier, Plugins plugins, Progress progress) {
    Crate crate = new Crate(plugins);
    long stated = resources.stream().mapToLong(Resource::size).sum();
    long before = 0;
    try {
      for (Resource resource : resources) {
        Progress share = new Share(progress, before, stated);
        byte[] content =
            courier.fetch(resource.download(), Archive.MOST_MEGABYTES, share).content();
        crate.pack(resource, content);
        before += content.length;
      }
      return crate;
    } catch (RuntimeException e) {
      crate.close();
      throw e;
    }
  }

  @Override
  public List<Inspection> contents() {
    return List.copyOf(contents);
  }

  @Override
  public Plugin install() {
    List<Plugin> before = plugins.settle();
    List<Plugin> added = new ArrayList<>();
    try {
      for (Inspection library : contents.subList(0, contents.size() - 1)) {
        Plugin line = plugins.install(library);
        if (library.replaces().isEmpty()
            && before.stream().noneMatch(old -> old.file().equals(line.file()))) {
          added.add(line);
        }
      }
      return plugins.install(contents.get(contents.size() - 1));
    } catch (Refusal refusal) {
      added.forEach(plugins::remove);
      throw refusal;
    }
  }

  @Override
  public void close() {
    scratch.close();
  }

  private void pack(Resource resource, byte[] content) {
    Label promised = resource.label();
    try {
      String name = (promised.id() + "-" + promised.version()).replaceAll("[^\\w.-]", "_");
      Path file =
          Files.write(
              scratch.folder().resolve(name.substring(0, Math.min(name.length(), 100)) + ".jar"),
              content);
      if (!Sha256.of(file).equals(promised.sha256())) {
        throw TEXTS.refusal("download.hash", Address.show(resource.download()));
      }
      Inspection inspected = plugins.inspect(file);
      Label real = inspected.label();
      // The player may have chosen a harmless theme, and must not get code in its place.
      if (!real.symbolicName().equals(promised.symbolicName())
          || (promised.kind() == Kind.THEME && inspected.hasCode())) {
        throw TEXTS.refusal("download.other", promised.symbolicName(), real.symbolicName());
      }
      contents.add(inspected);
    } catch (IOException e) {
      throw TEXTS.refusal("download.unwritable", SafeFiles.cause(e));
    }
  }

  /** Reports one file's progress as a part of the whole. */
  private record Share(Progress whole, long before, long stated) implements Progress {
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
