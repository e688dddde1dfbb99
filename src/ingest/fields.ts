import { BywayError } from "../core/errors.ts";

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
  embargo: "embargo embargoed embargountil",
  author: "author authors byline authorname creator writer",
  categories: "categories category section sections tags keywords",
  language: "language lang locale",
  image: "image imageurl featuredimage featureimage heroimage coverimage cover urltoimage thumbnail images",
  lat: "lat latitude",
  lon: "lon lng long longitude",
  status: "status poststatus pubstatus publishstatus publicationstatus",
  state: "state workflowstate",
  type: "posttype",
  access: "access visibility",
  draft: "draft isdraft",
  deleted: "deleted isdeleted deletedat trashed",
  live: "ispublished ispublic public publish",
  private: "private isprivate hidden unlisted",
  password: "password postpassword passwordprotected",
  free: "isfree isaccessibleforfree",
  paid: "paid ispaid paywall paywalled premium ispremium membersonly subscribersonly",
};

export type Field = keyof typeof NAMES;
export type FieldMap = Record<string, string> | undefined;

const USUAL = new Map(
  (Object.keys(NAMES) as Field[]).flatMap((field) =>
    NAMES[field].split(" ").map((name, rank) => [name, { field, rank }] as const),
  ),
);

function squeezeName(name: string): string {
  return name
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}

/** The keys or columns that may hold each field, best first. A field in `map` has only the name given there. */
export function matchFields(keys: string[], map: FieldMap): Map<Field, string[]> {
  const mapped = mappedFields(map);
  const taken = new Set([...mapped.values()].map(squeezeName));
  const usual = keys
    .flatMap((key) => {
      const match = taken.has(squeezeName(key)) ? undefined : USUAL.get(squeezeName(key));
      return match && !mapped.has(match.field) ? [{ key, ...match }] : [];
    })
    .sort((a, b) => a.rank - b.rank);

  const fields = new Map<Field, string[]>();
  for (const { field, key } of usual) fields.set(field, [...(fields.get(field) ?? []), key]);
  for (const [field, name] of mapped) {
    const key = keys.includes(name) ? name : keys.find((other) => squeezeName(other) === squeezeName(name));
    const isPath = keys.includes(name.split(".")[0]);
    if (name !== "" && (key !== undefined || isPath)) fields.set(field, [key ?? name]);
  }
  return fields;
}

export function mappedFields(map: FieldMap): Map<Field, string> {
  return new Map(
    Object.entries(map ?? {}).map(([field, name]) => {
      if (Object.hasOwn(NAMES, field)) return [field as Field, name];
      const fields = Object.keys(NAMES).join(", ");
      throw new BywayError(
        "usage",
        `--map takes FIELD=COLUMN, and "${field}" is not a field. The fields are ${fields}.`,
      );
    }),
  );
}

export function hasBody(fields: Map<Field, string[]>): boolean {
  return fields.has("text") || fields.has("html") || fields.has("excerpt");
}

export function listNames(keys: string[]): string {
  const shown = keys.slice(0, 12).map((key) => JSON.stringify(key.slice(0, 30)));
  return shown.join(", ") + (keys.length > shown.length ? " and more" : "");
}
