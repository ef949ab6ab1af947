import { StrictMode, useState } from "react";
import { createRoot } from "react-dom/client";
import type { Tagger } from "tagfall";
import "tagfall/element/react";
import type { TagfallSuggest } from "tagfall/element/react";

function Vacancy() {
  const [code, setCode] = useState("");
  const [others, setOthers] = useState(["2231", "2232"]);
  const [tagger, setTagger] = useState<Tagger>();
  const [isLocked, setLocked] = useState(false);
  return (
    <>
      <form id="vacancy">
        <input id="title" aria-label="Job title" />
        <tagfall-suggest
          id="code"
          model="jobs.tagfall"
          for="title"
          name="code"
          top={3}
          required
          disabled={isLocked}
          value={code}
          onChange={(event) => setCode(event.currentTarget.value)}
          onload={(event) => setTagger((event.target as TagfallSuggest).tagger)}
        />
        <tagfall-suggest id="fixed" tagger={tagger} name="fixed" value="5434" text-legend="Former job" />
        <button type="reset">Clear</button>
      </form>
      <tagfall-suggest
        id="others"
        form="vacancy"
        for="title"
        name="others"
        values={others}
        multiple
        tagger={tagger}
        onChange={(event) => setOthers(event.currentTarget.values)}
      />
      <button onClick={() => setCode("2211")}>Make it a doctor</button>
      <button onClick={() => setLocked(!isLocked)}>Lock</button>
      <p id="state">{`${code} and ${others}`}</p>
    </>
  );
}

createRoot(document.querySelector("#app") as Element).render(
  <StrictMode>
    <Vacancy />
  </StrictMode>,
);

export const mistakes = () => [
  // @ts-expect-error There is no such attribute.
  <tagfall-suggest modle="jobs.tagfall" />,
  // @ts-expect-error `values` is an array.
  <tagfall-suggest values="2231" />,
];
