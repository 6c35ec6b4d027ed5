// Judges a learner's own solution to LeetCode 126, 127 or 433.
import type { Portable } from "./engine.js";
import { speller, unwrap } from "./errors.js";
import { engine } from "./load.js";
import { optionsFor } from "./options.js";
import type { Judgement, JudgeOptions, LeetCodeProblem } from "./types.js";
import { exact, portable, wellFormed } from "./values.js";

type Solver = (begin: string, end: string, words: string[]) => unknown;

interface Vm {
  runInNewContext(code: string, globals: object, options: { timeout: number }): Portable;
}

const problems = new Map([
  ["findLadders", 126],
  ["minMutation", 433],
]);

/** Its output or its crash, or nothing if it had to be stopped, which only Node can do. */
function attempt(solve: Solver, asked: LeetCodeProblem & { milliseconds: number }): Portable {
  const run = (): Portable => {
    try {
      const answer = solve(asked.begin, asked.end, [...asked.words]);
      return {
        output: typeof answer === "object" ? JSON.stringify(answer) : wellFormed(shown(answer)),
      };
    } catch (error) {
      const lines = String(error instanceof Error ? error.stack : error).split("\n");
      return { crash: wellFormed(lines.slice(0, 2).join("\n")) };
    }
  };
  const node = (globalThis as { process?: { getBuiltinModule?(name: string): Vm } }).process;
  const vm = node?.getBuiltinModule?.("node:vm");
  try {
    return vm ? vm.runInNewContext("run()", { run }, { timeout: asked.milliseconds }) : run();
  } catch {
    return {};
  }
}

const shown = (answer: unknown): string =>
  typeof answer === "string" ? JSON.stringify(answer) : String(answer);

/**
 * Runs a function with the site's signature on test cases, and shrinks any failure. The function's
 * name tells the problem, which is otherwise 127.
 */
export function judge(solve: Solver, options?: JudgeOptions): Judgement {
  if (typeof solve !== "function") throw new TypeError("expected a function, such as ladderLength");
  const given = optionsFor(options, "judge");
  const values = portable({
    problem: given.problem ?? problems.get(solve.name.replace(/^bound /, "")),
    seed: exact("seed", given.seed),
    timeLimit: given.timeLimit?.toFixed(3),
  });
  const line = engine.askCalling("judge", values, speller(), (asked) => attempt(solve, asked));
  return JSON.parse(unwrap(line) as string) as Judgement;
}
