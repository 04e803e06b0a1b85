// A chart gives the figures under the pointer or the finger, or those chosen with the arrow keys.
{
  const tip = Object.assign(document.createElement("div"), { className: "reading", hidden: true, ariaHidden: true });
  const cursor = Object.assign(document.createElement("div"), { className: "cursor", hidden: true });
  document.body.append(cursor, tip);
  const hide = () => (tip.hidden = cursor.hidden = true);
  const parse = line => {
    const [place, source, ...words] = line.split("\t");
    return { place: Number(place), source, words };
  };

  for (const chart of document.querySelectorAll("svg[data-readings]")) {
    const lines = chart.dataset.readings.split("\n");
    const isRows = "rows" in chart.dataset;
    let at, isFirstTouch;
    const choose = index => {
      at = Math.max(0, Math.min(lines.length - 1, index));
      const [heading, ...figures] = parse(lines[at]).words;
      chart.ariaValueNow = at;
      chart.ariaValueText = `${heading}: ${figures.join(", ")}`;
    };
    // Where each reading lies in the window: down for rows, and otherwise across.
    const positions = () => {
      const { left, top, width } = chart.getBoundingClientRect();
      const margin = parseFloat(getComputedStyle(chart).paddingLeft);
      return lines.map(parse).map(({ place }) => (isRows ? top + place : left + margin + ((width - margin) * place) / 100));
    };
    const show = index => {
      choose(index);
      tip.replaceChildren(...parse(lines[at]).words.map(textContent => Object.assign(document.createElement("div"), { textContent })));
      tip.hidden = cursor.hidden = false;
      const box = chart.getBoundingClientRect();
      const position = positions()[at];
      const floor = Math.max(...[...chart.querySelectorAll(".grid, .zero, .bar, polyline")].map(shape => shape.getBoundingClientRect().bottom));
      const [left, top, width, height] = isRows ? [box.left - 8, position - 9, 3, 18] : [position - 0.5, box.top, 1, floor - box.top];
      cursor.style.cssText = `left:${scrollX + left}px;top:${scrollY + top}px;width:${width}px;height:${height}px`;
      const middle = isRows ? box.left + box.width / 2 : position;
      const room = document.documentElement.clientWidth - tip.offsetWidth - 8;
      tip.style.left = `${scrollX + Math.max(8, Math.min(middle - tip.offsetWidth / 2, room))}px`;
      tip.style.top = `${scrollY + Math.max(4, top - tip.offsetHeight - (isRows ? 10 : 4))}px`;
    };
    const point = event => {
      const gaps = positions().map(position => Math.abs(position - (isRows ? event.clientY : event.clientX)));
      show(gaps.indexOf(Math.min(...gaps)));
    };

    Object.assign(chart, { role: "slider", tabIndex: 0, ariaValueMin: 0, ariaValueMax: lines.length - 1 });
    for (const title of chart.querySelectorAll("title")) title.remove(); // their tooltips would cover the figures
    choose(isRows ? 0 : Infinity);
    chart.addEventListener("pointermove", point);
    chart.addEventListener("pointerdown", event => {
      const before = tip.hidden ? -1 : at;
      point(event);
      isFirstTouch = event.pointerType === "touch" && at !== before;
    });
    // A finger's first tap reads a mark, and its second opens the source.
    chart.addEventListener("click", event => {
      if (isFirstTouch && event.isTrusted) event.preventDefault();
      else if (event.target.closest("a")) hide();
    });
    chart.addEventListener("pointerleave", event => event.pointerType === "touch" || hide());
    chart.addEventListener("focus", () => requestAnimationFrame(() => chart.matches(":focus") && show(at)));
    chart.addEventListener("blur", () => chart.matches(":focus-within") || document.querySelector("svg[data-readings]:hover") || hide());
    chart.addEventListener("keydown", event => {
      if (event.altKey || event.metaKey || event.ctrlKey) return;
      const source = chart.querySelector(`a[href="#${parse(lines[at]).source}"]`);
      const down = isRows ? 1 : -1;
      const step = { ArrowLeft: -1, ArrowRight: 1, ArrowDown: down, ArrowUp: -down, PageDown: -21, PageUp: 21, Home: -Infinity, End: Infinity }[event.key];
      if (step) show(at + step);
      else if (event.key === "Enter" && source) source.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true }));
      else return;
      event.preventDefault();
    });
  }
  addEventListener("pointerdown", event => event.target.closest("svg[data-readings]") || hide());
  addEventListener("keydown", event => (event.key === "Escape" || event.key === "Tab") && hide());
  addEventListener("resize", hide);
}
