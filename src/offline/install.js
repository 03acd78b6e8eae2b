// Installs the service worker, tries again when that fails, and says whether the page works offline.

import { button } from "./elements.js";
import { watchForUpdates } from "./updates.js";

const FIRST_WAIT_MS = 5000;
const READY = "Ready for offline use.";

/** @param {...(string | Node)} content */
function showState(...content) {
  document.getElementById("offline-state")?.replaceChildren(...content);
}

export async function installForOffline() {
  // Plain HTTP and some private windows have no service workers. The app runs without one.
  if (!navigator.serviceWorker) {
    showState("Not available offline: that needs HTTPS, and a window that is not private.");
    return;
  }
  for (let wait = FIRST_WAIT_MS; ; wait *= 2) {
    // Registering again can take seconds, but a worker that serves this page already has its copy.
    showState(navigator.serviceWorker.controller ? READY : "Saving a copy for offline use…");
    try {
      watchForUpdates(await install());
      showState(READY);
      return;
    } catch (error) {
      console.warn("Ladderbook is not yet available offline:", error);
      await new Promise((resolve) => {
        showState("Not yet available offline: a copy could not be saved. ", button("Save a copy", () => resolve(null)));
        addEventListener("online", resolve, { once: true });
        setTimeout(resolve, wait);
      });
    }
  }
}

/** Settles once a whole build is stored, or once storing it has failed. */
async function install() {
  const registration = await navigator.serviceWorker.register("service-worker.js", { updateViaCache: "none" });
  const worker = registration.active ?? registration.waiting ?? registration.installing;
  while (worker && worker.state !== "redundant") {
    if (worker.state === "activated") return registration;
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  }
  throw new Error("a file could not be downloaded or stored");
}
