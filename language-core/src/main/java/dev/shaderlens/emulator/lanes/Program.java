package dev.shaderlens.emulator.lanes;

import java.util.List;

/**
 * A finished lane program.
 *
 * @param lane the input that must hold the number of each lane
 * @param prologue runs once on each thread, before its first batch
 * @param main runs once for each batch
 */
public record Program(
    int lanes,
    Value lane,
    List<Value> inputs,
    List<Statement> prologue,
    List<Statement> main,
    List<Value> outputs) {}
