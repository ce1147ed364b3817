/** Preloaded into a measured command: prints its peak memory as it ends. */
import { resourceUsage } from "node:process";

addEventListener("unload", () => console.error(`peak KiB ${resourceUsage().maxRSS}`));
