/** What the readers of customers, integrations, products and people share: a page's parts and lists. */
import { type Credit, readCredits } from "./credits.ts";
import { genericTest, type List, readLists } from "./lists.ts";
import { logoName } from "./logos.ts";
import { lettersOf } from "./names.ts";
import { isPicture, type Layout, readLayout } from "./pieces.ts";
import type { ShownPage } from "./shown_page.ts";
import { type Part, readParts, subjectOfPage } from "./parts.ts";

const HOME = /^\/(?:index(?:\.html?)?)?$/;

export interface Showcase extends Layout {
  /** For each piece. */
  parts: (Part | undefined)[];
  lists: List[];
  credits: Credit[];
  /** It is made of common words. */
  isGeneric(name: string): boolean;
  /** It is the company's name, or begins with it. */
  isOwn(name: string): boolean;
}

export function readShowcase(
  { root, title, kind, url, ownNames }: Omit<ShownPage, "showcase">,
): Showcase {
  const layout = readLayout(root);
  // A contract, a manual or a post is asked for none of these.
  let parts: Showcase["parts"], lists: List[], credits: Credit[];
  // The first picture is the company's logo, as is one that leads home, if the title has its name too.
  const logo = [
    layout.pieces.slice(0, 10).find(isPicture),
    layout.pieces.find((piece) => isPicture(piece) && HOME.test(piece.link ?? "")),
  ].flatMap((one) => one && logoName(one)?.name || [])
    .filter((name) => title?.includes(name));
  const own = [...ownNames, ...logo].map((name) =>
    lettersOf(name.replace(/(?<=.{4})[. ](?:ai|io|com)$/i, ""))
  ).filter(({ length }) => length > 2);
  return {
    ...layout,
    get parts(): Showcase["parts"] {
      return parts ??= readParts(layout, subjectOfPage(kind, url, title));
    },
    get lists(): List[] {
      return lists ??= readLists(layout, this.parts);
    },
    get credits(): Credit[] {
      return credits ??= readCredits(layout.pieces, this.parts);
    },
    isGeneric: genericTest(layout.pieces),
    isOwn(name): boolean {
      const letters = lettersOf(name);
      return own.some((one) =>
        letters.startsWith(one) || letters.length > 4 && one.startsWith(letters)
      );
    },
  };
}
