package dev.shaderlens.analysis;

import dev.shaderlens.diagnostic.CommonProblem;
import dev.shaderlens.diagnostic.Finding;
import dev.shaderlens.model.Expr;
import dev.shaderlens.model.Op;
import dev.shaderlens.text.Span;
import dev.shaderlens.type.StructType;
import dev.shaderlens.type.Type;
import java.util.List;
import java.util.Set;

/** Members and swizzles, as far as both languages treat them alike. */
public final class Parts {
  private Parts() {}

  /** A finding about a member that a type lacks, with the one that was probably meant. */
  public static Finding unknownMember(Type owner, String spelled, Span span, String name) {
    List<String> members =
        owner instanceof StructType struct
            ? struct.members().stream().map(StructType.Member::name).toList()
            : List.of();
    return CommonProblem.UNKNOWN_MEMBER.at(span, spelled, name).suggest(span, name, members);
  }

  /**
   * Whether a chain of swizzles ends up at one component twice, so that it cannot be assigned to.
   */
  public static boolean repeatsComponent(Expr target) {
    List<Integer> components = components(target);
    return Set.copyOf(components).size() < components.size();
  }

  private static List<Integer> components(Expr target) {
    if (!(target.op() instanceof Op.Swizzle(List<Integer> chosen))) {
      return List.of();
    }
    List<Integer> inner = components(target.operand(0));
    return inner.isEmpty() ? chosen : chosen.stream().map(inner::get).toList();
  }
}
