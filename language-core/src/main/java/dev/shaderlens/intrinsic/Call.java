package dev.shaderlens.intrinsic;

import dev.shaderlens.type.Type;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A question to the resolver. */
record Call(
    Kind kind, String name, List<Type> templates, List<Type> arguments, boolean allConstant) {
  enum Kind {
    FUNCTION("fn"),
    CONSTRUCTOR("new"),
    OPERATOR("op");

    /** The word that starts such an entry in a table. */
    final String keyword;

    Kind(String keyword) {
      this.keyword = keyword;
    }
  }

  String key() {
    return Definitions.key(kind.keyword, name);
  }

  // Written out, because the generated ones cost tens of milliseconds at start-up.
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Call that
        && kind == that.kind
        && allConstant == that.allConstant
        && name.equals(that.name)
        && templates.equals(that.templates)
        && arguments.equals(that.arguments);
  }

  @Override
  public int hashCode() {
    return (name.hashCode() * 31 + templates.hashCode()) * 31 + arguments.hashCode();
  }
}
