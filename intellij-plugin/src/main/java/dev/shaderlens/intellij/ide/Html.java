package dev.shaderlens.intellij.ide;

import com.intellij.openapi.util.text.StringUtil;
import java.util.List;
import org.commonmark.Extension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;

/** The server's texts for the IDE's pop-ups. Markup that a shader holds stays text. */
final class Html {
  private static final List<Extension> TABLES = List.of(TablesExtension.create());
  private static final Parser PARSER = Parser.builder().extensions(TABLES).build();
  private static final HtmlRenderer RENDERER =
      HtmlRenderer.builder().extensions(TABLES).escapeHtml(true).sanitizeUrls(true).build();

  private Html() {}

  static String ofMarkdown(String markdown) {
    return RENDERER.render(PARSER.parse(markdown));
  }

  static String of(String text) {
    return "<html>" + StringUtil.escapeXmlEntities(text).replace("\n", "<br>") + "</html>";
  }
}
