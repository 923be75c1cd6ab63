// Runs before the page's own scripts. It changes what the files named here see, and nothing else.
({ hurried, seeded, seed }) => {
  const SPEED = 20;
  const isCalledFrom = (files) => {
    const caller = new Error().stack.split("\n")[3] ?? "";
    return files.some((file) => caller.includes(`/js/${file}:`));
  };
  const [later, now, random] = [setTimeout, performance.now.bind(performance), Math.random];
  window.setTimeout = (work, ms, ...rest) => later(work, isCalledFrom(hurried) ? ms / SPEED : ms, ...rest);
  performance.now = () => now() * (isCalledFrom(hurried) ? SPEED : 1);
  let state = seed;
  Math.random = () => {
    if (!isCalledFrom(seeded)) return random();
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
};
