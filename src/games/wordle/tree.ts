import { groupBy, sumBy } from '../../collections';
import { compareText } from '../../text';
import { MAX_GUESSES, score, type Row } from './score';

export const OPENER = 'salet';

/** For one answer, every guess up to and including it. */
export type Path = string[];

export interface TreeNode {
  rows: Row[];
  /** The guess to make after these rows. */
  word: string;
  answers: string[];
  /** The guesses still needed, summed over the answers. */
  total: number;
  /** Commonest first. */
  children: TreeNode[];
}

export const EVERYDAY_FILE = `wordle.${OPENER}-everyday.txt`;

export function treeFile(hard: boolean): string {
  return `wordle.${OPENER}${hard ? '-hard' : ''}.txt`;
}

/** The community's format: one answer a line, as in `salet,brond,aback`. */
export function formatPaths(paths: readonly Path[]): string {
  return paths.map((path) => path.join()).join('\n');
}

export function parsePaths(text: string): Path[] {
  return text
    .trim()
    .split('\n')
    .map((line) => line.split(','));
}

export function growTree(paths: readonly Path[], rows: Row[] = []): TreeNode {
  const depth = rows.length;
  const word = paths[0]![depth]!;
  const onward = paths.filter(({ length }) => length > depth + 1);
  const children = [...groupBy(onward, (path) => score(word, path.at(-1)!))]
    .sort(([a, first], [b, second]) => second.length - first.length || compareText(a, b))
    .map(([colours, group]) => growTree(group, [...rows, { word, colours }]));
  return {
    rows,
    word,
    answers: paths.map((path) => path.at(-1)!),
    total: sumBy(paths, ({ length }) => length - depth),
    children,
  };
}

/** Undefined once the rows have left the tree. */
export function nodeAt(root: TreeNode, rows: readonly Row[]): TreeNode | undefined {
  return rows.reduce<TreeNode | undefined>(
    (node, { word, colours }) =>
      node?.word === word
        ? node.children.find((child) => child.rows.at(-1)!.colours === colours)
        : undefined,
    root,
  );
}

/** Parents first. */
export function nodesUnder(node: TreeNode): TreeNode[] {
  return [node, ...node.children.flatMap(nodesUnder)];
}

/** The answers under a node that its tree does not find within six guesses. */
export function answersLost(node: TreeNode): string[] {
  return node.rows.length >= MAX_GUESSES ? node.answers : node.children.flatMap(answersLost);
}
