package dev.shaderlens.spirv;

import java.util.Arrays;
import java.util.Map;
import java.util.stream.Collectors;

/** An enumerant of SPIR-V, known in a module by its number. */
public interface Code {
  int code();

  static <T extends Code> Map<Integer, T> index(T[] all) {
    return Arrays.stream(all).collect(Collectors.toUnmodifiableMap(Code::code, each -> each));
  }
}
