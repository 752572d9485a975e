package dev.shaderlens.emulator.library;

import dev.shaderlens.emulator.lanes.Value;

/** Functions of whole vectors. */
public final class Geometry {
  private Geometry() {}

  public static Value length(Scalars v) {
    return v.size() == 1 ? v.first().abs() : v.dot(v).sqrt();
  }

  public static Scalars normalize(Scalars v) {
    return v.times(length(v).reciprocal());
  }

  public static Scalars cross(Scalars a, Scalars b) {
    return Scalars.generate(
        3,
        i ->
            a.get((i + 1) % 3)
                .times(b.get((i + 2) % 3))
                .minus(a.get((i + 2) % 3).times(b.get((i + 1) % 3))));
  }

  public static Scalars faceForward(Scalars normal, Scalars incident, Scalars reference) {
    return normal.where(reference.dot(incident).below(0), normal.map(Value::negate));
  }

  public static Scalars reflect(Scalars incident, Scalars normal) {
    return incident.zip(normal.times(normal.dot(incident).times(-2)), Value::plus);
  }

  public static Scalars refract(Scalars incident, Scalars normal, Value ratio) {
    Value cosine = normal.dot(incident);
    Value discriminant = ratio.times(ratio).times(cosine.times(cosine).from(1)).from(1);
    Scalars bent =
        incident.times(ratio).minus(normal.times(ratio.times(cosine).plus(discriminant.sqrt())));
    return Scalars.of(ratio.builder().number(0)).where(discriminant.below(0), bent);
  }
}
