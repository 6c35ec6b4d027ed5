// Days, written YYYY-MM-DD, and their puzzles. docs/web.md says how days.txt is made.
import type { BuiltIn } from "wordladder";
import days from "./days.txt";

const firstDay = "2026-12-21";
const dayLength = 86_400_000;
const rows = days.trim().split("\n");

export function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export function after(day: string, count: number): string {
  return new Date(Date.parse(day) + count * dayLength).toISOString().slice(0, 10);
}

export function isDay(text: string): boolean {
  return (
    /^2\d{3}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text)) && after(text, 0) === text
  );
}

export function spoken(day: string, parts: Intl.DateTimeFormatOptions): string {
  return new Date(day).toLocaleDateString("en-GB", { ...parts, timeZone: "UTC" });
}

/** The rows are whole weeks, so they keep their weekdays when they come round again. */
export function endsOf(day: string): {
  from: string;
  to: string;
  theme: string;
  edition?: BuiltIn;
} {
  const index = (Date.parse(day) - Date.parse(firstDay)) / dayLength;
  const [from = "", to = "", theme = "", edition] = rows.at(index % rows.length)?.split(" ") ?? [];
  return { from, to, theme, edition: edition as BuiltIn | undefined };
}
