package dev.shaderlens.spirv;

import dev.shaderlens.ir.Operand;
import dev.shaderlens.ir.Statement;
import dev.shaderlens.ir.TextureAccess;
import dev.shaderlens.ir.TextureAccess.Role;
import dev.shaderlens.type.TextureType;
import dev.shaderlens.type.Type;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** Writes one operation on a texture. */
final class ImageWriter {
  private final Emitter emitter;
  private final TextureAccess.Kind kind;
  private final Type result;
  private final Map<Role, Operand> operands;
  private final TextureType texture;

  ImageWriter(Emitter emitter, TextureAccess access, Statement.Apply apply) {
    this.emitter = emitter;
    this.kind = access.kind();
    this.result = apply.type();
    this.operands = access.byRole(apply.operands());
    this.texture = TextureAccess.textureOf(operand(Role.TEXTURE));
  }

  int write() {
    boolean compares = operands.containsKey(Role.REFERENCE);
    return switch (kind) {
      case SAMPLE -> {
        boolean explicit =
            operands.containsKey(Role.LEVEL) || operands.containsKey(Role.GRADIENT_X);
        Op plain = explicit ? Op.IMAGE_SAMPLE_EXPLICIT_LOD : Op.IMAGE_SAMPLE_IMPLICIT_LOD;
        Op comparing =
            explicit ? Op.IMAGE_SAMPLE_DREF_EXPLICIT_LOD : Op.IMAGE_SAMPLE_DREF_IMPLICIT_LOD;
        yield access(compares ? comparing : plain, sampledImage());
      }
      case GATHER -> access(compares ? Op.IMAGE_DREF_GATHER : Op.IMAGE_GATHER, sampledImage());
      case LOAD ->
          access(TypeWriter.isStorageImage(texture) ? Op.IMAGE_READ : Op.IMAGE_FETCH, image());
      case STORE -> access(Op.IMAGE_WRITE, image());
      case SIZE ->
          query(operands.containsKey(Role.LEVEL) ? Op.IMAGE_QUERY_SIZE_LOD : Op.IMAGE_QUERY_SIZE);
      case LEVELS -> query(Op.IMAGE_QUERY_LEVELS);
      case SAMPLES -> query(Op.IMAGE_QUERY_SAMPLES);
    };
  }

  private int query(Op op) {
    emitter.assembly.require(Capability.IMAGE_QUERY);
    return emitter.emit(op, result, image(), ids(Role.LEVEL));
  }

  private int access(Op op, int image) {
    int mask =
        bit(Role.BIAS, ImageOperand.BIAS)
            | bit(Role.LEVEL, ImageOperand.LOD)
            | bit(Role.GRADIENT_X, ImageOperand.GRAD)
            | bit(Role.OFFSET, ImageOperand.CONST_OFFSET)
            | bit(Role.SAMPLE, ImageOperand.SAMPLE);
    return emitter.emit(
        op,
        result,
        image,
        ids(Role.COORDINATES, Role.REFERENCE, Role.COMPONENT, Role.VALUE),
        mask == 0 ? List.of() : List.of(mask),
        ids(Role.BIAS, Role.LEVEL, Role.GRADIENT_X, Role.GRADIENT_Y, Role.OFFSET, Role.SAMPLE));
  }

  private int image() {
    int handle = load(Role.TEXTURE);
    return operand(Role.TEXTURE).type() instanceof Type.CombinedSampler
        ? emitter.emit(Op.IMAGE, texture, handle)
        : handle;
  }

  private int sampledImage() {
    return operands.containsKey(Role.SAMPLER)
        ? emitter.emit(
            Op.SAMPLED_IMAGE, new Type.CombinedSampler(texture), image(), load(Role.SAMPLER))
        : load(Role.TEXTURE);
  }

  private int load(Role role) {
    return emitter.emit(Op.LOAD, operand(role).type(), emitter.id(operand(role)));
  }

  private int bit(Role role, ImageOperand flag) {
    return operands.containsKey(role) ? flag.code() : 0;
  }

  /** The ids of those of the operands that are present. */
  private List<Integer> ids(Role... roles) {
    return emitter.ids(Stream.of(roles).filter(operands::containsKey).map(this::operand).toList());
  }

  private Operand operand(Role role) {
    return Objects.requireNonNull(operands.get(role));
  }
}
