const body = document.querySelector("tbody");
const rows = [...body.rows];
const headers = document.querySelectorAll("th[data-sort]");
for (const header of headers) {
  const button = document.createElement("button");
  button.append(...header.childNodes);
  header.append(button);
  header.addEventListener("click", () => {
    const isText = header.dataset.sort === "text";
    const order = header.getAttribute("aria-sort");
    const ascending = order ? order === "descending" : isText;
    const key = row => row.cells[header.cellIndex]?.dataset.key;
    const compare = (a, b) => (isText ? a.localeCompare(b, "en") : a - b) * (ascending ? 1 : -1);
    const sorted = rows.filter(key).sort((a, b) => compare(key(a), key(b)));
    body.replaceChildren(); // rows move much faster once they are out of the page
    body.append(...sorted, ...rows.filter(row => !key(row)));
    for (const other of headers) other.removeAttribute("aria-sort");
    header.setAttribute("aria-sort", ascending ? "ascending" : "descending");
  });
}
// Paper has no way to unfold a list.
addEventListener("beforeprint", () => {
  const folded = document.querySelectorAll("details:not([open])");
  for (const list of folded) list.open = true;
  addEventListener("afterprint", () => folded.forEach(list => (list.open = false)), { once: true });
});
