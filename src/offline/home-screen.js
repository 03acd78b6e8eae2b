// Chooses where the page starts once it has been added to a home screen.

import { element } from "./elements.js";

/** A stored league, a league's link, or a lasting address. */
const LEAGUE_PAGE = /^#\/(league|s|at|sheet|github)\//;

/** A league's manifest has no `start_url`, so the app starts at the address that was added. Any other starts at Home. */
export function linkManifest() {
  const link = () => {
    const href = LEAGUE_PAGE.test(location.hash) ? "league-manifest.json" : "manifest.json";
    // A new element has the browser read the manifest again, against the present address.
    document.querySelector("link[rel=manifest]")?.remove();
    document.head.append(element("link", { rel: "manifest", href }));
  };
  link();
  addEventListener("hashchange", link);
}
