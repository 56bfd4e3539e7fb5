## At the door

finding-room = Finding your table…
go-home = Go to Home
unknown-game = That room is playing a game that this app does not have. Update Parlour to join.
room-closed = You are no longer in that room.
seated-title = You are in the middle of a game
seated-text = You have one seat at a time. Leaving that game gives it up for good.
seated-abandon = Leave it and go on
seated-resume = Back to my game
full-title = This room is full
full-text = You will sit down as soon as the host makes room. Or come in now, and play in the next game.
started-title = This game has started
started-text = Come in and watch. You can have a seat in the next game.
was-playing-hint = Were you playing on another phone or browser? Watch, then ask for your seat.
watch = Watch

## The lobby

lobby-seats = { $taken } of { $seats } seats taken
lobby-device = Pass and play · { $taken } of { $seats }
lobby-quick = Quick match · { $taken } of { $seats }
leave-room = Leave the room
invitation = Join my game of { $game }!
invitation-label = Invitation
invitation-link = Invitation link
room-code = Room code
share = Share invite link
qr-code = QR code of the invitation
scan-to-join = Scan to join
link-hint = Send this link, or let a friend scan the code.
link-copied = Copied. Paste it into a message.
link-selected = It is selected. Copy it from there.
copy-link = Copy link
seats = Seats
open-seat = Open seat
host = Host
away = Away
add-bot = Add bot
remove-sitter = Remove { $name }
knock =
    { $count ->
        [one] { $names } wants to join, but the table is full.
       *[other] { $names } want to join, but the table is full.
    }
options = House rules
options-locked = { $name } is the host, and sets these.
options-quick = A quick match keeps the usual rules.
turn-order = Turn order
move-earlier = Move { $name } earlier
move-later = Move { $name } later
ready = Ready
say-ready = Tap Ready when you are.
waiting-for-host = Waiting for { $name } to start.
waiting-for-ready = Waiting for everyone to be ready…
waiting-for-players =
    { $count ->
        [one] Waiting for one more player…
       *[other] Waiting for { $count } more players…
    }
fill-with-bots = Start now with bots
watching = You are watching.
take-a-seat = Take a seat
invite-or-add = Invite a friend, or add a bot.
name-or-add = Add a friend by name, or a bot.
all-ready = Everyone is ready.
not-ready =
    { $count ->
        [one] { $names } is not ready yet.
       *[other] { $names } are not ready yet.
    }
start-game = Start game
start-anyway-title = Start without waiting?
start-anyway = Start anyway

## Chat

chat = Chat
chat-button =
    { $unread ->
        [0] Chat
       *[other] Chat, { $unread } unread
    }
chat-empty = Nothing said yet.
chat-field = Say something
chat-blank = Type something to send.
chat-too-long = A message can have at most { $most } characters.
send = Send
chat-audience = Who reads it
chat-to-team = My team
chat-to-all = Everyone
chat-team-line = Team only

## At any table

menu = Menu
your-hand = Your hand
prompt-their-turn = It is { $name }’s turn.
draw-lots = Draw lots
out = Out
history = History
skip-ahead = Skip ahead
prompt-away = Waiting for { $name } to come back…
log-left = { $actor } left the game.
how-to-play = How to play
home-keep-seat = Go to Home and keep my place
leave-game = Leave the game
surrender-title = Leave the game?
surrender-text = You lose this game, and cannot come back to your seat.
surrender = Give up
left = Left the game
seat-stalled = { $name } is keeping the table waiting.
lend-seat = Let a bot play
seat-lent = A bot is playing for you.
reclaim-seat = Take my seat back
bot-is-playing = A bot is playing
clock = { $seconds } s to move

## Asking for a seat

ask-offer = { $name } is away.
ask-action = Ask for this seat
ask-waiting = Waiting for { $name } to agree…
ask-waiting-for-anyone = Waiting for someone at the table to come back and agree…
ask-title = { $asker } asks for { $holder }’s seat
ask-text = They take over { $holder }’s game, secrets and all, and the old device loses it. Agree only if you know who is asking.
ask-decline = No
ask-allow = Give the seat
seat-passed = { $to } has taken over { $from }’s seat.

## The end

game-over = Game over
you-win = You win!
winners =
    { $count ->
        [one] { $names } wins!
       *[other] { $names } win!
    }
standings = Standings
wants-rematch =
    { $count ->
        [one] { $names } wants a rematch.
       *[other] { $names } want a rematch.
    }
rematch = Rematch
leave = Leave
to-the-lobby = To the lobby
