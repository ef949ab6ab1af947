/** What stands for the user's data in a link, as in `#/descent?data=own`. */
export const OWN = "own";
