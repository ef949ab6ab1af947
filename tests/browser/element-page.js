// What the tests of <tagfall-suggest> share.

export const PLUMBERS = /Plumbers and heating/;

/** Puts a form in the page, and leaves the element undefined. */
export async function writeForm(page, attributes = "", model = "jobs.tagfall") {
  await page.evaluate(
    ([attributes, model]) => {
      document.body.innerHTML = `<main><h1>Vacancy</h1><form id="vacancy">
        <label>Job title <input id="title"></label>
        <fieldset id="around">
          <label for="tags">Occupation</label>
          <tagfall-suggest id="tags" model="${model}" for="title" name="code" ${attributes}></tagfall-suggest>
        </fieldset>
        <p><button type="reset">Clear</button> <button>Send</button> <b id="sent"></b></p>
      </form></main>`;
      document.forms[0].onsubmit = (event) => {
        event.preventDefault();
        document.querySelector("#sent").textContent = "Sent";
      };
    },
    [attributes, model],
  );
  return {
    title: page.getByLabel("Job title"),
    element: page.locator("tagfall-suggest"),
    submitted: () => page.evaluate(() => new FormData(document.forms[0]).getAll("code")),
    isValid: () => page.evaluate(() => document.forms[0].checkValidity()),
  };
}

export const define = (page) => page.evaluate(async () => void (await import("./tagfall/element/index.js")));

export async function showForm(page, attributes, model) {
  const form = await writeForm(page, attributes, model);
  await define(page);
  return form;
}
