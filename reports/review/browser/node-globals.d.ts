// The page imports the server's types, whose files use this part of Node's `performance`. The browser's hides it.
interface Performance extends Pick<typeof import('node:perf_hooks').performance, 'eventLoopUtilization'> {}
