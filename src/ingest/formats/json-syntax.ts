const STRING = String.raw`"[^"\\]*(?:\\.[^"\\]*)*"?`;
/** What Python and hand editing leave in JSON: NaN, Infinity, comments and trailing commas. */
const SLIP = new RegExp(String.raw`${STRING}|(\bNaN\b|-?\bInfinity\b)|(//.*|,(?=\s*(?:[\]}]|$)))`, "g");
const LONG_INTEGER = new RegExp(String.raw`${STRING}|(?<![\d.eE+-])(\d{16,})(?![\d.eE])`, "g");

export function parseJson(text: string): unknown {
  try {
    return parseExactly(text);
  } catch (error) {
    const mended = text.replace(SLIP, (match, number, extra) => (number ? "null" : extra ? "" : match));
    if (mended === text) throw error;
    return parseExactly(mended);
  }
}

/** A 64-bit id would be rounded, and could then equal its neighbour's, so it is read as a string. */
function parseExactly(text: string): unknown {
  const quoted = () => text.replace(LONG_INTEGER, (match, digits) => (digits ? `"${digits}"` : match));
  return JSON.parse(/:\s*\d{16}/.test(text) ? quoted() : text);
}
