package dev.shaderlens.emulator.kernel;

import static java.lang.constant.ConstantDescs.CD_int;
import static java.lang.constant.ConstantDescs.CD_void;
import static java.lang.constant.ConstantDescs.INIT_NAME;
import static java.lang.constant.ConstantDescs.MTD_void;

import java.lang.classfile.ClassFile;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Label;
import java.lang.classfile.constantpool.ConstantPoolBuilder;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.lang.invoke.MethodHandles;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;

/** Turns a shape into a hidden class, which is unloaded once nothing refers to its kernel. */
final class KernelWriter {
  private static final ClassDesc KERNEL = ClassDesc.of(Kernel.class.getName());
  private static final ClassDesc BITS = ClassDesc.of(IntVector.class.getName());
  private static final ClassDesc FLOATS = ClassDesc.of(FloatVector.class.getName());
  private static final MethodTypeDesc RUN =
      MethodTypeDesc.of(CD_void, CD_int.arrayType(), CD_int.arrayType(), CD_int.arrayType());

  // The local variables of Kernel.run.
  private static final int REGISTERS = 1;
  private static final int OPERANDS = 2;
  private static final int LIVE = 3;
  private static final int POSITION = 4;
  private static final int LANE = 5;
  private static final int ADDRESS = 6;
  private static final int FIRST_OF_SNIPPETS = 7;
  private static final int FIRST_OPERAND = FIRST_OF_SNIPPETS + Snippet.LOCALS;

  private final CodeBuilder out;

  /** For each node, the locals that hold it as bits, floats or a mask; its own form comes first. */
  private final List<SequencedMap<ClassDesc, Integer>> forms = new ArrayList<>();

  private int nextOperand = FIRST_OPERAND;
  private int nextLocal;

  private KernelWriter(CodeBuilder out) {
    this.out = out;
  }

  static Kernel define(Shape shape) {
    ConstantPoolBuilder pool = Snippet.newConstantPool();
    byte[] bytes =
        ClassFile.of()
            .build(
                pool.classEntry(ClassDesc.of(Kernel.class.getName() + "Loop")),
                pool,
                type ->
                    type.withSuperclass(KERNEL)
                        .withMethodBody(
                            INIT_NAME,
                            MTD_void,
                            ClassFile.ACC_PUBLIC,
                            code ->
                                code.aload(0).invokespecial(KERNEL, INIT_NAME, MTD_void).return_())
                        .withMethodBody(
                            "run",
                            RUN,
                            ClassFile.ACC_PUBLIC,
                            code -> new KernelWriter(code).loop(shape)));
    try {
      return (Kernel)
          MethodHandles.lookup()
              .defineHiddenClass(bytes, true)
              .lookupClass()
              .getConstructor()
              .newInstance();
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("cannot define a kernel", e);
    }
  }

  private void loop(Shape shape) {
    Label body = out.newLabel();
    Label done = out.newLabel();
    out.iconst_0().istore(POSITION);
    nextLane().iflt(done);
    // A null check left in the loop would make the JIT compile the body once more.
    out.aload(REGISTERS).arraylength().pop();
    nextLocal = FIRST_OPERAND;
    shape.nodes().forEach(this::fetchOperands);
    out.labelBinding(body);
    // The JIT copies the first block of a loop if that block can leave it.
    Label rest = out.newLabel();
    out.goto_(rest).labelBinding(rest);
    shape.nodes().forEach(this::write);
    out.iinc(POSITION, 1);
    nextLane().ifge(body);
    out.labelBinding(done).return_();
  }

  /** Masking the position spares a bounds check, for which the JIT would compile the body again. */
  private CodeBuilder nextLane() {
    out.aload(LIVE).iload(POSITION).aload(LIVE).arraylength().iconst_1().isub().iand();
    return out.iaload().dup().istore(LANE);
  }

  /** For a uniform register, it is the value that is kept at hand rather than the address. */
  private void fetchOperands(Shape.Node node) {
    for (int i = 0; i < node.operandCount(); i++) {
      out.aload(OPERANDS).loadConstant(nextLocal - FIRST_OPERAND).iaload();
      if (node instanceof Shape.Load load && load.stride() == Shape.Stride.UNIFORM) {
        out.aload(REGISTERS).swap().iaload();
      }
      out.istore(nextLocal++);
    }
  }

  private void write(Shape.Node node) {
    SequencedMap<ClassDesc, Integer> known = new LinkedHashMap<>();
    forms.add(known);
    switch (node) {
      case Shape.Load(Shape.Stride stride) when stride == Shape.Stride.UNIFORM ->
          keep(known, Snippet.named("broadcast"), nextOperand++);
      case Shape.Load(Shape.Stride stride) ->
          keep(known, Snippet.named("load"), REGISTERS, address(stride));
      case Shape.Store(int value, Shape.Stride stride) ->
          Snippet.named("store")
              .copyInto(
                  out,
                  new int[] {local(value, BITS), REGISTERS, address(stride)},
                  FIRST_OF_SNIPPETS);
      case Shape.Apply(Primitive primitive, List<Integer> arguments) -> {
        Snippet snippet = Snippet.of(primitive);
        int[] locals = new int[arguments.size()];
        Arrays.setAll(locals, i -> local(arguments.get(i), snippet.parameters().get(i)));
        keep(known, snippet, locals);
      }
    }
  }

  /** The local that holds the address of the next operand. */
  private int address(Shape.Stride stride) {
    if (stride == Shape.Stride.UNIFORM) {
      return nextOperand++;
    }
    out.iload(nextOperand++).iload(LANE);
    if (stride == Shape.Stride.EITHER) {
      out.iload(nextOperand++).iand();
    }
    out.iadd().istore(ADDRESS);
    return ADDRESS;
  }

  /** The local that holds a node in the wanted form. Floats and masks convert by way of bits. */
  private int local(int node, ClassDesc wanted) {
    SequencedMap<ClassDesc, Integer> known = forms.get(node);
    Integer local = known.get(wanted);
    if (local != null) {
      return local;
    } else if (wanted.equals(BITS)) {
      return keep(
          known,
          Snippet.named(known.containsKey(FLOATS) ? "floatsAsBits" : "maskAsBits"),
          known.firstEntry().getValue());
    }
    return keep(
        known,
        Snippet.named(wanted.equals(FLOATS) ? "bitsAsFloats" : "bitsAsMask"),
        local(node, BITS));
  }

  private int keep(Map<ClassDesc, Integer> known, Snippet snippet, int... arguments) {
    snippet.copyInto(out, arguments, FIRST_OF_SNIPPETS);
    out.astore(nextLocal);
    known.put(snippet.result(), nextLocal);
    return nextLocal++;
  }
}
