// Fixtures and helpers for every browser test. Each test has a host of its own, and fails on an
// uncaught error, a panic, a Content-Security-Policy violation or a request to another origin.

import { readFile } from "node:fs/promises";
import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";
import { Host } from "../support/host.js";

export { expect };

async function watchForFaults(context, host, faults, otherHosts) {
  context.on("weberror", (fault) => faults.push(`Uncaught: ${fault.error().message}`));
  context.on("request", (request) => {
    const { protocol, origin, hostname } = new URL(request.url());
    const isExpected = origin === host.origin || otherHosts.hosts.includes(hostname);
    if (protocol.startsWith("http") && !isExpected) faults.push(`Other origin: ${request.url()}`);
  });
  await context.exposeFunction("reportFault", (fault) => faults.push(fault));
  await context.addInitScript(() => {
    addEventListener("ladderbook-panic", ({ detail }) => window.reportFault(`Panic: ${detail}`));
    addEventListener("securitypolicyviolation", ({ effectiveDirective, blockedURI }) => {
      window.reportFault(`Policy violation: ${effectiveDirective} ${blockedURI}`);
    });
  });
}

export const test = base.extend({
  /** Serves dist/ from a sub-folder. */
  host: async ({}, use) => {
    const host = await Host.serve();
    await use(host);
    await host.stop();
  },

  baseURL: ({ host }, use) => use(host.url),

  /** The hosts that a stand-in answers for, and that the page may therefore ask. */
  otherHosts: [{ hosts: [] }, { option: true }],

  /** What has gone wrong so far. A test that causes faults claims them with `expectFaults`. */
  faults: async ({}, use) => {
    const faults = [];
    await use(faults);
    expect(faults, "faults in the page").toEqual([]);
  },

  context: async ({ context, host, faults, otherHosts }, use) => {
    await watchForFaults(context, host, faults, otherHosts);
    await use(context);
  },

  /** Makes a page in a new browser profile, which shares no storage with any other. */
  newProfile: async ({ browser, host, faults, otherHosts }, use) => {
    const contexts = [];
    await use(async (options = {}) => {
      const context = await browser.newContext({ baseURL: host.url, ...options });
      contexts.push(context);
      await watchForFaults(context, host, faults, otherHosts);
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
});

/** Waits for exactly these faults, given as patterns in order, and excuses them. */
export async function expectFaults(faults, ...patterns) {
  await expect.poll(() => faults).toEqual(patterns.map((pattern) => expect.stringMatching(pattern)));
  faults.length = 0;
}

export async function started(page) {
  await expect.poll(() => page.evaluate(() => "ladderbook" in window).catch(() => false), "the app starts").toBe(true);
}

/** Opens a fragment such as "#/new", or a whole address, and waits for the app. */
export async function open(page, address = "./") {
  await page.goto(address);
  await started(page);
}

export async function reload(page) {
  await page.reload();
  await started(page);
}

/** Waits until this folder's service worker has stored the site and controls the page. */
export async function offlineReady(page) {
  const isReady = () => {
    const worker = navigator.serviceWorker.controller;
    return worker?.state === "activated" && worker.scriptURL === new URL("service-worker.js", location).href;
  };
  await expect.poll(() => page.evaluate(isReady), "the site is stored").toBe(true);
}

/** Stops the host and empties the HTTP cache, so that only the service worker can answer. */
export async function goOffline(page, host) {
  await host.stop();
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Network.clearBrowserCache");
  await devtools.detach();
}

/** Clicks a control, and returns the name and contents of the file that it downloads. */
export async function download(control) {
  const [file] = await Promise.all([control.page().waitForEvent("download"), control.click()]);
  const bytes = await readFile(await file.path());
  return { name: file.suggestedFilename(), bytes, text: bytes.toString() };
}

/** Only colours differ in the dark. */
const AXE_RULES = { dark: { runOnly: ["color-contrast", "link-in-text-block"] }, light: {} };

/** Checks the screen with axe, in light and in dark. */
export async function expectAccessible(page) {
  for (const [colorScheme, rules] of Object.entries(AXE_RULES)) {
    await page.emulateMedia({ colorScheme });
    // The page has no frames, so axe need not open a second page to join their results.
    const axe = new AxeBuilder({ page }).setLegacyMode().options({ ...rules, resultTypes: ["violations"] });
    const { violations } = await axe.analyze();
    const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    expect(found, `axe violations in ${colorScheme}`).toEqual([]);
  }
}
