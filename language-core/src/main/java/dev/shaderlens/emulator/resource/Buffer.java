package dev.shaderlens.emulator.resource;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Bytes that shaders read and write in place, held as little-endian words. */
public final class Buffer implements Resource {
  private final int[] words;
  private final int size;

  /** A buffer of {@code size} zero bytes. */
  public Buffer(int size) {
    // Accesses out of bounds are clamped, so there must be a word to clamp them to.
    this.words = new int[Math.max(1, Math.ceilDiv(size, Integer.BYTES))];
    this.size = size;
  }

  public static Buffer of(byte[] bytes) {
    Buffer buffer = new Buffer(bytes.length);
    view(Arrays.copyOf(bytes, buffer.words.length * Integer.BYTES)).get(buffer.words);
    return buffer;
  }

  public static Buffer ofInts(int... values) {
    Buffer buffer = new Buffer(values.length * Integer.BYTES);
    System.arraycopy(values, 0, buffer.words, 0, values.length);
    return buffer;
  }

  public static Buffer ofFloats(float... values) {
    return ofInts(
        IntStream.range(0, values.length).map(i -> Float.floatToRawIntBits(values[i])).toArray());
  }

  /** The size in bytes. */
  public int size() {
    return size;
  }

  /** The live contents: writing to the array changes the buffer. */
  public int[] words() {
    return words;
  }

  public float floatAt(int word) {
    return Float.intBitsToFloat(words[word]);
  }

  /** A copy of the contents. */
  public byte[] toBytes() {
    byte[] bytes = new byte[words.length * Integer.BYTES];
    view(bytes).put(words);
    return bytes.length == size ? bytes : Arrays.copyOf(bytes, size);
  }

  private static IntBuffer view(byte[] bytes) {
    return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer();
  }
}
