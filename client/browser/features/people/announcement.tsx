import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Announcement } from "../../../../shared/protocol/messages.ts";
import { t } from "../../lib/i18n.ts";
import { read, update } from "../../state/storage.ts";

const HEIGHT = "--announcement-height";

/** The operator's announcement, in a strip above every screen. A tab that has closed it is not shown it again. */
export function Banner({ announcement }: { announcement: Announcement }): ComponentChildren {
  const [closed, setClosed] = useState(read<{ closed: string }>("sessionStorage", "announcement").closed);
  const close = (): void => {
    update("sessionStorage", "announcement", { closed: announcement.id });
    setClosed(announcement.id);
  };
  return closed !== announcement.id && <Strip announcement={announcement} onClose={close} />;
}

function Strip({ announcement, onClose }: { announcement: Announcement; onClose(): void }): ComponentChildren {
  const strip = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const { style } = document.documentElement;
    const element = strip.current as HTMLElement;
    let frame = 0;
    const makeRoom = (): void => style.setProperty(HEIGHT, `${element.offsetHeight}px`);
    // Resizing the map from inside an observer would be reported as a loop.
    const observer = new ResizeObserver(() => {
      frame = requestAnimationFrame(makeRoom);
    });
    observer.observe(element);
    makeRoom();
    return () => {
      observer.disconnect();
      cancelAnimationFrame(frame);
      style.removeProperty(HEIGHT);
    };
  }, []);
  return (
    <aside ref={strip} class="announcement" aria-label={t("Announcement")}>
      <p>
        <bdi role="alert">{announcement.text}</bdi>{" "}
        {announcement.restartInMs !== undefined && <Countdown announcement={announcement} />}
      </p>
      <button type="button" aria-label={t("Hide the announcement")} onClick={onClose}>
        ×
      </button>
    </aside>
  );
}

function Countdown({ announcement }: { announcement: Announcement }): ComponentChildren {
  // By the date, which goes on while a phone sleeps.
  const restartAt = useMemo(() => Date.now() + (announcement.restartInMs ?? 0), [announcement]);
  const [, redraw] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => redraw(Date.now()), 250);
    return () => clearInterval(timer);
  }, []);
  const seconds = Math.ceil((restartAt - Date.now()) / 1000);
  return (
    <b role="timer">
      {seconds > 0 ? t("The server restarts in {time}.", { time: timeText(seconds) }) : t("The server restarts now.")}
    </b>
  );
}

/** As 4:05, or 1:04:05. */
function timeText(seconds: number): string {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const parts = hours > 0 ? [hours, minutes, seconds % 60] : [minutes, seconds % 60];
  return parts.map((part, index) => String(part).padStart(index > 0 ? 2 : 1, "0")).join(":");
}
