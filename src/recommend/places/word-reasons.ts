import type { Place } from "../../core/place.ts";
import type { Gazetteer } from "../../geo/gazetteer/gazetteer.ts";
import { localName } from "../../geo/gazetteer/local-name.ts";
import { nameKey } from "../../geo/gazetteer/name-key.ts";
import type { Wording } from "../../wording/wording.ts";
import { plainReasons } from "../reasons/plain.ts";
import { Sentences } from "../reasons/sentences.ts";
import type { NearbyReason, ReasonFacts } from "./explain.ts";
import type { NearbyContext } from "./select.ts";

/** Closer than this, a place is where the reader is. */
const NEAREST_KM = 2;

/** A pick's place as a reader is told it. */
interface PlacePhrase {
  /** `place` has the distance with it, if that says something. */
  values: { place: string; setting: string };
  /** Whether the name can stand in a sentence, or needs a label for want of its article. */
  fitsSentence: boolean;
}

/**
 * Words the reasons of one list. Each takes the fullest form that its evidence allows, without repeating an earlier
 * reason.
 */
export class ReasonWriter {
  readonly #context: NearbyContext;
  readonly #gazetteer: Gazetteer;
  readonly #asked: string;
  readonly #said = new Set<string>();
  readonly #subjects = new Set<number>();
  #hasToldUsual = false;

  /** `asked` is the reader's place as it was typed. */
  constructor(context: NearbyContext, asked = "") {
    this.#context = context;
    this.#gazetteer = context.placeIndex.gazetteer;
    this.#asked = asked.split(",")[0].trim();
  }

  write(facts: ReasonFacts, wording: Wording): { why: string; reason: NearbyReason } {
    const sentences = new Sentences(wording, facts.pick.story.collection.model.language);
    const where = this.#where(facts, wording, sentences);
    const why =
      this.#quoting(facts, sentences, where) ??
      this.#withSubject(facts, sentences, where) ??
      this.#plain(facts, wording, sentences, where);
    this.#said.add(why);
    return { why, reason: { ...facts.reason, area: facts.area && this.#nameOf(facts.area, wording) } };
  }

  /** A quote suits a place that is only mentioned, or a story with no sure subject. */
  #quoting({ reason: { quote, setting }, subjects }: ReasonFacts, sentences: Sentences, where: PlacePhrase | null) {
    if (!quote || !where?.fitsSentence || (setting === "about" && subjects.length > 0)) return undefined;
    // "From Derby:" before a quote reads as a dateline.
    const why = sentences.say("nearby.quote", {
      ...where.values,
      quote,
      setting: setting === "dateline" ? setting : "mention",
    });
    return this.#said.has(why) ? undefined : why;
  }

  #withSubject({ pick, area, subjects, usual }: ReasonFacts, sentences: Sentences, where: PlacePhrase | null) {
    const fresh = subjects.find(({ key }) => !this.#subjects.has(key));
    if (!fresh) return undefined;
    // Two phrasings alternate, so that a list does not read like a form.
    const key = this.#subjects.size % 2 === 0 ? "nearby.subject" : "nearby.subjectAgain";
    this.#subjects.add(fresh.key);

    const subject = sentences.inSentence([fresh]);
    const place = placeSentence(where, sentences);
    if (subject === null) return joined(place, sentences.say("nearby.topic", { subject: fresh.text }));

    const isHome =
      area?.kind === "city" && area.id === pick.link.location.place.id && where?.values.setting === "about";
    const topics = isHome && usual.length > 0 && !this.#hasToldUsual && sentences.inSentence(usual);
    if (isHome && topics) {
      this.#hasToldUsual = true;
      return sentences.say("nearby.usual", { ...where.values, usual: topics, subject });
    }
    if (where?.fitsSentence) return sentences.say(key, { ...where.values, subject });
    return joined(sentences.say(key, { subject, place: "", setting: "none" }), place);
  }

  /** The place, and then whatever tells this story from the others of that place. */
  #plain({ pick, section }: ReasonFacts, wording: Wording, sentences: Sentences, where: PlacePhrase | null): string {
    const place = placeSentence(where, sentences);
    const details = [...plainReasons(pick.story.meta, section, wording)];
    const places = where?.fitsSentence ? [place, sentences.say("nearby.placeAgain", where.values)] : [place];
    const detailed = details.flatMap((detail) => places.map((opening) => joined(opening, detail)));
    // A story with no date, section or sure place has fewer details than a list has picks.
    const paired = details.slice(1).map((detail, at) => joined(details[at], detail));
    const forms = [...places, ...detailed, ...details, ...paired].filter(Boolean);
    return forms.find((form) => !this.#said.has(form)) ?? forms[0];
  }

  #where({ pick: { story, link }, evidence }: ReasonFacts, wording: Wording, sentences: Sentences): PlacePhrase | null {
    if (!evidence) return null;
    const { place, point } = link.location;
    const { spelling, setting, article } = evidence;
    const { language } = story.collection.model;
    const isTown = place.kind === "city";
    const inSentence = spelling && sentences.inSentence([{ text: spelling, article: isTown ? "none" : article }]);
    // A label wants the dictionary's form of a name, which the story may have inflected or cut short.
    const ownWord = language === wording.language ? spelling : null;
    // English does not inflect, and the gazetteer's own name for an area may be foreign: "Provincia de Burgos".
    const label = language === "en" && place.kind !== "country" ? ownWord : null;
    const name =
      inSentence ??
      label ??
      localName(this.#gazetteer, place, wording.language) ??
      ownWord ??
      this.#nameOf(place, wording);
    if (!this.#context.policy.mayPrint(name, language)) return null;

    // An area has no one distance, and the reader may well be in it.
    const { position } = this.#context;
    const km = position.isArea || !(isTown || point) ? 0 : Math.round(position.distanceTo(link.location));
    const from = position.place.kind === "city" && place.id !== position.place.id && this.#asAsked(position.place);
    const distant =
      from && this.#context.policy.mayPrint(from, language)
        ? wording.say("nearby.distanceFrom", { place: name, km, from })
        : wording.say("nearby.distance", { place: name, km });
    return {
      // A borough is no distance from its own city.
      values: { place: km < Math.max(NEAREST_KM, point ? 0 : place.radiusKm) ? name : distant, setting },
      fitsSentence: isTown || inSentence !== null,
    };
  }

  #nameOf(place: Place, { language }: Wording): string {
    return localName(this.#gazetteer, place, language) ?? this.#asAsked(place) ?? place.name;
  }

  /** The reader's own place keeps the spelling that it was asked for by: "München" on a German site. */
  #asAsked(place: Place): string | undefined {
    if (place.id !== this.#context.position.place.id) return undefined;
    const names = this.#gazetteer.names(place).filter((name) => nameKey(name) === nameKey(this.#asked));
    return names.find((name) => name === this.#asked) ?? names.at(0);
  }
}

function placeSentence(where: PlacePhrase | null, sentences: Sentences): string {
  return where ? sentences.say(where.fitsSentence ? "nearby.place" : "nearby.placeLabel", where.values) : "";
}

function joined(...sentences: string[]): string {
  return sentences.filter(Boolean).join(" ");
}
