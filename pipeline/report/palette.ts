/** Warm paper and ink with one lime accent, for the PDF and for mail. */
export const PALETTE = {
  paper: "#f7f4ec",
  card: "#fffdf8",
  ink: "#1c1b17",
  faint: "#68645a",
  rule: "#dcd7c9",
  lime: "#c9f24b",
} as const;
