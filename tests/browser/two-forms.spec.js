// Two tabs have the same form open. Each saves only the fields that were edited in it.

import { editOldest, expectTable, field, notice, openLog, press, result, tab } from "./keeper.js";
import { expect, open, test } from "./site.js";

const LOG = ["date,winner,loser", "2024-03-04,Ann,Bo"];

/** Opens the page's address in a second tab. A `deaf` one hears of no other tab's saves, as if they came late. */
async function secondTab(page, { deaf }) {
  const other = await page.context().newPage();
  if (deaf) await other.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation(), true));
  await open(other, page.url());
  return other;
}

for (const deaf of [false, true]) {
  const when = deaf ? "before it hears of it" : "after it hears of it";

  test(`a note keeps the winner that another tab saved, ${when}`, async ({ page }) => {
    await openLog(page, "zone", LOG);
    await editOldest(page);
    const other = await secondTab(page, { deaf });
    await press(other, "Note");
    await field(other, "Note").fill("Close");
    await result(page, "Bo won").click();
    await press(page, "Save changes");
    await expect(notice(page)).toContainText("Corrected");
    await expect(result(other, deaf ? "Ann won" : "Bo won")).toHaveAttribute("aria-pressed", "true");
    await press(other, "Save changes");
    await expect(other.locator(".entries .note")).toHaveText("Close");
    await expect(other.locator(".entries .strong")).toHaveText("Bo beat Ann");
    await expect(notice(other)).toContainText("Corrected for 4 Mar 2024: Bo beat Ann");
  });

  test(`a season's name keeps the line that another tab saved, ${when}`, async ({ page }) => {
    const league = await openLog(page, "zone", LOG);
    await open(page, `${league}/new-season`);
    await field(page, "Name").fill("Spring");
    await field(page, "First day").fill("2024-03-01");
    await field(page, "Last day").fill("2024-03-31");
    await press(page, "Save the season");
    await page.getByRole("link", { name: /^Change/ }).click();
    await expect(field(page, "Name")).toHaveValue("Spring");
    const other = await secondTab(page, { deaf });
    await field(other, "Name").fill("March");
    await field(page, "Places that qualify").fill("4");
    await press(page, "Save the season");
    await expect(notice(page)).toContainText("Spring is saved.");
    await expect(field(other, "Places that qualify")).toHaveValue(deaf ? "" : "4");
    await press(other, "Save the season");
    await other.getByRole("link", { name: /^Change/ }).click();
    await expect(field(other, "Name")).toHaveValue("March");
    await expect(field(other, "Places that qualify")).toHaveValue("4");
  });
}

test("a player's new name keeps the opening rating that another tab has just saved", async ({ page }) => {
  await openLog(page, "zone", LOG);
  await tab(page, "Table");
  await page.locator(".ranking").getByRole("link", { name: "Ann" }).click();
  const other = await secondTab(page, { deaf: true });
  for (const each of [page, other]) await each.getByText("Rename, retire").click();
  await field(page, "Opening rating").fill("2000");
  await press(page, "Save player");
  await expect(notice(page)).toContainText("Ann is saved.");
  await field(other, "Name").fill("Di");
  await press(other, "Save player");
  // 2000 gains 3 against 1600.
  await expectTable(other, "Di 2003", "Bo 1597");
});
