// Compilers are imported only when a step runs, which keeps a build with nothing to do quick.
import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { posix } from "node:path";
import { filesUnder, write } from "./files.ts";
import type { Step } from "./step.ts";

export function sassStep(name: string, entry: string, output: string, minify = false): Step {
  return {
    name,
    inputs: [posix.dirname(entry)],
    outputs: [output],
    inPlace: true,
    variant: String(minify),
    async run() {
      const { compile } = await import("sass");
      write(output, compile(entry, { style: minify ? "compressed" : "expanded", charset: false }).css);
    },
  };
}

/** Makes a file or folder a copy of another, touching only the files that differ. */
function mirror(source: string, output: string): void {
  if (!existsSync(source)) throw new Error(`There is no ${source} to copy.`);
  const sources = new Map(filesUnder(source).map((file) => [output + file.slice(source.length), file]));
  for (const file of filesUnder(output)) if (!sources.has(file)) rmSync(file);
  for (const [copy, file] of sources) {
    const bytes = readFileSync(file);
    if (!existsSync(copy) || !bytes.equals(readFileSync(copy))) write(copy, bytes);
  }
}

/** `copies` maps each output to its source. */
export function copyStep(name: string, copies: Record<string, string>): Step {
  return {
    name,
    inputs: Object.values(copies),
    outputs: Object.keys(copies),
    inPlace: true,
    run() {
      for (const [output, source] of Object.entries(copies)) mirror(source, output);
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
