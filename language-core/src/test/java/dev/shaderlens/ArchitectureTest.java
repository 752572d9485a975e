package dev.shaderlens;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The invariants of docs/architecture.md that imports can show. */
class ArchitectureTest {
  private static final JavaClasses CORE =
      new ClassFileImporter()
          .withImportOption(location ->
              !location.matches(Pattern.compile(".*(/test-classes/|/testing/|Test[$.]).*")))
          .importPackages("dev.shaderlens");

  @ParameterizedTest(name = "{0} does not use {1}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          wgsl                           | sksl emulator preview ide workspace spirv hlsl
          sksl                           | wgsl emulator preview ide workspace spirv hlsl
          emulator                       | wgsl sksl model syntax ir lower preview
          ide                            | wgsl sksl syntax ir spirv emulator
          preview                        | wgsl sksl syntax
          ir spirv hlsl                  | wgsl sksl syntax lower emulator
          text type constant intrinsic model syntax analysis lower | wgsl sksl ide workspace emulator
          """)
  void dependenciesFollowThePipeline(String users, String forbidden) {
    noClasses()
        .that()
        .resideInAnyPackage(packages(users))
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(packages(forbidden))
        .check(CORE);
  }

  @Test
  void packagesHaveNoCycles() {
    slices().matching("dev.shaderlens.(*)..").should().beFreeOfCycles().check(CORE);
  }

  @Test
  void antlrStaysInTheSyntaxPackages() {
    classes()
        .that()
        .resideOutsideOfPackage("..syntax..")
        .should()
        .onlyDependOnClassesThat()
        .resideOutsideOfPackage("org.antlr..")
        .check(CORE);
  }

  @Test
  void staticFieldsAreFinal() {
    fields()
        .that()
        .areStatic()
        .and()
        .doNotHaveModifier(JavaModifier.SYNTHETIC)
        .and()
        .areDeclaredInClassesThat()
        .haveSimpleNameNotEndingWith("Lexer")
        .should()
        .beFinal()
        .check(CORE);
  }

  private static String[] packages(String names) {
    return Pattern.compile(" +")
        .splitAsStream(names)
        .map(name -> "dev.shaderlens." + name + "..")
        .toArray(String[]::new);
  }
}
