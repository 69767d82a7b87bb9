import { suggestName } from '../../util/nearest.ts'
import { loadQuestions } from '../questions.ts'
import type { Host } from '../session.ts'
import type { QuestionSettings } from '../settings.ts'
import { isCurrent, readVariants, type Variant, writeStamps } from './variants.ts'

interface StampOptions extends QuestionSettings, Host {
  /** The folder of the variants, in place of the shipped one. */
  variants?: string
  /** Renews stale stamps too. */
  restamp?: boolean
}

export interface StampReport {
  stamped: number
  stale: Pick<Variant, 'place' | 'question'>[]
}

/** Marks the variants of the named questions, or of `all`, as written for today's wording. */
export async function stampVariants(names: string[], options: StampOptions): Promise<StampReport> {
  const { set } = loadQuestions(options, options)
  const known = Object.keys(set.questions)
  const isAll = names.includes('all') && !known.includes('all')
  if (isAll && options.restamp)
    throw new Error('--restamp needs the questions by name, since each stale variant must be read again')
  const questions = isAll ? known : names
  const unknown = questions.find((name) => !known.includes(name))
  if (unknown) throw new Error(`--stamp: no question "${unknown}"${suggestName(unknown, known)}`)

  const variants = await readVariants(set, options.variants)
  const isStale = (variant: Variant): boolean => !!variant.base && !isCurrent(variant, set)
  const due = variants.filter(
    (each) => questions.includes(each.question) && (!each.base || (options.restamp && isStale(each))),
  )
  writeStamps(due, set)
  return { stamped: due.length, stale: variants.filter(isStale).map(({ place, question }) => ({ place, question })) }
}
