"""Tagfall, through its command line. Its times include reading the files and saving the model."""

import json
import sys

from measure import TARGET, Stopwatch, output_of

CLI = TARGET / "release" / "tagfall"
# A shorter run is made three times, and the median counts.
SHORT_SECONDS = 10
# A child's peak memory counts what it was forked with, so a small process starts it.
WITH_PEAK_MEMORY = (
    "import resource, subprocess, sys;"
    "subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL);"
    "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss * (1 if sys.platform == 'darwin' else 1024))"
)


def run_tagfall(corpus, name, *options, threads=1):
    taxonomy = ("--taxonomy", corpus.taxonomy) if corpus.taxonomy else ()
    model = corpus.scratch / f"{name}.tagfall"
    return train(model, corpus.train.file, *taxonomy, *options, "--threads", threads) | judge(corpus, model, corpus.test.file)


def run_tagfall_on_vectors(corpus):
    """What Omikuji does and no more: a learned tree, no labels' names, no calibration."""
    model, options = corpus.scratch / "vectors.tagfall", ("--keep-rare-words", "--no-calibration", "--threads", 1)
    return train(model, corpus.scratch / "train.svm", *options) | judge(corpus, model, corpus.scratch / "test.svm")


def train(model, *arguments):
    def turn():
        with Stopwatch() as training:
            memory = output_of(sys.executable, "-IS", "-c", WITH_PEAK_MEMORY, CLI, "train", *arguments, "-o", model)
        return {"seconds": training.cpu, "wall": training.wall, "memory": int(memory), "bytes": model.stat().st_size}

    turns = [turn()]
    if turns[0]["wall"] < SHORT_SECONDS:
        turns += [turn(), turn()]
    return sorted(turns, key=lambda turn: turn["wall"])[len(turns) // 2]


def judge(corpus, model, test):
    report = json.loads(output_of(CLI, "eval", model, test, "--json"))
    # A row that has no text counts as missed, as it does for the peers.
    points = 100 * report["documents"] / len(corpus.test.texts)
    precisions = {f"p{at['k']}": points * at["precision"] for at in report["atK"] if at["k"] in (1, 5)}
    return {**precisions, "f1": 100 * report["micro"]["f1"]}
