import { defineConfig } from "@playwright/test";
import { launchOptions } from "../support/chromium.js";

export default defineConfig({
  testMatch: "*.spec.js",
  outputDir: "../../target/browser-tests",
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  timeout: 120_000,
  expect: { timeout: 10_000 },
  use: {
    launchOptions,
    locale: "en-GB",
    actionTimeout: 10_000,
    screenshot: "only-on-failure",
  },
});
