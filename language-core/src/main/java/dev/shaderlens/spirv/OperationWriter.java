package dev.shaderlens.spirv;

import dev.shaderlens.constant.Operator;
import dev.shaderlens.ir.Constant;
import dev.shaderlens.ir.IrBuilder;
import dev.shaderlens.ir.Opcode;
import dev.shaderlens.ir.Operand;
import dev.shaderlens.ir.Operation;
import dev.shaderlens.ir.Procedure;
import dev.shaderlens.ir.Statement;
import dev.shaderlens.ir.TextureAccess;
import dev.shaderlens.ir.Variable;
import dev.shaderlens.type.Scalar;
import dev.shaderlens.type.Type;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Picks the instruction for each operation of the IR. */
final class OperationWriter {
  private final Emitter emitter;
  private final Map<Procedure, Integer> functions;

  OperationWriter(Emitter emitter, Map<Procedure, Integer> functions) {
    this.emitter = emitter;
    this.functions = functions;
  }

  /** Gives the id of the result. */
  int write(Statement.Apply apply) {
    Type type = apply.type();
    return switch (apply.operation()) {
      case Operation.Arithmetic(Operator operator) ->
          plain(arithmetic(operator, IrBuilder.scalar(apply.operand(0))), apply);
      case Operation.Extract(int index) ->
          emitter.emit(Op.COMPOSITE_EXTRACT, type, emitter.id(apply.operand(0)), index);
      case Operation.Swizzle(List<Integer> components) -> {
        int vector = emitter.id(apply.operand(0));
        yield emitter.emit(Op.VECTOR_SHUFFLE, type, vector, vector, components);
      }
      case Operation.Call(Procedure callee) ->
          emitter.emit(
              Op.FUNCTION_CALL,
              type,
              Objects.requireNonNull(functions.get(callee)),
              emitter.ids(apply.operands()));
      case TextureAccess access -> new ImageWriter(emitter, access, apply).write();
      case Opcode opcode when opcode.isAtomic() ->
          new SynchronizationWriter(emitter, apply).atomic(opcode);
      case Opcode opcode when opcode.isCollective() ->
          new SynchronizationWriter(emitter, apply).collective(opcode);
      case Opcode opcode -> write(opcode, apply);
    };
  }

  private int write(Opcode opcode, Statement.Apply apply) {
    return switch (opcode) {
      case COPY ->
          emitter.assembly.hasDebugInformation()
              ? plain(Op.COPY_OBJECT, apply)
              : emitter.id(apply.operand(0));
      case CONVERT -> convert(apply);
      case SELECT -> select(apply);
      case ARRAY_LENGTH -> {
        Variable root = apply.address().root();
        int member = GlobalWriter.isWrapped(root) ? 0 : root.type().partCount() - 1;
        yield emitter.emit(Op.ARRAY_LENGTH, Scalar.U32, emitter.root(root), member);
      }
      case STORAGE_BARRIER, TEXTURE_BARRIER, WORKGROUP_BARRIER ->
          new SynchronizationWriter(emitter, apply).barrier(opcode);
      default -> {
        Code instruction = instruction(opcode, apply);
        yield instruction instanceof Op op
            ? plain(op, apply)
            : emitter.emit(
                Op.EXT_INST,
                apply.type(),
                emitter.assembly.glsl,
                instruction,
                emitter.ids(apply.operands()));
      }
    };
  }

  /** The {@link Op} or {@link Glsl} instruction that takes the same operands. */
  private Code instruction(Opcode opcode, Statement.Apply apply) {
    Scalar scalar = Objects.requireNonNullElse(apply.type().scalar(), Scalar.U32);
    return switch (opcode) {
      case CONSTRUCT -> Op.COMPOSITE_CONSTRUCT;
      case COMPONENT -> Op.VECTOR_EXTRACT_DYNAMIC;
      case BITCAST,
          LOAD,
          STORE,
          ALL,
          ANY,
          DOT,
          IS_INF,
          IS_NAN,
          QUANTIZE_TO_F16,
          TRANSPOSE,
          DPDX,
          DPDY,
          FWIDTH ->
          Op.valueOf(opcode.name());
      case DPDX_COARSE, DPDX_FINE, DPDY_COARSE, DPDY_FINE, FWIDTH_COARSE, FWIDTH_FINE -> {
        emitter.assembly.require(Capability.DERIVATIVE_CONTROL);
        yield Op.valueOf(opcode.name());
      }
      case DISCARD -> {
        emitter.assembly.require(Capability.DEMOTE_TO_HELPER_INVOCATION);
        yield Op.DEMOTE_TO_HELPER_INVOCATION;
      }
      case MATRIX_PRODUCT ->
          apply.operand(0).type() instanceof Type.Vector
              ? Op.VECTOR_TIMES_MATRIX
              : apply.type() instanceof Type.Vector
                  ? Op.MATRIX_TIMES_VECTOR
                  : Op.MATRIX_TIMES_MATRIX;
      case COUNT_ONE_BITS -> Op.BIT_COUNT;
      case REVERSE_BITS -> Op.BIT_REVERSE;
      case INSERT_BITS -> Op.BIT_FIELD_INSERT;
      case EXTRACT_BITS -> scalar.isUnsigned() ? Op.BIT_FIELD_U_EXTRACT : Op.BIT_FIELD_S_EXTRACT;
      case FIRST_LEADING_BIT -> scalar.isUnsigned() ? Glsl.FIND_U_MSB : Glsl.FIND_S_MSB;
      case FIRST_TRAILING_BIT -> Glsl.FIND_I_LSB;
      case ABS -> scalar.isFloat() ? Glsl.F_ABS : Glsl.S_ABS;
      case SIGN -> scalar.isFloat() ? Glsl.F_SIGN : Glsl.S_SIGN;
      case MIN -> byScalar(scalar, Glsl.F_MIN, Glsl.S_MIN, Glsl.U_MIN);
      case MAX -> byScalar(scalar, Glsl.F_MAX, Glsl.S_MAX, Glsl.U_MAX);
      case CLAMP -> byScalar(scalar, Glsl.F_CLAMP, Glsl.S_CLAMP, Glsl.U_CLAMP);
      case MIX -> Glsl.F_MIX;
      case ROUND -> Glsl.ROUND_EVEN;
      case SMOOTHSTEP -> Glsl.SMOOTH_STEP;
      case FREXP -> Glsl.FREXP_STRUCT;
      case INVERSE -> Glsl.MATRIX_INVERSE;
      case PACK2X16FLOAT -> Glsl.PACK_HALF_2X16;
      case PACK2X16SNORM -> Glsl.PACK_SNORM_2X16;
      case PACK2X16UNORM -> Glsl.PACK_UNORM_2X16;
      case PACK4X8SNORM -> Glsl.PACK_SNORM_4X8;
      case PACK4X8UNORM -> Glsl.PACK_UNORM_4X8;
      case UNPACK2X16FLOAT -> Glsl.UNPACK_HALF_2X16;
      case UNPACK2X16SNORM -> Glsl.UNPACK_SNORM_2X16;
      case UNPACK2X16UNORM -> Glsl.UNPACK_UNORM_2X16;
      case UNPACK4X8SNORM -> Glsl.UNPACK_SNORM_4X8;
      case UNPACK4X8UNORM -> Glsl.UNPACK_UNORM_4X8;
      default -> Glsl.valueOf(opcode.name());
    };
  }

  private int plain(Op op, Statement.Apply apply) {
    return emitter.emit(op, apply.type(), emitter.ids(apply.operands()));
  }

  /** Before SPIR-V 1.4, vectors need a condition for each component. */
  private int select(Statement.Apply apply) {
    List<Integer> ids = emitter.ids(apply.operands());
    int condition = ids.getFirst();
    if (apply.type() instanceof Type.Vector vector && apply.operand(0).type() instanceof Scalar) {
      condition =
          emitter.emit(
              Op.COMPOSITE_CONSTRUCT,
              vector.withScalar(Scalar.BOOL),
              Collections.nCopies(vector.size(), condition));
    }
    return emitter.emit(Op.SELECT, apply.type(), condition, ids.subList(1, ids.size()));
  }

  private int convert(Statement.Apply apply) {
    Operand value = apply.operand(0);
    Scalar from = IrBuilder.scalar(value);
    Scalar to = IrBuilder.scalar(apply.result());
    Type type = apply.type();
    if (from == Scalar.BOOL) {
      return emitter.emit(
          Op.SELECT, type, emitter.ids(List.of(value, Constant.of(type, 1), Constant.zero(type))));
    }
    if (to == Scalar.BOOL) {
      return emitter.emit(
          arithmetic(Operator.NOT_EQUAL, from),
          type,
          emitter.ids(List.of(value, Constant.zero(value.type()))));
    }
    Op fromFloat = byScalar(to, Op.F_CONVERT, Op.CONVERT_F_TO_S, Op.CONVERT_F_TO_U);
    return plain(byScalar(from, fromFloat, Op.CONVERT_S_TO_F, Op.CONVERT_U_TO_F), apply);
  }

  private static Op arithmetic(Operator operator, Scalar scalar) {
    boolean logical = scalar == Scalar.BOOL;
    return switch (operator) {
      case NEGATE -> scalar.isFloat() ? Op.F_NEGATE : Op.S_NEGATE;
      case NOT -> Op.LOGICAL_NOT;
      case COMPLEMENT -> Op.NOT;
      case ADD -> scalar.isFloat() ? Op.F_ADD : Op.I_ADD;
      case SUBTRACT -> scalar.isFloat() ? Op.F_SUB : Op.I_SUB;
      case MULTIPLY -> scalar.isFloat() ? Op.F_MUL : Op.I_MUL;
      case DIVIDE -> byScalar(scalar, Op.F_DIV, Op.S_DIV, Op.U_DIV);
      case REMAINDER -> byScalar(scalar, Op.F_REM, Op.S_REM, Op.U_MOD);
      case AND, LOGICAL_AND -> logical ? Op.LOGICAL_AND : Op.BITWISE_AND;
      case OR, LOGICAL_OR -> logical ? Op.LOGICAL_OR : Op.BITWISE_OR;
      case XOR, LOGICAL_XOR -> logical ? Op.LOGICAL_NOT_EQUAL : Op.BITWISE_XOR;
      case SHIFT_LEFT -> Op.SHIFT_LEFT_LOGICAL;
      case SHIFT_RIGHT -> scalar.isUnsigned() ? Op.SHIFT_RIGHT_LOGICAL : Op.SHIFT_RIGHT_ARITHMETIC;
      case EQUAL -> logical ? Op.LOGICAL_EQUAL : scalar.isFloat() ? Op.F_ORD_EQUAL : Op.I_EQUAL;
      case NOT_EQUAL ->
          logical ? Op.LOGICAL_NOT_EQUAL : scalar.isFloat() ? Op.F_UNORD_NOT_EQUAL : Op.I_NOT_EQUAL;
      case LESS -> byScalar(scalar, Op.F_ORD_LESS_THAN, Op.S_LESS_THAN, Op.U_LESS_THAN);
      case LESS_OR_EQUAL ->
          byScalar(scalar, Op.F_ORD_LESS_THAN_EQUAL, Op.S_LESS_THAN_EQUAL, Op.U_LESS_THAN_EQUAL);
      case GREATER -> byScalar(scalar, Op.F_ORD_GREATER_THAN, Op.S_GREATER_THAN, Op.U_GREATER_THAN);
      case GREATER_OR_EQUAL ->
          byScalar(
              scalar,
              Op.F_ORD_GREATER_THAN_EQUAL,
              Op.S_GREATER_THAN_EQUAL,
              Op.U_GREATER_THAN_EQUAL);
    };
  }

  static <T> T byScalar(Scalar scalar, T real, T signed, T unsigned) {
    return scalar.isFloat() ? real : scalar.isUnsigned() ? unsigned : signed;
  }
}
