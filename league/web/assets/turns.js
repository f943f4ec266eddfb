// Tells someone who is signed in that a match is waiting for them, on any page and in its title.
{
  const EVERY_MS = 3000;
  const bar = document.querySelector(".own-bar");
  const home = bar.querySelector("a").href;
  const link = Object.assign(document.createElement("a"), { className: "your-turn", hidden: true });
  const title = document.title;
  const here = location.pathname.match(/\/me\/ring\/(\w+)$/)?.[1];
  let waiting = [];

  function tell() {
    const elsewhere = waiting.filter((match) => match !== here);
    // A ring in view knows sooner than the last poll did.
    const live = here && !document.hidden;
    const yours = live ? elsewhere.length || document.querySelector("[data-your-turn]") : waiting.length;
    document.title = yours ? `Your turn! ${title}` : title;
    link.hidden = !elsewhere.length;
    link.href = elsewhere.length ? `${home}/ring/${elsewhere[0]}` : home;
    link.textContent = here ? "Your turn in another" : "Your turn!";
  }

  async function ask() {
    const reply = await fetch(new URL("api/me", home)).catch(() => null);
    if (reply?.status === 401) return;
    if (reply?.ok) waiting = (await reply.json()).waiting;
    tell();
    setTimeout(ask, EVERY_MS);
  }

  bar.append(link);
  document.addEventListener("ring", tell);
  ask();
}
