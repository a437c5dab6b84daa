package parlour.host.plugins.plan;

import static org.assertj.core.api.Assertions.assertThat;
import static parlour.host.plugins.Jars.game;
import static parlour.host.plugins.Jars.library;
import static parlour.host.plugins.Jars.theme;
import static parlour.host.plugins.store.RecordedFailure.Cause.ENDED_PROCESS;
import static parlour.host.plugins.store.RecordedFailure.Cause.FAILED;
import static parlour.host.plugins.store.RecordedFailure.Cause.INCOMPATIBLE_SAVE;

import com.google.gson.Gson;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.osgi.framework.Version;
import parlour.host.base.text.Message;
import parlour.host.plugins.GameTrust;
import parlour.host.plugins.Jars;
import parlour.host.plugins.jar.BundleMetadata;
import parlour.host.plugins.resolve.HostCapabilities;
import parlour.host.plugins.resolve.PluginCapability;
import parlour.host.plugins.resolve.PluginRequirement;
import parlour.host.plugins.store.PluginRegistry;
import parlour.host.plugins.store.RecordedFailure;
import parlour.host.plugins.store.ScannedFile;
import parlour.host.plugins.store.StoredJar;
import parlour.host.runtime.GameFaultException;

class ActivationPlannerTest {
  private static final HostCapabilities HOST =
      new HostCapabilities(
          List.of(
              new PluginCapability(
                  PluginRequirement.PACKAGE,
                  Map.of(
                      PluginRequirement.PACKAGE, "parlour.api", "version", new Version("1.1")))));
  private static final StoredJar GO_1 = game("go", "1");
  private static final StoredJar GO_2 = game("go", "2");
  private static final StoredJar DICE_12 = library("dice", "1.2");
  private static final StoredJar DICE_13 = library("dice", "1.3");
  private static final StoredJar ROLL = game("roll", "1", "dice [1,2)");

  static Stream<Arguments> revisions() {
    return Stream.of(
        row("a shipped game needs no trial", given().shipped(GO_1), "go 1 runs"),
        row("a first install is tried", given().files(GO_1), "go 1 is tried"),
        row("what ran before is not tried again", given().files(GO_1).active(GO_1), "go 1 runs"),
        row(
            "the highest version wins",
            given().files(GO_2, GO_1),
            "go 2 is tried",
            "go 1 superseded"),
        row(
            "equal files give one game",
            given().files(GO_1, GO_1),
            "go 1 is tried",
            "go 1 superseded"),
        row(
            "an update must keep saves",
            given().files(GO_1, GO_2).active(GO_1),
            "go 2 is tried on saves",
            "go 1 superseded"),
        row(
            "a failed update falls back",
            given().files(GO_1, GO_2).active(GO_1).failed(GO_2, FAILED),
            "go 2 rejected",
            "go 1 runs"),
        row(
            "so it does when it overwrote the file",
            given().files(GO_2).active(GO_1).failed(GO_2, FAILED),
            "go 2 rejected",
            "go 1 runs"),
        row(
            "an update waits for a save",
            given().files(GO_1, GO_2).active(GO_1).failed(GO_2, INCOMPATIBLE_SAVE),
            "go 2 waiting",
            "go 1 runs"),
        row(
            "unless it is forced",
            given()
                .files(GO_1, GO_2)
                .active(GO_1)
                .failed(GO_2, INCOMPATIBLE_SAVE)
                .edit(GO_2, it -> it.forced = true),
            "go 2 is tried",
            "go 1 superseded"),
        row(
            "or nothing else is left",
            given().files(GO_2).failed(GO_2, INCOMPATIBLE_SAVE),
            "go 2 is tried"),
        row(
            "a rollback lasts",
            given().files(GO_1, GO_2).active(GO_1).edit(GO_2, it -> it.rolledBack = true),
            "go 1 runs",
            "go 2 superseded"),
        row(
            "what ended 1.0's process stays off",
            given().files(GO_1, GO_2).active(GO_2).failed(GO_2, ENDED_PROCESS),
            "go 2 disabled",
            "go 1 is tried"),
        row(
            "a hang brings no older version back",
            given().files(GO_1, GO_2).active(GO_2).hung(GO_2),
            "go 2 disabled",
            "go 1 superseded"),
        row(
            "disabling covers every version",
            given().shipped(GO_1).files(GO_2).disabled(GO_1),
            "go 2 disabled",
            "go 1 disabled"),
        row(
            "safe mode runs what was shipped",
            given().shipped(GO_1).files(GO_2).active(GO_2).safeMode(),
            "go 2 disabled",
            "go 1 runs"),
        row(
            "a newer API is beyond help",
            given().files(game("go", "3", "parlour.api [2,3)", "dice")),
            "go 3 rejected"),
        row(
            "a game cannot become a theme",
            given().files(theme("go", "2")).active(GO_1),
            "go 1 runs",
            "go 2 rejected"));
  }

  static Stream<Arguments> ids() {
    StoredJar other = game("other", "9");
    return Stream.of(
        row(
            "an id stays with its holder",
            given().files(other, GO_1).active(GO_1).edit(other, it -> it.claimedId = "go"),
            "other 9 rejected",
            "go 1 runs"),
        row(
            "even while that is disabled",
            given()
                .files(other, GO_1)
                .active(GO_1)
                .disabled(GO_1)
                .edit(other, it -> it.claimedId = "go"),
            "other 9 rejected",
            "go 1 disabled"),
        row(
            "a shipped id is reserved",
            given().shipped(GO_1).files(other).edit(other, it -> it.claimedId = "go"),
            "go 1 runs",
            "other 9 rejected"),
        row(
            "a freed id can be taken",
            given().files(other).edit(other, it -> it.claimedId = "go"),
            "other 9 is tried"),
        row(
            "the older theme has the id",
            given().files(theme("a.sea", "1"), theme("b.sea", "1")),
            "a.sea 1 is tried",
            "b.sea 1 rejected"));
  }

  static Stream<Arguments> libraries() {
    return Stream.of(
        row(
            "a game waits for its library",
            given().files(ROLL, library("dice", "2")),
            "roll 1 waiting",
            "dice 2 runs"),
        row(
            "and for that library's",
            given().files(ROLL, library("dice", "1", "wood")),
            "roll 1 waiting",
            "dice 1 waiting"),
        row(
            "a disabled library serves nobody",
            given().files(ROLL, DICE_12).disabled(DICE_12),
            "roll 1 waiting",
            "dice 1.2 disabled"),
        row(
            "the newest that fits is used",
            given().files(ROLL, DICE_12, DICE_13),
            "roll 1 is tried with dice 1.3",
            "dice 1.3 runs",
            "dice 1.2 superseded"),
        row(
            "two versions run side by side",
            given().files(game("old", "1", "dice [1.2,1.3)"), ROLL, DICE_12, DICE_13),
            "old 1 is tried with dice 1.2",
            "roll 1 is tried with dice 1.3",
            "dice 1.3 runs",
            "dice 1.2 runs"),
        row(
            "libraries may need each other",
            given()
                .files(
                    game("log", "1", "api"),
                    library("api", "1", "impl"),
                    library("impl", "1", "api")),
            "log 1 is tried with api 1, impl 1",
            "api 1 runs",
            "impl 1 runs"),
        row(
            "a library's update is tried on saves",
            given().files(ROLL, DICE_12, DICE_13).active(ROLL, DICE_12),
            "roll 1 is tried on saves with dice 1.3",
            "dice 1.3 runs",
            "dice 1.2 superseded"),
        row(
            "and the old one serves if that fails",
            given()
                .files(ROLL, DICE_12, DICE_13)
                .active(ROLL, DICE_12)
                .failed(ROLL, FAILED, DICE_13),
            "roll 1 runs with dice 1.2",
            "dice 1.3 runs",
            "dice 1.2 runs"),
        row(
            "another library earns another trial",
            given().files(ROLL, DICE_13).failed(ROLL, FAILED, DICE_12),
            "roll 1 is tried with dice 1.3",
            "dice 1.3 runs"));
  }

  static Stream<Arguments> trust() {
    return Stream.of(
        row("a known hash is Parlour's own", given().files(GO_1).own(GO_1), "go 1 is tried OWN"),
        row(
            "so is a copy of a shipped game",
            given().shipped(GO_1).files(GO_1),
            "go 1 is tried OWN",
            "go 1 superseded"),
        row(
            "an update of one is not",
            given().shipped(GO_1).files(GO_2),
            "go 2 is tried",
            "go 1 superseded"),
        row(
            "nor is one that needs a library",
            given().files(ROLL, DICE_12).own(ROLL),
            "roll 1 is tried with dice 1.2",
            "dice 1.2 runs"),
        row(
            "trust is for one build",
            given().files(GO_1).active(GO_1).trusted(GO_1),
            "go 1 runs GRANTED"),
        row(
            "and not for the next",
            given().files(GO_1, GO_2).active(GO_1).trusted(GO_1),
            "go 2 is tried on saves",
            "go 1 superseded"),
        row(
            "a later library gets no rights",
            given().files(ROLL, DICE_12, DICE_13).active(ROLL, DICE_12).trusted(ROLL, DICE_12),
            "roll 1 runs GRANTED with dice 1.2",
            "dice 1.3 runs",
            "dice 1.2 runs"),
        row(
            "even if it is the only one",
            given().files(ROLL, DICE_13).active(ROLL, DICE_12).trusted(ROLL, DICE_12),
            "roll 1 is tried with dice 1.3",
            "dice 1.3 runs"));
  }

  static Stream<Arguments> packs() {
    StoredJar pack = Jars.pack("easy.sgf");
    StoredJar hex = game("hex", "1");
    String name = "parlour.pack.sgf.easy 1.0.0 ";
    return Stream.of(
        row(
            "all that read its type are asked",
            given().files(GO_1, hex, pack).reads(GO_1, "sgf").reads(hex, "sgf"),
            "go 1 runs",
            "hex 1 runs",
            name + "is tried with go 1, hex 1"),
        row(
            "and no other",
            given().files(GO_1, hex, pack).reads(GO_1, "sgf").reads(hex, "txt"),
            "go 1 runs",
            "hex 1 runs",
            name + "is tried with go 1"),
        row(
            "it stays with its game",
            given().files(GO_1, hex, pack).reads(GO_1, "sgf").reads(hex, "sgf").owner(pack, "hex"),
            "go 1 runs",
            "hex 1 runs",
            name + "is tried with hex 1"),
        row(
            "and waits while that is off",
            given().files(GO_1, pack).reads(GO_1, "sgf").owner(pack, "go").disabled(GO_1),
            "go 1 disabled",
            name + "waiting"),
        row(
            "a refusal holds for that build",
            given().files(GO_1, pack).reads(GO_1, "sgf").failed(pack, FAILED, GO_1),
            "go 1 runs",
            name + "rejected"),
        row(
            "and not for another",
            given().files(GO_2, pack).reads(GO_2, "sgf").failed(pack, FAILED, GO_1),
            "go 2 runs",
            name + "is tried with go 2"));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource({"revisions", "ids", "libraries", "trust", "packs"})
  void plans(String rule, Given given, List<String> expected) {
    String registry = new Gson().toJson(given.registry);

    assertThat(describe(given.plan())).as(rule).isEqualTo(expected);
    assertThat(new Gson().toJson(given.registry)).isEqualTo(registry);
  }

  @Test
  void everyFileHasAStateAndTheOrderOfFilesChangesNothing() {
    List<StoredJar> pool =
        List.of(
            GO_1,
            GO_2,
            ROLL,
            DICE_12,
            DICE_13,
            library("dice", "1.4", "wood"),
            library("wood", "1", "dice"),
            theme("sea", "1"));
    Random random = new Random(1);
    for (int run = 0; run < 200; run++) {
      Given given =
          given()
              .files(pool.stream().filter(jar -> random.nextBoolean()).toArray(StoredJar[]::new));
      pool.stream().filter(jar -> random.nextInt(5) == 0).forEach(jar -> given.failed(jar, FAILED));
      List<String> lines = describe(given.plan());
      Collections.shuffle(given.files, random);

      assertThat(describe(given.plan())).hasSameSizeAs(given.files).hasSameElementsAs(lines);
    }
  }

  private static List<String> describe(ActivationPlan plan) {
    Stream<String> candidates =
        plan.entries().stream()
            .map(
                entry ->
                    name(entry.candidate().jar().metadata())
                        + " "
                        + entry
                            .reason()
                            .map(why -> why.state().word())
                            .orElseGet(
                                () ->
                                    describe(
                                        plan.activation(entry.candidate().family())
                                            .orElseThrow())));
    return Stream.concat(
            candidates,
            plan.invalid().stream().map(file -> name(file.metadata().orElseThrow()) + " rejected"))
        .toList();
  }

  private static String describe(Activation activation) {
    return (activation.isProven() ? "runs" : "is tried")
        + (activation.mustKeepSaves() ? " on saves" : "")
        + (activation.trust() == GameTrust.NONE || activation.candidate().shipped()
            ? ""
            : " " + activation.trust())
        + (activation.dependencies().isEmpty()
            ? ""
            : activation.dependencies().stream()
                .map(jar -> name(jar.metadata()))
                .collect(Collectors.joining(", ", " with ", "")));
  }

  private static String name(BundleMetadata metadata) {
    return metadata.symbolicName() + " " + metadata.version();
  }

  private static Arguments row(String rule, Given given, String... expected) {
    return Arguments.of(rule, given, List.of(expected));
  }

  private static Given given() {
    return new Given();
  }

  /** The planner's inputs. */
  static final class Given {
    final List<ScannedFile> files = new ArrayList<>();
    final PluginRegistry registry = new PluginRegistry();
    private final Map<String, StoredJar> copies = new HashMap<>();
    private final Map<Activation.Key, InactiveReason> failures = new HashMap<>();
    private final Set<StoredJar> own = new HashSet<>();
    private boolean safeMode;

    Given shipped(StoredJar jar) {
      files.add(new ScannedFile.Valid(Path.of(jar.metadata().symbolicName() + ".jar"), true, jar));
      return this;
    }

    Given files(StoredJar... jars) {
      Stream.of(jars)
          .forEach(
              jar -> files.add(new ScannedFile.Valid(Path.of(files.size() + ".jar"), false, jar)));
      return this;
    }

    /** It ran last, from the first file. */
    Given active(StoredJar jar, StoredJar... libraries) {
      PluginRegistry.Family family = registry.editFamily(jar.metadata().family());
      family.kind = jar.kind().word();
      family.id = jar.metadata().symbolicName();
      family.active = jar.sha256();
      family.dependencies = hashes(libraries);
      family.place = files.get(0).place();
      copies.put(jar.sha256(), jar);
      return this;
    }

    Given failed(StoredJar jar, RecordedFailure.Cause cause, StoredJar... libraries) {
      return edit(
          jar,
          it ->
              it.failure = new RecordedFailure(cause, Message.plain("No."), "", hashes(libraries)));
    }

    Given hung(StoredJar jar) {
      failures.put(
          new Activation.Key(jar.sha256(), List.of(), false),
          InactiveReason.hung(new GameFaultException(Message.plain("Hung."), "")));
      return this;
    }

    Given disabled(StoredJar jar) {
      registry.editFamily(jar.metadata().family()).disabled = true;
      return this;
    }

    Given edit(StoredJar jar, Consumer<PluginRegistry.Revision> edit) {
      edit.accept(registry.editRevision(jar.sha256()));
      return this;
    }

    Given own(StoredJar jar) {
      own.add(jar);
      return this;
    }

    Given trusted(StoredJar jar, StoredJar... libraries) {
      return edit(jar, it -> it.trust = new PluginRegistry.Grant(false, hashes(libraries)));
    }

    Given reads(StoredJar game, String type) {
      active(game).registry.editFamily(game.metadata().family()).packTypes = List.of(type);
      return this;
    }

    Given owner(StoredJar pack, String game) {
      registry.editFamily(pack.metadata().family()).game = game;
      return this;
    }

    Given safeMode() {
      safeMode = true;
      return this;
    }

    ActivationPlan plan() {
      return new ActivationPlanner(HOST, own::contains, safeMode)
          .plan(files, sha256 -> Optional.ofNullable(copies.get(sha256)), registry, failures);
    }

    private static List<String> hashes(StoredJar... jars) {
      return Stream.of(jars).map(StoredJar::sha256).toList();
    }
  }
}
