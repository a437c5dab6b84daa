package parlour.host.media.sound;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.stream.IntStream;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioSystem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlour.api.Dice;
import parlour.host.media.Samples;

class SoundFilesTest {
  private static int[] samples(byte[] file) throws Exception {
    byte[] wav = SoundFiles.playable(file).orElseThrow();
    ByteBuffer pcm =
        ByteBuffer.wrap(
                AudioSystem.getAudioInputStream(new ByteArrayInputStream(wav)).readAllBytes())
            .order(ByteOrder.LITTLE_ENDIAN);
    return IntStream.range(0, pcm.limit() / 2).map(at -> pcm.getShort(2 * at)).toArray();
  }

  @ParameterizedTest
  @CsvSource({
    "PCM_UNSIGNED, 8",
    "PCM_SIGNED, 16",
    "PCM_SIGNED, 24",
    "PCM_SIGNED, 32",
    "PCM_FLOAT, 32"
  })
  void aWavOfAnyDepthKeepsItsLevel(String encoding, int bits) throws Exception {
    assertThat(samples(Samples.wav(new AudioFormat.Encoding(encoding), bits))[200])
        .isBetween(16_000, 16_700);
  }

  @Test
  void anOggIsDecodedToItsEnd() throws Exception {
    int[] tone = samples(Samples.resource(getClass(), "tone.ogg"));
    assertThat(tone.length).isBetween(10_800, 11_300);
    assertThat(IntStream.of(tone).max().orElseThrow()).isBetween(14_000, 19_000);
  }

  @Test
  void aGarbledSoundIsPlayedOrLeftOut() throws Exception {
    Dice dice = Dice.of(4);
    for (byte[] clean :
        List.of(
            Samples.resource(getClass(), "tone.ogg"),
            Samples.wav(AudioFormat.Encoding.PCM_SIGNED, 24))) {
      for (int trial = 0; trial < 15 * Integer.getInteger("fuzz", 1); trial++) {
        SoundFiles.playable(Samples.garbled(clean, dice))
            .ifPresent(wav -> assertThat(wav).startsWith("RIFF".getBytes(UTF_8)));
      }
    }
    assertThat(SoundFiles.playable(new byte[0])).isEmpty();
  }
}
