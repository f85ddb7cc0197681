"""One person's share of a process, however many tabs and sessions they have open."""

import asyncio
import time
from collections import deque
from weakref import WeakValueDictionary

MOST_ACTIONS, RATE_WINDOW_SECONDS = 100, 10
MESSAGES_AT_ONCE, SECONDS_A_MESSAGE = 4, 5.0

# Each lasts while its person has a socket open or a floor running here, and until what they spent is back.
_allowances: WeakValueDictionary[int, "Allowance"] = WeakValueDictionary()


def allowance_of(user_id: int) -> "Allowance":
    return _allowances.setdefault(user_id, Allowance())


class Allowance:
    def __init__(self) -> None:
        self.one_at_a_time = asyncio.Lock()
        self._actions: deque[float] = deque(maxlen=MOST_ACTIONS)
        self._paid_up_at = 0.0

    def outlast_socket(self) -> None:
        """The timer only holds on to it, so that reconnecting gives no fresh allowance."""
        asyncio.get_running_loop().call_later(MESSAGES_AT_ONCE * SECONDS_A_MESSAGE, id, self)

    def spend_action(self) -> bool:
        now = time.monotonic()
        if len(self._actions) == self._actions.maxlen and now - self._actions[0] < RATE_WINDOW_SECONDS:
            return False
        self._actions.append(now)
        return True

    def spend_message(self) -> float:
        """The seconds that it waits. A message costs about a second of a core, which others need too."""
        now = time.monotonic()
        if len(_allowances) < 2 or self not in _allowances.values():
            return 0
        self._paid_up_at = (
            max(self._paid_up_at, now - MESSAGES_AT_ONCE * SECONDS_A_MESSAGE) + SECONDS_A_MESSAGE
        )
        return max(self._paid_up_at - now, 0)
