package dev.shaderlens.intrinsic;

import dev.shaderlens.type.Scalar;
import dev.shaderlens.type.Type;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Words the failure of a call, from the overloads that came closest. */
final class Explanation {
  private static final int LISTED = 3;

  private static final Comparator<Attempt> CLOSEST_FIRST =
      Comparator.comparing((Attempt attempt) -> !attempt.templatesFit())
          .thenComparing(attempt -> attempt.faults().contains(0) && takesTextureFirst(attempt))
          .thenComparingInt(Attempt::countDifference)
          .thenComparingInt(attempt -> -firstFault(attempt))
          .thenComparingInt(attempt -> attempt.faults().size());

  private final Call call;
  private final Dialect dialect;
  private final List<Attempt> attempts;

  Explanation(Call call, List<Signature> signatures, Dialect dialect) {
    this.call = call;
    this.dialect = dialect;
    boolean allRemoved = signatures.stream().allMatch(signature -> signature.has("removed"));
    this.attempts =
        signatures.stream()
            .filter(signature -> allRemoved || !signature.has("removed"))
            .map(signature -> new Attempt(signature, call))
            .sorted(CLOSEST_FIRST)
            .toList();
  }

  Mismatch mismatch() {
    if (call.kind() == Call.Kind.OPERATOR || attempts.isEmpty()) {
      return operatorMismatch();
    }
    Attempt closest = attempts.getFirst();
    if (!closest.templatesFit()) {
      return withOverloads(templateMessage(closest), -1);
    }
    if (call.kind() == Call.Kind.CONSTRUCTOR && call.name().startsWith(Pattern.VECTOR)) {
      int wanted = call.name().charAt(Pattern.VECTOR.length()) - '0';
      int given = call.arguments().stream().mapToInt(type -> Math.max(type.partCount(), 1)).sum();
      if (given != wanted && given > 1) {
        return withOverloads(
            "`%s` needs %s components, but is given %s.".formatted(call.name(), wanted, given), -1);
      }
    }
    return closest.countDifference() == 0
        ? withOverloads(argumentMessage(closest), firstFault(closest))
        : withOverloads(countMessage(closest), -1);
  }

  /** The texture decides which overload was meant, more than the number of arguments does. */
  private static boolean takesTextureFirst(Attempt attempt) {
    return attempt.signature().patterns().getFirst().name().startsWith("texture");
  }

  private static int firstFault(Attempt attempt) {
    return attempt.faults().isEmpty() ? Integer.MAX_VALUE : attempt.faults().getFirst();
  }

  private Mismatch operatorMismatch() {
    String operands = String.join(" and ", call.arguments().stream().map(this::code).toList());
    String message = "`%s` cannot be applied to %s.".formatted(call.name(), operands);
    List<String> hints = new ArrayList<>(conversionHint().stream().toList());
    hints.addAll(overloadLines(attempts.stream().filter(a -> a.countDifference() == 0).toList()));
    return new Mismatch(message, -1, List.copyOf(hints));
  }

  /** Names a conversion that makes the operands fit, and never one that would drop a fraction. */
  private Optional<String> conversionHint() {
    if (attempts.isEmpty()) {
      return Optional.empty();
    }
    Scalar left = call.arguments().getFirst().scalar();
    Scalar right = call.arguments().getLast().scalar();
    if (left == null || right == null || left == right) {
      return Optional.empty();
    }
    boolean convertsLeft =
        (right.isFloat() && !left.isFloat()) || (left.isAbstract() && !left.isFloat());
    Scalar wanted = convertsLeft ? right : left;
    Scalar scalar = wanted.isAbstract() ? wanted.concrete() : wanted;
    List<Type> types = call.arguments().stream().map(type -> type.withScalar(scalar)).toList();
    Call repaired = new Call(call.kind(), call.name(), List.of(), types, false);
    if (attempts.stream().noneMatch(each -> new Attempt(each.signature(), repaired).succeeded())) {
      return Optional.empty();
    }
    return Optional.of(
        "Convert one side, for instance the %s with `%s(…)`."
            .formatted(
                convertsLeft ? "left" : "right", dialect.spell(types.get(convertsLeft ? 0 : 1))));
  }

  private String templateMessage(Attempt closest) {
    if (attempts.stream().allMatch(attempt -> attempt.signature().templates().isEmpty())) {
      return "`%s` takes no template arguments.".formatted(call.name());
    }
    if (call.templates().isEmpty()) {
      return "`%s` needs a type, as in `%s`.".formatted(call.name(), closest.signature().head());
    }
    List<String> given = call.templates().stream().map(dialect::spell).toList();
    return "There is no `%s<%s>`.".formatted(call.name(), String.join(", ", given));
  }

  private String countMessage(Attempt closest) {
    List<String> counts =
        attempts.stream()
            .filter(Attempt::templatesFit)
            .filter(a ->
                !call.name().startsWith("texture")
                    || a.faults().contains(0) == closest.faults().contains(0))
            .map(attempt -> attempt.signature().patterns().size())
            .sorted()
            .distinct()
            .map(String::valueOf)
            .toList();
    String noun = counts.equals(List.of("1")) ? "argument" : "arguments";
    return "`%s` takes %s %s, but is given %s."
        .formatted(call.name(), alternatives(counts), noun, call.arguments().size());
  }

  private String argumentMessage(Attempt closest) {
    int index = firstFault(closest);
    List<String> expected =
        attempts.stream()
            .filter(a -> a.templatesFit() && a.countDifference() == 0 && firstFault(a) == index)
            .map(attempt -> expectation(attempt, index))
            .distinct()
            .toList();
    String argument =
        "Argument %s (`%s`) of `%s`"
            .formatted(index + 1, closest.signature().parameters().get(index).name(), call.name());
    String actual = code(call.arguments().get(index));
    return expected.size() > LISTED
        ? "%s cannot be %s.".formatted(argument, actual)
        : "%s must be %s, but is %s.".formatted(argument, alternatives(expected), actual);
  }

  /** The type that the arguments before leave for a parameter, or else what it may be. */
  private String expectation(Attempt attempt, int index) {
    Signature signature = attempt.signature();
    Pattern pattern = signature.patterns().get(index);
    Set<String> open = new HashSet<>();
    pattern.collectVariables(open);
    Set<String> settled = new HashSet<>();
    signature.templates().forEach(template -> template.collectVariables(settled));
    signature.patterns().subList(0, index).forEach(earlier -> earlier.collectVariables(settled));
    Type closed = attempt.parameter(index);
    if (closed != null && settled.containsAll(open)) {
      Scalar scalar = closed.scalar();
      return code(
          scalar != null && scalar.isAbstract() ? closed.withScalar(scalar.concrete()) : closed);
    }
    Constraint constraint = signature.variables().get(pattern.name());
    return constraint != null
        ? constraint.words()
        : "`" + signature.parameters().get(index).type() + "`";
  }

  private Mismatch withOverloads(String message, int argument) {
    return new Mismatch(message, argument, overloadLines(attempts));
  }

  private static List<String> overloadLines(List<Attempt> closest) {
    List<String> lines = new ArrayList<>();
    for (Attempt attempt : closest.subList(0, Math.min(closest.size(), LISTED))) {
      List<String> constraints = attempt.signature().constraints();
      String where = constraints.isEmpty() ? "" : ", where " + String.join("; ", constraints);
      String lead = lines.isEmpty() ? "Closest: `" : "Or: `";
      lines.add(lead + attempt.signature().signature() + "`" + where);
    }
    return List.copyOf(lines);
  }

  private static String alternatives(List<String> words) {
    String others = String.join(", ", words.subList(0, words.size() - 1));
    return others.isEmpty() ? words.getLast() : others + " or " + words.getLast();
  }

  private String code(Type type) {
    return "`" + dialect.spell(type) + "`";
  }
}
