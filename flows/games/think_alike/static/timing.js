// The seconds of a round's show, as `show.py` counts them: before the first group, for each group,
// and after the last.
export const [LEAD, EACH, TAIL] = [1, 2, 5];
