import type { JSX } from 'preact';
import { install, needsIosSteps } from '../../../app/device';

export function Install(): JSX.Element | null {
  if (needsIosSteps()) {
    return (
      <section class="panel">
        <h2>Install it first</h2>
        <p>
          Tap <b>Share</b>, then <b>Add to Home Screen</b>. The installed app keeps its own history,
          which Safari will not clear.
        </p>
      </section>
    );
  }
  const prompt = install.value;
  return (
    prompt && (
      <button class="button" onClick={prompt}>
        Install the app
      </button>
    )
  );
}
