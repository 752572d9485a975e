package dev.shaderlens.intellij.ide;

import com.intellij.ide.util.PsiNavigationSupport;
import com.intellij.openapi.project.Project;
import com.intellij.openapi.util.TextRange;
import com.intellij.psi.PsiElement;
import com.intellij.psi.PsiFile;
import com.intellij.psi.PsiManager;
import com.intellij.psi.impl.FakePsiElement;
import dev.shaderlens.intellij.server.Snapshot;
import java.util.Optional;
import org.eclipse.lsp4j.Range;

/**
 * A name in some file, to navigate to. It has no element of its own: inside a string there is none.
 */
final class Target extends FakePsiElement {
  private final PsiFile file;
  private final TextRange range;
  private final String name;
  private final int line;

  private Target(PsiFile file, Snapshot text, Range where) {
    this.file = file;
    range = new TextRange(text.offset(where.getStart()), text.offset(where.getEnd()));
    name = range.subSequence(text.text()).toString();
    line = where.getStart().getLine();
  }

  static Optional<Target> at(Project project, String uri, Range range) {
    return Locations.file(uri)
        .map(PsiManager.getInstance(project)::findFile)
        .flatMap(
            file ->
                Locations.document(uri)
                    .map(
                        document ->
                            new Target(
                                file,
                                new Snapshot(uri, document.getImmutableCharSequence()),
                                range)));
  }

  String place() {
    return file.getName() + ":" + (line + 1);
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
    return place();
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
