## At the door

finding-room = Dein Tisch wird gesucht …
go-home = Zur Startseite
unknown-game = In diesem Raum läuft ein Spiel, das diese App nicht kennt. Aktualisiere Parlour, um mitzuspielen.
room-closed = Du bist nicht mehr in diesem Raum.
seated-title = Du bist mitten in einem Spiel
seated-text = Du hast immer nur einen Platz. Verlässt du das Spiel, gibst du ihn endgültig auf.
seated-abandon = Verlassen und weiter
seated-resume = Zurück zu meinem Spiel
full-title = Dieser Raum ist voll
full-text = Du sitzt am Tisch, sobald der Gastgeber Platz macht. Oder komm gleich herein und spiel beim nächsten Spiel mit.
started-title = Dieses Spiel läuft schon
started-text = Komm herein und schau zu. Beim nächsten kannst du mitspielen.
was-playing-hint = Hast du auf einem anderen Handy oder Browser gespielt? Schau zu und bitte dann um deinen Platz.
watch = Zuschauen

## The lobby

lobby-seats = { $taken } von { $seats } Plätzen besetzt
lobby-device = Reihum · { $taken } von { $seats }
lobby-quick = Schnelles Spiel · { $taken } von { $seats }
leave-room = Raum verlassen
invitation = Spiel mit mir { $game }!
invitation-label = Einladung
invitation-link = Einladungslink
room-code = Raumcode
share = Link teilen
qr-code = QR-Code der Einladung
scan-to-join = Scannen und mitspielen
link-hint = Verschicke diesen Link oder lass den Code scannen.
link-copied = Kopiert. Jetzt in eine Nachricht einfügen.
link-selected = Der Text ist markiert. Kopiere ihn von dort.
copy-link = Link kopieren
seats = Plätze
open-seat = Freier Platz
host = Gastgeber
away = Abwesend
add-bot = Bot dazu
remove-sitter = { $name } entfernen
knock =
    { $count ->
        [one] { $names } möchte mitspielen, aber der Tisch ist voll.
       *[other] { $names } möchten mitspielen, aber der Tisch ist voll.
    }
options = Hausregeln
options-locked = { $name } ist Gastgeber und legt sie fest.
options-quick = Im schnellen Spiel gelten die üblichen Regeln.
turn-order = Reihenfolge
move-earlier = { FORM($name, you: "Dich") } nach vorn setzen
move-later = { FORM($name, you: "Dich") } nach hinten setzen
ready = Bereit
say-ready = Tippe auf Bereit, wenn du so weit bist.
waiting-for-host = Warten, bis { $name } startet.
waiting-for-ready = Warten, bis alle bereit sind …
waiting-for-players =
    { $count ->
        [one] Es fehlt noch ein Spieler …
       *[other] Es fehlen noch { $count } Spieler …
    }
fill-with-bots = Jetzt mit Bots starten
watching = Du schaust zu.
take-a-seat = Platz nehmen
invite-or-add = Lade jemanden ein oder nimm einen Bot dazu.
name-or-add = Trag einen Namen ein oder nimm einen Bot dazu.
all-ready = Alle sind bereit.
not-ready =
    { $count ->
        [one] { $names } ist noch nicht bereit.
       *[other] { $names } sind noch nicht bereit.
    }
start-game = Spiel starten
start-anyway-title = Starten, ohne zu warten?
start-anyway = Trotzdem starten

## Chat

chat = Chat
chat-button =
    { $unread ->
        [0] Chat
       *[other] Chat, { $unread } ungelesen
    }
chat-empty = Noch hat niemand etwas gesagt.
chat-field = Sag etwas
chat-blank = Schreib etwas, um es zu senden.
chat-too-long = Eine Nachricht darf höchstens { $most } Zeichen haben.
send = Senden
chat-audience = Wer mitliest
chat-to-team = Mein Team
chat-to-all = Alle
chat-team-line = Nur Team

## At any table

menu = Menü
your-hand = Deine Hand
prompt-their-turn = { $name } ist dran.
draw-lots = Auslosen
out = Raus
history = Verlauf
skip-ahead = Vorspulen
prompt-away = Warten, bis { $name } zurück ist …
log-left = { $actor } { FORM($actor, you: "hast", other: "hat") } das Spiel verlassen.
how-to-play = Spielregeln
home-keep-seat = Zur Startseite, Platz behalten
leave-game = Spiel verlassen
surrender-title = Spiel verlassen?
surrender-text = Du verlierst dieses Spiel und kannst nicht an deinen Platz zurück.
surrender = Aufgeben
left = Ausgestiegen
seat-stalled = { $name } lässt den Tisch warten.
lend-seat = Bot spielen lassen
seat-lent = Ein Bot spielt für dich.
reclaim-seat = Wieder selbst spielen
bot-is-playing = Ein Bot spielt
clock = Noch { $seconds } s

## Asking for a seat

ask-offer = { $name } ist abwesend.
ask-action = Um den Platz bitten
ask-waiting = Warten, bis { $name } zustimmt …
ask-waiting-for-anyone = Warten, bis jemand am Tisch zurückkommt und zustimmt …
ask-title = { $asker } bittet um den Platz von { $holder }
ask-text = Die Person übernimmt das Spiel von { $holder } samt allen Geheimnissen, und das alte Gerät verliert es. Stimm nur zu, wenn du weißt, wer fragt.
ask-decline = Nein
ask-allow = Platz übergeben
seat-passed = { $to } hat den Platz von { $from } übernommen.

## The end

game-over = Spielende
you-win = Du gewinnst!
winners =
    { $count ->
        [one] { $names } { FORM($names, you: "gewinnst", other: "gewinnt") }!
       *[other] { $names } { FORM($names, you: "gewinnt", other: "gewinnen") }!
    }
standings = Endstand
wants-rematch =
    { $count ->
        [one] { $names } will eine Revanche.
       *[other] { $names } wollen eine Revanche.
    }
rematch = Revanche
leave = Gehen
to-the-lobby = Zur Lobby
