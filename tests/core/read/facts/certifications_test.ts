import assert from "node:assert/strict";
import { factsOn, namesOn, site } from "./reading.ts";

Deno.test("a certification has one name, and counts only where it is claimed", () => {
  const cases: [string, string[]][] = [
    ["<p>We are SOC2 Type 2 certified. Our SOC 2 report is on request.</p>", ["SOC 2 Type II"]],
    ["<p>ISO/IEC 27001:2022 · HIPAA</p>", ["ISO 27001", "HIPAA"]],
    [`<img src="badges/iso_9001.png">`, ["ISO 9001"]],
    ["<p>Acme ist DSGVO-konform.</p>", ["GDPR"]],
    ["<p>We do not hold SOC 2 or ISO 27001 certifications.</p>", []],
    ["<div><h3>SOC 2</h3><span>In progress</span></div><p>SOC 2 certified</p>", []],
    ["<p>Cards go to a PCI-compliant payment provider.</p>", []],
    ["<p>Automate compliance with HIPAA and GDPR.</p>", []],
    ["<h2>Frameworks</h2><ul><li>SOC 2<li>HIPAA</ul>", []],
    [`<a href="/gdpr">GDPR</a>`, []],
    ["<p>Payments are handled by Stripe, a certified PCI service provider.</p>", []],
    ["<p>Acme is built on SOC 2-certified infrastructure.</p>", []],
    ["<p>We help growing companies achieve compliance with HIPAA.</p>", []],
    ["<table><tr><td>Globex<td>Hosting<td>SOC 2 Type II</table>", []],
    ["<div><h3>ISO 27001 certification</h3><span>Q3 2031</span></div>", []],
    ["<p>HIPAA is a law of which most clinics have heard long before they are ready.</p>", []],
    ["<h2>GDPR compliance</h2>", ["GDPR"]],
    ["<h2>PCI obligations</h2>", []],
  ];
  for (const [main, names] of cases) assert.deepEqual(namesOn("certification", main), names, main);
});

Deno.test("a seller of compliance holds only the standards that it was audited for", () => {
  const html = site(
    "<p>Our checks cover compliance with GDPR, HIPAA, LGPD and PIPEDA.</p><p>SOC 2 certified</p>",
  ).replace("<title>Acme", "<title>Acme: compliance for parcels");
  assert.deepEqual(factsOn("certification", html).map(({ name }) => name), ["SOC 2"]);
});

Deno.test("the maker of known software is not its own supplier", () => {
  const html = site("<p>Trello is ISO 27001 certified.</p><footer>© 2030 Trello</footer>");
  assert.deepEqual(factsOn("certification", html).map(({ name }) => name), ["ISO 27001"]);
});
