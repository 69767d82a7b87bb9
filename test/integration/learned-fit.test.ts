// Sets the learner's fit beside scikit-learn's LogisticRegression, on the same vectors of real texts.
import { expect, test } from 'vitest'
import { hashFeatures, readStateText } from '../../models/learned/features.ts'
import { softmax } from '../../models/learned/linear-model.ts'
import { QuestionModel } from '../../models/learned/question-model.ts'
import { INVERSE_PENALTY, Trainer } from '../../models/learned/trainer.ts'
import { computeIdf } from '../../models/learned/weighting.ts'
import { dataRows, LABELLED_SETS, python } from '../support/real.ts'
import { workspace } from '../support/workspace.ts'

// The intercept is one of our features. For two classes scikit-learn fits the difference of our two weight vectors,
// whose penalty is half as large.
const REFERENCE = `
import json, numpy as np
from scipy.sparse import csr_matrix
from sklearn.linear_model import LogisticRegression
data = json.load(open('vectors.json'))
rows, labels = data['vectors'], np.array(data['labels'])
_, columns = np.unique(np.concatenate([row['indices'] for row in rows]), return_inverse=True)
starts = np.cumsum([0] + [len(row['indices']) for row in rows])
X = csr_matrix((np.concatenate([row['values'] for row in rows]), columns, starts))
C = ${INVERSE_PENALTY} * (2 if labels.max() == 1 else 1)
model = LogisticRegression(C=C, fit_intercept=False, tol=1e-9, max_iter=5000).fit(X[::2], labels[::2])
print(json.dumps(model.predict_proba(X).tolist()))
`

const CASES = {
  'two classes': () =>
    dataRows('sms-spam.jsonl')
      .slice(0, 2000)
      .map(({ text, label }) => ({ text, label: String(label) })),
  'ten classes': () => {
    const rows = dataRows('banking77.jsonl')
    const intents = [...new Set(rows.map(({ intent }) => intent))].slice(0, 10)
    return rows.filter(({ intent }) => intents.includes(intent)).map(({ text, intent }) => ({ text, label: intent }))
  },
}

test.each(Object.keys(CASES))(
  'the probabilities for %s are scikit-learn’s, on seen and unseen texts',
  LABELLED_SETS,
  async (name) => {
    const rows = CASES[name]()
    const features = rows.map(({ text }) => hashFeatures(readStateText(JSON.stringify({ text }))))
    const criteria = Object.fromEntries(rows.map(({ label }) => [label, null]))
    const model = new QuestionModel({ type: 'choice', instructions: 'Which?', criteria }, computeIdf(features))
    const labels = rows.map(({ label }) => model.labels.indexOf(label))
    const trainer = new Trainer(model.linear)
    const vectors = features.map((each, at) => {
      const { vector } = model.encode({ features: each })
      if (at % 2 === 0) trainer.add(vector, labels[at])
      const { indices, values, length } = vector
      return { indices: [...indices.subarray(0, length)], values: [...values.subarray(0, length)] }
    })
    const expected = python(workspace({ 'vectors.json': JSON.stringify({ vectors, labels }) }).dir, REFERENCE)

    function measureGaps() {
      const ours = new Float64Array(model.labels.length)
      const gaps = features.map((each, at) => {
        model.predict({ features: each })
        softmax(model.scores, ours)
        return Math.max(...ours.map((p, label) => Math.abs(p - expected[at][label])))
      })
      return { mean: gaps.reduce((a, b) => a + b) / gaps.length, largest: Math.max(...gaps) }
    }
    await trainer.fit()
    expect(measureGaps().mean, 'where the product stops fitting').toBeLessThan(0.01)
    await trainer.fit({ tolerance: 1e-7, maxPasses: 200 })
    expect(measureGaps().largest, 'at convergence').toBeLessThan(0.005)
  },
)
