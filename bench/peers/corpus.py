"""One corpus, as each contender takes it."""

import csv
import gzip
import re
from dataclasses import dataclass

import numpy
import Stemmer
from sklearn.feature_extraction.text import ENGLISH_STOP_WORDS, TfidfVectorizer

from measure import Stopwatch, gzipped_size

TAXONOMIES = {
    "jobs": "jobs/taxonomy.csv",
    "naics": "naics/taxonomy.csv",
    "medline-titles": "medline/mtrees.txt",
    "medline": "medline/mtrees.txt",
    "reuters": None,
    "yso": None,
}
STEMMER = Stemmer.Stemmer("english")


def stems(text):
    tokens = re.split(r"\W+", text.lower())
    return [STEMMER.stemWord(token) for token in tokens if token and token not in ENGLISH_STOP_WORDS]


@dataclass
class Split:
    file: object
    texts: list
    labels: list
    vectors: object = None


class Corpus:
    """Labels are numbered, and texts become sublinear TF-IDF vectors of their stems."""

    def __init__(self, folder, name, scratch):
        self.name, self.scratch = name, scratch
        self.taxonomy = TAXONOMIES[name] and folder / TAXONOMIES[name]
        self.label_numbers = {}
        self.train = self.read(folder / name / "train.csv.gz")
        self.trained_labels = len(self.label_numbers)
        self.test = self.read(folder / name / "test.csv.gz")

        vectorizer = TfidfVectorizer(analyzer=stems, sublinear_tf=True, dtype=numpy.float32)
        with Stopwatch() as self.vectorizing:
            self.train.vectors = vectorizer.fit_transform(self.train.texts)
        self.test.vectors = vectorizer.transform(self.test.texts)
        terms, idf = " ".join(vectorizer.get_feature_names_out()), vectorizer.idf_.astype(numpy.float32)
        self.vectorizer_bytes = gzipped_size(terms.encode()) + gzipped_size(idf.tobytes())
        for split in ("train", "test"):
            self.write_vectors(getattr(self, split), scratch / f"{split}.svm")

    def read(self, file):
        with gzip.open(file, "rt", encoding="utf-8", newline="") as lines:
            records = list(csv.DictReader(lines))
        number = lambda label: self.label_numbers.setdefault(label, len(self.label_numbers))
        labels = [[number(label) for label in record["labels"].split("|")] for record in records]
        return Split(file, [record["text"] for record in records], labels)

    def write_vectors(self, split, file):
        split.vectors.sort_indices()
        with open(file, "w") as out:
            out.write(f"{len(split.texts)} {split.vectors.shape[1]} {self.trained_labels}\n")
            for labels, pairs in zip(split.labels, rows_of(split.vectors)):
                out.write(" ".join([",".join(map(str, labels)), *(f"{at}:{value:.5f}" for at, value in pairs)]) + "\n")

    def precisions(self, rankings):
        """P@1 and P@5 of each test document's best labels."""
        assert len(rankings) == len(self.test.labels)
        right = lambda k: sum(label in truth for truth, best in zip(self.test.labels, rankings) for label in best[:k])
        return {f"p{k}": 100 * right(k) / k / len(rankings) for k in (1, 5)}


def rows_of(matrix):
    columns, values = matrix.indices.tolist(), matrix.data.tolist()
    for start, end in zip(matrix.indptr, matrix.indptr[1:]):
        yield list(zip(columns[start:end], values[start:end]))
