import type { ComponentChildren } from "preact";

interface Props {
  onPress(): void;
  class?: string;
  "aria-label"?: string;
  children: ComponentChildren;
}

/** Ignores the second click of a double click, by which time the button may stand for something that was not read. */
export function SingleClickButton({ onPress, ...button }: Props) {
  return <button type="button" onClick={({ detail }) => detail < 2 && onPress()} {...button} />;
}
