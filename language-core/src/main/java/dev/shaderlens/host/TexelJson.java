package dev.shaderlens.host;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import dev.shaderlens.emulator.resource.Buffer;
import dev.shaderlens.emulator.resource.Image;
import dev.shaderlens.type.Count;
import dev.shaderlens.type.Layout;
import dev.shaderlens.type.TexelFormat;
import dev.shaderlens.type.Type;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Converts between an image and JSON, as if it were an array of vectors with the format's channels.
 */
final class TexelJson {
  private TexelJson() {}

  static void write(Image image, JsonElement json, String name) {
    Type type = arrayType(image.format(), new Count.Fixed(image.width()));
    Buffer numbers = new Buffer((int) Layout.of(type).size());
    BufferJson.write(type, 0, numbers, json, name);
    List<Scalars.Slot> slots = Scalars.of(type, 0).toList();
    Texels texels = new Texels(image);
    int channels = image.format().channels();
    IntStream.range(0, slots.size())
        .forEach(i -> texels.write(i / channels, i % channels, slots.get(i).read(numbers)));
  }

  static JsonArray read(Image image) {
    Texels texels = new Texels(image);
    JsonArray all = new JsonArray();
    Image.Level level = image.levels().getFirst();
    for (int texel = 0; texel < level.slicePitch() * level.slices(); texel++) {
      JsonArray channels = new JsonArray();
      for (int channel = 0; channel < image.format().channels(); channel++) {
        channels.add(BufferJson.number(image.format().shaderType(), texels.read(texel, channel)));
      }
      all.add(channels.size() == 1 ? channels.get(0) : channels);
    }
    return all;
  }

  static Type arrayType(TexelFormat format, Count count) {
    return new Type.Array(Type.Vector.orScalar(format.shaderType(), format.channels()), count);
  }
}
