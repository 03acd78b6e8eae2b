// Screens whose code is downloaded on demand.

import { isSplit, readSite } from "../support/host.js";
import { chunkNames, nextBuild } from "../support/next-build.js";
import { expect, expectAccessible, goOffline, offlineReady, open, started, test } from "./site.js";

const site = readSite();
test.skip(!isSplit(site), "A debug build is one module.");

const expectLadder = (page) => expect(page.getByText("plays for +11 to −3")).toBeVisible();
const go = (page, fragment) => page.evaluate((fragment) => (location.hash = fragment), fragment);
const withChunks = (change) => ({
  ...site,
  ...Object.fromEntries(chunkNames(site).map((name) => [name, change(site[name])])),
  "service-worker.js": undefined,
});

for (const [what, change] of [
  ["missing", () => undefined],
  ["cut short", (contents) => contents.subarray(0, 20)],
]) {
  test(`a chunk that is ${what} gives a message, and can be tried again`, async ({ page, host }) => {
    host.deploy(withChunks(change));
    await page.goto("#/ladder");
    await expect(page.getByRole("alert")).toContainText("could not be downloaded");
    await go(page, "#/new");
    await expect(page.getByRole("heading", { name: "Not downloaded" })).toBeVisible();
    await expectAccessible(page);
    await go(page, "#/");
    await expect(page.getByRole("heading", { name: "What is my next game worth?" })).toBeVisible();
    await expect(page.getByRole("alert")).toContainText("could not be downloaded");
    await go(page, "#/ladder");
    await expect(page.getByRole("heading", { name: "Ladder chart" })).toBeVisible();
    await expect(page.getByRole("alert")).toBeVisible();

    host.deploy(withChunks((contents) => contents));
    await page.getByRole("button", { name: "Try again" }).click();
    await expectLadder(page);
  });
}

test("chunks run from a host that does not know their type", async ({ page, host }) => {
  host.types = { ...host.types, ".wasm": "application/octet-stream" };
  await open(page, "#/ladder");
  await expectLadder(page);
});

test("after one visit, screens that were never opened work offline", async ({ page, host, context }) => {
  await open(page, "#/jdpr");
  await offlineReady(page);
  await goOffline(page, host);
  for (const [address, heading] of Object.entries({
    ladder: "The whole chart",
    new: /league|play/,
    import: /Import/,
    "s/x": /link/,
  })) {
    const fresh = await context.newPage();
    await open(fresh, `#/${address}`);
    await expect(fresh.getByRole("heading", { name: heading }).first()).toBeVisible();
  }
});

test("a tab left open through an update still gets its own chunks", async ({ page, host, context }) => {
  await open(page);
  await offlineReady(page);
  const other = await context.newPage();
  await open(other, "#/jdpr");
  host.deploy(nextBuild(site));
  await other.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await Promise.all([other.waitForEvent("load"), other.getByRole("button", { name: "Update" }).click()]);
  await started(other);
  await offlineReady(other);

  await goOffline(page, host);
  await go(page, "#/ladder");
  await expectLadder(page);
});
