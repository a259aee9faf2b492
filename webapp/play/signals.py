"""Signals for players' moves at a table, for the parts of the app that track them.

A signal only notifies. Each has the `Table` as sender, and is sent inside the transaction that
stores what happened.
"""

from blinker import Namespace

_signals = Namespace()

moved = _signals.signal("moved")
"""With `learner`, `seat`, the matches `before` and `after`, and the help that was `shown`.

`asked` is true when the player asked for marks, and `offer` is their cards that were showing.
"""

refused = _signals.signal("refused")
"""With `learner`, `seat`, `match`, `action`, `refusal` and `shown`. A repeat is not sent."""
