/** The user's own model, for the front page to show. Set `file`, then go to `href("", { data: OWN })`. */
export const opened = $state<{ file?: File }>({});
