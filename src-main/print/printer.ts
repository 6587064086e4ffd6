export type Printer = object;
