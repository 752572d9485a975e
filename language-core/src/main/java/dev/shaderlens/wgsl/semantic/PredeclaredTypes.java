package dev.shaderlens.wgsl.semantic;

import dev.shaderlens.model.Word;
import dev.shaderlens.type.Access;
import dev.shaderlens.type.AddressSpace;
import dev.shaderlens.type.Count;
import dev.shaderlens.type.Scalar;
import dev.shaderlens.type.TextureType;
import dev.shaderlens.type.TextureType.Kind;
import dev.shaderlens.type.Type;
import dev.shaderlens.wgsl.intrinsic.TextureTypes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** WGSL's own types and type generators ("Predeclared Types and Type-Generators Summary"). */
final class PredeclaredTypes {
  /** A type or, if it is a generator, one example of the types that it makes. */
  record Entry(Type type, boolean isGenerator) {}

  private static final Map<String, Entry> ENTRIES = entries();

  private PredeclaredTypes() {}

  static @Nullable Entry named(String name) {
    return ENTRIES.get(name);
  }

  static Set<String> names() {
    return ENTRIES.keySet();
  }

  /** The vectors and matrices, which are too many and too alike to describe one by one. */
  static List<Word> numericWords() {
    List<Word> words = new ArrayList<>();
    ENTRIES.forEach((name, entry) -> {
      String of =
          entry.isGenerator
              ? "one type, given as `" + name + "<T>`"
              : "`" + entry.type.scalar() + "`";
      String description =
          switch (entry.type) {
            case Type.Vector vector ->
                "A vector of " + vector.size() + " components of " + of + ".";
            case Type.Matrix matrix ->
                "A matrix with %s columns and %s rows of %s."
                    .formatted(matrix.columns(), matrix.rows(), of);
            default -> null;
          };
      if (description != null) {
        words.add(new Word(Word.Category.TYPE, name, description, null));
      }
    });
    return words;
  }

  private static Map<String, Entry> entries() {
    List<Type> types =
        new ArrayList<>(
            List.of(
                Scalar.BOOL,
                Scalar.I32,
                Scalar.U32,
                Scalar.F32,
                Scalar.F16,
                Scalar.I64,
                Scalar.U64,
                Scalar.F64,
                Type.RayTracing.RAY_QUERY,
                Type.RayTracing.ACCELERATION_STRUCTURE,
                new Type.Sampler(false),
                new Type.Sampler(true)));
    Map<String, Type> generators = new LinkedHashMap<>();
    for (int size = 2; size <= 4; size++) {
      generators.put("vec" + size, new Type.Vector(Scalar.F32, size));
      for (Scalar element : List.of(Scalar.F32, Scalar.I32, Scalar.U32, Scalar.F16)) {
        types.add(new Type.Vector(element, size));
      }
      for (int rows = 2; rows <= 4; rows++) {
        generators.put("mat" + size + "x" + rows, new Type.Matrix(Scalar.F32, size, rows));
        types.add(new Type.Matrix(Scalar.F32, size, rows));
        types.add(new Type.Matrix(Scalar.F16, size, rows));
      }
    }
    generators.put("array", new Type.Array(Scalar.F32, Count.RUNTIME));
    generators.put("binding_array", new Type.BindingArray(Scalar.F32, Count.RUNTIME));
    generators.put("atomic", new Type.Atomic(Scalar.U32));
    generators.put("buffer", new Type.Buffer(Count.RUNTIME));
    generators.put("ptr", new Type.Pointer(AddressSpace.FUNCTION, Scalar.F32, Access.READ_WRITE));
    for (TextureType texture : TextureTypes.EXAMPLES.values()) {
      if (texture.kind() == Kind.DEPTH || texture.kind() == Kind.EXTERNAL) {
        types.add(texture);
      } else {
        generators.put(texture.baseName(), texture);
      }
    }
    Map<String, Entry> entries = new LinkedHashMap<>();
    types.forEach(type -> entries.put(type.toString(), new Entry(type, false)));
    generators.forEach((name, example) -> entries.put(name, new Entry(example, true)));
    return Collections.unmodifiableMap(entries);
  }
}
