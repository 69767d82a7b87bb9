import type { Turns } from '../../datasets/logs/turns.ts'
import type { HookCall } from '../serve.ts'
import type { Advice } from '../types.ts'
import type { Checker } from './checker.ts'

/** What each hook beside the gate is given. */
export interface WatchContext extends HookCall {
  checker: Checker
  /** The conversation so far, as the acting agent or subagent knows it. */
  turns: Turns
}

export interface WatchResult extends Advice {
  /** A check that could have stopped the call was not made in full, so no hook may approve it. */
  unsure?: boolean
}
