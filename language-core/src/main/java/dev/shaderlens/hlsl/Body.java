package dev.shaderlens.hlsl;

import dev.shaderlens.ir.Address;
import dev.shaderlens.ir.Constant;
import dev.shaderlens.ir.Opcode;
import dev.shaderlens.ir.Operand;
import dev.shaderlens.ir.Operation;
import dev.shaderlens.ir.Procedure;
import dev.shaderlens.ir.Statement;
import dev.shaderlens.ir.Temporary;
import dev.shaderlens.ir.TextureAccess;
import dev.shaderlens.ir.Variable;
import dev.shaderlens.type.Special;
import dev.shaderlens.type.StructType;
import dev.shaderlens.type.Type;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.SequencedMap;

/**
 * The lines of a function as they are written. An expression that is used once is held back until
 * then, unless memory that it reads may change first.
 */
final class Body {
  /**
   * Longer expressions get a variable, which also keeps deep nesting from costing quadratic time.
   */
  private static final int LONGEST_INLINE = 120;

  private record Pending(Snippet snippet, boolean readsMemory) {}

  final Declarations declarations;
  final Globals globals;

  private final Names names;
  private final Usage usage;
  private final SequencedMap<Temporary, Pending> pending = new LinkedHashMap<>();
  private List<String> lines = new ArrayList<>();

  /** Whether an operand of the operation being printed was held back and reads memory. */
  private boolean tookMemoryRead;

  Body(Declarations declarations, Globals globals, Procedure procedure) {
    this.declarations = declarations;
    this.globals = globals;
    this.names = new Names(declarations.names);
    this.usage = new Usage(procedure);
  }

  /** Gives the lines that {@code writer} writes. */
  List<String> capture(Runnable writer) {
    List<String> outer = lines;
    List<String> inner = new ArrayList<>();
    lines = inner;
    writer.run();
    lines = outer;
    return inner;
  }

  /** Takes back the last line, if it declares a variable that only this loop uses. */
  String takeDeclaration(Variable counter, Statement.Loop loop) {
    boolean declares =
        !counter.isGlobal()
            && !lines.isEmpty()
            && lines
                .getLast()
                .startsWith(declarations.declare(counter.type(), name(counter)) + " = ");
    return declares && usage.isOnlyUsedIn(loop, counter) ? lines.removeLast() : ";";
  }

  boolean isAtBlockStart() {
    return lines.isEmpty();
  }

  /** Adds a line that changes nothing that exists already. */
  void line(String line) {
    lines.add(line);
    tookMemoryRead = false;
  }

  /** Adds a line that may change memory. */
  void effect(String line) {
    settle();
    line(line);
  }

  void nested(List<String> block) {
    block.forEach(line -> line("  " + line));
  }

  /** Gives a variable to each expression that is held back and reads memory. */
  void settle() {
    pending
        .entrySet()
        .removeIf(entry -> {
          if (entry.getValue().readsMemory) {
            line(declaration(entry.getKey(), entry.getValue().snippet.text()));
          }
          return entry.getValue().readsMemory;
        });
  }

  /** Says how the result of an operation is computed. */
  void define(Statement.Apply apply, Snippet snippet) {
    Temporary result = apply.result();
    if (apply.operation().isOrdered() || apply.type() == Special.VOID) {
      settle();
      line(usage.isUsed(result) ? declaration(result, snippet.text()) : snippet.text() + ";");
    } else if (result.name().isEmpty()
        && usage.canInline(result)
        && snippet.text().length() <= LONGEST_INLINE) {
      boolean reads =
          apply.operation() == Opcode.LOAD
              || apply.operation() instanceof TextureAccess
              || apply.operation() instanceof Operation.Call;
      pending.put(result, new Pending(snippet, reads || tookMemoryRead));
    } else if (usage.isUsed(result) || !result.name().isEmpty()) {
      line(declaration(result, snippet.text()));
    }
    tookMemoryRead = false;
  }

  /** Gives a result a variable now, if anything uses it. */
  void defineIfUsed(Temporary result, Snippet snippet) {
    if (usage.isUsed(result)) {
      line(declaration(result, snippet.text()));
    }
  }

  String declaration(Temporary value, String initializer) {
    return declarations.define(value.type(), name(value), initializer);
  }

  /** Declares a variable that a following line fills, and gives its name. */
  String scratch(Type type) {
    String name = names.fresh("");
    line(declarations.define(type, name, declarations.initializer(Constant.zero(type))));
    return name;
  }

  String name(Temporary value) {
    return names.of(value, value.name());
  }

  String name(Variable variable) {
    return variable.isGlobal() ? globals.name(variable) : names.of(variable, variable.name());
  }

  List<Snippet> take(List<Operand> operands) {
    return operands.stream().map(this::take).toList();
  }

  /** The text of an operand, for one use. */
  Snippet take(Operand operand) {
    return switch (operand) {
      case Constant constant -> declarations.constant(constant);
      case Address address -> address(address);
      case Temporary value -> {
        Pending held = pending.remove(value);
        tookMemoryRead |= held != null && held.readsMemory;
        yield held == null ? Snippet.primary(name(value)) : held.snippet;
      }
    };
  }

  /** What follows a composite to pick a part of it. */
  String selector(Type whole, int index) {
    return switch (whole) {
      case StructType struct -> "." + declarations.member(struct, index);
      case Type.Vector _ -> "." + "xyzw".charAt(index);
      default -> "[" + index + "]";
    };
  }

  private Snippet address(Address address) {
    StringBuilder text = new StringBuilder(name(address.root()));
    Type whole = address.root().type();
    for (Address.Step step : address.steps()) {
      text.append(
          switch (step) {
            case Address.Member member -> selector(whole, member.index());
            case Address.Element(var _, Constant index) -> selector(whole, (int) index.integer());
            case Address.Element(var _, Operand index) -> "[" + take(index).text() + "]";
            case Address.View _ ->
                throw new IllegalArgumentException("a view is reached through its offset");
          });
      whole = step.type();
    }
    return Snippet.primary(text.toString());
  }
}
