import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { DIST, FOLDER, readSite } from "../support/host.js";
import { storedFiles, wasmName } from "../support/next-build.js";
import { expect, expectAccessible, expectFaults, offlineReady, open, started, test } from "./site.js";

const site = readSite();
const wasm = wasmName(site);
const bindings = Object.keys(site).find((name) => /^ladderbook-.*\.js$/.test(name));

test("the page's first response alone puts text on the screen", async ({ page }) => {
  const held = [];
  await page.route(/\.\w+$/, (route) => held.push(route));
  await page.goto("./", { waitUntil: "commit" });
  await expect(page.getByRole("heading", { name: "Ladderbook" })).toBeVisible();
  await expect(page.getByRole("status")).toHaveText("Loading…");

  await page.unrouteAll();
  await started(page);
  await expect(page.locator("#splash")).toHaveCount(0);
});

test("a first visit downloads the app once, though it also stores it", async ({ page, host }) => {
  await open(page, "#/ladder");
  await offlineReady(page);
  for (const name of storedFiles(site).filter((name) => name.startsWith("ladderbook-"))) {
    expect(host.requests.filter((path) => path === FOLDER + name), name).toHaveLength(1);
  }
});

test("without JavaScript, the page says that it needs it", async ({ newProfile }) => {
  const page = await newProfile({ javaScriptEnabled: false });
  await page.goto("./");
  await expect(page.locator("noscript p")).toBeVisible();
  expect(await page.locator("#splash").innerText()).toContain("needs JavaScript");
});

test("without WebAssembly, the page says that it needs it", async ({ page }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto("./");
  await expect(page.getByRole("status")).toContainText("needs WebAssembly");
  await expectAccessible(page);
});

for (const [browser, age] of [
  ["Safari before 16.4", () => delete String.prototype.isWellFormed],
  ["Firefox before 121", () => (CSS.supports = () => false)],
]) {
  test(`a browser that lacks what ${browser} lacks is told that it is too old`, async ({ page }) => {
    await page.addInitScript(age);
    await page.goto("./");
    await expect(page.getByRole("status")).toHaveText(/too old.*Firefox 121, Safari 16\.4/);
  });
}

test("from a file on disk, the page says how to serve it", async ({ page }) => {
  await page.goto(pathToFileURL(join(DIST, "index.html")).href);
  await expect(page.getByRole("status")).toContainText("any static web host");
});

for (const [what, files, message] of [
  ["missing WebAssembly file", { [wasm]: undefined }, "could not be downloaded"],
  ["missing script", { [bindings]: undefined }, "could not be downloaded"],
  ["download cut short", { [wasm]: site[wasm].subarray(0, 5000) }, "download is damaged"],
]) {
  test(`a ${what} is explained, and can be tried again`, async ({ page, host }) => {
    // With no service worker to fetch good copies, the button alone has to get past the HTTP cache.
    host.deploy({ ...site, ...files, "service-worker.js": undefined });
    await page.goto("./");
    await expect(page.getByRole("status")).toContainText(message);

    host.deploy({ ...site, "service-worker.js": undefined });
    await page.getByRole("button", { name: "Try again" }).click();
    await started(page);
  });
}

test("the policy refuses inline code and other origins", async ({ page, host, faults }) => {
  await open(page);
  await page.evaluate(() => {
    document.body.append(Object.assign(document.createElement("script"), { text: "window.ran = true" }));
  });
  await expectFaults(faults, /script-src-elem inline/);
  expect(await page.evaluate(() => window.ran)).toBeUndefined();

  // The same test host under another name is another origin.
  const elsewhere = host.url.replace("127.0.0.1", "localhost") + "elsewhere";
  await expect(page.evaluate((url) => fetch(url, { mode: "no-cors" }), elsewhere)).rejects.toThrow();
  await expectFaults(faults, /connect-src/);
  expect(host.requests).not.toContain(`${FOLDER}elsewhere`);
});
