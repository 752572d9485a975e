package dev.shaderlens.emulator.lanes;

import dev.shaderlens.emulator.kernel.Primitive;
import dev.shaderlens.emulator.kernel.Vectors;
import dev.shaderlens.emulator.resource.EmulatorException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** Makes a lane program. Each value is made once, and outside every loop it does not depend on. */
public final class Builder {
  private static final int MAX_VALUES = 1_000_000;

  private final int lanes;

  /** Runs once on each thread for each draw or dispatch. */
  private final Region prologue = new Region(this, null, false);

  /** Runs once for each batch of lanes. */
  private final Region main = new Region(this, prologue, true);

  private final Map<Source, Value> shared = new HashMap<>();
  private final Map<List<Value>, Memory> tables = new HashMap<>();
  private final Map<Memory, Value> laneBases = new HashMap<>();
  private final List<Value> inputs = new ArrayList<>();
  private final Value lane;
  private Region current = main;
  private int valueCount;
  private int scratchCount;

  public Builder(int lanes) {
    this.lanes = lanes;
    this.lane = input(prologue, true);
  }

  /** How many lanes a batch has. */
  public int lanes() {
    return lanes;
  }

  /** The number of each lane in its batch. */
  public Value lane() {
    return lane;
  }

  public Value integer(int bits) {
    return share(new Source.Constant(bits));
  }

  public Value number(double value) {
    return integer(Float.floatToRawIntBits((float) value));
  }

  public Value truth(boolean value) {
    return integer(value ? -1 : 0);
  }

  /** A value that is set once for a whole draw or dispatch. */
  public Value parameter() {
    return input(prologue, false);
  }

  /** A value that is set before each batch. */
  public Value input(boolean varying) {
    return input(main, varying);
  }

  /** The lanes that run what is being built now. */
  public Value mask() {
    return current.mask == null ? truth(true) : current.mask;
  }

  /** Keeps the other lanes out of all that follows. Every batch must have a lane that stays. */
  public void restrictTo(Value lanesInUse) {
    current.mask = lanesInUse;
  }

  public Value apply(Primitive primitive, Value... arguments) {
    Value simpler = Identities.simplify(primitive, arguments);
    return simpler != null ? simpler : share(new Source.Apply(primitive, List.of(arguments)));
  }

  public Memory scratch(int words) {
    return new Memory.Scratch(scratchCount++, words, false);
  }

  /**
   * Where each lane's part of a scratch memory starts: at the lane's number, unless all lanes turn
   * out to store the same, in which case they share the part at zero and what they load is uniform.
   */
  public Value laneBase(Memory memory) {
    return laneBases.computeIfAbsent(memory, _ -> define(new Source.Carried(), prologue));
  }

  /** A memory that holds some {@linkplain Value#isInvariant invariant} values. */
  public Memory table(List<Value> entries) {
    return tables.computeIfAbsent(
        entries,
        _ -> {
          // A table that fills one vector is read by a shuffle.
          Memory table =
              new Memory.Scratch(scratchCount++, Math.max(Vectors.LENGTH, entries.size()), true);
          for (int i = 0; i < entries.size(); i++) {
            Statement store =
                new Statement.Store(new Address(table, integer(0), i), entries.get(i), truth(true));
            prologue.statements.add(store);
          }
          return table;
        });
  }

  /** Adds a statement that has an effect. */
  public void add(Statement statement) {
    count();
    current.statements.add(statement);
  }

  /** Builds statements that only the lanes meeting a condition need. */
  public <T> T guard(Value condition, Supplier<T> body) {
    if (condition.isTrue()) {
      return body.get();
    }
    Value mask = mask().both(condition);
    Region region = open(false);
    region.mask = mask;
    T result = body.get();
    close();
    add(new Statement.Guard(condition, mask, region.statements));
    return result;
  }

  /** Starts a loop, which lasts until {@link LoopBuilder#close}. */
  public LoopBuilder loop(int line) {
    Value entering = mask();
    return new LoopBuilder(line, open(true), entering);
  }

  /** Ends the program, of which only effects and what {@code outputs} need will remain. */
  public Program finish(List<Value> outputs) {
    List<List<Statement>> parts = List.of(prologue.statements, main.statements);
    new Divergence(laneBases).resolve(parts);
    laneBases
        .values()
        .forEach(base ->
            base.recompute(
                base.isVarying()
                    ? new Source.Apply(Primitive.COPY, List.of(lane))
                    : new Source.Constant(0)));
    Pruning.prune(parts, outputs);
    return new Program(
        lanes, lane, List.copyOf(inputs), prologue.statements, main.statements, outputs);
  }

  Value load(Address address) {
    Source load = new Source.Load(address);
    return address.memory().readOnly() ? share(load) : define(load, current);
  }

  Value atomic(Source.Atomic atomic) {
    return define(atomic, current);
  }

  Value define(Source source, Region region) {
    count();
    Value value = new Value(source, region);
    region.statements.add(value);
    return value;
  }

  void close() {
    current.open = false;
    current = current.innermostOpen();
  }

  private Region open(boolean repeats) {
    current = new Region(this, current, repeats);
    return current;
  }

  private Value input(Region region, boolean varying) {
    Value input = new Value(new Source.Input(), region);
    input.varyIf(varying);
    inputs.add(input);
    return input;
  }

  private Value share(Source source) {
    Value known = shared.get(source);
    if (known == null || !known.home().open) {
      known = define(source, outsideLoopsUnusedBy(source));
      shared.put(source, known);
    }
    return known;
  }

  private Region outsideLoopsUnusedBy(Source source) {
    int depth = 0;
    for (Value input : source.inputs()) {
      depth = Math.max(depth, input.home().innermostOpen().depth);
    }
    if (depth == 0) {
      return prologue;
    }
    Region target = current;
    for (Region region = current;
        region.depth > depth && region.parent != null;
        region = region.parent) {
      if (region.repeats) {
        target = region.parent;
      }
    }
    return target;
  }

  private void count() {
    if (++valueCount > MAX_VALUES) {
      throw new EmulatorException(
          "the shader is too large to run: it has over a million operations once its calls are"
              + " inlined");
    }
  }
}
