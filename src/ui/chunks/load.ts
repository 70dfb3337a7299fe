/** The app's three lazy chunks, each with one entry module. Only the shell and the games' definitions load them. */
export const loadRound = (): Promise<typeof import('./round')> => import('./round');
export const loadScreens = (): Promise<typeof import('./screens')> => import('./screens');
export const loadWordGames = (): Promise<typeof import('./word-games')> => import('./word-games');
