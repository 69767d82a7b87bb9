import type { Agent } from '../../types.ts'
import { PAYLOAD_KEYS, readEvent } from './payload.ts'
import { formatReply } from './reply.ts'

export const CLAUDE_CODE: Agent = { readEvent, formatReply, allowCommand: '/bouncer:allow', keys: PAYLOAD_KEYS }
