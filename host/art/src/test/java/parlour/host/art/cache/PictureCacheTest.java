package parlour.host.art.cache;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import parlour.host.art.Picture;

class PictureCacheTest {
  private static final long DISK = 1 << 20;
  private static final Picture PICTURE =
      new Picture(200, 100, 3, IntStream.range(0, 20_000).toArray());

  @TempDir Path folder;

  private PictureCache started() {
    return new PictureCache(folder, folder.resolve("none"), 1 << 20, DISK);
  }

  private File[] files() {
    return folder.toFile().listFiles();
  }

  @Test
  void aPictureOutlivesItsProcess() {
    started().put("胜利", PICTURE);

    assertThat(started().get("胜利").orElseThrow()).usingRecursiveComparison().isEqualTo(PICTURE);
    assertThat(started().get("other")).isEmpty();
  }

  @Test
  void aShippedPictureIsReadWhereItLies(@TempDir Path own) {
    started().put("key", PICTURE);

    assertThat(new PictureCache(own, folder, 1 << 20, DISK).get("key")).isPresent();
    assertThat(own).isEmptyDirectory();
  }

  @Test
  void aGarbledOrShortenedFileIsAMiss() throws IOException {
    started().put("key", new Picture(2, 1, 0, new int[] {1, 2}));
    Path file = files()[0].toPath();
    byte[] sound = Files.readAllBytes(file);

    for (int at = 0; at < sound.length; at++) {
      byte[] garbled = sound.clone();
      garbled[at] = (byte) ~garbled[at];
      Files.write(file, garbled);
      assertThat(started().get("key")).isEmpty();
      Files.write(file, Arrays.copyOf(sound, at));
      assertThat(started().get("key")).isEmpty();
    }
  }

  @Test
  void theFolderStaysWithinItsBudgetThoughTwoWriteToIt() {
    List<PictureCache> caches = List.of(started(), started());
    for (int i = 0; i < 60; i++) {
      caches.get(i % 2).put("key " + i, PICTURE);
      assertThat(Arrays.stream(files()).mapToLong(File::length).sum()).isLessThan(DISK * 5 / 4);
    }
    assertThat(started().get("key 59")).isPresent();
  }

  @Test
  void withNoFolderToWriteToMemoryStillServes() throws IOException {
    PictureCache cache =
        new PictureCache(
            Files.createFile(folder.resolve("file")).resolve("cache"), folder, 1 << 20, DISK);
    cache.put("key", PICTURE);

    assertThat(cache.get("key")).containsSame(PICTURE);
  }

  @Test
  void memoryLetsGoOfWhatWasUsedLongestAgo() {
    LruCache<String> lruCache = new LruCache<>(2500, value -> 1000);
    lruCache.put("a", "first");
    lruCache.put("b", "second");
    assertThat(lruCache.get("a")).isPresent();
    lruCache.put("c", "third");

    assertThat(lruCache.get("a")).isPresent();
    assertThat(lruCache.get("b")).isEmpty();
  }
}
