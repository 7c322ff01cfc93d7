// Sending a server what cannot go through its socket: a file, or a request for a cookie.

import { routeUrl } from "./address.js";
import { Problem } from "./problem.js";

/**
 * The server's answer, or its refusal as a `Problem`.
 * @param {string} route
 * @param {File | string} body
 */
export async function post(route, body) {
  const unreachable = () => Promise.reject(new Problem({ code: "unreachable" }));
  const response = await fetch(routeUrl(route), { method: "POST", body }).catch(unreachable);
  const answer = await response.json().catch(unreachable);
  if (!response.ok) throw new Problem(answer);
  return answer;
}
