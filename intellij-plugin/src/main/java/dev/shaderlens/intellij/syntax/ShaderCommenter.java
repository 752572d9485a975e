package dev.shaderlens.intellij.syntax;

import com.intellij.lang.Commenter;
import org.jspecify.annotations.Nullable;

/** How both languages write comments. */
public final class ShaderCommenter implements Commenter {
  @Override
  public String getLineCommentPrefix() {
    return "//";
  }

  @Override
  public String getBlockCommentPrefix() {
    return "/*";
  }

  @Override
  public String getBlockCommentSuffix() {
    return "*/";
  }

  @Override
  public @Nullable String getCommentedBlockCommentPrefix() {
    return null;
  }

  @Override
  public @Nullable String getCommentedBlockCommentSuffix() {
    return null;
  }
}
