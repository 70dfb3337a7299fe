/** npm run kills -- [COUNT]: kills a real browser in mid-round, and checks the log each time. */
import { seededRandom } from '../src/random';
import { surviveKills } from '../test/e2e/support/kill';
import { Phone } from '../test/e2e/support/phone';

/** Every round ends, so each gets a new profile and only so many kills. */
const KILLS_A_ROUND = 8;

const kills = Number(process.argv[2] ?? 200);
let answers = 0;
for (let done = 0; done < kills; done += KILLS_A_ROUND) {
  const phone = new Phone();
  const now = Math.min(KILLS_A_ROUND, kills - done);
  try {
    answers += await surviveKills(phone, now, seededRandom(done));
  } finally {
    await phone.close();
  }
  console.log(`${done + now} kills`);
}
console.log(`${kills} kills and ${answers} answers: none lost, none doubled.`);
