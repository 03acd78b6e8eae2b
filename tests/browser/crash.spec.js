import { download, expect, expectAccessible, expectFaults, open, started, test } from "./site.js";

const heading = (page) => page.getByRole("heading", { name: "Ladderbook has stopped" });

async function panic(page, faults) {
  await page.evaluate(() => dispatchEvent(new CustomEvent("ladderbook-panic", { detail: "<b>out of bounds</b>" })));
  await expectFaults(faults, /^Panic/);
}

test("a panic replaces the app with an accessible way out", async ({ page, faults }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await open(page);
  await page.evaluate(() => localStorage.setItem("ladderbook.league.a", JSON.stringify({ name: "W".repeat(80) })));
  await panic(page, faults);

  await expect(heading(page)).toBeFocused();
  await expect(page.getByRole("main")).toHaveCount(1);
  await page.getByText("Details for a bug report").click();
  await expect(page.getByText("<b>out of bounds</b>")).toBeVisible();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  await expectAccessible(page);

  await page.getByRole("button", { name: "Reload" }).click();
  await expect(heading(page)).toHaveCount(0);
  await started(page);
});

test("a real panic in the WebAssembly shows the way out, and its message", async ({ page, faults }) => {
  await open(page);
  await page.evaluate(() => {
    const create = document.createElement.bind(document);
    // Leptos unwraps this call.
    document.createElement = (tag) => create(/^table$/i.test(tag) ? "not a tag" : tag);
    location.hash = "#/ladder";
  });
  await expect(heading(page)).toBeVisible();
  await page.getByText("Details for a bug report").click();
  await expect(page.locator("#crash pre")).toHaveText(/panicked at .*\.rs:\d+.*InvalidCharacterError/s);
  expect(faults).toContainEqual(expect.stringMatching(/unreachable/));
  faults.length = 0;
});

test("the start page is a way out of an address that crashes", async ({ page, faults }) => {
  await open(page, "#/fatal");
  await panic(page, faults);
  await page.getByRole("link", { name: "Go to the start page" }).click();
  await expect(heading(page)).toHaveCount(0);
  await started(page);
  expect(page.url()).not.toContain("fatal");
});

test("every league can be downloaded: stored, damaged, or newer than what is stored", async ({ page, faults }) => {
  await open(page);
  await page.evaluate(() => {
    localStorage.setItem("ladderbook.league.a", '{"name":"Åsa / Bo"}');
    localStorage.setItem("ladderbook.league.b", '{"name":"cut sh');
    localStorage.setItem("ladderbook.league.c", '{"name":"Stale"}');
    localStorage.setItem("another.app", '{"name":"Not ours"}');
    window.ladderbookUnsaved = { "ladderbook.league.c": '{"name":"Fresh"}' };
  });
  await panic(page, faults);

  await expect(page.getByText("Download them before you reload")).toBeVisible();
  const buttons = page.getByRole("button", { name: /^Download/ });
  await expect(buttons).toHaveText(["Download Åsa / Bo", "Download league b", "Download Fresh"]);
  expect(await download(buttons.nth(0))).toMatchObject({ name: "Åsa-Bo.json", text: '{"name":"Åsa / Bo"}' });
  expect((await download(buttons.nth(1))).text).toBe('{"name":"cut sh');
  expect((await download(buttons.nth(2))).text).toBe('{"name":"Fresh"}');
});

test("with storage denied, unsaved leagues can still be downloaded", async ({ page, faults }) => {
  await open(page);
  await page.evaluate(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Denied", "SecurityError");
      },
    });
    window.ladderbookUnsaved = { "ladderbook.league.a": '{"name":"In memory"}' };
  });
  await panic(page, faults);
  expect((await download(page.getByRole("button", { name: "Download In memory" }))).text).toBe('{"name":"In memory"}');
});

for (const schedule of ["setTimeout", "then"]) {
  test(`a WebAssembly trap in ${schedule} counts as a crash`, async ({ page, host, faults }) => {
    // A script from the host, as browsers hide the errors of code that a test evaluates.
    const trap = '() => { throw new WebAssembly.RuntimeError("unreachable"); }';
    const script = schedule === "then" ? `Promise.resolve().then(${trap})` : `setTimeout(${trap})`;
    await open(page);
    await page.addScriptTag({ url: `${host.deploy({ "trap.js": script }, "/trap/")}trap.js` });
    await expect(heading(page)).toBeVisible();
    await expectFaults(faults, /unreachable/);
  });
}
