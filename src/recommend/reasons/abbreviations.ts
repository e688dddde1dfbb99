/** Whether one text is the initials of another: "AI" of "artificial intelligence", or "BoE" of "Bank of England". */
export function abbreviates(short: string, phrase: string): boolean {
  if (!/^[A-Z][A-Za-z]?[A-Z]+$/.test(short) || !phrase.includes(" ")) return false;
  const initials = phrase.replace(/(\S)\S* ?/g, "$1");
  return initials.toUpperCase() === short.toUpperCase() || initials.replace(/[^A-Z]/g, "") === short;
}

export function eitherAbbreviates(first: string, second: string): boolean {
  return abbreviates(first, second) || abbreviates(second, first);
}
