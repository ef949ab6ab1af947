"""Trains LIBSVM on the problem that libsvm.rs sends, and answers with its decisions and its CPU time."""

import json
import sys
import time

from libsvm.svm import gen_svm_nodearray, libsvm, svm_parameter, svm_problem
from libsvm.svmutil import svm_train

request = json.load(sys.stdin)
train, test = ([{feature + 1: value for feature, value in row} for row in request[part]] for part in ("train", "test"))
test = [gen_svm_nodearray(row)[0] for row in test]
problem = svm_problem([0] * len(train), train)

decisions, seconds = [], 0.0
for positives in map(set, request["positives"]):
    for row in range(len(train)):
        problem.y[row] = 1 if row in positives else -1
    start = time.process_time()
    model = svm_train(problem, svm_parameter(request["options"]))
    seconds += time.process_time() - start
    decisions.append([libsvm.svm_predict(model, row) > 0 for row in test])
json.dump([decisions, seconds], sys.stdout)
