import { WHOLE_TEXT } from '../../../models/backend.ts'
import { calibrationGraph } from '../../../stages/graph.ts'
import { newItem } from '../../../stages/item/item.ts'
import { awaitLearner, isAwaitingLearner } from '../../../stages/learned.ts'
import { countNoun } from '../../../util/terminal.ts'
import { Calibration } from '../../calibrate/calibration.ts'
import { isPipe } from '../../calibrate/input.ts'
import type { LabelledInput } from '../../calibrate/settings.ts'
import type { Session } from '../../session.ts'
import { createLabelReader } from './label-reader.ts'
import { TrainingSet } from './training-set.ts'
import type { Gathered, LearnOptions } from './types.ts'

/** Reads labelled items as a calibration does, up to where a judge would be asked. Nothing is stored. */
export async function gatherFromItems(
  session: Session,
  input: LabelledInput,
  options: LearnOptions,
): Promise<Gathered> {
  const calibration = await Calibration.open(session, input, { ...options, from: undefined })
  if (!isPipe(calibration.input)) await calibration.readLabels()
  const { set, reading } = calibration.asking
  const given = await calibration.readTerminalLabels()
  const prepare = calibrationGraph({
    ...reading,
    set,
    given,
    window: WHOLE_TEXT,
    answerWith: awaitLearner,
    sparesEmpty: true,
  })
  const readLabels = createLabelReader(set.questions)
  const examples = new TrainingSet()
  const faults = { count: 0, first: '' }
  let seq = 0
  for await (const entry of calibration.openItems(calibration.input)) {
    options.signal?.throwIfAborted()
    const item = newItem(entry, ++seq)
    const { labels = {}, error, place } = await prepare(item)
    if (error && faults.count++ === 0) faults.first = `${place} ${error.message}`
    if (!isAwaitingLearner(item)) continue
    const asked = readLabels(labels, place).filter(([name]) => name in item.questions)
    examples.add(item.state as string, asked)
  }
  if (faults.count > 0) options.warn?.(`${countNoun(faults.count, 'item')} could not be read, first ${faults.first}`)
  return { set, examples, policy: typeof options.policy === 'string' ? options.policy : undefined }
}
