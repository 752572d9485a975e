package dev.shaderlens.wgsl.semantic;

import dev.shaderlens.diagnostic.Finding;
import dev.shaderlens.text.Place;
import dev.shaderlens.text.Span;
import dev.shaderlens.type.Layout;
import dev.shaderlens.type.StructType;
import dev.shaderlens.type.Traits;
import dev.shaderlens.type.Type;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * The stricter layout of uniform buffers ("Address Space Layout Constraints"). Chrome has the
 * language extension that lifts it, so it is a warning, which a {@code requires} directive ends.
 */
final class UniformLayout {
  private static final String EXTENSION = "uniform_buffer_standard_layout";
  private static final int ROW = 16;

  private UniformLayout() {}

  static void check(Context context, Type store, Span span) {
    if (!context.directives().requires(EXTENSION) && !Traits.of(store).has(Traits.Holds.ERROR)) {
      Placement.inside(store).stream()
          .flatMap(type -> fault(type, span).stream())
          .findFirst()
          .map(finding -> finding.addDirective("requires " + EXTENSION + ";"))
          .ifPresent(context::report);
    }
  }

  private static Optional<Finding> fault(Type type, Span span) {
    if (type instanceof StructType struct) {
      return misplacedMember(struct, span);
    }
    long stride = Layout.of(type.part(0)).stride();
    return stride % ROW == 0
        ? Optional.empty()
        : Optional.of(
            WgslProblem.UNIFORM_LAYOUT
                .at(span, "The elements of `" + type + "` are " + stride + " bytes apart")
                .hint(
                    "They are at offsets 0, %s, %s and so on. Pack them into `vec4`s."
                        .formatted(stride, 2 * stride)));
  }

  private static Optional<Finding> misplacedMember(StructType struct, Span span) {
    boolean afterStruct = false;
    for (StructType.Member member : struct.members()) {
      boolean startsRow =
          afterStruct || member.type() instanceof StructType || member.type() instanceof Type.Array;
      if (startsRow && member.offset() % ROW != 0) {
        String offsets =
            struct.members().stream()
                .limit(24)
                .map(m -> "`" + m.name() + "` at " + m.offset())
                .collect(Collectors.joining(", "));
        return Optional.of(
            WgslProblem.UNIFORM_LAYOUT
                .at(span, "`" + struct + "." + member.name() + "` is at offset " + member.offset())
                .hint("The members are " + offsets + ".")
                .note(
                    new Place.Anchor(struct.name(), member.name()),
                    "Put `@align(16)` on this member."));
      }
      afterStruct = member.type() instanceof StructType;
    }
    return Optional.empty();
  }
}
