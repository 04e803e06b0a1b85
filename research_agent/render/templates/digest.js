const body = document.querySelector("tbody");
const rows = [...body.rows];
const headers = [...document.querySelectorAll("th[data-sort]")];
function sortBy(header, order) {
  const key = row => row.cells[header.cellIndex]?.dataset.key;
  const compare = (a, b) => (header.dataset.sort === "text" ? a.localeCompare(b, "en") : a - b) * (order === "ascending" ? 1 : -1);
  const sorted = rows.filter(key).sort((a, b) => compare(key(a), key(b)));
  body.replaceChildren(); // rows move much faster once they are out of the page
  body.append(...sorted, ...rows.filter(row => !key(row)));
  for (const other of headers) other.ariaSort = other === header ? order : null;
}
for (const header of headers) {
  const button = document.createElement("button");
  button.append(...header.childNodes);
  header.append(button);
  header.addEventListener("click", () => {
    const isAscending = header.ariaSort ? header.ariaSort === "descending" : header.dataset.sort === "text";
    sortBy(header, isAscending ? "ascending" : "descending");
  });
}

// Paper has no way to unfold a list.
addEventListener("beforeprint", () => {
  const folded = document.querySelectorAll("details:not([open])");
  for (const list of folded) list.open = true;
  addEventListener("afterprint", () => folded.forEach(list => (list.open = false)), { once: true });
});

// The tab remembers how this digest was left. The history would not do, since a memo's link back is a new visit.
const storageKey = `digest ${location.pathname.replace(/index\.html$/, "")} ${document.querySelector("main").dataset.batch}`;
const stops = [...document.querySelectorAll("a, button, summary, [tabindex]")];
const lists = [...document.querySelectorAll("details")];
const table = document.querySelector(".scroll");
addEventListener("click", event => event.target.closest("a.symbol")?.focus({ preventScroll: true })); // Safari does not
addEventListener("pagehide", () => {
  const column = headers.findIndex(header => header.ariaSort);
  const state = {
    column,
    order: headers[column]?.ariaSort,
    unfolded: lists.map(list => list.open),
    focus: stops.indexOf(document.activeElement),
    top: scrollY,
    left: table.scrollLeft,
  };
  sessionStorage.setItem(storageKey, JSON.stringify(state));
});
const saved = JSON.parse(sessionStorage.getItem(storageKey));
if (saved) {
  if (saved.order) sortBy(headers[saved.column], saved.order);
  lists.forEach((list, index) => (list.open = saved.unfolded[index]));
  // After a frame, by when a wide table has its hint.
  const restorePlace = () => {
    stops[saved.focus]?.focus({ preventScroll: true });
    table.scrollLeft = saved.left;
    scrollTo(0, saved.top);
  };
  addEventListener("load", () => {
    restorePlace();
    requestAnimationFrame(() => requestAnimationFrame(restorePlace));
  });
}
