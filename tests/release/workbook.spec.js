// A tagged workbook, as LibreOffice sees it.

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join, parse } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "@playwright/test";
import { tagFile } from "tagfall/records";
import { findLibreOffice } from "../../scripts/setup.js";
import { root } from "../../scripts/shell.js";
import { tagfall } from "../samples.js";

const CLAIMS = join(root, "tests/fixtures/workbooks/claims.xlsx");
const TRAINING = "answer,label\nhead chef,0111\npastry baker,0112\nnight plumber,21\njunior binman,22\n";

/** Runs in a page, for its XML parser: each cell that holds something, with its type, value, formula, text and style. */
function cellsOf(xml) {
  const book = new DOMParser().parseFromString(xml, "text/xml");
  const all = (parent, name) => [...parent.getElementsByTagName(name)];
  const styles = new Map(all(book, "style:style").map((style) => [style.getAttribute("style:name"), style.innerHTML]));
  const cells = {};
  for (const sheet of all(book, "table:table")) {
    const repeats = (element, what) => Number(element.getAttribute(`table:number-${what}-repeated`) ?? 1);
    const columns = all(sheet, "table:table-column").flatMap((column) =>
      Array(repeats(column, "columns")).fill(column),
    );
    let line = 1;
    for (const row of all(sheet, "table:table-row")) {
      let column = 0;
      for (const cell of row.children) {
        const attributes = Object.fromEntries([...cell.attributes].map(({ name, value }) => [name, value]));
        const { "table:style-name": style, ...stored } = attributes;
        if (cell.childElementCount > 0) {
          cells[`${sheet.getAttribute("table:name")}!${String.fromCharCode(65 + column)}${line}`] = {
            ...stored,
            paragraphs: all(cell, "text:p").map((paragraph) => paragraph.textContent),
            links: all(cell, "text:a").map((link) => link.getAttribute("xlink:href")),
            style: styles.get(style ?? columns[column].getAttribute("table:default-cell-style-name")),
            visibility: columns[column].getAttribute("table:visibility"),
          };
        }
        column += repeats(cell, "columns");
      }
      line += repeats(row, "rows");
    }
  }
  const ranges = all(book, "table:database-range").map((range) => range.getAttribute("table:target-range-address"));
  return { cells, ranges };
}

test("LibreOffice finds every cell of a tagged workbook as it was", async ({ page }) => {
  const path = (name) => test.info().outputPath(name);
  writeFileSync(path("train.csv"), TRAINING);
  tagfall("train", path("train.csv"), "--keep-rare-words", "-o", path("model.tagfall"));
  tagfall("tag", path("model.tagfall"), CLAIMS, "--known", path("train.csv"), "-o", path("native.xlsx"));
  const known = [{ text: "head chef", labels: ["0111"] }];
  const tagged = await tagFile(readFileSync(path("model.tagfall")), readFileSync(CLAIMS), { known });
  writeFileSync(path("package.xlsx"), await tagged.export("xlsx").bytes());

  const files = [CLAIMS, path("native.xlsx"), path("package.xlsx")];
  const profile = `-env:UserInstallation=${pathToFileURL(path("profile"))}`;
  execFileSync(findLibreOffice(), [profile, "--headless", "--convert-to", "fods", "--outdir", path(""), ...files]);
  const opened = (file) => page.evaluate(cellsOf, readFileSync(path(`${parse(file).name}.fods`), "utf8"));
  const [original, ...outputs] = await Promise.all(files.map(opened));

  expect(original.cells["Claims!D4"]).toMatchObject({ "office:value": "12345678", paragraphs: ["012-34-5678"] });
  expect(original.cells["Cover!B1"]["table:formula"]).toContain("SUM");
  expect(original.cells["Claims!J5"].links).toEqual(["https://example.org/5"]);
  expect(original.ranges).toEqual(["Lists.A1:Lists.B3", "Claims.A3:Claims.J8"]);
  for (const { cells, ranges } of outputs) {
    const own = Object.entries(cells).filter(([name]) => !/^Claims![K-X]/.test(name));
    expect(Object.fromEntries(own)).toEqual(original.cells);
    // The records' own range grows over the tags, so that sorting keeps them together.
    expect(ranges).toEqual(["Lists.A1:Lists.B3", "Claims.A3:Claims.X8"]);
    expect(cells["Claims!K3"]).toMatchObject({ paragraphs: ["tag"], style: cells["Claims!J3"].style });
    expect(cells["Claims!K4"]).toMatchObject({ paragraphs: ["0111"], "office:value-type": "string", visibility: null });
  }
});
