package dev.shaderlens.workspace;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.shaderlens.testing.Project;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Lines that start with {@code #} in WGSL. */
class PreprocessorTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "#define_import_path game::water⏎#import bevy_pbr::{⏎  forward_io::VertexOutput,⏎ "
            + " mesh_view_bindings::{view, globals},⏎}⏎#import bevy_render::maths as"
            + " m⏎@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> tint: array<vec4f,"
            + " #{COUNT}u>;⏎@fragment fn f(in: VertexOutput) -> @location(0) vec4f { return tint[0]"
            + " * globals.time * m::PI * «typo»; }",
        "#import bevy_pbr::mesh_view_bindings⏎fn f() -> f32 { let a: u32 = «1.5»; return"
            + " globals.time; }",
        "fn f() -> f32 {⏎#ifdef A⏎  let x = 1.0;⏎#else ifdef B⏎  let x = 2.0;⏎#else⏎  let x ="
            + " 3.0;⏎#endif⏎  let y: u32 = «x»;⏎  return x;⏎}",
        "struct S {⏎a: f32,⏎#ifdef A⏎#ifndef B⏎b: f32,⏎#endif⏎#endif⏎}⏎fn f(s: S) -> f32 { return"
            + " s.b + s.«c»; }",
        "#if LEVEL >= 3⏎const a: u32 = 1.5;⏎#endif",
        "#define N 4 // four⏎#define TWICE (N * 2)⏎const_assert TWICE == 8;⏎const b: bool ="
            + " «TWICE»;⏎#undef N⏎const N = 1;",
        "#define ON⏎#if defined(ON) && 2 > 1⏎const a = «b»;⏎#else⏎junk⏎#endif",
        "/*⏎#ifdef NEVER_CLOSED⏎*/⏎«#ifdef A»⏎const a = 1;",
        "#define A⏎«#»nonsense⏎",
      })
  void onlyRealMistakesAreErrors(String source) {
    new Project(folder).assertErrors("a.wgsl", source);
  }

  @Test
  void configuredFlagsAndConstantsDecide() {
    Project project = new Project(folder);
    project.write(
        "shaderlens.json",
        "{\"shaders\": [{\"files\": \"*\", \"flags\": {\"A\": false}, \"constants\": {\"N\":"
            + " 3}}]}");
    project.assertErrors("a.wgsl", "#ifdef A⏎junk⏎#else⏎const_assert «#{N}u == 4u»;⏎#endif");
  }

  @Test
  void includesAreReadOnceAndAMissingOneIsAWarning() {
    Project project = new Project(folder);
    project.write("lib/common.wgsl", "#include \"common.wgsl\"⏎#define GAIN 2⏎const B = 1;");
    project.assertErrors(
        "fx/a.wgsl",
        "#include \"lib/common.wgsl\"⏎#include <lib/common>⏎const a = B * GAIN * «C»;");
    project.assertErrors("fx/b.wgsl", "#include \"gone.wgsl\"⏎const a = B;");
    assertEquals(
        "missing-include",
        project.programs("fx/b.wgsl").getFirst().diagnostics().getFirst().code());
  }
}
