// Shows the worker's progress until it is done.
(async ({ apiFetch }) => {
  const area = document.getElementById("byway-progress");
  const [words, bar] = area.children;
  for (;;) {
    const { message, busy, share } = await apiFetch({ path: "/byway/v1/progress" }).catch((error) => error);
    words.textContent = message;
    bar.hidden = !busy;
    if (!busy) return;
    if (share === null) bar.removeAttribute("value");
    else bar.value = share;
    // This keeps the work going on a site where WP-Cron does not run.
    await fetch(area.dataset.worker, { method: "POST", mode: "no-cors", credentials: "omit" }).catch(() => {});
    await new Promise((resolve) => setTimeout(resolve, 1500));
  }
})(window.wp);
