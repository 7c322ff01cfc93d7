// Prints every score with its arranged notes, as JSON, for test_scores.py.

import { SCORE as battle } from "../../src/orbcade/games/battle/web/music.js";
import { STAGE_SCORES } from "../../src/orbcade/games/duel/web/music/stages.js";
import { SCORE as lab } from "../../src/orbcade/games/lab/web/music.js";
import { SCORE as sort } from "../../src/orbcade/games/sort/web/music.js";
import { arrange, meterOf, secondsAnEighth } from "../../src/orbcade/web/music/score.js";

const changes = JSON.parse(process.argv[2] ?? "null");
const scores = changes ? { lab: { ...lab, ...changes } } : { battle, sort, lab, ...STAGE_SCORES };
const pieces = Object.entries(scores).map(([name, score]) => {
  const passages = score.form.map((passage) => arrange(score, passage));
  const barSeconds = meterOf(score).eighthsABar * secondsAnEighth(score);
  return [name, { ...score, passages, barSeconds }];
});
console.log(JSON.stringify(Object.fromEntries(pieces)));
