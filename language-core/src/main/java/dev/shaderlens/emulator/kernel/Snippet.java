package dev.shaderlens.emulator.kernel;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.classfile.Attributes;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassModel;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.CodeElement;
import java.lang.classfile.Instruction;
import java.lang.classfile.MethodModel;
import java.lang.classfile.TypeKind;
import java.lang.classfile.constantpool.ConstantPoolBuilder;
import java.lang.classfile.instruction.InvokeInstruction;
import java.lang.classfile.instruction.LoadInstruction;
import java.lang.classfile.instruction.ReturnInstruction;
import java.lang.classfile.instruction.StoreInstruction;
import java.lang.constant.ClassDesc;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/** The bytecode of a method of {@link Arithmetic}, ready to be copied into a kernel. */
record Snippet(List<ClassDesc> parameters, ClassDesc result, int locals, List<CodeElement> code) {
  /** The local variables that a snippet may use, with those that it calls. */
  static final int LOCALS = 16;

  private static final ClassModel ARITHMETIC = parse();
  private static final Map<String, Snippet> BY_NAME = index();
  private static final Map<Primitive, Snippet> BY_PRIMITIVE =
      Arrays.stream(Primitive.values())
          .collect(
              Collectors.toUnmodifiableMap(
                  primitive -> primitive, primitive -> named(primitive.name().replace("_", ""))));

  /** A pool in which the code of every snippet is valid as it is. */
  static ConstantPoolBuilder newConstantPool() {
    return ConstantPoolBuilder.of(ARITHMETIC);
  }

  static Snippet of(Primitive primitive) {
    return Objects.requireNonNull(BY_PRIMITIVE.get(primitive));
  }

  static Snippet named(String name) {
    return Objects.requireNonNull(BY_NAME.get(name.toLowerCase(Locale.ROOT)), name);
  }

  /**
   * Leaves the result on the stack, as a call would.
   *
   * @param arguments the locals that hold the arguments
   * @param firstLocal the first of the locals that may be overwritten
   */
  void copyInto(CodeBuilder out, int[] arguments, int firstLocal) {
    for (CodeElement element : code) {
      switch (element) {
        case LoadInstruction load ->
            out.loadLocal(
                load.typeKind(),
                load.slot() < arguments.length ? arguments[load.slot()] : firstLocal + load.slot());
        case StoreInstruction store -> out.storeLocal(store.typeKind(), firstLocal + store.slot());
        case InvokeInstruction call when call.owner().index() == ARITHMETIC.thisClass().index() ->
            named(call.name().stringValue()).copyCall(out, firstLocal + locals);
        default -> out.with(element);
      }
    }
  }

  /** Takes the arguments from the stack. */
  private void copyCall(CodeBuilder out, int firstLocal) {
    for (int i = parameters.size() - 1; i >= 0; i--) {
      out.storeLocal(TypeKind.from(parameters.get(i)), firstLocal + i);
    }
    copyInto(out, new int[0], firstLocal);
  }

  private static ClassModel parse() {
    try (InputStream in =
        Objects.requireNonNull(Arithmetic.class.getResourceAsStream("Arithmetic.class"))) {
      return ClassFile.of().parse(in.readAllBytes());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Map<String, Snippet> index() {
    Map<String, Snippet> snippets = new HashMap<>();
    for (MethodModel method : ARITHMETIC.methods()) {
      List<CodeElement> code =
          method
              .code()
              .orElseThrow()
              .elementStream()
              .filter(element ->
                  element instanceof Instruction && !(element instanceof ReturnInstruction))
              .toList();
      snippets.put(
          method.methodName().stringValue().toLowerCase(Locale.ROOT),
          new Snippet(
              method.methodTypeSymbol().parameterList(),
              method.methodTypeSymbol().returnType(),
              method.findAttribute(Attributes.code()).orElseThrow().maxLocals(),
              code));
    }
    return Map.copyOf(snippets);
  }
}
