"use client";

import { useEffect } from "react";
import "tagfall/element";
import { showResults } from "../../show-results.js";

export default function Page() {
  useEffect(showResults, []);
  return (
    <>
      <output id="page" />
      <output id="worker" />
      <label>
        Job title <input id="title" />
      </label>
      <tagfall-suggest model="jobs.tagfall" for="title" />
    </>
  );
}
