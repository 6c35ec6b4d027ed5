// What engine.cpp exports. A call that fails returns its Error; it never throws it.
// The names and arguments that `ask` takes are in bindings/calls.cpp.

export type Portable =
  null | boolean | bigint | string | Uint8Array | Portable[] | { [name: string]: Portable };
export type Speller = (option: string, value: string) => string;
export type Input =
  string | { words: string[]; frequencies?: number[] } | { bytes: Uint8Array; options: Portable };

export interface Stream {
  next(): unknown;
  delete(): void;
}

export interface Match {
  ask(name: string, values: Portable): unknown;
  delete(): void;
}

export interface Session {
  ask(name: string, values: Portable): unknown;
  length(from: string, to: string, freeEnd: boolean): number | Error;
  game(values: Portable): Match | Error;
  with(options: Portable, spell: Speller): Session | Error;
  delete(): void;
}

export interface Opened {
  session: Session;
  notes: readonly string[];
}

export interface Engine {
  ask(name: string, values: Portable, spell: Speller): unknown;
  /** `callBack` must not throw. */
  askCalling(
    name: string,
    values: Portable,
    spell: Speller,
    callBack: (question: never) => Portable,
  ): unknown;
  supply(name: string, text: string): null | Error;
  missing(): string;
  open(inputs: Input[], options: Portable, spell: Speller): Opened | Error;
}

export default function start(options: {
  instantiateWasm(imports: never, done: (instance: object) => void): object;
}): Promise<Engine>;
