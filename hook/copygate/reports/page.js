const filters = document.getElementById("filters");

function applyFilters() {
  const rule = document.getElementById("rule").value;
  const page = document.getElementById("page").value;
  for (const entry of document.querySelectorAll("[data-page]")) {
    const otherRule = rule && entry.dataset.rule && entry.dataset.rule !== rule;
    entry.hidden = Boolean(otherRule || (page && entry.dataset.page !== page));
  }
  for (const section of document.querySelectorAll(".page")) {
    section.hidden = !section.querySelector("article:not([hidden])");
  }
  for (const group of document.querySelectorAll("tbody")) {
    group.hidden = !group.querySelector("[data-page]:not([hidden])");
  }
  const shown = document.getElementById("shown");
  if (shown) shown.textContent = document.querySelectorAll(".finding:not([hidden])").length;
}

if (filters) {
  filters.addEventListener("change", applyFilters);
  // After a reload, the browser may have restored the choices.
  window.addEventListener("pageshow", applyFilters);
}
