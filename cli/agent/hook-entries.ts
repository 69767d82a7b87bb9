import type { Command } from 'commander'

/** These run from hook/start.ts, before any flag is parsed. They are here for `--help`. */
export function hookEntries(program: Command): void {
  program
    .command('pretooluse')
    .description("the gate: reads an agent's tool call as JSON on standard input")
    .option('--agent <name>', 'whose JSON it is: claude-code (the default), codex, gemini or copilot')
    .addHelpText(
      'after',
      `\nExample:\n  echo '{"tool_name":"Bash","tool_input":{"command":"ls"}}' | bouncer pretooluse`,
    )
  program
    .command('event')
    .description("the other hooks: reads any other event's JSON on standard input")
    .addHelpText('after', '\nExample:\n  bouncer event < stop-event.json')
  program.command('stop', { hidden: true }).description('only watches a Stop, and prints nothing')
  program.command('session-start', { hidden: true }).description('says what keeps the gate from working in full')
}
