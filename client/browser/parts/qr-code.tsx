import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { encode } from "uqr";

export function QrCode({ link }: { link: string }): ComponentChildren {
  const { size, path } = useMemo(() => {
    const { size, data } = encode(link, { border: 2 });
    const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
    return { size, path: squares.join("") };
  }, [link]);
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={`QR code for ${link}`}>
      <path d={path} />
    </svg>
  );
}
