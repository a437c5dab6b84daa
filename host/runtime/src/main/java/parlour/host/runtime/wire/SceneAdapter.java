package parlour.host.runtime.wire;

import com.google.gson.Gson;
import com.google.gson.JsonParseException;
import com.google.gson.TypeAdapter;
import com.google.gson.TypeAdapterFactory;
import com.google.gson.reflect.TypeToken;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import parlour.api.Box;
import parlour.api.Scene;
import parlour.api.Sprite;
import parlour.host.runtime.ReplyLimits;

/**
 * Writes a scene as its changes from the last one written, since few sprites change from one scene
 * to the next. A scene is an array of its width, its height and its sprites. A sprite is the index
 * of an equal one in the last scene, or an array of such an index and a new box, or else an object.
 */
final class SceneAdapter implements TypeAdapterFactory {
  private List<Sprite> last = List.of();
  private int spritesInReply;

  @Override
  public <T> @Nullable TypeAdapter<T> create(Gson gson, TypeToken<T> type) {
    return new SubtypeFactory(
            Scene.class,
            (same, self, asked) ->
                new Delta(gson.getAdapter(Sprite.class), gson.getAdapter(Box.class)))
        .create(gson, type);
  }

  void forget() {
    last = List.of();
  }

  void startReply() {
    spritesInReply = 0;
  }

  private static Sprite withBox(Sprite old, Box box) {
    return new Sprite(
        old.key(),
        box,
        old.look(),
        old.depth(),
        old.shades(),
        old.spot(),
        old.name(),
        old.tag(),
        old.parent(),
        old.rotation());
  }

  private final class Delta extends TypeAdapter<Scene> {
    private final TypeAdapter<Sprite> sprites;
    private final TypeAdapter<Box> boxes;

    Delta(TypeAdapter<Sprite> sprites, TypeAdapter<Box> boxes) {
      this.sprites = sprites;
      this.boxes = boxes;
    }

    @Override
    public void write(JsonWriter out, Scene scene) throws IOException {
      Map<String, Integer> indexByKey = new HashMap<>(2 * last.size());
      for (int i = 0; i < last.size(); i++) {
        indexByKey.put(last.get(i).key(), i);
      }
      out.beginArray().value(scene.width()).value(scene.height());
      for (Sprite sprite : scene.sprites()) {
        int index = indexByKey.getOrDefault(sprite.key(), -1);
        if (index < 0 || !withBox(last.get(index), sprite.box()).equals(sprite)) {
          sprites.write(out, sprite);
        } else if (last.get(index).box().equals(sprite.box())) {
          out.value(index);
        } else {
          boxes.write(out.beginArray().value(index), sprite.box());
          out.endArray();
        }
      }
      out.endArray();
      last = scene.sprites();
    }

    @Override
    public Scene read(JsonReader in) throws IOException {
      in.beginArray();
      double width = in.nextDouble();
      double height = in.nextDouble();
      List<Sprite> read = new ArrayList<>();
      while (in.hasNext()) {
        if (++spritesInReply > ReplyLimits.MAX_PARTS) {
          throw new JsonParseException("Too many sprites");
        }
        read.add(readSprite(in));
      }
      in.endArray();
      Scene scene = new Scene(width, height, read);
      last = scene.sprites();
      return scene;
    }

    private Sprite readSprite(JsonReader in) throws IOException {
      if (in.peek() == JsonToken.NUMBER) {
        return last.get(in.nextInt());
      } else if (in.peek() != JsonToken.BEGIN_ARRAY) {
        return sprites.read(in);
      }
      in.beginArray();
      Sprite moved = withBox(last.get(in.nextInt()), boxes.read(in));
      in.endArray();
      return moved;
    }
  }
}
