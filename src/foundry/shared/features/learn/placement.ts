interface Size {
  width: number;
  height: number;
}

interface Box extends Size {
  left: number;
  top: number;
}

const GAP = 16;

/** The first side of the target that has room for the note: right, left, below or above. It stays on screen. */
export function beside(target: Box | undefined, note: Size, screen: Size): { left: number; top: number } {
  const [mostLeft, mostTop] = [screen.width - note.width, screen.height - note.height];
  const middle = { left: mostLeft / 2, top: mostTop / 2 };
  if (!target) return middle;
  const left = Math.max(0, Math.min(target.left, mostLeft - GAP));
  const top = Math.max(0, Math.min(target.top, mostTop - GAP));
  const sides = [
    { left: target.left + target.width + GAP, top },
    { left: target.left - note.width - GAP, top },
    { left, top: target.top + target.height + GAP },
    { left, top: target.top - note.height - GAP },
  ];
  return sides.find((at) => at.left >= 0 && at.left <= mostLeft && at.top >= 0 && at.top <= mostTop) ?? middle;
}
