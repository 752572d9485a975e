package dev.shaderlens.wgsl.semantic;

import dev.shaderlens.constant.Value;
import dev.shaderlens.diagnostic.Wording;
import dev.shaderlens.model.Expr;
import dev.shaderlens.model.Word;
import dev.shaderlens.text.Span;
import dev.shaderlens.wgsl.syntax.Attribute;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/** Checks which attributes stand where and with how many arguments ("Attributes"). */
final class Attributes {
  enum Target {
    FUNCTION("a function"),
    ENTRY_INPUT("a parameter"),
    ENTRY_OUTPUT("a return type"),
    PLAIN_SIGNATURE("a parameter or return type of a function that is not an entry point"),
    MEMBER("a member"),
    VARIABLE("a `var`"),
    OVERRIDE("an `override`"),
    CONSTANT("a `const`"),
    STATEMENT("a statement");

    private final String phrase;

    Target(String phrase) {
      this.phrase = phrase;
    }
  }

  private record Form(int least, int most, Set<Target> targets) {
    Form(int least, int most, Target... targets) {
      this(least, most, Set.of(targets));
    }

    static Form io(int least, int most) {
      return new Form(least, most, Target.ENTRY_INPUT, Target.ENTRY_OUTPUT, Target.MEMBER);
    }
  }

  private static final Map<String, Form> FORMS =
      Map.ofEntries(
          Map.entry("align", new Form(1, 1, Target.MEMBER)),
          Map.entry("size", new Form(1, 1, Target.MEMBER)),
          Map.entry("blend_src", new Form(1, 1, Target.MEMBER)),
          Map.entry("builtin", Form.io(1, 2)),
          Map.entry("location", Form.io(1, 1)),
          Map.entry("interpolate", Form.io(1, 2)),
          Map.entry("invariant", Form.io(0, 0)),
          Map.entry("group", new Form(1, 1, Target.VARIABLE)),
          Map.entry("binding", new Form(1, 1, Target.VARIABLE)),
          Map.entry("id", new Form(1, 1, Target.OVERRIDE)),
          Map.entry("diagnostic", new Form(2, 2, Target.FUNCTION, Target.STATEMENT)),
          Map.entry("must_use", new Form(0, 0, Target.FUNCTION)),
          Map.entry("early_depth_test", new Form(0, 1, Target.FUNCTION)),
          Map.entry("vertex", new Form(0, 0, Target.FUNCTION)),
          Map.entry("fragment", new Form(0, 0, Target.FUNCTION)),
          Map.entry("compute", new Form(0, 0, Target.FUNCTION)),
          Map.entry("workgroup_size", new Form(1, 3, Target.FUNCTION)),
          Map.entry("subgroup_size", new Form(1, 1, Target.FUNCTION)));

  /**
   * The well-formed attributes of one place, by name.
   *
   * @param faulty whether another was refused, so that one which seems missing may have been meant
   */
  record Found(Map<String, Attribute> byName, boolean faulty) {
    @Nullable Attribute get(String name) {
      return byName.get(name);
    }

    boolean has(String name) {
      return byName.containsKey(name);
    }
  }

  private static final Found NONE = new Found(Map.of(), false);

  private final Context context;

  Attributes(Context context) {
    this.context = context;
  }

  /** Reads the attributes of a place; diagnostic filters among them apply to {@code range}. */
  Found read(List<Attribute> attributes, Target target, Span range) {
    if (attributes.isEmpty()) {
      return NONE;
    }
    Map<String, Attribute> byName = new HashMap<>();
    List<Attribute> filters = new ArrayList<>();
    boolean faulty = false;
    for (Attribute attribute : attributes) {
      String name = attribute.name().text();
      if (!isWellFormed(attribute, target)) {
        faulty = true;
      } else if (name.equals("diagnostic")) {
        filters.add(attribute);
      } else if (byName.putIfAbsent(name, attribute) != null) {
        context.report(
            WgslProblem.DUPLICATE_ATTRIBUTE
                .at(attribute.span(), name, name)
                .fix("Remove it", attribute.span(), ""));
      }
    }
    context.filters.add(filters, range);
    return new Found(byName, faulty);
  }

  private boolean isWellFormed(Attribute attribute, Target target) {
    String name = context.word(attribute.name(), Word.Category.ATTRIBUTE, "an attribute");
    Form form = name == null ? null : FORMS.get(name);
    if (name == null || form == null) {
      return false;
    }
    if (!form.targets.contains(target)) {
      context.report(WgslProblem.MISPLACED_ATTRIBUTE.at(attribute.span(), name, target.phrase));
      return false;
    }
    int count = attribute.arguments().size();
    if (count < form.least || count > form.most || (form.most == 0 && attribute.hasParentheses())) {
      String takes =
          form.most == 0 ? "no parentheses" : Wording.range(form.least, form.most, "argument");
      context.report(WgslProblem.ATTRIBUTE_ARGUMENTS.at(attribute.span(), name, takes));
      return false;
    }
    return true;
  }

  /** The constant argument of an attribute, or null if the attribute is absent or faulty. */
  @Nullable Long number(@Nullable Attribute attribute, LongPredicate allowed, String requirement) {
    if (attribute == null) {
      return null;
    }
    String subject = "The value of `@" + attribute.name().text() + "`";
    Expr value =
        context.expressions.integer(attribute.arguments().getFirst(), Expr.Phase.CONSTANT, subject);
    return accept(attribute, context.recorder.keep(value), allowed, requirement);
  }

  /** An index such as a location or a binding. The few that need all 32 bits wrap around. */
  @Nullable Integer index(@Nullable Attribute attribute) {
    Long value = number(attribute, n -> n >= 0, "0 or more");
    return value == null ? null : value.intValue();
  }

  /** The value of an argument, if it is constant and allowed. */
  @Nullable Long accept(
      Attribute attribute, Expr argument, LongPredicate allowed, String requirement) {
    if (!(argument.value() instanceof Value.Int(var _, long value))) {
      return null;
    }
    if (!allowed.test(value)) {
      context.report(
          WgslProblem.INVALID_ATTRIBUTE_VALUE.at(
              argument.span(), attribute.name().text(), requirement, value));
      return null;
    }
    return value;
  }
}
