import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Figure } from "../../components/figure.tsx";
import { Icon } from "../../components/icon.tsx";
import { Log } from "../../components/log.tsx";
import { memo } from "../../components/memo.ts";
import { Name } from "../../components/name.tsx";
import { t } from "../../lib/i18n.ts";
import type { NewsItem } from "../../modes/looks.ts";
import { blurbOf } from "../../modes/presentation.ts";
import { useLooks } from "../../modes/use-looks.ts";
import type { LogLine } from "../../state/chat.ts";
import type { Feed, Scene } from "../../state/feed.ts";
import { useScenes } from "../../state/feed.ts";
import { Said } from "../chat/chat-panel.tsx";
import { newsOf } from "./news.ts";
import { useMedia } from "./use-media.ts";

export type News = readonly (NewsItem & { key: number })[];

const MAX_ITEMS = 40;
/** It is counted in ticks, so that a callout stays up in a pause. */
const CALLOUT_TICKS = 25;
/** A longer line is a room's description, which is on the screen already. */
const LONGEST_TICKER_LINE = 100;
/** The screens of small-screens.css, which are the only ones to show the ticker. */
const SMALL_SCREEN = "(width <= 1000px), (height <= 500px), (pointer: coarse)";

export function useNews(feed: Feed, you: number | null): News {
  // It is worded when it is shown, so that it follows a switch of language.
  const opening: News = [
    {
      key: 0,
      get text() {
        return blurbOf(feed.match);
      },
      tone: "notable",
      urgent: false,
    },
  ];
  const [news, setNews] = useState(opening);
  const lastTick = useRef(feed.scene.view.tick);
  const calloutEndsAt = useRef(Number.POSITIVE_INFINITY);
  const looks = useLooks(feed.match);
  // Ticks wait here while the mode's words for them are being fetched.
  const untold = useRef<Scene[]>([]);
  const tell = (): void => {
    if (!looks) return;
    for (const item of untold.current.splice(0).flatMap((scene) => newsOf(scene, you, looks))) {
      if (item.isCallout) calloutEndsAt.current = lastTick.current + CALLOUT_TICKS;
      setNews((old) => [...old.slice(1 - MAX_ITEMS), { ...item, key: (old.at(-1)?.key ?? 0) + 1 }]);
    }
  };
  useLayoutEffect(tell, [looks]);
  useScenes(feed, (scene) => {
    // Time has run backwards, or has yet to run: this is a rematch, a rewound replay, or a lobby whose game may change.
    if (scene.view.tick < (lastTick.current || 1)) {
      untold.current = [];
      setNews(opening);
    }
    lastTick.current = scene.view.tick;
    untold.current.push(scene);
    tell();
    if (scene.view.tick >= calloutEndsAt.current || scene.view.match.over) {
      calloutEndsAt.current = Number.POSITIVE_INFINITY;
      setNews((old) => old.map((item) => (item.isCallout ? { ...item, isCallout: false } : item)));
    }
  });
  return news;
}

export const NewsFeed = memo(({ news }: { news: News }) => {
  return (
    <div class="news">
      <Log label={t("Events")} newest={news.at(-1)?.key}>
        {news.map((item) => (
          <Headline key={item.key} item={item} />
        ))}
      </Log>
    </div>
  );
});

/**
 * The news that is shown over the map. On a phone the side panel is folded away, so the newest lines show beside the
 * minimap for a moment. Every screen shows the latest callout.
 */
export const Ticker = memo(({ news, chat = [] }: { news: News; chat?: readonly LogLine[] }) => {
  const callout = news.findLast(({ isCallout }) => isCallout);
  const newest = useMedia(SMALL_SCREEN) ? news.slice(-3) : [];
  return (
    <>
      <div class="ticker narrow-only" aria-hidden="true">
        {chat.slice(-1).map((line) => (
          <Said key={-line.key} line={line} />
        ))}
        {newest
          .filter(({ text }) => text.length <= LONGEST_TICKER_LINE)
          .reverse()
          .map((item) => (
            <Headline key={item.key} item={item} />
          ))}
      </div>
      {callout && (
        <p key={callout.key} class={`callout ${callout.tone}`} aria-hidden="true">
          {callout.text}
        </p>
      )}
    </>
  );
});

/** Tells a screen reader of the key events. It reads each line as that is added. */
export const Announcer = memo(({ news }: { news: News }) => {
  return (
    <div class="unseen" role="log" aria-label={t("Key events")} aria-live="polite">
      {news.map(({ key, text, urgent }) => urgent && <p key={key}>{text}</p>)}
    </div>
  );
});

const Headline = memo(({ item: { text, tone, duel } }: { item: NewsItem }) => {
  if (!duel) return <p class={tone}>{text}</p>;
  const [winner, loser] = duel;
  return (
    <p class={`duel ${tone}`}>
      <Figure {...winner.look} />
      <b>
        <Name name={winner.name} />
      </b>
      <Icon name="battle" />
      <span class="unseen">
        {" "}
        {t({ message: "defeated", comment: "Read aloud between the winner's name and the loser's" })}{" "}
      </span>
      <Figure {...loser.look} />
      <span>
        <Name name={loser.name} />
      </span>
    </p>
  );
});
