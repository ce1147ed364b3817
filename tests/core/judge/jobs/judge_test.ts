import assert from "node:assert/strict";
import * as fc from "fast-check";
import { judgeJobs } from "../../../../pipeline/core/judge/jobs/judge.ts";
import { watcher } from "../feeds/watch.ts";

const job = (key, title = `Engineer ${key}`, department = "Engineering") => (
  { key: String(key), title, department, location: "Oslo" }
);
const jobs = (from, to) => Array.from({ length: to - from }, (_, n) => job(from + n));

function watch(first, incomplete) {
  const next = watcher("jobs", judgeJobs);
  const then = (jobs, incomplete) => next({ jobs, incomplete });
  assert.deepEqual(then(first, incomplete).findings, []);
  return then;
}

Deno.test("a run's openings and closings are one signal that can be read", () => {
  const [finding, ...others] = watch(jobs(0, 20))(jobs(1, 23)).findings;
  assert.deepEqual([finding.title, finding.significance, finding.changes.length, others], [
    "Hiring 3 in Engineering: Engineer 20; Engineer 21; Engineer 22",
    2,
    4,
    [],
  ]);
  assert.equal(
    finding.summary,
    "Open roles: 20 → 22. By department: Engineering (3). By location: Oslo (3). " +
      "Closed 1 role: Engineer 0.",
  );
});

Deno.test("what closed while a board was read only in part is no freeze once it is whole", () => {
  const then = watch(jobs(0, 20), "the board gave 20 of its 24 jobs");
  then(jobs(20, 40), "the board gave 20 of its 24 jobs");
  const { findings, postings } = then(jobs(30, 40));
  assert.deepEqual([findings, postings.filter(({ open }) => !open).length], [[], 30]);
});

Deno.test("senior hires, surges and freezes weigh more than routine", () => {
  const base = jobs(0, 20);
  for (
    const [board, significance, title] of [
      [[...base, job(20), job(21, "VP of Sales", "Sales")], 4, /^Hiring 2 roles: VP of Sales; /],
      [[...base, job(21, "Director, Support")], 3, /Director/],
      [[...base, job(21, "Executive Assistant to the CEO")], 2, /Assistant/],
      [jobs(0, 30), 3, /^Hiring 10 in Engineering: .* and \d more$/],
      [jobs(0, 6), 3, /^Closed 14 of 20 open roles$/],
    ]
  ) {
    const [finding] = watch(base)(board).findings;
    assert.equal(finding.significance, significance, finding.title);
    assert.match(finding.title, title);
  }
});

Deno.test("closings alone are news only for a senior role", () => {
  const then = watch([...jobs(0, 9), job(9, "Head of Sales", "Sales")]);
  const { findings, changes } = then([...jobs(1, 9), job(9, "Head of Sales", "Sales")]);
  assert.deepEqual([findings, changes.map(({ verdict }) => verdict)], [[], ["noise"]]);
  const [{ title, summary }] = then(jobs(2, 9)).findings;
  assert.deepEqual([title, summary], [
    "No longer hiring: Head of Sales (Sales, Oslo)",
    "Open roles: 9 → 7.",
  ]);
});

Deno.test("a job that is retitled, reposted or briefly taken down is not a hire", () => {
  const then = watch(jobs(0, 3));
  const edited = [job(0, "Platform Engineer"), job(9, "Engineer 1"), job(2)];
  const { findings, postings } = then(edited);
  assert.deepEqual(findings, []);
  assert.deepEqual(postings.map(({ key, open }) => [key, open]), [["9", true], ["1", false], [
    "0",
    true,
  ]]);
  assert.equal(then(edited.slice(0, 2)).postings.length, 1);
  assert.deepEqual(then(edited).findings, []);
});

Deno.test("an incomplete board opens jobs but closes none", () => {
  const then = watch(jobs(0, 10));
  const { fault, titles, postings } = then(jobs(8, 11), "the board gave 3 of its 11 jobs");
  assert.match(fault.detail, /3 of its 11/);
  assert.deepEqual([titles, postings.length], [["Hiring: Engineer 10 (Engineering, Oslo)"], 1]);
  assert.deepEqual(then(jobs(0, 11)).postings, []);
});

Deno.test("the rest of a board that was first seen in part is not news", () => {
  const { findings, postings } = watch(jobs(0, 3), "cut short")(jobs(0, 30));
  assert.deepEqual([findings, postings.length], [[], 27]);
});

Deno.test("a suddenly empty board is believed only when the next run agrees", () => {
  const then = watch(jobs(0, 10));
  for (const _outage of [1, 2]) {
    const { fault, unsettled, postings } = then([]);
    assert.deepEqual([fault.status, unsettled, postings], ["failing", true, undefined]);
    assert.deepEqual(then(jobs(0, 10)).postings, []);
  }
  then([]);
  assert.deepEqual(then([]).titles, ["Closed 10 of 10 open roles"]);
});

Deno.test("replaying the postings gives the last whole board", async () => {
  const board = fc.uniqueArray(fc.nat(15), { minLength: 1 });
  await fc.assert(
    fc.property(fc.array(fc.tuple(board, fc.boolean())), board, (weeks, last) => {
      const then = watch([]);
      const open = new Set();
      for (const [keys, cut] of [...weeks, [last, false]]) {
        const { postings, changes, findings } = then(
          keys.map((key) => job(key)),
          cut ? "cut" : undefined,
        );
        for (const posting of postings) open[posting.open ? "add" : "delete"](+posting.key);
        assert.deepEqual(
          findings.flatMap((finding) => finding.changes),
          changes.filter(({ verdict }) => verdict === "signal"),
        );
      }
      assert.deepEqual(open, new Set(last));
    }),
    { seed: 1 },
  );
});

Deno.test("a board that moves to another system tells only the job that is new", () => {
  const moved = jobs(0, 6).map((one) => ({ ...one, key: `n${one.key}`, location: "Oslo, NO" }));
  assert.deepEqual(watch(jobs(0, 5))(moved).titles, ["Hiring: Engineer 5 (Engineering, Oslo, NO)"]);
});

Deno.test("a job posted again after a gap, or beside its old posting, is no second hire", () => {
  const [rest, old, again] = [jobs(0, 7), job(50, "VP of Sales"), job(51, "VP of Sales")];
  const afterGap = watch([...rest, old]);
  afterGap(rest);
  assert.deepEqual(afterGap([...rest, again]).titles, []);

  const overlapping = watch([...rest, old]);
  assert.deepEqual(overlapping([...rest, old, again]).titles, []);
  assert.deepEqual(overlapping([...rest, again]).titles, []);

  const monthsLater = watch([...rest, old]);
  for (let week = 0; week < 6; week++) monthsLater(rest);
  assert.match(monthsLater([...rest, again]).titles.join(), /^Hiring: VP of Sales/);
});
