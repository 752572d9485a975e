// Makes two .vsix files in target: one with a Java runtime for this platform, and one without.
import { createVSIX } from "@vscode/vsce";
import { cpSync, mkdirSync, readFileSync, rmSync } from "node:fs";
import { basename, join, resolve } from "node:path";

const STAGE = "target/extension";
const CONTENTS = [
  "package.json",
  "language-configuration.json",
  "icon.png",
  "README.md",
  "dist",
  "syntaxes",
  "snippets",
  "../LICENSE",
  "../docs/shaderlens.schema.json",
];
const SERVER = ["../lsp-server/target/shaderlens.jar", "../lsp-server/src/main/launcher/jvm.options"];

function copyInto(folder: string, paths: string[]): void {
  mkdirSync(folder, { recursive: true });
  for (const path of paths)
    cpSync(path, join(folder, basename(path)), { recursive: true, dereference: true });
}

async function pack(target?: string): Promise<void> {
  const { version } = JSON.parse(readFileSync("package.json", "utf8")) as { version: string };
  const packagePath = resolve(`target/shaderlens-${version}-${target ?? "universal"}.vsix`);
  await createVSIX({
    cwd: resolve(STAGE),
    packagePath,
    target,
    dependencies: false,
    allowMissingRepository: true,
  });
}

rmSync(STAGE, { recursive: true, force: true });
copyInto(STAGE, CONTENTS);
copyInto(`${STAGE}/server`, SERVER);
await pack();
copyInto(`${STAGE}/server`, ["../lsp-server/target/runtime"]);
await pack(`${process.platform}-${process.arch}`);
