import { typedAddress } from "../../net/address.js";
import { roomApi } from "../../net/api.js";

const RECHECK_MS = 5_000;

/** @typedef {{address: string, qr: string}} Invitation `address` is the link as people would type it. */

/**
 * Reports how to join, and again whenever that changes: the host may pick another address,
 * or the laptop may be given one.
 * @param {string} code
 * @param {string} token
 * @param {(invitation: Invitation) => void} listener
 */
export function watchInvitation(code, token, listener) {
  const call = roomApi(code, token);
  let shown = "";
  async function check() {
    try {
      const { link } = await call("GET", "invitation");
      if (link !== shown) {
        const qr = URL.createObjectURL(await call("GET", "invitation/qr.svg"));
        shown = link;
        listener({ address: typedAddress(link), qr });
      }
    } catch (error) {
      if (/** @type {import("../../net/api.js").ApiError} */ (error).final) return;
    }
    setTimeout(check, RECHECK_MS);
  }
  check();
}
