import type { JSX } from 'preact';
import { orderAt } from '../../../games/hangman/course/chains';
import { runOfMisses, type TreeNode } from '../../../games/hangman/course/tree';
import { plural } from '../../../text';
import { Icon } from '../../components/page/Icon';
import { Words } from '../../components/page/Words';
import { Letter, Pattern } from './Board';
import './tree.css';

interface Props {
  root: TreeNode;
  /** The nodes to draw in full. Any other branch is summed up in a line. */
  nodes: readonly TreeNode[];
  /** Where a summed-up branch leads, if anywhere. */
  linkTo?: (node: TreeNode) => string;
}

const WORDS_IN_ENDING = 12;

function Reply({ root: node, nodes, linkTo }: Props): JSX.Element {
  const pattern = <Pattern position={node.position} />;
  if (node.letter === null) {
    return (
      <div class="reply">
        {pattern}
        <Words words={node.words} limit={WORDS_IN_ENDING} />
      </div>
    );
  }
  if (nodes.includes(node)) {
    return (
      <div>
        <div class="reply">{pattern}</div>
        <Tree root={node} nodes={nodes} linkTo={linkTo} />
      </div>
    );
  }
  const words = plural(node.words.length, 'word');
  return linkTo ? (
    <a class="reply" href={linkTo(node)}>
      {pattern}
      <b>{orderAt(node).join(', ')}</b>
      <span class="muted">{words}</span>
      <Icon name="next" />
    </a>
  ) : (
    <div class="reply">
      {pattern}
      <span class="muted">{words}: a lesson of its own</span>
    </div>
  );
}

/** A branch, drawn down the page: each letter, what its hits show, and where its miss leads. */
export function Tree({ root, nodes, linkTo }: Props): JSX.Element {
  return (
    <ol class="tree">
      {runOfMisses(root).map((node) => {
        const { letter, children } = node;
        if (letter === null) {
          return (
            <li class="last">
              <Words words={node.words} limit={WORDS_IN_ENDING} />
            </li>
          );
        }
        const hits = children.filter(({ hit }) => hit);
        const known = hits.flatMap(({ words }) => (words.length === 1 ? words : []));
        return (
          <li>
            <Letter>{letter}</Letter>
            <div class="replies">
              {known.length > 0 && <Words words={known} mark={letter} limit={WORDS_IN_ENDING} />}
              {hits
                .filter(({ words }) => words.length > 1)
                .map((hit) => (
                  <Reply root={hit} nodes={nodes} linkTo={linkTo} />
                ))}
              {hits.length < children.length && <p class="muted">no {letter}</p>}
            </div>
          </li>
        );
      })}
    </ol>
  );
}
