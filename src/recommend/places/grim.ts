import { Keywords } from "../../geo/identity/keywords.ts";

const GRIM = new Keywords({
  en: {
    death:
      "kill*, dies, died, found dead, dead (?:in|at|after), deadly, death, deaths, fatal*, drown*, obituar*, funeral",
  },
  id: { death: "tewas, meninggal, wafat, jenazah" },
  de: { death: "tot, tote*, tödlich*, getötet, gestorben, stirbt, starb" },
  fr: { death: "mort, morts, morte, tué*, décès, décédé*" },
  es: { death: "muert*, muere*, fallec*, mortal" },
});

/** A death may well be unusual, but it is nobody's pleasant surprise. */
export function tellsOfDeath(text: string, language: string | null): boolean {
  return !GRIM.find(text, language).next().done;
}
