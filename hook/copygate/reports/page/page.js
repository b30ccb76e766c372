// Narrows the report to the entries that match its filters. An entry with no rule or no page passes that filter.
(() => {
  const filters = document.getElementById("filters");
  if (!filters) return;
  const fields = [...filters.querySelectorAll("input")];
  const entries = [...document.querySelectorAll("[data-entry]")];
  const folded = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").replace(/\s+/g, " ").trim().toLowerCase();
  const foldedWords = new Map();

  function wordsOf(entry) {
    if (!foldedWords.has(entry)) {
      const heading = entry.closest(".group")?.firstElementChild.textContent ?? "";
      foldedWords.set(entry, folded(`${heading} ${entry.textContent}`));
    }
    return foldedWords.get(entry);
  }

  function testFor(field) {
    const wanted = folded(field.value);
    if (field.id === "words") return (entry) => wordsOf(entry).includes(wanted);
    // A name that was picked from the list means itself, and not every longer one that holds it.
    const isPicked = [...field.list.options].some((option) => option.value === field.value);
    const matches = (name) => (isPicked ? name === field.value : folded(name).includes(wanted));
    return (entry) => entry.dataset[field.id]?.split("\n").some(matches) ?? true;
  }

  function applyFilters() {
    const used = fields.filter((field) => field.value.trim());
    const tests = used.map(testFor);
    for (const entry of entries) entry.hidden = !tests.every((test) => test(entry));
    for (const group of document.querySelectorAll(".group")) {
      group.hidden = !group.querySelector("[data-entry]:not([hidden])");
    }
    for (const count of document.querySelectorAll(".count")) {
      const all = [...count.closest("section").querySelectorAll("[data-entry]")];
      const shown = all.filter((entry) => !entry.hidden);
      if (all.length) count.textContent = used.length ? `${shown.length} / ${all.length}` : all.length;
    }
    const filtered = document.getElementById("filtered");
    filtered.hidden = !used.length;
    filtered.lastElementChild.textContent = used.map((field) => `${field.dataset.label}: ${field.value}`).join(" · ");
  }

  // A link to something that the filters hide would seem to do nothing.
  function showTheTarget(event) {
    const anchor = event.target.closest("a[href^='#']")?.hash.slice(1);
    if (anchor && document.getElementById(anchor)?.closest("[hidden]")) {
      for (const field of fields) field.value = "";
      applyFilters();
    }
  }

  filters.addEventListener("input", applyFilters);
  filters.addEventListener("submit", (event) => event.preventDefault());
  document.addEventListener("click", showTheTarget);
  // After a reload, the browser may have restored the choices.
  window.addEventListener("pageshow", applyFilters);
})();
