package dev.shaderlens.text;

import java.lang.ref.ReferenceQueue;
import java.lang.ref.SoftReference;
import java.lang.ref.WeakReference;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import java.util.function.Supplier;

/**
 * Results that many programs have in common, such as those of an imported file. It holds none
 * against the garbage collector, and any thread may use it.
 */
public final class Memo {
  private static final class Entry extends WeakReference<Object> {
    final Object key;

    Entry(Object key, Object value, ReferenceQueue<Object> queue) {
      super(value, queue);
      this.key = key;
    }
  }

  private record Versioned(Object version, Object value) {}

  private final ConcurrentMap<Object, Entry> shared = new ConcurrentHashMap<>();
  private final ReferenceQueue<Object> collected = new ReferenceQueue<>();
  private final ConcurrentMap<Object, SoftReference<Versioned>> latest = new ConcurrentHashMap<>();

  /** The value for a key, which is made again once nothing else uses it. */
  @SuppressWarnings("unchecked") // A key's class decides the class of its value.
  public <V> V shared(Object key, Supplier<V> make) {
    for (Object gone = collected.poll(); gone instanceof Entry entry; gone = collected.poll()) {
      shared.remove(entry.key, entry);
    }
    Entry entry = shared.get(key);
    Object value = entry == null ? null : entry.get();
    if (value == null) {
      value = make.get();
      shared.put(key, new Entry(key, value, collected));
    }
    return (V) value;
  }

  /** The value for one version of something, which replaces that for any other version. */
  @SuppressWarnings("unchecked") // A key decides the class of its value.
  public <V> V latest(Object key, Object version, Supplier<V> make) {
    SoftReference<Versioned> reference = latest.get(key);
    Versioned known = reference == null ? null : reference.get();
    if (known == null || !known.version.equals(version)) {
      known = new Versioned(version, make.get());
      latest.put(key, new SoftReference<>(known));
    }
    return (V) known.value;
  }
}
