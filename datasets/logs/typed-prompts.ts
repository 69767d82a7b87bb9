// Shared by Claude Code's adapter and the reader of its transcripts.

/** Claude Code submits these as prompts, and they hold an agent's or a tool's words. */
const NOT_THE_USERS =
  /^\s*(?:<(?:task-notification|system-reminder|(?:teammate|agent|cross-session)-message|channel|local-command-std|bash-std)|Another Claude session sent a message)/

export const isTypedByUser = (prompt: string): boolean => prompt.trim() !== '' && !NOT_THE_USERS.test(prompt)
