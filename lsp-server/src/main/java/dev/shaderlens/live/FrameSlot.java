package dev.shaderlens.live;

import com.sun.net.httpserver.HttpExchange;
import dev.shaderlens.host.Picture;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;

/**
 * The one frame that waits for its client. No other is announced until it is taken, so a client
 * that is slow or hidden slows or stops the drawing.
 */
final class FrameSlot {
  private static final int BYTES_PER_WRITE = 1 << 18;

  private ByteBuffer bytes = ByteBuffer.allocate(0);
  private final String url;
  private boolean waiting;
  private int number;

  FrameSlot(String url) {
    this.url = url;
  }

  boolean isFree() {
    return !waiting;
  }

  void free() {
    waiting = false;
  }

  /** A late answer for a frame that was dropped says nothing about the one that waits now. */
  void taken(String frame) {
    waiting &= !holds(frame);
  }

  private synchronized boolean holds(String frame) {
    return frame.equals(String.valueOf(number));
  }

  /** Keeps one pixel from each block, and gives the address of them. */
  synchronized String put(Picture picture, int step) {
    int[] pixels = picture.pixels();
    if (bytes.capacity() != pixels.length * Integer.BYTES) {
      bytes = ByteBuffer.allocate(pixels.length * Integer.BYTES).order(ByteOrder.LITTLE_ENDIAN);
    }
    IntBuffer kept = bytes.clear().asIntBuffer();
    if (step == 1) {
      kept.put(pixels);
    } else {
      for (int y = 0; y < picture.height(); y += step) {
        for (int x = 0; x < picture.width(); x += step) {
          kept.put(pixels[y * picture.width() + x]);
        }
      }
    }
    bytes.limit(kept.position() * Integer.BYTES);
    waiting = true;
    return url + "?" + ++number;
  }

  synchronized void answer(String frame, HttpExchange exchange) throws IOException {
    if (!holds(frame)) {
      exchange.sendResponseHeaders(HttpURLConnection.HTTP_GONE, -1);
      return;
    }
    exchange.getResponseHeaders().set("Content-Type", "application/octet-stream");
    exchange.sendResponseHeaders(HttpURLConnection.HTTP_OK, bytes.limit());
    for (int at = 0; at < bytes.limit(); at += BYTES_PER_WRITE) {
      exchange
          .getResponseBody()
          .write(bytes.array(), at, Math.min(BYTES_PER_WRITE, bytes.limit() - at));
    }
  }
}
