package dev.shaderlens.emulator;

/**
 * Loads the Vector API in a JVM that was started without it. While an incubating module is on the
 * command line, the JVM's start-up cache can keep no linked code, and every start is much slower.
 */
final class VectorModule {
  private static final String NAME = "jdk.incubator.vector";

  private VectorModule() {}

  /**
   * Only the JDK's own loader of modules will do: the JIT treats vectors specially only if their
   * classes come from the boot loader.
   */
  static void require() {
    if (ModuleLayer.boot().findModule(NAME).isEmpty()) {
      try {
        Class.forName("jdk.internal.module.Modules")
            .getMethod("loadModule", String.class)
            .invoke(null, NAME);
      } catch (ReflectiveOperationException e) {
        throw new IllegalStateException(
            "The emulator needs the JVM option --add-modules=" + NAME, e);
      }
    }
  }
}
