/**
 * A room's link as people would type it. The console and the projector must show the same one.
 * @param {string} link
 */
export const typedAddress = (link) => link.replace(/^http:\/\//, "").replace("/r/", "/");
