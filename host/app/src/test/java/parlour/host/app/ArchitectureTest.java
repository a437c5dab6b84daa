package parlour.host.app;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackages;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.ArchConfiguration;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.api.Advisor;
import parlour.api.Engine;
import parlour.api.GameModule;
import parlour.api.Notation;
import parlour.api.PackReader;
import parlour.api.Previewer;
import parlour.api.Renderer;
import parlour.api.SolutionNotation;
import parlour.host.runtime.local.GameCode;

class ArchitectureTest {
  private static JavaClasses parlour;

  @BeforeAll
  static void read() {
    ArchConfiguration.get().setResolveMissingDependenciesFromClassPath(false);
    ImportOption product = location -> !location.contains("/parlour/host/app/");
    parlour = new ClassFileImporter().withImportOption(product).importPackages("parlour");
  }

  @ParameterizedTest
  @CsvSource({
    "launcher, ''",
    "base, launcher",
    "runtime, base launcher",
    "worker, runtime base launcher",
    "play, runtime base",
    "plugins, runtime base launcher",
    "catalogue, plugins runtime base",
    "media, base",
    "art, media plugins runtime base",
    "authoring, art media plugins runtime base",
    "stage, art media play runtime base",
    "cli, authoring art media catalogue plugins play runtime base launcher",
    "shell, cli stage authoring art media catalogue plugins play runtime base launcher"
  })
  void importsRunOneWay(String module, String mayImport) {
    String[] allowed =
        Stream.of((module + " " + mayImport).strip().split(" ", -1))
            .map(name -> "parlour.host." + name + "..")
            .toArray(String[]::new);
    noClasses()
        .that()
        .resideInAPackage("parlour.host." + module + "..")
        .should()
        .dependOnClassesThat(
            resideInAPackage("parlour..")
                .and(resideOutsideOfPackage("parlour.api.."))
                .and(resideOutsideOfPackages(allowed)))
        .check(parlour);
  }

  @Test
  void gamesKnowNothingOfTheHost() {
    noClasses()
        .that()
        .resideOutsideOfPackage("parlour.host..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("parlour.host..")
        .check(parlour);
  }

  @Test
  void onlyTheRuntimeAndTheCommandsThatRunBesideAGameTouchItsObjects() {
    noClasses()
        .that()
        .resideInAPackage("parlour.host..")
        .and()
        .resideOutsideOfPackages("..runtime.local..", "..cli.check..", "..cli.simulate..")
        .should()
        .accessClassesThat()
        .belongToAnyOf(
            GameCode.class,
            GameModule.class,
            Engine.class,
            Renderer.class,
            Notation.class,
            Advisor.class,
            Previewer.class,
            PackReader.class,
            SolutionNotation.class)
        .check(parlour);
  }

  @Test
  void onlyTheWindowKnowsJavaFx() {
    noClasses()
        .that()
        .resideOutsideOfPackages("parlour.host.stage..", "parlour.host.shell..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("javafx..")
        .check(parlour);
  }

  @Test
  void theContractNeedsNothingButTheJdk() {
    classes()
        .that()
        .resideInAPackage("parlour.api..")
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage("parlour.api..", "java..", "org.jspecify..", "org.osgi.annotation..")
        .check(parlour);
  }

  @Test
  void rulesKnowNothingOfPicturesOrAdvice() {
    noClasses()
        .that()
        .resideInAPackage("..engine..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("..render..", "..advisor..", "java.awt..")
        .check(parlour);
  }

  @ParameterizedTest
  @ValueSource(strings = {"base", "play"})
  void aModulesPackagesHaveNoCycles(String module) {
    slices().matching("parlour.host." + module + ".(*)..").should().beFreeOfCycles().check(parlour);
  }

  @Test
  void noStaticFieldCanBeSet() {
    fields()
        .that()
        .areStatic()
        .and()
        .doNotHaveModifier(JavaModifier.SYNTHETIC)
        .should()
        .beFinal()
        .check(parlour);
  }
}
