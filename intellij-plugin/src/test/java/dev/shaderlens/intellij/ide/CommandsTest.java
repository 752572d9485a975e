package dev.shaderlens.intellij.ide;

import static dev.shaderlens.intellij.server.Built.eventually;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.intellij.openapi.vfs.VirtualFile;
import com.intellij.openapi.vfs.VirtualFileManager;
import com.intellij.openapi.vfs.newvfs.events.VFileContentChangeEvent;
import dev.shaderlens.intellij.ide.Ide.Open;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.swing.JMenuItem;
import javax.swing.JPopupMenu;
import javax.swing.SwingUtilities;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.TextEdit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** The commands, which edit text or else say why not. */
class CommandsTest {
  private static final String LIBRARY = "fn twice(x: f32) -> f32 { return x * 2; }";
  private static final String IMPORTER =
      "import super::library::twice;\nfn f() -> f32 { return tw|ice(1); }";

  @RegisterExtension static final Ide IDE = new Ide();

  @ParameterizedTest
  @EnumSource
  void renamesEveryUse(Sample sample) throws Exception {
    Open open = IDE.open(sample, "twice(0.25)", "tw|ice(0.25)");
    RenameAction.rename(open.source(), open.position(), "doubled");
    eventually("it is renamed", () -> open.text().equals(sample.text.replace("twice", "doubled")));
  }

  @Test
  void theServerHearsOfARenameInAFileWithoutAnEditor() throws Exception {
    Open library = IDE.open("library.wesl", LIBRARY);
    Open importer = IDE.beside(library, "main.wesl", IMPORTER);
    RenameAction.rename(importer.source(), importer.position(), "doubled");
    eventually("it is renamed", () -> importer.text().contains("library::doubled"));
    assertEquals(List.of(), importer.errors());
  }

  @Test
  void aChangeOnDiskReachesTheFilesThatImportIt() throws Exception {
    Open library = IDE.open("library.wesl", LIBRARY);
    Open importer = IDE.beside(library, "main.wesl", IMPORTER);
    assertEquals(List.of(), importer.errors());

    VirtualFile file = library.file().getVirtualFile();
    Files.writeString(Path.of(file.getPath()), "fn other() {}");
    SwingUtilities.invokeAndWait(() ->
        IDE.project()
            .getMessageBus()
            .syncPublisher(VirtualFileManager.VFS_CHANGES)
            .after(List.of(new VFileContentChangeEvent(null, file, 0, 1, true))));
    eventually(
        "the IDE is told to ask again", () -> IDE.highlightedAgain.contains(importer.file()));
    assertTrue(importer.errors().getFirst().getMessage().contains("twice"));
  }

  @ParameterizedTest
  @EnumSource(names = {"WGSL", "SKSL"})
  void reformatsWithTheEditorsIndent(Sample sample) throws Exception {
    Open open = IDE.open(sample, "  return amount * 2;", "|return amount*2 ;");
    new ReformatAction().perform(open.source(), open.editor());
    eventually("it is formatted", () -> open.text().contains("{\n  return amount * 2;\n}"));
  }

  @Test
  void typingBeforeTheAnswerKeepsTheTextAndSaysSo() throws Exception {
    Open open = IDE.open("a.wgsl", "|fn  f( ) { }");
    SwingUtilities.invokeAndWait(() -> {
      new ReformatAction().perform(open.source(), open.editor());
      open.type("// ");
    });
    assertEquals(Edits.TEXT_CHANGED, IDE.nextComplaint());
    assertEquals("// fn  f( ) { }", open.text());
  }

  @Test
  void aCommandOnOlderTextSaysSo() throws Exception {
    Open open = IDE.open("a.wgsl", "fn |f() {}");
    Source old = open.source();
    Position position = open.position();
    SwingUtilities.invokeAndWait(() -> open.type("g"));
    RenameAction.rename(old, position, "h");
    assertEquals(Edits.TEXT_CHANGED, IDE.nextComplaint());
    assertEquals("fn gf() {}", open.text());
  }

  @Test
  void anEditToAnUnknownFileChangesNoneAndSaysSo() throws Exception {
    Open open = IDE.open("a.wgsl", "fn f() {}");
    String uri = open.source().snapshot().uri();
    var space = List.of(new TextEdit(new Range(new Position(0, 0), new Position(0, 0)), " "));
    SwingUtilities.invokeAndWait(() ->
        Edits.apply(open.source(), "", Map.of(uri, space, uri.replace("a.wgsl", "b.wgsl"), space)));
    assertTrue(IDE.nextComplaint().contains("b.wgsl"));
    assertEquals("fn f() {}", open.text());
  }

  @ParameterizedTest
  @CsvSource({"'fn f() {|}', g, no name here", "'fn |f() {}', 1, 1"})
  void aRenameThatCannotBeDoneSaysWhy(String text, String name, String reason) throws Exception {
    Open open = IDE.open("a.wgsl", text);
    RenameAction.rename(open.source(), open.position(), name);
    String complaint = IDE.nextComplaint();
    assertTrue(complaint.contains(reason), complaint);
  }

  @ParameterizedTest
  @EnumSource(names = {"WGSL", "SKSL"})
  void listsUsages(Sample sample) throws Exception {
    Open open = IDE.open(sample, "twice(level)", "twice(le|vel)");
    JPopupMenu menu =
        UsagesAction.menu(open.source(), UsagesAction.find(open.source(), open.position()).get());
    assertEquals(
        Stream.of(7, 7, 8).map(line -> sample.name + ":" + line).toList(),
        Stream.of(menu.getComponents()).map(item -> ((JMenuItem) item).getText()).toList());
  }

  @ParameterizedTest
  @EnumSource
  void listsWhatItCompilesTo(Sample sample) throws Exception {
    Source source = IDE.open(sample, "", "").source();
    assertTrue(new ListingAction.Spirv().listing(source).get().contains("OpEntryPoint"));
    assertTrue(new ListingAction.Hlsl().listing(source).get().contains("SV_"));
  }
}
