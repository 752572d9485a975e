import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, suite, test } from "node:test";
import { eventually, needing, Preview, Sandbox } from "./support.ts";

suite("shaderlens preview", needing("chromium"), () => {
  let sandbox: Sandbox;
  const errors: string[] = [];
  before(() => (sandbox = new Sandbox()));
  after(async () => {
    await sandbox.close();
    assert.deepEqual(errors, []);
  });

  async function open(sample: string, theme: "light" | "dark") {
    const link = await sandbox.serve("../lsp-server/target/runtime/bin/java", [
      "@../lsp-server/src/main/launcher/jvm.options",
      "-jar",
      "../lsp-server/target/shaderlens.jar",
      "preview",
      "--no-open",
      join(sandbox.samples, sample),
    ]);
    const page = await sandbox.page(theme);
    page.on("pageerror", ({ message }) => errors.push(message));
    await page.goto(link);
    return { page, preview: new Preview(page.locator("body")) };
  }

  test("WGSL is edited, adjusted, inspected and debugged", async () => {
    const { page, preview } = await open("sunset.wgsl", "dark");
    await preview.pause();
    await preview.shows("the sun", 0.5, 0.42, ([red, green]) => red > 200 && green > 190);
    await preview.raise("sun_height");
    await preview.shows("no sun", 0.5, 0.42, ([, green]) => green < 150);

    sandbox.replace("sunset.wgsl", "vec3f(0.07, 0.09, 0.3)", "vec3f(0.0, 1.0, oops) /* <b>text</b> */");
    await page.getByRole("alert").getByText("<b>text</b>").waitFor();
    await page.screenshot({ path: "target/screenshots/browser-error.png" });
    sandbox.replace("sunset.wgsl", "oops", "0.0");
    await preview.shows("a green sky", 0.02, 0.02, ([red, green]) => green > 200 && red < 100);
    assert.equal(await page.getByRole("spinbutton", { name: "sun_height" }).inputValue(), "1");

    await preview.click(0.5, 0.8);
    await page.locator(".skipped").getByText("color = sky(p);").waitFor();
    await preview.value("angle").getByRole("slider").press("Home");
    // 1.57 + sin(0.6) × 0.9
    await preview.value("angle").getByText("2.078").waitFor();

    await preview.value("gloss").getByRole("button").click();
    await preview.shows("no gloss in the sky", 0.5, 0.2, ([, , , alpha]) => alpha === 0);
    await page.screenshot({ path: "target/screenshots/browser-dark.png" });
    await page.getByLabel("Show the output again").click();

    sandbox.replace("sunset.wgsl", "exp(p.y * 7.0)", "sqrt(p.x)");
    await page.getByLabel("Find NaN and infinity").click();
    await page.locator(".non-finite").getByText("let gloss").waitFor();
    await preview.shows(
      "stripes",
      0.2,
      0.8,
      ([red, green, blue]) => red === blue && red > 100 && green === 0,
    );
    await page.emulateMedia({ colorScheme: "light" });
    await page.screenshot({ path: "target/screenshots/browser-nan.png" });
    await page.close();
  });

  test("SkSL is edited, adjusted, inspected by keyboard and saved", async () => {
    const { page, preview } = await open("duotone.sksl", "light");
    await preview.shows("a picture", 0.5, 0.4, ([, , , alpha]) => alpha === 255);
    await page.locator("input[type=color]").first().fill("#00ff00");
    await preview.shows("green ink", 0.5, 0.4, ([red, green]) => green > 200 && red < 50);
    sandbox.replace("duotone.sksl", "saturate(ink)", "half3(contrast * 0.2, 0, 1)");
    await preview.shows("blue", 0.5, 0.4, (color) => color.join() === "51,0,255,255");
    await preview.raise("contrast");
    await preview.shows("violet", 0.5, 0.4, (color) => color.join() === "102,0,255,255");

    await page.locator("input[type=file]").setInputFiles("icon.png");
    await preview.shows("the image's clear corner", 0, 0, ([, , , alpha]) => alpha === 0);
    await page.getByLabel("Size").selectOption("64×64");
    await page.getByText("64×64 ·").waitFor();
    await page.getByRole("img").press("Enter");
    await page.getByText("at 32, 32").waitFor();
    await page.keyboard.press("ArrowRight");
    await page.getByText("at 33, 32").waitFor();
    await preview.value("return").getByText("(0.4, 0.0, 1.0, 1.0)").waitFor();
    const zoom = () => page.getByLabel("Fit the picture").innerText().then(parseInt);
    const fitted = await zoom();
    await page.keyboard.press("+");
    await eventually("a closer view", zoom, (now) => now > 1.9 * fitted);
    await page.keyboard.press("0");
    await page.screenshot({ path: "target/screenshots/browser-light.png" });

    const [download] = await Promise.all([
      page.waitForEvent("download"),
      page.getByLabel("Save as PNG").click(),
    ]);
    assert.equal(download.suggestedFilename(), "duotone.png");
    assert.equal(readFileSync(await download.path()).readUInt32BE(16), 64);
    await page.close();
  });

  test("a compute shader's buffers are tables", async () => {
    const { page } = await open("collatz.wgsl", "light");
    // From 27, the sequence takes 111 steps and reaches 9,232.
    await page.getByRole("row", { name: "26 27 111 9232" }).waitFor();
    await page.screenshot({ path: "target/screenshots/browser-buffers.png" });
  });
});
