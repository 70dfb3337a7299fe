import type { JSX } from 'preact';
import { changeSetting, setting } from '../../app/store/settings';
import { learnCourse, ownCourses, removeOpener } from '../../app/wordle/own-courses';
import { idOf, specOf } from '../../games/wordle/course-id';
import { OPENER } from '../../games/wordle/tree';
import { Confirm } from '../components/forms/Confirm';
import { TextField, Toggle } from '../components/forms/Fields';
import { Page } from '../components/page/Page';
import { NotFound } from '../shell/NotFound';
import { href, replace } from '../shell/router';

const MAX_NAME = 30;

/** The forms of one opener's course. They share its row in the chooser. */
export function Variants({ deck, id }: { deck: string; id: string }): JSX.Element {
  const spec = specOf(id);
  const toggle = (label: string, field: 'deep' | 'hard' | 'everyday'): JSX.Element => (
    <Toggle
      label={label}
      checked={!!spec[field]}
      onChange={(on) => learnCourse(deck, idOf({ ...spec, [field]: on }))}
    />
  );
  return (
    <div class="panel">
      {toggle('Learn the whole tree', 'deep')}
      {toggle('Play in hard mode', 'hard')}
      {spec.opener !== OPENER && toggle('Keep to everyday words', 'everyday')}
    </div>
  );
}

export function OwnCourse({ deck, opener }: { deck: string; opener: string }): JSX.Element {
  if (!ownCourses(deck).some((spec) => spec.opener === opener)) return <NotFound />;
  const key = `name:${deck}:${opener}` as const;
  return (
    <Page title={`Your course for ${opener}`} back={href('courses')}>
      <div class="panel">
        <TextField
          label="Name"
          value={setting(key) ?? ''}
          placeholder={opener}
          help="It is saved as you type."
          onInput={(name) => void changeSetting(key, name.slice(0, MAX_NAME))}
        />
      </div>
      <Confirm
        label="Remove this course"
        question={`Remove the course for ${opener}?`}
        action="Remove"
        onConfirm={() => (replace(href('courses')), removeOpener(deck, opener))}
      >
        Your answers are kept, and count again if you bring {opener} back.
      </Confirm>
    </Page>
  );
}
