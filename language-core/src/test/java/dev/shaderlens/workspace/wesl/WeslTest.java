package dev.shaderlens.workspace.wesl;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.shaderlens.diagnostic.Diagnostic;
import dev.shaderlens.ide.format.Formatter;
import dev.shaderlens.model.Analysis;
import dev.shaderlens.testing.Project;
import dev.shaderlens.text.Edit;
import dev.shaderlens.text.Lines;
import dev.shaderlens.wgsl.Wgsl;
import dev.shaderlens.workspace.Disk;
import dev.shaderlens.workspace.Program;
import dev.shaderlens.workspace.SourceFile;
import dev.shaderlens.workspace.Workspace;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Imports, conditions and constants, in small projects. */
class WeslTest {
  @TempDir Path folder;
  private Project project;

  @BeforeEach
  void writeLibrary() {
    project = new Project(folder);
    project.write(
        "lib/shapes.wesl",
        """
        import super::maths::step as smooth_step;
        struct Circle { radius: f32, @if(FILLED) fill: vec4f }
        const SIDES = 3;
        fn area(c: Circle) -> f32 { return smooth_step(c.radius) * step(0.0, c.radius); }
        fn broken() -> f32 { return 1u; }
        """);
    project.write(
        "lib/maths.wgsl", "struct Circle { turns: u32 }⏎fn step(x: f32) -> f32 { return x; }");
  }

  private Program program(String name) {
    return project.programs(name).getFirst();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "import package::lib::shapes::{Circle, area as size,};⏎fn f() -> f32 { return"
            + " size(Circle()); }",
        "import super::{lib::{shapes, maths}};⏎fn f(c: shapes::Circle, d: maths::Circle) -> f32 {"
            + " return c.radius + f32(d.turns); }",
        "import package::lib;⏎var<private> a: array<f32, lib::shapes::SIDES>;",
        "fn f() -> i32 { let SIDES = true; return package::lib::shapes::SIDES; }",
        "import package::lib::shapes::SIDES as n;⏎fn f() -> bool { { let a = n + 1; } let n = true;"
            + " return n; }",
        "import package::lib::shapes::area;⏎fn f() { let c = «Circle»(); _ = «SIDES»; }",
        "import package::lib::shapes::«Square»;⏎fn f(s: Square) {}",
        "import package::«library»::shapes::area;",
        "import «nowhere»::a;⏎fn f() { a::b(); }",
        "fn f() { package::lib::shapes::«perimeter»(); }",
        "const a = package::lib::«shapes»;",
        "import package::lib::shapes::«SIDES»;⏎const SIDES = 4;",
        "import package::lib::{shapes «maths»};⏎const a = 1;",
        "import package::lib::shapes«»⏎const a = shapes::SIDES;",
        "«»const a = 1; fn f() { _ = package::lib::shapes::broken(); }",
        "@if(A) const a = 1; @else const a = 2.0;⏎const b: f32 = a;⏎const c: bool = «1»;",
        "@if(A) const a = 1; @elif(B) const b = 2; @else const c = 3;⏎const d = a; const e = b;"
            + " const f = c; const g = «h»;",
        "@if(A && !B) alias T = u32; @else alias T = bool;⏎const a: T = 1;",
        "fn f() -> i32 { @if(A && !B) return 1; @if(B && !A) return 2; }",
        "fn f(@if(A) a: array<f32, 2>, b: i32) { switch b { @if(A) case 1: {} @else case 2: {}"
            + " default {} } @if(B) if true {} else {} }",
        "@if(A) { const a = 1; const b = 2; } @else { const a = 3; }⏎const c: bool = «a»;",
        "@if(false) const a = 1;⏎const b = «a»;",
        "fn f(c: package::lib::shapes::Circle) { _ = c.fill; _ = c.«colour»; }",
        "«@else» const a = 1;⏎«@if(A + B)» const b = 1;⏎@if(A) «@if(B)» const c = 1;",
        "fn f() { @if(A) { let a = «1» } }",
        "fn f() { @if(A) {} @else { let a = «1» } }",
        "fn f(a: bool) { @if(A) if a {} else if a {} else {} @else while a {} loop { @if(B)"
            + " continuing { @if(C) break if a; } break; } }",
        "@if(A) enable f16;⏎@compute @if(A) @workgroup_size(1) fn f() { for (@if(B) var i = 0; ; )"
            + " { break; } }",
        "@group(constants::GROUP) @binding(0) var<uniform> a: array<vec4f, constants::N>;⏎fn f() ->"
            + " bool { if constants::ON { _ = a[99] * constants::SCALE; } return «a[0].x»; }",
      })
  void errorsAreWhereTheyAreMarked(String source) {
    project.assertErrors("main.wesl", source);
    project.assertErrors(
        "other.wgsl", source.contains("import package::lib::shapes«»") ? "" : source);
  }

  @Test
  void messagesUseTheAuthorsNames() {
    String source =
        "struct Circle { a: f32 }⏎fn f() { _ = package::lib::shapes::area(«Circle()»); _ = «SIDES»"
            + " + package::lib::shapes::SIDES; }";
    List<Diagnostic> errors = project.assertErrors("main.wesl", source);
    assertEquals(
        "The argument `c` of `area` must be `Circle`, but this is `Circle`.",
        errors.getFirst().message());
    assertEquals("There is no variable or constant named `SIDES`.", errors.getLast().fullMessage());
  }

  @Test
  void importsMayFormACycleButDeclarationsMayNot() {
    project.write(
        "b.wesl", "import package::a::{one, three};⏎const two = one + 1;⏎const four = three;");
    project.assertErrors("a.wesl", "import package::b::two;⏎const one = 1;⏎const three = two + 1;");
    assertEquals(
        "declaration-cycle",
        project
            .assertErrors("a.wesl", "import package::b::four;⏎const one = 1;⏎const «three» = four;")
            .getFirst()
            .code());
  }

  @Test
  void configuredFlagsAndConstantsDecide() {
    project.write(
        "shaderlens.json",
        "{\"shaders\": [{\"files\": \"*\", \"flags\": {\"A\": true, \"B\": false}, \"constants\":"
            + " {\"N\": 2}}]}");
    project.assertErrors(
        "main.wesl",
        "@if(A) const a: bool = «1»;⏎@if(B) const b = oops;⏎const c = «b»;⏎const d = array<f32,"
            + " constants::N>()[«2»];");
  }

  @Test
  void toRunTurnsOpenFlagsOffAndNeedsConstants() {
    project.write(
        "main.wesl",
        "import package::lib::shapes::broken;⏎@if(A) const a = 1; @else const a = constants::N;");
    assertEquals(
        "missing-constant", program("main.wesl").toRun(Map.of()).diagnostics().getFirst().code());
    Program run = program("main.wesl").toRun(Map.of("N", 7.0));
    assertEquals("const a = 7;", run.analysis().text().strip());
  }

  @Test
  void packagesComeFromManifests() {
    project.write(
        "app/wesl.toml",
        "[package]⏎root = \"gpu\"⏎[dependencies]⏎near = { path = \"../near\" }⏎far = { package ="
            + " \"@some/far-away\" }");
    project.write("near/wesl.toml", "[package]⏎edition = \"2026_pre\"");
    project.write("near/shaders/package.wesl", "const A = package::deep::B;");
    project.write("near/shaders/deep.wesl", "const B = 1;");
    project.write("node_modules/@some/far-away/package.json", "{}");
    project.write("node_modules/@some/far-away/shaders/lib.wgsl", "const C = 2;");
    project.write("app/gpu/top.wesl", "const D = 3;");
    String source = "const_assert near::A + far::C + some__far_away::C + package::top::D == 8;";
    project.assertErrors("app/gpu/inner/main.wesl", source);
    project.write("app/wesl.toml", "[package]⏎root = = 1");
    project.write("app/main.wesl", "const a = 1;");
    assertEquals("invalid-manifest", program("app/main.wesl").diagnostics().getFirst().code());
  }

  @Test
  void cargoPackagesAreForWgpu() {
    project.write(
        "game/Cargo.toml",
        "[package]⏎name = \"game\"⏎[dependencies]⏎sky-box = { path = \"../sky\" }");
    project.write("sky/Cargo.toml", "[package]⏎name = \"sky-box\"");
    project.write("sky/src/sun.wesl", "const SIZE = 1lu << 40u;");
    project.assertErrors(
        "game/src/a.wesl",
        "fn f() -> u64 { @if(A) { let a = sky_box::sun::SIZE; } @else { let a = u64(1); } return a;"
            + " }");
    project.assertErrors("game/src/plain.wgsl", "fn f(a: «u64») {}");
  }

  @Test
  void aDownloadedCrateIsFoundAtItsLockedVersion() {
    project.write("game/Cargo.toml", "[package]⏎name = \"game\"");
    project.write(
        "game/Cargo.lock",
        "[[package]]⏎name = \"sky-box\"⏎version = \"0.2.0\"⏎[[package]]⏎name = \"sea\"⏎version ="
            + " \"1.0.0\"");
    project.write("cargo/registry/src/index/sky-box-0.2.0/src/sun.wesl", "");
    project.write("cargo/registry/src/index/sky-box-0.3.0/src/sun.wesl", "");
    project.write("cargo/registry/src/index/sea-1.1.0/src/wave.wesl", "");
    Crates crates = new Crates(List.of(folder.resolve("game")), new Disk());
    Path home = folder.resolve("cargo");
    assertEquals(
        Optional.of(home.resolve("registry/src/index/sky-box-0.2.0")),
        crates.findDownloaded("sky_box", home));
    assertEquals(Optional.empty(), crates.findDownloaded("sea", home));
  }

  @Test
  void anEditRebuildsOnlyWhatImportsIt() {
    Workspace workspace = new Workspace();
    URI maths = SourceFile.uriOf(folder.resolve("lib/maths.wgsl"));
    URI user = SourceFile.uriOf(folder.resolve("user.wesl"));
    URI other = SourceFile.uriOf(folder.resolve("other.wesl"));
    workspace.open(user, "wgsl", "fn f() -> f32 { return package::lib::maths::step(1); }");
    workspace.open(other, "wgsl", "const a = package::lib::shapes::SIDES;");
    assertFalse(workspace.programs(user).getFirst().hasErrors());
    List<Program> before = workspace.programs(other);
    workspace.open(maths, "wgsl", "fn step() {}");
    assertEquals(List.of(user), workspace.dependentsOf(maths));
    assertTrue(workspace.programs(user).getFirst().hasErrors());
    assertSame(before, workspace.programs(other));
  }

  @Test
  void wgslPlayHasItsUniformsAndResources() {
    project.assertErrors(
        "plain.wesl",
        "import env::u;⏎@fragment fn f() -> @location(0) vec4f { return vec4f(u.resolution, u.time,"
            + " u.«tint»); }");
    project.assertErrors(
        "play.wgsl",
        """
        import env::u;
        @uniforms struct Knobs { @auto time: f32, @range(0, 9, 1, 2.5) size: f32, @color(1, 0.5, 0) tint: vec3f, @toggle on: u32 }
        @texture(photo) var photo: texture_2d<f32>;
        @sampler(linear) var smoothly: sampler;
        @toy @fragment fn f() -> @location(0) vec4f { return textureSample(photo, smoothly, u.tint.xy * u.size); }
        """);
    assertEquals(
        Map.of("u.size", List.of(2.5), "u.tint", List.of(1.0, 0.5, 0.0), "u.on", List.of(0.0)),
        program("play.wgsl").settings().uniforms());
  }

  @Test
  void formattingKeepsImportsAndLaysOutTheRest() {
    String source =
        """
        import a::{
          b, // why
        };
        @if(A&&B) const c=a::b( 1 );
        fn f(){
        @if(A) {
        let x=1;
        } @else {
        return;
        }
        @if(B)
        f( );
        switch 1 { @if(A) case 1: {} default: {} }
        }
        """;
    Analysis disguised =
        Wgsl.LANGUAGE.analyze(Disguise.asWgsl(Wgsl.LANGUAGE, Lines.of(source)).text());
    assertEquals(
        """
        import a::{
          b, // why
        };
        @if(A && B) const c = a::b(1);
        fn f() {
            @if(A) {
                let x = 1;
            } @else {
                return;
            }
            @if(B)
            f();
            switch 1 {
                @if(A) case 1: {}
                default: {}
            }
        }
        """,
        Edit.apply(source, Formatter.edits(disguised, Formatter.Style.DEFAULT)));
  }
}
