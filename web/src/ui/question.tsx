import type { Question } from "../../../src/core/errors.ts";

/** The labels of a form's fields, by the option that each sets. */
type Labels = Record<string, string | undefined>;

interface AskProps {
  question: Question;
  labels: Labels;
  busy?: boolean;
  /** Gets the option with its chosen value, to send the input again with. */
  onAnswer(answer: Record<string, string>): void;
}

/** What the server could not tell from an input, with a button for each likely answer. */
export function Ask({ question: { option, text, choices }, labels, busy, onAnswer }: AskProps) {
  return (
    <div class="notice stack-tight" role="alert">
      <p>{text}</p>
      <div class="row">
        {choices.map(({ label, value }) => (
          <button key={value} type="button" aria-disabled={busy} onClick={() => onAnswer({ [option]: value })}>
            {label}
          </button>
        ))}
      </div>
      {labels[option] && <p class="small">Any other answer goes in the field “{labels[option]}”.</p>}
    </div>
  );
}

/** A message with the form's own fields in place of the command line's options: “Site address” for --base-url. */
export function inFormWords(message: string, labels: Labels): string {
  return message.replace(
    /(?<![\w-])--([a-z-]+)(?: (\w+=[\w=,]*|"\w+=[^"]*"))?/g,
    (written, name: string, value?: string) => {
      const label = labels[name.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase())];
      if (!label) return written;
      return value ? `\`${value.replaceAll('"', "")}\` in “${label}”` : `“${label}”`;
    },
  );
}
