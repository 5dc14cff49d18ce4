// The seconds of a heat's result, as `game.py` counts them: before the first author, for each
// answer, and after the last.
export const [LEAD, EACH, TAIL] = [0.5, 1.8, 3.5];
