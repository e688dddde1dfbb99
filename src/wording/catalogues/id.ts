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
};
