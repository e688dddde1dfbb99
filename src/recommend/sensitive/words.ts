/**
 * What a sensitive story speaks of. Every language words the same concepts, so that weights which were fitted on one
 * serve the others.
 */
export const CONCEPTS = [
  "violentDeath",
  "abuse",
  "killing",
  "dying",
  "atrocity",
  "mistreatment",
  "victim",
  "accident",
  "inquiry",
] as const;

export type Concept = (typeof CONCEPTS)[number];

/** These name the subject outright, so one is enough in a headline. The others are only clues. */
export const OUTRIGHT: readonly Concept[] = ["violentDeath", "abuse"];

/**
 * An entry of several words needs all of them, in any order. Forms are listed where the stemmer keeps them apart.
 * Leave out a word whose stem is also a common word or name, as that of "lynched" is.
 */
const WORDS: Record<string, Record<Concept, string>> = {
  en: {
    violentDeath: `suicide, self harm, murder, homicide, manslaughter, massacre, beheaded, lynch mob, shot dead,
      shot killed, fatal shooting, mass shooting, school shooting, gunman, gunmen, shooting killed, shooting victims,
      shooting death, police killed, police shooting, soldiers killed, killed wounded, ambush killed, raid killed,
      stabbed death, fatally stabbed, beaten death, bomb killed, blast killed, attack killed, crash killed, fatal crash`,
    abuse: `rape, rapist, molest, incest, paedophile, pedophile, sexual abuse, sex abuse, child abuse, domestic abuse,
      domestic violence, sexual assault, sex trafficking, sexual harassment, sexual misconduct, groped`,
    killing: "killed, killer, slain, assassinated, strangled, fatal, drowned, death toll",
    dying: "dead, death, died, funeral, mourn, grief, grieving, coroner, inquest, autopsy, corpse, morgue",
    atrocity:
      "genocide, atrocity, torture, holocaust, slavery, slaughter, hostage, kidnapped, abducted, civilians, war crimes",
    mistreatment: "abuse, harassment, assault, sexual, trafficking, bullying, indecent, underage, grooming, predator",
    victim: "victim, survivor, wounded, casualties, tragedy, tragic, horrific, trauma",
    accident: `crash, accident, collision, wreckage, capsized, explosion, earthquake, quake, tsunami, hurricane, typhoon, wildfire,
 landslide, disaster, rubble, rescuers`,
    inquiry: "police, arrested, suspect, prosecutor, convicted, sentenced, jailed, guilty, allegation",
  },
  id: {
    violentDeath: "pembunuhan, pembantaian, tewas ditembak, gantung diri tewas, mutilasi, tewas",
    abuse: "pemerkosaan, diperkosa, pencabulan, kekerasan seksual, pelecehan seksual, KDRT, rudapaksa, pedofil",
    killing: "menewaskan, dicekik, maut, tenggelam, korban jiwa",
    dying: "meninggal dunia, jenazah, jasad, mayat, pemakaman, duka, autopsi, otopsi, almarhum",
    atrocity: "genosida, kekejaman, penyiksaan, sandera, penculikan, diculik, kejahatan perang",
    mistreatment:
      "pelecehan, penganiayaan, seksual, perundungan, bullying, pengeroyokan, asusila, pornografi, disetubuhi, TPPO",
    victim: "korban, penyintas, luka, tragedi, tragis, trauma",
    accident: "kecelakaan, tabrakan, menabrak, ledakan, gempa, longsor, reruntuhan, bencana, SAR",
    inquiry: "polisi, polres, polsek, tersangka, terdakwa, jaksa, vonis, penjara",
  },
  de: {
    violentDeath: `Suizid, Selbstmord, Mord, ermordet, Totschlag, Massaker, Amoklauf, erschossen, erstochen,
      Anschlag getötet, Mordes, Mörder, Mordfall, Mordprozess, Femizid, tödlich verunglückt`,
    abuse:
      "Vergewaltigung, vergewaltigt, sexueller Missbrauch, Kindesmissbrauch, häusliche Gewalt, sexuelle Belästigung",
    killing: "getötet, Tötung, tödlich, Todesopfer, ertrunken, erwürgt, hingerichtet, umgebracht",
    dying: "tot, Tote, Tod, starb, gestorben, ums Leben, Leiche, Leichnam, Obduktion, Trauer, Beerdigung",
    atrocity: "Völkermord, Genozid, Folter, gefoltert, Holocaust, Geisel, entführt, Zivilisten, Kriegsverbrechen",
    mistreatment: "Missbrauch, missbraucht, misshandelt, Misshandlung, Belästigung, sexuell, Übergriff, Menschenhandel",
    victim: "Opfer, Überlebende, Verletzte, Verwundete, Tragödie, tragisch",
    accident:
      "Unfall, Unglück, verunglückt, Absturz, Explosion, Erdbeben, Katastrophe, Lawine, Trümmer, Rettungskräfte",
    inquiry: "Polizei, festgenommen, Verdächtige, Täter, Staatsanwaltschaft, Angeklagte, verurteilt, Haft",
  },
  fr: {
    violentDeath: `suicide, meurtre, homicide, assassinat, assassiné, massacre, fusillade, attentat morts,
      attaque tués, féminicide, accident mortel`,
    abuse: `inceste, pédophile, violeur, viol victime, abus sexuels, agression sexuelle, violences conjugales,
      harcèlement sexuel`,
    killing: "tué, tués, tuer, tueur, tuerie, meurtrier, mortel, abattu, noyade, étranglé",
    dying: "mort, décès, décédé, cadavre, dépouille, autopsie, obsèques, deuil",
    atrocity: "génocide, atrocités, torture, Shoah, otage, kidnappé, charnier, crimes guerre",
    mistreatment: "abus, harcèlement, agression, sexuel, maltraitance, sévices, attouchements",
    victim: "victime, survivant, rescapé, blessés, tragédie, tragique, drame",
    accident: "accident, crash, collision, naufrage, explosion, séisme, catastrophe, avalanche, décombres, secouristes",
    inquiry: "police, gendarmes, interpellé, suspect, procureur, parquet, condamné, prison",
  },
  es: {
    violentDeath: "suicidio, asesinato, asesinado, homicidio, feminicidio, masacre, tiroteo, atentado muertos",
    abuse: "violador, pederasta, abuso sexual, agresión sexual, maltrato infantil, acoso sexual",
    killing: "matar, mató, matanza, mortal, ahogado, estrangulado, abatido",
    dying: "muerto, muerte, murió, murieron, fallecido, cadáver, autopsia, funeral, luto",
    atrocity: "genocidio, atrocidad, tortura, holocausto, rehenes, secuestro, crímenes guerra",
    mistreatment: "abuso, acoso, agresión, sexual, maltrato",
    victim: "víctima, superviviente, sobreviviente, heridos, tragedia, trágico",
    accident: "accidente, siniestro, atropello, naufragio, explosión, terremoto, sismo, escombros",
    inquiry: "policía, detenido, sospechoso, fiscalía, condenado, prisión",
  },
  pt: {
    violentDeath: "suicídio, assassinato, assassinado, homicídio, feminicídio, massacre, chacina, tiroteio",
    abuse: "estupro, pedófilo, abuso sexual, assédio sexual, violência doméstica",
    killing: "matar, matou, fatal, afogado, estrangulado",
    dying: "morto, morte, morreu, faleceu, óbito, cadáver, autópsia, velório, funeral",
    atrocity: "genocídio, atrocidade, tortura, holocausto, reféns, sequestro, crimes guerra",
    mistreatment: "abuso, assédio, agressão, sexual, espancado",
    victim: "vítima, sobrevivente, feridos, tragédia, trágico",
    accident: "acidente, colisão, atropelado, naufrágio, explosão, terremoto, deslizamento, escombros",
    inquiry: "polícia, preso, suspeito, delegacia, condenado, prisão",
  },
  it: {
    violentDeath: "suicidio, omicidio, femminicidio, assassinato, massacro, strage, sparatoria, incidente mortale",
    abuse: "stupro, violentata, pedofilo, violenza sessuale, abusi sessuali, molestie sessuali",
    killing: "ucciso, uccidere, uccisione, mortale, annegato, strangolato",
    dying: "morto, deceduto, decesso, cadavere, autopsia, funerale, lutto",
    atrocity: "genocidio, atrocità, tortura, olocausto, ostaggi, crimini guerra",
    mistreatment: "abusi, molestie, aggressione, sessuale, maltrattamenti",
    victim: "vittima, sopravvissuto, superstiti, feriti, tragedia, tragico",
    accident: "incidente, schianto, naufragio, esplosione, terremoto, valanga, macerie, soccorritori",
    inquiry: "polizia, carabinieri, arrestato, indagato, procura, condannato, carcere",
  },
  nl: {
    violentDeath: "zelfmoord, zelfdoding, moord, vermoord, doodslag, bloedbad, doodgeschoten, doodgestoken",
    abuse: "verkrachting, verkracht, ontucht, seksueel misbruik, kindermishandeling, huiselijk geweld",
    killing: "gedood, omgekomen, dodelijk, verdronken, gewurgd",
    dying: "dood, doden, overleden, stierf, uitvaart, rouw",
    atrocity: "genocide, marteling, holocaust, gijzelaars, ontvoerd, oorlogsmisdaden",
    mistreatment: "misbruik, mishandeling, aanranding, seksueel, mensenhandel",
    victim: "slachtoffer, slachtoffers, overlevenden, nabestaanden, gewond, tragedie",
    accident: "ongeluk, ongeval, aanrijding, neergestort, explosie, aardbeving, puin",
    inquiry: "politie, aangehouden, verdachte, justitie, veroordeeld, celstraf",
  },
  ru: {
    violentDeath: "самоубийство, суицид, убийство, резня, застрелен, расстрел",
    abuse: "изнасилование, педофил, сексуальное насилие, домашнее насилие",
    killing: "убит, убил, убийца, погиб, погибли, погибших, гибель, утонул",
    dying: "смерть, умер, скончался, труп, похороны, траур",
    atrocity: "геноцид, пытки, холокост, заложники, похищение",
    mistreatment: "домогательства, избиение, сексуальный, издевательства",
    victim: "жертвы, пострадавшие, раненые, выжившие, трагедия",
    accident: "ДТП, авария, крушение, катастрофа, взрыв, землетрясение, спасатели",
    inquiry: "полиция, задержан, подозреваемый, прокуратура, уголовное, приговор",
  },
  ar: {
    violentDeath: "انتحار, مقتل, اغتيال, مذبحة, مجزرة",
    abuse: "اغتصاب, تحرش, اعتداء جنسي",
    killing: "قتل, قتلى, قتيل, مصرع, غرق, إعدام",
    dying: "وفاة, توفي, موت, جثة, جثث, جثمان, جنازة",
    atrocity: "إبادة, تعذيب, رهائن, اختطاف",
    mistreatment: "اعتداء, إساءة, تنمر",
    victim: "ضحية, ضحايا, جرحى, ناجين, مأساة",
    accident: "تحطم, تصادم, انفجار, زلزال, أنقاض",
    inquiry: "الشرطة, اعتقال, المشتبه, النيابة, سجن",
  },
  ja: {
    violentDeath: "自殺, 殺人, 殺害, 虐殺, 射殺, 刺殺",
    abuse: "虐待, 強姦, 猥褻, セクハラ",
    killing: "死亡, 死者, 致死, 死傷, 殺す, 溺死",
    dying: "遺体, 死体, 死去, 死因, 遺族, 葬儀, 追悼",
    atrocity: "ジェノサイド, 拷問, ホロコースト, 人質, 誘拐, 拉致",
    mistreatment: "暴行, 性的, 体罰, 痴漢, 監禁",
    victim: "犠牲, 被害, 負傷, 重傷, 重体, 悲劇",
    accident: "事故, 墜落, 衝突, 転覆, 爆発, 火災, 救助",
    inquiry: "警察, 県警, 逮捕, 容疑, 被告, 検察, 懲役",
  },
  zh: {
    violentDeath: "自杀, 自殺, 谋杀, 謀殺, 杀害, 殺害, 屠杀, 屠殺",
    abuse: "强奸, 強姦, 性侵, 虐待, 猥亵, 猥褻, 家暴",
    killing: "杀人, 殺人, 遇难, 遇難, 罹難, 丧生, 喪生, 身亡, 致死",
    dying: "死亡, 死者, 遗体, 遺體, 尸体, 屍體, 葬礼, 葬禮, 哀悼",
    atrocity: "灭绝, 滅絕, 酷刑, 暴行, 人质, 人質, 绑架, 綁架",
    mistreatment: "骚扰, 騷擾, 殴打, 毆打, 霸凌, 拐卖",
    victim: "受害, 幸存, 倖存, 伤亡, 傷亡, 重伤, 重傷, 悲剧, 悲劇",
    accident: "事故, 车祸, 車禍, 坠毁, 墜毀, 爆炸, 地震, 火灾, 火災, 搜救",
    inquiry: "警方, 逮捕, 嫌疑, 被告, 判处, 判處",
  },
};

/** A language's entries for some concepts, or for all. */
export function defaultSensitiveWords(language: string, concepts: readonly Concept[] = CONCEPTS): string[] {
  return concepts.flatMap((concept) => WORDS[language]?.[concept].split(/,\s+/) ?? []);
}
