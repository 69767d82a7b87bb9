import type { Command } from 'commander'

/** These run from hook/start.ts, before any flag is parsed. They are here for `--help`. */
export function hookCommands(program: Command): void {
  program.command('pretooluse').description("the gate: reads Claude Code's PreToolUse JSON on standard input")
  program.command('session-start', { hidden: true }).description('says what keeps the gate from working in full')
}
