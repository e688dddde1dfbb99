import type { Catalogue } from "./en.ts";

export const id: Catalogue = {
  "related.pinned": "Pilihan redaksi.",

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
    "Tidak ada {picks, plural, =0 {} other {lagi }}berita{hasReach, select, yes { dalam radius {km, number} km} other {}} yang {wanted, select, event {melaporkan peristiwa di suatu tempat} area {membahas wilayah yang mencakup tempat ini} unusual {berbeda dari topik umum di daerahnya} other {membahas suatu tempat}}.",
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
};
