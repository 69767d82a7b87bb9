export const FOLD_STATE = `
-- The key of each new label, until store.correction is in step with it.
CREATE TABLE store.relabelled (state_key UUID);
-- Where each table's last row group starts, and how many bytes of journals were folded since it was begun.
CREATE TABLE store.tail (name VARCHAR, first_row BIGINT, bytes BIGINT);
`
