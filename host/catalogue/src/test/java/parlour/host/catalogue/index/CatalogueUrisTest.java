package parlour.host.catalogue.index;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.host.base.text.UserFacingException;

/** These only read addresses; nothing is fetched. */
class CatalogueUrisTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "https://games.example/a/",
        " <https://games.example/a/> ",
        "ｈｔｔｐｓ：//games.example/a/",
        "\u200b\"https://games.example/a/\""
      })
  void anAddressIsReadAsPeoplePasteIt(String typed) {
    assertThat(CatalogueUris.parse(typed)).hasToString("https://games.example/a/");
  }

  @Test
  void aFolderIsAPathOrAFileAddress(@TempDir Path root) throws IOException {
    Path folder = Files.createDirectory(root.resolve("my games #1"));

    assertThat(CatalogueUris.parse(folder.toString()))
        .isEqualTo(CatalogueUris.parse(folder.toUri().toString()));
    assertThat(CatalogueUris.show(CatalogueUris.parse(folder.toString())))
        .isEqualTo(folder.toString());
  }

  @ParameterizedTest
  @ValueSource(strings = {"http://localhost:8000/", "http://127.0.0.1/", "http://[::1]:8000/"})
  void plainHttpIsAllowedToThisComputer(String typed) {
    assertThat(CatalogueUris.parse(typed)).hasToString(typed);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "http://games.example/",
        "http://127.0.0.1.example/",
        "http://localhost@games.example/"
      })
  void plainHttpIsRefusedAnywhereElse(String typed) {
    assertThatThrownBy(() -> CatalogueUris.parse(typed)).hasMessageContaining("Use https:");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "ftp://games.example/",
        "jar:file:/a.jar!/",
        "https://",
        "file:relative",
        "https://games.example:99999/"
      })
  void whatIsNoAddressIsRefused(String typed) {
    assertThatThrownBy(() -> CatalogueUris.parse(typed)).hasMessageContaining("is not a folder");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "https://me:secret@games.example/",
        "http://me:secret@games.example/",
        "ftp://me:secret@games.example/",
        "https://me:se@cret@games.example/",
        "https://me:se/cret@games.example/",
        "me:secret@games.example",
        "https://me:secret@games.example/a b|"
      })
  void aPasswordIsNeverShown(String typed) {
    assertThat(CatalogueUris.show(typed)).contains("games.example").doesNotContain("cret");
    try {
      CatalogueUris.follow(CatalogueUris.parse(typed), "file:///game.jar");
    } catch (UserFacingException error) {
      assertThat(error).hasMessageNotContaining("cret");
    }
  }

  @Test
  void aPasswordGoesOnlyToItsOwnServer() {
    URI index = URI.create("https://me:secret@games.example/index.xml");

    assertThat(CatalogueUris.follow(index, "https://games.example/go.jar"))
        .hasUserInfo("me:secret");
    assertThat(CatalogueUris.follow(index, "https://files.example/go.jar")).hasNoUserInfo();
  }

  @Test
  void aLinkNeverLeadsInwardOrDropsEncryption() {
    URI remote = URI.create("https://games.example/a/index.xml");

    assertThat(CatalogueUris.follow(remote, "my game.jar"))
        .hasToString("https://games.example/a/my%20game.jar");
    assertThatThrownBy(() -> CatalogueUris.follow(remote, "http://games.example/"))
        .hasMessageContaining("not encrypted");
    assertThatThrownBy(() -> CatalogueUris.follow(remote, "http://localhost/"))
        .hasMessageContaining("on this computer");
    assertThatThrownBy(() -> CatalogueUris.follow(remote, "file:///game.jar"))
        .hasMessageContaining("on this computer");
  }
}
