// Picks for the text that is in the editor. Each editor gives `postId`, `readDraft()` and `link(pick)`.
window.BywayPanel = (({ apiFetch, components: { Button }, element: { createElement: h, useState }, i18n: { __ } }) => {
  function Pick({ pick, link, choose }) {
    const button = (label, onClick) => h(Button, { variant: "secondary", isSmall: true, onClick }, label);
    const actions = pick.blocked
      ? [button(__("Unblock", "byway"), () => choose("block", pick, false))]
      : [
          button(__("Link", "byway"), () => link(pick)),
          button(pick.pinned ? __("Unpin", "byway") : __("Pin", "byway"), () => choose("pin", pick, !pick.pinned)),
          pick.mayBlock && button(__("Block", "byway"), () => choose("block", pick, true)),
        ];
    const pinned = pick.pinned && __("Pinned under this post.", "byway");
    return h(
      "li",
      null,
      h("a", { href: pick.url, target: "_blank", rel: "noreferrer" }, pick.title),
      h("p", null, pick.blocked ? __("Blocked: it is no longer picked anywhere.", "byway") : pinned || pick.why),
      h("div", { className: "byway-actions", role: "group", "aria-label": pick.title }, ...actions),
    );
  }

  return function Panel({ postId, readDraft, link }) {
    const [found, setFound] = useState(null);
    const [error, setError] = useState("");
    const [isBusy, setBusy] = useState(false);

    async function send(route, data, onAnswer) {
      setBusy(true);
      setError("");
      try {
        onAnswer(await apiFetch({ path: `/byway/v1/posts/${postId}/${route}`, method: "POST", data }));
      } catch ({ message }) {
        setError(message);
      }
      setBusy(false);
    }

    const find = () => send("picks", readDraft(), setFound);
    const choose = (route, { id }, on) =>
      send(route, { pick: id, on }, (change) =>
        setFound((old) => ({
          ...old,
          picks: old.picks.map((pick) => (pick.id === id ? { ...pick, ...change } : pick)),
        })),
      );

    return h(
      "div",
      { className: "byway-panel" },
      h("p", null, __("Sends the text as it is now to Byway, which does not keep it.", "byway")),
      h(Button, { variant: "secondary", isBusy, onClick: find }, __("Find picks", "byway")),
      error && h("p", { role: "alert" }, error),
      found?.picks.length === 0 && h("p", { role: "status" }, found.note ?? __("No post fits this text.", "byway")),
      found && h("ul", null, ...found.picks.map((pick) => h(Pick, { pick, link, choose }))),
    );
  };
})(window.wp);
