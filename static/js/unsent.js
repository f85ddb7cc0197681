// Messages that the server has not answered. They outlast the tab, and so each is kept under its writer's number.

const PREFIX = "unsent:";
const { user } = document.body.dataset;
const own = `${PREFIX}${user}:`;

const keysUnder = (prefix) => Object.keys(localStorage).filter((key) => key.startsWith(prefix));

// Each has a key of its own, so that two tabs never write over each other.
export function keep(session, action) {
  localStorage.setItem(`${own}${session}:${action.id}`, JSON.stringify({ at: Date.now(), action }));
}

export function forget(session, id) {
  localStorage.removeItem(`${own}${session}:${id}`);
}

export function kept(session) {
  const found = keysUnder(`${own}${session}:`).map((key) => JSON.parse(localStorage.getItem(key)));
  return found.sort((one, other) => one.at - other.at).map(({ action }) => action);
}

function discard(isWanted) {
  try {
    for (const key of keysUnder(PREFIX)) if (!isWanted(key)) localStorage.removeItem(key);
  } catch {
    // A browser that refuses this site its storage has kept nothing.
  }
}

// On a shared computer, nothing of one person's may be there for the next.
export function guardUnsent() {
  if (user) discard((key) => key.startsWith(own));
  document.addEventListener("submit", ({ target }) => target.matches("[data-signs-out]") && discard(() => false));
}
