// Apart from the writers, so that a command can list the formats without loading them.

export const OUTPUT_FORMATS = ['json', 'jsonl', 'csv', 'tsv', 'xlsx', 'arrow', 'parquet'] as const
export type OutputFormat = (typeof OUTPUT_FORMATS)[number]
