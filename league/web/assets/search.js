// Narrows the index of names as you type. Without this script, the whole index shows.
const form = document.querySelector("form.search");
const box = form.elements.q;
const letters = JSON.parse(form.dataset.plain);
const entries = [...document.querySelectorAll("[data-key]")].map((item) => ({
  item,
  key: item.dataset.key,
}));

// What was typed as the keys are made: without case, accents or curly quotation marks.
function plain(text) {
  const bare = text.normalize("NFKD").replace(/[\u0300-\u036f]/g, "").toLowerCase();
  return [...bare].map((letter) => letters[letter] ?? letter).join("");
}

function narrow() {
  const words = plain(box.value).split(/\s+/).filter(Boolean);
  for (const { item, key } of entries) item.hidden = !words.every((word) => key.includes(word));
  for (const section of document.querySelectorAll(".index")) {
    section.hidden = !section.querySelector("li:not([hidden])");
  }
  const found = entries.filter(({ item }) => !item.hidden).length;
  const said = found ? `${found} found.` : "Nothing has that name.";
  form.querySelector("[role=status]").textContent = words.length ? said : "";
}

form.hidden = false;
box.value = new URLSearchParams(location.search).get("q") ?? "";
box.addEventListener("input", narrow);
narrow();
box.focus();
