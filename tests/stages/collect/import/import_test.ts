import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { join } from "node:path";
import { strToU8, zipSync } from "fflate";
import { parse } from "yaml";
import {
  readBackup,
  readStore,
} from "../../../../pipeline/stages/collect/import/changedetection.ts";
import { fromXPath } from "../../../../pipeline/stages/collect/import/filters.ts";
import { importWatches, readWatches } from "../../../../pipeline/stages/collect/import/import.ts";
import { readJobs } from "../../../../pipeline/stages/collect/import/urlwatch.ts";
import { watching } from "../../../core/judge/pages/watch.ts";
import { page } from "../../../support/pages.ts";
import { TestWorkspace } from "../../../support/workspace.ts";

const json = (value) => strToU8(JSON.stringify(value));

function backup(watches, application = {}, files = {}) {
  return readBackup(
    "backup.zip",
    zipSync({
      "changedetection.json": json({ settings: { application } }),
      ...Object.fromEntries(watches.map((watch, n) => [`w${n}/watch.json`, json(watch)])),
      ...files,
    }),
  );
}

function imported(watches, original = "competitors:\n") {
  const { text, report } = importWatches(original, watches);
  const sources = Object.fromEntries(
    (parse(text).competitors ?? []).map(({ name, sources }) => [name, sources]),
  );
  return { text, report, sources };
}

const jobs = (text) => imported(readJobs("urls.yaml", text));

Deno.test("a backup's watches keep their filters, and those of their tags and of all", () => {
  const { sources, report } = imported(backup(
    [
      {
        url: "https://www.acmecloud.com/pricing",
        page_title: "Pricing | AcmeCloud",
        include_filters: ["#plans", "xpath://div[@class='faq']"],
        ignore_text: ["/\\d+ online/i"],
        fetch_backend: "html_webdriver",
        tags: ["t1"],
      },
      { url: "https://docs.acmecloud.com/limits", include_filters: ["main", "//p[last()]"] },
    ],
    { global_subtractive_selectors: [".ad"] },
    {
      "t1/tag.json": json({ subtractive_selectors: [".ticker"] }),
      "t2/tag.json": json({ url_match_pattern: "*/limits", ignore_text: ["Build"] }),
      "url-watches.json": json({ watching: { old: { url: "https://stale.example/" } } }),
    },
  ));
  assert.deepEqual(sources, {
    AcmeCloud: [
      {
        url: "https://www.acmecloud.com/pricing",
        type: "browser",
        select: '#plans, div[class="faq"]',
        ignore: [".ticker", ".ad", "/^.*\\d+ online.*/"],
      },
      { url: "https://docs.acmecloud.com/limits", ignore: [".ad", "/^.*Build.*/"] },
    ],
  });
  assert.match(report, /Imported without:\n.*limits: the filter \/\/p\[last\(\)\]/);
});

Deno.test("an older installation's one file is read too", () => {
  const watching = { a: { url: "https://acme.com/", css_filter: "main", title: null } };
  const store = json({ watching, settings: { application: {} } });
  for (
    const watches of [
      readStore("a", store),
      readBackup("b", zipSync({ "url-watches.json": store })),
    ]
  ) {
    assert.deepEqual(imported(watches).sources, {
      Acme: [{ url: "https://acme.com/", select: "main" }],
    });
  }
});

Deno.test("ignored text quiets its whole line, as it did there", () => {
  const [{ ignore }] = backup([{
    url: "https://acme.com/",
    ignore_text: ["pick (new)", "/^(?P<a>mood|tip):/"],
  }]);
  const html = (word, seats) =>
    page(
      `<p>Today's Pick (new) is the ${word} report</p><p>Tip: try the ${word} view</p><p>A team has up to ${seats} seats.</p>`,
    );
  const watch = watching(html("Sales", 5), "/", { ignore });
  watch.quiet(html("Churn", 5));
  watch.news(html("Churn", 10));
});

Deno.test("urlwatch's jobs keep their filters, in the new form and the old", () => {
  const { sources, report } = jobs(`
url: https://acme.com/pricing#1
filter:
  - css: { selector: "main, .plans", exclude: .ad }
  - element-by-id: pro
  - html2text: { method: re }
  - grepi: visitors
  - re.sub: '\\d+ms'
  - grep: Price
---
navigate: https://acme.com/app
filter: element-by-tag:main,html2text
---
url: https://acme.com/old
enabled: no
---
`);
  assert.deepEqual(sources.Acme, [
    {
      url: "https://acme.com/pricing",
      select: ":is(main, .plans) #pro",
      ignore: [".ad", "/^.*visitors.*/", "/\\d+ms/"],
    },
    { url: "https://acme.com/app", type: "browser", select: "main" },
  ]);
  assert.match(report, /pricing: the filter grep\n[^]*old: it is disabled/);
});

Deno.test("no secret reaches the file or the report", () => {
  const results = [
    imported(backup([
      {
        url: "https://acme.com/a",
        headers: { Authorization: "SECRET" },
        notification_urls: ["tgram://SECRET"],
        browser_steps: [{ optional_value: "SECRET" }],
      },
      { url: "https://me:SECRET@acme.com/b" },
      { url: "https://acme.com/c?api_key=SECRET" },
      { url: "https://acme.com/d", method: "POST", body: "SECRET" },
      { url: "https://acme.com/e?keyword=crm" },
    ], { api_access_token: "SECRET" })),
    jobs(
      "url: https://acme.com/a\ncookies: {id: SECRET}\nfilter: [shellpipe: echo SECRET]\n---\n" +
        "command: echo SECRET\n---\nurl: https://acme.com/e?keyword=crm",
    ),
  ];
  for (const { text, report, sources } of results) {
    assert.doesNotMatch(text + report, /SECRET/);
    assert.deepEqual(sources.Acme, ["https://acme.com/a", "https://acme.com/e?keyword=crm"]);
  }
  assert.match(results[0].report, /a: its headers, its browser steps and its notifications/);
  assert.match(results[1].report, /job 2: it runs a command/);
});

Deno.test("watches are grouped by company, and join those that are listed", () => {
  const watches = backup([
    { url: "https://acme.com/pricing" },
    { url: "https://acme.de/preise", include_filters: [".a"], ignore_text: ["x"] },
    { url: "https://acme.de/preise/", include_filters: [".b"] },
    { url: "https://jobs.lever.co/initech" },
    { url: "https://github.com/globex/cli/releases" },
    { url: "https://globex.com/" },
    { url: "https://globex.com/acme" },
  ]);
  const original =
    "competitors:\n  - name: Acme Inc # the leader\n    sources:\n      - acme.com/pricing\n";
  const { text, sources } = imported(watches, original);
  assert(text.startsWith(original));
  assert.deepEqual(sources, {
    "Acme Inc": ["acme.com/pricing", { url: "https://acme.de/preise", select: ".a, .b" }],
    Initech: ["https://jobs.lever.co/initech"],
    Globex: [
      "https://github.com/globex/cli/releases",
      "https://globex.com/",
      "https://globex.com/acme",
    ],
  });
  assert.equal(imported(watches, text).text, text);
});

Deno.test("an XPath is carried over only where a selector means the same", () => {
  const cases = {
    "/html/body/div[2]/table/tbody/tr[1]": "body > div:nth-of-type(2) > table tr:nth-of-type(1)",
    '//*[@id="plans"]//li[contains(@class, "pro")]/text()': '[id="plans"] li[class*="pro"]',
    "//div[@class='a'][2]": undefined,
    "//h2[text()='Pro']/..": undefined,
    "//a/@href": undefined,
    "//div[@data-testid='plans']": undefined,
    "//script": undefined,
  };
  for (const [xpath, css] of Object.entries(cases)) assert.equal(fromXPath(xpath), css, xpath);
});

Deno.test("a backup that was zipped again on Windows keeps its watches and tags", () => {
  const [watch] = backup([], {}, {
    "w\\watch.json": json({ url: "https://acme.example/", tags: ["t"] }),
    "t\\tag.json": json({ subtractive_selectors: [".ticker"] }),
  });
  assert.deepEqual(watch.ignore, [".ticker"]);
});

Deno.test("a file of another kind is refused by name, and not quoted", () => {
  assert.throws(() => readJobs("a.yaml", "competitors: []"), /neither a backup/);
  assert.throws(
    () => readJobs("a.yaml", "url: a\nheaders: [SECRET"),
    /^Error: a.yaml is not valid YAML, at line 2.$/,
  );
  assert.throws(
    () => readJobs("a.yaml", "url: &a a\n---\nurl: *a"),
    /Job 2 of a.yaml uses an alias/,
  );
  assert.throws(() => readBackup("a.zip", zipSync({ "a.txt": json(1) })), /no backup/);
  assert.throws(() => readBackup("a.zip", zipSync({ "a.txt": json(1) }).slice(0, 40)), /cut off/);
});

Deno.test("a file saved as UTF-16 is refused for that", async () => {
  await using space = new TestWorkspace();
  const file = join(space.root, "urls.yaml");
  Deno.writeFileSync(file, Buffer.from("\ufeffurl: https://acme.example/", "utf16le"));
  assert.throws(() => readWatches(file), /urls.yaml is not UTF-8 text/);
});

Deno.test("the command makes a workspace's first configuration", async () => {
  await using space = new TestWorkspace();
  const file = join(space.root, "urls.yaml");
  await Deno.writeTextFile(file, "\uFEFFname: Acme\r\nurl: https://acme.example/pricing\r\n");
  const { code, stdout } = await space.command(["import", file]).output();
  assert.deepEqual([code, new TextDecoder().decode(stdout)], [0, "Acme: added 1 source\n"]);
  const { competitors } = parse(await Deno.readTextFile(join(space.root, "competitors.yaml")));
  assert.deepEqual(competitors, [{ name: "Acme", sources: ["https://acme.example/pricing"] }]);
});
