// Each stage's music, by the ID of its opponent.

import { BRACK } from "./brack.js";
import { CINDER } from "./cinder.js";
import { MALLOW } from "./mallow.js";
import { NERISSA } from "./nerissa.js";
import { PIP } from "./pip.js";
import { TOCK } from "./tock.js";
import { UMBRA } from "./umbra.js";
import { ZUZU } from "./zuzu.js";

/** @type {Record<string, import("shell/music/score.js").Score>} */
export const STAGE_SCORES = {
  pip: PIP,
  mallow: MALLOW,
  brack: BRACK,
  zuzu: ZUZU,
  cinder: CINDER,
  tock: TOCK,
  nerissa: NERISSA,
  umbra: UMBRA,
};
