# A night's score, the big screen, and keeping order.

## Refusals

cause-game-for-one = A game for one cannot be played by a room.
cause-not-removable = They are no longer in this room.
cause-just-nudged = You have only just nudged. Give them a moment.
