// The texts of data/clues.tsv and data/sounds.tsv. The build writes tables.js.
export const clues: string;
export const sounds: string;
