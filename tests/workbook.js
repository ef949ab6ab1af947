// Small workbooks, written without the engine.

import { crc32 } from "node:zlib";

/** An archive with no compression. */
export function zip(files) {
  const numbers = (bytes, ...values) => Buffer.from(new (bytes === 2 ? Uint16Array : Uint32Array)(values).buffer);
  const [body, directory] = [[], []];
  for (const [name, content] of Object.entries(files).map((entry) => entry.map((text) => Buffer.from(text)))) {
    const facts = [
      numbers(2, 20, 0, 0, 0, 33),
      numbers(4, crc32(content), content.length, content.length),
      numbers(2, name.length, 0),
    ];
    const offset = Buffer.concat(body).length;
    directory.push(numbers(4, 0x02014b50), numbers(2, 20), ...facts, numbers(2, 0, 0, 0), numbers(4, 0, offset), name);
    body.push(numbers(4, 0x04034b50), ...facts, name, content);
  }
  const [count, sizes] = [Object.keys(files).length, [directory, body].map((part) => Buffer.concat(part).length)];
  const end = [numbers(4, 0x06054b50), numbers(2, 0, 0, count, count), numbers(4, ...sizes), numbers(2, 0)];
  return Buffer.concat([...body, ...directory, ...end]);
}

/** One sheet of text cells, with more XML after its rows. */
export function xlsx(name, rows, after = "") {
  const cell = (value) => `<c t="inlineStr"><is><t>${value}</t></is></c>`;
  const data = rows.map((row, at) => `<row r="${at + 1}">${row.map(cell).join("")}</row>`).join("");
  const link = (type, target) =>
    `<Relationships><Relationship Id="a" Type="relationships/${type}" Target="${target}"/></Relationships>`;
  const buffer = zip({
    "[Content_Types].xml": "<Types/>",
    "_rels/.rels": link("officeDocument", "xl/workbook.xml"),
    "xl/workbook.xml": `<workbook xmlns:r="r"><sheets><sheet name="Sheet1" sheetId="1" r:id="a"/></sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": link("worksheet", "worksheets/sheet1.xml"),
    "xl/worksheets/sheet1.xml": `<worksheet><sheetData>${data}</sheetData>${after}</worksheet>`,
  });
  return { name, mimeType: "", buffer };
}
