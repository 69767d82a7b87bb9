import type { Command } from 'commander'
import { isBackend } from '../../models/backend.ts'
import { openJudge } from '../../models/open.ts'
import { DEFAULT_TIMEOUT_MS, JUDGE_NAMES } from '../../models/providers.ts'
import { Stop } from '../../models/stop.ts'
import type { Context, Result, ToAction } from '../command.ts'
import { milliseconds, positiveInteger, positiveNumber } from '../flags/values.ts'
import { stopOnSignals } from '../running/watch.ts'

interface WorkerFlags {
  queue: string
  backend: string
  model?: string
  concurrency?: number
  rate?: number
  timeout: number
  json?: boolean
}

/** The others have no model of their own to answer with. */
const WORKER_JUDGES = JUDGE_NAMES.filter((name) => name !== 'rules' && name !== 'learned')

export function workerCommand(program: Command, toAction: ToAction): void {
  program
    .command('worker')
    .summary('answer the requests of "judge --queue"')
    .description(
      'Answer the requests of "bouncer judge --queue" with this machine\'s backend and keys, until you stop it.',
    )
    .requiredOption('--queue <url>', 'the address of Redis or Valkey, as redis://host:6379')
    .option('--backend <name>', `the judge that answers: ${WORKER_JUDGES.join(', ')}`, 'auto')
    .option('--model <name>', "which of the backend's models to use")
    .option('--concurrency <n>', 'the most requests at once on this worker', positiveInteger)
    .option('--rate <n>', 'the most requests a second over all workers; give each the same', positiveNumber)
    .option('--timeout <ms>', 'how long to wait for one reply', milliseconds, DEFAULT_TIMEOUT_MS)
    .option('--json', 'print the count of answers as JSON on stopping')
    .addHelpText('after', '\nExample:\n  bouncer worker --queue redis://queue.internal --backend local')
    .action(toAction(runWorkerCommand))
}

async function runWorkerCommand(context: Context, flags: WorkerFlags): Promise<Result> {
  const { say } = context
  const { queue, model, timeout, concurrency, rate } = flags
  const { runWorker } = await import('../../models/queue/worker.ts')
  const backend = await openJudge(flags.backend, { model, timeoutMs: timeout, onProgress: say })
  if (!isBackend(backend)) throw new Error(`a worker needs a model, and the ${flags.backend} backend has none`)
  const stop = new Stop()
  const ignoreSignals = stopOnSignals(stop)
  try {
    const answered = await runWorker(queue, { concurrency, rate, backend, stop, say })
    say(`Answered ${answered} requests`)
    if (stop.cause?.because !== 'interrupted') throw new Error(stop.cause?.message)
    return { json: { answered } }
  } finally {
    ignoreSignals()
    await backend.close?.()
  }
}
