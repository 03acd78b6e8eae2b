// Live leagues: setting one up, reading it as a member, and what is and is not sent to other hosts.

import { FAILURES } from "../../support/services.js";
import { field, follow, openFold, press, tab } from "../keeper.js";
import { CLUB_TABLE, club, copied, expectTable, keeperOf, linkIn, share, visitor } from "../sharing/club.js";
import { expect, expectAccessible, goOffline, offlineReady, open, reload } from "../site.js";
import { ID, LATER, LATER_TABLE, SHEET, SHEET_URL, TABLE, comeBack, makeLink, nameLeague, readSheet, says, test } from "./live.js";

test("a keeper makes a link from a Form's sheet, and a member is asked nothing", { tag: "@journey" }, async ({ page, services, newProfile }) => {
  const responses = "Timestamp,Email Address,Date,Winner,Loser\r\n03/02/2024 20:00:00,ann@example.org,03/02/2024,Annika,Bo";
  services.files[`${ID}#7`] = responses;
  await open(await visitor(page), "#/new");
  await follow(page, "Make a live league from it");
  await says(page, "Anyone with the link");
  await openFold(page, "No sheet yet?");
  await says(page, "these three questions");
  await readSheet(page, `${SHEET_URL}#gid=7`);
  await page.getByRole("radio", { name: "The month" }).check();
  await nameLeague(page);
  await openFold(page, "How ratings move");
  await field(page, "Starting rating").fill("1200");
  await field(page, "Link to your Google Form").fill("https://forms.gle/Ab12");
  await says(page, "form=Ab12");
  await says(page, "2 Mar 2024: Annika beat Bo");
  await says(page, "can read the whole spreadsheet");
  await says(page, "It has email addresses");
  await expectAccessible(page);
  const link = await copied(page, "Copy the live link");
  expect(link.length).toBeLessThan(260);
  await page.emulateMedia({ media: "print" });
  expect(await page.locator("main").innerText()).toMatch(/^Friday Club\s+Scan for the latest table.$/);
  await expect(page.getByRole("img", { name: "QR code" })).toBeVisible();

  const member = await newProfile();
  await open(await visitor(member), link);
  await expectTable(member, ["Annika 1216", "Bo 1184"]);
  await says(member, "Read from the sheet on 8 Mar 2024 at 12:00");
  await expect(member.getByRole("link", { name: "Enter a result" })).toHaveAttribute("href", "https://forms.gle/Ab12");
  await expectAccessible(member);

  services.files[`${ID}#7`] += [
    "",
    "03/04/2024 20:00:00,cy@example.org,03/04/2024,Cy,Cy",
    "03/04/2024 20:01:00,cy@example.org,03/04/2024,cy@example.org,Bo",
    "03/04/2024 20:02:00,cy@example.org,03/04/2024,Anika,Di",
  ].join("\r\n");
  await comeBack(member);
  await says(member, "Results to 4 Mar 2024");
  await openFold(member, "2 rows of the sheet could not be read");
  await says(member, "Row 3: Cy is on both sides");
  await says(member, "Row 4: This row has an email address");
  await openFold(member, "1 row may be wrong");
  await says(member, "Row 5: “Anika” and “Annika”");
  expect(await member.content()).not.toContain("example.org");

  await follow(member, "Seasons");
  await says(member, "Post this season");
  await tab(member, "Table");
  await member.locator(".ranking").getByRole("link", { name: "Annika" }).click();
  await reload(member);
  await expect(member.getByRole("heading", { name: "Annika" })).toBeVisible();
  await share(member, "chat");
  expect((await copied(member, "Copy as text")).split("\n").at(-1)).toBe(link);
  await tab(member, "Share");
  await follow(member, "For the keeper: make a new link");
  await press(member, "Read the sheet");
  await expect(field(member, "League name")).toHaveValue("Friday Club");
  await expect(field(member, "Link to your Google Form")).toHaveValue("https://forms.gle/Ab12");
});

test("each failure is named, and the last good copy stays with its date", async ({ page, services, host, faults }) => {
  await open(page, await makeLink(page));
  await expectTable(page, TABLE);
  await visitor(page, "2024-03-09");
  const bothCauses = "Either Google cannot be reached from here, or the sheet is not shared";
  for (const [failure, cause] of [
    [FAILURES.notShared, bothCauses],
    [FAILURES.tooManyRequests, "too many requests"],
    [FAILURES.noCrossOriginHeader, bothCauses],
    [FAILURES.signInPage, "Google asks for a sign-in"],
    [FAILURES.tooLarge, "limit of 20 MB"],
  ]) {
    services.failure = failure;
    await reload(page);
    await says(page, cause);
    await says(page, "Copy seen on 8 Mar 2024 at 12:00");
    await expectTable(page, TABLE);
  }
  // The policy stopped the redirect to the sign-in page.
  expect(faults.splice(0)).toEqual([expect.stringContaining("connect-src")]);
  expect(services.requests.filter(({ url }) => url.includes("accounts"))).toEqual([]);

  services.failure = undefined;
  services.files[ID] = LATER.replace("Winner,Loser", "Player 1,Player 2");
  await press(page, "Try again");
  await says(page, "Its columns have changed");
  await reload(page);
  await expectTable(page, TABLE);
  services.files[ID] = "Loser,Winner,Date\r\nBo,Annika,2024-03-01\r\nBo,Annika,2024-03-02";
  await press(page, "Try again");
  await expectTable(page, LATER_TABLE);

  await offlineReady(page);
  await goOffline(page, host);
  services.stop();
  await reload(page);
  await says(page, "Copy seen on 9 Mar 2024");
  await expectTable(page, LATER_TABLE);
});

test("a sheet that hangs shows the last copy meanwhile, and is given up on", async ({ page, services }) => {
  await page.clock.install({ time: "2024-03-08T12:00:00" });
  await open(page, `#/sheet/${ID}?system=zone`);
  await expectTable(page, TABLE);
  services.failure = FAILURES.hang;
  await reload(page);
  await says(page, "Looking for a newer one");
  await expectTable(page, TABLE);
  await page.clock.fastForward(15_000);
  await says(page, "taking too long");
});

test("setting up names what is wrong with an address, and takes one that is pasted on Home", async ({ page, services }) => {
  await open(page, "#/");
  await field(page, "Link").fill(SHEET_URL);
  await press(page, "Open the link");
  await expect(field(page, "Address of the sheet")).toHaveValue(SHEET_URL);
  await readSheet(page, "https://forms.gle/Ab12");
  await says(page, "That is the address of a Form");
  expect(services.requests).toEqual([]);
  await readSheet(page, `${SHEET_URL}#gid=9`);
  await says(page, "no longer has that tab");
  services.failure = FAILURES.noCrossOriginHeader;
  await readSheet(page);
  await says(page, "the sheet is not shared");
});

test("a published sheet, and a CSV or a backup on GitHub, work in the same way", async ({ page, services }) => {
  services.files["ann/ann.github.io/main/club/games.csv"] = LATER;
  services.files["ann/club/main/club.json"] = JSON.stringify(club());
  await open(page, await makeLink(page, `https://docs.google.com/spreadsheets/d/e/${ID}/pubhtml`));
  await expectTable(page, TABLE);
  await open(page, await makeLink(page, "https://github.com/ann/ann.github.io/blob/main/club/games.csv"));
  await expectTable(page, LATER_TABLE);
  await tab(page, "Games");
  await open(page, "#/live");
  await readSheet(page, "https://github.com/ann/club/blob/main/club.json");
  await follow(page, "Open the league");
  await expectTable(page, CLUB_TABLE);
  expect(page.url()).toMatch(/#\/github\/ann\/club\/main\/club.json$/);
  await open(page, "#/github/ann/club/main/gone.json");
  await says(page, "GitHub has no such file");
});

test("a keeper who records in the page pastes the log into a sheet", async ({ page, services, newProfile }) => {
  await keeperOf(page, club(), "live");
  const rows = (await copied(page, "Copy the log for a sheet")).split("\n");
  services.files[ID] = rows.map((row) => row.split("\t").map((cell) => `"${cell.replaceAll('"', '""')}"`).join()).join("\r\n");
  await readSheet(page);
  await press(page, "Use this link in posts and recaps");
  await says(page, "The sheet is up to date.");
  await share(page, "forum");
  const link = linkIn(await copied(page, "Copy the post"));
  const member = await newProfile();
  await open(await visitor(member), link);
  await expectTable(member, CLUB_TABLE);

  services.files[ID] = SHEET;
  await tab(page, "Share");
  await says(page, "Members cannot open the sheet.");
});

test("no other host is asked until someone opens the link, and then with no cookie or referrer", async ({ page, services, newProfile }) => {
  const address = `#/sheet/${ID}?system=zone`;
  await keeperOf(page, club({ address }), "link");
  await says(page, "is on another host, and has not been checked");
  await page.getByText("Notes, and other links").click();
  const member = await newProfile();
  await open(await visitor(member), await copied(page, "Copy the league link"));
  await press(member, "Keep");
  await press(member, "Follow it");
  await reload(member);
  await expectTable(member, CLUB_TABLE);
  for (const steered of [`sheet/${ID}.example.org`, "sheet/..%2F..%2Fx", "github/a/b/%2e%2e/c.csv", "github/a/b//c.csv"]) {
    await open(member, "#/");
    await open(member, `#/${steered}?system=zone`);
    await says(member, "This address cannot be opened");
  }
  expect(services.requests).toEqual([]);

  await member.context().addCookies([{ name: "SID", value: "x", domain: ".google.com", path: "/", secure: true, sameSite: "None" }]);
  await open(member, address);
  await expectTable(member, TABLE);
  await expect(member.getByText("stays in this browser")).toBeHidden();
  expect(services.requests.map(({ headers }) => [headers.host, headers.cookie, headers.referer])).toEqual([
    ["docs.google.com", undefined, undefined],
    ["doc-0g-sheets.googleusercontent.com", undefined, undefined],
  ]);
  await open(member, "#/");
  await reload(member);
  await says(member, "stays in this browser");
  expect(services.readings).toBe(1);
  const policy = await member.locator("meta[http-equiv]").getAttribute("content");
  expect(policy).toContain("connect-src 'self' https://docs.google.com https://*.googleusercontent.com https://raw.githubusercontent.com;");
});
