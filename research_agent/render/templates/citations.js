// A citation opens beside itself, as a copy of the rows in the appendix that it links to.
{
  const make = (name, properties, ...children) => {
    const element = Object.assign(document.createElement(name), properties);
    element.append(...children);
    return element;
  };
  const copy = cell => [...cell.cloneNode(true).childNodes];
  const card = make("div", { className: "card", role: "dialog", tabIndex: -1, hidden: true });
  document.body.append(card);
  let opener = null;
  let trail = []; // the rows followed so far, from a formula down to its inputs

  const figure = row => {
    const [label, value, period, source] = row.cloneNode(true).cells;
    const inputs = [...source.querySelectorAll("a.input")].map(input => make("li", {}, input));
    source.querySelector(".inputs")?.remove();
    return [
      label.textContent,
      make("p", { className: "value" }, make("b", {}, value.textContent), " ", period.textContent),
      make("p", { className: "origin" }, ...source.childNodes),
      ...(inputs.length ? [make("ul", { ariaLabel: "Inputs" }, ...inputs)] : []),
    ];
  };
  const evidence = (words, source) => {
    const passage = words.querySelector("blockquote")?.cloneNode(true);
    const origin = source.textContent ? [make("p", { className: "origin" }, ...copy(source))] : [];
    return make("div", { className: "evidence" }, passage ?? make("p", {}, ...copy(words)), ...origin);
  };
  const note = first => {
    const rows = [first];
    for (let row = first.nextElementSibling; row && !row.id; row = row.nextElementSibling) rows.push(row);
    return [`Evidence for note ${first.cells[0].textContent}`, ...rows.map(row => evidence(row.cells[1], row.cells[2]))];
  };
  const passage = row => ["The passage quoted", evidence(row.cells[1], row.cells[0])];

  const close = () => {
    if (card.contains(document.activeElement)) (opener.closest("svg[tabindex]") ?? opener).focus({ preventScroll: true });
    card.hidden = true;
    opener?.setAttribute("aria-expanded", false);
    opener = null;
  };
  // Below the citation, or above it where only that has room.
  const place = () => {
    const { left, top, bottom } = opener.getBoundingClientRect();
    const { clientWidth, clientHeight } = document.documentElement;
    const bar = parseFloat(getComputedStyle(document.documentElement).scrollPaddingTop) || 0;
    const [above, below] = [top - bar - 12, clientHeight - bottom - 18];
    card.style.maxHeight = "";
    const isAbove = card.offsetHeight > below && above > below;
    card.style.maxHeight = `${Math.max(160, isAbove ? above : below)}px`;
    card.style.left = `${scrollX + Math.max(8, Math.min(left - 24, clientWidth - card.offsetWidth - 8))}px`;
    card.style.top = `${scrollY + (isAbove ? top - card.offsetHeight - 6 : bottom + 6)}px`;
  };
  const show = rows => {
    trail = rows;
    const row = trail.at(-1);
    const [title, ...content] = { fact: figure, note, passage }[row.id.split("-")[0]](row);
    const back = make("button", { ariaLabel: "Back", onclick: () => show(trail.slice(0, -1)) }, "←");
    const shut = make("button", { ariaLabel: "Close", onclick: close }, "×");
    card.replaceChildren(make("div", { className: "head" }, ...(trail[1] ? [back] : []), make("b", {}, title), shut), ...content);
    card.ariaLabel = title;
    card.hidden = false;
    place();
    card.focus({ preventScroll: true });
    const mark = card.querySelector(".evidence:nth-child(2) mark");
    card.scrollTop = mark && mark.offsetTop > card.clientHeight - 60 ? mark.offsetTop - 80 : 0;
  };

  addEventListener("click", event => {
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey) return;
    const link = event.target.closest('a[href^="#"], a[data-opens]');
    const row = link && document.getElementById(link.dataset.opens ?? link.getAttribute("href").slice(1));
    const isInside = event.composedPath().includes(card);
    if (!row?.matches("tr")) return isInside || close();
    event.preventDefault();
    if (isInside) return show([...trail, row]);
    const wasOpen = link === opener;
    close();
    if (wasOpen) return;
    opener = link;
    opener.setAttribute("aria-expanded", true);
    show([row]);
  });
  addEventListener("keydown", event => {
    if (!opener) return;
    const stops = [...card.querySelectorAll("a, button")];
    const ends = event.shiftKey ? [card, stops[0]] : [stops.at(-1)];
    if (event.key === "Escape" || (event.key === "Tab" && ends.includes(event.target))) {
      event.preventDefault();
      close();
    }
  });
  addEventListener("resize", () => opener && place());
}
