package dev.shaderlens.spirv;

import dev.shaderlens.ir.Constant;
import dev.shaderlens.type.AddressSpace;
import dev.shaderlens.type.Count;
import dev.shaderlens.type.Layout;
import dev.shaderlens.type.Scalar;
import dev.shaderlens.type.Special;
import dev.shaderlens.type.StructType;
import dev.shaderlens.type.TexelFormat;
import dev.shaderlens.type.TextureType;
import dev.shaderlens.type.Type;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Declares types and constants. Those in buffers carry their layout, and are types of their own.
 */
final class TypeWriter {
  /** The storage formats that every Vulkan device has. */
  private static final Set<TexelFormat> BASIC_FORMATS =
      Set.of(
          TexelFormat.RGBA8UNORM,
          TexelFormat.RGBA8SNORM,
          TexelFormat.RGBA8UINT,
          TexelFormat.RGBA8SINT,
          TexelFormat.RGBA16UINT,
          TexelFormat.RGBA16SINT,
          TexelFormat.RGBA16FLOAT,
          TexelFormat.R32UINT,
          TexelFormat.R32SINT,
          TexelFormat.R32FLOAT,
          TexelFormat.RGBA32UINT,
          TexelFormat.RGBA32SINT,
          TexelFormat.RGBA32FLOAT);

  private enum Form {
    PLAIN,
    LAID_OUT,
    BLOCK
  }

  private record Key(Type type, Form form) {}

  private final Assembly assembly;
  private final Map<Key, Integer> ids = new HashMap<>();

  TypeWriter(Assembly assembly) {
    this.assembly = assembly;
  }

  int of(Type type) {
    return of(type, Form.PLAIN);
  }

  int pointer(AddressSpace space, Type type) {
    return pointer(space, of(type, space.isHostShared() ? Form.LAID_OUT : Form.PLAIN));
  }

  /** A pointer to a whole buffer. */
  int blockPointer(AddressSpace space, StructType struct) {
    return pointer(space, of(struct, Form.BLOCK));
  }

  int constant(Constant constant) {
    int type = of(constant.type());
    return switch (constant.type()) {
      case Scalar.BOOL ->
          assembly.constant(
              constant.isZero() ? Op.CONSTANT_FALSE : Op.CONSTANT_TRUE, type, List.of());
      case Scalar _ -> assembly.constant(Op.CONSTANT, type, List.of(constant.bits()));
      default ->
          constant.isZero()
              ? assembly.constant(Op.CONSTANT_NULL, type, List.of())
              : assembly.constant(
                  Op.CONSTANT_COMPOSITE,
                  type,
                  constant.parts().stream().map(this::constant).toList());
    };
  }

  int u32(int value) {
    return constant(Constant.u32(value));
  }

  static StorageClass storageClass(AddressSpace space) {
    return switch (space) {
      case FUNCTION -> StorageClass.FUNCTION;
      case PRIVATE -> StorageClass.PRIVATE;
      case WORKGROUP -> StorageClass.WORKGROUP;
      case UNIFORM -> StorageClass.UNIFORM;
      case STORAGE -> StorageClass.STORAGE_BUFFER;
      case IMMEDIATE -> StorageClass.PUSH_CONSTANT;
      case HANDLE -> StorageClass.UNIFORM_CONSTANT;
      case INPUT -> StorageClass.INPUT;
      case OUTPUT -> StorageClass.OUTPUT;
    };
  }

  /** Vulkan binds a read-only texel buffer as a uniform one, which is fetched from. */
  static boolean isStorageImage(TextureType texture) {
    return texture.kind() == TextureType.Kind.STORAGE
        && (texture.dimension() != TextureType.Dimension.BUFFER || texture.access().canWrite());
  }

  private int pointer(AddressSpace space, int pointee) {
    return assembly.type(Op.TYPE_POINTER, storageClass(space), pointee);
  }

  private int of(Type type, Form form) {
    Key key = new Key(type, form);
    Integer id = ids.get(key);
    if (id == null) {
      id = declare(type, form);
      ids.put(key, id);
    }
    return id;
  }

  private int declare(Type type, Form form) {
    return switch (type) {
      case Special _ -> assembly.type(Op.TYPE_VOID);
      case Scalar.BOOL -> assembly.type(Op.TYPE_BOOL);
      case Scalar.F16 -> {
        assembly.require(Capability.FLOAT16);
        yield assembly.type(Op.TYPE_FLOAT, Short.SIZE);
      }
      case Scalar.F32 -> assembly.type(Op.TYPE_FLOAT, Float.SIZE);
      case Scalar integer -> assembly.type(Op.TYPE_INT, Integer.SIZE, integer.isUnsigned() ? 0 : 1);
      case Type.Vector(Scalar element, int size) ->
          assembly.type(Op.TYPE_VECTOR, of(element), size);
      case Type.Matrix matrix ->
          assembly.type(Op.TYPE_MATRIX, of(matrix.column()), matrix.columns());
      case Type.Array array -> array(array, form);
      case StructType struct -> struct(struct, form);
      case TextureType texture -> image(texture);
      case Type.Sampler _ -> assembly.type(Op.TYPE_SAMPLER);
      case Type.CombinedSampler(TextureType texture) ->
          assembly.type(Op.TYPE_SAMPLED_IMAGE, of(texture));
      case Type.Atomic _,
          Type.Buffer _,
          Type.View _,
          Type.ChildEffect _,
          Type.BindingArray _,
          Type.RayTracing _ ->
          throw new IllegalArgumentException(type + " should have been lowered");
    };
  }

  private int array(Type.Array array, Form form) {
    int element = of(array.element(), form);
    int id =
        array.count() instanceof Count.Fixed(int count)
            ? assembly.distinctType(Op.TYPE_ARRAY, element, u32(count))
            : assembly.distinctType(Op.TYPE_RUNTIME_ARRAY, element);
    if (form != Form.PLAIN) {
      assembly.decorate(id, Decoration.ARRAY_STRIDE, (int) Layout.of(array.element()).stride());
    }
    return id;
  }

  private int struct(StructType struct, Form form) {
    Form inner = form == Form.BLOCK ? Form.LAID_OUT : form;
    int id =
        assembly.distinctType(
            Op.TYPE_STRUCT,
            struct.members().stream().map(member -> of(member.type(), inner)).toList());
    assembly.name(id, struct.name());
    if (form == Form.BLOCK) {
      assembly.decorate(id, Decoration.BLOCK);
    }
    for (int i = 0; i < struct.partCount(); i++) {
      StructType.Member member = struct.members().get(i);
      assembly.nameMember(id, i, member.name());
      if (form != Form.PLAIN) {
        layOut(id, i, member);
      }
    }
    return id;
  }

  private void layOut(int struct, int index, StructType.Member member) {
    assembly.decorateMember(struct, index, Decoration.OFFSET, (int) member.offset());
    Type innermost = member.type();
    while (innermost instanceof Type.Array array) {
      innermost = array.element();
    }
    if (innermost instanceof Type.Matrix matrix) {
      assembly.decorateMember(struct, index, Decoration.COL_MAJOR);
      assembly.decorateMember(
          struct, index, Decoration.MATRIX_STRIDE, (int) Layout.of(matrix.column()).stride());
    }
  }

  private int image(TextureType texture) {
    boolean storage = isStorageImage(texture);
    Dim dim =
        switch (texture.dimension()) {
          case D1 -> Dim.D1;
          case D2 -> Dim.D2;
          case D3 -> Dim.D3;
          case CUBE -> Dim.CUBE;
          case RECT -> Dim.RECT;
          case BUFFER -> Dim.BUFFER;
        };
    switch (dim) {
      case D1 -> assembly.require(storage ? Capability.IMAGE_1D : Capability.SAMPLED_1D);
      case RECT -> assembly.require(storage ? Capability.IMAGE_RECT : Capability.SAMPLED_RECT);
      case BUFFER ->
          assembly.require(storage ? Capability.IMAGE_BUFFER : Capability.SAMPLED_BUFFER);
      default -> {}
    }
    if (dim == Dim.CUBE && texture.arrayed()) {
      assembly.require(Capability.SAMPLED_CUBE_ARRAY);
    }
    return assembly.type(
        Op.TYPE_IMAGE,
        of(texture.sampled()),
        dim,
        flag(texture.kind() == TextureType.Kind.DEPTH),
        flag(texture.arrayed()),
        flag(texture.multisampled()),
        storage ? 2 : 1,
        storage ? format(texture) : 0);
  }

  private int format(TextureType texture) {
    TexelFormat format = texture.format();
    if (format != null && format.spirvFormat() != 0) {
      if (!BASIC_FORMATS.contains(format)) {
        assembly.require(Capability.STORAGE_IMAGE_EXTENDED_FORMATS);
      }
      return format.spirvFormat();
    }
    if (texture.access().canRead()) {
      assembly.require(Capability.STORAGE_IMAGE_READ_WITHOUT_FORMAT);
    }
    if (texture.access().canWrite()) {
      assembly.require(Capability.STORAGE_IMAGE_WRITE_WITHOUT_FORMAT);
    }
    return 0;
  }

  private static int flag(boolean set) {
    return set ? 1 : 0;
  }
}
