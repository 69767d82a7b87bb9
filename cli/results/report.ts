import type { Command } from 'commander'
import type { Price } from '../../policy/types.ts'
import type { Context, Result, ToAction } from '../command.ts'
import { price } from '../flags/values.ts'
import { withStore } from '../running/store.ts'

interface ReportFlags {
  set?: string
  out?: string
  policy?: string
  price?: Record<string, Price>
  json?: boolean
}

export function reportCommand(program: Command, toAction: ToAction): void {
  program
    .command('report')
    .summary('write a run up as one HTML page')
    .description('Write a self-contained page for a judge, calibrate or measure run.')
    .argument('[run]', 'a run id, or the start of one', 'last')
    .option('--set <name>', 'use the last run of this set of questions')
    .option('--out <file>', "where to write it (default: reports/out/<run>.html, at the project's root)")
    .option(
      '--price <model=in[/out]>',
      'US dollars for a million tokens, as judge=0.04 or reasoning=3/15; repeatable',
      price,
    )
    .option('--policy <file>', 'the policy that holds the prices')
    .option('--json', 'print the path as JSON')
    .addHelpText('after', '\nExample:\n  bouncer report --out triage.html')
    .action(toAction(runReport))
}

async function runReport(context: Context, name: string, flags: ReportFlags): Promise<Result> {
  const { writeRunPage } = await import('../../reports/html/write.ts')
  const { loadPrices } = await import('../../engine/measure/measure.ts')
  const { set, out, policy, price } = flags
  const options = { set, out, loadPrices: () => loadPrices({ policy, price, home: context.home }) }
  const written = await withStore(context, (store) => writeRunPage(store, name, options))
  return { json: written, text: written.out }
}
