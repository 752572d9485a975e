package dev.shaderlens.preview.live;

/** The shader's time. Each method takes the present, in the nanoseconds of any steady clock. */
public final class Clock {
  private boolean playing = true;
  private double seconds;
  private long since;

  public Clock(long now) {
    since = now;
  }

  public boolean isPlaying() {
    return playing;
  }

  public double time(long now) {
    return playing ? seconds + (now - since) / 1e9 : seconds;
  }

  public void set(double time, boolean play, long now) {
    seconds = time;
    playing = play;
    since = now;
  }
}
