import type { Catalogue } from "./en.ts";

export const id: Catalogue = {
  "related.pinned": "Pilihan redaksi.",
  "related.more": "Lebih lanjut tentang {subject}.",
  "related.subjectLabel": "Topik yang sama: {subject}.",
  "related.mention": "Kedua berita menyebut {subject}.",
  "related.mentionLabel": "Ada di kedua berita: {subject}.",
  "related.theme": "Kedua berita sama-sama membahas {subject}.",
  "related.time": "Juga tentang {subject}, terbit {when}.",
  "related.timeLabel": "Ada di kedua berita: {subject}. Terbit {when}.",
  "related.timeMention": "Juga menyebut {subject}, terbit {when}.",
  "related.later": "{span} kemudian",
  "related.earlier": "{span} sebelumnya",
  "related.weeks": "{count} minggu",
  "related.months": "{count} bulan",
  "related.years": "{count} tahun",
  "related.elsewhere": "Juga tentang {subject}, kali ini di {country}.",
  "related.elsewhereLabel": "Topik yang sama: {subject}. Negara: {country}.",
  "related.opinion": "Opini tentang {subject}.",
  "related.angle": "Juga menyebut {subject}, dengan fokus pada {angle}.",
  "related.mix": "Juga menyebut {subject}, di samping {angle}.",
  "related.angleLabel": "Ada di kedua berita: {subject}. Yang baru: {angle}.",
  "related.quote": "Dari berita ini: “{quote}”",
  "related.quoteOn": "Tentang {subject}: “{quote}”",
  "related.quoteMention": "Juga menyebut {subject}: “{quote}”",
  "related.quoteLabel": "{subject}: “{quote}”",
  "related.topic": "Berita tentang {topic}.",
  "related.related": "Mungkin Anda juga tertarik.",
  "related.another": "Berita terkait.",
  "related.definite": "{subject}",
  "related.sectionAndMonth": "Dari rubrik {section}, {date, date, ::yMMMM}.",
  "related.section": "Dari rubrik {section}.",
  "related.sectionAgain": "Berita lain dari rubrik {section}.",
  "related.month": "Terbit pada {date, date, ::yMMMM}.",
  "related.day": "Terbit pada {date, date, long}.",
  "related.length": "Bacaan {minutes} menit.",
  "related.further": "Bacaan lainnya.",

  "note.sensitive": "Berita ini sensitif, jadi hanya berita yang berkaitan langsung yang ditampilkan.",
  "note.untrained": "Model belum dilatih untuk bahasa ini, jadi rekomendasinya lebih sedikit dan kurang tepat.",
  "note.noWords": "Berita ini tidak memuat teks yang dapat dijadikan acuan.",
  "note.unrelated":
    "Tidak ada {picks, plural, =0 {berita lain} other {lagi berita}} yang cukup berkaitan dan bukan salinan.",
  "note.filtered":
    "Tidak ada {picks, plural, =0 {berita lain} other {lagi berita}} yang dapat ditampilkan: aturan dan filter menyisihkan {count, number} berita terkait.",
  "note.noPlaces": "Tidak ada berita tentang tempat yang dikenali Byway.",
  "note.noneInReach": "Tidak ada berita tentang tempat dalam radius {km, number} km.",
  "note.fewNearby":
    "Tidak ada {picks, plural, =0 {} other {lagi }}berita{hasReach, select, yes { dalam radius {km, number} km} other {}} yang {wanted, select, event {melaporkan peristiwa di suatu tempat} area {membahas wilayah yang mencakup tempat ini} suitable {jelas membahas daerah ini dan menarik untuk dibaca} unusual {berbeda dari topik umum di daerahnya} other {membahas suatu tempat}}.",
  "note.leftOut": "Aturan dan filter menyisihkan sebagian berita.",

  "heading.surprising": "Di luar dugaan Anda",
  "heading.plain": "Berita terkait",
  "heading.nearby": "Yang tak biasa di sekitar sini",
  "invitation.button": "Tampilkan berita di sekitar saya",
  "invitation.noStories": "Tidak ada berita di sekitar Anda.",
  "invitation.noPosition": "Peramban Anda tidak membagikan lokasi Anda.",

  "feed.unexpected": "Berita tak terduga",
  "feed.nearby": "Berita di sekitar {place}",
  "feed.subjects": "Topik: {subjects}.",

  "nearby.subject":
    "{setting, select, about {Berita dari {place} tentang {subject}.} dateline {Laporan dari {place} tentang {subject}.} mention {Berita tentang {subject} yang menyebut {place}.} other {Berita tentang {subject}.}}",
  "nearby.subjectAgain":
    "{setting, select, about {Dari {place}, kabar tentang {subject}.} dateline {Tentang {subject}, dilaporkan dari {place}.} mention {{place} disebut dalam berita tentang {subject} ini.} other {Artikel ini membahas {subject}.}}",
  "nearby.usual": "Berita dari sekitar {place} sering membahas {usual}; yang ini tentang {subject}.",
  "nearby.place":
    "{setting, select, about {Berita dari {place}.} dateline {Dilaporkan dari {place}.} other {Berita ini menyebut {place}.}}",
  "nearby.placeLabel": "{setting, select, about {Berita dari} other {Berita ini menyebut}} {place}.",
  "nearby.distance": "{place} (berjarak {km, number} km)",
  "nearby.distanceFrom": "{place} ({km, number} km dari {from})",
  "nearby.topic": "Topik: {subject}.",
  "nearby.quote": "{setting, select, mention {Menyebut} other {Dari}} {place}: “{quote}”",
  "nearby.placeAgain":
    "{setting, select, about {Kabar dari {place}.} dateline {Laporan dari {place}.} other {{place} disebut dalam berita ini.}}",
};
