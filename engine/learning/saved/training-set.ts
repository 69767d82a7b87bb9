import { hashKey } from '../../../datasets/store/disk-map.ts'
import type { TrainingText } from '../../../models/learned/cross-validation.ts'
import { type Features, hashFeatures, readStateText } from '../../../models/learned/features.ts'
import { listLabels } from '../../../models/learned/question-model.ts'
import type { Question } from '../../../policy/types.ts'

/** Training holds about twelve bytes for each feature, so this keeps it to a few hundred MB. */
const LIMITS = { texts: 50_000, features: 20_000_000 }
/** When a limit is passed, this share of the texts is kept. */
const SHRINK = 0.95

interface DistinctText {
  features: Features
  /** From 0 to 1, by the text's hash. */
  draw: number
  /** By question, how often each label was given. */
  votes: Map<string, Map<string, number>>
}

/** Gathers labelled states. Those that read the same count once, and past the limits a uniform sample is kept. */
export class TrainingSet {
  /** The share of the distinct texts that is kept. */
  share = 1
  private readonly texts = new Map<string, DistinctText>()
  private featureCount = 0

  constructor(private readonly limits = LIMITS) {}

  /** Takes a state's labels by question, each as `listLabels` writes it. */
  add(state: string, labels: [question: string, label: string][]): void {
    const votes = this.findOrAdd(state)?.votes
    if (!votes) return
    for (const [question, label] of labels) {
      const given = votes.get(question) ?? new Map<string, number>()
      votes.set(question, given.set(label, (given.get(label) ?? 0) + 1))
    }
    while (this.measureFullness() > 1 && this.texts.size > 1) this.shrink()
  }

  /** Takes a state that only tells how common its n-grams are, if there is ample room. */
  addUnlabelled(state: string): void {
    if (this.measureFullness() < 0.5) this.findOrAdd(state)
  }

  listFeatures(): Features[] {
    return [...this.texts.values()].map(({ features }) => features)
  }

  /** Every text with its commonest label for this question, in a random order that the input's order does not change. */
  listTexts(name: string, question: Question): TrainingText[] {
    const indexes = new Map(listLabels(question).map((label, at) => [label, at]))
    return [...this.texts.values()]
      .sort((a, b) => a.draw - b.draw)
      .map(({ features, votes }) => {
        const [commonest] = [...(votes.get(name) ?? [])].sort((a, b) => b[1] - a[1] || (a[0] < b[0] ? -1 : 1))
        return { features, label: commonest && indexes.get(commonest[0]) }
      })
  }

  private findOrAdd(state: string): DistinctText | undefined {
    const text = readStateText(state)
    const key = hashKey(text.replace(/\s+/g, ' ').trim())
    const draw = Number.parseInt(key.slice(0, 12), 16) / 16 ** 12
    if (draw >= this.share) return undefined
    if (!this.texts.has(key)) {
      const features = hashFeatures(text)
      this.featureCount += features.length
      this.texts.set(key, { features, draw, votes: new Map() })
    }
    return this.texts.get(key)
  }

  private measureFullness(): number {
    return Math.max(this.texts.size / this.limits.texts, this.featureCount / this.limits.features)
  }

  private shrink(): void {
    this.share *= SHRINK
    for (const [key, { draw, features }] of this.texts) {
      if (draw < this.share) continue
      this.texts.delete(key)
      this.featureCount -= features.length
    }
  }
}
