import assert from "node:assert/strict";
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { type Browser, chromium, type Locator } from "playwright-core";

const PATIENCE_MILLIS = 60_000;

export function program(name: string): string | undefined {
  return process.env.PATH?.split(delimiter)
    .map((folder) => join(folder, name))
    .find((path) => existsSync(path));
}

/** The options of a suite that needs these programs. Without one it is skipped, but never in CI. */
export function needing(...names: string[]): { skip: string | false } {
  const missing = names.find((name) => !program(name));
  const reason = missing === undefined ? false : `${missing} is not installed`;
  assert(reason === false || process.env.SHADERLENS_REQUIRE_ALL === undefined, String(reason));
  return { skip: reason };
}

/** A copy of the samples, a browser, and the processes that a suite starts. */
export class Sandbox {
  readonly folder = mkdtempSync(join(tmpdir(), "shaderlens-"));
  readonly samples = join(this.folder, "my é/samples");
  private readonly children: ChildProcess[] = [];
  private browser?: Browser;

  constructor() {
    cpSync("../samples", this.samples, { recursive: true });
  }

  async page(colorScheme: "light" | "dark") {
    this.browser ??= await chromium.launch({ executablePath: program("chromium"), args: ["--disable-gpu"] });
    const page = await this.browser.newPage({ colorScheme, viewport: { width: 1440, height: 860 } });
    page.setDefaultTimeout(PATIENCE_MILLIS);
    return page;
  }

  /** Starts a server, and gives the first link that it prints. */
  serve(command: string, parameters: string[], env: NodeJS.ProcessEnv = {}): Promise<string> {
    const child = spawn(command, parameters, {
      detached: true,
      stdio: ["ignore", "pipe", "inherit"],
      env: { ...process.env, LC_ALL: "C.UTF-8", ...env },
    });
    this.children.push(child);
    return eventually("a link", read(child), Boolean).then(String);
  }

  replace(sample: string, old: string, replacement: string): void {
    const text = readFileSync(join(this.samples, sample), "utf8");
    assert(text.includes(old), `${sample} has no ${old}`);
    writeFileSync(join(this.samples, sample), text.replace(old, replacement));
  }

  async close(): Promise<void> {
    await this.browser?.close();
    for (const child of this.children) {
      if (child.pid === undefined || (child.exitCode ?? child.signalCode) !== null) continue;
      process.kill(-child.pid);
      await once(child, "exit");
    }
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 });
  }
}

function read(child: ChildProcess): () => Promise<string | undefined> {
  let output = "";
  child.stdout?.on("data", (chunk: Buffer) => (output += chunk.toString()));
  return () => Promise.resolve(/http:\/\/127\.0\.0\.1:\d+\/\S*(?=\s)/.exec(output)?.[0]);
}

export async function eventually<T>(
  what: string,
  look: () => Promise<T>,
  wanted: (found: T) => boolean,
): Promise<T> {
  const deadline = Date.now() + PATIENCE_MILLIS;
  for (;;) {
    const found = await look();
    if (wanted(found)) return found;
    assert(Date.now() < deadline, `Waited for ${what}, but found ${JSON.stringify(found)}`);
    await setTimeout(100);
  }
}

type Color = [red: number, green: number, blue: number, alpha: number];

/** The preview's page, wherever it is shown. Places are fractions of the picture. */
export class Preview {
  readonly body: Locator;

  constructor(body: Locator) {
    this.body = body;
  }

  async pause(): Promise<void> {
    await this.body.getByLabel("Pause").click();
    await this.body.getByLabel("Play").waitFor();
    await this.body.getByLabel("Back to the start").click();
    await this.body.getByText("0.00 s", { exact: true }).waitFor();
  }

  /** Waits until the picture has the size of its room, because a new size ends an inspection. */
  private async settles(): Promise<void> {
    await this.body.getByLabel("Fit the picture").filter({ hasText: "100%" }).waitFor();
  }

  /** Waits for a frame in full detail whose colour at a place is the wanted one. */
  async shows(what: string, x: number, y: number, wanted: (color: Color) => boolean): Promise<void> {
    const look = () =>
      this.body
        .locator("canvas[data-step='1']")
        .evaluate(
          (canvas: HTMLCanvasElement, at) =>
            Array.from(
              canvas.getContext("2d")?.getImageData(at.x * canvas.width, at.y * canvas.height, 1, 1).data ??
                [],
            ) as Color,
          { x, y },
        );
    await eventually(what, look, wanted);
  }

  async click(x: number, y: number): Promise<void> {
    await this.settles();
    const canvas = this.body.locator("canvas");
    const bounds = await canvas.boundingBox();
    assert(bounds);
    await canvas.click({ position: { x: x * bounds.width, y: y * bounds.height } });
  }

  /** Drags a slider's thumb to its upper end. */
  async raise(name: string): Promise<void> {
    const slider = this.body.getByRole("slider", { name, exact: true });
    const bounds = await slider.boundingBox();
    assert(bounds);
    await slider.dragTo(slider, { targetPosition: { x: bounds.width - 1, y: bounds.height / 2 } });
  }

  /** The inspector's first row for a name. */
  value(name: string): Locator {
    return this.body
      .locator(".inspector .value")
      .filter({ hasText: new RegExp(`^\\d+${name}`) })
      .first();
  }
}
