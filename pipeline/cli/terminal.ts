/** What the user reads: results on stdout, progress and messages on stderr. */
import type { Log } from "../context.ts";

const PLAIN_PROGRESS_MS = 10_000;

/** Watched text can hold escape codes, or commands for a CI runner. Neither survives this. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu, "")
    .replace(/^([^\S\n]*):(?=:)/gm, "$1: ").replaceAll("##[", "## [");
}

function write(to: { writeSync(bytes: Uint8Array): number }, text: string): void {
  const bytes = new TextEncoder().encode(text);
  for (let done = 0; done < bytes.length;) done += to.writeSync(bytes.subarray(done));
}

/** Prints a result for a person to read. */
export function print(text: string): void {
  write(Deno.stdout, printable(text) + "\n");
}

/** Prints a result for a program to read, exactly as it is. */
export function printData(text: string): void {
  write(Deno.stdout, Deno.stdout.isTerminal() ? printable(text) : text);
}

export function terminalLog(): Log {
  const isTerminal = Deno.stderr.isTerminal();
  const clear = isTerminal ? "\r\x1b[K" : "";
  const line = (text: string): void => write(Deno.stderr, `${clear}${printable(text)}\n`);
  let lastPlain = performance.now();
  return {
    info: line,
    warn: (message) => line(`Warning: ${message}`),
    progress(label, done, total) {
      const text = `${printable(label)} ${done}/${total}`;
      if (isTerminal) {
        write(Deno.stderr, clear + (done < total ? text.slice(-Deno.consoleSize().columns) : ""));
      } else if (performance.now() - lastPlain > PLAIN_PROGRESS_MS) {
        lastPlain = performance.now();
        line(text);
      }
    },
  };
}
