/** `deno task bench <name>…` runs benchmarks; with no name it lists them. */
import { cpus, totalmem } from "node:os";

const names = [...Deno.readDirSync(new URL(".", import.meta.url))]
  .filter(({ name, isFile }) => isFile && name.endsWith(".ts") && name !== "main.ts")
  .map(({ name }) => name.slice(0, -3)).sort();

if (!Deno.args.length || !Deno.args.every((name) => names.includes(name))) {
  console.error(`Name one or more benchmarks: ${names.join(", ")}.`);
  Deno.exit(2);
}
const memory = Math.round(totalmem() / 2 ** 30);
console.log(
  `${navigator.hardwareConcurrency} cores of ${
    cpus()[0].model
  }, ${memory} GiB, Deno ${Deno.version.deno}`,
);
for (const name of Deno.args) {
  console.log(`\n${name}`);
  await (await import(`./${name}.ts`)).default();
}
