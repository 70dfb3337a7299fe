import type { JSX } from 'preact';
import { useEffect, useErrorBoundary } from 'preact/hooks';
import { merge, merging } from '../../app/backup/merge';
import { deckId } from '../../app/deck/choice';
import { loadedCourse } from '../../app/deck/open-course';
import { reloadApp, replaced } from '../../app/device';
import { messageOf } from '../../errors';
import { isRightToLeft } from '../../words/spelling/letters';
import { loadScreens } from '../chunks/load';
import { Page } from '../components/page/Page';
import { Lazy } from '../components/tasks/Lazy';
import { Failure } from '../components/tasks/TaskStatus';
import { findGame, gameLinking } from '../games';
import { announcement } from './announce';
import { StorageNotice, UpdateNotice } from './Notices';
import { path } from './router';
import { Routes } from './routes';
import { Tabs } from './Tabs';
import './shell.css';

function Guarded(): JSX.Element {
  const [error, reset] = useErrorBoundary() as [unknown, () => void];
  const route = path.value;
  useEffect(reset, [route]);
  if (!error) return <Routes />;
  return (
    <Page title="Something went wrong">
      <Failure message={messageOf(error)} />
    </Page>
  );
}

export function App(): JSX.Element {
  const [screen = '', view = ''] = path.value;
  // A round or a game has the whole screen, and nothing may interrupt it.
  const inRound =
    screen === 'round' ||
    screen === 'lesson' ||
    gameLinking(screen)?.links?.[screen] === 'full-screen' ||
    (screen === 'play' && !!findGame(deckId.value)?.fullScreenViews.includes(view));
  const goals = loadedCourse.value?.goals ?? [];
  // A link's screen has words of its own.
  const rightToLeft =
    isRightToLeft(goals[goals.length >> 1]?.words[0] ?? '') && !gameLinking(screen);
  const mustReload = replaced.value && !inRound && !merging.value;
  useEffect(() => {
    if (mustReload) reloadApp();
  }, [mustReload]);

  return (
    <div class={inRound ? 'shell in-round' : 'shell'}>
      <main style={{ '--word-direction': rightToLeft ? 'rtl' : 'ltr' }}>
        <StorageNotice />
        {!inRound && <UpdateNotice />}
        {!inRound && screen !== 'settings' && merge.value && (
          <Lazy quiet load={loadScreens}>
            {({ MergeNotice }) => <MergeNotice />}
          </Lazy>
        )}
        <Guarded />
        <p class="spoken" role="status">
          {announcement}
        </p>
      </main>
      {!inRound && <Tabs />}
    </div>
  );
}
