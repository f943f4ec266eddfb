// Keeps a served page up to date, so that it can stand on a screen by the table.
const EVERY_MS = 1500;
const main = document.querySelector("main");
let shown = main.innerHTML;

async function refresh() {
  const response = await fetch(location.pathname, { cache: "no-cache" });
  // A page that has gone says so, and comes back if that is undone.
  if (!response.ok && response.status !== 404) return false;
  const fresh = new DOMParser().parseFromString(await response.text(), "text/html");
  const content = fresh.querySelector("main").innerHTML;
  if (content !== shown) {
    const open = [...main.querySelectorAll("details")].map((details) => details.open);
    main.innerHTML = shown = content;
    main.querySelectorAll("details").forEach((details, place) => (details.open = open[place]));
  }
  return true;
}

async function watch() {
  const connected = await refresh().catch(() => false);
  document.body.classList.toggle("off-air", !connected);
  setTimeout(watch, EVERY_MS);
}

setTimeout(watch, EVERY_MS);
