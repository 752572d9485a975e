package dev.shaderlens.intellij.ide;

import com.intellij.ide.util.PsiNavigationSupport;
import com.intellij.openapi.editor.Document;
import com.intellij.openapi.project.Project;
import com.intellij.openapi.util.TextRange;
import com.intellij.psi.PsiElement;
import com.intellij.psi.PsiFile;
import com.intellij.psi.PsiManager;
import com.intellij.psi.impl.FakePsiElement;
import dev.shaderlens.intellij.server.Snapshot;
import java.util.Optional;
import org.eclipse.lsp4j.Location;

/**
 * A name in some file, to navigate to. It has no element of its own: inside a string there is none.
 */
final class Target extends FakePsiElement {
  private final PsiFile file;
  private final TextRange range;
  private final String name;
  private final String label;

  private Target(PsiFile file, Document document, Location location) {
    this.file = file;
    Snapshot text = new Snapshot(location.getUri(), document.getImmutableCharSequence());
    range = Locations.range(text, location.getRange());
    name = range.subSequence(text.text()).toString();
    label = Locations.label(location);
  }

  static Optional<Target> at(Project project, Location location) {
    return Locations.file(location.getUri())
        .map(PsiManager.getInstance(project)::findFile)
        .flatMap(file ->
            Locations.document(location.getUri())
                .map(document -> new Target(file, document, location)));
  }

  @Override
  public PsiElement getParent() {
    return file;
  }

  @Override
  public String getName() {
    return name;
  }

  @Override
  public String getLocationString() {
    return label;
  }

  @Override
  public TextRange getTextRange() {
    return range;
  }

  @Override
  public int getTextOffset() {
    return range.getStartOffset();
  }

  @Override
  public boolean canNavigate() {
    return true;
  }

  @Override
  public void navigate(boolean focus) {
    PsiNavigationSupport.getInstance()
        .createNavigatable(file.getProject(), file.getVirtualFile(), getTextOffset())
        .navigate(focus);
  }
}
