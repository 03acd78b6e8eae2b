// The lasting address: publishing a file, replacing it, and reading it when the host will not give it.

import { Host } from "../../support/host.js";
import { tab } from "../keeper.js";
import { download, expect, expectAccessible, goOffline, offlineReady, open, reload, test } from "../site.js";
import { CLUB_TABLE, button, club, copied, expectTable, keeperOf, linkIn, share, stored, visitor, win } from "./club.js";

/** Bo has also beaten Di, for 11 and 4. */
const LATER = club({ log: [win("2024-03-04", 2, 0), win("2024-03-07", 1, 3)] });
const LATER_TABLE = ["Ann 248", "Cy 110", "Bo 109", "Di 44"];
const RESULTS = "date,winner,loser\n2024-03-01,Ann,Bo\n";
const says = (page, text) => expect(page.getByText(text)).toBeVisible();

test("a keeper publishes a file and replaces it, and a member reads it again offline", { tag: "@journey" }, async ({ page, host, newProfile }) => {
  const keeper = await newProfile();
  await keeperOf(keeper, club(), "link");
  await keeper.getByText("Set up a link that stays current").click();
  await button(keeper, "Use this address").click();
  await says(keeper, "Nothing is published at the lasting address yet.");
  await expectAccessible(keeper);
  const publish = async () => {
    const { name, text } = await download(button(keeper, "Download club.json").first());
    host.publish(name, text);
    await button(keeper, "Check again").click();
    await says(keeper, "The published file is up to date.");
  };
  await publish();
  await share(keeper, "forum");
  const post = await copied(keeper, "Copy the post");
  const address = linkIn(post);
  expect(address).toBe(`${host.url}#/at/club.json`);
  await share(keeper, "chat");
  expect((await copied(keeper, "Copy as text")).split("\n").at(-1)).toBe(address);
  await share(keeper, "link");
  expect(await copied(keeper, "Copy the lasting address")).toBe(address);
  await says(keeper, "The published file is up to date.");

  await open(await visitor(page), "#/leagues");
  await page.getByLabel("Link", { exact: true }).fill(post);
  await button(page, "Open the link").click();
  await expectTable(page, CLUB_TABLE);
  await expectAccessible(page);

  await tab(keeper, "Games");
  await keeper.getByRole("link", { name: "Edit" }).click();
  await keeper.getByLabel("Date").fill("2024-03-05");
  await keeper.getByRole("button", { name: /^Save/ }).click();
  await tab(keeper, "Share");
  await says(keeper, "The published file is behind");
  await share(keeper, "link");
  await publish();

  await reload(await visitor(page, "2024-03-09"));
  await says(page, "Results to 5 Mar 2024");
  await offlineReady(page);
  await goOffline(page, host);
  await reload(await visitor(page, "2024-04-01"));
  await says(page, "Copy seen on 9 Mar 2024");
  await says(page, "The host could not be reached");
  await expectTable(page, CLUB_TABLE);
  await expectAccessible(page);
  expect(Object.keys(await stored(page))).toEqual(["ladderbook.recent"]);

  host.publish("club.json", JSON.stringify(LATER));
  await host.start();
  await button(page, "Try again").click();
  await says(page, "Results to 7 Mar 2024");
});

test("it has all that a snapshot has, is offered on Home, and looks again when its tab returns", async ({ page, host }) => {
  host.deploy({ "club.json": JSON.stringify(club()) }, "/data/");
  await open(await visitor(page), "#/at/../../data/club.json");
  await page.locator(".ranking").getByRole("link", { name: "Cy" }).click();
  await reload(page);
  await says(page, "140 points to Veteran.");
  await tab(page, "Games");
  await says(page, "Cy beat Ann marginally");
  await expect(page.getByRole("link", { name: "Edit" })).toHaveCount(0);
  await tab(page, "Play");
  await says(page, "See the stakes, or send a result");
  await open(page, "#/");
  await page.getByRole("link", { name: "Friday Club" }).click();
  await expectTable(page, CLUB_TABLE);
  host.deploy({ "club.json": JSON.stringify(LATER) }, "/data/");
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange", { bubbles: true })));
  await expectTable(page, LATER_TABLE);
});

test("a file of results keeps its options from tab to tab, and offline", async ({ page, host }) => {
  host.publish("club.csv", `${RESULTS}2024-03-02,Cy,Cy\n`);
  await open(await visitor(page), "#/at/club.csv?system=zone&start=1200");
  await expectTable(page, ["Ann 1216", "Bo 1184"]);
  await page.getByText("1 row of the file could not be read").click();
  await says(page, "Line 3:");
  await tab(page, "Games");
  await offlineReady(page);
  await goOffline(page, host);
  await reload(page);
  await tab(page, "Table");
  await expectTable(page, ["Ann 1216", "Bo 1184"]);
});

test("a bad file is named, and the last good copy stays", async ({ page, host }) => {
  await open(await visitor(page), "#/at/club.json");
  await says(page, "The host has no such file. This browser has no earlier copy of it.");
  await expectAccessible(page);
  host.publish("club.json", JSON.stringify(club()));
  await button(page, "Try again").click();
  await expectTable(page, CLUB_TABLE);
  const endless = (response) => response.write(Buffer.alloc(1 << 20, " "), (error) => error || endless(response));
  for (const [answer, cause] of [
    [(response) => response.writeHead(404).end(), "The host has no such file."],
    [(response) => response.writeHead(503).end(JSON.stringify(LATER)), "error 503"],
    [(response) => response.end("<!doctype html><h1>Not found</h1>"), "sent a web page"],
    [(response) => response.end(JSON.stringify(LATER).slice(0, -20)), "It is cut short."],
    [(response) => response.end(JSON.stringify({ ...LATER, version: 99 })), "newer version"],
    [(response) => response.writeHead(200, { "Content-Length": 21 << 20 }).write("{"), "limit of 20 MB"],
    [endless, "limit of 20 MB"],
  ]) {
    host.handlers["club.json"] = answer;
    await reload(page);
    await says(page, cause);
    await says(page, "Copy seen on 8 Mar 2024");
    await expectTable(page, CLUB_TABLE);
  }
});

test("a slow host shows the last copy meanwhile, and is given up on", async ({ page, host }) => {
  host.publish("club.json", JSON.stringify(club()));
  await page.clock.install({ time: "2024-03-08T12:00:00" });
  await open(page, "#/at/club.json");
  await expectTable(page, CLUB_TABLE);
  host.handlers["club.json"] = (response) => response.write("{");
  await reload(page);
  await says(page, "Looking for a newer one");
  await expectTable(page, CLUB_TABLE);
  await page.clock.fastForward(15_000);
  await says(page, "taking too long");
});

test("no other host is asked, by an address or by a redirect", async ({ page, host, faults }) => {
  const other = await Host.serve({ "club.json": JSON.stringify(club()) });
  const url = `${other.url}club.json`;
  try {
    for (const address of [url, url.replace("http:", ""), url.replace("http://", "/\\")]) {
      await open(page, "#/");
      await open(page, `#/at/${address}`);
      await says(page, "Only a file on this page's own host can be opened.");
    }
    await open(page, `#/at/${encodeURIComponent(url)}`);
    await says(page, "The host has no such file.");
    expect(faults).toEqual([]);
    host.handlers["moved.json"] = (response) => response.writeHead(302, { Location: url }).end();
    await open(page, "#/at/moved.json");
    await says(page, "sent the request elsewhere");
    expect(other.requests).toEqual([]);
    // The browser reports the redirect that it refused.
    faults.splice(0, faults.length, ...faults.filter((fault) => !/^(Policy violation: connect-src|Other origin)/.test(fault)));
  } finally {
    await other.stop();
  }
});

test("the address is checked beside its field, leads on from snapshots, and can be removed", async ({ page, host }) => {
  await keeperOf(page, club(), "link");
  await page.getByText("Set up a link that stays current").click();
  const field = page.getByLabel("File on this page's host");
  await field.fill("https://other.example/club.json");
  await field.press("Enter");
  await says(page, "Only a file on this page's own host");
  host.publish("friday.json", JSON.stringify(LATER));
  await field.fill(`${host.url}friday.json`);
  await field.press("Enter");
  await says(page, "has 1 result that this league does not");
  await page.getByText("Notes, and other links").click();
  const snapshot = await copied(page, "Copy the standings link");
  await page.getByText("Change or remove the lasting address").click();
  await button(page, "Remove the address").click();
  await share(page, "forum");
  expect(linkIn(await copied(page, "Copy the post"))).toContain("#/s/");

  await open(page, snapshot);
  await page.getByRole("link", { name: "Open the latest table" }).click();
  await expectTable(page, LATER_TABLE);
});
