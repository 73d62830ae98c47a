/** The header that Django asks of any request that writes. */
export const csrfHeader = () => ({ "X-CSRFToken": document.cookie.match(/(?:^|; )csrftoken=([^;]*)/)?.[1] ?? "" });
