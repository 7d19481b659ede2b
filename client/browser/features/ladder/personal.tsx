import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { OwnEntry } from "../../../../shared/protocol/api.ts";
import { forgetPlayer } from "../../../connection/api.ts";
import { Dialog } from "../../components/dialog.tsx";
import { Page } from "../../components/page.tsx";
import { Problem, Trouble, Waiting } from "../../components/trouble.tsx";
import { hashOf } from "../../lib/routes.ts";
import { messageOf } from "../../lib/words.ts";
import { loadKey, newKey } from "../../state/identity.ts";
import { loadProfile } from "../../state/profile.ts";
import { SERVER } from "../../state/site.ts";
import { useStore } from "../../state/store.ts";
import { CarryDialog } from "./carry.tsx";
import { HOW_TO_BE_RATED } from "./leaderboard.tsx";
import { useHasLadder } from "./links.tsx";
import { Listing } from "./listing.tsx";
import { MyMatches } from "./my-matches.tsx";
import { replacePlayer } from "./replace-player.ts";

export function Personal(): ComponentChildren {
  const { answer, problem, askAgain } = useStore().personalPage.value;
  const hasLadder = useHasLadder();
  const [dialog, setDialog] = useState<"carry" | "forget" | null>(null);
  const [isForgotten, setForgotten] = useState(false);
  const close = (): void => setDialog(null);
  if (isForgotten) return <Trouble title="Forgotten" text="Your rating and your list of matches are gone." />;
  if (problem) return <Trouble title="Could not load your page" text={problem} />;
  if (!answer) return <Waiting text="Fetching your matches…" />;
  return (
    <Page title="My page" narrow>
      {hasLadder && <Rating entry={answer.entry} onChanged={askAgain} />}
      <MyMatches latest={answer.matches} />
      <section class="panel" aria-label="This browser">
        <h2>This browser</h2>
        <p class="faint">
          There are no accounts. The server knows you by a secret key that this browser keeps, in its storage and in a
          cookie.
        </p>
        <div class="actions">
          <button type="button" class="button" onClick={() => setDialog("carry")}>
            Play on another device
          </button>
          <button type="button" class="button" onClick={() => setDialog("forget")}>
            Forget me
          </button>
        </div>
      </section>
      {dialog === "carry" && <CarryDialog onClose={close} />}
      {dialog === "forget" && <ForgetDialog onClose={close} onForgotten={() => setForgotten(true)} />}
    </Page>
  );
}

function Rating({ entry, onChanged }: { entry: OwnEntry | null; onChanged(): void }): ComponentChildren {
  const figures = entry && {
    Rating: entry.rating,
    Rank: entry.listed ? entry.rank : "–",
    Wins: entry.wins,
    Played: entry.matches,
  };
  return (
    <section class="card my-rating" aria-label="My rating">
      <h2>
        <bdi>{entry?.name ?? loadProfile().name}</bdi>
      </h2>
      {figures ? (
        <dl>
          {Object.entries(figures).map(([title, figure]) => (
            <div key={title}>
              <dt>{title}</dt>
              <dd>{figure}</dd>
            </div>
          ))}
        </dl>
      ) : (
        <p>You are not rated yet. {HOW_TO_BE_RATED}</p>
      )}
      {figures && <p class="faint">These count only rated matches.</p>}
      {entry && <Listing entry={entry} onChanged={onChanged} />}
      <a href={hashOf({ page: "ladder" })}>Leaderboard</a>
    </section>
  );
}

function ForgetDialog({ onClose, onForgotten }: { onClose(): void; onForgotten(): void }): ComponentChildren {
  const [problem, setProblem] = useState<string | null>(null);
  const [isBusy, setBusy] = useState(false);
  const forget = async (): Promise<void> => {
    setBusy(true);
    await forgetPlayer(SERVER, loadKey());
    await replacePlayer({ key: newKey() });
    onForgotten();
  };
  const fail = (error: unknown): void => {
    setBusy(false);
    setProblem(messageOf(error));
  };
  return (
    <Dialog title="Forget me?" onClose={onClose}>
      <p>
        Your rating, your list of matches and your name in the tables of Today's dungeon are removed for good, on all
        your devices, and this browser gives up your seats and invitations and starts afresh. Your name stays in the
        results and replays of past matches until they expire.
      </p>
      <Problem text={problem} />
      <div class="actions">
        <button type="button" class="button" disabled={isBusy} onClick={() => forget().catch(fail)}>
          Forget me for good
        </button>
      </div>
    </Dialog>
  );
}
