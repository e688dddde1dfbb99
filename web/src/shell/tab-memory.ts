// Numbers that outlast a reload and end with the tab. They are never sent anywhere.

/** For browsers that are set to refuse storage. */
const inPage = new Map<string, number>();

export function remember(name: string, value: number): void {
  try {
    sessionStorage.setItem(name, String(value));
  } catch {
    inPage.set(name, value);
  }
}

export function recall(name: string): number | undefined {
  try {
    return inPage.get(name) ?? JSON.parse(sessionStorage.getItem(name) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}
