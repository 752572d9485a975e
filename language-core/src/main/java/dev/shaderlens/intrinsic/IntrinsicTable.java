package dev.shaderlens.intrinsic;

import dev.shaderlens.constant.Operator;
import dev.shaderlens.text.Resources;
import dev.shaderlens.type.Special;
import dev.shaderlens.type.Type;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The built-ins of a language, and the resolver that picks among their overloads: of those that
 * accept a call, the one whose conversions cost least. Safe to share between threads.
 *
 * <p>Parameters and results are abstract only if {@code allConstant} is set and the overload is
 * tagged {@code const}.
 */
public final class IntrinsicTable {
  private static final int CACHE_LIMIT = 20_000;

  private final Dialect dialect;
  private final Definitions definitions;

  /** Found when first asked for, because that reads every signature. */
  private volatile @Nullable Set<String> functionNames;

  private final Predicate<Overload> included;
  private final Map<Call, Resolution> cache = new ConcurrentHashMap<>();

  public IntrinsicTable(String table, Dialect dialect) {
    this(new Definitions(table, dialect), dialect, _ -> true);
  }

  private IntrinsicTable(Definitions definitions, Dialect dialect, Predicate<Overload> included) {
    this.definitions = definitions;
    this.dialect = dialect;
    this.included = included;
  }

  /** This table with only some of its overloads. */
  public IntrinsicTable restricted(Predicate<Overload> kept) {
    return new IntrinsicTable(definitions, dialect, included.and(kept));
  }

  /** Reads a table that lies next to the dialect's class. */
  public static IntrinsicTable load(String resource, Dialect dialect) {
    return new IntrinsicTable(Resources.text(dialect.getClass(), resource), dialect);
  }

  public Resolution function(
      String name, List<Type> templateArguments, List<Type> arguments, boolean allConstant) {
    return resolve(Call.Kind.FUNCTION, name, templateArguments, arguments, allConstant);
  }

  public Resolution constructor(
      String name, List<Type> templateArguments, List<Type> arguments, boolean allConstant) {
    return resolve(Call.Kind.CONSTRUCTOR, name, templateArguments, arguments, allConstant);
  }

  public Resolution operator(Operator operator, List<Type> arguments, boolean allConstant) {
    return resolve(Call.Kind.OPERATOR, operator.toString(), List.of(), arguments, allConstant);
  }

  /** Whether there is such a function, or once was. */
  public boolean hasFunction(String name) {
    for (Signature signature :
        definitions.signatures(Definitions.key(Call.Kind.FUNCTION.keyword, name))) {
      if (included.test(signature)) {
        return true;
      }
    }
    return false;
  }

  /** The functions that authors can call today, in the order of the table. */
  public Set<String> functionNames() {
    Set<String> known = functionNames;
    if (known == null) {
      Set<String> names = new LinkedHashSet<>(definitions.names(Call.Kind.FUNCTION.keyword));
      names.removeIf(
          name -> signatures(name).stream().allMatch(overload -> overload.has("removed")));
      known = Collections.unmodifiableSet(names);
      functionNames = known;
    }
    return known;
  }

  /**
   * The functions of the sections with a tag. Unlike {@link #functionNames}, it is quick at
   * start-up.
   */
  public List<String> functionsInSections(String tag) {
    return definitions.namesInSections(Call.Kind.FUNCTION.keyword, tag);
  }

  /** The overloads of a function or constructor, removed ones included. */
  public List<Overload> overloads(String name) {
    return List.copyOf(signatures(name));
  }

  /**
   * The current overloads of a function or constructor that a call can still become, given its
   * first arguments. One of the error type fits anything.
   */
  public List<Overload> candidates(String name, List<Type> firstArguments) {
    List<Overload> candidates = new ArrayList<>();
    List<Type> known = firstArguments.stream().takeWhile(type -> !type.isError()).toList();
    Call prefix = new Call(Call.Kind.FUNCTION, name, List.of(), known, true);
    for (Signature signature : signatures(name)) {
      if (!signature.has("removed")
          && signature.patterns().size() >= firstArguments.size()
          && new Attempt(signature, prefix).faults().isEmpty()) {
        candidates.add(signature);
      }
    }
    return List.copyOf(candidates);
  }

  /** The signature of a resolved call, with its types closed. */
  public String signature(Resolved resolved) {
    List<String> labels = new ArrayList<>();
    for (Overload.Parameter parameter : resolved.overload().parameters()) {
      String type = dialect.spell(resolved.parameters().get(labels.size()));
      labels.add(dialect.declare(new Overload.Parameter(parameter.name(), type, parameter.mode())));
    }
    String result = resolved.result() == Special.VOID ? "" : dialect.spell(resolved.result());
    return dialect.declare(resolved.overload().name(), labels, result);
  }

  private List<Signature> signatures(String name) {
    Call.Kind kind = hasFunction(name) ? Call.Kind.FUNCTION : Call.Kind.CONSTRUCTOR;
    return includedUnder(Definitions.key(kind.keyword, name));
  }

  private List<Signature> includedUnder(String key) {
    return definitions.signatures(key).stream().filter(included).toList();
  }

  private Resolution resolve(
      Call.Kind kind,
      String name,
      List<Type> templates,
      List<Type> arguments,
      boolean allConstant) {
    Call call = new Call(kind, name, List.copyOf(templates), List.copyOf(arguments), allConstant);
    Resolution resolution = cache.get(call);
    if (resolution == null) {
      resolution = search(call);
      if (cache.size() >= CACHE_LIMIT) {
        cache.clear();
      }
      cache.put(call, resolution);
    }
    return resolution;
  }

  private Resolution search(Call call) {
    List<Signature> signatures = includedUnder(call.key());
    Attempt best = null;
    for (Signature signature : signatures) {
      if (signature.patterns().size() == call.arguments().size()
          && signature.templates().size() == call.templates().size()) {
        Attempt attempt = new Attempt(signature, call);
        if (attempt.succeeded() && (best == null || attempt.cost() < best.cost())) {
          best = attempt;
        }
      }
    }
    return best != null ? best.resolved() : new Explanation(call, signatures, dialect).mismatch();
  }
}
