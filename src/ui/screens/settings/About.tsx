import type { JSX } from 'preact';
import { loadShipped } from '../../../app/deck/shipped';
import { useTask } from '../../components/hooks';
import { Page } from '../../components/page/Page';
import { Await } from '../../components/tasks/Await';
import { href } from '../../shell/router';
import './about.css';

const LINKU = 'https://github.com/lipu-linku/sona';
const LINKU_LICENCE = 'https://creativecommons.org/licenses/by-sa/4.0/';

function Elsewhere({ address, children }: { address: string; children: string }): JSX.Element {
  return (
    <a href={address} target="_blank" rel="noreferrer">
      {children}
    </a>
  );
}

const SOURCES = {
  'Solving Toki Pona Hangman': 'On the blog lipu pi waso lili. Its strategy is the Classic course.',
  'Solving Hangman?': 'A blog post of August 2010, which asks the English question.',
  'Python Wordle on GitHub':
    "By Ron Jeffries. The totals were checked against Alex Selby's solver.",
  'Kilordle String Problem': 'By ComboGirl and the commenters who found the 30-word win.',
};

const WORD_LISTS = {
  'toki pona': (
    <>
      The language is by Sonja Lang. The glosses, hooks and mnemonics are model-written. The origins
      of words are from <Elsewhere address={LINKU}>sona Linku</Elsewhere>, under{' '}
      <Elsewhere address={LINKU_LICENCE}>CC BY-SA 4.0</Elsewhere>, and are retold in the hooks.
    </>
  ),
  'sitelen pona':
    'The script is by Sonja Lang and its writers. These drawings of it are model-made.',
  'Everyday English': 'From SCOWL, by Kevin Atkinson and others.',
  "Webster's _a__": "From Webster's Second International (1934), whose copyright has elapsed.",
  'Wordle and Kilordle': 'From the wordles package by Stuart P. Bentley, declared public domain.',
};

function Credits({
  title,
  entries,
}: {
  title: string;
  entries: Record<string, string | JSX.Element>;
}): JSX.Element {
  return (
    <section class="panel">
      <h2>{title}</h2>
      <dl class="column">
        {Object.entries(entries).map(([name, note]) => (
          <div>
            <dt>{name}</dt>
            <dd class="muted">{note}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

function Notice({ title, file }: { title: string; file: string }): JSX.Element {
  const task = useTask(() => loadShipped(file), []);
  return (
    <details>
      <summary>{title}</summary>
      <Await task={task}>{(text) => <p class="licence">{text}</p>}</Await>
    </details>
  );
}

export function About(): JSX.Element {
  return (
    <Page
      wide
      title="About"
      back={href('settings')}
      subtitle={`alasa nimi, version ${APP_VERSION}`}
    >
      <p class="full">
        The name is toki pona for “word hunt”. Everything runs on your device, and nothing is sent
        anywhere.
      </p>
      <Credits title="Sources" entries={SOURCES} />
      <Credits title="Word lists" entries={WORD_LISTS} />
      <section class="panel full">
        <h2>Licences</h2>
        <p class="muted">
          The app is free software, under the MIT licence. It is not connected with the makers of
          Wordle or Kilordle.
        </p>
        <Notice title="The app and its libraries" file="licences.txt" />

        <Notice title="SCOWL" file="everyday-english.notice.txt" />
      </section>
    </Page>
  );
}
