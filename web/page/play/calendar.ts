// Days, written YYYY-MM-DD.
import { signal } from "@preact/signals";

const dayLength = 86_400_000;

function dateNow(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** By the player's own clock. */
export const today = signal(dateNow());

export const checkTheDate = (): string => (today.value = dateNow());
setInterval(checkTheDate, 10_000);
document.addEventListener("visibilitychange", checkTheDate);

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
