package parlour.host.stage.sound;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlour.host.art.Theme;
import parlour.host.art.script.SoundRole;

class SoundMixerTest {
  private static final int RATE = 22_050;

  @ParameterizedTest
  @CsvSource({"0, 441", "2, 556", "7, 882", "40, 882"})
  void aSoundRisesByTheStepsOfAScaleUpToAnOctave(int rise, int hertz) throws IOException {
    SoundMixer mixer = new SoundMixer();
    mixer.add(SoundDecoder.read(tone(441)).orElseThrow(), rise, 1);

    ByteBuffer pcm = ByteBuffer.wrap(mixer.mix(SoundMixer.RATE / 4)).order(ByteOrder.LITTLE_ENDIAN);
    long waves =
        IntStream.range(1, SoundMixer.RATE / 4)
            .filter(at -> pcm.getShort(2 * at - 2) < 0 && pcm.getShort(2 * at) >= 0)
            .count();

    assertThat(4 * waves).isCloseTo(hertz, within(5L));
    mixer.mix(SoundMixer.RATE);
    assertThat(mixer.isSilent()).isTrue();
  }

  @Test
  void aDamagedFileIsSilentOrPlaysAndNeverThrows() throws IOException {
    byte[] whole = Arrays.copyOf(tone(441), 300);
    Random random = new Random(2);
    for (int run = 0; run < 200 * Integer.getInteger("fuzz", 1); run++) {
      byte[] damaged = Arrays.copyOf(whole, 1 + random.nextInt(whole.length));
      damaged[random.nextInt(Math.min(44, damaged.length))] = (byte) random.nextInt();
      SoundMixer mixer = new SoundMixer();
      SoundDecoder.read(damaged).ifPresent(clip -> mixer.add(clip, 0, 1));
      assertThat(mixer.mix(100)).hasSize(200);
    }
  }

  @Test
  void manyLoudSoundsAtOnceNeitherClipNorWrapRound() throws IOException {
    SoundMixer mixer = new SoundMixer();
    SoundDecoder.PcmClip clip = SoundDecoder.read(tone(441)).orElseThrow();
    IntStream.range(0, 20).forEach(each -> mixer.add(clip, 0, 1));

    ByteBuffer pcm = ByteBuffer.wrap(mixer.mix(50)).order(ByteOrder.LITTLE_ENDIAN);

    assertThat(IntStream.range(1, 50).map(at -> pcm.getShort(2 * at)))
        .allMatch(sample -> sample > 0 && sample < Short.MAX_VALUE);
  }

  @Test
  void whenMutedNoThreadIsAskedForAnything() {
    List<Runnable> work = new ArrayList<>();

    SoundPlayer player = new SoundPlayer(work::add);
    player.prepare(Theme.plain(), 0);
    player.play(Theme.plain(), SoundRole.WIN, 0, 0);

    assertThat(work).isEmpty();
  }

  private static byte[] tone(int hertz) throws IOException {
    ByteBuffer pcm = ByteBuffer.allocate(2 * RATE).order(ByteOrder.LITTLE_ENDIAN);
    for (int at = 0; at < RATE; at++) {
      pcm.putShort((short) (9000 * Math.sin(2 * Math.PI * hertz * at / RATE)));
    }
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    AudioSystem.write(
        new AudioInputStream(
            new ByteArrayInputStream(pcm.array()), new AudioFormat(RATE, 16, 1, true, false), RATE),
        AudioFileFormat.Type.WAVE,
        file);
    return file.toByteArray();
  }
}
