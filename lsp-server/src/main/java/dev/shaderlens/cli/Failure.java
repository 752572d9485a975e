package dev.shaderlens.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Ends a command, or its work on one file, with a one-line message and an exit status. */
final class Failure extends RuntimeException {
  private final int status;

  Failure(int status, String message) {
    super(message);
    this.status = status;
  }

  static Failure usage(String message) {
    return new Failure(Main.BAD_USAGE, message);
  }

  /** A file that could not be read or written; {@code verb} says which. */
  static Failure cannot(String verb, Path file, IOException cause) {
    String reason =
        switch (cause) {
          case NoSuchFileException _ -> "there is no such file or folder";
          case AccessDeniedException _ -> "permission is denied";
          case CharacterCodingException _ -> "it is not UTF-8 text; save it as UTF-8";
          case FileSystemException failed when failed.getReason() != null -> failed.getReason();
          default -> cause.getMessage();
        };
    return usage("cannot " + verb + " " + file + ": " + reason);
  }

  /** Prints the message, and gives the status. */
  int report(PrintWriter err) {
    err.println("shaderlens: " + getMessage());
    return status;
  }
}
