/** What a coding agent can tell a hook of. `other` is an event that no hook serves. */
export type EventKind =
  'session-start' | 'prompt' | 'before-tool' | 'after-tool' | 'tool-failure' | 'turn-end' | 'subagent-end' | 'other'

/** The hooks beside the gate, each with its modes. All are off until the user turns them on. */
export const HOOKS = {
  supervision: {
    modes: ['off', 'log', 'advise', 'enforce'],
    events: ['prompt', 'before-tool', 'after-tool', 'tool-failure', 'turn-end'],
    does: "checks edits, tool results, progress and the turn's closing message",
    sends: "your prompts and constraints, tool calls with their edits and output, and Claude's closing messages",
  },
  intent: {
    modes: ['off', 'log', 'guard', 'full'],
    events: ['prompt', 'before-tool'],
    does: 'checks whether each tool call is something that you asked for',
    sends: 'your last eight prompts, each tool call and the working folder',
  },
  stops: {
    modes: ['off', 'log'],
    events: ['turn-end'],
    does: 'notes whether Claude stopped only to ask for a go-ahead',
    sends: "Claude's closing messages",
  },
  verify: {
    modes: ['off', 'log', 'advise', 'enforce'],
    events: ['prompt', 'before-tool', 'after-tool', 'tool-failure', 'turn-end', 'subagent-end'],
    does: "checks Claude's and subagents' reports against the worktree and their tool output",
    sends: 'the claims that no fact settles, with passages of tool output and of the diff',
  },
  skills: {
    modes: ['off', 'log', 'advise'],
    events: ['prompt'],
    does: 'suggests an installed skill for a prompt',
    sends: "your prompts, and skills' names and descriptions",
  },
  capture: {
    modes: ['off', 'log'],
    events: ['prompt', 'before-tool', 'after-tool', 'tool-failure', 'turn-end'],
    does: 'keeps redacted hook payloads, for score-hook',
    sends: undefined,
  },
} as const

export type HookName = keyof typeof HOOKS
export type Hooks = { [Name in HookName]: (typeof HOOKS)[Name]['modes'][number] }

/** Lists the hooks that are on for a kind of event or, with none given, for any. */
export function listActiveHooks(hooks: Hooks, kind?: EventKind): HookName[] {
  const names = Object.keys(HOOKS) as HookName[]
  return names.filter((name) => hooks[name] !== 'off' && (!kind || HOOKS[name].events.some((each) => each === kind)))
}
