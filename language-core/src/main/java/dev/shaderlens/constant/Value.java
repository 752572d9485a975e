package dev.shaderlens.constant;

import dev.shaderlens.type.Scalar;
import dev.shaderlens.type.StructType;
import dev.shaderlens.type.Type;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The value of a constant expression. */
public sealed interface Value {
  Type type();

  record Bool(boolean value) implements Value {
    @Override
    public Scalar type() {
      return Scalar.BOOL;
    }
  }

  /**
   * An integer within its type's range: a {@code u32} is never negative, and a {@code u64} uses all
   * bits.
   */
  record Int(Scalar type, long value) implements Value {}

  /** A float, already rounded to its type. */
  record Real(Scalar type, double value) implements Value {}

  /** A vector, matrix (by columns), array or structure. */
  record Composite(Type type, List<Value> parts) implements Value {}

  /** The zero of a constructible type. Equal parts are shared, so a huge array costs nothing. */
  static Value zero(Type type) {
    return zero(type, new HashMap<>());
  }

  private static Value zero(Type type, Map<StructType, Value> structs) {
    return switch (type) {
      case Scalar.BOOL -> new Bool(false);
      case Scalar scalar -> scalar.isFloat() ? new Real(scalar, 0) : new Int(scalar, 0);
      case StructType struct -> {
        Value zero = structs.get(struct);
        if (zero == null) {
          zero =
              new Composite(
                  type, struct.members().stream().map(m -> zero(m.type(), structs)).toList());
          structs.put(struct, zero);
        }
        yield zero;
      }
      default ->
          new Composite(type, Collections.nCopies(type.partCount(), zero(type.part(0), structs)));
    };
  }
}
