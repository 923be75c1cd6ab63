// Runs before the page's own scripts. It changes what the files named here see, and nothing else.
({ hurried, seeded, seed }) => {
  const isCalledFrom = (files) => {
    const caller = new Error().stack.split("\n")[3] ?? "";
    return files.some((file) => caller.includes(`/js/${file}:`));
  };
  const [later, now, random] = [setTimeout, performance.now.bind(performance), Math.random];

  let [speed, gained] = [20, 0];
  window.setTimeout = (work, ms, ...rest) => later(work, isCalledFrom(hurried) ? ms / speed : ms, ...rest);
  performance.now = () => (isCalledFrom(hurried) ? now() * speed + gained : now());
  window.stopHurrying = () => {
    gained += now() * (speed - 1);
    speed = 1;
  };

  let state = Math.abs(seed) + 123456789;
  Math.random = () => {
    if (!isCalledFrom(seeded)) return random();
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
};
