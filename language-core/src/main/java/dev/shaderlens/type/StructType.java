package dev.shaderlens.type;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A structure with its layout. A program has one structure of a name, so the name and members
 * identify it.
 */
public final class StructType implements Type {
  /** A member at its place. {@code size} and {@code align} include what attributes ask for. */
  public record Member(String name, Type type, long offset, long size, int align, Io io) {}

  private final String name;
  private final List<Member> members;

  // Kept, because structures that nest each other would otherwise cost exponential time.
  private final Layout layout;
  private final Traits traits;
  private final int hash;

  private StructType(String name, List<Member> members, Layout layout) {
    this.name = name;
    this.members = List.copyOf(members);
    this.layout = layout;
    this.traits = Traits.ofMembers(members);
    this.hash = Objects.hash(name, members);
  }

  public String name() {
    return name;
  }

  public List<Member> members() {
    return members;
  }

  /** The index of the member of this name, or -1. */
  public int indexOf(String member) {
    for (int i = 0; i < members.size(); i++) {
      if (members.get(i).name.equals(member)) {
        return i;
      }
    }
    return -1;
  }

  Layout layout() {
    return layout;
  }

  Traits traits() {
    return traits;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other
        || (other instanceof StructType that
            && hash == that.hash
            && name.equals(that.name)
            && members.equals(that.members));
  }

  @Override
  public int hashCode() {
    return hash;
  }

  @Override
  public String toString() {
    return name;
  }

  /** Lays members out one after the other (WGSL, "Structure Member Layout"). */
  public static final class Builder {
    private final String name;
    private final List<Member> members = new ArrayList<>();
    private long end;
    private int structAlign = 1;

    public Builder(String name) {
      this.name = name;
    }

    public Builder add(String member, Type type) {
      return add(member, type, Layout.of(type), Io.NONE);
    }

    public Builder add(String member, Type type, Layout layout, Io io) {
      return addAt(nextOffset(layout), member, type, layout, io);
    }

    /** The first offset at which another member fits. */
    public long nextOffset(Layout layout) {
      return Layout.roundUp(end, layout.align());
    }

    /** Adds a member at an offset that another layout rule chose. */
    public Builder addAt(long offset, String member, Type type, Layout layout, Io io) {
      members.add(new Member(member, type, offset, layout.size(), layout.align(), io));
      end = offset + layout.size();
      structAlign = Math.max(structAlign, layout.align());
      return this;
    }

    public StructType build() {
      return new StructType(
          name, members, new Layout(Layout.roundUp(end, structAlign), structAlign));
    }
  }
}
