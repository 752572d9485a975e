package dev.shaderlens.intrinsic;

import java.util.List;

/**
 * Why no overload accepts a call.
 *
 * @param argument the index of the faulty argument, or -1 if no single one is at fault
 * @param hints lines that list the closest overloads
 */
public record Mismatch(String message, int argument, List<String> hints) implements Resolution {}
