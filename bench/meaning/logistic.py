"""Fits logistic regression on the first vectors that it is given, and prints it with its accuracy on the rest."""

import json
import sys

import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GridSearchCV

given = json.load(sys.stdin)
vectors, labels, count = np.array(given["vectors"]), np.array(given["labels"]), given["labelled"]
search = GridSearchCV(LogisticRegression(max_iter=1000), {"C": [1, 10, 100, 1000]})
model = search.fit(vectors[:count], labels[:count]).best_estimator_
head = dict(labels=model.classes_, weights=model.coef_.round(2), biases=model.intercept_.round(2))
accuracy = model.score(vectors[count:], labels[count:])
json.dump(dict(accuracy=accuracy, **{name: part.tolist() for name, part in head.items()}), sys.stdout)
