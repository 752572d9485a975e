package dev.shaderlens.sksl.lower;

import dev.shaderlens.ir.Address;
import dev.shaderlens.ir.Operand;
import dev.shaderlens.ir.TextureAccess;
import dev.shaderlens.ir.Variable;
import dev.shaderlens.lower.Expressions;
import dev.shaderlens.lower.Items;
import dev.shaderlens.lower.Lowering;
import dev.shaderlens.model.Decorations;
import dev.shaderlens.model.Symbol;
import dev.shaderlens.type.AddressSpace;
import dev.shaderlens.type.Io;
import dev.shaderlens.type.Scalar;
import dev.shaderlens.type.Stage;
import dev.shaderlens.type.StructType;
import dev.shaderlens.type.TextureType;
import dev.shaderlens.type.Type;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The variables that connect a program to its pipeline. What has no binding or location of its own
 * gets the first free one, in the order of the source, and loose uniforms share one block.
 */
final class Globals {
  /** A texture, and its sampler unless the two are one variable. */
  record Pair(Operand texture, @Nullable Operand sampler) {}

  private final List<Symbol.Variable> declared;
  private final Set<Decorations.Binding> bindings = new HashSet<>();
  private final Map<AddressSpace, BitSet> locations =
      Map.of(AddressSpace.INPUT, new BitSet(), AddressSpace.OUTPUT, new BitSet());
  private final Map<Symbol.Variable, Operand> addresses = new HashMap<>();
  private final Map<String, Pair> images = new HashMap<>();
  private final Map<Pair, Operand> joined = new HashMap<>();
  private final Map<Operand, Pair> pairs = new HashMap<>();
  private @Nullable Variable uv;
  private boolean placed;

  Globals(Items items, Stage stage) {
    this.declared = items.globals().stream().map(found -> found.item().symbol()).toList();
    if (stage == Stage.FRAGMENT) {
      usedLocations(AddressSpace.OUTPUT).set(0);
    }
  }

  Operand address(Expressions code, Symbol.Variable symbol) {
    if (!placed) {
      placed = true;
      placeAll(code.lowering());
    }
    Operand address = addresses.get(symbol);
    return address != null ? address : code.lowering().global(code, symbol);
  }

  /** A global, or a member of an interface block, by its name. */
  Optional<Operand> find(Expressions code, String name) {
    for (Symbol.Variable symbol : declared) {
      if (symbol.name().equals(name)) {
        return Optional.of(address(code, symbol));
      }
      if (symbol.type().loaded() instanceof StructType block
          && block.name().equals(symbol.name())
          && block.indexOf(name) >= 0) {
        return Optional.of(code.builder().part(address(code, symbol), block.indexOf(name)));
      }
    }
    return Optional.empty();
  }

  /** An image that the program reads without declaring a texture for it. */
  Pair image(String name) {
    return images.computeIfAbsent(
        name,
        _ ->
            new Pair(
                bound(
                    name,
                    AddressSpace.HANDLE,
                    TextureType.sampled(TextureType.Dimension.D2, false, Scalar.F32)),
                bound(name + "_sampler", AddressSpace.HANDLE, new Type.Sampler(false))));
  }

  /** An input that runs from 0 to 1 over the surface. */
  Operand uv() {
    if (uv == null) {
      uv =
          Variable.ofStage(
              "uv", AddressSpace.INPUT, new Type.Vector(Scalar.F32, 2), Io.ofLocation(0));
    }
    return uv.address();
  }

  /**
   * A stand-in for a pair. Functions are specialised for their handles, so it never reaches the IR.
   */
  Operand join(Pair pair) {
    Operand standIn =
        joined.computeIfAbsent(
            pair,
            _ ->
                Variable.of(
                        "",
                        AddressSpace.HANDLE,
                        new Type.CombinedSampler(TextureAccess.textureOf(pair.texture)),
                        Decorations.NONE)
                    .address());
    pairs.put(standIn, pair);
    return standIn;
  }

  Pair pairOf(Operand handle) {
    return pairs.getOrDefault(handle, new Pair(handle, null));
  }

  private void placeAll(Lowering lowering) {
    for (Symbol.Variable symbol : declared) {
      Decorations decorations = symbol.decorations();
      Optional.ofNullable(decorations.binding()).ifPresent(bindings::add);
      Integer first = decorations.io().location();
      if (first != null
          && symbol.type() instanceof Type.Reference reference
          && first < Short.MAX_VALUE) {
        usedLocations(reference.space()).set(first, first + locationCount(reference.store()));
      }
    }
    placeLooseUniforms(lowering);
    for (Symbol.Variable symbol : declared) {
      if (symbol.type() instanceof Type.Reference reference && !addresses.containsKey(symbol)) {
        place(symbol, reference, lowering.type(reference));
      }
    }
  }

  private void placeLooseUniforms(Lowering lowering) {
    List<Symbol.Variable> loose =
        declared.stream()
            .filter(each ->
                each.type() instanceof Type.Reference reference
                    && reference.space() == AddressSpace.UNIFORM)
            .filter(each -> each.decorations().binding() == null)
            .toList();
    if (!loose.isEmpty()) {
      StructType.Builder members = new StructType.Builder("Uniforms");
      loose.forEach(each -> members.add(each.name(), lowering.type(each.type())));
      Address block = bound("uniforms", AddressSpace.UNIFORM, members.build());
      for (int i = 0; i < loose.size(); i++) {
        addresses.put(loose.get(i), block.part(i));
      }
    }
  }

  private void place(Symbol.Variable symbol, Type.Reference reference, Type type) {
    Decorations.Binding binding = symbol.decorations().binding();
    Io io = symbol.decorations().io();
    switch (reference.space()) {
      case INPUT, OUTPUT -> {
        int location =
            Objects.requireNonNullElseGet(
                io.location(), () -> freeLocation(reference.space(), locationCount(type)));
        io = new Io(location, io.blendSource(), null, io.interpolation(), null, null, false);
      }
      case HANDLE, STORAGE -> {
        if (type instanceof Type.ChildEffect) {
          if (type == Type.ChildEffect.SHADER) {
            addresses.put(symbol, join(image(symbol.name())));
          }
          return;
        }
        binding = Objects.requireNonNullElseGet(binding, this::freeBinding);
      }
      default -> {
        return;
      }
    }
    Decorations decorations = new Decorations(binding, null, io, symbol.decorations().qualifiers());
    Type.Reference memory =
        new Type.Reference(reference.space(), forVulkan(type), reference.access());
    addresses.put(symbol, new Variable(symbol.name(), memory, decorations, null).address());
  }

  /** Vulkan has no rectangle textures, so they are plain ones whose coordinates get scaled. */
  private static Type forVulkan(Type type) {
    return switch (type) {
      case TextureType texture when texture.dimension() == TextureType.Dimension.RECT ->
          TextureType.sampled(TextureType.Dimension.D2, false, texture.sampled());
      case Type.CombinedSampler(TextureType texture) ->
          new Type.CombinedSampler((TextureType) forVulkan(texture));
      default -> type;
    };
  }

  private Address bound(String name, AddressSpace space, Type type) {
    Decorations.Binding binding = freeBinding();
    return Variable.bound(name, space, type, binding.group(), binding.binding()).address();
  }

  private Decorations.Binding freeBinding() {
    Decorations.Binding binding = new Decorations.Binding(0, 0);
    while (!bindings.add(binding)) {
      binding = new Decorations.Binding(0, binding.binding() + 1);
    }
    return binding;
  }

  private BitSet usedLocations(AddressSpace space) {
    return locations.getOrDefault(space, new BitSet());
  }

  private int freeLocation(AddressSpace space, int count) {
    BitSet used = usedLocations(space);
    int first = used.length();
    used.set(first, first + count);
    return first;
  }

  private static int locationCount(Type type) {
    return type instanceof Type.Vector || type.partCount() == 0
        ? 1
        : IntStream.range(0, type.partCount()).map(i -> locationCount(type.part(i))).sum();
  }
}
