import Slugger from 'github-slugger';
import { marked } from 'marked';
import { read } from './workspace';

/** The parts of a Markdown page that can go stale. */
export interface Page {
  /** Each block's `line` is that of its opening fence. */
  blocks: { language: string; code: string; line: number }[];
  links: string[];
  /** The ids that GitHub gives the headings. */
  anchors: string[];
}

/** Reads a page, by its path from the root of the checkout. */
export function readPage(file: string): Page {
  const text = read(file);
  const page: Page = { blocks: [], links: [], anchors: [] };
  const slugger = new Slugger();
  const fences = text.split('\n').flatMap((line, index) => (/^\s*```/.test(line) ? index + 1 : []));
  marked.walkTokens(marked.lexer(text), (token) => {
    if (token.type === 'link' || token.type === 'image') page.links.push(token.href);
    if (token.type === 'heading') page.anchors.push(slugger.slug(token.text));
    if (token.type === 'code' && token.codeBlockStyle !== 'indented') {
      const line = fences[page.blocks.length * 2] ?? 0;
      page.blocks.push({ language: token.lang?.split(' ')[0] ?? '', code: token.text, line });
    }
  });
  return page;
}
