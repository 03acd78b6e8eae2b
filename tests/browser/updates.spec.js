import { FOLDER, readSite } from "../support/host.js";
import { buildOf, NEXT_BUILD, nextBuild, wasmName } from "../support/next-build.js";
import { download, expect, expectAccessible, goOffline, offlineReady, open, reload, started, test } from "./site.js";

const current = readSite();
const next = nextBuild(current);

const updateBar = (page) => page.getByRole("complementary", { name: "Update" });
const cacheNames = (page) => page.evaluate(() => caches.keys());

async function expectBuild(page, build) {
  await expect(page.locator("meta[name=ladderbook-build]")).toHaveAttribute("content", build);
  await started(page);
}

async function accept(page, label = "Update") {
  await updateBar(page).getByRole("button", { name: label, exact: true }).click();
  await expectBuild(page, NEXT_BUILD);
}

/** Has the browser look for a new build, and returns the state in which its worker ends. */
function tryToInstall(page) {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    const found = new Promise((resolve) => {
      registration.addEventListener("updatefound", () => {
        registration.installing.addEventListener("statechange", ({ target }) => resolve(target.state));
      });
    });
    await registration.update();
    return found;
  });
}

test.beforeEach(async ({ page }) => {
  await open(page);
  await offlineReady(page);
});

test("a new build is offered, keeps what is stored, and then works offline", async ({ page, host }) => {
  await expect(updateBar(page)).toHaveCount(0);
  await page.evaluate(() => {
    localStorage.setItem("kept", "data");
    sessionStorage.setItem("kept", "form");
  });
  host.deploy(next);
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect(updateBar(page)).toContainText("A new version");
  await expectAccessible(page);
  await expectBuild(page, buildOf(current));

  await goOffline(page, host);
  await accept(page);
  await reload(page);
  await expectBuild(page, NEXT_BUILD);
  await expect(updateBar(page)).toHaveCount(0);
  expect(await page.evaluate(() => [localStorage.kept, sessionStorage.kept])).toEqual(["data", "form"]);
  expect(await cacheNames(page)).toContain(`ladderbook ${FOLDER} ${NEXT_BUILD}`);
});

test("an update keeps the two builds before it, and no more", async ({ page, host }) => {
  const cacheOf = (build) => `ladderbook ${FOLDER} ${build}`;
  for (const build of ["second", "third"]) await page.evaluate((name) => caches.open(name).then(() => {}), cacheOf(build));
  host.deploy(next);
  await tryToInstall(page);
  await accept(page);
  await expect.poll(() => cacheNames(page)).toEqual(["second", "third", NEXT_BUILD].map(cacheOf));
});

test("an update put off until later is offered at the next start", async ({ page, host }) => {
  host.deploy(next);
  await tryToInstall(page);
  await updateBar(page).getByRole("button", { name: "Later" }).click();
  await expect(updateBar(page)).toHaveCount(0);
  await reload(page);
  await expectBuild(page, buildOf(current));
  await accept(page);
});

test("only the tab that accepts reloads", async ({ page, host, context }) => {
  const other = await context.newPage();
  await open(other);
  host.deploy(next);
  await tryToInstall(page);
  await accept(page);

  await expectBuild(other, buildOf(current));
  await accept(other);
});

test("leagues that could not be saved are offered for download first", async ({ page, host }) => {
  const json = '{"name":"Tuesday club"}';
  await page.evaluate((text) => (window.ladderbookUnsaved = { "ladderbook.league.a": text }), json);
  host.deploy(next);
  await tryToInstall(page);
  await updateBar(page).getByRole("button", { name: "Update" }).click();

  await expect(updateBar(page)).toContainText("Download a backup first");
  expect((await download(page.getByRole("button", { name: "Download Tuesday club" }))).text).toBe(json);
  await expectBuild(page, buildOf(current));
  await accept(page, "Update anyway");
});

test("an update leaves other apps and other copies alone", async ({ page, host, context }) => {
  const copy = await context.newPage();
  await open(copy, host.deploy(current, `${FOLDER}juniors/`));
  await offlineReady(copy);
  await page.evaluate(() => caches.open("another app").then(() => {}));

  host.deploy(next);
  await tryToInstall(page);
  await accept(page);

  expect(await cacheNames(page)).toContain("another app");
  await goOffline(page, host);
  await reload(copy);
  await expectBuild(copy, buildOf(current));
});

const wasm = wasmName(next);
for (const [what, files, fallbackPage] of [
  ["a file missing", { [wasm]: undefined }],
  ["a fallback page in place of a file", { [wasm]: undefined }, next["index.html"]],
  ["a file cut short", { [wasm]: next[wasm].subarray(0, 5000) }],
  ["the page cut short", { "index.html": next["index.html"].slice(0, -200) }],
  ["the old page", { "index.html": current["index.html"] }],
  ["an old file", { "manifest.json": current["manifest.json"] }],
]) {
  test(`a deploy with ${what} leaves the old build working until it is finished`, async ({ page, host }) => {
    host.fallbackPage = fallbackPage;
    host.deploy({ ...next, ...files });
    expect(await tryToInstall(page)).toBe("redundant");
    await expect(updateBar(page)).toHaveCount(0);
    expect(await cacheNames(page)).toHaveLength(1);

    await host.stop();
    await reload(page);
    await expectBuild(page, buildOf(current));

    host.deploy(next);
    await host.start();
    await reload(page);
    await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    await accept(page);
  });
}
