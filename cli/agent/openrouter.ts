import { spawnSync } from 'node:child_process'
import { homedir } from 'node:os'
import { join } from 'node:path'
import type { Command } from 'commander'
import { type Context, EXIT, type Result, type ToAction } from '../command.ts'

/** Credentials, and settings that would choose another provider. */
const DROPPED_VARIABLES = [
  'CLAUDE_CODE_OAUTH_TOKEN',
  'ANTHROPIC_CUSTOM_HEADERS',
  'CLAUDE_CODE_USE_BEDROCK',
  'CLAUDE_CODE_USE_VERTEX',
  'CLAUDE_CODE_USE_FOUNDRY',
  'CLAUDE_CODE_USE_MANTLE',
  'CLAUDE_CODE_USE_ANTHROPIC_AWS',
  'CLAUDE_CODE_USE_ANTHROPIC_GOOGLE_CLOUD',
  'CLAUDE_CODE_USE_GATEWAY',
]

export function openrouterCommand(program: Command, toAction: ToAction): void {
  program
    .command('openrouter')
    .summary('start Claude Code with OpenRouter as its provider')
    .description(
      'Run claude with $OPENROUTER_API_KEY as its token, and settings of its own in ~/.claude-openrouter. The key is never written down.',
    )
    .argument('[args...]', 'arguments for Claude Code; put -- before --help or --version')
    .allowUnknownOption()
    .addHelpText('after', '\nExample:\n  bouncer openrouter --plugin-dir /path/to/bouncer/hook/plugin')
    .action(toAction(startClaude))
}

function startClaude(context: Context, args: string[]): Result {
  const key = context.env.OPENROUTER_API_KEY?.trim()
  if (!key) throw new Error('OPENROUTER_API_KEY is not set')
  const env = {
    ...context.env,
    ANTHROPIC_BASE_URL: 'https://openrouter.ai/api',
    ANTHROPIC_AUTH_TOKEN: key,
    // Anthropic's credentials would go to OpenRouter too.
    ANTHROPIC_API_KEY: '',
    ...Object.fromEntries(DROPPED_VARIABLES.map((name) => [name, undefined])),
    CLAUDE_CONFIG_DIR: join(homedir(), '.claude-openrouter'),
  }
  // Ctrl-C is Claude Code's to handle.
  process.on('SIGINT', () => {})
  const { status, error } = spawnSync('claude', args, { env, stdio: 'inherit' })
  if (error)
    throw new Error(`cannot start claude: ${(error as NodeJS.ErrnoException).code}; is Claude Code on the PATH?`)
  // Claude Code's own status is passed on, except for 2.
  return { status: status === null || status === 2 ? EXIT.failed : status }
}
