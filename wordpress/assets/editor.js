// Puts the panel in the block editor's sidebar.
(({ blocks, data, editor, editPost, element: { createElement: h }, plugins, richText }) => {
  const SidebarPanel = editor?.PluginDocumentSettingPanel ?? editPost.PluginDocumentSettingPanel;

  function readDraft() {
    const post = data.select("core/editor");
    return { title: post.getEditedPostAttribute("title"), content: post.getEditedPostContent() };
  }

  function linked(value, url, start, end) {
    const link = { type: "core/link", attributes: { url } };
    return richText.toHTMLString({ value: richText.applyFormat(value, link, start, end) });
  }

  /** Links the selected words. With none selected, it adds a paragraph with the pick's headline. */
  function link({ title, url }) {
    const content = data.select("core/block-editor");
    const edit = data.dispatch("core/block-editor");
    const [start, end] = [content.getSelectionStart(), content.getSelectionEnd()];
    if (start.attributeKey && start.clientId === end.clientId && start.offset !== end.offset) {
      const html = String(content.getBlockAttributes(start.clientId)[start.attributeKey]);
      const words = linked(richText.create({ html }), url, start.offset, end.offset);
      edit.updateBlockAttributes(start.clientId, { [start.attributeKey]: words });
    } else {
      const headline = linked(richText.create({ text: title }), url, 0, title.length);
      const { index, rootClientId } = content.getBlockInsertionPoint();
      // Selecting the new block would turn the sidebar away from this panel.
      edit.insertBlock(blocks.createBlock("core/paragraph", { content: headline }), index, rootClientId, false);
    }
  }

  function Sidebar() {
    const postId = data.useSelect((select) => select("core/editor").getCurrentPostId());
    return h(SidebarPanel, { name: "picks", title: "Byway" }, h(window.BywayPanel, { postId, readDraft, link }));
  }

  plugins.registerPlugin("byway", { icon: null, render: Sidebar });
})(window.wp);
