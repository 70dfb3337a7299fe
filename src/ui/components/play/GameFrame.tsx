import type { ComponentChildren, JSX } from 'preact';
import { OnArrival } from '../../shell/OnArrival';
import { href, replace } from '../../shell/router';
import { useAutoFocus } from '../hooks';
import { Icon } from '../page/Icon';
import { useTitle } from '../page/Page';
import { Toned } from '../page/Toned';
import '../stage/stage.css';
import '../stage/feedback.css';

interface Props {
  title: string;
  action?: ComponentChildren;
  exit?: string;
  children: ComponentChildren;
}

/** The whole screen, for a game in progress. Closing it keeps the game. */
export function GameFrame({ title, action, exit = href('play'), children }: Props): JSX.Element {
  useTitle(title);
  return (
    <div class="round">
      <header class="round-header">
        <a class="icon-button" href={exit} data-go="up" aria-label="Close the game">
          <Icon name="cross" />
        </a>
        <p class="muted game-title">{title}</p>
        {action}
      </header>
      {children}
    </div>
  );
}

interface OverProps {
  won: boolean;
  headline: string;
  onAgain: () => void;
  /** A review of its own, from which Back returns to this screen. */
  review?: string;
  children?: ComponentChildren;
}

export function GameResult({ won, headline, children }: Omit<OverProps, 'onAgain'>): JSX.Element {
  const tone = won ? 'right' : 'wrong';
  return (
    <section class={`panel feedback ${tone}`} tabIndex={0} aria-label="Result">
      <h1 ref={useAutoFocus<HTMLHeadingElement>()} tabIndex={-1}>
        <Toned tone={tone}>{headline}</Toned>
      </h1>
      {children}
    </section>
  );
}

export function GameOver({ onAgain, review, ...result }: OverProps): JSX.Element {
  return (
    <>
      <GameResult {...result} />
      <div class="buttons">
        <button class="button" onClick={onAgain}>
          Play again
        </button>
        <a
          class="button primary"
          href={review ?? href('play', 'review')}
          data-go={review ? undefined : 'replace'}
        >
          Review
        </a>
      </div>
    </>
  );
}

export function ResumeGame({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <a class="button" href={href('play', 'game')}>
      Resume {children}
    </a>
  );
}

/** For a link to a game or a review that is no longer there. */
export function BackToPlay(): JSX.Element {
  return <OnArrival run={() => replace(href('play'))} />;
}
