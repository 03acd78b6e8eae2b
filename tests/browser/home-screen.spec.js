// Where the page starts once it is added to a home screen. A new profile stands for an iOS app's own storage.

import { expect, expectAccessible, open, test } from "./site.js";
import { CLUB_TABLE, button, club, copiedLink, expectTable, keeperOf, tab, visitor } from "./sharing/club.js";

/** As the browser works it out from the manifest. */
async function startAddress(page) {
  const devtools = await page.context().newCDPSession(page);
  const { errors, manifest } = await devtools.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  return manifest.startUrl;
}

async function addToHomeScreen(page, newProfile) {
  const app = await visitor(await newProfile());
  await open(app, await startAddress(page));
  return app;
}

for (const source of ["lasting address", "link"]) {
  test(`a league added from its ${source} opens in the app, followed or not`, async ({ page, host, newProfile }) => {
    host.publish("club.json", JSON.stringify(club()));
    const keeper = await newProfile();
    await keeperOf(keeper, club());
    await open(await visitor(page), source === "link" ? await copiedLink(keeper) : "#/at/club.json");
    await expectTable(await addToHomeScreen(page, newProfile), CLUB_TABLE);

    await button(page, "Keep").click();
    await button(page, "Follow it").click();
    await expect(page.getByText(/^Following, as of/)).toBeVisible();
    await expectTable(await addToHomeScreen(page, newProfile), CLUB_TABLE);

    await open(page, "#/ladder");
    expect(await startAddress(page)).toBe(host.url);
  });
}

test("a kept league opens in the app, which offers to bring it in where storage is not shared", async ({ page, host, newProfile }) => {
  await keeperOf(page, club());
  const link = await copiedLink(page, "organiser's");
  await tab(page, "Table").click();
  expect(await startAddress(page)).toBe(`${host.url}#/league/club`);

  const app = await addToHomeScreen(page, newProfile);
  await expect(app.getByText("does not share Safari's leagues")).toBeVisible();
  await expectAccessible(app);
  await app.getByLabel("Link", { exact: true }).fill(link);
  await button(app, "Open the link").click();
  await expectTable(app, CLUB_TABLE);
});
