import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, readdirSync, realpathSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join, resolve } from "node:path";
import { after, afterEach, before, suite, test } from "node:test";
import type { Page } from "playwright-core";
import { eventually, needing, Preview, program, Sandbox } from "./support.ts";

const SETTINGS = {
  "workbench.startupEditor": "none",
  "workbench.secondarySideBar.defaultVisibility": "hidden",
  "window.autoDetectColorScheme": true,
  "chat.disableAIFeatures": true,
  "editor.minimap.enabled": false,
  "editor.quickSuggestions": { other: "off" },
  "editor.inlayHints.enabled": "off",
  "editor.fontSize": 13,
  "editor.smoothScrolling": false,
  "editor.stickyScroll.enabled": false,
  "telemetry.telemetryLevel": "off",
  "workbench.enableExperiments": false,
  "files.autoSave": "off",
  "typescript.disableAutomaticTypeAcquisition": true,
};

const HOST_CODE = `// é
export const code = /* wgsl */ \`
  @fragment fn main() -> @location(0) vec4f {
    let red = 1.0;
    return vec4f(red, 0, 0, 1);
  }
\`;
`;

/** A user at the workbench. */
class Workbench {
  readonly page: Page;
  readonly preview: Preview;

  constructor(page: Page) {
    this.page = page;
    this.preview = new Preview(
      page.frameLocator("iframe.webview").frameLocator("#active-frame").locator("body"),
    );
  }

  /** The picker closes if anything takes the focus, as a webview can, and is then opened again. */
  async pick(shortcut: string, text: string): Promise<void> {
    const attempt = async () => {
      const brief = { timeout: 5000 };
      await this.page.keyboard.press(shortcut);
      await this.page.locator(".quick-input-box input").fill(shortcut === "F1" ? `>${text}` : text, brief);
      const row = this.page.locator(".quick-input-list .monaco-list-row").filter({ hasText: text }).first();
      await row.click(brief);
      return "chosen";
    };
    await eventually(
      text,
      () => attempt().catch(String),
      (outcome) => outcome === "chosen",
    );
  }

  command(title: string): Promise<void> {
    return this.pick("F1", title);
  }

  async open(file: string): Promise<void> {
    await this.pick("Control+p", file);
    await this.page.locator(".codelens-decoration").getByText("Preview").waitFor({ state: "attached" });
  }

  /** Selects the first occurrence of a text in the left editor. */
  async select(text: string): Promise<void> {
    await this.page.locator(".editor-group-container .tab").first().click();
    await this.page.keyboard.press("Control+Home");
    await this.page.keyboard.press("Control+f");
    await this.page.locator(".find-widget.visible").getByRole("textbox", { name: "Find" }).fill(text);
    await this.page.locator(".matchesCount").getByText(/^1 of/).waitFor();
    await this.page.locator(".find-widget.visible").getByRole("button", { name: "Close" }).click();
  }

  async scrollTo(line: number): Promise<void> {
    await this.page.keyboard.press("Control+Home");
    for (let top = 1; top < line; top++) await this.page.keyboard.press("Control+ArrowDown");
  }

  async replace(text: string, replacement: string): Promise<void> {
    await this.select(text);
    await this.page.keyboard.insertText(replacement);
  }

  /** Cuts a name short, sees the squiggle, completes the name, and reads its hover. */
  async mistype(name: string, argument: string, hover: string): Promise<void> {
    const { page } = this;
    await this.select(`${name}(${argument}`);
    for (const key of ["ArrowLeft", "Control+ArrowRight", "Backspace", "Backspace"])
      await page.keyboard.press(key);
    await page.locator(".squiggly-error").first().waitFor();
    await page.keyboard.press("Control+Space");
    await page.locator(".suggest-widget .monaco-list-row.focused").filter({ hasText: name }).waitFor();
    await page.keyboard.press("Escape");
    await page.keyboard.insertText(name.slice(-2));
    await page.locator(".squiggly-error").first().waitFor({ state: "detached" });
    await page.keyboard.press("ArrowLeft");
    await this.command("Show or Focus Hover");
    await page.locator(".monaco-hover").getByText(hover).first().waitFor();
    await page.keyboard.press("Escape");
  }

  /** Waits for a text beside the code. Such texts are made by style sheets. */
  async notes(wanted: string): Promise<void> {
    const look = () =>
      this.page
        .locator(".view-line span[class*='ced-']")
        .evaluateAll((spans) => spans.map((span) => getComputedStyle(span, "::after").content).join());
    await eventually(wanted, look, (found) => found.includes(wanted));
  }
}

suite("the extension in VS Code", needing("chromium", "code-server"), () => {
  let sandbox: Sandbox;
  let user: Workbench;

  before(async () => {
    sandbox = new Sandbox();
    writeFileSync(join(sandbox.samples, "host.ts"), HOST_CODE);
    writeFileSync(join(sandbox.samples, "notes.md"), "```sksl\nuniform half4 tint;\n```\nuniform prose\n");
    const data = join(sandbox.folder, "data");
    mkdirSync(join(data, "User"), { recursive: true });
    writeFileSync(join(data, "User/settings.json"), JSON.stringify(SETTINGS));
    const command = realpathSync(program("code-server") ?? "");
    const folders = [
      "--user-data-dir",
      data,
      "--extensions-dir",
      join(data, "extensions"),
      "--config",
      join(data, "config.yaml"),
    ];
    // It needs its own Node, and must not look for a marketplace.
    const env = {
      PATH: `${dirname(command)}${delimiter}${process.env.PATH ?? ""}`,
      EXTENSIONS_GALLERY: "{}",
    };
    const vsix = readdirSync("target").find((name) => name.endsWith(`${process.arch}.vsix`));
    assert(vsix, "`npm run package` has not been run");
    // Its launcher splits arguments at spaces, which the checkout's path may have.
    const copy = join(sandbox.folder, vsix);
    copyFileSync(resolve("target", vsix), copy);
    execFileSync(command, [...folders, "--install-extension", copy], {
      env: { ...process.env, ...env },
    });
    const link = await sandbox.serve(
      command,
      [
        ...folders,
        "--bind-addr",
        "127.0.0.1:0",
        "--auth",
        "none",
        "--disable-telemetry",
        "--disable-update-check",
        "--disable-workspace-trust",
      ],
      env,
    );
    user = new Workbench(await sandbox.page("dark"));
    await user.page.goto(`${link}?folder=${encodeURIComponent(sandbox.samples)}`);
    await user.page.getByRole("treeitem", { name: "sunset.wgsl" }).waitFor();
    await user.page.keyboard.press("Control+b");
  });

  afterEach(async ({ name }) => {
    await user.page.screenshot({ path: `target/screenshots/after ${name}.png` });
    await user.page.locator(".editor-group-container .tab").first().click();
    await user.command("Revert File");
    await user.command("Close All Editor Groups");
  });

  after(() => sandbox.close());

  test("WGSL", async () => {
    const { page, preview } = user;
    await user.open("sunset.wgsl");
    await user.mistype("waves", "vec2f", "The slope of the water");
    await page.getByRole("button", { name: "Open Preview" }).click();
    await preview.pause();
    await page.locator(".editor-group-container .tab").first().click();
    await user.command("Increase Editor Width");
    await user.command("Increase Editor Width");
    await user.scrollTo(13);
    await eventually(
      "the new size",
      () => preview.body.locator("canvas").getAttribute("width"),
      (width) => Number(width) > 400 && Number(width) < 600,
    );
    await preview.shows("the sun", 0.5, 0.42, ([red, green]) => red > 200 && green > 190);

    await preview.click(0.52, 0.72);
    await user.notes("gloss = ");
    await user.notes("[6/6]");
    await preview.value("angle").getByRole("slider").press("Home");
    await user.notes("angle = 2.078 [1/6]");
    await preview.body.locator("aside").evaluate((aside) => aside.scrollTo(0, 0));
    await page.screenshot({ path: "target/screenshots/vscode-dark.png" });
    await page.emulateMedia({ colorScheme: "light" });
    await preview.body.and(preview.body.locator("xpath=self::*[contains(@class, 'vscode-light')]")).waitFor();
    await page.screenshot({ path: "target/screenshots/vscode-light.png" });

    await preview.raise("sun_height");
    await preview.shows("no sun", 0.5, 0.42, ([, green]) => green < 150);
    await user.replace("0.07, 0.09, 0.3", "0.0, 1.0, oops");
    await preview.body.getByRole("alert").getByRole("button", { name: "sunset.wgsl:13" }).click();
    await page.getByText("(4 selected)").waitFor();
    await page.keyboard.insertText("0.0");
    await preview.shows("a green sky", 0.02, 0.02, ([red, green]) => green > 200 && red < 100);

    await user.select("exp(p.y * 7.0)");
    await user.command("Preview This Value");
    await preview.shows("nothing in the sky", 0.5, 0.2, ([, , , alpha]) => alpha === 0);
  });

  test("SkSL", async () => {
    const { page, preview } = user;
    await user.open("aurora.sksl");
    await user.mistype("noise", "p.x", "Smooth random hills");
    await page.getByRole("button", { name: "Open Preview" }).click();
    await preview.pause();
    await preview.shows("a dark ridge", 0.5, 0.98, ([red]) => red < 10);
    await user.replace("0.01, 0.02, 0.08", "1, 0, 0");
    await preview.shows("a red ridge", 0.5, 0.98, (color) => color.join() === "255,0,0,255");
    await user.replace("NIGHT, color", "NIGHT * brightness * 0.2, color");
    await preview.shows("a dim ridge", 0.5, 0.98, ([red]) => red === 51);
    await preview.raise("brightness");
    await preview.shows("a brighter ridge", 0.5, 0.98, ([red]) => red === 102);
    await preview.click(0.5, 0.98);
    await user.notes("→ (0.4, 0.0, 0.0, 1.0)");
  });

  test("a Markdown fence is highlighted up to its end", async () => {
    await user.pick("Control+p", "notes.md");
    await user.page.locator(".view-line").getByText("half4", { exact: true }).waitFor();
    await user.page.locator(".view-line .mtk1").getByText("uniform prose").waitFor();
  });

  test("WGSL in TypeScript, with a restart and a live listing", async () => {
    const { page, preview } = user;
    await user.open("host.ts");
    await page.locator(".codelens-decoration").getByText("Preview").click();
    await preview.shows("red", 0.5, 0.5, (color) => color.join() === "255,0,0,255");
    await user.replace("1.0", "oops");
    await page.locator(".squiggly-error").waitFor();
    await user.command("Shaderlens: Restart Server");
    await user.replace("oops", "0.2");
    await preview.shows("dark red", 0.5, 0.5, (color) => color.join() === "51,0,0,255");
    await preview.click(0.5, 0.5);
    await user.notes("red = 0.2");

    await page.locator(".codelens-decoration").getByText("Show HLSL").click();
    const listing = page.locator(".monaco-editor[data-uri^='shaderlens:']");
    await listing.getByText("0.2").waitFor();
    await user.replace("0.2", "0.625");
    await listing.getByText("0.625").waitFor();
    await page.locator(".codelens-decoration").getByText("Show SPIR-V").click();
    await listing.getByText("OpEntryPoint").waitFor();
  });
});
