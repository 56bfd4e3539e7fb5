## Games on this device

on-this-device = On this device
play-on-device = Play on this device
pass-and-play = Pass and play
pass-and-play-hint = Friends take turns on this device
guest-name = Who else is playing?
guest-add = Add
guest-no-seat = Every seat is taken. Remove someone, or choose rules with more seats.
pass-to = Pass to { $name }
hand-over-caption = Pass this device to
hand-over-hint = Everyone else, look away.
hand-over-action = Show me the table
hand-over-saved = The game is saved after every move.
save-missing = That game is no longer on this device.
save-unreadable = This game cannot be opened, and is kept as it is: { $cause }.
save-failed = This game is not being saved: { $cause }
save-replaced = This game has gone on in another window.

## Nearby

hosting-keep-open = This device holds the table. Keep Parlour open.
hosting-stop = Stop
hosting-stop-title = Stop hosting?
hosting-stop-text = Any game on this device pauses for everyone. It goes on if you host again within two weeks.
hosting-stop-action = Stop hosting
hosting-no-network = Join a Wi-Fi or turn on your hotspot, so that friends can reach you.
host-failed = This device could not open a table: { $cause }.
host-port-in-use = Another program is using port { $port }. Choose another under Settings, in your profile.
not-found-title = No room { $code } was found
not-found-text = Check the code with your host. A room on a friend’s device is found only from the same Wi-Fi or hotspot, and guest and hotel networks often hide devices from each other. If yours does, join the host’s hotspot.
not-found-fault = This device could not search the network: { $cause }.
not-found-address = The address under the host’s code
not-found-join = Join
not-found-scan = Scan the host’s QR code
address-example = 192.168.1.20:8787
bad-address = That is not an address. One looks like 192.168.1.20:8787 or play.example.org.

## Invitations

scan = Scan
scan-title = Scan an invitation
scan-live = Point the camera at the QR code.
scan-insecure = This page cannot use the camera. Scan with your phone’s camera app, or paste the link.
scan-refused = Parlour is not allowed to use the camera. Paste the link instead.
scan-missing = No camera was found. Paste the link instead.
scan-busy = Another app is using the camera. Paste the link instead.
scan-other-code = That QR code is not an invitation.
paste-link = Or paste a link
open-link = Open
open-in-app = Open in the Parlour app
opening-page = Opening the table at { $server }…
needs-server = Rooms need a server. Add one under Settings, in your profile.
code-needs-server = A code alone does not say where the room is. Scan the host’s QR code or paste their link, or add a server under Settings in your profile.

## Changing device

move = Continue on another device
move-making = Making your link…
move-link = Your link
move-hint = Scan or open this on the other phone or browser. It works once, for an hour, and whoever uses it becomes you: keep it to yourself.
move-offline = The link comes from a server or a nearby host, and none is connected. Join or create a room first.
arrive-title = Bring your name, photo and seat here?
arrive-replaces = They take the place of { $name } on this device.
arrive-action = Continue here
arrive-cut-off = That link is cut short. Copy the whole of it.

## Settings

settings = Settings
server = Server
server-example = play.example.org
server-hint = With a server, friends join from anywhere. Without one, this device hosts those on its Wi-Fi or hotspot.
server-hint-static = With a server, you can create rooms. It needs HTTPS, and must allow this page.
server-hint-page = This page plays on the server that it came from.
server-hint-flag = This server was named when the app was started.
test-connection = Test the connection
test-and-save = Test and save
server-answered = { $server } answered in { $milliseconds } ms.
server-cleared = Saved, with no server of your own.
server-insecure = Browsers keep this page from plain HTTP. Open { $server } itself to play there.
server-closed-to-page = { $server } did not answer this page. Check the address, and that the server was started with --allow-origin for this site.
server-other-version = That server and this app are of different versions. Update the older one.
port = Hosting port
port-hint = Friends reach this device on it. If you change it in mid-game, those in a browser must scan the new QR code and ask for their seats.
port-saved = This device hosts on port { $port }.
bad-port = A port is a number from 1024 to 65535.

## Installing

install-offer = Keep Parlour, and play offline
install = Install
install-steps = Add Parlour to your Home Screen
install-step-share = Tap Share in the browser’s toolbar or menu.
install-step-add = Choose “Add to Home Screen”.
install-step-confirm = Tap Add.
install-steps-note = The installed app has storage of its own. To bring your name and seat along, use “{ move }” in your profile.
update-ready = A new version is ready
update = Update
