app-name = Parlour

## Words used everywhere

back = Back
cancel = Cancel
close = Close
done = Done
fewer = Fewer
more = More
save = Save
not-now = Not now
you-subject = You
you-object = you
number = { $value }
list-more = { $list }, { $item }
list-last = { $list } and { $item }
# Tells apart two players with the same name.
namesake = { $name } ({ $number })

## The first screen and the profile

welcome-greeting = Pull up a chair. Who’s playing?
welcome-invited = A seat is waiting in room { $code }.
welcome-action = Let’s play
welcome-seated = You have your seat. The table is on its way…
welcome-code = Room code, if you have one
welcome-bad-name = Type a short name, with a letter or an emoji in it.
welcome-moving = I already play on another device
your-name = Your name
name-blank = A name needs something visible. Type a letter or an emoji.
name-too-long = A name can have at most { $most } characters.
text-overloaded = One letter has too many accents on it.
profile = Your profile
take-a-photo = Take a photo
retake-photo = Retake photo
drawn-faces = Choose a drawing
face-0 = Fox
face-1 = Owl
face-2 = Cat
face-3 = Bear
face-4 = Rabbit
face-5 = Frog
face-6 = Badger
face-7 = Deer
language = Language
language-of-device = Same as this device
language-failed = { $language } could not be loaded. Check your connection, and choose it again.
sound = Sound
haptics = Vibration
profile-unreadable = Your saved profile could not be read, so it was kept aside as { $file }.
profile-unsaved = Your profile could not be saved: { $cause }
storage-blocked = this browser’s storage is full or switched off.

## The camera

camera-title = Sit for your portrait
camera-starting = Allow the camera when asked.
camera-live = This is how the table will see you.
camera-own-app = The shutter opens your phone’s own camera.
camera-refused = Parlour is not allowed to use the camera. Pick a photo from your gallery, or use a drawing.
camera-missing = No camera was found. Pick a photo from your gallery, or use a drawing.
camera-busy = Another app is using the camera. Pick a photo from your gallery, or use a drawing.
viewfinder = Viewfinder
shutter = Take photo
gallery = Gallery
flip = Flip
try-again = Try again
use-a-drawing = Use a drawing instead
crop-title = A good likeness?
crop-hint = Drag to move it, and zoom in to fit.
crop-picture = Your photo. The arrow keys move it.
zoom = Zoom
retake = Retake
use-photo = Use photo
photo-heic = That is a HEIC photo, which this device cannot open. Save it as a JPEG, or take a new one.
photo-damaged = That photo is cut off or damaged. Choose another.
photo-not-an-image = That file is not a picture. Choose a JPEG, PNG or WebP.
photo-too-large = That picture is too large: the limit is 250 megapixels and 64 MB.

## Home

games = Games
game-facts = { $min }–{ $max } players · { $minutes } min
game-facts-exact = { $players ->
    [1] Solo
   *[other] { $players } players
} · { $minutes } min
ways-to-play = Play
resume = Continue { $game }
resume-lobby = In the lobby
resume-your-move = Your move
resume-playing = In play
resume-nearby = On { $name }’s device
resume-hosted = You are hosting
resume-unknown = A saved game
resume-unreadable = Cannot be opened
resume-more = { $count } more games to continue
resume-all = Games to continue
discard-game = Remove this game
discard-title = Remove this game?
discard-save = It is deleted from this device, for good.
discard-seat = It leaves this list. Its code or link still leads back to your seat.
discard = Remove
join-with-code = Join with a code
join-the-table = Join the table
which-game = Which game?
create-room = Create a room
code-empty = The code is empty. Type its letters, or paste the link.
code-too-short = That is too short: a code has at least four letters.
code-too-long = That is too long for a code.
code-foreign = No code has “{ $character }” in it. Codes have no vowels, Y or digits.
code-other-link = That link is not an invitation to a room.
players = Players
play-friends = Play with friends
play-bots = Play bots now
play-bots-hint =
    { $count ->
        [one] You against one bot
       *[other] You against { $count } bots
    }
bot-level = How well bots play
bot-easy = Easy bot
bot-normal = Normal bot
bot-expert = Expert bot
bot-expert-hint = Thinks ahead, and never sees a hidden card
quick-match = Quick match
quick-needs-server = Needs a server. Tap to add one.
quick-nobody = Nobody is waiting yet
quick-waiting = { $count } waiting for a table of { $players }

## The connection

reconnecting = Reconnecting…
reconnecting-seated = Reconnecting… Your seat is safe.
unreachable = Cannot reach { $server }. Still trying…
waiting-for-device = Waiting for { $name }’s device… The game goes on when Parlour is open there.
offline-note = No server in reach. Games on this device still work.
no-answer = { $server } did not answer. Check the address and your connection.
no-answer-nearby = { $server } did not answer. Join the host’s Wi-Fi or hotspot, and check that Parlour is open there.
not-parlour = Something answered at { $server }, but it is not a running Parlour server.
outdated = This server needs a newer Parlour.
replaced-title = Parlour is open somewhere else
replaced-text = Your seat moved to the newer window or device.
replaced-leave = Leave it there
replaced-action = Play here
