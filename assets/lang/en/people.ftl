## Shared by accounts, statistics, rankings and open rooms

people-ways = Players and rooms
people-loading = Asking the server…
people-need-server = This needs a server. Add one in the settings.
people-not-known = The server does not know you yet. Play a game there first.
people-old-server = This server is too old for that. Ask its host to update it.
people-show-photo = Show the photo of { $name }
cause-no-such-player = There is no such player here. They may have deleted their data.
cause-no-such-replay = There is no such replay here. A game has one once it is over, and a daily dungeon once its day is.
cause-no-passwords = This table is on a player’s own device, which takes no passwords.
cause-passwords-busy = The server is busy checking passwords. Try again in a moment.
cause-not-your-password = That is not your password.

## Accounts

account = Account
account-guest = You are playing as a guest.
account-signed-in =
    { $devices ->
        [one] Signed in as { $username }.
       *[other] Signed in as { $username } on { $devices } devices.
    }
account-nearby = This table is on a player’s own device, so it has no accounts or passwords.
account-plain-http = This connection is not encrypted. Use a password that you use nowhere else.
username = Username
username-blank = Type a username.
username-too-long = A username can have at most { $most } characters.
password = Password
password-hint = At least { $least } characters. Keep it safe: it cannot be reset.
password-length = A password needs from { $least } to { $most } characters.
password-show = Show what is typed
password-hide = Hide what is typed
password-change = Change password
password-change-text = Your other devices will be signed out.
password-old = Current password
password-new = New password
password-changed = Your password is changed.
# A tab, beside sign-in.
sign-up = New account
sign-up-text = Add a username and a password to play from any device. Your games so far stay yours.
sign-up-action = Create my account
sign-in = Sign in
sign-in-text = Your name, photo, games and seat come to this device.
# $name is the guest who now uses this device.
sign-in-replaces = They take the place of the guest { $name }, whose games are not carried over.
sign-out = Sign out
sign-out-text = This device forgets your name and photo. Your account and your seat are kept.
sign-out-everywhere = Sign out everywhere
sign-out-everywhere-text = Every device is signed out at once, this one too. Your account and your seat are kept.
sign-out-others = Sign out my other devices
sign-out-others-text = Only this device will go on as you.
sign-out-others-done = Your other devices are signed out.
export-data = Export my data
export-text = This holds your profile, photo, statistics and results on this server, as JSON.
export-save = Save the file
export-field = Your data
export-copy = Copy my data
delete-account = Delete my account
delete-guest = Delete my data
delete-text = Your name, photo, statistics and ratings are deleted from this server, and you leave your room. Replays keep your moves, without your name. This cannot be undone.
delete-action = Delete for good
delete-done = Your data is deleted.

## Statistics

statistics = Statistics
statistics-none = No finished games on this server yet.
# The next three are labels under a count.
statistics-games = Games
statistics-wins = Wins
statistics-losses = Losses
statistics-rating = Rating { $rating } · place { $place }
statistics-recent = Recent games
versus-none = You have not played each other yet.
# $wins is how often the reader finished ahead of the other player, and $losses behind.
versus-record =
    { $games ->
        [one] Your record against them: { $wins } won, { $losses } lost, in one game.
       *[other] Your record against them: { $wins } won, { $losses } lost, in { $games } games.
    }
played-won = Won
played-lost = Lost
played-placed = Place { $place } of { $seats }
played-rating-change = Change in rating
played-replay = Replay
ago-minutes =
    { $count ->
        [0] just now
        [one] a minute ago
       *[other] { $count } minutes ago
    }
ago-hours =
    { $count ->
        [one] an hour ago
       *[other] { $count } hours ago
    }
ago-days =
    { $count ->
        [one] a day ago
       *[other] { $count } days ago
    }

## Labels beside a count, over all of a player's games

figure-rounds-won = Rounds won
figure-cards-played = Cards played
figure-hearts = Hearts won
figure-as-mr-x = Games as Mr X
figure-longest-flight = Longest flight, in moves
figure-captures = Captures of Mr X
figure-as-fellowship = Games as the Fellowship
figure-as-sauron = Games as Sauron
figure-turns = Turns played
figure-best-score = Best score
figure-deepest-floor = Deepest floor
figure-fights-won = Fights won
figure-chests = Chests opened

## Rankings

ranking = Ranking
ranking-top = The top five
ranking-daily = Today’s daily dungeon
ranking-record = Won { $wins } of { $games }
ranking-your-place = You are number { $place } of { $players }.
ranking-empty = Nobody is ranked yet. One game will put you here.
ranking-unlisted = One game against people will give you a place.
ranking-daily-empty = Nobody has finished today’s dungeon yet.
ranking-daily-unlisted = You have no score today.
ranking-rules = Games with bots are not rated. Whoever leaves a game loses it.

## Open rooms

open-rooms = Open rooms
open-rooms-none = No room is open just now. Open one, and others will find it here.
open-rooms-count =
    { $count ->
        [0] No open rooms
        [one] One open room
       *[other] { $count } open rooms
    }
open-rooms-create = Open a public room for { $game }
open-rooms-seats = { $seated } of { $seats } seats taken
open-rooms-started = Started
open-rooms-finished = Between games
# The next two are short buttons beside a room.
open-rooms-join = Join
open-rooms-return = Return
