import { useEffect } from "preact/hooks";

/** Keeps the screen from dimming while the component is shown. */
export function useStayAwake(): void {
  useEffect(() => {
    let holding: AbortController | undefined;
    // A browser lets go by itself when the tab is hidden, so each return asks anew.
    const renew = (): void => {
      holding?.abort();
      holding = new AbortController();
      if (!document.hidden) void stayAwake(holding.signal);
    };
    renew();
    document.addEventListener("visibilitychange", renew);
    return () => {
      document.removeEventListener("visibilitychange", renew);
      holding?.abort();
    };
  }, []);
}

async function stayAwake(until: AbortSignal): Promise<void> {
  // A page on plain HTTP has no wake lock, and a device that is saving power may refuse it.
  const lock = await navigator.wakeLock?.request("screen").catch(() => null);
  const letGo = lock ? () => void lock.release() : playUnseenVideo();
  if (until.aborted) letGo();
  else until.addEventListener("abort", letGo);
}

/**
 * Chromium and Firefox keep the screen on for a video that plays a live stream, however small and even when muted,
 * because a video call is one. Being muted, it may start without a tap. Returns a function that removes it.
 */
function playUnseenVideo(): () => void {
  const canvas = Object.assign(document.createElement("canvas"), { width: 2, height: 2 });
  const brush = canvas.getContext("2d");
  const stream = canvas.captureStream();
  const video = Object.assign(document.createElement("video"), {
    className: "awake",
    muted: true,
    playsInline: true,
    srcObject: stream,
  });
  video.setAttribute("aria-hidden", "true");
  document.body.append(video);
  // The stream has a frame only when the canvas is drawn on, and a TV's own player may have paused the video.
  const play = (): void => {
    brush?.fillRect(0, 0, 2, 2);
    if (video.paused) video.play().catch(() => {});
  };
  play();
  const timer = setInterval(play, 1000);
  return () => {
    clearInterval(timer);
    for (const track of stream.getTracks()) track.stop();
    video.remove();
  };
}
