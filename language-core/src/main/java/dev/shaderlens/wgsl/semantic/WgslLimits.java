package dev.shaderlens.wgsl.semantic;

/** The limits that Chrome enforces. The specification's "Limits" are lower bounds for these. */
final class WgslLimits {
  static final long TYPE_BYTES = 0xffff_ffffL;
  static final int TYPE_DEPTH = 255;
  static final int MEMBERS = 16_383;
  static final int PARAMETERS = 255;
  static final int CLAUSES = 16_383;
  static final int STATEMENT_DEPTH = 127;
  static final int CONSTRUCTOR_ARGUMENTS = 32_767;
  static final int ELEMENTS_OUTSIDE_STORAGE = 65_535;
  static final int OVERRIDE_ID = 65_535;
  static final long INVOCATIONS = 0xffff_ffffL;
  static final int CLIP_DISTANCES = 8;

  private WgslLimits() {}
}
