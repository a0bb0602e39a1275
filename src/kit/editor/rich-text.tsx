import { createElement, type ReactNode } from 'react';
import { linkSchemes, richTextTags, toHtml } from '#core/rich-text.ts';
import classes from './editor.module.css';

type Props = { text: string; className?: string; lang?: string };

/** Shows rich or plain text without loading the editor. It builds only known elements, whatever is stored. */
export function RichText({ text, className = '', lang }: Props): ReactNode {
  const { body } = new DOMParser().parseFromString(toHtml(text), 'text/html');
  return (
    <div className={`${classes.text} ${className}`} lang={lang}>
      {Array.from(body.childNodes, toElement)}
    </div>
  );
}

function toElement(node: ChildNode, key: number): ReactNode {
  if (!(node instanceof Element)) return node instanceof Text ? node.data : null;
  const tag = richTextTags.find((name) => name === node.localName);
  if (!tag) return null;
  if (tag === 'br') return <br key={key} />;
  const children = Array.from(node.childNodes, toElement);
  const href = node.getAttribute('href') ?? '';
  if (tag === 'a' && linkSchemes.some((scheme) => href.startsWith(`${scheme}:`))) {
    return (
      <a key={key} href={href} target="_blank" rel="noreferrer nofollow">
        {children}
      </a>
    );
  }
  // The writer's headings are no part of the outline of the page around them.
  const isHeading = tag === 'h2' || tag === 'h3';
  return createElement(
    isHeading ? 'p' : tag,
    { key, className: isHeading ? classes.heading : undefined },
    children,
  );
}
