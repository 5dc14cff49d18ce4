// When things happen in the TV's shows, in seconds. A phone keeps to the same times.

export const [FIRST_FLIP_AT, FLIP_SECONDS] = [0.7, 2.5];
export const [CARD_AT, NAME_AT, SCORE_AT, WINNER_LASTS] = [1.7, 2.6, 3.6, 7];
