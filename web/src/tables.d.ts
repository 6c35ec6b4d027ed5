// The texts of these tables in data/. The build writes tables.js.
export const clues: string;
export const themes: string;
export const sounds: string;
