package dev.shaderlens.cli;

import dev.shaderlens.lsp.Server;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "lsp", description = "Runs the language server on standard input and output.")
final class LspCommand implements Callable<Integer> {
  /** Editors pass this by habit; there is no other transport. */
  @Option(names = "--stdio", hidden = true)
  boolean stdio;

  @Override
  public Integer call() {
    // Nothing but protocol messages may reach the editor.
    System.setOut(System.err);
    StartupCache.ensure();
    return Server.serve(
        new BufferedInputStream(new FileInputStream(FileDescriptor.in)),
        new BufferedOutputStream(new FileOutputStream(FileDescriptor.out), 1 << 16));
  }
}
