// What an item's answers cost when they were first given, and whether the server cut its state.
export const WORTH = `
ALTER TABLE store.judgment ADD COLUMN worth STRUCT(ms DOUBLE, input_tokens DOUBLE, output_tokens DOUBLE);
ALTER TABLE store.judgment ADD COLUMN server_truncated STRUCT("from" BIGINT, "to" BIGINT);
`
