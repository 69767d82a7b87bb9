import type { Command } from 'commander'

/** These run from hook/start.ts, before any flag is parsed. They are here for `--help`. */
export function hookEntries(program: Command): void {
  program.command('pretooluse').description("the gate: reads Claude Code's PreToolUse JSON on standard input")
  program.command('event').description("the other hooks: reads any other event's JSON on standard input")
  program.command('stop', { hidden: true }).description('only watches a Stop, and prints nothing')
  program.command('session-start', { hidden: true }).description('says what keeps the gate from working in full')
}
