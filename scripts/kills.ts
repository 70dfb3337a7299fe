/** npm run kills -- [COUNT]: kills a real browser in mid-round, and checks the log each time. */
import { seededRandom } from '../src/random';
import { surviveKills } from '../test/e2e/support/kill';
import { Phone } from '../test/e2e/support/phone';

const kills = Number(process.argv[2] ?? 200);
const phone = new Phone();
try {
  const answers = await surviveKills(phone, kills, seededRandom(kills), (done) => {
    if (done % 20 === 0) console.log(`${done} kills`);
  });
  console.log(`${kills} kills and ${answers} answers: none lost, none doubled.`);
} finally {
  await phone.close();
}
