import { Parser } from "htmlparser2";
import { LIMITS, tooDeep, tooLarge } from "./limits.ts";
import type { XmlElement } from "./xml.ts";

const USUAL_PREFIXES: [RegExp, string][] = [
  [/w3\.org\/2005\/Atom/i, "atom:"],
  [/purl\.org\/rss\/1\.0\/modules\/content/, "content:"],
  [/purl\.org\/dc\/(elements|terms)/, "dc:"],
  [/search\.yahoo\.com\/mrss/, "media:"],
  [/wordpress\.org\/export\/[\d.]+\/?$/, "wp:"],
  [/purl\.org\/rss\/1\.0\/$/, ""],
  [/georss\.org/, "georss:"],
  [/wgs84_pos/, "geo:"],
];

/**
 * Builds a tree from XML as feed readers do: bare ampersands, unclosed tags and undeclared prefixes pass.
 * A DTD is never read, so no entity is fetched or expanded.
 */
class TreeBuilder {
  readonly document: XmlElement = { name: "", attributes: {}, children: [] };
  /** Closed elements that `detach` chose. They are not kept in the tree. */
  readonly detached: XmlElement[] = [];
  readonly #open = [this.document];
  readonly #prefixes = new Map<string, string>();
  readonly #parser: Parser;
  /** A "<" that ended the last chunk: only the next character tells whether it starts a tag. */
  #undecided = "";

  constructor(detach: (name: string) => boolean) {
    const handler: ConstructorParameters<typeof Parser>[0] = {
      onopentag: (name, attributes) => this.#enter(name, attributes),
      ontext: (text) => {
        // The blank space between a long export's items would pile up.
        if (this.#current.name !== "channel") this.#current.children.push(text);
      },
      onclosetag: () => {
        const element = this.#open.pop();
        if (!element || !detach(element.name)) return;
        this.#parent.children.pop();
        this.detached.push(element);
      },
    };
    this.#parser = new Parser(handler, { xmlMode: true, lowerCaseTags: true, lowerCaseAttributeNames: true });
  }

  /** Whether the text so far stops inside an element. */
  get isCutShort(): boolean {
    return this.#open.length > 1;
  }

  write(chunk: string): void {
    // "<5%" starts no tag.
    const text = (this.#undecided + chunk).replace(/<(?=[\d=<$.-])/g, "&lt;");
    this.#undecided = text.endsWith("<") ? "<" : "";
    this.#parser.write(this.#undecided ? text.slice(0, -1) : text);
  }

  get #current(): XmlElement {
    return this.#open[this.#open.length - 1];
  }

  /** An unclosed `<enclosure>` or `<link href>` must not swallow its siblings. */
  get #parent(): XmlElement {
    const isEmpty = ({ name, attributes }: XmlElement) =>
      name === "enclosure" || (name.endsWith("link") && attributes.href);
    return this.#open.findLast((element) => !isEmpty(element)) ?? this.document;
  }

  #enter(written: string, attributes: Record<string, string>): void {
    if (this.#open.length > LIMITS.nesting) throw tooDeep("The XML");
    for (const [name, uri] of Object.entries(attributes)) {
      const usual = name.startsWith("xmlns:") && USUAL_PREFIXES.find(([pattern]) => pattern.test(uri));
      if (usual && this.#prefixes.get(`${name.slice(6)}:`) !== "") this.#prefixes.set(`${name.slice(6)}:`, usual[1]);
    }
    const prefix = written.slice(0, written.indexOf(":") + 1);
    if (this.#open.length === 1) this.#prefixes.set(prefix, "");
    const element = {
      name: (this.#prefixes.get(prefix) ?? prefix) + written.slice(prefix.length),
      attributes,
      children: [],
    };
    this.#parent.children.push(element);
    this.#open.push(element);
  }
}

export interface Xml {
  /** A nameless element that holds the root. */
  document: XmlElement;
  isCutShort: boolean;
}

/** The elements with one of `names` are taken out of the tree, and listed as `detached`. */
export function parseXml(text: string, names: string[] = []): Xml & { detached: XmlElement[] } {
  const builder = new TreeBuilder((name) => names.includes(name));
  builder.write(text);
  return builder;
}

/**
 * Yields the named elements as they close, so that memory stays flat. Each comes with its preamble: the document as it
 * stood when the first of that name closed. The live tree would not do, as it runs on to wherever the chunk ends.
 */
export async function* streamXml(
  text: AsyncIterable<string>,
  names: string[],
): AsyncGenerator<[element: XmlElement, preamble: XmlElement | undefined], Xml> {
  const preambles = new Map<string, XmlElement>();
  const builder: TreeBuilder = new TreeBuilder((name) => {
    if (!names.includes(name)) return false;
    if (!preambles.has(name)) preambles.set(name, structuredClone(builder.document));
    return true;
  });
  let held = 0;
  for await (const chunk of text) {
    builder.write(chunk);
    held = builder.detached.length > 0 ? 0 : held + chunk.length;
    if (held > LIMITS.record) throw tooLarge("An XML item", LIMITS.record);
    for (const element of builder.detached.splice(0)) yield [element, preambles.get(element.name)];
  }
  return builder;
}
