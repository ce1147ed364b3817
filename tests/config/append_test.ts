import assert from "node:assert/strict";
import * as fc from "fast-check";
import { parse } from "yaml";
import { appendCompetitor, appendSources } from "../../pipeline/config/append.ts";

const GLOBEX = {
  name: "Globex",
  sources: [{ url: "https://globex.example/", type: "site" }, "https://globex.example/pricing"],
};
const lines = (indent) =>
  [
    "- name: Globex",
    "  sources:",
    "    - { url: https://globex.example/, type: site }",
    "    - https://globex.example/pricing",
  ].map((line) => " ".repeat(indent) + line + "\n").join("");
const JSON_FORM = JSON.stringify(GLOBEX);

/** Each file, and what it must become. */
const FILES = {
  "no text": ["", `competitors:\n${lines(2)}`],
  "only a comment": ["# ours", `# ours\ncompetitors:\n${lines(2)}`],
  "no list": [
    "collect:\n    delay:   0 # fast\n",
    `collect:\n    delay:   0 # fast\ncompetitors:\n${lines(2)}`,
  ],
  "an empty list": [
    "competitors: [] # none\nsite:  {}\n",
    `competitors: # none\n${lines(2)}site:  {}\n`,
  ],
  "a bare key": [
    "competitors:\n  # - name: X\nsite:  {}\n",
    `competitors:\n${lines(2)}  # - name: X\nsite:  {}\n`,
  ],
  "a list with no last line break": [
    "competitors:\n- name:  A\n  sources: a.example",
    `competitors:\n- name:  A\n  sources: a.example\n${lines(0)}`,
  ],
  "a list before other settings": [
    "competitors:\n    -   name: 'A'   # rival\n        sources:\n          - a.example  # home\n\n# Pace\ncollect: {delay: 2}\n",
    `competitors:\n    -   name: 'A'   # rival\n        sources:\n          - a.example  # home\n${
      lines(4)
    }\n# Pace\ncollect: {delay: 2}\n`,
  ],
  "a flow list": [
    "competitors: [{name: A, sources: a.example},] # c\n",
    `competitors: [{name: A, sources: a.example}, ${JSON_FORM},] # c\n`,
  ],
  "JSON": [
    '{\n  "competitors": [\n    {"name": "A"}\n  ]\n}',
    `{\n  "competitors": [\n    {"name": "A"},\n    ${JSON_FORM}\n  ]\n}`,
  ],
  "JSON with no list": ['{"collect": {}}', `{"collect": {}, "competitors": [${JSON_FORM}]}`],
};

for (const [name, [before, after]] of Object.entries(FILES)) {
  Deno.test(`a competitor is added to a file with ${name}, and nothing else moves`, () => {
    assert.equal(appendCompetitor(before, GLOBEX), after);
    const windows = (text) => "\uFEFF" + text.replaceAll("\n", "\r\n");
    if (before.includes("\n")) {
      assert.equal(appendCompetitor(windows(before), GLOBEX), windows(after));
    }
  });
}

Deno.test("sources join the competitor's own list", () => {
  const file = (more) =>
    `competitors:\n  - name: A\n    sources:\n      - a.example # home\n${more}    weight:  2\n  - name: B\n    sources: [b.example]\n`;
  assert.equal(appendSources(file(""), 0, ["a.example/x"]), file("      - a.example/x\n"));
  assert.match(appendSources(file(""), 1, ["b.example/x"]), /\[b.example, "b.example\/x"\]/);
});

Deno.test("keys in capitals and empty rows are found as the loader finds them", () => {
  const before = "Competitors:\n  -\n  - Name: A\n    Sources:\n      - a.example\n";
  assert.equal(appendSources(before, 0, ["a.example/x"]), `${before}      - a.example/x\n`);
});

Deno.test("a lone item becomes a list, and comments stay", () => {
  const before = "# ours\ncompetitors:\n  name: A # rival\n  sources: a.example\n";
  const after = appendCompetitor(appendSources(before, 0, ["a.example/x"]), GLOBEX);
  assert.deepEqual(parse(after).competitors, [
    { name: "A", sources: ["a.example", "a.example/x"] },
    GLOBEX,
  ]);
  assert.match(after, /# ours[^]*# rival/);
});

Deno.test("whatever a site calls itself stays a name", async () => {
  await fc.assert(
    fc.property(
      fc.string({ unit: "grapheme" }),
      fc.constantFrom(...Object.values(FILES)),
      (name, [before]) => {
        const competitor = { name: `${name}: #`, sources: [`https://a.example/?${name}`] };
        assert.deepEqual(
          parse(appendCompetitor(before, competitor)).competitors.at(-1),
          competitor,
        );
      },
    ),
    { seed: 1, numRuns: 200 },
  );
});
