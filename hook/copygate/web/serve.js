
// Checks the draft as it is typed. The server makes all the HTML, and has escaped the text in it.
(() => {
  const draft = document.getElementById("draft");
  if (!draft) return;
  const [box, fileField, meantFor, underlines, outcome, details] = [
    "text", "file", "meant-for", "underlines", "outcome", "details",
  ].map((id) => document.getElementById(id));
  let isAsking = false;
  let isOutdated = false;

  function ask() {
    const [file] = fileField.files;
    const query = new URLSearchParams({ for: meantFor.value, file: file?.name ?? "" });
    return fetch(`${file ? "file" : "typed"}?${query}`, { method: "POST", body: file ?? box.value });
  }

  function show(html) {
    const answer = new DOMParser().parseFromString(html, "text/html");
    for (const part of [underlines, outcome, details]) {
      const fresh = answer.getElementById(part.id);
      // A screen reader would read an unchanged outcome out again after every letter.
      if (fresh.innerHTML !== part.innerHTML) part.replaceChildren(...fresh.childNodes);
    }
    underlines.scrollTop = box.scrollTop;
  }

  function clear() {
    for (const part of [underlines, outcome, details]) part.replaceChildren();
  }

  function showThatNothingWasChecked() {
    clear();
    const warning = document.createElement("p");
    warning.className = "summary blocked";
    warning.textContent = draft.dataset.unanswered;
    outcome.append(warning);
  }

  // One question is out at a time, and whatever is typed meanwhile goes with the next.
  async function check() {
    isOutdated = true;
    if (isAsking) return;
    isAsking = true;
    document.body.classList.add("is-waiting");
    while (isOutdated) {
      isOutdated = false;
      try {
        if (fileField.files.length || box.value.trim()) show(await (await ask()).text());
        else clear();
      } catch {
        showThatNothingWasChecked();
      }
    }
    isAsking = false;
    document.body.classList.remove("is-waiting");
  }

  function hasFiles(event) {
    return event.dataTransfer.types.includes("Files");
  }

  box.addEventListener("input", () => {
    fileField.value = "";
    check();
  });
  box.addEventListener("scroll", () => (underlines.scrollTop = box.scrollTop));
  meantFor.addEventListener("input", check);
  fileField.addEventListener("change", check);
  document.addEventListener("dragover", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    document.body.classList.add("is-dragged-over");
  });
  document.addEventListener("dragleave", () => document.body.classList.remove("is-dragged-over"));
  document.addEventListener("drop", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    document.body.classList.remove("is-dragged-over");
    // Only one file is checked, so the field must not show more.
    const first = new DataTransfer();
    first.items.add(event.dataTransfer.files[0]);
    fileField.files = first.files;
    check();
  });

  // The draft outlives a visit to another view, but not the browser's tab.
  draft.addEventListener("input", () => {
    sessionStorage.setItem("meant-for", meantFor.value);
    sessionStorage.setItem("text", box.value);
  });
  window.addEventListener("pageshow", () => {
    meantFor.value ||= sessionStorage.getItem("meant-for") ?? "";
    box.value ||= sessionStorage.getItem("text") ?? "";
    check();
  });
  // The rules or the price list may have been changed in another window.
  window.addEventListener("focus", () => fileField.files.length || check());
})();

// Offers to ban the words that are selected, in a page's text or in the draft.
(() => {
  const offer = document.getElementById("ban-selection");
  const tab = document.querySelector(".top a[href='ban']");
  const box = document.getElementById("text");

  function selectedWords() {
    const selection = document.getSelection();
    if (selection.anchorNode?.parentElement?.closest(".prose, blockquote")) return selection.toString();
    return box ? box.value.slice(box.selectionStart, box.selectionEnd) : "";
  }

  function update() {
    const words = selectedWords().trim();
    offer.hidden = !words;
    offer.href = tab.href = words ? `ban?${new URLSearchParams({ words: words.slice(0, 500) })}` : "ban";
  }

  document.addEventListener("selectionchange", update);
  box?.addEventListener("select", update);
  // Words may have been selected while the page was still loading.
  update();
  // Pressing the link would otherwise end the selection, and hide the link before it is clicked.
  for (const link of [offer, tab]) link.addEventListener("mousedown", (event) => event.preventDefault());
})();

// Only the change that is shown can be saved. Once its request is edited, it has to be shown again.
document.getElementById("request")?.addEventListener("input", () => {
  const save = document.getElementById("save");
  if (save) save.hidden = true;
});
