package dev.shaderlens.intellij.server;

/** Why the server cannot be used, in words that tell the user what to do. */
public final class Unavailable extends RuntimeException {
  Unavailable(String message) {
    super(message);
  }
}
