package dev.shaderlens.emulator.run;

import dev.shaderlens.emulator.kernel.Vectors;
import dev.shaderlens.emulator.lanes.Memory;
import dev.shaderlens.emulator.resource.Bindings;
import dev.shaderlens.emulator.resource.EmulatorException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** The registers and memories with which one thread runs a program, a batch of lanes at a time. */
public final class Machine {
  /** The most words of registers, and of scratch memory, that a thread may have. */
  public static final int MAX_WORDS = 1 << 25;

  private static final int[] UNBOUND = {};

  /** What machines for one program are made from. */
  record Plan(
      int lanes,
      Register lane,
      int registerWords,
      Map<Register, Integer> constants,
      List<Memory> memories,
      int depth,
      Step[] prologue,
      Step[] main) {}

  private final Plan plan;
  private final int[] registers;
  private final int[][] memories;
  private int[][] liveLists = {};
  private int[] allVectors;

  /** What is added to the number of a lane to give its place in a varying register. */
  private int skew;

  private Watchdog watchdog = new Watchdog(new Control(), () -> false);
  private boolean prepared;

  Machine(Plan plan) {
    this.plan = plan;
    this.registers = new int[plan.registerWords()];
    this.allVectors = Vectors.covering(plan.lanes());
    if (plan.memories().stream()
            .mapToLong(memory -> memory instanceof Memory.Scratch scratch ? scratch.words() : 0)
            .sum()
        > MAX_WORDS) {
      throw new EmulatorException(
          "the shader is too large to run: its variables take too much memory");
    }
    this.memories =
        plan.memories().stream()
            .map(memory ->
                memory instanceof Memory.Scratch scratch ? new int[scratch.words()] : UNBOUND)
            .toArray(int[][]::new);
    plan.constants().forEach(this::set);
    skewBy(0);
  }

  /** The words of all registers, for reading many lanes quickly. */
  public int[] registers() {
    return registers;
  }

  /** Where a lane's word is among the {@link #registers}. Those of the next lanes follow it. */
  public int place(Register register, int lane) {
    return register.at(lane + skew);
  }

  /** Sets a uniform input. */
  public void set(Register uniform, int bits) {
    Arrays.fill(registers, uniform.offset(), uniform.offset() + Vectors.LENGTH, bits);
  }

  public void setNumber(Register uniform, double number) {
    set(uniform, Float.floatToRawIntBits((float) number));
  }

  /** Sets one lane of a varying input. */
  public void set(Register varying, int lane, int bits) {
    registers[place(varying, lane)] = bits;
  }

  public int get(Register register, int lane) {
    return registers[place(register, lane)];
  }

  /** Runs one batch. The program's parameters must have been set before the first. */
  public void run() {
    watchdog.startBatch();
    if (!prepared) {
      Step.runAll(plan.prologue(), this, allVectors);
      prepared = true;
    }
    try {
      Step.runAll(plan.main(), this, allVectors);
    } catch (Watchdog.Overtime overtime) {
      throw watchdog.explain(overtime);
    }
  }

  /** Gets ready for a new draw or dispatch. */
  void bind(Bindings bindings, Watchdog newWatchdog) {
    watchdog = newWatchdog;
    prepared = false;
    // If kept, the collector may move these beside what other threads read, onto one cache line.
    liveLists = new int[plan.depth()][allVectors.length];
    for (int i = 0; i < memories.length; i++) {
      memories[i] =
          switch (plan.memories().get(i)) {
            case Memory.Scratch _ -> memories[i];
            case Memory.Bound bound -> bindings.buffer(bound.slot()).words();
            case Memory.BufferSize size -> new int[] {bindings.buffer(size.slot()).size()};
            case Memory.Levels levels -> Memory.Levels.describe(bindings.image(levels.slot()));
          };
    }
  }

  /** An idle machine must not keep a frame's images alive. */
  void unbind() {
    for (int i = 0; i < memories.length; i++) {
      memories[i] = plan.memories().get(i) instanceof Memory.Scratch ? memories[i] : UNBOUND;
    }
  }

  /** Moves the lanes onto cache lines, which takes microseconds once the interpreter is warm. */
  void align() {
    skewBy(Alignment.bestSkew(registers, plan.lane()));
  }

  private void skewBy(int words) {
    skew = words;
    allVectors = Vectors.covering(plan.lanes());
    for (int i = 0; allVectors[i] != Vectors.END; i++) {
      allVectors[i] += skew;
    }
    for (int lane = 0; lane < plan.lanes(); lane++) {
      set(plan.lane(), lane, lane);
    }
  }

  int[] memory(int index) {
    return memories[index];
  }

  int[] liveList(int depth) {
    return liveLists[depth];
  }

  Watchdog watchdog() {
    return watchdog;
  }
}
