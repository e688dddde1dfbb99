const TRAILS_OFF = /(…|\.\.\.|read more|continue reading|weiterlesen|lire la suite|leer más)\P{L}{0,5}$/iu;

/** Whether a text ends as a teaser does, with the rest of the story elsewhere. */
export function breaksOff(text: string): boolean {
  return TRAILS_OFF.test(text.slice(-40));
}
