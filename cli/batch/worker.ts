import type { Command } from 'commander'
import { BACKEND_NAMES, DEFAULT_TIMEOUT_MS, openBackend } from '../../models/registry.ts'
import { Stop } from '../../models/stop.ts'
import { milliseconds, positiveInteger, positiveNumber } from '../flags/values.ts'
import { print, say } from '../io.ts'
import { interruptible } from '../running/drain.ts'

interface WorkerFlags {
  queue: string
  backend: string
  model?: string
  concurrency?: number
  rate?: number
  timeout: number
  json?: boolean
}

export function workerCommand(program: Command): void {
  program
    .command('worker')
    .summary('answer the requests of "judge --queue"')
    .description("Answer a queue's requests with this machine's backend and keys, until stopped.")
    .requiredOption('--queue <url>', 'Redis or Valkey, as redis://host:6379')
    .option('--backend <name>', BACKEND_NAMES.join(', '), 'auto')
    .option('--model <name>', "the backend's model")
    .option('--concurrency <n>', 'the most requests in flight on this worker', positiveInteger)
    .option('--rate <n>', 'the most requests a second over all workers; give each the same', positiveNumber)
    .option('--timeout <ms>', 'for one attempt of one request', milliseconds, DEFAULT_TIMEOUT_MS)
    .option('--json', 'print the count of answers as JSON on stopping')
    .addHelpText('after', '\nExample:\n  bouncer worker --queue redis://queue.internal --backend local')
    .action(runWorker)
}

async function runWorker({ queue, model, timeout, ...flags }: WorkerFlags): Promise<void> {
  const { work } = await import('../../models/queue/worker.ts')
  const backend = await openBackend(flags.backend, { model, timeoutMs: timeout, onProgress: say })
  const stop = new Stop()
  try {
    if (backend.rulesOnly) throw new Error('a worker needs a model, and the rules backend has none')
    const answered = await interruptible(stop, () => work(queue, { ...flags, backend, stop, say }))
    say(`Answered ${answered} requests`)
    if (stop.cause?.because !== 'interrupted') throw new Error(stop.cause?.message)
    if (flags.json) print(JSON.stringify({ answered }))
  } finally {
    await backend.close?.()
  }
}
