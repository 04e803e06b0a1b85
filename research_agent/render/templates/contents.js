// The contents mark the section that is being read.
{
  const list = document.getElementById("contents");
  const links = [...list.querySelectorAll("a")];
  const sections = links.map(link => document.getElementById(link.getAttribute("href").slice(1)));
  const mark = () => {
    const { clientHeight, scrollHeight } = document.documentElement;
    const tops = sections.map(section => section.getBoundingClientRect().top);
    // The last sections never reach the top of the window.
    const line = scrollY > 0 && scrollY + clientHeight >= scrollHeight - 2 ? clientHeight : 120;
    const chosen = links.findIndex(link => link.hash === location.hash);
    const passed = tops.indexOf(Math.max(...tops.filter(top => top <= line)));
    const current = links[tops[chosen] >= 0 && tops[chosen] <= line ? chosen : Math.max(0, passed)];
    for (const link of links) link.ariaCurrent = link === current ? "location" : null;
    document.querySelector(".contents .here").textContent = current.textContent;
  };
  for (const name of ["scroll", "hashchange", "load"]) addEventListener(name, mark);
  list.addEventListener("click", event => event.target.closest("a") && list.togglePopover(false));
}
