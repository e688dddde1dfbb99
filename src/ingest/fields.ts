import { BywayError } from "../core/errors.ts";
import { type FieldMap, isStateField, STATE_FIELDS } from "../core/field-map.ts";

/** Each field's usual names, best first, in lower case and without spaces or punctuation. */
const NAMES = {
  id: "id guid uuid externalid storyid articleid postid docid",
  url: "url link permalink canonicalurl weburl articleurl storyurl posturl href",
  source: "source sourcename publication outlet publisher",
  title: "title headline heading posttitle articletitle storytitle hed titel titre titulo judul",
  text: "text body content fulltext bodytext articlebody articletext contenttext plaintext postcontent maintext article story texte texto inhalt contenu isi",
  html: "html bodyhtml contenthtml htmlbody htmlcontent contentencoded",
  excerpt: "excerpt customexcerpt postexcerpt summary description abstract standfirst teaser dek lead",
  dateline: "dateline",
  published:
    "published publishedat publisheddate datepublished publishdate publicationdate pubdate publishedon publishedtime postdategmt date postdate datetime timestamp createdat created datum fecha tanggal",
  updated: "updated updatedat modified modifiedat datemodified lastmodified lastmod",
  author: "author authors byline authorname creator writer",
  categories: "categories category section sections tags keywords",
  language: "language lang locale",
  image: "image imageurl featuredimage featureimage heroimage coverimage cover urltoimage thumbnail images",
  lat: "lat latitude",
  lon: "lon lng long longitude",
  type: "posttype",
};

export type RecordField = keyof typeof NAMES;

const USUAL = new Map(
  (Object.keys(NAMES) as RecordField[]).flatMap((field) =>
    NAMES[field].split(" ").map((name, rank) => [name, { field, rank }] as const),
  ),
);

export function squeezeName(name: string): string {
  return name
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}

/** The keys or columns that may hold each field, best first. A field in `map` has only the name given there. */
export function matchFields(keys: string[], map?: FieldMap): Map<RecordField, string[]> {
  const mapped = mappedFields(map);
  const taken = new Set([...mapped.values(), ...(map?.ignore?.split("|") ?? [])].map(squeezeName));
  const usual = keys
    .flatMap((key) => {
      const match = taken.has(squeezeName(key)) ? undefined : USUAL.get(squeezeName(key));
      return match && !mapped.has(match.field) ? [{ key, ...match }] : [];
    })
    .sort((a, b) => a.rank - b.rank);

  const fields = new Map<RecordField, string[]>();
  for (const { field, key } of usual) fields.set(field, [...(fields.get(field) ?? []), key]);
  for (const [field, name] of mapped) {
    const key = keys.includes(name) ? name : keys.find((other) => squeezeName(other) === squeezeName(name));
    const isPath = keys.includes(name.split(".")[0]);
    if (name !== "" && (key !== undefined || isPath)) fields.set(field, [key ?? name]);
  }
  return fields;
}

/** The fields of the story itself that a map names. */
export function mappedFields(map?: FieldMap): Map<RecordField, string> {
  return new Map(
    Object.entries(map ?? {})
      .filter(([field]) => !isStateField(field))
      .map(([field, name]) => {
        if (Object.hasOwn(NAMES, field)) return [field as RecordField, name];
        const fields = [...Object.keys(NAMES), ...STATE_FIELDS].join(", ");
        throw new BywayError(
          "usage",
          `--map takes FIELD=COLUMN, and "${field}" is not a field. The fields are ${fields}.`,
        );
      }),
  );
}

export function hasBody(fields: Map<RecordField, string[]>): boolean {
  return fields.has("text") || fields.has("html") || fields.has("excerpt");
}

export function listNames(keys: string[]): string {
  const shown = keys.slice(0, 12).map((key) => JSON.stringify(key.slice(0, 30)));
  return shown.join(", ") + (keys.length > shown.length ? " and more" : "");
}
