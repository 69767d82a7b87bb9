import { LEDGER } from './007-ledger.ts'

// An item with no text needs no verdict, so the ledger does not call its run unchecked.
export const EMPTY = `
DROP VIEW ledger;
${LEDGER.replace("(summary->>'judged')::BIGINT", "$& + coalesce((summary->>'empty')::BIGINT, 0)")}`
