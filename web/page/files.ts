/** Saves a text as a file, whose name is as near to `name` as a file's can be. */
export function download(name: string, type: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  const safe = name.replace(/[\p{Cc} \\/:*?"<>|]+/gu, " ").trim();
  Object.assign(document.createElement("a"), { href, download: safe }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export interface ReadFile {
  name: string;
  bytes: ArrayBuffer;
}

export async function readFile(file: File): Promise<ReadFile> {
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Error(`“${file.name}” could not be opened; is it a folder?`);
  });
  return { name: file.name, bytes };
}
