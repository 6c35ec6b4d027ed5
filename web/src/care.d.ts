// The texts of some parts of the engine, by name. pack-english.js writes the module.
declare const parts: Record<string, string>;
export default parts;
