// Gives the panel a sidebar of its own in the block editor. The post's sidebar would close when words are selected.
(({ blocks, components, data, editor, editPost, element: { createElement: h }, plugins, richText }) => {
  const PluginSidebar = editor?.PluginSidebar ?? editPost.PluginSidebar;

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
      edit.insertBlock(blocks.createBlock("core/paragraph", { content: headline }), index, rootClientId);
    }
  }

  function Sidebar() {
    const postId = data.useSelect((select) => select("core/editor").getCurrentPostId());
    const panel = h(window.BywayPanel, { postId, readDraft, link });
    return h(PluginSidebar, { name: "picks", title: "Byway" }, h(components.PanelBody, null, panel));
  }

  plugins.registerPlugin("byway", { icon: "randomize", render: Sidebar });
})(window.wp);
