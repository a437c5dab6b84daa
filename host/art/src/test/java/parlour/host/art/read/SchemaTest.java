package parlour.host.art.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static parlour.host.art.Samples.json;

import com.google.gson.JsonObject;
import com.networknt.schema.InputFormat;
import com.networknt.schema.JsonSchemaFactory;
import com.networknt.schema.SpecVersion;
import com.networknt.schema.ValidationMessage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.host.art.Samples;
import parlour.host.base.profile.JsonText;

class SchemaTest {
  private static final Path FILE = Path.of("../../docs/theme.schema.json");

  private static Set<ValidationMessage> faults(String json) throws IOException {
    return JsonSchemaFactory.getInstance(SpecVersion.VersionFlag.V7)
        .getSchema(Files.readString(FILE))
        .validate(json, InputFormat.JSON);
  }

  private static Set<String> keys(String... path) throws IOException {
    JsonObject object = JsonText.read("schema", Files.readAllBytes(FILE));
    for (String step : path) {
      object = object.getAsJsonObject(step);
    }
    return object.getAsJsonObject("properties").keySet();
  }

  @Test
  void theSchemaAndTheReaderKnowTheSameKeys() throws IOException {
    assertThat(keys()).hasSameElementsAs(ThemeReader.KEYS);
    assertThat(keys("properties", "palette")).hasSameElementsAs(PaletteReader.KEYS);
    assertThat(keys("properties", "sounds")).hasSameElementsAs(ThemeReader.SOUNDS);
    assertThat(keys("definitions", "inks")).hasSameElementsAs(RoleStylesReader.INKS);
    assertThat(keys("definitions", "picture")).hasSameElementsAs(PictureRefReader.KEYS);
    assertThat(keys("definitions", "game")).hasSameElementsAs(RoleStylesReader.KEYS);
    assertThat(keys("definitions", "surfaces")).hasSameElementsAs(RoleStylesReader.SURFACES);
    assertThat(keys("definitions", "face")).hasSameElementsAs(RoleStylesReader.FACE_KEYS);
    assertThat(keys("definitions", "piece")).hasSameElementsAs(RoleStylesReader.PIECE_KEYS);
  }

  @Test
  void theShippedThemesTheStarterAndTheSampleAreValid() throws IOException {
    List<Path> folders = new ArrayList<>(Samples.shippedThemes());
    folders.add(Path.of("../authoring/src/main/resources/parlour/host/authoring/service/starter"));
    for (Path folder : folders) {
      assertThat(faults(Files.readString(folder.resolve("theme.json")))).as("%s", folder).isEmpty();
    }
    assertThat(faults(ThemeReaderTest.sample())).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"'corner': 0.6", "'ranks': ['#12']", "'pieces': [{'size': 1}]", "'version': 'v1'"})
  void bothFaultTheSameValues(String member) throws IOException {
    byte[] json = json("{'format': 1, " + member + "}");

    assertThat(faults(new String(json, UTF_8))).isNotEmpty();
    assertThat(Samples.read(json, Map.of()).findings()).isNotEmpty();
  }
}
