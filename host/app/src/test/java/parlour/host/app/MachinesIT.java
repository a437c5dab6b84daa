package parlour.host.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import parlour.host.app.ProductRunner.CommandResult;

/** The commands on machines that are short of something, or are set up unlike ours. */
class MachinesIT {
  @TempDir Path folder;

  @Test
  void withNoRoomForTheClassArchiveACommandStillSucceeds() throws IOException {
    ProductRunner parlour = parlour().with("XDG_CACHE_HOME", folder.resolve("cache").toString());

    CommandResult result = runWithFilesUpTo(4096, parlour.command("list", "--json"));

    assertThat(result.status()).as(result.err()).isZero();
    assertThat(JsonParser.parseString(result.out()).getAsJsonArray()).isNotEmpty();
  }

  @Test
  void aSnapshotThatCannotBeWrittenLeavesTheOldPicture() throws IOException {
    Path picture = Files.writeString(folder.resolve("board.png"), "the old picture");
    ProductRunner parlour = parlour();
    parlour.run("list");

    CommandResult result =
        runWithFilesUpTo(16, parlour.command("snapshot", "2048", "--out", picture.toString()));

    assertThat(result.status()).isEqualTo(1);
    assertThat(result.err()).contains("could not be written to " + picture);
    assertThat(picture).hasContent("the old picture");
  }

  @Test
  void aSignalJustAfterTheDiskRecoversLosesNoMove() throws IOException {
    try (PipeClient client = parlour().pipe()) {
      client.ask("{'do':'new','game':'2048','position':'0 0 0/0 2 0/0 0 0','save':true}");
      client.limitFileSize("0");
      assertThat(client.move("slide:left").get("saved").getAsBoolean()).isFalse();
      client.limitFileSize("unlimited");
      client.terminate();
    }

    try (Stream<Path> files = Files.walk(folder.resolve("profile/saves"))) {
      assertThat(files.filter(file -> file.toString().endsWith(".jsonl")).findAny().orElseThrow())
          .content()
          .contains("slide:left");
    }
  }

  @Test
  void runningOutOfMemoryIsNamedWithItsCure() {
    CommandResult result =
        parlour()
            .with("PARLOUR_JAVA_OPTIONS", "-Xmx64m")
            .run("snapshot", "2048", "--size", "8192x8192", "--out", folder + "/large.png");

    assertThat(result.status()).isEqualTo(1);
    assertThat(result.err()).contains("memory", "-Xmx").doesNotContain("\tat ");
  }

  @Test
  void aFolderThatJavaCannotRunFromIsNamed() throws IOException {
    Path product = folder.resolve("games!/parlour");
    for (String part : List.of("bin", "lib")) {
      Files.createDirectories(product.resolve(part));
      try (Stream<Path> files = Files.list(ProductRunner.FOLDER.resolve(part))) {
        for (Path file : files.toList()) {
          Files.copy(file, product.resolve(part).resolve(file.getFileName()));
        }
      }
    }
    ProcessBuilder command = parlour().with("XDG_CACHE_HOME", product + "/cache").command("list");
    command.command().set(0, product.resolve("bin/parlour").toString());

    CommandResult result = run(command);

    assertThat(result.status()).isEqualTo(1);
    assertThat(result.err()).contains("Rename", "games!").doesNotContain("\tat ");
  }

  @Test
  void relativeXdgFoldersAreIgnored() throws IOException {
    Path current = Files.createDirectory(folder.resolve("current"));
    ProcessBuilder command =
        parlour()
            .with("HOME", folder.toString())
            .with("XDG_CACHE_HOME", "cache")
            .with("XDG_DATA_HOME", "data")
            .command("uninstall", "ink")
            .directory(current.toFile());
    command.environment().remove("PARLOUR_HOME");

    assertThat(runWithFilesUpTo(4096, command).status()).isZero();
    assertThat(current).isEmptyDirectory();
    assertThat(folder.resolve(".cache/parlour")).isDirectory();
  }

  @Test
  void eachJavaBehindAShimGetsAnArchiveOfItsOwn() throws IOException {
    Path shim = Files.createDirectories(folder.resolve("shims/bin")).resolve("java");
    Files.writeString(shim, "#!/bin/sh\necho \"$CHOSEN_JAVA $*\"\n").toFile().setExecutable(true);

    assertThat(archiveBehind(shim, "17"))
        .isEqualTo(archiveBehind(shim, "17"))
        .isNotEqualTo(archiveBehind(shim, "21"));
  }

  private String archiveBehind(Path shim, String version) throws IOException {
    ProcessBuilder command =
        parlour()
            .with("XDG_CACHE_HOME", folder + "/cache")
            .with("CHOSEN_JAVA", version)
            .command("list");
    command.environment().put("JAVA_HOME", shim.resolve("../..").normalize().toString());
    command.environment().remove("PARLOUR_NO_ARCHIVE");
    return run(command).out().replaceFirst("(?s).*ArchiveClassesAtExit=(\\S+jsa).*", "$1");
  }

  private ProductRunner parlour() {
    return ProductRunner.forTest(folder.resolve("profile"));
  }

  /** A limit on the size of files makes writes fail as a full disk does. A block has 512 bytes. */
  private CommandResult runWithFilesUpTo(int blocks, ProcessBuilder command) throws IOException {
    command
        .command()
        .addAll(0, List.of("sh", "-c", "ulimit -f " + blocks + " && exec \"$@\"", "sh"));
    command.environment().remove("PARLOUR_NO_ARCHIVE");
    return run(command);
  }

  private CommandResult run(ProcessBuilder command) throws IOException {
    Path err = folder.resolve("err.txt");
    Process process = command.redirectError(err.toFile()).start();
    String out = new String(process.getInputStream().readAllBytes(), UTF_8);
    return new CommandResult(process.onExit().join().exitValue(), out, Files.readString(err));
  }
}
