// A calculator's link and its post.

import { field, press } from "../keeper.js";
import { copied, visitor } from "../sharing/club.js";
import { expect, open, test } from "../site.js";

for (const [address, ...facts] of [
  [
    "jdpr?games=4&press=none&variant=Modern&edition=2003&power=2&role=replacement&part=40&rated=8&p1=20&p5=40",
    "Modern, no press, 2003 edition. 4 games played, and 8 of 10 players rated.",
    "Playing Power 2. Played 40% of the phases, as a replacement.",
    "20% solo, 40% 5-way draw, 40% loss",
  ],
  ["jdpr?field=each&o1=1500&yars=zero-sum", "Opponents: 1500, 1200, 1200, 1200, 1200, 1200.", "zero-sum"],
  ["jdpr?field=range&variant=other&powers=5&factor=0.5", "average of 1000 to 1400", "5 powers with factor 0.5"],
  ["backgammon?length=11&a1-exp=35", "11-point match. Experience 35 and 400."],
  ["backgammon?ramp=no", "The newcomer ramp is off."],
  [
    "zone?k=20&fractions=yes&a-size=2&a2=1700&a1-name=Ann&a2-name=Bo",
    "Ann + Bo v Side 2. K is 20. Fractions are kept.",
  ],
  ["ladder", "(310)", "(180)", "a reconstruction"],
]) {
  test(`the post of ${address} says what decides its numbers`, async ({ page }) => {
    await open(await visitor(page), `#/${address}`);
    const post = (await copied(page, "Copy as a post")).replaceAll("\u200b", "");
    for (const fact of facts) expect(post).toContain(fact);
  });
}

test("nothing is copied from a form that has no answer", async ({ page }) => {
  await open(await visitor(page), "#/jdpr");
  const link = await copied(page, "Copy link");
  await field(page, "My rating").fill("abc");
  for (const button of ["Copy link", "Copy as a post"]) await press(page, button);
  await expect(page.getByText("There is nothing to copy")).toHaveCount(2);
  expect(await page.getByText("Copied.").count()).toBe(0);
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(link);
});

test("where the clipboard is refused, the text to copy follows the fields", async ({ page }) => {
  await page.addInitScript(() => (navigator.clipboard.writeText = () => Promise.reject(new Error("Refused"))));
  await open(page, "#/jdpr?rating=1500");
  await press(page, "Copy link");
  await expect(field(page, "Text to copy")).toBeFocused();
  await field(page, "My rating").fill("1600");
  await expect(field(page, "Text to copy")).toHaveValue(/#\/jdpr\?rating=1600$/);
  await field(page, "My rating").fill("x");
  await expect(field(page, "Text to copy")).toBeHidden();
});
