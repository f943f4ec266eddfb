// Keeps a match's page up to date, and sends answers without leaving it.
const RETRY_MS = 1500;
const SETTLE_MS = 350;
const page = document.querySelector("[data-live]");
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const parsed = (html) => new DOMParser().parseFromString(html, "text/html");
const outOfTouch = (lost) => document.body.classList.toggle("off-air", lost);

if (page) {
  const ahead = Date.now() - Date.parse(page.dataset.now); // a phone's clock may be wrong
  const voice = Object.assign(document.createElement("p"), { className: "unseen", role: "status" });
  const alert = Object.assign(document.createElement("p"), { className: "fault", role: "alert" });
  const shown = new Map();
  let source;

  // A form's `_page` differs each time it is drawn, which is no reason to draw it again.
  const gist = (region) => region.innerHTML.replace(/name="_page" value="[^"]*"/g, "");

  const moment = () => page.querySelector("[data-request]")?.dataset.request ?? !page.querySelector(".result");

  function show(fresh) {
    const before = moment();
    for (const region of fresh.querySelectorAll("[data-region]")) {
      const old = document.getElementById(region.id);
      const inUse = "kept" in region.dataset && old.querySelector("details[open]");
      if (gist(region) === shown.get(region.id) || (inUse && region.children.length)) continue;
      const hadFocus = old.contains(document.activeElement);
      shown.set(region.id, gist(region));
      region.querySelector("noscript")?.remove();
      old.replaceChildren(...region.childNodes);
      if (hadFocus) old.querySelector("button")?.focus({ preventScroll: true });
    }
    // The note of what was just done is old news once play goes on, even after a reload.
    if (moment() !== before && page.querySelector(".done")) {
      page.querySelector(".done").remove();
      history.replaceState(null, "", location.pathname);
    }
    const spoken = [...page.querySelectorAll("[data-spoken]")].map((part) => part.textContent);
    voice.textContent = spoken.join(" ");
    document.dispatchEvent(new Event("ring"));
    count();
  }

  function count() {
    for (const clock of page.querySelectorAll("[data-deadline]")) {
      const due = Date.parse(clock.dataset.deadline) + ahead;
      const left = Math.max(Math.ceil((due - Date.now()) / 1000), 0);
      const [hours, minutes] = [Math.floor(left / 3600), Math.floor(left / 60) % 60];
      const seconds = String(left % 60).padStart(2, "0");
      const long = hours < 48 ? `${hours} h ${minutes} min` : `${Math.floor(hours / 24)} days ${hours % 24} h`;
      clock.textContent = `${hours ? long : `${minutes}:${seconds}`} left`;
      clock.classList.toggle("short", left <= 10);
    }
  }

  function listen() {
    source?.close();
    const own = (source = new EventSource(page.dataset.live));
    own.onmessage = (event) => {
      outOfTouch(false);
      show(parsed(event.data));
    };
    own.onerror = async () => {
      outOfTouch(true);
      if (own.readyState !== EventSource.CLOSED) return; // the browser is trying again itself
      const reply = await fetch(location.href, { method: "HEAD" }).catch(() => null);
      if ([401, 403, 404].includes(reply?.status)) return location.reload(); // which says why
      await pause(RETRY_MS);
      if (own === source && !document.hidden) listen();
    };
  }

  // The same form, sent again, gets the first reply. So it is sent until there is one.
  async function deliver(body) {
    for (;;) {
      const how = { method: "POST", body, redirect: "manual", signal: AbortSignal.timeout(15000) };
      const reply = await fetch(location.pathname, how).catch(() => null);
      if (reply && reply.status < 500) return reply;
      outOfTouch(true);
      await pause(RETRY_MS);
    }
  }

  page.addEventListener("submit", async (event) => {
    if (!("instant" in event.target.dataset)) return;
    event.preventDefault();
    if (page.classList.contains("settling")) return;
    page.classList.add("settling");
    alert.remove();
    const body = new URLSearchParams(new FormData(event.target, event.submitter));
    const [reply] = await Promise.all([deliver(body), pause(SETTLE_MS)]);
    if (reply.type !== "opaqueredirect") {
      const refusal = parsed(await reply.text());
      alert.textContent = refusal.querySelector(".fault, .billing h1 + p")?.textContent ?? "";
      document.getElementById("now").before(alert);
    }
    if (event.target.isConnected || document.body.classList.contains("off-air")) listen();
    page.classList.remove("settling");
  });

  // A browser allows a site few connections, so a tab that is out of sight gives its own up.
  document.addEventListener("visibilitychange", () => (document.hidden ? source.close() : listen()));
  addEventListener("online", listen);
  addEventListener("offline", () => outOfTouch(true));
  for (const region of page.querySelectorAll("[data-region]")) shown.set(region.id, gist(region));
  page.append(voice);
  setInterval(count, 250);
  listen();
}
