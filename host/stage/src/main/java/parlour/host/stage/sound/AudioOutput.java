package parlour.host.stage.sound;

import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.LineUnavailableException;
import javax.sound.sampled.SourceDataLine;
import parlour.host.art.Theme;
import parlour.host.art.script.SoundRole;

/** Feeds the audio device for as long as there are sounds, on the calling thread. */
final class AudioOutput {
  private static final AudioFormat FORMAT = new AudioFormat(SoundMixer.RATE, 16, 1, true, false);
  private static final int CHUNK = SoundMixer.RATE / 100;
  private static final int BUFFERED_CHUNKS = 5;
  // Opening a device takes long enough to hear, so it stays open between one move and the next.
  private static final int SILENT_CHUNKS = 300;

  private final Map<SoundRole, Optional<SoundDecoder.PcmClip>> clips =
      new EnumMap<>(SoundRole.class);
  private Theme theme = Theme.plain();

  /**
   * Plays until nothing has been asked for a few seconds.
   *
   * @return false if there is no device to play on
   */
  boolean play(Queue<SoundPlayer.SoundRequest> requests) {
    try (SourceDataLine line = AudioSystem.getSourceDataLine(FORMAT)) {
      line.open(FORMAT, BUFFERED_CHUNKS * CHUNK * FORMAT.getFrameSize());
      line.start();
      SoundMixer mixer = new SoundMixer();
      for (int silent = 0; silent < SILENT_CHUNKS; silent = mixer.isSilent() ? silent + 1 : 0) {
        for (SoundPlayer.SoundRequest next = requests.poll();
            next != null;
            next = requests.poll()) {
          add(next, mixer);
        }
        byte[] chunk = mixer.mix(CHUNK);
        line.write(chunk, 0, chunk.length);
      }
      return true;
    } catch (LineUnavailableException | IllegalArgumentException | SecurityException noDevice) {
      return false;
    }
  }

  private void add(SoundPlayer.SoundRequest request, SoundMixer mixer) {
    if (!request.theme().equals(theme)) {
      theme = request.theme();
      clips.clear();
    }
    clips
        .computeIfAbsent(
            request.sound(), sound -> theme.sound(sound.role()).flatMap(SoundDecoder::read))
        .ifPresent(clip -> mixer.add(clip, request.rise(), request.gain()));
  }
}
