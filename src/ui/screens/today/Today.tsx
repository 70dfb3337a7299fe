import type { JSX } from 'preact';
import { counts, plan, readiness, study } from '../../../app/deck/study';
import { offlineStatus } from '../../../app/device';
import { practisedDays } from '../../../app/store/states';
import { matchOf } from '../../../training/schedule/match/match-phase';
import { hasBegun, type Study } from '../../../training/schedule/study';
import { describeLeftOut } from '../../../wording/counts';
import { describeReadiness } from '../../../wording/match-ready';
import { loadRound } from '../../chunks/load';
import { useSettled } from '../../components/hooks';
import { Icon } from '../../components/page/Icon';
import { Page } from '../../components/page/Page';
import { Shortcut } from '../../components/page/Shortcut';
import { Streak } from '../../components/page/Streak';
import { TwoCounts } from '../../components/page/TwoCounts';
import { Lazy, loadedBy } from '../../components/tasks/Lazy';
import { gameOf, textOf } from '../../games';
import { href } from '../../shell/router';
import { Install } from './Install';
import { Start } from './Start';
import { Wall } from './Wall';
import './today.css';

const OFFLINE_LABELS = {
  preparing: '',
  ready: 'ready offline',
  incomplete: 'not yet saved for offline use',
  unsupported: 'online only',
};

/** Good news is told only until the first round. */
function Offline({ learner }: { learner: Study }): JSX.Element | null {
  const status = offlineStatus.value;
  if (hasBegun(learner) && (status === 'ready' || status === 'preparing')) return null;
  return <p class="outlook">{OFFLINE_LABELS[status] || '\u00a0'}</p>;
}

function BackupHint(): JSX.Element {
  return practisedDays.value.size === 0 ? (
    <p class="outlook">
      <a href={href('settings', 'restore')}>Restore a backup</a> ·{' '}
      <a href={href('open')}>Open a link</a>
    </p>
  ) : (
    <Lazy quiet load={loadRound}>
      {({ BackupDue }) => <BackupDue />}
    </Lazy>
  );
}

function MatchShortcut({ learner }: { learner: Study }): JSX.Element {
  const { phase, daysAway, isComing } = matchOf(learner);
  const when = isComing ? (['today', 'tomorrow'][daysAway] ?? `in ${daysAway} days`) : 'set a date';
  if (gameOf(learner.course.deck).isPlayedOnPaper && phase === 'after')
    return (
      <Shortcut icon="flag" title="Your match" note="How did it go?" to={href('play', 'after')} />
    );
  return <Shortcut icon="flag" title="Match day" note={when} to={href('match')} />;
}

export function Today(): JSX.Element | null {
  const learner = study.value;
  // What is lazy follows the first frame, so that Start does not wait for it.
  const isUp = useSettled(learner?.course.deck, 0);
  if (!learner || !plan.value) return null;

  const { course } = learner;
  const game = gameOf(course.deck);
  const { deckName, name, warning, words } = textOf(course);
  const leftOut = describeLeftOut(course, words);
  const { TodayLead } = loadedBy(game.basics)!;
  const welcome = !hasBegun(learner) && !matchOf(learner).isComing && game.welcome?.(course);
  return (
    <Page
      wide
      title="alasa nimi"
      action={[
        <Streak />,
        <a class="icon-button" href={href('settings')} aria-label="Settings">
          <Icon name="settings" />
        </a>,
      ]}
      subtitle={
        <a href={href('courses')}>
          {deckName} · {name}
          <span class="spoken"> course</span>
          <Icon name="down" />
        </a>
      }
    >
      {TodayLead ? (
        <TodayLead course={course} />
      ) : (
        welcome || (
          <section class="panel standing" aria-label="What you know">
            <TwoCounts counts={counts.value!} />
            <Wall study={learner} />
            {leftOut && <p class="muted">{leftOut}</p>}
          </section>
        )
      )}
      <div class="column today">
        {TodayLead && <TwoCounts counts={counts.value!} />}
        <Start learner={learner} plain={!!TodayLead} />
        {!welcome && readiness.value && <p class="outlook">{describeReadiness(readiness.value)}</p>}
        {isUp && matchOf(learner).isRehearsalDue && (
          <Lazy quiet load={loadRound}>
            {({ EveNote }) => <EveNote study={learner} />}
          </Lazy>
        )}
        <Offline learner={learner} />
        {warning && (
          <p class="panel caution">
            <span>
              {warning} <a href={href('courses')}>See the courses</a>
            </span>
          </p>
        )}
        <div class="shortcuts">
          {(!TodayLead || matchOf(learner).isComing) && <MatchShortcut learner={learner} />}
          {isUp && (
            <Lazy quiet load={game.views}>
              {({ TodayPanel }) => TodayPanel && <TodayPanel course={course} />}
            </Lazy>
          )}
        </div>
        <Install />
        <BackupHint />
      </div>
    </Page>
  );
}
