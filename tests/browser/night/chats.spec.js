// Pasted chats: chatter, open dates, the keeper's decisions, and a chat that is too long to read.

import { expect, expectAccessible, open, reload, test } from "../site.js";
import { PHONE, organiser, pub, storedLeague, substitute } from "./club.js";

test.use(PHONE);

const chat = (characters) => "[08/03/2024, 20:14] Cy: see you all there next week\n".repeat(characters / 50);
const refusal = (page) => page.getByRole("alert").filter({ hasText: "The limit is 500,000 characters" });

async function paste(box, text) {
  await box.page().evaluate((text) => navigator.clipboard.writeText(text), text);
  await box.press("ControlOrMeta+v");
}

for (const [address, label] of [["#/league/pub/results", "Paste a thread or a chat"], ["#/leagues", "Link"]]) {
  test(`5 MB pasted at ${address} is refused, and what was there stays`, async ({ page }) => {
    await open(await organiser(page, pub()), address);
    const box = page.getByLabel(label, { exact: true });
    await box.fill("Ann beat Bo");
    await paste(box, chat(5_000_000));
    await expect(refusal(page)).toBeVisible();
    await expect(box).toHaveValue("Ann beat Bo");
    await expectAccessible(page);
    await reload(page);
    await expect(box).toHaveValue("Ann beat Bo");
  });
}

test("two pastes that pass the limit together are refused at the second", async ({ page }) => {
  await organiser(page, pub(), "/results");
  const box = page.getByLabel("Paste a thread or a chat");
  const half = "x".repeat(999).concat("\n").repeat(300);
  await paste(box, half);
  await expect(page.getByText("No result was found")).toBeVisible();
  await paste(box, half);
  await expect(refusal(page)).toBeVisible();
  expect((await box.inputValue()).length).toBe(300_000);
});

test("a long chat that the tab kept before an update is refused after the reload", async ({ page }) => {
  await organiser(page, pub(), "/results");
  const kept = `text=${encodeURIComponent(chat(2_500_000))}`;
  await page.evaluate((kept) => sessionStorage.setItem("ladderbook.form.#/league/pub/results", kept), kept);
  await reload(page);
  await expect(refusal(page)).toBeVisible();
  await expect(page.getByLabel("Paste a thread or a chat")).toHaveValue("");
});

const tick = (page, words) => page.getByRole("checkbox", { name: new RegExp(`^${words}`) });
const press = (scope, name) => scope.getByRole("button", { name, exact: true }).click();

test("chatter waits for a tap, and the keeper's decisions outlast an edit and a reload", async ({ page }) => {
  await organiser(page, pub(), "/results");
  const box = page.getByLabel("Paste a thread or a chat");
  const text = ["Ann: I beat Bo", "Cy: gg, I beat Di", "Ed: Flo smashed me", "Gus: if Hal beat Ivy I would eat my hat"].join("\n");
  await box.fill(text);
  await expect(page.locator(".mention")).toHaveCount(2);
  await expect(page.getByRole("button", { name: "Accept 2 results" })).toBeVisible();
  await expectAccessible(page);

  await tick(page, "Ann beat Bo").uncheck();
  const second = page.locator(".report").nth(1);
  await second.getByText("Correct it").click();
  await substitute(second, "Di", "Kit");
  await press(second, "Use the correction");
  await press(page, "Flo beat Ed");
  await box.fill(`Jo: I beat Lee\n${text}`);
  await reload(page);
  await expect(tick(page, "Ann beat Bo")).not.toBeChecked();
  for (const words of ["Jo beat Lee", "Cy beat Kit", "Flo beat Ed"]) await expect(tick(page, words)).toBeChecked();

  await press(page, "Take this choice back");
  await press(page, "Accept 2 results");
  await expect.poll(async () => (await storedLeague(page)).log.length).toBe(3);
});

test("the keeper is asked about a date that the chat does not settle", async ({ page }) => {
  await organiser(page, pub(), "/results");
  await page.getByLabel("Paste a thread or a chat").fill("[02/03/2024, 20:14] Ann: I beat Bo");
  await expect(page.getByText("can be read in two ways")).toBeVisible();
  await expect(tick(page, "Ann beat Bo")).toHaveCount(0);
  await expectAccessible(page);
  await press(page, "3 Feb 2024");
  await expect(tick(page, "Ann beat Bo 3 Feb 2024")).toBeVisible();
  await press(page, "2 Mar 2024");
  await reload(page);
  await expect(tick(page, "Ann beat Bo 2 Mar 2024")).toBeChecked();
});
