/** What Byway uses of linkedom's elements and documents. Unlike a browser's, its lists are arrays. */
export interface Element {
  textContent: string | null;
  innerHTML: string;
  nodeName: string;
  localName: string;
  isConnected: boolean;
  parentElement: Element | null;
  previousElementSibling: Element | null;
  nextElementSibling: Element | null;
  children: Element[];
  childNodes: (Element | { nodeName: string; textContent: string | null })[];
  getAttribute(name: string): string | null;
  remove(): void;
  closest(selector: string): Element | null;
  matches(selector: string): boolean;
  querySelector(selector: string): Element | null;
  querySelectorAll(selector: string): Element[];
}

export const HEADINGS = "h1, h2, h3, h4, h5, h6";

export function lineOf(element: Element | null): string {
  return element?.textContent?.replace(/\s+/g, " ").trim() ?? "";
}

/** Letters and digits alone, in lower case. A theme may restyle a headline's quotes, dashes and spaces. */
export function lettersOf(text: string | null | undefined): string {
  return text?.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "") ?? "";
}
