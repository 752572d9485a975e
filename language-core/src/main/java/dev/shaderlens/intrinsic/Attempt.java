package dev.shaderlens.intrinsic;

import dev.shaderlens.type.Special;
import dev.shaderlens.type.Traits;
import dev.shaderlens.type.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * One overload tried on one call. Each variable is closed from the types found in its places, and
 * then each argument must convert to its parameter.
 */
final class Attempt {
  private final Signature signature;
  private final Call call;
  private final Dialect dialect;
  private final Map<String, Object> variables = new HashMap<>();
  private final Set<String> fixedByTemplates = new HashSet<>();
  private final List<Integer> faults = new ArrayList<>();
  private int cost;

  Attempt(Signature signature, Call call) {
    this.signature = signature;
    this.call = call;
    this.dialect = signature.dialect();
    Map<String, List<Object>> found = new HashMap<>();
    gather(signature.templates(), call.templates(), found);
    fixedByTemplates.addAll(found.keySet());
    gather(signature.patterns(), call.arguments(), found);
    found.forEach(this::close);
    for (int i = 0; i < Math.min(call.arguments().size(), signature.patterns().size()); i++) {
      Type parameter = parameter(i);
      int price = parameter == null ? -1 : dialect.cost(call.arguments().get(i), parameter);
      if (price < 0) {
        faults.add(i);
      } else {
        cost += price;
      }
    }
  }

  Signature signature() {
    return signature;
  }

  /** The indices of the arguments that do not fit. */
  List<Integer> faults() {
    return faults;
  }

  int cost() {
    return cost;
  }

  boolean templatesFit() {
    boolean fit = signature.templates().size() == call.templates().size();
    for (int i = 0; fit && i < call.templates().size(); i++) {
      fit = call.templates().get(i).equals(signature.templates().get(i).close(variables, dialect));
    }
    return fit;
  }

  int countDifference() {
    return Math.abs(signature.patterns().size() - call.arguments().size());
  }

  boolean succeeded() {
    return faults.isEmpty() && countDifference() == 0 && templatesFit();
  }

  @Nullable Type parameter(int index) {
    return (Type) signature.patterns().get(index).close(variables, dialect);
  }

  Resolved resolved() {
    List<Type> parameters = new ArrayList<>();
    for (int i = 0; i < signature.patterns().size(); i++) {
      parameters.add(Objects.requireNonNull(parameter(i)));
    }
    Pattern result = signature.result();
    Object type = result == null ? Special.VOID : result.close(variables, dialect);
    return new Resolved(signature, List.copyOf(parameters), (Type) Objects.requireNonNull(type));
  }

  private void gather(List<Pattern> patterns, List<Type> types, Map<String, List<Object>> found) {
    BiConsumer<String, Object> add =
        (name, value) -> found.computeIfAbsent(name, _ -> new ArrayList<>()).add(value);
    for (int i = 0; i < Math.min(patterns.size(), types.size()); i++) {
      patterns.get(i).gather(types.get(i), dialect, add);
    }
  }

  private void close(String variable, List<Object> found) {
    Constraint constraint = signature.variables().get(variable);
    Object first = found.getFirst();
    Object value;
    if (constraint == null) {
      value = first;
    } else if (constraint.members().isEmpty()) {
      value = dialect.admits(constraint.name(), (Type) first) ? first : null;
    } else if (fixedByTemplates.contains(variable)) {
      value = constraint.members().contains(first) ? first : null;
    } else {
      value = cheapest(constraint.members(), found);
    }
    if (value != null) {
      variables.put(variable, value);
    }
  }

  /**
   * The cheapest member that all that was found converts to. Failing that, the one that suits the
   * most from the start, so that the blame falls on the argument that disagrees with those before.
   */
  private @Nullable Object cheapest(List<Object> members, List<Object> found) {
    boolean mayBeAbstract = call.allConstant() && signature.has("const");
    Object best = null;
    int bestSuited = 0;
    int bestPrice = 0;
    for (Object member : members) {
      int suited = 0;
      int total = 0;
      for (Object actual : found) {
        int price = price(actual, member);
        if (price < 0) {
          break;
        }
        suited++;
        total += price;
      }
      boolean better = suited > bestSuited || (suited == bestSuited && total < bestPrice);
      if (better && (mayBeAbstract || !isAbstract(member))) {
        best = member;
        bestSuited = suited;
        bestPrice = total;
      }
    }
    return best;
  }

  private int price(Object actual, Object member) {
    if (actual instanceof Type from && member instanceof Type to) {
      return dialect.cost(from, to);
    }
    return actual.equals(member) ? 0 : -1;
  }

  private static boolean isAbstract(Object member) {
    return member instanceof Type type && Traits.of(type).has(Traits.Holds.ABSTRACT);
  }
}
