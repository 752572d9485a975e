package dev.shaderlens.preview.live;

/** Chooses how coarsely to draw, from what recent frames have cost. */
public final class Pace {
  /** A still picture answers a change within about a display frame, and is refined afterwards. */
  public static final double RESPONSE_MILLIS = 20;

  /** A playing one gives up detail only to stay above 20 frames a second. */
  public static final double PLAYING_MILLIS = 50;

  public static final int COARSEST = 16;

  /** What a whole frame would take. Until one is measured, the shader is taken to be slow. */
  private double wholeMillis = 16 * RESPONSE_MILLIS;

  /** The side of the smallest blocks in which a frame fits a budget. */
  public int step(double budgetMillis) {
    int step = 1;
    while (step < COARSEST && wholeMillis / (step * step) > budgetMillis) {
      step *= 2;
    }
    return step;
  }

  /** One slow frame may be the machine's doing, so the estimate rises slowly and falls at once. */
  public void took(double millis, int step) {
    double whole = millis * step * step;
    wholeMillis = whole < wholeMillis ? whole : wholeMillis + (whole - wholeMillis) / 4;
  }

  /** A frame was given up: the shader is far slower than it was. */
  public void gaveUp() {
    wholeMillis = RESPONSE_MILLIS * COARSEST * COARSEST;
  }
}
