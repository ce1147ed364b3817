/**
 * Finds the posts that come again under a new address. A title may recur and a text may be a
 * template's, so a likeness only says which old address to ask, and that one's answer decides.
 */
import { hash } from "../../../core/model/hash.ts";
import { latinSlug } from "../../../core/model/slug.ts";
import { keyOf } from "../../../core/read/html/block.ts";
import { digestHtml } from "../../../core/read/html/digest.ts";
import { parsePage } from "../../../core/read/html/page.ts";
import { kindCalled, TITLE_PARTS } from "../../../core/read/page_kind.ts";
import { summaryOf } from "../../../core/read/page_summary.ts";
import type { Address } from "../../../core/read/site_address.ts";
import type { PageState } from "../page.ts";
import type { Reading } from "./reader.ts";
import type { ReadPost } from "./state.ts";
import { type Crawl, isVacant } from "./steps.ts";

const MOST_REMEMBERED = 100;
const MOST_ASKED = 3;
/** In letters. Less is a byline or a date; and in all, a stub. */
const SHORTEST_PARAGRAPH = 60;
const SHORTEST_TEXT = 300;
/** A shorter title is found inside others. */
const SHORTEST_TITLE = 10;

/** The posts that a page links to, in order, each with the key of its links' words. */
type PostList = Map<string, { address: Address; words: string }>;

function postsAmong({ urls }: Crawl, links: Reading["links"]): PostList {
  const list: PostList = new Map();
  for (const { href, text } of links) {
    const address = urls.address(href);
    if (!address || !urls.sections.isChild(address)) continue;
    const words = (list.get(address.identity)?.words ?? "") + keyOf(text);
    list.set(address.identity, { address, words });
  }
  return list;
}

function readPost({ visit }: Crawl, url: string, body: string): { name: string; post: ReadPost } {
  const page = parsePage(body, visit.source);
  const { headline, title = "" } = summaryOf(page, url);
  const name = headline && !kindCalled(headline) ? headline : title.split(TITLE_PARTS)[0];
  const text = page.blocks
    .filter(({ region, role, link }) => region === "content" && role !== "heading" && !link)
    .flatMap(({ key }) => key.length < SHORTEST_PARAGRAPH ? [] : key).join("");
  const mark = (key: string, shortest: number): string | undefined =>
    key.length < shortest ? undefined : hash(key).slice(0, 8);
  return { name, post: { url, title: mark(keyOf(name), 1), text: mark(text, SHORTEST_TEXT) } };
}

/** The post that stood between the same neighbours as `identity` does now, and is listed no more. */
function replacedBy(identity: string, before: PostList, now: PostList): Address[] {
  const [was, is] = [[...before.keys()], [...now.keys()]];
  const at = is.indexOf(identity);
  const old = was.find((one, place) =>
    !now.has(one) && was[place - 1] === is[at - 1] && was[place + 1] === is[at + 1]
  );
  return old ? [before.get(old)!.address] : [];
}

/** It is not found, or leads to a page of another name, such as its index. */
function isGone(crawl: Crawl, { segments }: Address, answer: Reading): boolean {
  const target = answer.arrived && crawl.urls.address(answer.outcome.finalUrl!);
  return isVacant(crawl, answer) || !!target && target.segments.at(-1) !== segments.at(-1);
}

export class Reposts {
  /** The pages that link to unknown addresses. Their last versions are read only when needed. */
  #lists: { url: string; links: Reading["links"]; last: PageState; read?: [PostList, PostList] }[] =
    [];

  /** `posts` are those that earlier runs read, oldest first. */
  constructor(private readonly posts: ReadPost[] = []) {}

  get latest(): ReadPost[] {
    return this.posts.slice(-MOST_REMEMBERED);
  }

  noteList({ links, outcome }: Reading, last: PageState): void {
    this.#lists.push({ url: outcome.finalUrl!, links, last });
  }

  /** Whether the post at a new address was on the site before. Remembers it either way. */
  async has(crawl: Crawl, address: Address, body: string): Promise<boolean> {
    const { urls, reader, watched } = crawl;
    const { name, post } = readPost(crawl, address.url, body);
    const sharing = (part: "title" | "text"): ReadPost[] =>
      this.posts.filter((old) => post[part] && old[part] === post[part]);
    const [titled, worded] = [sharing("title"), sharing("text")];
    this.posts.push(post);
    if (titled.some((old) => worded.includes(old))) return true;

    // Posts from before the first crawl were never read, and are known by their links and slugs.
    const lists = await this.#listsOf(crawl, address);
    const key = keyOf(name);
    const alike = [
      ...[titled, worded].flatMap((same) => same.length === 1 ? same[0].url : []),
      ...lists.flatMap(([before]) => [...before.values()])
        .filter(({ words }) => key.length < SHORTEST_TITLE ? words === key : words.includes(key))
        .map(({ address }) => address.url),
      address.url.replace(/[^/]+?(?=\/?$|\.html?$)/, latinSlug(name).latin),
    ].flatMap((url) => urls.address(url) ?? []);
    const replaced = lists.flatMap((both) => replacedBy(address.identity, ...both));
    // A broken link that has been mended led to no post.
    const olds = [...new Map([...alike, ...replaced].map((old) => [old.identity, old])).values()]
      .filter((old) =>
        old.identity !== address.identity && urls.knew(old) && !watched.absent.has(old.identity)
      );
    for (const old of olds.slice(0, MOST_ASKED)) {
      const answer = await reader.read(old.url, "links");
      if (answer.arrived === address.identity) return true;
      if (!alike.some(({ identity }) => identity === old.identity)) continue;
      if (isGone(crawl, old, answer)) return true;
      const kept = answer.arrived && answer.body
        ? readPost(crawl, old.url, answer.body).post
        : undefined;
      if (post.text && kept?.text === post.text && kept.title === post.title) return true;
    }
    return false;
  }

  /** The pages that link to the address, each as it was and as it is. */
  async #listsOf(crawl: Crawl, { identity }: Address): Promise<[PostList, PostList][]> {
    const { urls, reader, visit: { source } } = crawl;
    const lists = this.#lists
      .filter(({ links }) => links.some(({ href }) => urls.address(href)?.identity === identity))
      .slice(0, MOST_ASKED);
    for (const list of lists.filter(({ read }) => !read)) {
      const body = await reader.stored(list.last) ?? "";
      const { links } = digestHtml(body, { url: list.url, filters: source });
      list.read = [postsAmong(crawl, links), postsAmong(crawl, list.links)];
    }
    return lists.map(({ read }) => read!);
  }
}
