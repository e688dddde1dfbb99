// Counts one view when a box comes on screen, and at most one click, so that a click rate is a share of views.
for (const box of document.querySelectorAll(".byway[data-events]")) {
  const { events, ranker } = box.dataset;
  const counted = new Set();

  const count = (event, pick) => {
    if (counted.has(event)) return;
    counted.add(event);
    const body = JSON.stringify({ event, widget: "related", ranker, pick });
    fetch(events, { method: "POST", body, mode: "no-cors", credentials: "omit", keepalive: true }).catch(() => {});
  };

  const onClick = ({ target, button }) => {
    const link = target.closest("a");
    if (!link || button > 1) return;
    const { story } = link.closest(".byway-pick").dataset;
    count("view");
    count("click", story);
  };

  new IntersectionObserver((entries) => entries.some((entry) => entry.isIntersecting) && count("view")).observe(box);
  box.addEventListener("click", onClick);
  box.addEventListener("auxclick", onClick);
}
