// The block as the editor shows it. Its picks are drawn on the server.
(({ blockEditor, blocks, components, element: { createElement: h }, i18n: { __ } }) => {
  const FIELDS = {
    heading: { label: __("Heading", "byway") },
    limit: { label: __("Number of picks", "byway"), type: "number", min: 1, max: 12 },
    category: { label: __("Pick only from these categories or tags", "byway") },
    exclude_category: { label: __("Never pick from these categories or tags", "byway") },
  };

  function Edit({ attributes, setAttributes }) {
    const controls = Object.entries(FIELDS).map(([name, field]) =>
      h(components.TextControl, {
        ...field,
        key: name,
        value: attributes[name],
        onChange: (value) => setAttributes({ [name]: value }),
      }),
    );
    return h(
      "div",
      blockEditor.useBlockProps(),
      h(blockEditor.InspectorControls, null, h(components.PanelBody, { title: __("Picks", "byway") }, controls)),
      h(components.Placeholder, {
        icon: "randomize",
        label: attributes.heading || __("Byway picks", "byway"),
        instructions: __("Readers see the picks here once the post is published.", "byway"),
      }),
    );
  }

  blocks.registerBlockType("byway/picks", { edit: Edit, save: () => null });
})(window.wp);
