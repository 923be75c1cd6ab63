// People watch and talk for minutes without touching the screen. Browsers offer this only on HTTPS and localhost.

let isWanted = false;
/** @type {Promise<WakeLockSentinel | null> | undefined} */
let lock;

/** @param {boolean} wanted */
export function keepScreenOn(wanted) {
  if (wanted === isWanted) return;
  isWanted = wanted;
  renew();
}

function renew() {
  lock?.then((held) => held?.release());
  // A phone that is saving its battery refuses.
  lock = isWanted && !document.hidden ? navigator.wakeLock?.request("screen").catch(() => null) : undefined;
}

// A hidden page loses its lock.
document.addEventListener("visibilitychange", renew);
