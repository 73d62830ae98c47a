// The site's front page, which may be under a prefix. This file is served from its static/js/.
export const home = new URL("../../", import.meta.url);
