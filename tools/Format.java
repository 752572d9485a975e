import com.google.googlejavaformat.java.Main;

/** Usage: Format check|fix DIR. Runs google-java-format on every Java file under DIR. */
void main(String[] args) throws Exception {
  Path root = Path.of(args[1]);
  if (!Files.isDirectory(root)) {
    return;
  }
  var arguments =
      new ArrayList<>(
          args[0].equals("fix")
              ? List.of("--replace")
              : List.of("--dry-run", "--set-exit-if-changed"));
  try (var files = Files.walk(root)) {
    files.map(Path::toString).filter(f -> f.endsWith(".java")).sorted().forEach(arguments::add);
  }
  var out = new PrintWriter(System.out, true);
  System.exit(new Main(out, out, System.in).format(arguments.toArray(String[]::new)));
}
