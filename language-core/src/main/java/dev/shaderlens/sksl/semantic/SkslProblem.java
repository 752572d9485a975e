package dev.shaderlens.sksl.semantic;

import dev.shaderlens.diagnostic.Problem;
import dev.shaderlens.diagnostic.Severity;

/** The messages of the SkSL checker. */
enum SkslProblem implements Problem {
  NEEDS_VERSION_300("%s needs `#version 300`."),
  GPU_ONLY("%s is not available in a runtime effect."),
  WRONG_PROGRAM_KIND("%s belongs in %s."),
  DROPPED_BY_SKIA(Severity.WARNING, "Today's Skia does not have %s."),
  COMMENT_GOES_ON(
      Severity.WARNING, "Skia does not end a comment at `**/`; put a space before the last `*`."),
  COLOR_FILTER_VERSION("Skia limits colour filters to `#version 100`."),
  MISPLACED_VERSION("`#version` must come before everything else."),

  BUILTIN_NAME("`%s` is the name of a built-in %s."),
  NOT_A_TYPE("`%s` is not a type."),
  NOT_A_VALUE("`%s` is a %s; follow it with `(…)` to get a value."),
  NOT_CALLABLE("This is `%s`, which cannot be called."),

  QUALIFIER_NOT_ALLOWED("`%s` cannot be used on %s."),
  QUALIFIER_CONFLICT("`%s` and `%s` cannot be combined."),
  QUALIFIER_NEEDED("%s needs %s."),
  UNKNOWN_LAYOUT("There is no layout qualifier `%s`."),
  LAYOUT_VALUE("The layout qualifier `%s` takes %s."),
  INVALID_OFFSET("The offset of `%s` must be a multiple of %s, and at least %s."),
  REPEATED_SETTING("%s is already set."),
  MIXED_SAMPLER_LAYOUTS(
      "Samplers with a `binding` cannot be mixed with samplers that have `texture` and `sampler`."),

  TYPE_NOT_ALLOWED("%s cannot be `%s`."),
  NESTED_ARRAY("SkSL has no arrays of arrays; use one array, or an array of structs."),
  ARRAY_SIZE("An array's size must be a constant integer above 0."),
  UNSIZED_ARRAY(
      "This array needs a size; only the last member of a `buffer` block can do without."),
  TOO_MANY_VALUES("%s too large: Skia's limit is 100,000 numbers."),
  EMPTY_STRUCT("`%s` needs at least one member."),
  STRUCT_TOO_DEEP("Structs can be nested at most 8 deep."),
  BLOCK_INSTANCE("An interface block declares at most one variable."),

  INITIALIZER_NOT_ALLOWED("%s cannot have an initializer."),
  MISSING_INITIALIZER("The constant `%s` needs a value."),
  NOT_CONSTANT("%s must be a constant expression."),
  UNSCOPED_VARIABLE("A declaration cannot be the whole body of a statement; put braces around it."),
  NOT_ASSIGNABLE("This cannot be changed: %s."),

  INVALID_OPERANDS("`%s` cannot be applied to %s."),
  BRANCH_MISMATCH("The two results of `?:` must have one type, but are `%s` and `%s`."),
  NOT_INDEXABLE("Only arrays, vectors and matrices can be indexed, but this is `%s`."),
  INDEX_OUT_OF_RANGE("The index %s is outside `%s`."),
  INVALID_SWIZZLE("`.%s` is not a swizzle of `%s`: %s."),
  INVALID_CONSTRUCTOR("`%s` cannot be made from %s."),

  MAIN_SIGNATURE("The `main` of %s must be declared as %s."),
  MISSING_MAIN("This %s has no `main`; declare it as %s."),
  MAIN_CALLED("`main` cannot be called."),
  MISSING_WORKGROUP_SIZE("A compute program needs a size, as in `layout(local_size_x = 64) in;`."),
  SIGNATURE_CONFLICT("This `%s` differs from an earlier one only in %s."),
  PROTOTYPE_NAME(
      "Skia takes the names of parameters from the prototype, so call this one `%s` there too."),
  UNDEFINED_FUNCTION("`%s` is declared, but never given a body."),
  RECURSION("SkSL has no recursion, but %s; write a loop instead."),
  CALL_DEPTH("Calls nest more than 50 deep here."),
  OUT_NEVER_ASSIGNED("`%s` is an `out` parameter, but is never given a value."),
  MISSING_RETURN("`%s` can reach its end without returning a value."),
  RETURN_VALUE("`%s` returns %s."),
  VERTEX_RETURN("The `main` of a vertex program cannot use `return`."),
  MISPLACED_JUMP("`%s` must be inside %s."),
  DUPLICATE_CASE("The case %s is already handled."),

  LOOP_FORM("In a runtime effect, %s."),
  LOOP_TOO_LONG("In a runtime effect, a loop must end in fewer than 100,000 turns."),
  DYNAMIC_INDEX("In a runtime effect, an index must be made of constants and loop counters.");

  private final Severity severity;
  private final String template;

  SkslProblem(String template) {
    this(Severity.ERROR, template);
  }

  SkslProblem(Severity severity, String template) {
    this.severity = severity;
    this.template = template;
  }

  @Override
  public Severity severity() {
    return severity;
  }

  @Override
  public String template() {
    return template;
  }
}
