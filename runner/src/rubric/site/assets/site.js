// The edition switch and search. Without this script the site shows every edition at once.
"use strict";

const MOST_HITS = 60;
const edition = document.getElementById("edition");
const search = document.getElementById("search");
const found = document.getElementById("found");

function showEdition() {
  for (const element of document.querySelectorAll("[data-editions]")) {
    element.hidden = !element.dataset.editions.split(" ").includes(edition.value);
  }
}

// The edition travels in the address, because pages opened from disk may not share storage.
function withEdition(address) {
  const url = new URL(address, location.href);
  url.searchParams.set("edition", edition.value);
  return url.href;
}

function element(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

function showHits() {
  const words = search.value.toLowerCase().split(/\s+/).filter(Boolean);
  found.hidden = words.length === 0;
  document.querySelector("main").hidden = !found.hidden;
  const hits = SEARCH_INDEX.filter(([name, text]) => {
    const entry = `${name} ${text}`.toLowerCase();
    return words.every((word) => entry.includes(word));
  });
  const rest = hits.length > MOST_HITS ? `, of which these are the first ${MOST_HITS}` : "";
  found.replaceChildren(element("h2", `${hits.length} found${rest}`));
  for (const [name, text, address] of hits.slice(0, MOST_HITS)) {
    const link = element("a", element("code", name));
    link.href = address;
    found.append(element("p", link, element("br"), text.replaceAll("`", "")));
  }
}

function openTarget() {
  const target = document.getElementById(location.hash.slice(1));
  if (target?.tagName === "DETAILS") {
    target.hidden = false;
    target.open = true;
  }
  target?.scrollIntoView();
}

edition.addEventListener("change", () => {
  history.replaceState(null, "", withEdition(location.href));
  showEdition();
});
search.addEventListener("input", showHits);
window.addEventListener("hashchange", openTarget);
document.addEventListener("click", (event) => {
  const link = event.target.closest("a");
  if (!link || link.origin !== location.origin) return;
  link.href = withEdition(link.href);
  if (link.pathname === location.pathname && found.contains(link)) {
    found.hidden = true;
    document.querySelector("main").hidden = false;
  }
});

const asked = new URLSearchParams(location.search);
if ([...edition.options].some((option) => option.value === asked.get("edition"))) {
  edition.value = asked.get("edition");
}
showEdition();
if (asked.has("search")) {
  search.value = asked.get("search");
  showHits();
}
openTarget();
