import type { Command } from 'commander'

/** These run from hook/start.ts, before any flag is parsed. They are here for `--help`. */
export function hookEntries(program: Command): void {
  program
    .command('pretooluse')
    .description('run the gate on a tool call, which an agent gives as JSON on standard input')
    .option('--agent <name>', 'the agent that is calling: claude-code (the default), codex, gemini or copilot')
    .addHelpText(
      'after',
      `\nExample:\n  echo '{"tool_name":"Bash","tool_input":{"command":"ls"}}' | bouncer pretooluse`,
    )
  program
    .command('event')
    .description('run the other hooks on an event, which Claude Code gives on standard input')
    .addHelpText('after', '\nExample:\n  bouncer event < stop-event.json')
  program.command('stop', { hidden: true }).description('only watches a Stop, and prints nothing')
  program.command('session-start', { hidden: true }).description('says what keeps the gate from working in full')
}
