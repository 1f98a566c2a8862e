/** Every page that can be opened without making a move. */
export const PAGES = [
  "/",
  "/poker",
  "/poker/scores",
  "/poker/history",
  "/poker/help",
  "/yahtzee",
  "/yahtzee/scores",
  "/yahtzee/history",
  "/yahtzee/review",
  "/yahtzee/advise",
  "/yahtzee/help",
  "/planets",
  "/planets/scores",
  "/planets/join",
  "/planets/help",
  "/data",
];
