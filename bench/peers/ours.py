"""Tagfall, through its command line. Its times include reading the files and saving the model."""

import json
import sys

from measure import TARGET, Stopwatch, output_of

CLI = TARGET / "release" / "tagfall"
# A shorter run is repeated, and the median counts.
SHORT_SECONDS, TURNS = 10, 7
# A child's peak memory counts what it was forked with, so a small process starts it.
WITH_PEAK_MEMORY = (
    "import resource, subprocess, sys;"
    "subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL);"
    "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss * (1 if sys.platform == 'darwin' else 1024))"
)


def run_tagfall(corpus, name, *options):
    model = corpus.scratch / f"{name}.tagfall"
    [cost] = train([model, *from_text(corpus, *options), "--threads", 1])
    return cost | judge(corpus, model, corpus.test.file)


def race_threads(corpus, name_on_one, name_on_two, *options):
    one, two = (corpus.scratch / f"{name}.tagfall" for name in (name_on_one, name_on_two))
    arguments = from_text(corpus, *options)
    on_one, on_two = train([one, *arguments, "--threads", 1], [two, *arguments, "--threads", 2])
    assert one.read_bytes() == two.read_bytes(), "the model depends on the number of threads"
    return on_one | judge(corpus, one, corpus.test.file), on_two


def from_text(corpus, *options):
    return [corpus.train.file, *(("--taxonomy", corpus.taxonomy) if corpus.taxonomy else ()), *options]


def run_tagfall_on_vectors(corpus):
    """What Omikuji does and no more: a learned tree, no labels' names, no calibration."""
    model, options = corpus.scratch / "vectors.tagfall", ("--keep-rare-words", "--no-calibration", "--threads", 1)
    [cost] = train([model, corpus.scratch / "train.svm", *options])
    return cost | judge(corpus, model, corpus.scratch / "test.svm")


def train(*runs):
    """Each run is a model's path and then the arguments. They take turns, so that a slow spell falls on all alike."""

    def cost(model, *arguments):
        with Stopwatch() as training:
            memory = output_of(sys.executable, "-IS", "-c", WITH_PEAK_MEMORY, CLI, "train", *arguments, "-o", model)
        return {"seconds": training.cpu, "wall": training.wall, "memory": int(memory), "bytes": model.stat().st_size}

    turns = [[cost(*run) for run in runs]]
    if turns[0][0]["wall"] < SHORT_SECONDS:
        turns += [[cost(*run) for run in runs] for _ in range(TURNS - 1)]
    return [sorted(costs, key=lambda cost: cost["wall"])[len(costs) // 2] for costs in zip(*turns)]


def judge(corpus, model, test):
    report = json.loads(output_of(CLI, "eval", model, test, "--json"))
    # A row that has no text counts as missed, as it does for the peers.
    points = 100 * report["documents"] / len(corpus.test.texts)
    precisions = {f"p{at['k']}": points * at["precision"] for at in report["atK"] if at["k"] in (1, 5)}
    return {**precisions, "f1": 100 * report["micro"]["f1"]}
