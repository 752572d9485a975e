package dev.shaderlens.intellij.ide;

import static dev.shaderlens.intellij.server.Built.eventually;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import com.intellij.codeInsight.completion.CompletionParameters;
import com.intellij.codeInsight.completion.CompletionType;
import com.intellij.codeInsight.completion.PlainPrefixMatcher;
import com.intellij.codeInsight.daemon.impl.AnnotationHolderImpl;
import com.intellij.codeInsight.hints.InlayInfo;
import com.intellij.codeInsight.intention.IntentionAction;
import com.intellij.codeInsight.lookup.LookupElement;
import com.intellij.lang.annotation.Annotation;
import com.intellij.lang.annotation.AnnotationSession;
import com.intellij.lang.annotation.HighlightSeverity;
import com.intellij.lang.parameterInfo.CreateParameterInfoContext;
import com.intellij.lang.parameterInfo.ParameterInfoUIContext;
import com.intellij.lang.parameterInfo.UpdateParameterInfoContext;
import com.intellij.openapi.command.WriteCommandAction;
import com.intellij.openapi.editor.markup.GutterIconRenderer;
import com.intellij.openapi.util.TextRange;
import com.intellij.psi.PsiElement;
import dev.shaderlens.intellij.ide.Ide.Open;
import dev.shaderlens.intellij.server.Built;
import dev.shaderlens.intellij.server.Installation;
import dev.shaderlens.intellij.server.RemotePreview;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import javax.swing.JMenuItem;
import javax.swing.JPopupMenu;
import javax.swing.SwingUtilities;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.SignatureInformation;
import org.eclipse.lsp4j.TextEdit;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Each adapter on the platform's classes, against the server's process, in both languages. */
class AdaptersTest {
  @TempDir static Path folder;
  private static Ide ide;

  @BeforeAll
  static void start() throws IOException {
    ide = new Ide(folder, Built.server(folder.resolve("server")));
  }

  @AfterAll
  static void stop() {
    Optional.ofNullable(ide).ifPresent(Ide::close);
  }

  enum Sample {
    WGSL(
        "a.wgsl",
        """
        // Doubles <b>it</b>. 😀
        fn twice(amount: f32) -> f32 {
          return amount * 2;
        }
        @fragment fn main() -> @location(0) vec4f {
          var level = twice(0.25);
          level = twice(level);
          return vec4f(level);
        }
        """),
    SKSL(
        "a.sksl",
        """
        // Doubles <b>it</b>. 😀
        half twice(half amount) {
          return amount * 2;
        }
        half4 main(float2 p) {
          half level = twice(0.25);
          level = twice(level);
          return half4(level);
        }
        """),
    KOTLIN("A.kt", "val shader = RuntimeShader(\"\"\"\n" + SKSL.text + "\"\"\")\n"),
    JAVA(
        "A.java",
        "class A {\n  // language=WGSL\n  String code = \"\"\"\n" + WGSL.text + "\"\"\";\n}\n");

    final String name;
    final String text;

    Sample(String name, String text) {
      this.name = name;
      this.text = text;
    }

    Open with(String old, String replacement) throws IOException {
      return ide.open(name, text.replace(old, replacement));
    }
  }

  @SuppressWarnings("deprecation")
  private static List<Annotation> annotate(Open open) {
    ShaderAnnotator annotator = new ShaderAnnotator();
    AnnotationHolderImpl holder =
        new AnnotationHolderImpl(new AnnotationSession(open.file()), false);
    holder.applyExternalAnnotatorWithContext(
        open.file(),
        annotator,
        annotator.doAnnotate(annotator.collectInformation(open.file(), open.editor(), true)));
    return holder;
  }

  private static List<Annotation> errors(Open open) {
    return annotate(open).stream()
        .filter(each -> each.getSeverity().equals(HighlightSeverity.ERROR))
        .toList();
  }

  @ParameterizedTest
  @EnumSource
  void anErrorHasItsPlaceAndAFixThatRemovesIt(Sample sample) throws Exception {
    Open open = sample.with("twice(level)", "/* 😀 */ twice(levle)");
    List<Annotation> errors = errors(open);
    assertEquals(
        List.of("levle"),
        errors.stream().map(error -> open.text(TextRange.create(error))).toList());
    IntentionAction fix = errors.getFirst().getQuickFixes().getFirst().quickFix;
    assertTrue(fix.isAvailable(ide.project, open.editor(), open.file()));
    SwingUtilities.invokeAndWait(() -> fix.invoke(ide.project, open.editor(), open.file()));
    String fixed = sample.text.replace("twice(level)", "/* 😀 */ twice(level)");
    assertEquals(fixed, open.text());

    assertFalse(fix.isAvailable(ide.project, open.editor(), open.file()));
    assertEquals(List.of(), errors(open));
  }

  @ParameterizedTest
  @EnumSource
  void namesAreColouredAndEntryPointsHaveAnIcon(Sample sample) throws IOException {
    Open open = sample.with("", "");
    List<Annotation> all = annotate(open);
    assertEquals(
        List.of("amount", "amount"),
        all.stream()
            .filter(each -> each.getMessage() == null && each.getGutterIconRenderer() == null)
            .filter(each -> each.getTextAttributes().getExternalName().equals("DEFAULT_PARAMETER"))
            .map(each -> open.text(TextRange.create(each)))
            .filter(name -> !name.equals("p"))
            .toList());
    assertEquals(
        List.of("Preview main"),
        all.stream()
            .map(Annotation::getGutterIconRenderer)
            .filter(Objects::nonNull)
            .map(GutterIconRenderer::getTooltipText)
            .toList());
  }

  @ParameterizedTest
  @EnumSource
  void hoverShowsTheCommentAsText(Sample sample) throws IOException {
    Open open = sample.with("twice(0.25)", "tw|ice(0.25)");
    var page =
        (ShaderDocumentation.Page)
            new ShaderDocumentation().documentationTargets(open.file(), open.caret()).getFirst();
    assertTrue(
        page.html().contains("<pre><code") && page.html().contains("Doubles &lt;b&gt;it"),
        page.html());
    assertEquals(page, page.createPointer().dereference());
  }

  @ParameterizedTest
  @EnumSource
  void completionOffersWhatIsInScope(Sample sample) throws IOException {
    Open open = sample.with("twice(level)", "twi|");
    List<LookupElement> offered = new ArrayList<>();
    new ShaderCompletion()
        .fillCompletionVariants(
            new CompletionParameters(
                open.file().findElementAt(open.caret() - 1),
                open.file(),
                CompletionType.BASIC,
                open.caret(),
                1,
                open.editor(),
                () -> false),
            new Offers(new PlainPrefixMatcher("the IDE's guess"), offered));
    assertEquals(List.of("twice"), offered.stream().map(LookupElement::getLookupString).toList());
    assertEquals(
        new Snippet(List.of("twice(", ")"), List.of(new Snippet.Stop(1, "amount"))),
        Snippet.parse(((CompletionItem) offered.getFirst().getObject()).getInsertText()));
  }

  @Test
  void snippetsKeepEscapedDollars() {
    assertEquals(
        new Snippet(
            List.of("$1(", ") {", "}"),
            List.of(new Snippet.Stop(1, "$a"), new Snippet.Stop(0, ""))),
        Snippet.parse("\\$1(${1:\\$a}) {$0}"));
  }

  @ParameterizedTest
  @EnumSource
  void goesToTheDeclaration(Sample sample) throws IOException {
    Open open = sample.with("twice(0.25)", "tw|ice(0.25)");
    PsiElement[] targets =
        new ShaderDeclarations()
            .getGotoDeclarationTargets(
                open.file().findElementAt(open.caret()), open.caret(), open.editor());
    assertEquals(
        List.of(TextRange.from(sample.text.indexOf("twice"), 5)),
        Stream.of(targets).map(PsiElement::getTextRange).toList());
    assertEquals(open.file(), targets[0].getContainingFile());
  }

  @ParameterizedTest
  @EnumSource
  void renamesEveryUse(Sample sample) throws Exception {
    Open open = sample.with("twice(0.25)", "tw|ice(0.25)");
    ShaderAction.Rename.rename(
        open.source(), open.source().position(open.file(), open.caret()), "doubled");
    eventually("it is renamed", () -> open.text().equals(sample.text.replace("twice", "doubled")));
  }

  @ParameterizedTest
  @EnumSource(names = {"WGSL", "SKSL"})
  void reformatsWithTheEditorsIndent(Sample sample) throws Exception {
    Open open = sample.with("  return amount * 2;", "|return amount*2 ;");
    new ShaderAction.Reformat().perform(open.source(), open.editor());
    eventually("it is formatted", () -> open.text().contains("{\n  return amount * 2;\n}"));
  }

  @ParameterizedTest
  @EnumSource
  void aPreviewFollowsTheDocumentUnasked(Sample sample) throws Exception {
    Open open = sample.with("twice(0.25)", "|twice(0.25)");
    Source source = open.source();
    List<JsonObject> events = new CopyOnWriteArrayList<>();
    try (RemotePreview _ =
        source.server().preview(source.snapshot(), open.caret(), null, Built.watching(events))) {
      eventually("there is a frame", () -> events.toString().contains("\"frame\""));
      SwingUtilities.invokeAndWait(
          () ->
              WriteCommandAction.runWriteCommandAction(
                  ide.project, () -> open.document().insertString(open.caret(), "un")));
      eventually("the edit is a problem", () -> events.toString().contains("untwice"));
    }
  }

  @Test
  void editsForOlderTextAreDropped() throws Exception {
    Open open = Sample.WGSL.with("", "");
    Source old = open.source();
    var insertion =
        Map.of(
            old.snapshot().uri(),
            List.of(new TextEdit(new Range(new Position(0, 0), new Position(0, 0)), " ")));
    SwingUtilities.invokeAndWait(
        () -> Stream.of("first", "second").forEach(title -> Edits.apply(old, title, insertion)));
    assertEquals(" " + Sample.WGSL.text, open.text());
  }

  @ParameterizedTest
  @EnumSource(names = {"WGSL", "SKSL"})
  void highlightsAndListsUsages(Sample sample) throws Exception {
    Open open = sample.with("twice(level)", "twice(le|vel)");
    var usages = new ShaderUsages().createHighlightUsagesHandler(open.editor(), open.file());
    usages.computeUsages(usages.getTargets());
    assertEquals(
        List.of(2, 2), List.of(usages.getReadUsages().size(), usages.getWriteUsages().size()));
    JPopupMenu menu =
        ShaderAction.Usages.menu(
            open.source(),
            ShaderAction.Usages.find(
                    open.source(), open.source().position(open.file(), open.caret()))
                .get());
    assertEquals(
        Stream.of(7, 7, 8).map(line -> sample.name + ":" + line).toList(),
        Stream.of(menu.getComponents()).map(item -> ((JMenuItem) item).getText()).toList());
  }

  @ParameterizedTest
  @EnumSource(names = {"WGSL", "SKSL"})
  void foldsHintsAndListings(Sample sample) throws Exception {
    Open open = sample.with("", "");
    assertEquals(
        "\n  return amount * 2;",
        open.text(
            new ShaderFolding()
                .buildFoldRegions(open.file(), open.document(), false)[0].getRange()));
    assertEquals(
        List.of("amount:"),
        new ShaderInlays()
            .getParameterHints(open.file()).stream()
                .filter(hint -> hint.getOffset() == sample.text.indexOf("0.25"))
                .map(InlayInfo::getText)
                .toList());
    assertTrue(ShaderAction.listing(open.source(), "spirv-text").get().contains("OpEntryPoint"));
  }

  @ParameterizedTest
  @EnumSource(names = {"WGSL", "SKSL"})
  void parameterInfoMarksTheCurrentParameter(Sample sample) throws IOException {
    Open open = sample.with("twice(level)", "pow(level, |level)");
    ShaderParameters handler = new ShaderParameters();
    Map<String, Object[]> calls = new HashMap<>();
    assertNotNull(
        handler.findElementForParameterInfo(
            Ide.answering(
                CreateParameterInfoContext.class,
                Map.of("getFile", open.file(), "getOffset", open.caret()),
                calls)));
    Object[] shown = (Object[]) calls.get("setItemsToShow")[0];
    assertNotNull(
        handler.findElementForUpdatingParameterInfo(
            Ide.answering(
                UpdateParameterInfoContext.class,
                Map.of(
                    "getFile", open.file(), "getOffset", open.caret(), "getObjectsToView", shown),
                calls)));
    handler.updateUI(
        (SignatureInformation) shown[0],
        Ide.answering(
            ParameterInfoUIContext.class,
            Map.of("getCurrentParameterIndex", calls.get("setCurrentParameter")[0]),
            calls));
    Object[] drawn = calls.get("setupUIComponentPresentation");
    String label = (String) drawn[0];
    assertEquals(
        label.substring(label.indexOf(", ") + 2, label.indexOf(')')),
        label.substring((int) drawn[1], (int) drawn[2]));
  }

  @Test
  void theUiThreadNeverWaits() throws Exception {
    CompletableFuture<String> never = new CompletableFuture<>();
    SwingUtilities.invokeAndWait(() -> assertEquals(Optional.empty(), Source.await(never)));
    assertTrue(never.isCancelled());
  }

  @Test
  void hostCodeWithoutShadersIsLeftAlone() throws IOException {
    assertNull(new ShaderAnnotator().collectInformation(ide.open("B.java", "class B {}").file()));
  }

  @Test
  void withoutJavaTheFileSaysWhatToDo() throws IOException {
    try (Ide bare = new Ide(folder, new Installation(folder, "", List.of()))) {
      Annotation banner = annotate(bare.open("a.wgsl", "fn f() {}")).getFirst();
      assertTrue(
          banner.isFileLevelAnnotation()
              && banner.getMessage().contains("Settings | Tools | Shaderlens"),
          banner.getMessage());
    }
  }
}
