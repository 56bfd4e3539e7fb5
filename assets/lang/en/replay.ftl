## Replays

replay-title = Replay
replay-watch = Watch the replay
replay-loading = Fetching the game…
replay-retry = Try again
replay-bad-link = That link is cut short. Ask for it again.
replay-missing = There is no finished game at this link. A game has a replay once it is over, and a daily dungeon once its day is.
replay-other-version = This game was played under other rules than this app has. Update Parlour to watch it.
replay-damaged = This game’s record is damaged, so it cannot be played back.
# A name, of at most 24 characters, for someone who has deleted their account.
replay-former-player = Former player
replay-close = Close the replay
# The slider's label, and where it stands. A move is one player's action.
replay-slider = Move
replay-position = Move { $position } of { $end }
replay-previous = Previous move
replay-next = Next move
# Starts playback.
replay-play = Play
replay-pause = Pause
replay-again = From the start
replay-eyes = Whose eyes?
replay-all-hands = All hands
replay-all-hands-hint = Nothing is hidden
replay-about = Share this game
replay-link = Link to this replay
replay-link-hint = Anyone with the link can watch, with every hand shown.
replay-on-device = This game was played on this device, so it has no link.
replay-review-whom = Whose play should the coach look at?

## The check of a shuffle. $hash is eight letters and digits.

seal-notice = Shuffle sealed: { $hash }
seal-checking = Checking the deal…
seal-fair = Fair deal: it matches the seal
seal-other-seed = The shuffle was changed after it was sealed
seal-other-deal = What you were dealt does not match the sealed shuffle
seal-unknown = This app cannot check this deal
seal-hash = Seal
seal-seed = Seed
seal-hint = Every shuffle follows from a secret seed. Its seal, a SHA-256 hash, is shown at the start and the seed at the end, so the app can check that nothing was changed in between.
