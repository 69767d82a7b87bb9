/** How people write a yes/no label, in lower case. */
export const YES_NO = { true: ['true', 'yes', 'y', 't', '1', '1.0'], false: ['false', 'no', 'n', 'f', '0', '0.0'] }
