/** The hooks beside the gate, each with its modes. All are off until the user turns them on. */
export const HOOKS = {
  supervision: {
    modes: ['off', 'log', 'advise', 'enforce'],
    events: ['UserPromptSubmit', 'PreToolUse', 'PostToolUse', 'PostToolUseFailure', 'Stop'],
    does: "checks edits, tool results, progress and the turn's closing message",
    sends: "your prompts and constraints, tool calls with their edits and output, and Claude's closing messages",
  },
  intent: {
    modes: ['off', 'log', 'guard', 'full'],
    events: ['UserPromptSubmit', 'PreToolUse'],
    does: 'holds each tool call against what you asked for',
    sends: 'your last eight prompts, each tool call and the working folder',
  },
  stops: {
    modes: ['off', 'log'],
    events: ['Stop'],
    does: 'notes whether Claude stopped only to ask for a go-ahead',
    sends: "Claude's closing messages",
  },
  verify: {
    modes: ['off', 'log', 'advise', 'enforce'],
    events: ['PostToolUse', 'PostToolUseFailure', 'Stop', 'SubagentStop'],
    does: "holds Claude's and subagents' reports against the worktree and their tool output",
    sends: 'the claims that no fact settles, with passages of tool output and of the diff',
  },
  skills: {
    modes: ['off', 'log', 'advise'],
    events: ['UserPromptSubmit'],
    does: 'suggests an installed skill for a prompt',
    sends: "your prompts, and skills' names and descriptions",
  },
  capture: {
    modes: ['off', 'log'],
    events: ['UserPromptSubmit', 'PreToolUse', 'PostToolUse', 'PostToolUseFailure', 'Stop'],
    does: 'keeps redacted hook payloads, for score-hook',
    sends: undefined,
  },
} as const

export type HookName = keyof typeof HOOKS
export type Hooks = { [Name in HookName]: (typeof HOOKS)[Name]['modes'][number] }

/** Lists the hooks that are on for one of Claude Code's events. An empty `event` stands for any. */
export function listActiveHooks(event: string, hooks: Hooks): HookName[] {
  const names = Object.keys(HOOKS) as HookName[]
  return names.filter(
    (name) => hooks[name] !== 'off' && (event === '' || HOOKS[name].events.some((each) => each === event)),
  )
}
