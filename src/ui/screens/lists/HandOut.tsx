import type { JSX } from 'preact';
import { requestFor } from '../../../app/deck/choice';
import { listFile, packInWorker } from '../../../app/lists/share';
import type { UserList } from '../../../app/store/lists';
import { isStandard } from '../../../games/hangman/rules/house-rules';
import { plural } from '../../../text';
import { describeRules } from '../../../wording/hangman/rules';
import { MAX_LINK_LENGTH } from '../../../words/limits';
import { FileButton } from '../../components/forms/FileButton';
import { ShareLink } from '../../components/forms/ShareLink';
import { useTask } from '../../components/hooks';
import { Page } from '../../components/page/Page';
import { Await } from '../../components/tasks/Await';
import { deckOfList } from '../../decks';
import { linkTo } from '../../shell/link-to';
import { href } from '../../shell/router';

export function HandOut({ list }: { list: UserList }): JSX.Element {
  const deck = deckOfList(list);
  const { rules } = requestFor(deck);
  const task = useTask(
    async (job) => linkTo(href('lists', 'link', await packInWorker(list, deck, job))),
    [list],
  );
  return (
    <Page
      title="Hand a list out"
      back={href('courses', 'lists')}
      subtitle={`${list.name} · ${plural(list.words.length, 'word')}`}
    >
      <Await task={task}>
        {(url) => (
          <section class="panel">
            {url.length <= MAX_LINK_LENGTH ? (
              <>
                <p>
                  The link carries the words and their meanings
                  {!isStandard(rules) && `, and your house rules: ${describeRules(rules)}`}. After
                  an edit, send it again to update their copy. New words can change the course, so
                  they are told first how many cards will be new.
                </p>
                <ShareLink
                  url={url}
                  title={list.name}
                  text="A word list to learn, for alasa nimi."
                />
              </>
            ) : (
              <p>
                This list is too long for a link, so send it as a file. They pick it under{' '}
                <b>Add a word list</b>, or under <b>Edit</b> to update their copy.
              </p>
            )}
            {!isStandard(rules) && (
              <p class="muted">A file leaves out your house rules: {describeRules(rules)}.</p>
            )}
            {list.plainLetters && (
              <p class="muted">With a file, they tick Fold accents themselves.</p>
            )}
            <FileButton
              label="Download it as a file"
              primary={url.length > MAX_LINK_LENGTH}
              make={() => Promise.resolve({ file: listFile(list) })}
            />
          </section>
        )}
      </Await>
    </Page>
  );
}
