package dev.shaderlens.hlsl;

import dev.shaderlens.ir.Address;
import dev.shaderlens.ir.BuffersAsWords;
import dev.shaderlens.ir.IrModule;
import dev.shaderlens.ir.Procedure;
import dev.shaderlens.ir.SplitBufferAccess;
import dev.shaderlens.ir.Variable;
import dev.shaderlens.type.AddressSpace;
import dev.shaderlens.type.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Writes a module as one HLSL file, with a function for each entry point. */
public final class HlslWriter {
  private final Declarations declarations = new Declarations();
  private final Globals globals;

  private HlslWriter(IrModule module) {
    this.globals = new Globals(declarations, module.globals());
  }

  /** Throws a {@link CompileException} for what HLSL cannot express. */
  public static String write(IrModule module) {
    IrModule legal = legalize(module);
    return new HlslWriter(legal).file(legal);
  }

  /** Runs the passes that leave only what HLSL can express. */
  static IrModule legalize(IrModule module) {
    Predicate<Variable> asBytes =
        variable -> variable.space().isHostShared() || variable.type() instanceof Type.Buffer;
    Predicate<Variable> asWords = asBytes.and(variable -> variable.space() != AddressSpace.STORAGE);
    return Polyfills.run(BuffersAsWords.run(SplitBufferAccess.run(module, asBytes), asWords));
  }

  private String file(IrModule module) {
    // Hosts look for entry points by name, so those choose first.
    module.entries().forEach(entry -> declarations.names.of(entry.procedure(), entry.name()));
    module.globals().stream()
        .filter(variable ->
            variable.space() != AddressSpace.INPUT && variable.space() != AddressSpace.OUTPUT)
        .forEach(globals::declare);
    module.procedures().forEach(procedure -> declarations.names.of(procedure, procedure.name()));
    Map<Procedure, EntrySignature> signatures = new HashMap<>();
    module
        .entries()
        .forEach(entry ->
            signatures.put(entry.procedure(), new EntrySignature(entry, declarations, globals)));
    String functions =
        module.procedures().stream()
            .map(procedure -> function(procedure, signatures.get(procedure)))
            .collect(Collectors.joining("\n"));
    return (declarations.text().stripTrailing() + "\n\n" + functions).stripLeading();
  }

  private String function(Procedure procedure, @Nullable EntrySignature signature) {
    Body body = new Body(declarations, globals, procedure);
    String heading = signature == null ? heading(procedure, body) : signature.heading();
    List<String> lines = new ArrayList<>(new StatementPrinter(body).print(procedure.body()));
    if (signature != null) {
      lines.addAll(0, signature.prologue());
      lines.addAll(signature.epilogue());
    }
    return lines.stream()
        .map(line -> "  " + line + "\n")
        .collect(Collectors.joining("", heading + " {\n", "}\n"));
  }

  private String heading(Procedure procedure, Body body) {
    String start =
        declarations.type(procedure.result())
            + " "
            + declarations.names.of(procedure, procedure.name())
            + "(";
    return procedure.parameters().stream()
        .map(parameter ->
            (parameter instanceof Address ? "inout " : "")
                + declarations.declare(parameter.type(), body.take(parameter).text()))
        .collect(Collectors.joining(", ", start, ")"));
  }
}
