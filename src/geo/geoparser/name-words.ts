import { nameKey } from "../gazetteer/name-key.ts";

/** Capitalised words that say what kind of name they are part of. The first list to have a word decides. */
const NAME_WORDS = {
  /** Comes before a person's name. */
  title: `mr mrs ms miss dr prof professor sir dame lord lady rev reverend father sister brother bishop archbishop
    cardinal pope rabbi imam sheikh king queen prince princess president premier chancellor minister secretary ambassador
    senator sen sens representative rep reps congressman congresswoman assemblyman speaker governor gov mayor councilman
    councilwoman councilor councillor alderman commissioner supervisor superintendent trustee judge justice attorney
    prosecutor sheriff deputy chief officer detective det trooper constable inspector sergeant sgt lieutenant lt captain
    capt cpl pvt maj colonel col gen admiral adm commander cmdr coach chairman chairwoman director manager principal
    spokesman spokeswoman ceo
    herr frau präsident präsidentin kanzler kanzlerin bürgermeister trainer monsieur madame mme ministre
    señor señora sr sra don doña presidente presidenta ministro alcalde pak bapak bu ibu presiden menteri`,
  /** Comes after the place that a public body serves. */
  civic: `police fire city town township twp village borough county parish district state province region area council
    municipal metro metropolitan regional public school schools high middle elementary unified community library airport
    international hospital medical health court circuit superior supreme jail department board planning chamber government
    parliament patrol authority legislature senate house assembly congress embassy consulate ministry army navy coast prefecture`,
  /** Ends the name of a street, a building or a landform, which may lie far from its namesake. */
  site: `street saint avenue ave road rd drive boulevard blvd lane ln way place plaza square circle terrace parkway pkwy
    highway turnpike pike trail bridge tunnel hall tower building hotel inn mall stadium arena palace castle cathedral
    church temple cemetery park gardens creek river lake bay canyon mountain mountains hill hills ridge falls springs
    route loop straße strasse platz`,
  /** Ends the name of a company, a paper, a team, a prize or the like. */
  brand: `inc corp corporation co company cos ltd limited llc plc ag gmbh sa nv group holdings industries international
    partners associates enterprises technologies systems motor motors airlines airways bancorp bancshares financial
    research records institution insurance petroleum instruments foundation institute times post journal tribune herald gazette news observer chronicle
    globe telegraph examiner enquirer inquirer sentinel dispatch star courier daily magazine review press fc united rovers
    wanderers award awards prize cup bowl act treaty protocol convention conventions accord syndrome disease virus`,
  /** Opens a longer name that is not the place's own. */
  opener: `lake mount fort port cape camp new san santa los las la le el van von de del di da al bin ibn abu hurricane typhoon
    cyclone storm uss hms air operation rue avenida calle jalan jl`,
  /** Picks a part of a place. */
  compass: `north south east west northern southern eastern western central northeast northwest southeast southwest
    northeastern northwestern southeastern southwestern greater downtown upper lower mid upstate mainland
    nord sud est ouest centre norte sur este oeste centro süd ost kota kabupaten provinsi desa kecamatan pulau stadt bezirk landkreis`,
  /** Always capitalised for another reason. It is never a place, and says nothing about its neighbours. */
  plain: `a an the this that these those in on at of to for from by with as and but or nor so yet if when while where after
    before since until though although because both all some many most no not now then there here today yesterday tomorrow
    tonight last next i we you he she it they my our your his her its their who what why how is are was were be has have had
    do does did can could would should over under near across into about against between during like also even only just
    meanwhile however former one two three monday tuesday wednesday thursday friday saturday sunday january february march
    april may june july august september october november december jan feb aug sept oct nov dec christmas easter god
    internet republican republicans democrat democrats democratic reuter reuters`,
};

export type NameWord = keyof typeof NAME_WORDS;

const CLASS_OF_KEY = new Map(
  Object.entries(NAME_WORDS)
    .flatMap(([name, words]) => words.split(/\s+/).map((word) => [nameKey(word), name as NameWord] as const))
    .reverse(),
);

export function nameWordOf(key: string): NameWord | null {
  return CLASS_OF_KEY.get(key) ?? null;
}
