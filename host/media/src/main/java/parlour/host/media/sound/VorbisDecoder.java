package parlour.host.media.sound;

import com.github.trilarion.sound.vorbis.jcraft.jogg.Packet;
import com.github.trilarion.sound.vorbis.jcraft.jogg.Page;
import com.github.trilarion.sound.vorbis.jcraft.jogg.StreamState;
import com.github.trilarion.sound.vorbis.jcraft.jogg.SyncState;
import com.github.trilarion.sound.vorbis.jcraft.jorbis.Block;
import com.github.trilarion.sound.vorbis.jcraft.jorbis.Comment;
import com.github.trilarion.sound.vorbis.jcraft.jorbis.DspState;
import com.github.trilarion.sound.vorbis.jcraft.jorbis.Info;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;

/**
 * Decodes Ogg Vorbis with JOrbis, packet by packet. The library's own audio stream gives nothing at
 * all for a sound as short as a game's often is.
 */
final class VorbisDecoder {
  private static final int HEADERS = 3;

  private VorbisDecoder() {}

  /** The first {@code maxBytes} or so of the sound, as 16-bit samples. */
  static AudioInputStream decode(byte[] file, int maxBytes) throws IOException {
    Info info = new Info();
    Comment comment = new Comment();
    info.init();
    comment.init();
    DspState state = new DspState();
    Block block = new Block(state);
    ByteArrayOutputStream samples = new ByteArrayOutputStream();
    SyncState pages = new SyncState();
    int start = pages.buffer(file.length);
    System.arraycopy(file, 0, pages.data, start, file.length);
    pages.wrote(file.length);
    StreamState packets = new StreamState();
    Packet packet = new Packet();
    int count = 0;
    for (Page page = new Page(); samples.size() < maxBytes && pages.pageout(page) == 1; ) {
      if (count == 0) {
        packets.init(page.serialno());
      }
      packets.pagein(page);
      while (packets.packetout(packet) == 1) {
        if (++count <= HEADERS && info.synthesis_headerin(comment, packet) < 0) {
          throw new IOException("Not Vorbis");
        } else if (count == HEADERS) {
          state.synthesis_init(info);
          block.init(state);
        } else if (count > HEADERS && block.synthesis(packet) == 0) {
          state.synthesis_blockin(block);
          drain(state, info.channels, samples);
        }
      }
    }
    AudioFormat format = new AudioFormat(info.rate, 16, Math.max(1, info.channels), true, false);
    return new AudioInputStream(
        new ByteArrayInputStream(samples.toByteArray()),
        format,
        samples.size() / format.getFrameSize());
  }

  private static void drain(DspState state, int channels, ByteArrayOutputStream out) {
    float[][][] levels = new float[1][][];
    int[] starts = new int[channels];
    int frames = state.synthesis_pcmout(levels, starts);
    for (int at = 0; at < frames * channels; at++) {
      float level = levels[0][at % channels][starts[at % channels] + at / channels];
      int sample = Math.round(Math.max(-1, Math.min(1, level)) * Short.MAX_VALUE);
      out.write(sample);
      out.write(sample >> 8);
    }
    state.synthesis_read(frames);
  }
}
