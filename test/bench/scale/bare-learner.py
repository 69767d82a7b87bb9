"""The least that scikit-learn can do: hash a file's texts into the learner's n-grams, and predict. It prints the seconds
that those two steps took, so starting Python, reading and training are left out, and nothing is stored."""

import json
import sys
import time

from scipy.sparse import hstack
from sklearn.feature_extraction.text import HashingVectorizer
from sklearn.linear_model import LogisticRegression

shared = {"n_features": 2**18, "alternate_sign": False}
words = HashingVectorizer(ngram_range=(1, 2), token_pattern=r"\w+", **shared)
characters = HashingVectorizer(analyzer="char_wb", ngram_range=(3, 4), **shared)


def read(path):
    with open(path, encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def hash_features(items):
    texts = [item["text"] for item in items]
    return hstack([words.transform(texts), characters.transform(texts)], format="csr")


examples, items = read(sys.argv[1]), read(sys.argv[2])
model = LogisticRegression().fit(hash_features(examples), [example["label"] for example in examples])
started = time.perf_counter()
model.predict_proba(hash_features(items))
print(time.perf_counter() - started)
