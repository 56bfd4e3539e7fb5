## A refusal, by its code

error-no-such-room = No room has that code. Check it with your host.
error-room-full = That room is full.
error-already-started = That game has already started.
error-not-host = Only the host can do that.
error-too-few-players = This game needs more players. Invite a friend or add a bot.
error-rate-limited = That was too many tries at once. Wait a moment.
error-storage-failed = The server could not save that, so it did not happen. Try again.
error-link-spent = That link has been used, or is more than an hour old. Make a new one in the profile on the other device.
error-declined = The table said no. You can keep watching.
error-bad-name = The server cannot use that name. Choose another in your profile.
error-bad-code = That is not a room code. Check it with your host.
error-bad-options = Those rules do not fit this game, or this many players.
error-bad-token = This device is no longer signed in on that server.
error-bad-image = The server could not read that photo. Choose another.
error-bad-origin = That server does not let this page use it. Open the server’s own address instead.
error-too-large = That is too large for the server.
error-not-found = The server has nothing like that. Check the link.
error-already-seated = You already have a seat in a game that is still going.
error-not-in-room = You need a seat at the table for that.
error-not-ready = Not everyone is ready yet.
error-too-soon = It is too soon for that. Try again later.
error-illegal-move = That move is not possible now.
error-room-failed = The game hit a fault on the server, and cannot go on for now.
error-room-locked = The host has locked that room.
error-removed = The host removed you from that room.
error-bad-username = That username cannot be used. Choose another.
error-bad-password = That password is too short or too long.
error-username-taken = That username is taken. Choose another.
error-wrong-password = The username or the password is wrong.
error-has-account = You already have an account.
# $detail is the server’s own sentence, in English.
error-other = The server refused that: “{ $detail }”

## What the system refuses. Each ends another message.

storage-full = this device’s storage is full.
storage-forbidden = Parlour is not allowed to write to its folder.
