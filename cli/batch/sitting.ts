// `judge --reasoning me`: a sitting at which the user answers the run's questions.
import { statSync } from 'node:fs'
import { givenSql } from '../../datasets/labels/given.ts'
import { recordLabels } from '../../datasets/labels/labelling.ts'
import { hashKey } from '../../datasets/store/disk-map.ts'
import { readWhole } from '../../datasets/store/read-whole.ts'
import { select } from '../../datasets/store/sql.ts'
import { loadQuestions } from '../../engine/questions.ts'
import type { RunRequest } from '../../engine/run/open-run.ts'
import { Person, type PersonLabel } from '../../models/reasoners/person.ts'
import { toPersonAnswer } from '../../stages/item/correction.ts'
import type { Context, Result } from '../command.ts'
import { toQuestionSettings } from '../running/settings.ts'
import { withStore } from '../running/store.ts'
import type { JudgeFlags } from './judge.ts'
import { RunWatcher, showQuestions } from './sitting-screen.ts'

/** What one run of a sitting needs. */
export interface SittingRun {
  context: Context
  flags: JudgeFlags
  settings: Pick<RunRequest, 'reasoning' | 'blind' | 'stop'>
  isFirst: boolean
  /** The run used an answer that has been taken back, so it must deliver nothing. */
  willRunAgain(): boolean
  count(): { answered: number }
}

const MODEL_FLAGS = ['reasoningModel', 'reasoningConcurrency', 'reasoningTimeout', 'batch'] as const

/**
 * Calls `judge`, and again whenever the user has changed an answer that its run had used. A run is repeatable, so the
 * next one gets to the same place with no call and no question.
 */
export function withSitting(
  context: Context,
  paths: string[],
  flags: JudgeFlags,
  judge: (run: SittingRun) => Promise<Result>,
): Promise<Result> {
  if (MODEL_FLAGS.some((name) => flags[name] !== undefined))
    throw new Error(
      'with --reasoning me you give the answers, so leave out --batch, --reasoning-model, --reasoning-concurrency and --reasoning-timeout',
    )
  const { set } = loadQuestions(toQuestionSettings(flags), { ...context, warn() {} })
  const readsStdin = paths.some((path) => path === '-' || path === '/dev/stdin')
  const readsPipe = readsStdin || paths.some((path) => statSync(path, { throwIfNoEntry: false })?.isFIFO())

  return withStore(context, async (store) => {
    // The name of an unnamed job follows from its words, so it has no other wording.
    const asker = { set, job: flags.job ?? '' }
    const query = `SELECT replace(state_key::VARCHAR, '-', '') AS state_key, question, label FROM ${givenSql(asker)}`
    const earlier = store.isNew ? [] : await readWhole(store, (db) => select<PersonLabel>(db, query))
    return recordLabels(store, set, async (record) => {
      const watcher = new RunWatcher(context)
      const person = new Person({
        earlier,
        digest: hashKey,
        toAnswer: toPersonAnswer,
        store: (given) => record({ ...given, run_id: watcher.run?.id, job: flags.job, picked: 'asked' }),
        isAdaptive: flags.target !== undefined,
        canRunAgain: !readsPipe && flags.out !== '-',
      })
      const screen = { ...flags, page: flags.page || flags.port !== undefined || readsStdin, store, watcher }
      const closeScreen = showQuestions(context, person, screen)
      try {
        for (let isFirst = true; ; isFirst = false) {
          let isOutdated = false
          const result = await judge({
            context: { ...context, watch: watcher.watch },
            isFirst,
            flags: isFirst ? flags : { ...flags, fresh: false, yes: true },
            settings: { reasoning: person.backend, blind: true, stop: person.beginRun() },
            willRunAgain() {
              isOutdated = person.needsAnotherRun
              if (!isOutdated) person.close()
              return isOutdated
            },
            count: () => ({ answered: person.status().answered }),
          })
          if (!isOutdated) return result
        }
      } finally {
        person.close()
        await closeScreen()
      }
    })
  })
}
