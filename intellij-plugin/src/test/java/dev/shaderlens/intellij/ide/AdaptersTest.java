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
import com.intellij.codeInsight.hints.InlayInfo;
import com.intellij.codeInsight.intention.IntentionAction;
import com.intellij.codeInsight.lookup.LookupElement;
import com.intellij.lang.annotation.Annotation;
import com.intellij.lang.parameterInfo.CreateParameterInfoContext;
import com.intellij.lang.parameterInfo.ParameterInfoUIContext;
import com.intellij.lang.parameterInfo.UpdateParameterInfoContext;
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
import javax.swing.SwingUtilities;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.SignatureInformation;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Each adapter on the platform's classes, against the server's process, in both languages. */
class AdaptersTest {
  @RegisterExtension static final Ide IDE = new Ide();

  @ParameterizedTest
  @EnumSource
  void anErrorHasItsPlaceAndAFixThatRemovesIt(Sample sample) throws Exception {
    Open open = IDE.open(sample, "twice(level)", "/* 😀 */ twice(levle)");
    List<Annotation> errors = open.errors();
    assertEquals(
        List.of("levle"),
        errors.stream().map(error -> open.text(TextRange.create(error))).toList());
    IntentionAction fix = errors.getFirst().getQuickFixes().getFirst().quickFix;
    assertTrue(fix.isAvailable(IDE.project(), open.editor(), open.file()));
    SwingUtilities.invokeAndWait(() -> fix.invoke(IDE.project(), open.editor(), open.file()));
    String fixed = sample.text.replace("twice(level)", "/* 😀 */ twice(level)");
    assertEquals(fixed, open.text());

    assertFalse(fix.isAvailable(IDE.project(), open.editor(), open.file()));
    assertEquals(List.of(), open.errors());
  }

  @ParameterizedTest
  @EnumSource
  void namesAreColouredAndEntryPointsHaveAnIcon(Sample sample) throws IOException {
    Open open = IDE.open(sample, "", "");
    List<Annotation> all = open.annotations();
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
    Open open = IDE.open(sample, "twice(0.25)", "tw|ice(0.25)");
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
    Open open = IDE.open(sample, "twice(level)", "twi|");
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
    Open open = IDE.open(sample, "twice(0.25)", "tw|ice(0.25)");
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
  void aPreviewFollowsTheDocumentUnasked(Sample sample) throws Exception {
    Open open = IDE.open(sample, "twice(0.25)", "|twice(0.25)");
    Source source = open.source();
    List<JsonObject> events = new CopyOnWriteArrayList<>();
    try (RemotePreview _ =
        source.server().preview(source.snapshot(), open.caret(), null, Built.watching(events))) {
      eventually("there is a frame", () -> events.toString().contains("\"frame\""));
      SwingUtilities.invokeAndWait(() -> open.type("un"));
      eventually("the edit is a problem", () -> events.toString().contains("untwice"));
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"WGSL", "SKSL"})
  void highlightsUsages(Sample sample) throws Exception {
    Open open = IDE.open(sample, "twice(level)", "twice(le|vel)");
    var usages = new ShaderUsages().createHighlightUsagesHandler(open.editor(), open.file());
    usages.computeUsages(usages.getTargets());
    assertEquals(
        List.of(2, 2), List.of(usages.getReadUsages().size(), usages.getWriteUsages().size()));
  }

  @ParameterizedTest
  @EnumSource(names = {"WGSL", "SKSL"})
  void foldsAndHints(Sample sample) throws Exception {
    Open open = IDE.open(sample, "", "");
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
  }

  @ParameterizedTest
  @EnumSource(names = {"WGSL", "SKSL"})
  void parameterInfoMarksTheCurrentParameter(Sample sample) throws IOException {
    Open open = IDE.open(sample, "twice(level)", "pow(level, |level)");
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
    assertNull(new ShaderAnnotator().collectInformation(IDE.open("B.java", "class B {}").file()));
  }

  @Test
  void withoutJavaTheFileSaysWhatToDo(@TempDir Path folder) throws IOException {
    try (Ide bare = new Ide()) {
      bare.start(folder, new Installation(folder, "", List.of()));
      Annotation banner = bare.open("a.wgsl", "fn f() {}").annotations().getFirst();
      assertTrue(
          banner.isFileLevelAnnotation()
              && banner.getMessage().contains("Settings | Tools | Shaderlens"),
          banner.getMessage());
    }
  }
}
