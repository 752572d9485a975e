package dev.shaderlens.preview.live;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Why a pixel has its colour.
 *
 * @param values in the order of the source
 * @param skipped the statements that were not run, in the functions that were
 * @param complete false if the shader did more than is recorded
 */
public record Inspection(List<Value> values, List<Excerpt> skipped, boolean complete) {
  /**
   * What a name was given on a line.
   *
   * @param id by which one of its passes can be chosen
   * @param place the name, so that it can be watched
   * @param text with few digits, while {@code exact} has them all
   * @param color set if the value could be one
   * @param pass which of the {@code passes} this is, from 0
   */
  public record Value(
      String id,
      String function,
      Excerpt place,
      String name,
      String text,
      String exact,
      @Nullable List<Double> color,
      int pass,
      int passes) {}

  /**
   * One pass of a value. The others then show what they had in that turn of the loop, or that call.
   */
  public record Choice(String id, int pass) {}
}
