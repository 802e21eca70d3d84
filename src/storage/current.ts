// The format that is written today. Only migrations name a version.

export * from './version-4.ts';
