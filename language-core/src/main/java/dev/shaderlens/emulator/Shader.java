package dev.shaderlens.emulator;

import dev.shaderlens.emulator.read.SpirvModule;
import dev.shaderlens.emulator.resource.Bindings;
import dev.shaderlens.emulator.resource.EmulatorException;
import dev.shaderlens.emulator.translate.Entry;
import dev.shaderlens.emulator.translate.Probe;
import dev.shaderlens.type.Stage;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import java.util.function.Supplier;

/**
 * An entry point of a SPIR-V module. It remembers its compiled forms, so keep it between frames.
 */
public final class Shader {
  private static final int FORMS_KEPT = 4;

  /** All that a compiled form depends on. */
  private record Key(
      Emulator emulator, Class<?> kind, List<?> choices, Map<Bindings.Slot, List<Object>> traits) {}

  private final Entry entry;
  private final Supplier<Probe> probe;
  private final SequencedMap<Key, Object> forms = new LinkedHashMap<>();

  private Shader(Entry entry, Supplier<Probe> probe) {
    this.entry = entry;
    this.probe = probe;
  }

  public static Shader load(int[] words, String entryPoint) {
    return load(words, entryPoint, Map.of());
  }

  /** Loads with the bits of some specialisation constants, by their {@code SpecId}. */
  public static Shader load(int[] words, String entryPoint, Map<Integer, Integer> specialisation) {
    return new Shader(
        new Entry(new SpirvModule(words), entryPoint, specialisation), () -> Probe.NONE);
  }

  public Stage stage() {
    return entry.stage();
  }

  /** The same fragment shader, with a new probe watching each translation of it. */
  public Shader probedBy(Supplier<Probe> newProbe) {
    return new Shader(entry, newProbe);
  }

  Entry entry() {
    return entry;
  }

  Probe newProbe() {
    return probe.get();
  }

  /** {@code choices} has whatever else the stage is compiled for, such as its targets' formats. */
  synchronized <T> T compiled(
      Stage wanted, Task task, Class<T> kind, List<?> choices, Supplier<T> compiler) {
    if (stage() != wanted) {
      throw new EmulatorException(
          "a " + wanted + " shader is needed here, but this is a " + stage() + " shader");
    }
    Object form =
        forms.computeIfAbsent(
            new Key(task.emulator(), kind, choices, task.bindings().traits()), _ -> compiler.get());
    if (forms.size() > FORMS_KEPT) {
      forms.pollFirstEntry();
    }
    return kind.cast(form);
  }
}
