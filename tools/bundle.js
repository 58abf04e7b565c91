// Prints the page scripts as one script, which does nothing in a frame that already has it.

import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

import { buildSync } from "esbuild";

const ROOT = dirname(dirname(fileURLToPath(import.meta.url)));
const PAGE = join(ROOT, "actors/browser/page");

/** The folders of the npm packages that these files come from. */
function packagesOf(paths) {
  const folders = paths.map((path) => path.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0]);
  return [...new Set(folders.filter(Boolean))].sort().map((folder) => join(PAGE, folder));
}

function licenceOf(folder) {
  const { name, version } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
  if (!file) throw new Error(`${name} has no licence file, so it cannot be bundled.`);
  const lines = [
    `This file contains ${name} ${version}:`,
    "",
    ...readFileSync(join(folder, file), "utf8").trim().split(/\r?\n/),
  ];
  return lines.map((line) => `// ${line}`.trimEnd()).join("\n");
}

const { outputFiles, metafile } = buildSync({
  absWorkingDir: PAGE,
  entryPoints: ["main.js"],
  inject: ["globals.js"],
  bundle: true,
  // The entry exports nothing, so this format is plain statements, which go inside the function below.
  format: "esm",
  target: "es2024",
  // It is sent to each new tab, and parsed for each document.
  minify: true,
  lineLimit: 120,
  legalComments: "inline",
  metafile: true,
  write: false,
});

const parts = [
  "// Generated from main.js by `make bundle`. Do not edit.",
  ...packagesOf(Object.keys(metafile.inputs)).map(licenceOf),
  '(() => {\n"use strict";\nif (window.__cuelog) return;\n',
  `${outputFiles[0].text}})();\n`,
];
process.stdout.write(parts.join("\n"));
