// Counts one view when a box comes on screen, and at most one click, so that a click rate is a share of views.
for (const box of document.querySelectorAll(".byway[data-events]")) {
  const { events, ranker } = box.dataset;
  const followed = new Set();
  // A box with no ranker has the latest posts in place of picks, and is left out of the click rates.
  const arm = ranker && { widget: "related", ranker };
  let isViewed = false;

  const report = (event) => {
    const body = JSON.stringify(event);
    fetch(events, { method: "POST", body, mode: "no-cors", credentials: "omit", keepalive: true }).catch(() => {});
  };

  const countView = () => {
    if (arm && !isViewed) report({ event: "view", ...arm });
    isViewed = true;
  };

  const onClick = ({ target, button }) => {
    const link = target.closest("a");
    if (!link || button > 1) return;
    const pick = link.closest(".byway-pick");
    const id = pick.dataset.story;
    const position = [...pick.parentElement.children].indexOf(pick) + 1;
    const detail = { id, url: link.href, title: link.textContent, position, widget: "related", ranker: ranker || null };
    box.dispatchEvent(new CustomEvent("byway:click", { detail, bubbles: true }));
    countView();
    const event = arm && followed.size === 0 ? { event: "click", ...arm } : { event: "pick" };
    if (!followed.has(id)) report({ ...event, pick: id });
    followed.add(id);
  };

  new IntersectionObserver((entries) => entries.some((entry) => entry.isIntersecting) && countView()).observe(box);
  box.addEventListener("click", onClick);
  box.addEventListener("auxclick", onClick);
}
