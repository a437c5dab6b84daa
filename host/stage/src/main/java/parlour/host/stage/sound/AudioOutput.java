package parlour.host.stage.sound;

import java.util.EnumMap;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.TimeUnit;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.LineUnavailableException;
import javax.sound.sampled.SourceDataLine;
import parlour.host.art.Theme;
import parlour.host.art.script.SoundRole;

/** Plays requests on the audio device, on the calling thread. */
final class AudioOutput {
  private static final AudioFormat FORMAT = new AudioFormat(SoundMixer.RATE, 16, 1, true, false);
  private static final int CHUNK = SoundMixer.RATE / 100;
  private static final int BUFFERED_CHUNKS = 5;

  /** Silence is written for this long after a sound, so that one move's sounds share a stream. */
  private static final int SILENT_CHUNKS = 100;

  /** Opening a device makes a sound late, so it stays open, idle, while a player thinks. */
  private static final long IDLE_MINUTES = 5;

  private final Map<SoundRole, SoundDecoder.PcmClip> clips = new EnumMap<>(SoundRole.class);
  private Theme theme = Theme.plain();

  /**
   * Plays until nothing has been asked for some minutes.
   *
   * @return false if there is no device to play on
   */
  boolean play(BlockingQueue<SoundPlayer.SoundRequest> requests) {
    try (SourceDataLine line = AudioSystem.getSourceDataLine(FORMAT)) {
      line.open(FORMAT, BUFFERED_CHUNKS * CHUNK * FORMAT.getFrameSize());
      line.start();
      for (SoundPlayer.SoundRequest first = requests.poll();
          first != null;
          first = requests.poll(IDLE_MINUTES, TimeUnit.MINUTES)) {
        if (!playUntilSilent(first, requests, line)) {
          break;
        }
      }
      return true;
    } catch (LineUnavailableException | IllegalArgumentException | SecurityException noDevice) {
      return false;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return true;
    }
  }

  /** Tells whether the device took it all, which it does not once it has been unplugged. */
  private boolean playUntilSilent(
      SoundPlayer.SoundRequest first, Queue<SoundPlayer.SoundRequest> later, SourceDataLine line) {
    SoundMixer mixer = new SoundMixer();
    add(first, mixer);
    for (int silent = 0; silent < SILENT_CHUNKS; silent = mixer.isSilent() ? silent + 1 : 0) {
      for (SoundPlayer.SoundRequest next = later.poll(); next != null; next = later.poll()) {
        add(next, mixer);
      }
      byte[] chunk = mixer.mix(CHUNK);
      if (line.write(chunk, 0, chunk.length) < chunk.length) {
        return false;
      }
    }
    return true;
  }

  private void add(SoundPlayer.SoundRequest request, SoundMixer mixer) {
    if (!request.theme().equals(theme)) {
      theme = request.theme();
      clips.clear();
      for (SoundRole role : SoundRole.values()) {
        theme
            .sound(role.role())
            .flatMap(SoundDecoder::read)
            .ifPresent(clip -> clips.put(role, clip));
      }
    }
    request
        .sound()
        .map(clips::get)
        .ifPresent(clip -> mixer.add(clip, request.rise(), request.gain()));
  }
}
