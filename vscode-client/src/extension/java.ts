import { existsSync, readdirSync, readFileSync, realpathSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";

const JAVA = process.platform === "win32" ? "java.exe" : "java";

/** The `java` of a home folder, if it is version 25. The Vector API, which the preview needs, changes with each version. */
export function java25In(home: string): string | undefined {
  const [java, release] = [join(home, "bin", JAVA), join(home, "release")];
  return existsSync(java) &&
    existsSync(release) &&
    /^JAVA_VERSION="25[."]/m.test(readFileSync(release, "utf8"))
    ? java
    : undefined;
}

/** Where a Java may be installed, likeliest first. */
export function javaHomes(): string[] {
  const { JAVA_HOME, PATH = "", ProgramFiles } = process.env;
  const onPath = PATH.split(delimiter)
    .map((folder) => join(folder, JAVA))
    .filter((java) => existsSync(java))
    .map((java) => join(realpathSync(java), "../.."));
  const collections = [
    "/usr/lib/jvm",
    "/opt/java",
    "/opt/homebrew/opt/openjdk/libexec",
    "/opt/homebrew/opt/openjdk@25/libexec",
    "/Library/Java/JavaVirtualMachines",
    ...[".jdks", ".sdkman/candidates/java", "Library/Java/JavaVirtualMachines"].map((folder) =>
      join(homedir(), folder),
    ),
    ...(ProgramFiles
      ? ["Java", "Eclipse Adoptium", "Microsoft", "Zulu"].map((vendor) => join(ProgramFiles, vendor))
      : []),
  ];
  const installed = collections
    .filter((folder) => existsSync(folder))
    .flatMap((folder) =>
      readdirSync(folder).flatMap((name) => [join(folder, name), join(folder, name, "Contents/Home")]),
    );
  return [...(JAVA_HOME ? [JAVA_HOME] : []), ...onPath, ...installed];
}
