// Drives Firefox or WebKitGTK over WebDriver, since Playwright drives only its own builds of them.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

const PATIENCE_MS = 20_000;
/** A browser may count a click on the same spot sooner than this as the second of a double click. */
const DOUBLE_CLICK_MS = 400;
const ELEMENT_KEY = "element-6066-11e4-a52e-4f735466cecf";

const DRIVERS = {
  firefox: {
    command: "geckodriver",
    capabilities: { "moz:firefoxOptions": { binary: process.env.FIREFOX, args: ["-headless"] } },
  },
  webkit: { command: "WebKitWebDriver", capabilities: {} },
};

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Tries until the attempt returns something truthy without throwing. */
async function eventually(what, attempt) {
  let cause;
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(100)) {
    try {
      const result = await attempt();
      if (result) return result;
    } catch (error) {
      cause = error;
    }
  }
  throw new Error(`Gave up waiting for ${what}`, { cause });
}

async function send(method, url, body) {
  const response = await fetch(url, {
    method,
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(60_000),
  });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
  return value;
}

export class Browser {
  #driver;
  #session;

  /** Starts "firefox" or "webkit", with a new profile. */
  static async launch(name) {
    const { command, capabilities } = DRIVERS[name];
    const port = await freePort();
    const driverUrl = `http://127.0.0.1:${port}`;
    const browser = new Browser();
    browser.#driver = spawn(command, [`--port=${port}`], { stdio: "ignore" });
    try {
      await eventually(command, () => send("GET", `${driverUrl}/status`));
      const { sessionId } = await send("POST", `${driverUrl}/session`, { capabilities: { alwaysMatch: capabilities } });
      browser.#session = `${driverUrl}/session/${sessionId}`;
    } catch (error) {
      browser.#driver.kill();
      throw error;
    }
    return browser;
  }

  async quit() {
    try {
      await send("DELETE", this.#session);
    } finally {
      this.#driver.kill();
    }
  }

  /** Loads an address afresh, and waits for the app. */
  async open(url) {
    await this.#post("url", { url: "about:blank" });
    await this.#post("url", { url });
    await this.until(() => "ladderbook" in window);
  }

  /** Runs a function in the page, and returns its result. */
  run(script, ...args) {
    return this.#post("execute/sync", { script: `return (${script})(...arguments)`, args });
  }

  /** Waits until a function, run in the page, returns something truthy. */
  until(script, ...args) {
    return eventually(`${script} ${JSON.stringify(args)}`, () => this.run(script, ...args));
  }

  /** Waits until the text is on the page. */
  sees(text) {
    return this.until((wanted) => document.body.innerText.includes(wanted), text);
  }

  /** Clicks the visible button, link, label or summary that has exactly this text. */
  async click(text) {
    const control = await this.until(
      (wanted) =>
        [...document.querySelectorAll("button, a, label, summary")].find(
          (candidate) => candidate.checkVisibility() && candidate.innerText.trim().split("\n")[0].trim() === wanted,
        ),
      text,
    );
    await this.run((target) => target.scrollIntoView({ block: "center" }), control);
    await this.#post(`element/${control[ELEMENT_KEY]}/click`, {});
    await sleep(DOUBLE_CLICK_MS);
  }

  /** Types over the contents of the field whose label starts with this text. */
  async fill(label, text) {
    const field = await this.until(
      (wanted) =>
        [...document.querySelectorAll("label")].find((candidate) => candidate.innerText.trim().startsWith(wanted))
          ?.control,
      label,
    );
    await this.#post(`element/${field[ELEMENT_KEY]}/clear`, {});
    await this.#post(`element/${field[ELEMENT_KEY]}/value`, { text });
  }

  #post(command, body) {
    return send("POST", `${this.#session}/${command}`, body);
  }
}
