import type { Command } from 'commander'
import type { Price } from '../../policy/types.ts'
import { price } from '../flags/values.ts'

export interface ReportFlags {
  set?: string
  out?: string
  policy?: string
  price?: Record<string, Price>
  json?: boolean
}

export function reportCommand(program: Command): void {
  program
    .command('report')
    .summary('write a run up as one HTML page')
    .description('Write a self-contained page for a judge, calibrate or measure run.')
    .argument('[run]', 'a run id, or the start of one', 'last')
    .option('--set <name>', "that set's last run")
    .option('--out <file>', 'default: reports/out/<run>.html, at the top of the checkout')
    .option('--price <model=in[/out]>', 'for a million tokens, as judge=0.04 or reasoning=3/15; repeatable', price)
    .option('--policy <file>', 'the policy that holds the prices')
    .option('--json', 'print the path as JSON')
    .addHelpText('after', '\nExample:\n  bouncer report --out triage.html')
    .action(async (run: string, flags: ReportFlags) => (await import('./report-run.ts')).runReport(run, flags))
}
