// The way out after a panic, when the app can no longer draw anything.

import { downloadButtons, storedLeagues, unsavedLeagues } from "./backups.js";
import { actions, button, element } from "./elements.js";

export function watchForCrashes() {
  /** @param {unknown} error */
  const showIfTrap = (error) => {
    if (error instanceof WebAssembly.RuntimeError) showCrashScreen(String(error));
  };
  addEventListener("error", (event) => showIfTrap(event.error));
  addEventListener("unhandledrejection", (event) => showIfTrap(event.reason));
  addEventListener("ladderbook-panic", (event) => {
    showCrashScreen(String(/** @type {CustomEvent} */ (event).detail));
  });
}

/** @param {string} cause */
export function showCrashScreen(cause) {
  // A trap follows every panic, and says less than the panic did.
  if (document.getElementById("crash")) return;

  const heading = element("h1", { tabindex: "-1" }, "Ladderbook has stopped");
  const screen = element(
    "main",
    { id: "crash" },
    heading,
    element("p", {}, "This is a fault in Ladderbook, not something you did. Saved leagues are untouched."),
    ...leagueDownloads(),
    actions(
      button("Reload", () => location.reload()),
      element("a", { href: location.pathname }, "Go to the start page"),
    ),
    element("details", {}, element("summary", {}, "Details for a bug report"), element("pre", {}, cause)),
  );
  document.body.prepend(screen);
  // An open modal dialog would leave the screen inert.
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  document.title = "Ladderbook has stopped";
  heading.focus();
}

function leagueDownloads() {
  const unsaved = unsavedLeagues();
  const buttons = downloadButtons({ ...storedLeagues(), ...unsaved });
  if (buttons.length === 0) return [];
  const advice =
    Object.keys(unsaved).length > 0
      ? element("strong", {}, "Some changes could not be saved. Download them before you reload.")
      : "You can download a backup of each:";
  return [element("p", {}, advice), actions(...buttons)];
}
