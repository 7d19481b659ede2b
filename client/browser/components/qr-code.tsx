import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { t } from "../lib/i18n.ts";

type Encoder = typeof import("uqr");

/** The encoder is fetched when it is first needed. A blank square keeps the code's place until then, or if that fails. */
export function QrCode({ link }: { link: string }): ComponentChildren {
  const [encoder, setEncoder] = useState<Encoder | null>(null);
  useEffect(() => {
    import("uqr").then(setEncoder, () => {});
  }, []);
  const code = useMemo(() => encoder && outlineOf(encoder, link), [encoder, link]);
  if (!code) return <svg class="qr" viewBox="0 0 1 1" aria-hidden="true" />;
  return (
    <svg class="qr" viewBox={`0 0 ${code.size} ${code.size}`} role="img" aria-label={t("QR code for {link}", { link })}>
      <path d={code.path} />
    </svg>
  );
}

function outlineOf({ encode }: Encoder, link: string): { size: number; path: string } {
  const { size, data } = encode(link, { border: 2 });
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  return { size, path: squares.join("") };
}
