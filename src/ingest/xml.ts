/** Names are in lower case. The root's own prefix is dropped, and well-known namespaces get their usual one. */
export interface XmlElement {
  name: string;
  attributes: Record<string, string | undefined>;
  children: (XmlElement | string)[];
}

export function childrenOf(parent: XmlElement | undefined, name?: string): XmlElement[] {
  return (parent?.children ?? []).filter(
    (child): child is XmlElement => typeof child !== "string" && (name === undefined || child.name === name),
  );
}

/** Elements of that name at any depth, in document order. */
export function findAll(parent: XmlElement | undefined, name: string): XmlElement[] {
  return childrenOf(parent).flatMap((child) => (child.name === name ? [child] : findAll(child, name)));
}

export function find(parent: XmlElement | undefined, name: string): XmlElement | undefined {
  return findAll(parent, name)[0];
}

export function textOf(node: XmlElement | string | undefined): string {
  return typeof node === "string" ? node : (node?.children.map(textOf).join("") ?? "");
}

/** The text of the first of these children that has any. */
export function childText(parent: XmlElement | undefined, ...names: string[]): string | undefined {
  return names.flatMap((name) => childrenOf(parent, name).map((child) => textOf(child).trim())).find(Boolean);
}

/** An element's content as HTML, whether it was escaped, in CDATA or inline. `rename` maps a tag, or drops it with null. */
export function htmlOf(
  element: XmlElement | undefined,
  rename: (element: XmlElement) => string | null = localName,
): string {
  if (childrenOf(element).length === 0) return textOf(element);
  const write = (node: XmlElement | string): string => {
    if (typeof node === "string") return node.replaceAll("<", "&lt;");
    const name = rename(node);
    if (name === null) return "";
    const inner = node.children.map(write).join("");
    return name === "br" ? `<br>${inner}` : `<${name}>${inner}</${name}>`;
  };
  return element?.children.map(write).join("") ?? "";
}

export function localName({ name }: XmlElement): string {
  return name.slice(name.indexOf(":") + 1);
}
