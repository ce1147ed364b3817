import assert from "node:assert/strict";
import { Watch } from "../../judge/pages/watch.ts";
import { factsOn, logos, namesOn, section, site } from "./reading.ts";

const customers = (main: string, path?: string) => namesOn("customer", main, path);
const wall = (...items: string[]) => section("Trusted by 400 teams", items);
const THREE = ["Globex", "Initech", "Hooli"];

Deno.test("a logo is named by its label, its file or its link, and keeps that as its quote", () => {
  const pictures: [markup: string, name: string, quote: string][] = [
    [`<img alt="Logo of Globex" src="x.png">`, "Globex", "Logo of Globex"],
    [`<img alt="initech logo white" src="x.png">`, "Initech", "initech logo white"],
    [
      `<img alt="Hooli uses Acme for returns" src="hooli.svg">`,
      "Hooli",
      "Hooli uses Acme for returns",
    ],
    [`<img src="/i/pied-piper_logo-300w@2x.png">`, "Pied Piper", "pied-piper_logo-300w@2x.png"],
    [`<img alt="client 4" data-src="/i/vandelay.svg" src="data:,">`, "Vandelay", "vandelay.svg"],
    [`<img src="/resize?url=%2Fi%2Fsoylent.png&w=256">`, "Soylent", "soylent.png"],
    [`<img srcset="/i/tyrell.png 1x, /i/tyrell@2x.png 2x">`, "Tyrell", "tyrell.png"],
    [`<svg><title>Wonka</title><path d="M0 0"/></svg>`, "Wonka", "Wonka"],
    [
      `<a href="https://cyberdyne.com/"><img src="7.png"></a>`,
      "Cyberdyne",
      "https://cyberdyne.com/",
    ],
  ];
  const nameless = [
    "Group 1650.svg",
    "image-9.png",
    "puzzlePiece.svg",
    "Screenshot 2024.png",
    "k3Xp9Qz7LmW2vB8nR4tY.png",
  ]
    .map((file) => `<img src="${file}">`);
  const html = site(wall(...pictures.map(([markup]) => markup), ...nameless, ...logos("Acme")));
  assert.deepEqual(
    factsOn("customer", html).map(({ name, quote }) => [name, quote]),
    pictures.map(([, ...rest]) => rest),
  );
});

Deno.test("a caption says whose logos stand under it", () => {
  for (const caption of ["Our clients", "Companies that rely on Acme", "Ils nous font confiance"]) {
    assert.deepEqual(customers(section(caption, logos(...THREE))), THREE, caption);
  }
  for (
    const caption of ["Backed by", "As featured in", "Our partners", "Works with", "We accept"]
  ) {
    assert.deepEqual(customers(section(caption, logos(...THREE, "Wonka"))), [], caption);
  }
});

Deno.test("a wall with no caption shows customers, unless its names are the press or tools", () => {
  const bare = (...names: string[]) => customers(`<div>${logos(...names).join("")}</div>`);
  assert.deepEqual(bare(...THREE, "Wonka"), [...THREE, "Wonka"]);
  const rows = [THREE, ["Wonka", "Tyrell", "Soylent"], ["Vandelay", "Cyberdyne"]];
  const laid = rows.map((row) => `<div>${logos(...row).join("")}</div>`).join("");
  assert.deepEqual(customers(`<div>${laid}</div>`), rows.flat());
  assert.deepEqual(bare("Forbes", "TechCrunch", "Wired", "Daily Planet"), []);
  assert.deepEqual(bare("Slack", "Jira", "Zapier", "Wonka"), []);
  assert.deepEqual(
    customers(wall(...logos(...THREE, "Wonka", "Tyrell", "Capterra"))).at(-1),
    "Tyrell",
  );
});

Deno.test("names in text are customers, and industries are not", () => {
  const row = (...names: string[]) =>
    customers(wall(...names.map((name) => `<span>${name}</span>`)));
  assert.deepEqual(row(...THREE), THREE);
  assert.deepEqual(row("Healthcare", "Retail", "Public Sector"), []);
  assert.deepEqual(
    customers("<p>Our customers include Globex, Initech and Hooli, to name a few.</p>"),
    THREE,
  );
});

Deno.test("a quotation's credit names a customer, and its author is not of the team", () => {
  const quoted = (credit: string) =>
    `<div><p>“We halved the time that it takes to get a parcel out of the door.”</p>${credit}</div>`;
  const main = quoted("<p>Jo Specimen, Head of Logistics at Globex</p>") +
    quoted("<b>Sam Sample</b><span>CEO</span><span>Initech</span>") +
    quoted("<p>Max Mustermann</p><p>Co-founder of Hooli</p>") +
    quoted("<p>Kim Placeholder</p><p>Founder, SaaS Company</p>");
  assert.deepEqual(customers(main), THREE);
  assert.deepEqual(namesOn("person", main), []);
});

Deno.test("a story's title or address names its customer", () => {
  const main = `<h3>How Globex cut its returns by half</h3><h3>How teams save time</h3>
    <a href="/customers/pied-piper">Shipping at Pied Piper</a>`;
  assert.deepEqual(customers(main, "/customers"), ["Globex", "Pied Piper"]);
});

Deno.test("a renamed file is no news, and another logo is", () => {
  const built = (hash: string, names: string[]) =>
    site(
      wall(
        `<img alt="Wonka" src="w-${hash}.svg">`,
        ...names.map((name) => `<img src="${name}.${hash}.svg">`),
      ),
    );
  const watch = new Watch("/");
  watch.quiet(built("3fa9c01b", THREE));
  watch.quiet(built("77de41a0", THREE));
  assert.match(watch.news(built("c0ffee12", [...THREE, "tyrell"])).title, /Tyrell/);
});

Deno.test("lazy pictures that the last snapshot did not keep are no news, and the next one is", () => {
  const lazy = (names: string[]) =>
    site(wall(...names.map((name) => `<img data-src="${name}.svg">`)));
  const watch = new Watch("/");
  watch.quiet(site(wall("<img>", "<img>", "<img>")));
  watch.quiet(lazy(THREE));
  assert.match(watch.news(lazy([...THREE, "tyrell"])).title, /Tyrell/);
});

Deno.test("places, trades and unnamed companies are no customers", () => {
  const credited = (...credits: string[]) =>
    customers(
      section(
        "What people say",
        credits.map((credit) =>
          `<div><p>“We halved the time that it takes to get a parcel out.”</p><p>${credit}</p></div>`
        ),
      ),
    );
  assert.deepEqual(credited("Jo Specimen, Owner, Milano", "Sam Sample, Owner, Smallville"), []);
  assert.deepEqual(credited("Jo S., Store Manager, Smallville"), []);
  assert.deepEqual(credited("Jo S., Owner at Globex", "Sam S., CEO, Initech"), THREE.slice(0, 2));
  assert.deepEqual(credited("Jo Specimen, CEO, Large Nordic Insurer"), []);
  const flags = (...names: string[]) =>
    wall(...names.map((name) => `<img alt="${name}" src="/f.svg">`));
  assert.deepEqual(customers(flags("Peru", "Chile", "Mexico")), []);
  const german = `<html lang="de">${site(flags("Frankreich", "Italien", "Spanien"))}`;
  assert.deepEqual(factsOn("customer", german), []);
  assert.deepEqual(customers(flags(...THREE, "Boston")), [...THREE, "Boston"]);
});

Deno.test("a list's headings and filters are no customers, and a marquee's copies are no others", () => {
  assert.deepEqual(
    customers(wall("<b>Geodesy</b>", ...THREE.map((name) => `<span>${name}</span>`))),
    THREE,
  );
  assert.deepEqual(customers(wall(...THREE.map((name) => `<button>${name}</button>`))), []);
  const marquee = [...THREE, "", "", ""].map((alt, at) =>
    `<img alt="${alt}" src="/${["glbx", "ntch", "hly"][at % 3]}.png">`
  );
  assert.deepEqual(customers(wall(...marquee)), THREE);
});

Deno.test("a label of common words is a name among a wall's names, and a placeholder is none", () => {
  assert.deepEqual(customers(wall(...logos(...THREE, "Open Network"))), [...THREE, "Open Network"]);
  assert.deepEqual(customers(wall(...logos(...THREE, "Client"))), THREE);
});

Deno.test("the tokens of a sample of code are no customers", () => {
  const tokens = ["client", "responses", "altText", "outputText"].map((one) =>
    `<span>${one}</span>`
  );
  assert.deepEqual(customers(`<pre><code>${tokens.join(".")}</code></pre>`), []);
});

Deno.test("a label that is pasted on many logos gives way to their files", () => {
  const pasted = THREE.map((name) => `<img alt="Vandelay" src="/${name}.svg">`);
  assert.deepEqual(customers(wall(...pasted)), THREE);
});

Deno.test("one picture of a whole wall names its logos in its label", () => {
  const picture = (alt: string) => wall(`<img alt="${alt}" src="/all.png">`);
  assert.deepEqual(customers(picture("Logos of Globex, Initech and Hooli")), THREE);
  assert.deepEqual(customers(picture("Ministry of Farms, Forests and Fisheries")), []);
});

Deno.test("names that lead to a site's other pages are customers only if those are stories", () => {
  const names = [...THREE, "Soylent"];
  const linked = (folder: string, inside: string[]) =>
    inside.map((one, at) => `<a href="/${folder}/page-${at}">${one}</a>`);
  const bare = (folder: string) => `<div>${linked(folder, logos(...names)).join("")}</div>`;
  assert.deepEqual(customers(bare("couriers")), []);
  assert.deepEqual(customers(bare("stories")), names);
  assert.deepEqual(customers(section("Customers", linked("help", names))), []);
});

Deno.test("cards stay under a caption whose rank their headings have", () => {
  const cards = THREE.map((name) => `<div><img src="/${name}.png"><h2>${name}</h2></div>`);
  assert.deepEqual(customers(section("Success stories", cards)), THREE);
});

const PRAISE = "<p>“It saves our warehouse a whole day of paperwork every week.”</p>";

Deno.test("logos that switch between quotations are customers under any caption", () => {
  const tabs = logos(...THREE).map((logo) => `<button>${logo}</button>`);
  const main = section("Fits your stack", [`<div>${tabs.join("")}</div>`, PRAISE]);
  assert.deepEqual(customers(main), THREE);
  assert.deepEqual(namesOn("integration", main), []);
});

Deno.test("a speaker with no role has an employer beneath, unless that is a trade or a label", () => {
  const signed = (...lines: string[]) =>
    customers(`<div>${PRAISE}<div>${lines.map((one) => `<p>${one}</p>`).join("")}</div></div>`);
  assert.deepEqual(signed("Maria Specimen", "Pied Piper Parcels"), ["Pied Piper Parcels"]);
  assert.deepEqual(signed("Maria Specimen", "Yacht Broker"), []);
  assert.deepEqual(signed("Phase II — Globex Bridge"), []);
  assert.deepEqual(signed("Maria Specimen, founder — Globex Summer Demo Day."), []);
});
