package parlour.host.base.profile;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FileNamesTest {
  @ParameterizedTest
  @CsvSource({"con,true", "NUL.jsonl,true", "com1.tar.gz,true", "connect-4,false", "com,false"})
  void windowsReservesDeviceNamesWithAnyExtension(String name, boolean reserved) {
    assertThat(FileNames.isReservedOnWindows(name)).isEqualTo(reserved);
  }
}
