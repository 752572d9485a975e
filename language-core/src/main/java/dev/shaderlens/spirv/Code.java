package dev.shaderlens.spirv;

import java.util.Optional;

/** An enumerant of SPIR-V, known in a module by its number. */
public interface Code {
  int code();

  static <T extends Code> Optional<T> find(T[] all, int code) {
    for (T each : all) {
      if (each.code() == code) {
        return Optional.of(each);
      }
    }
    return Optional.empty();
  }
}
