import { isScalar, parseDocument, Scalar, visit, YAMLSeq } from 'yaml';
import { groupBy } from '../../collections';
/** Every value stays text, and a key that comes twice keeps both of its values. */
export function parseYaml(text: string): unknown {
  const document = parseDocument(text, { schema: 'failsafe', uniqueKeys: false });
  if (document.errors[0]) throw document.errors[0];
  visit(document, {
    Map(_, map) {
      map.items = [...groupBy(map.items, ({ key }) => String(key)).values()].map(
        ([first, ...again]) => {
          const values = [first!, ...again].map(({ value }) => value);
          if (again.length > 0)
            first!.value = values.every(isScalar)
              ? new Scalar(values.join('; '))
              : Object.assign(new YAMLSeq(), { items: values });
          return first!;
        },
      );
    },
  });
  return document.toJS();
}
