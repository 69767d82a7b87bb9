import { once } from 'node:events'
import { type Command, InvalidArgumentError } from 'commander'
import { Stop } from '../../models/stop.ts'
import type { Context, Result, ToAction } from '../command.ts'
import { wholeNumber } from '../flags/values.ts'
import { withStore } from '../running/store.ts'
import { stopOnSignals } from '../running/watch.ts'

interface ReviewFlags {
  port?: number
  open: boolean
  json?: boolean
}

const HIGHEST_PORT = 65535

export function reviewCommand(program: Command, toAction: ToAction): void {
  program
    .command('review')
    .summary('look at results and correct them in a browser')
    .description('Serve a page on this machine, to search, correct, download and compare runs. Ctrl-C stops it.')
    .argument('[run]', 'the run to open: its id, the start of one, or "last"')
    .option('--port <n>', 'the port to serve it on (default: a free one)', parsePort)
    .option('--no-open', 'print the address, but open no browser')
    .option('--json', 'print the address as JSON')
    .addHelpText('after', '\nExample:\n  bouncer review last')
    .action(toAction(runReview))
}

function parsePort(written: string): number {
  const port = wholeNumber(written)
  if (port > HIGHEST_PORT) throw new InvalidArgumentError(`Expected a port up to ${HIGHEST_PORT}.`)
  return port
}

async function runReview(
  context: Context,
  name: string | undefined,
  { port, open, json }: ReviewFlags,
): Promise<Result> {
  const { startReview } = await import('../../reports/review/server.ts')
  const { findStoredRun } = await import('../../datasets/store/recording.ts')
  const { readWhole } = await import('../../datasets/store/read-whole.ts')
  const { loadPrices } = await import('../../engine/measure/measure.ts')
  return withStore(context, async (store) => {
    const run = name && (await readWhole(store, (db) => findStoredRun(db, name))).run_id
    const { url, close } = await startReview({
      store,
      port,
      open,
      run,
      loadPrices: () => loadPrices({ home: context.home }),
    })
    const stop = new Stop()
    const ignoreSignals = stopOnSignals(stop)
    context.stdout.write(`${json ? JSON.stringify({ url }) : url}\n`)
    context.say('The review page is at that address until you press Ctrl-C.')
    await once(stop.requested, 'abort')
    ignoreSignals()
    await close()
    return {}
  })
}
