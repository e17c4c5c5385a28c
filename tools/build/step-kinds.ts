// Compilers are imported only when a step runs, which keeps a build with nothing to do quick.
import { cpSync, readdirSync } from "node:fs";
import { posix } from "node:path";
import { write } from "./files.ts";
import type { Step } from "./step.ts";

export function sassStep(name: string, entry: string, output: string, minify = false): Step {
  return {
    name,
    inputs: [posix.dirname(entry)],
    outputs: [output],
    variant: String(minify),
    async run() {
      const { compile } = await import("sass");
      write(output, compile(entry, { style: minify ? "compressed" : "expanded", charset: false }).css);
    },
  };
}

/** `copies` maps each output to its source. */
export function copyStep(name: string, copies: Record<string, string>): Step {
  return {
    name,
    inputs: Object.values(copies),
    outputs: Object.keys(copies),
    run() {
      for (const [output, source] of Object.entries(copies)) cpSync(source, output, { recursive: true });
    },
  };
}

/** The Latin cuts of a Fontsource family, with its licence. */
export function fontStep(family: string, weights: number[], folder: string): Step {
  const source = `node_modules/@fontsource/${family}`;
  const files = weights.map((weight) => `${family}-latin-${weight}-normal.woff2`);
  return copyStep(family, {
    ...Object.fromEntries(files.map((file) => [`${folder}/${file}`, `${source}/files/${file}`])),
    [`${folder}/LICENSE`]: `${source}/LICENSE`,
  });
}

/** Ships the licence of each library that a bundle holds. */
export function licencesStep(name: string, libraries: string[], folder: string): Step {
  const copies = libraries.map((library) => {
    const file = readdirSync(`node_modules/${library}`).find((found) => /^LICENSE(\.txt)?$/.test(found));
    return [`${folder}/licences/${library}.txt`, `node_modules/${library}/${file}`];
  });
  return copyStep(name, Object.fromEntries(copies));
}
