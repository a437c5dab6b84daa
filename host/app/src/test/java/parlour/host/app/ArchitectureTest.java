package parlour.host.app;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.ArchConfiguration;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final String[] GAMES = {
    "parlour.game2048..", "parlour.match3..", "parlour.tiletray..", "parlour.example.."
  };

  private static JavaClasses parlour;

  @BeforeAll
  static void read() {
    ArchConfiguration.get().setResolveMissingDependenciesFromClassPath(false);
    ImportOption product = location -> !location.contains("/parlour/host/app/");
    parlour = new ClassFileImporter().withImportOption(product).importPackages("parlour");
  }

  @Test
  void importsRunOneWay() {
    layeredArchitecture()
        .consideringOnlyDependenciesInLayers()
        .ensureAllClassesAreContainedInArchitecture()
        .layer("api")
        .definedBy("parlour.api..")
        .layer("games")
        .definedBy(GAMES)
        .layer("launcher")
        .definedBy("parlour.host.launcher..")
        .layer("core")
        .definedBy("parlour.host.core..")
        .layer("art")
        .definedBy("parlour.host.art..")
        .layer("stage")
        .definedBy("parlour.host.stage..")
        .layer("shell")
        .definedBy("parlour.host.shell..")
        .layer("cli")
        .definedBy("parlour.host.cli..")
        .whereLayer("api")
        .mayNotAccessAnyLayer()
        .whereLayer("launcher")
        .mayNotAccessAnyLayer()
        .whereLayer("games")
        .mayOnlyAccessLayers("api")
        .whereLayer("core")
        .mayOnlyAccessLayers("api")
        .whereLayer("art")
        .mayOnlyAccessLayers("core", "api")
        .whereLayer("stage")
        .mayOnlyAccessLayers("art", "core", "api")
        .whereLayer("shell")
        .mayOnlyAccessLayers("stage", "art", "core", "api")
        .whereLayer("cli")
        .mayOnlyAccessLayers("art", "core", "api")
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

  @Test
  void theCoresPackagesHaveNoCycles() {
    slices().matching("parlour.host.core.(*)..").should().beFreeOfCycles().check(parlour);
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
