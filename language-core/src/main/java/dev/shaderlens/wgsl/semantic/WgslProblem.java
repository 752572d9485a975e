package dev.shaderlens.wgsl.semantic;

import dev.shaderlens.diagnostic.Problem;
import dev.shaderlens.diagnostic.Severity;

/** The catalogue of WGSL's rules. */
enum WgslProblem implements Problem {
  // Modules and directives
  DECLARATION_CYCLE("`%s` depends on itself: %s."),
  RECURSION("WGSL has no recursion, but `%s` calls itself: %s."),
  LATE_DIRECTIVE("A directive must come before all declarations."),
  UNKNOWN_WORD("`%s` is not %s."),
  EXPECTED_WORD("This must be %s."),
  NEEDS_WGPU("%s is an extension of wgpu, which browsers do not have."),
  NEEDS_EXTENSION("%s needs `%s %s;` at the top of the file."),
  UNKNOWN_RULE(Severity.WARNING, "There is no diagnostic rule named `%s`."),
  CONFLICTING_FILTER("The rule `%s` already has a filter here."),
  PAST_LIMIT("%s cannot be more than %s, but it is %s."),

  // Names and types
  WRONG_KIND_OF_NAME("`%s` is %s, but %s is needed here."),
  EXPECTED_TYPE("A type is needed here, but this is a value."),
  TEMPLATE_COUNT("`%s` takes %s in angle brackets."),
  INVALID_COMPONENT("`%s` cannot hold `%s`; it holds %s."),
  INVALID_COUNT("%s must be %s."),
  ACCESS_MODE_NOT_ALLOWED("Only the `storage` address space takes an access mode."),
  INVALID_ACCESS_MODE("%s cannot be `%s`; use `read` or `read_write`."),
  WRONG_ADDRESS_SPACE("`%s` cannot be in the `%s` address space, because %s."),
  UNUSABLE_TYPE("%s cannot have the type `%s`, because %s."),
  EMPTY_STRUCT("A structure needs at least one member."),
  UNIFORM_LAYOUT(
      Severity.WARNING,
      "%s, but a uniform buffer needs a multiple of 16 in browsers that lack"
          + " `uniform_buffer_standard_layout`."),

  // Variables
  NEEDS_INITIALIZER("A `%s` needs a value."),
  NEEDS_TYPE("`%s` needs a type or a value."),
  NOT_IN_FUNCTION("An `override` must be declared outside functions."),
  NEEDS_ADDRESS_SPACE("A `var` outside functions needs an address space, as in `var<private>`."),
  INVALID_ADDRESS_SPACE("%s cannot be in the `%s` address space."),
  INITIALIZER_NOT_ALLOWED("A variable in the `%s` address space cannot have an initial value."),
  NEEDS_BINDING("`%s` is a resource, so it needs both `@group` and `@binding`."),
  BINDING_NOT_ALLOWED("Only buffers, textures and samplers have `@group` and `@binding`."),
  BINDING_CLASH(
      "`%s` and `%s` are both at `@group(%s) @binding(%s)`, and one entry point uses both."),
  DUPLICATE_ID("`@id(%s)` is already taken by `%s`."),

  // Expressions
  INVALID_LITERAL("%s"),
  NOT_CONSTANT("%s must be known %s, but this is known only %s."),
  ASSERTION_FAILED("This assertion is false."),
  NOT_INDEXABLE("`%s` cannot be indexed; only arrays, vectors and matrices can."),
  INDEX_OUT_OF_BOUNDS("The index %s is outside `%s`."),
  INVALID_SWIZZLE("`%s` is not a swizzle of `%s`: %s."),
  NO_ADDRESS("`&` cannot take the address of %s."),
  NOT_A_POINTER("`*` needs a pointer, but this is `%s`."),
  NOT_LOADABLE("`%s` cannot be read as a whole, because %s."),
  NO_VALUE("`%s` does not return a value."),
  RESULT_UNUSED("The result of `%s` must be used."),
  ENTRY_POINT_CALLED("`%s` is an entry point, so it cannot be called."),
  REMOVED_BUILTIN("%s is older WGSL and has been removed."),
  NO_COMMON_TYPE("%s must all have one type, but this is `%s` and an earlier one is `%s`."),
  BUFFER_TOO_SMALL("This buffer has %s bytes, but `%s` views %s."),

  // Statements
  NOT_ASSIGNABLE("This cannot be assigned to, because %s."),
  NOT_AN_INTEGER("%s must be an `i32` or a `u32`, but this is `%s`."),
  MISPLACED_STATEMENT("`%s` %s."),
  CONTINUE_SKIPS_DECLARATION(
      "This `continue` skips the declaration of `%s`, which `continuing` uses."),
  ENDLESS_LOOP("This loop never ends; it needs a `break` or a `return`."),
  MISSING_RETURN("`%s` can reach its end without returning %s."),
  UNEXPECTED_RETURN_VALUE("`%s` has no return type, so it cannot return a value."),
  MISSING_RETURN_VALUE("`%s` must return `%s`."),
  MISSING_DEFAULT("A `switch` needs a `default` clause."),
  DUPLICATE_CASE("This `switch` already has %s."),

  // Attributes and entry points
  MISPLACED_ATTRIBUTE("`@%s` cannot be put on %s."),
  DUPLICATE_ATTRIBUTE("`@%s` cannot be combined with the `@%s` before it."),
  ATTRIBUTE_ARGUMENTS("`@%s` takes %s."),
  INVALID_ATTRIBUTE_VALUE("The value of `@%s` must be %s, but it is %s."),
  ATTRIBUTE_NEEDS("`@%s` needs %s."),
  WRONG_BUILTIN_STAGE("`@builtin(%s)` is not %s of a %s shader."),
  MISSING_IO("%s needs `@location` or `@builtin`, because it is %s of an entry point."),
  INVALID_IO("%s cannot be %s of a %s shader."),
  DUPLICATE_IO("`%s` is used twice among the %ss of `%s`."),
  NEEDS_FLAT("An integer that passes from vertex to fragment needs `@interpolate(flat)`."),
  MISSING_POSITION("A vertex shader must return `@builtin(position)`."),
  WRONG_STAGE("%s cannot be used in a %s shader."),
  TWO_IMMEDIATES("`%s` uses both `%s` and `%s`, but may use only one `immediate` variable."),

  // Analyses of whole functions
  ALIASED_POINTER("This pointer reaches `%s`, which `%s` also reaches %s, and one of them writes."),
  NON_UNIFORM_CALL("`%s` must be reached by all invocations %s, but some may skip it."),
  NON_UNIFORM_ARGUMENT(
      "This argument of `%s` must be the same for all invocations %s, but it may vary.");

  private final Severity severity;
  private final String template;

  WgslProblem(String template) {
    this(Severity.ERROR, template);
  }

  WgslProblem(Severity severity, String template) {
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
