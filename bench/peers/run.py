"""Runs Tagfall and its peers side by side, and rewrites docs/results/peers.md. `npm run bench:peers` sets up and calls this.

    run.py CORPORA [NAME…]

Each corpus is one run. The results of those that are not named are kept from their last runs.
"""

import json
import shutil
import sys
from pathlib import Path

from corpus import TAXONOMIES, Corpus
from measure import ROOT, TARGET, output_of
from ours import race_threads, run_tagfall, run_tagfall_on_vectors
from report import publish
from rivals import run_fasttext, run_hiclass, run_omikuji

WORK = TARGET / "peers"
PUBLIC = "--keep-rare-words"
SINGLE_LABEL = ("jobs", "naics")


def race(corpus):
    on_one, on_two = race_threads(corpus, "public", "two", PUBLIC)
    results = {
        "Tagfall": on_one,
        "two threads": on_two,
        "Tagfall, rare words left out": run_tagfall(corpus, "private"),
        "vectors": run_tagfall_on_vectors(corpus),
        "Omikuji, 1 tree": run_omikuji(corpus, trees=1),
        "Omikuji, 3 trees": run_omikuji(corpus, trees=3),
    }
    if corpus.name in SINGLE_LABEL:
        results["Tagfall, 200 kB"] = run_tagfall(corpus, "small", PUBLIC, "--max-size", "200kB")
        results["hiclass"] = run_hiclass(corpus)
    results["native"] = json.loads(output_of(TARGET / "release" / "tagging-race", corpus.scratch))
    # On yso fastText would train for half an hour, and the corpus is more than a tab takes.
    if corpus.name != "yso":
        results["fastText"] = run_fasttext(corpus)
        results["browser"] = race_in_browser(corpus)
    return results


def race_in_browser(corpus):
    (corpus.scratch / "texts.json").write_text(json.dumps(corpus.test.texts))
    shutil.copyfile(corpus.train.file, corpus.scratch / "train.csv.gzip")
    if corpus.taxonomy:
        shutil.copyfile(corpus.taxonomy, corpus.scratch / "taxonomy")
    native_timer = TARGET / "release" / "training-time"
    return json.loads(output_of("node", ROOT / "bench/peers/browser.js", WORK, corpus.name, native_timer))


if __name__ == "__main__":
    folder, *names = sys.argv[1:]
    if unknown := set(names) - set(TAXONOMIES):
        raise SystemExit(f"no corpus is called {unknown.pop()}; choose from {', '.join(TAXONOMIES)}")
    for name in names or TAXONOMIES:
        print(f"Racing on {name}", file=sys.stderr)
        shutil.rmtree(WORK / name, ignore_errors=True)
        (WORK / name).mkdir(parents=True)
        (WORK / f"{name}.json").write_text(json.dumps(race(Corpus(Path(folder).resolve(), name, WORK / name)), indent=1))
    files = {name: WORK / f"{name}.json" for name in TAXONOMIES}
    publish({name: json.loads(file.read_text()) for name, file in files.items() if file.exists()})
