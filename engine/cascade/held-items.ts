import { SpillFile } from '../../datasets/store/spill-file.ts'
import type { Question, QuestionSet, Questions } from '../../policy/types.ts'
import type { Item } from '../../stages/item/item.ts'
import { NumberList } from '../../util/number-list.ts'

/** What a later pass never reads. The entry and the call also hold secrets, which must not reach the disk. */
const LEFT_OUT = { entry: undefined, call: undefined, questions: undefined }

/** Items that wait for a later pass, to be read in any order. With no path they stay in memory. */
export class HeldItems {
  private readonly file: SpillFile | undefined
  private readonly ends = new NumberList()
  private readonly texts: string[] = []
  private readonly questions: Questions

  constructor(set: QuestionSet, path?: string) {
    this.file = path === undefined ? undefined : new SpillFile(path)
    this.questions = { ...set.questions, ...set.probes }
  }

  add(item: Item): void {
    // A row counts an item's parts, and takes its own fields from `unsent`.
    const lighter = { parts: item.parts?.map(() => ''), data: item.unsent ? {} : item.data }
    const json = JSON.stringify({ ...item, ...LEFT_OUT, ...lighter, asked: Object.keys(item.questions) })
    if (!this.file) {
      this.texts.push(json)
      return
    }
    const [bytes, at] = this.file.extend(Buffer.byteLength(json))
    bytes.write(json, at)
    this.ends.push(this.file.size)
  }

  /** Gives a new copy each time. */
  get(index: number): Item {
    const start = index > 0 ? this.ends.get(index - 1) : 0
    const json = this.file?.read(start, this.ends.get(index) - start).toString() ?? this.texts[index]
    const item: Item & { asked: string[] } = JSON.parse(json as string)
    item.questions = Object.fromEntries(item.asked.map((name) => [name, this.questions[name] as Question]))
    return item
  }

  close(): void {
    this.file?.close()
  }
}
