// Puts the panel in the classic editor's box.
(({ element }) => {
  const field = (id) => document.getElementById(id);

  /** The visual editor, unless the Text tab is open. */
  function visualEditor() {
    const editor = window.tinymce?.get("content");
    return editor && !editor.isHidden() ? editor : null;
  }

  function readDraft() {
    return { title: field("title")?.value, content: visualEditor()?.getContent() ?? field("content")?.value };
  }

  /** Links the selected words, or else adds the pick's headline. */
  function link({ title, url }) {
    const [editor, text] = [visualEditor(), field("content")];
    const selected =
      editor?.selection.getContent({ format: "text" }) ?? text.value.slice(text.selectionStart, text.selectionEnd);
    window.send_to_editor(
      Object.assign(document.createElement("a"), { href: url, textContent: selected || title }).outerHTML,
    );
  }

  const panel = element.createElement(window.BywayPanel, { postId: field("post_ID").value, readDraft, link });
  if (element.createRoot) element.createRoot(field("byway-panel")).render(panel);
  else element.render(panel, field("byway-panel"));
})(window.wp);
