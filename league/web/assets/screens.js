// Comforts for the signed-in pages. Each works without them, as the server checks everything.

// Sending one form loads the page again, so what was typed in its others is carried over.
const typedIn = new Set();
const placeOf = (control) =>
  [location.pathname, control.form.getAttribute("id"), control.name, isTick(control) && control.value].join();
const isTick = (control) => ["checkbox", "radio"].includes(control.type);
const held = (control) => (isTick(control) ? "checked" : "value");
const controls = () => [...document.querySelectorAll("form[id] :is(input, select, textarea)")]
  .filter((control) => !["hidden", "file"].includes(control.type));

addEventListener("input", (event) => typedIn.add(event.target));
addEventListener("submit", (event) => {
  if (event.defaultPrevented) return;
  const others = controls().filter((control) => typedIn.has(control) && control.form !== event.target);
  sessionStorage.unsent = JSON.stringify(others.map((control) => [placeOf(control), control[held(control)]]));
});
addEventListener("DOMContentLoaded", () => {
  const unsent = new Map(JSON.parse(sessionStorage.unsent ?? "[]"));
  const unsaved = new Set();
  delete sessionStorage.unsent;
  for (const control of controls().filter((control) => unsent.has(placeOf(control)))) {
    if (control[held(control)] !== unsent.get(placeOf(control))) unsaved.add(control.form);
    control[held(control)] = unsent.get(placeOf(control));
    control.dispatchEvent(new Event("input", { bubbles: true }));
    for (let fold = control; (fold = fold.parentElement.closest("details")); ) fold.open = true;
  }
  // Back in its box, it would pass for saved.
  const warning = (textContent) => Object.assign(document.createElement("p"), { className: "unsaved", textContent });
  for (const form of unsaved) {
    const button = form.querySelector(":scope > button");
    form.insertBefore(warning(`Not saved yet${button ? `: press ${button.textContent}` : ""}.`), button);
  }
  const others = unsaved.size > 1 ? `${unsaved.size} other forms` : "another form";
  if (unsaved.size) document.querySelector(".done")?.after(warning(`What you typed in ${others} below is not saved yet.`));
});

// The builder counts its points and keeps its limits as they are typed.
for (const form of document.querySelectorAll("form[data-sheet]")) {
  const rules = JSON.parse(form.dataset.sheet);
  const scores = [...form.querySelectorAll(".scores input")];
  const styles = [...form.querySelectorAll("input[name=styles]")];
  const tally = Object.assign(document.createElement("p"), { className: "tally", role: "status" });
  const score = (name) => Number(form.elements[name].value);

  function count() {
    const chosen = styles.filter((style) => style.checked);
    const left = rules.budget - scores.reduce((sum, input) => sum + Number(input.value), 0);
    const toughness = chosen.reduce((sum, style) => sum + (rules.tough[style.value] ?? 0), 0);
    const endurance = (score("strength") + score("stamina")) * 3 + toughness;
    const lightest = score("strength") - rules.slack;
    const faults = [
      left < 0 && `${-left} over the budget.`,
      scores.filter((input) => input.value > rules.top).length > 1 && `Only one may be ${rules.top + 1}.`,
      score("weight") < lightest && `That Strength needs Weight ${lightest}.`,
    ].filter(Boolean);
    const spare = `${left} of ${rules.budget} points left.`;
    tally.textContent = `${faults.join(" ") || spare} Endurance ${endurance}.`;
    tally.classList.toggle("over", faults.length > 0);
    for (const style of styles) style.disabled = !style.checked && chosen.length >= rules.styles;
  }

  form.prepend(tally);
  form.addEventListener("input", count);
  count();
}

// A link that was just made is copied by a tap.
for (const input of document.querySelectorAll("input[data-copy]")) {
  const button = Object.assign(document.createElement("button"), { className: "button plain" });
  button.textContent = "Copy the link";
  button.addEventListener("click", () => {
    input.select();
    // The newer clipboard is only for https, and a room's network has none.
    if (document.execCommand("copy")) button.textContent = "Copied";
  });
  input.after(button);
}

// A file that is too large is stopped here, as the server must drop the whole form with it.
for (const input of document.querySelectorAll("input[data-most]")) {
  input.addEventListener("change", () => {
    const most = Number(input.dataset.most);
    const fault = `That file is more than ${most / 2 ** 20} MB. Choose a smaller one.`;
    input.setCustomValidity(input.files[0]?.size > most ? fault : "");
    input.reportValidity();
  });
}
