import { describe, expect, test } from "vitest";
import { loadGazetteer } from "../../src/geo/gazetteer/gazetteer.ts";
import { plainName } from "../../src/geo/gazetteer/name-key.ts";
import { geoparse } from "../../src/geo/geoparser/geoparse.ts";

const gazetteer = await loadGazetteer();

describe("a story's main place", () => {
  describe.each([
    ["ru", "Город Казань открыл новый мост, и жители города уже ездят по нему.", "Kazan"],
    ["ru", "В Казани открыли новый мост, и жители города уже ездят по нему.", "Kazan"],
    ["ru", "В Москве открыли новый мост, и жители города уже ездят по нему.", "Moscow"],
    ["ru", "Город Москва открыл новый мост, и жители города уже ездят по нему.", "Moscow"],
    ["ru", "В Нижнем Новгороде открыли новый мост, и жители города уже ездят по нему.", "Nizhniy Novgorod"],
    ["ru", "В Ростове-на-Дону закрыли рынок.", "Rostov-na-Donu"],
    ["ru", "Мэр Твери Иван Петров открыл школу.", "Tver"],
    ["ru", "Во Владимире выпал снег.", "Vladimir"],
    ["ru", "Пожар под Суздалем потушили.", "Suzdal’"],
    ["ru", "Выборы во Франции перенесли.", "France"],
    ["ru", "В Самарской области открыли новый мост.", "Samara Oblast"],
    ["ru", "Губернатор Нижегородской области Иван Петров открыл школу.", "Nizhny Novgorod Oblast"],
    ["ru", "МОСКВА, 5 мая - Агентство. В Пермском крае выпал снег.", "Perm Krai"],
    ["ru", "В Техасе закрыли школы.", "Texas"],
    ["uk", "На Київщині відкрили новий міст.", "Kyiv Oblast"],
    ["uk", "У Києві відкрили новий міст.", "Kyiv"],
    ["uk", "Мешканці Львова вийшли на толоку.", "Lviv"],
    ["uk", "У Кривому Розі відкрили новий парк.", "Kryvyy Rih"],
    ["uk", "У Вінниці відкрили нову школу.", "Vinnytsya"],
    ["el", "Νέα γέφυρα άνοιξε στη Θεσσαλονίκη.", "Thessaloníki"],
    ["el", "Ο δήμαρχος της Πάτρας εγκαινίασε ένα σχολείο.", "Pátra"],
    ["el", "Βροχές έπεσαν στον Βόλο.", "Volos"],
    ["el", "Το λιμάνι του Ηρακλείου έκλεισε.", "Irákleion"],
    ["tr", "İzmir'de yeni bir köprü açıldı.", "İzmir"],
    ["tr", "Yağış Eskişehir’deki yolları kapattı.", "Eskişehir"],
    ["tr", "Bakan yarın Almanya'ya gideceğini açıkladı.", "Germany"],
    ["tr", "Manisa'nın Akhisar ilçesinde yeni bir köprü açıldı, sürücüler şaşırdı.", "Akhisar"],
    ["ar", "افتتحت مدرسة جديدة في منطقة جازان.", "Jazan Region"],
    ["ar", "افتتح جسر جديد بالرياض أمس.", "Riyadh"],
    ["ar", "وصل الوفد للقاهرة صباح اليوم.", "Cairo"],
    ["ar", "افتتحت مدرسة جديدة في الاسكندريه.", "Alexandria"],
    ["ar", "افتتح سوق جديد في مدينة الخبر.", "Khobar"],
    ["ar", "أعلنت الحكومة اليمنية خطة جديدة.", "Yemen"],
    ["ar", "افتتح سوق جديد في مدينة عنيزة بالسعودية، وقال أهالي عنيزة إنه جميل.", "Unaizah"],
    ["ar", "اندلع حريق كبير في ولاية كاليفورنيا الأمريكية، ثم امتد إلى شمال كاليفورنيا.", "California"],
    ["ar", "اندلع حريق كبير في ولاية ألاباما الأمريكية، ثم امتد إلى شمال ألاباما.", "Alabama"],
    ["ar", "افتتح جسر جديد في كابول، وقال مسؤول في أفغانستان إنه الأطول في كابول.", "Kabul"],
    ["ar", "اندلع حريق في تكساس أمس.", "Texas"],
    ["ar", "افتتحت مدرسة جديدة في ولاية رخيوت.", "Rakhyūt"],
    ["ar", "افتتحت مدرسة جديدة في مدينة إب.", "Ibb"],
    ["ko", "부산에서 새 다리가 개통됐다.", "Busan"],
    ["ko", "(서울=통신사) 경북 안동시에서 축제가 열렸다.", "Andong"],
    ["ko", "서울의 집값이 올랐다.", "Seoul"],
    ["ko", "고양시는 새 도서관을 열었다.", "Goyang-si"],
    ["ko", "대구에서는 축제가 열렸다.", "Daegu"],
  ])("%s: %s", (language, text, name) => {
    test(`is ${name}, whether or not the language is given`, () => {
      expect(geoparse(gazetteer, { text, language }).main?.name).toBe(name);
      expect(geoparse(gazetteer, { text }).main?.name).toBe(name);
    });
  });

  test.each([
    ["ru", "Владимир Петров прочёл стихи, которые написал Александр Пушкин."],
    ["ru", "Вчера «Краснодар» проиграл, и победа досталась гостям."],
    ["ru", "По словам Иванова, премию Кирову не дали."],
    ["uk", "Перемога далася важко, сказав Володимир Коваль."],
    ["el", "Η Μαρίνα Παππά κέρδισε το βραβείο."],
    ["tr", "Ordu yeni bir tatbikata başladı, dedi Aydın Yılmaz."],
    ["ar", "انتشر الخبر في المدينة بعد نشر صور الحادث يوماً كاملاً."],
    ["ar", "قال وكيل الوزارة لصحيفة الرياض إن سن التقاعد لن يتغير."],
    ["ar", "من ناحية الصور فإن الهاتف جيد"],
    ["ar", "ناقش الاجتماع أمن الجامعة"],
    ["ko", "공주는 진주 목걸이와 구리 반지를 샀다."],
  ])("is none where names are words or people: %s %s", (language, text) => {
    expect(geoparse(gazetteer, { text, language }).places).toEqual([]);
  });

  test("is the Kingdom only in a kingdom's own press", () => {
    const story = { text: "ارتفعت الأسعار في المملكة هذا العام.", language: "ar" };
    expect(geoparse(gazetteer, story).main).toBeNull();
    expect(geoparse(gazetteer, { ...story, home: gazetteer.byId("country:JO") }).main?.name).toBe("Jordan");
  });
});

test.each([
  ["Москва", "Moscow"],
  ["казани", "Kazan"],
  ["Нижнем Новгороде", "Nizhniy Novgorod"],
  ["Одесса, Украина", "Odesa"],
  ["Харкові", "Kharkiv"],
  ["ΑΘΗΝΑ", "Athens"],
  ["Αθήνας", "Athens"],
  ["İstanbul'da", "Istanbul"],
  ["جده", "Jeddah"],
  ["بالرياض", "Riyadh"],
  ["서울에서", "Seoul"],
  ["일본", "Japan"],
])("a search for %s finds %s", (query, name) => {
  expect(gazetteer.find(query)[0]?.name).toBe(name);
});

test("without capitals, a small town's name counts only in one of the story's countries", () => {
  const found = (text) => geoparse(gazetteer, { text, language: "ar" }).toponyms.map(({ place }) => place.name);
  expect(found("افتتحت الحكومة الأردنية مدرسة في عجلون.")).toEqual(["Jordan", "‘Ajlūn"]);
  expect(found("افتتحت الحكومة اليابانية مدرسة في عجلون.")).toEqual(["Japan"]);
});

test("the ids of own places keep the letters that keys fold", () => {
  expect(["Βόλος", "قرية"].map(plainName)).toEqual(["βολος", "قرية"]);
});

test("an Arabic word is matched by its sound only as a place's name, and only in a country of the story", () => {
  const towns = (text) =>
    geoparse(gazetteer, { text, language: "ar" }).toponyms.flatMap(({ place }) =>
      place.kind === "city" ? [place.name] : [],
    );
  expect(towns("افتتح متحف في مدينة فاستيراس في السويد.")).toEqual(["Västerås"]);
  expect(towns("افتتح متحف في مدينة فاستيراس في اليابان.")).toEqual([]);
  expect(towns("افتتح متحف في مدينة ياماجوتشي في اليابان.")).toEqual(["Yamaguchi"]);
  // A small town is searched for only in a region that the story names.
  expect(towns("افتتح متحف في مدينة كيركسفيل في ولاية ميزوري الأمريكية.")).toEqual(["Kirksville"]);
  expect(towns("افتتح متحف في مدينة كيركسفيل الأمريكية.")).toEqual([]);
  // "In a statement" sounds like Bayonne, and "in centres" like Marrakesh.
  expect(towns("قالت فرنسا في بيان إن المغرب يعمل في مراكز جديدة.")).toEqual([]);
});

test("a place that was added is matched by its sound only in the gazetteer that has it", async () => {
  const added = {
    id: "own:t",
    name: "Tarvalsta",
    kind: "city",
    lat: 60.1,
    lon: 15.2,
    aliases: [],
    population: 900_000,
  };
  const story = { text: "افتتح متحف في مدينة تارفالستا في السويد.", language: "ar" };
  const idsIn = (places) => geoparse(places, story).toponyms.map(({ place }) => place.id);
  expect(idsIn(await loadGazetteer([added]))).toContain("own:t");
  expect(idsIn(gazetteer)).not.toContain("own:t");
});
