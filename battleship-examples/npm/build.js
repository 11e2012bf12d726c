/** Packs what TeaVM made, then uses the package as a stranger would. `mvn -Pjs package` runs it with the version. */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { build } from "esbuild";

const MOST_BYTES = 400_000;
const version = process.argv[2];
const staging = "target/package";
const consumer = "target/consumer";
const tarball = resolve(`../target/battleship4j-${version}.tgz`);

/** @param {string} entry */
async function bundle(entry) {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    format: "esm",
    target: "es2022",
    write: false,
    plugins: [
      {
        name: "engine",
        setup: (host) => host.onResolve({ filter: /\/engine\.js$/ }, () => ({ path: resolve("target/engine.js") })),
      },
    ],
  });
  return outputFiles.map((file) => file.text).join("");
}

/**
 * @param {string} folder
 * @param {string} program
 * @param {string[]} args
 */
function run(folder, program, ...args) {
  execFileSync(program, args, { cwd: folder, stdio: "inherit", shell: process.platform === "win32" });
}

async function pack() {
  writeFileSync(`${staging}/index.js`, await bundle("package/index.ts"));
  run(".", "npx", "tsc", "-p", "package");
  rmSync(`${staging}/calls.d.ts`);
  cpSync("package/README.md", `${staging}/README.md`);
  cpSync("../../LICENSE", `${staging}/LICENSE`);
  cpSync("../../battleship-impl/src/main/resources/META-INF/battleship4j.schema.json", `${staging}/schema.json`);
  const notice = ["package/NOTICE", "../node_modules/@noble/hashes/LICENSE"].map((file) => readFileSync(file, "utf8"));
  writeFileSync(`${staging}/NOTICE`, notice.join("\n"));
  const manifest = {
    name: "battleship4j",
    version,
    description: "The rules of Battleship and its variants, with bots, exact odds and puzzles.",
    license: "MIT",
    type: "module",
    types: "./index.d.ts",
    exports: {
      ".": { types: "./index.d.ts", default: "./index.js" },
      "./schema.json": "./schema.json",
      "./package.json": "./package.json",
    },
    sideEffects: false,
    engines: { node: ">=20" },
  };
  writeFileSync(`${staging}/package.json`, JSON.stringify(manifest, null, 2));
  run(staging, "npm", "pack", "--silent", "--pack-destination", "../../../target");
  assert.ok(
    statSync(tarball).size <= MOST_BYTES,
    `the package has ${statSync(tarball).size} bytes, above ${MOST_BYTES}`,
  );
}

/** One file, because a browser loads no module from beside a page that was opened from the disk. */
async function writePage() {
  const script = await bundle("page/play.ts");
  const page = readFileSync("page/play.html", "utf8");
  writeFileSync(
    "../target/play.html",
    page.replace(' src="play.js">', () => `>${script}`),
  );
}

/** Each example of the installed README must pass the type check, and run. */
function runReadme() {
  writeFileSync(`${consumer}/package.json`, JSON.stringify({ private: true, type: "module" }));
  run(consumer, "npm", "install", "--silent", "--no-audit", "--no-fund", tarball);
  const readme = readFileSync(`${consumer}/node_modules/battleship4j/README.md`, "utf8");
  const examples = [...readme.matchAll(/^```js\n(.*?)^```/gms)].map((found, number) => {
    writeFileSync(`${consumer}/example-${number}.js`, found[1] ?? "");
    return `example-${number}.js`;
  });
  assert.notEqual(examples.length, 0);
  writeFileSync(`${consumer}/tsconfig.json`, JSON.stringify({ extends: "../../../tsconfig.json", include: examples }));
  run(".", "npx", "tsc", "-p", consumer);
  for (const example of examples) {
    run(consumer, "node", example);
  }
}

for (const folder of [staging, consumer]) {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
}
mkdirSync("../target", { recursive: true });
await pack();
await writePage();
runReadme();
