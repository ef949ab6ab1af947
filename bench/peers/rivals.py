"""The peers, on one thread. A model's size is gzipped, with what it needs to read a text."""

import csv
import pickle

import omikuji
from hiclass import LocalClassifierPerParentNode
from sklearn.svm import LinearSVC

from corpus import rows_of, stems
from measure import Stopwatch, gzipped_size, output_of

# Above this many labels a full softmax would train for hours.
FASTTEXT_SOFTMAX_LABELS = 2000


def run_omikuji(corpus, trees):
    parameters = omikuji.Model.default_hyper_param()
    parameters.n_trees = trees
    with Stopwatch() as training:
        model = omikuji.Model.train_on_data(str(corpus.scratch / "train.svm"), parameters, n_threads=1)
    folder = corpus.scratch / f"omikuji-{trees}"
    model.save(str(folder))
    rankings = [[label for label, _ in model.predict(pairs, top_k=5)] for pairs in rows_of(corpus.test.vectors)]
    size = corpus.vectorizer_bytes + sum(gzipped_size(file.read_bytes()) for file in folder.iterdir())
    seconds = training.cpu + corpus.vectorizing.cpu
    return {**corpus.precisions(rankings), "bytes": size, "seconds": seconds, "from_vectors": training.cpu}


def run_hiclass(corpus):
    """It gives one label, and needs a tree."""
    with open(corpus.taxonomy, encoding="utf-8", newline="") as lines:
        parents = {record["id"]: record["parent"] for record in csv.DictReader(lines)}
    lineages = {}
    for label, number in corpus.label_numbers.items():
        lineages[number] = [label]
        while parent := parents[lineages[number][0]]:
            lineages[number].insert(0, parent)
    model = LocalClassifierPerParentNode(LinearSVC(dual=True, tol=0.1))
    with Stopwatch() as training:
        model.fit(corpus.train.vectors, [lineages[label] for [label] in corpus.train.labels])
    rankings = [[corpus.label_numbers[path[-1]]] for path in model.predict(corpus.test.vectors)]
    size = corpus.vectorizer_bytes + gzipped_size(pickle.dumps(model))
    return {"p1": corpus.precisions(rankings)["p1"], "bytes": size, "seconds": training.cpu + corpus.vectorizing.cpu}


def run_fasttext(corpus):
    """Trains on stems, then quantizes."""
    examples, queries, model = (corpus.scratch / f"fasttext{suffix}" for suffix in ("-train.txt", "-test.txt", ""))
    marked = lambda labels, text: " ".join([*(f"__label__{label}" for label in labels), *stems(text)]) + "\n"
    examples.write_text("".join(map(marked, corpus.train.labels, corpus.train.texts)), encoding="utf-8")
    queries.write_text("".join(marked([], text) for text in corpus.test.texts), encoding="utf-8")

    files = ("-input", examples, "-output", model, "-thread", 1)
    schedule = ("-epoch", 100, "-loss", "hs") if corpus.trained_labels > FASTTEXT_SOFTMAX_LABELS else ("-epoch", 25)
    # The output matrix can be quantized only if it has more rows than there are centroids.
    quantizing = ("-qnorm", "-qout") if corpus.trained_labels > 256 else ("-qnorm",)
    with Stopwatch() as training:
        output_of("fasttext", "supervised", *files, "-lr", 0.5, *schedule)
        output_of("fasttext", "quantize", *files, *quantizing)
    quantized = model.with_suffix(".ftz")
    answers = output_of("fasttext", "predict", quantized, queries, 5).replace("__label__", "").splitlines()
    rankings = [list(map(int, answer.split())) for answer in answers]
    return {**corpus.precisions(rankings), "bytes": gzipped_size(quantized.read_bytes()), "seconds": training.cpu}
