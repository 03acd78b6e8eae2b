// A double tap does one thing. The input comes through the browser, as a person's does.

import { field, fillGame, notice, openFold, openSettings, recordWin, result, startLeague, tab } from "../keeper.js";
import { NAMES } from "../night/club.js";
import { expect, test } from "../site.js";

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

/** Each gives a function that presses a point. The second press of a double tap is given with `2`. */
const POINTERS = {
  mouse: (page) => async (point, clickCount) => {
    await page.mouse.move(point.x, point.y);
    await page.mouse.down({ clickCount });
    await page.mouse.up({ clickCount });
  },
  // A touch screen dates its own events, so the machine's speed does not decide how far apart they are.
  finger: async (page) => {
    const screen = await page.context().newCDPSession(page);
    let timestamp = Date.now() / 1000 - 6;
    return async (point, count) => {
      timestamp += count === 2 ? 0.2 : 2;
      await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [point], timestamp });
      await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp: timestamp + 0.03 });
    };
  },
};

async function centreOf(control) {
  const { x, y, width, height } = await control.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

for (const [name, pointer] of Object.entries(POINTERS)) {
  test(`a ${name}'s double tap on a result does not reach Undo, and a later tap does`, async ({ page }) => {
    // Twelve names bring the result down to where the toast appears.
    await startLeague(page, "Zone", "Club", NAMES.join("\n"));
    await fillGame(page, ["Bo", "Ann"]);
    const tap = await pointer(page);
    const save = await result(page, "Ann won").boundingBox();
    const undo = notice(page).getByRole("button", { name: "Undo" });
    const point = { x: save.x + save.width * 0.6, y: save.y + save.height * 0.8 };
    await tap(point, 1);
    await expect(undo).toBeVisible();
    const box = await undo.boundingBox();
    expect(point.x > box.x && point.x < box.x + box.width && point.y > box.y && point.y < box.y + box.height, "Undo is under the finger").toBe(true);
    await tap(point, 2);
    await expect(notice(page)).toContainText("Saved: Ann beat Bo");
    await tab(page, "Games");
    await expect(page.locator(".entries .changes p")).toHaveText(["Ann +16", "Bo −16"]);

    await recordWin(page, "Bo", "Ann");
    await tap(await centreOf(undo), 1);
    await expect(notice(page)).toContainText("Undone");
  });

  test(`a ${name} may tap a checkbox on and off again at any speed`, async ({ page }) => {
    await startLeague(page, "Zone");
    await openSettings(page);
    await openFold(page, "How ratings move");
    const label = page.locator("label", { hasText: "Keep ratings to whole points" });
    await label.evaluate((label) => label.scrollIntoView({ block: "center" }));
    const tap = await pointer(page);
    const point = await centreOf(label);
    await tap(point, 1);
    await expect(field(page, "Keep ratings to whole points")).not.toBeChecked();
    await tap(point, 2);
    await expect(field(page, "Keep ratings to whole points")).toBeChecked();
  });
}
