package dev.shaderlens.intellij.syntax;

import com.intellij.openapi.fileTypes.LanguageFileType;
import com.intellij.openapi.util.IconLoader;
import java.util.Locale;
import javax.swing.Icon;

/** The file type of a shader language. */
public final class ShaderFileType extends LanguageFileType {
  public static final ShaderFileType WGSL = new ShaderFileType(ShaderLanguage.WGSL);
  public static final ShaderFileType SKSL = new ShaderFileType(ShaderLanguage.SKSL);

  private ShaderFileType(ShaderLanguage language) {
    super(language);
  }

  @Override
  public String getName() {
    return getLanguage().getID();
  }

  @Override
  public String getDescription() {
    return getLanguage().getDisplayName() + " shader";
  }

  @Override
  public String getDefaultExtension() {
    return getLanguage().getDisplayName().toLowerCase(Locale.ROOT);
  }

  @Override
  public Icon getIcon() {
    return IconLoader.getIcon("/icons/shader.svg", ShaderFileType.class);
  }
}
