const NUMBER = String.raw`(\d*[.,]?\d+(?:e[+-]?\d+)?)`;
/** "-6.9", "6,9° S" or "6°54′S". NFKC turns "º" into "o", and a spreadsheet may put an apostrophe before a minus. */
const DEGREES = new RegExp(
  String.raw`^'?([+\-−–]?) ?${NUMBER} ?(?:[°o] ?(?:${NUMBER} ?['′’] ?(?:${NUMBER} ?(?:["”]|['′]{2}))?)?)? ?([NSEW]?)$`,
  "i",
);
/** How a spreadsheet's number formats may show -6.9: "(6.9)" or "6.9-". */
const ACCOUNTING_MINUS = /^\(([\d.,]+°?)\)$|^([\d.,]+°?) ?[-−–]$/;

export const AXES = { lat: { most: 90, sides: "NS" }, lon: { most: 180, sides: "EW" } };

/** A latitude or longitude as people write it, or null if it is not one. */
export function readDegrees(written: string, axis: keyof typeof AXES): number | null {
  const match = DEGREES.exec(written.normalize("NFKC").trim().slice(0, 40).replace(ACCOUNTING_MINUS, "-$1$2"));
  if (!match) return null;
  const [, sign, whole, minutes = "0", seconds = "0", side] = match;
  const size = decimal(whole) + decimal(minutes) / 60 + decimal(seconds) / 3600;
  if (size > AXES[axis].most || !AXES[axis].sides.includes(side.toUpperCase())) return null;
  return /[-−–SW]/i.test(sign + side) ? -size : size;
}

/** A number with a decimal point or comma. */
export function decimal(text: string): number {
  return Number(text.replace(",", "."));
}
