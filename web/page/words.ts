// Small pieces of English.

export function counted(count: number | bigint, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${Number(count) === 1 ? "" : "s"}`;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export function sentence(message: string): string {
  const startsWithFile = /^[^\s"]+\.\w+:/.test(message);
  return (startsWithFile ? message : capitalised(message)) + (/[.?]$/.test(message) ? "" : ".");
}

/** Whether a clue is still to be written. A stored draft may have dots for one. */
export const isBlank = (clue = ""): boolean => !/[^\s.…]/.test(clue);

/** The library's "list.txt:3: cause" as "Line 3: cause." */
export function inPlainWords(message: string): string {
  const [, line, cause = message] = /^[^"]*?(?::(\d+))?: (.*)$/s.exec(message) ?? [];
  return sentence(line ? `line ${line}: ${cause}` : cause);
}
