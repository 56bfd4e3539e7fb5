# A night's score, the big screen, and keeping order.

## The room

room-sheet = Room and players
room-people = Players
room-is-private = Private room
room-is-public = Public room
room-is-locked = Locked room
room-public = List as a public room
room-public-hint = Anyone on this server can find it and come in.
room-lock = Lock the room
room-lock-hint = Nobody new can join or watch.
room-watchers =
    { $count ->
        [one] One person or screen is watching.
       *[other] { $count } people or screens are watching.
    }
turn-clock = Turn clock
turn-clock-hint = When time runs out, a bot makes that move.
clock-off = Off
clock-seconds = { $seconds } s

## One game after another

# A button, and its sheet's title. Keep it to two short words.
switch-game = Change game
switch-text = Everyone stays, and the score carries on.
switch-benches =
    { $count ->
        [one] One of you will watch, and play next.
       *[other] { $count } of you will watch, and play next.
    }
switch-too-many = It has too few seats for everyone on this device.
switch-chosen = { $name } has chosen { $game }.
next-game = Next game
# The heading of each player's wins in this room. Keep it short.
tally = Tonight’s score
tally-score =
    { $wins ->
        [one] 1 win
       *[other] { $wins } wins
    } in { $games ->
        [one] 1 game
       *[other] { $games } games
    }
# The heading of those who wait for a seat, and a note under one of their names.
bench = Playing next
# A button: get in line for a seat.
play-next = Play next
bench-next = You are watching, and you play next.
bench-later = You are watching, and you are in line for a seat.
bench-closed = This room has no place in line for you, but you can watch.

## The big screen

# Also the name of the guest that a big screen connects as: at most 24 characters.
screen-title = Big screen
screen-text = A TV or laptop can be the table that everyone looks at. It takes no seat, and shows no secrets.
screen-how = Open this address in its browser:
screen-link = Link for the big screen
screen-link-hint = Or send it the link.
screen-show = Show the table
screen-join = Join with code
screen-close = Close the big screen

## Other players

player-about = About { $name }
player-photo = Show their photo
player-photo-strangers = Among strangers, photos are hidden until you ask.
player-mute = Mute
player-mute-hint = Hides their chat, reactions and nudges. They are not told.
# Stands in the chat for everything that this person said.
chat-muted = { $name } is muted
player-remove = Remove from the room
player-remove-title = Remove { $name }?
player-remove-text = They are told, and cannot come back for an hour.
player-remove-playing = They are out of this game. They are told, and cannot come back for an hour.
player-remove-action = Remove
removed-title = The host removed you
removed-text = You cannot go back to that room for an hour.

## Nudges, alerts and reactions

# A button: remind whoever is slow that the others are waiting.
nudge = Nudge
nudge-long = Nudge whoever we are waiting for
nudge-sent = Nudge sent.
nudged = { $name } is waiting for you.
# The page's title, and a notification's, while the app is in the background.
alert-turn = Your turn
alert-room = { $game }, room { $code }
notify = Notify me on my turn
notify-hint = While Parlour is in the background.
notify-denied = Notifications are blocked. Allow them for Parlour in your browser’s or device’s settings.
notify-unavailable = Notifications are not available here. The sound still tells you when it is your turn.
reactions = Quick reactions
reaction-applause = Well played!
reaction-laughter = Ha ha!
reaction-surprise = Wow!
reaction-dismay = Oh no!
reaction-thinking = Hmm…
reaction-thanks = Thanks!

## Refusals

cause-game-for-one = A game for one cannot be played by a room.
cause-not-removable = They are no longer in this room.
cause-just-nudged = You have only just nudged. Give them a moment.
