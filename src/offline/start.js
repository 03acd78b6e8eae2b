// Starts the app, or says why it cannot. Inlined in index.html, so it runs even from file://.

import { showCrashScreen, watchForCrashes } from "./crash-screen.js";
import { button } from "./elements.js";
import { installForOffline } from "./updates.js";

const FROM_DISK =
  "Browsers do not run this page from a file on disk. Put its folder on any static web host, " +
  "or run “python3 -m http.server” in the folder and open the address it prints.";
const NO_WASM =
  "This page needs WebAssembly, which this browser lacks or has turned off. " +
  "Try a current browser, or exempt this site from Lockdown Mode or strict security settings.";
const NOT_DOWNLOADED =
  "Ladderbook could not be downloaded. Check your connection and try again. " +
  "Your saved leagues are untouched.";
const NOT_COMPILED =
  "Ladderbook could not start: its download is damaged, or this browser is too old. " +
  "Your saved leagues are untouched.";

/** @param {...(string | Node)} content */
function showStatus(...content) {
  const status = document.getElementById("splash-status");
  if (!status) return;
  status.textContent = "";
  status.append(...content);
}

/** @param {string} url */
async function download(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: HTTP ${response.status}`);
  return response;
}

async function runApp() {
  const bindingsUrl = new URL(BINDINGS_FILE, location.href).href;
  const [bindings, wasm] = await Promise.all([import(bindingsUrl), download(WASM_FILE)]);
  await bindings.default({ module_or_path: wasm });
}

/** A reload alone would take a damaged file from the HTTP cache again. */
async function tryAgain() {
  showStatus("Loading…");
  const refetch = async (/** @type {string} */ url) => (await fetch(url, { cache: "reload" })).blob();
  await Promise.allSettled([WASM_FILE, BINDINGS_FILE].map(refetch));
  location.reload();
}

/** @param {unknown} error */
function explainFailure(error) {
  console.error(error);
  if (error instanceof WebAssembly.RuntimeError || !document.getElementById("splash")) {
    showCrashScreen(String(error));
  } else {
    const cause = error instanceof WebAssembly.CompileError ? NOT_COMPILED : NOT_DOWNLOADED;
    showStatus(cause, button("Try again", tryAgain));
  }
}

if (location.protocol === "file:") {
  showStatus(FROM_DISK);
} else if (typeof WebAssembly !== "object") {
  showStatus(NO_WASM);
} else {
  showStatus("Loading…");
  watchForCrashes();
  // Installing waits, so as not to compete for a slow line; and follows a failure too, so that
  // a broken build can be replaced.
  runApp().catch(explainFailure).then(installForOffline);
}
