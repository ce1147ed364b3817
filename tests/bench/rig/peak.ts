/**
 * Preloaded into a measured command: prints its peak memory as it ends. Needs Linux, whose
 * `getrusage` would count the parent's memory too.
 */
addEventListener("unload", () => console.error(Deno.readTextFileSync("/proc/self/status")));
