import { languageCode } from "./language.ts";

/** qTranslate's "[:en]" and "<!--:en-->", and WPGlobus's "{:en}". One with no language ends a part. */
const MARKER = /(?:\[|\{|<!--):([a-z]{2}(?:[-_][a-zA-Z]{2})?)?(?:\]|\}|-->)/;

interface Worded {
  title?: string;
  text?: string;
  html?: string;
  excerpt?: string;
  categories?: string[];
  language?: string;
}

/** Some plugins keep all of a post's translations in one field. This keeps the site's own language, or else the first. */
export function inOneLanguage<Story extends Worded>(story: Story): Story {
  const { title, text, html, excerpt, categories } = story;
  const written = [text, html, title].map(languagesIn).find((languages) => languages.length > 0);
  if (!written) return story;
  const language = written.find((code) => languageCode(code) === languageCode(story.language ?? "")) ?? written[0];
  const part = (field: string | undefined) => field && partIn(field, language);
  return {
    ...story,
    language,
    title: part(title),
    text: part(text),
    html: part(html),
    excerpt: part(excerpt),
    categories: categories?.map((name) => partIn(name, language)),
  };
}

/** The languages that have any words in a field. Markers open it or have an end, unlike `row[:it]` in code. */
function languagesIn(field = ""): string[] {
  if (!MARKER.test(field)) return [];
  const parts = partsOf(field);
  if (parts[0].words.trim() && parts.slice(1).every(({ code }) => code)) return [];
  return parts.flatMap(({ code, words }) => (code && languageCode(code) && words.trim() ? code : []));
}

/** Words outside any language's part belong to all. */
function partIn(field: string, wanted: string): string {
  const languages = languagesIn(field);
  if (languages.length === 0) return field;
  const language = languages.includes(wanted) ? wanted : languages[0];
  return partsOf(field)
    .flatMap(({ code, words }) => (!code || code === language ? words : []))
    .join("");
}

function partsOf(field: string): { code?: string; words: string }[] {
  const pieces = [undefined, ...field.split(MARKER)];
  return Array.from({ length: pieces.length / 2 }, (_, at) => ({
    code: pieces[2 * at],
    words: pieces[2 * at + 1] ?? "",
  }));
}
