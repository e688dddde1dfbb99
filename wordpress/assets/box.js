// Counts one view when a box comes on screen, and at most one click, so that a click rate is a share of views.
for (const box of document.querySelectorAll(".byway[data-events]")) {
  const { events, ranker } = box.dataset;
  const counted = new Set();

  const count = (event, pick) => {
    // A box with no ranker has the latest posts in place of picks.
    if (!ranker || counted.has(event)) return;
    counted.add(event);
    const body = JSON.stringify({ event, widget: "related", ranker, pick });
    fetch(events, { method: "POST", body, mode: "no-cors", credentials: "omit", keepalive: true }).catch(() => {});
  };

  const onClick = ({ target, button }) => {
    const link = target.closest("a");
    if (!link || button > 1) return;
    const pick = link.closest(".byway-pick");
    const id = pick.dataset.story;
    const position = [...pick.parentElement.children].indexOf(pick) + 1;
    const detail = { id, url: link.href, title: link.textContent, position, widget: "related", ranker: ranker || null };
    box.dispatchEvent(new CustomEvent("byway:click", { detail, bubbles: true }));
    count("view");
    count("click", id);
  };

  new IntersectionObserver((entries) => entries.some((entry) => entry.isIntersecting) && count("view")).observe(box);
  box.addEventListener("click", onClick);
  box.addEventListener("auxclick", onClick);
}
