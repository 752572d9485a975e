package dev.shaderlens.sksl.semantic;

import dev.shaderlens.analysis.Assembly;
import dev.shaderlens.model.Analysis;
import dev.shaderlens.model.Language;
import dev.shaderlens.model.Symbol;
import dev.shaderlens.sksl.intrinsic.BuiltinVariables;
import dev.shaderlens.sksl.intrinsic.ProgramKind;
import dev.shaderlens.sksl.syntax.SkslSyntax;
import dev.shaderlens.sksl.syntax.TopLevel;
import dev.shaderlens.syntax.Parsed;
import dev.shaderlens.syntax.ParsedFile;
import dev.shaderlens.text.Lines;
import dev.shaderlens.type.StructType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What an analysis of SkSL remembers: for the next version of the text, and for lowering. */
public final class SkslProgram {
  private final ParsedFile<TopLevel> file;
  private final Settings settings;
  private final List<Checked> declarations;
  private final List<Integer> workgroupSize;

  private SkslProgram(
      ParsedFile<TopLevel> file,
      Settings settings,
      List<Checked> declarations,
      List<Integer> workgroupSize) {
    this.file = file;
    this.settings = settings;
    this.declarations = declarations;
    this.workgroupSize = workgroupSize;
  }

  public static SkslProgram of(Analysis analysis) {
    return (SkslProgram) analysis.memory();
  }

  public ProgramKind kind() {
    return settings.kind();
  }

  /** Three numbers, which matter only to a compute program. */
  public List<Integer> workgroupSize() {
    return workgroupSize;
  }

  /**
   * A declaration is checked again only if its text, or the meaning of a name in it, has changed.
   */
  public static Analysis analyze(
      Language language, Lines lines, Language.Options options, @Nullable SkslProgram previous) {
    ParsedFile<TopLevel> file =
        (previous == null ? SkslSyntax.emptyFile() : previous.file).withText(lines.text());
    List<Parsed<TopLevel>> parsed = file.declarations();
    Settings settings =
        Settings.of(
            lines.text(),
            options,
            parsed.stream().map(Parsed::syntax).filter(Objects::nonNull).toList());
    IdentityHashMap<Parsed<TopLevel>, Checked> earlier = new IdentityHashMap<>();
    if (previous != null && previous.settings.equals(settings)) {
      previous.declarations.forEach(each -> earlier.put(each.parsed(), each));
    }
    Map<String, Global> globals = predeclared(settings.kind());
    Map<String, Integer> declarationOf = new HashMap<>();
    List<Checked> declarations = new ArrayList<>();
    for (Parsed<TopLevel> each : parsed) {
      Checked checked = earlier.get(each);
      if (checked == null || !checked.holdsFor(globals)) {
        checked = Declarations.check(new Context(settings, globals, parsed, each));
      }
      globals.putAll(checked.exports());
      checked
          .exports()
          .keySet()
          .forEach(name -> declarationOf.putIfAbsent(name, declarations.size()));
      declarations.add(checked);
    }
    Assembly assembly =
        new Assembly(
            lines,
            declarations.stream().map(Checked::declaration).toList(),
            name -> declarationOf.getOrDefault(name, 0));
    List<Integer> workgroupSize = new ProgramRules(settings, declarations, assembly).check();
    return assembly.finish(
        language,
        settings.kind().toString(),
        new SkslProgram(file, settings, declarations, workgroupSize));
  }

  private static Map<String, Global> predeclared(ProgramKind kind) {
    Map<String, Global> globals = new LinkedHashMap<>();
    BuiltinVariables.of(kind)
        .forEach(variable -> globals.put(variable.name(), new Global.Variable(variable)));
    if (kind == ProgramKind.COMPUTE) {
      StructType struct = BuiltinVariables.DISPATCH_ARGUMENTS;
      globals.put(
          struct.name(), new Global.TypeName(new Symbol.TypeName(struct.name(), struct), false));
    }
    return globals;
  }
}
