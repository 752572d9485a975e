import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { java25In, javaHomes } from "../src/extension/java.ts";

test("JAVA_HOME comes first, and only Java 25 will do", (context) => {
  const home = mkdtempSync(join(tmpdir(), "shaderlens java "));
  context.after(() => rmSync(home, { recursive: true }));
  assert.equal(java25In(home), undefined);
  mkdirSync(join(home, "bin"));
  writeFileSync(join(home, "bin/java"), "");
  const accepted = ["17.0.25", "25", "25.0.1", "26"].filter((version) => {
    writeFileSync(join(home, "release"), `IMPLEMENTOR="A"\nJAVA_VERSION="${version}"\n`);
    return java25In(home) === join(home, "bin/java");
  });
  assert.deepEqual(accepted, ["25", "25.0.1"]);
  process.env.JAVA_HOME = home;
  assert.equal(javaHomes()[0], home);
});
