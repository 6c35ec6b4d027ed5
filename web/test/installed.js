// A folder outside the checkout, with the packed module installed in it.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { fileURLToPath } from "node:url";

export const web = fileURLToPath(new URL("..", import.meta.url));
export const folder = mkdtempSync(join(tmpdir(), "wordladder-"));
after(() => rmSync(folder, { recursive: true }));

export function saved(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

const npm = (...words) => execFileSync("npm", [...words, "--silent"], { cwd: folder }).toString();
saved("package.json", '{"type": "module"}');
npm("install", "--offline", "--no-audit", npm("pack", web).trim());
