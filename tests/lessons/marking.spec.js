// The teachers' marking, on files as students hand them in and as spreadsheets leave them.

import { expect } from "@playwright/test";
import { csvParse, dsvFormat } from "d3-dsv";
import { readFileSync } from "node:fs";
import { rowsToHandIn } from "../../www/exercises/handIn.ts";
import { linkValuesOf } from "../../www/exercises/sheet.ts";
import { toCsv } from "../../www/frame/download.ts";
import { kitchenAndGarden, printDocuments } from "../../www/lessons/reading/documents.ts";
import { markFiles } from "../../www/marking/mark.ts";
import { answerRows, byLesson, studentRows, withoutRepeats } from "../../www/marking/results.ts";
import { samples, sheetsAt, SILENT, test } from "./site.js";

/** Cost's sheet 3 has b = 4, h = 3 and c = 1.2: the first, third and fifth of these are right, and one is blank. */
const ANSWERS = ["84", "13", "0.76", "", "It costs more"];
const VERDICTS = [true, false, true, false, true];

async function handIn(inWorker, { student = "Student A", lesson = "cost", query = "", answers = ANSWERS } = {}) {
  const { make, sheets, basis } = await sheetsAt(`#/${lesson}?${query}`, inWorker);
  const link = `https://school.example/#/${lesson}?${new URLSearchParams(linkValuesOf(sheets, basis, 3))}`;
  const work = (await make(3)).map((exercise, at) => ({ exercise, answer: answers[at], tries: 1 }));
  return rowsToHandIn({ student, lesson, sheet: 3, link, data: "" }, work);
}

async function mark(inWorker, contents) {
  const files = Object.entries(contents).map(
    ([name, body]) => new File([Array.isArray(body) ? toCsv(body) : body], name),
  );
  return markFiles({ files, dataSets: samples }, inWorker, SILENT);
}

const verdictsOf = ({ marks }) => marks.map(({ correct }) => correct);

test("a file gets the same marks after Excel has saved it", async ({ inWorker }) => {
  const rows = await handIn(inWorker, { student: "Zoë" });
  const excel = rows.map((row) => ({ ...row, correct: String(row.correct).toUpperCase() }));
  const european = excel.map((row) => ({ ...row, answer: row.answer.replace(".", ","), correct: "WAHR" }));
  const text = (delimiter, rows) => dsvFormat(delimiter).format(rows).replaceAll("\n", "\r\n");
  const windows = (text) => Buffer.from(text.replaceAll("’", "\x92").replace(/[^\0-\xff]/g, "?"), "latin1");

  const { marked, refused } = await mark(inWorker, {
    "exported.csv": rows,
    "ansi.csv": windows(text(",", excel)),
    "semicolons.csv": windows(text(";", european)),
    "unicode.txt": Buffer.from(`\uFEFF${text("\t", excel)}`, "utf16le"),
    "sorted.csv": excel.toReversed(),
    "titled.csv": `Class 4b,,,,,,,,,\r\n,,,,,,,,,\r\n${text(",", excel)}\r\n,,,,,,,,,\r\n`,
  });
  expect(refused).toEqual([]);
  expect(marked.map((sheet) => [sheet.student, verdictsOf(sheet), sheet.notes])).toEqual(
    Array(6).fill(["Zoë", VERDICTS, []]),
  );
  expect(withoutRepeats(marked).counted).toHaveLength(1);
});

test("every lesson's sheet is made again from its link alone", async ({ inWorker }) => {
  const rewritten = kitchenAndGarden.training.with(1, { text: "Oil, “salt” & 100% basil #1?", positive: true });
  const files = {};
  for (const [lesson, query] of [
    ["reading", `stop=true&${new URLSearchParams({ documents: printDocuments(rewritten) })}`],
    ["reading", "data=jobs&stems=false"],
    ["descent", "data=jobs"],
    ["tail", "data=jobs"],
    ["reduction", ""],
  ]) {
    const { make } = await sheetsAt(`#/${lesson}?${query}`, inWorker);
    const answers = [];
    for (const { choices, check } of await make(3)) {
      let right;
      for (const guess of choices ?? []) if ((await check(guess)).correct) right = guess;
      answers.push(right ?? "2");
    }
    files[`${lesson} ${query.length}.csv`] = await handIn(inWorker, { lesson, query, answers });
  }
  const { marked, refused } = await mark(inWorker, files);
  expect(refused).toEqual([]);
  expect(marked.map(verdictsOf)).toEqual(Object.values(files).map((rows) => rows.map(({ correct }) => correct)));
  for (const sheet of marked) expect(verdictsOf(sheet)).toContain(true);
  expect(marked[0].data).toBe("Kitchen and garden, rewritten, with a stop list");
});

test("editing a file wins no marks", async ({ inWorker }) => {
  const rows = await handIn(inWorker);
  const { marked, refused } = await mark(inWorker, {
    "verdicts.csv": rows.map((row) => ({ ...row, correct: true })),
    "deleted.csv": rows.filter(({ correct }) => correct),
    "guesses.csv": [...rows, { ...rows[1], answer: "12" }],
    "question.csv": rows.with(1, { ...rows[1], question: "What is 6 + 7?" }),
    "link.csv": rows.map((row) => ({ ...row, link: row.link.replace("sheet=3", "sheet=4") })),
  });
  expect(marked.map(verdictsOf)).toEqual([VERDICTS, VERDICTS, VERDICTS]);
  expect(marked.map(({ notes }) => notes[0])).toEqual([
    "Question 2 is wrong, though the file says otherwise.",
    "Question 2 is missing from the file.",
    "Question 2 stands 2 times, and its first answer counts.",
  ]);
  expect(refused.map(({ file }) => file)).toEqual(["question.csv", "link.csv"]);
  expect(refused[0].reason).toContain("lacks 1 of its 5 questions");
});

test("the first release's files are marked where their sheet still exists", async ({ inWorker }) => {
  const old = csvParse(readFileSync("tests/fixtures/answers-1.csv", "utf8"));
  const elsewhere = old.map((row) => ({ ...row, link: "https://school.example/#/reading?chapter=exercises" }));
  const { marked, refused } = await mark(inWorker, { "old.csv": old, "rewritten.csv": elsewhere });
  expect(marked.map(verdictsOf)).toEqual([[true, true, false, false, true]]);
  expect(marked[0].notes.join(" ")).toMatch(/Question 3 is wrong.*earlier version/);
  expect(studentRows(marked, [])[0].student).toBe("No name (old.csv)");
  expect(refused[0].reason).toMatch(/earlier version.*claims 4 right/);
});

test("each file that cannot be marked says why, and the others are marked", async ({ inWorker }) => {
  const rows = await handIn(inWorker);
  const linked = (link) => rows.map((row) => ({ ...row, link }));
  const { marked, refused } = await mark(inWorker, {
    "figure.csv": [{ rank: 1, name: "Humans", documents: 12 }],
    "picture.png": readFileSync("www/public/app-icon.png"),
    "empty.csv": "",
    "header.csv": "student,lesson,sheet,question,answer,correct,tries,link\n",
    "own.csv": linked("#/tail?data=own"),
    "page.csv": linked("#/constructor"),
    "good.csv": rows,
  });
  expect(marked.map(({ file }) => file)).toEqual(["good.csv"]);
  expect(refused.map(({ reason }) => reason)).toEqual(
    [/no column “student”/, /not a file that/, /not a file that/, /no answers/, /own data/, /does not lead/].map(
      (reason) => expect.stringMatching(reason),
    ),
  );
});

test("a class's results count each student once, and keep their text from running", async ({ inWorker }) => {
  const first = await handIn(inWorker);
  const later = await handIn(inWorker, { student: "student  a", answers: ANSWERS.with(1, "12") });
  const other = await handIn(inWorker, { student: "=SUM(A1)", answers: ANSWERS.with(0, "=1+1") });
  const { marked } = await mark(inWorker, {
    "later.csv": later.map((row) => ({ ...row, exported: "2999-01-01T00:00:00.000Z" })),
    "pasted.csv": new Blob([toCsv(first), (await toCsv(other).text()).replace("\uFEFF", "")]),
    "copy.csv": other,
  });
  const { counted, repeats } = withoutRepeats(marked);
  expect(counted.map(({ student, file }) => `${student} ${file}`)).toEqual([
    "=SUM(A1) pasted.csv",
    "student  a later.csv",
  ]);
  expect(repeats.map(({ reason }) => reason).join(" ")).toMatch(/It has 3 right, but “later.csv”.*count once/);

  const [{ questions }] = byLesson(counted);
  expect(questions.map(({ right, wrong, blank }) => `${right}${wrong}${blank}`)).toEqual([
    "110",
    "110",
    "200",
    "002",
    "200",
  ]);

  const saved = toCsv(answerRows(counted, () => first[0].link));
  expect(csvParse(await saved.text())[0]).toMatchObject({ student: "'=SUM(A1)", answer: "'=1+1" });
  expect((await mark(inWorker, { "all.csv": saved })).marked.map(verdictsOf)).toEqual(counted.map(verdictsOf));
});
