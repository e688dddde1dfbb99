// The words in which publishers name and fill a state of publication. The names of fields and their values share them.

const WORDS = {
  /** Names of a field that holds a state. */
  status: `status statut statuss statusz статус ステータス 状态 狀態 状態 상태 trạngthái visibility sichtbarkeit visibilité visibilidad
    visibilità visibilidade zichtbaarheid synlighet widoczność видимость`,
  /** Names that may hold a state, or something else: a "state" may be Ohio, and a "stage" part of a race. */
  stage: `state stage phase workflow moderation état étape estado etapa fase stato zustand stand stadium stan stav tila
    durum durumu állapot stare keadaan состояние стан κατάσταση حالة الحالة สถานะ`,
  access: `access zugang zugriff accès acceso accesso acesso toegang åtkomst tilgang adgang dostęp přístup erişim akses
    доступ アクセス permissions`,
  audience: "audience tier plan readership zielgruppe audiencia abonnement abo suscripción",

  live: `published publish live public publicly visible online ligne línea usable veröffentlicht veröffentlichen publiziert öffentlich
    sichtbar freigeschaltet publié publiée publier publique publicado publicada publicar público pública visível
    pubblicato pubblicata pubblica pubblico visibile gepubliceerd openbaar zichtbaar publicerad publisert publiceret
    udgivet offentlig julkaistu julkinen opublikowany opublikowane opublikowano publiczny publikováno zveřejněno
    publicat közzétéve publikált yayında yayınlandı yayımlandı terbit diterbitkan dipublikasikan tayang publik
    опубликовано опубликован опубликована опубліковано δημοσιευμένο منشور פורסם เผยแพร่แล้ว प्रकाशित 公開 公開済み 公開中
    公开 发布 已发布 發布 已發布 已發佈 đãđăng 공개 게시됨 발행 발행됨`,
  /** Words that may mean that a story is public, but as often describe something else. */
  shown: `active enabled show shown display listed released release available posted aktiv actif activo ativo attivo actief
    aktywny aktif активен активность`,
  /** Steps that may come before or after publication. */
  cleared: `approved ready final done complete completed finished cleared signed publishable planned valid freigegeben freigabe fertig validé approuvé prêt
    aprobado aprovado approvato listo pronto goedgekeurd klaar`,
  free: `free open unlocked unrestricted everyone everybody all anyone anonymous frei kostenlos alle gratuit libre tous gratis
    gratuito abierto todos tutti livre iedereen бесплатно 無料 免费 무료`,

  draft: `draft drafts autodraft unpublished wip entwurf entwürfe unveröffentlicht brouillon brouillons borrador borradores
    rascunho bozza esborrany utkast udkast kladde kladd luonnos szkic roboczy robocza koncept návrh ciornă piszkozat vázlat
    taslak draf konsep nháp bảnnháp черновик чернетка чернова πρόχειρο προσχέδιο مسودة טיוטה ฉบับร่าง ड्राफ्ट 下書き 草稿 未公開 未发布
    未發布 초안 임시저장`,
  /** Values that may mean a draft, but are ordinary words elsewhere. */
  unfinished: `pending review editing edit idea pitch writing drafting progress todo backlog proofreading preview staging
    rejected submitted started tbd tbc tba concept ausstehend prüfung bearbeitung arbeit attente relecture pendiente revisión pendente
    revisão revisione модерации 审核中 待审核`,
  scheduled: `scheduled schedule future embargo embargoed hold held notbefore geplant sperrfrist planifié programmé programado
    embargado agendado programmato gepland ingepland schemalagd planlagt ajastettu zaplanowany terjadwal запланировано
    эмбарго 予約 予約投稿 定时发布 예약`,
  private: `private hidden hide unlisted internal confidential invisible offline privacy secret suppressed blocked excluded exclude privat versteckt verborgen
    ausgeblendet intern vertraulich privé masqué caché interne privado privada oculto interno privato nascosto dold
    skjult yksityinen piilotettu prywatny ukryty soukromé skryté gizli pribadi скрыто скрыт скрытый приватный 非公開 私密
    隐藏 비공개`,
  /** The opposite of `shown`. */
  disabled: "disabled inactive inaktiv deaktiviert inactif inactivo inativo",
  password: "password protected passwort contraseña senha wachtwoord пароль",
  withdrawn: `deleted trash trashed removed archived withdrawn withheld retracted killed spiked canceled cancelled expired
    gelöscht papierkorb archiviert zurückgezogen supprimé corbeille archivé retiré dépublié eliminado papelera archivado
    retirado despublicado excluído arquivado eliminato archiviato verwijderd gearchiveerd usunięty удалено удален 削除 已删除`,
  expires: "expires expire expiry expiration unpublish publishdown takedown ablauf ablaufdatum caducidad scadenza",
  paid: `paid paying restriction restrictions entitlement membership subscription paywall paywalled premium locked gated restricted metered tiers bezahlschranke bezahlt kostenpflichtig
    bezahlinhalt payant pago pagamento betaald betaalmuur betalvägg låst maksullinen maksumuuri płatny ücretli berbayar
    платный платно 有料 付费 会員限定 유료`,
  /** Paying readers. Alone, such a field may as well count them. */
  members: `member members subscriber subscribers subs supporters patrons founding registered login auth plus abonnenten
    mitglieder abonné abonnés membres suscriptores socios miembros assinantes abbonati abonnees leden prenumeranter
    abonnenter tilaajille подписчиков 会員 会员`,

  not: "not non no never dont nicht kein hors pas não niet inte ej ikke ei nie belum не",
  only: "only exclusive required requires require nur réservé réservée uniquement solo sólo exclusivo apenas riservato alleen только",
  until: "until till end ends bis hasta até fino tot до",
  /** What a state is the state of. */
  subject: `article post story content page entry item node record document editorial cms wp artikel beitrag inhalt redaktion
    contenu artículo contenido noticia nota artigo matéria articolo bericht статьи 記事 文章 投稿`,
  publication: `publication publishing pub veröffentlichung publikation publicación publicação pubblicazione publicatie
    publicering publikacji julkaisun yayın publikasi публикации`,
  filler: `is has was be to at on off up min in for from of the as go goes mark marked under behind needs yet date time datetime
    timestamp gmt utc start starts flag type level code mode current accessible reader readers field fields
    attributes sys meta metadata properties data params extra acf custom settings revision version name value checkbox
    select ist für ab am datum de du des la le l d en aux est del di della da do para por es fecha a ai voor för для на 是否`,
  web: "web site website",
  /** Other things that have a state, and other places that a story may be shown in. */
  other: `comment comments ping pings author authors user creator editor owner image images img photo photos picture
    thumbnail cover video audio podcast media gallery caption title headline subtitle summary excerpt description toc
    sidebar menu nav navigation header footer home homepage frontpage list lists search sitemap rss feed feeds amp seo
    social twitter facebook instagram linkedin share sharing newsletter email mail push app print ad ads url link slug id
    count number views score rating price fee payment invoice order stock job event match game case bill court
    marital weather school sector company ownership topic topics subject theme keyword keywords tag tags category section
    desk genre series location address city country geo http translation sync stream headers license licence copyright
    kommentar kommentare commentaires comentarios autor auteur bild imagen thema tema rubrik ressort rubrique sección`,
};

export type WordKind = keyof typeof WORDS;

/** A longer text is prose, and no name or state. */
export const LONGEST_TERM = 80;

/** Without their accents these are English words. */
const NEEDS_ACCENTS = /^(låst|caché|programmé|archivé|retiré|masqué|réservé)$/;

/** Each word as it is spelled, and as it is typed without accents. */
const KINDS = new Map(
  (Object.keys(WORDS) as WordKind[]).flatMap((kind) =>
    WORDS[kind]
      .split(/\s+/)
      .flatMap((word) =>
        [word, NEEDS_ACCENTS.test(word) ? word : withoutAccents(word)].map((form) => [form, kind] as const),
      ),
  ),
);

/** The kind of each word of "isDraft", "Article status" or "Veröffentlichungsstatus". Null stands for an unknown word. */
export function kindsOfWords(term: string): (WordKind | null)[] {
  const spaced = term
    .normalize("NFKC")
    .replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")
    .replace(/['’]t\b/, "t");
  const words = spaced.toLowerCase().match(/\p{L}[\p{L}\p{M}]*/gu) ?? [];
  // Some terms are written with spaces, as "trạng thái" and "not before" are.
  const whole = KINDS.get(words.join(""));
  return whole
    ? [whole]
    : words.flatMap((word) => splitCompound(word) ?? splitCompound(withoutAccents(word)) ?? [null]);
}

/** The known words that a word consists of, which may be joined by an "s" as in German. */
function splitCompound(word: string, partsLeft = 3): WordKind[] | undefined {
  const whole = KINDS.get(word);
  if (whole || partsLeft === 1) return whole && [whole];
  for (let end = word.length - 2; end >= 2; end--) {
    const first = KINDS.get(word.slice(0, end)) ?? KINDS.get(word.slice(0, end).replace(/(?<=.{5})s$/, ""));
    const rest = first && splitCompound(word.slice(end), partsLeft - 1);
    // Two Latin letters start and end too many words, such as "in-tern" and "de-list".
    const isSound = !/^(?!is)[a-z]{2}$/.test(word.slice(0, end)) && !/^(?!at|on)[a-z]{2}$/.test(word.slice(end));
    if (first && rest && isSound) return [first, ...rest];
  }
  return undefined;
}

function withoutAccents(word: string): string {
  return word
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "")
    .normalize("NFC");
}
