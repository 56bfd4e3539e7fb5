## The room

room-sheet = Raum und Spieler
room-people = Spieler
room-is-private = Privater Raum
room-is-public = Offener Raum
room-is-locked = Abgeschlossen
room-public = Öffentlich anzeigen
room-public-hint = Alle auf diesem Server können den Raum finden und betreten.
room-lock = Raum abschließen
room-lock-hint = Niemand Neues kann mitspielen oder zuschauen.
room-watchers =
    { $count ->
        [one] Eine Person oder ein Bildschirm schaut zu.
       *[other] { $count } Personen oder Bildschirme schauen zu.
    }
turn-clock = Zugzeit
turn-clock-hint = Läuft die Zeit ab, macht ein Bot den Zug.
clock-off = Aus
clock-seconds = { $seconds } s

## One game after another

switch-game = Spiel wechseln
switch-text = Alle bleiben, und der Punktestand läuft weiter.
switch-benches =
    { $count ->
        [one] Eine Person schaut zu und spielt danach.
       *[other] { $count } von euch schauen zu und spielen danach.
    }
switch-too-many = Zu wenige Plätze für alle an diesem Gerät.
switch-chosen = { $name } hat { $game } gewählt.
next-game = Nächstes Spiel
tally = Stand des Abends
tally-score =
    { $wins ->
        [one] 1 Sieg
       *[other] { $wins } Siege
    } in { $games ->
        [one] 1 Spiel
       *[other] { $games } Spielen
    }
bench = Danach dran
play-next = Anstellen
bench-next = Du schaust zu und spielst danach mit.
bench-later = Du schaust zu und stehst für einen Platz an.
bench-closed = Hier kannst du dich nicht anstellen, aber zuschauen.

## The big screen

screen-title = Großbild
screen-text = Ein Fernseher oder Laptop kann der Tisch für alle sein. Er belegt keinen Platz und zeigt nichts Geheimes.
screen-how = Öffne dort im Browser diese Adresse:
screen-link = Link fürs Großbild
screen-link-hint = Oder schick den Link dorthin.
screen-show = Tisch zeigen
screen-join = Mitspielen mit Code
screen-close = Großbild schließen

## Other players

player-about = Über { $name }
player-photo = Foto zeigen
player-photo-strangers = Unter Fremden bleiben Fotos verborgen, bis du sie sehen willst.
player-mute = Stummschalten
player-mute-hint = Verbirgt Chat, Reaktionen und Stupser. Die Person erfährt es nicht.
chat-muted = { $name } ist stummgeschaltet
player-remove = Aus dem Raum entfernen
player-remove-title = { $name } entfernen?
player-remove-text = Die Person erfährt es und kann eine Stunde lang nicht zurück.
player-remove-playing = Die Person scheidet aus diesem Spiel aus. Sie erfährt es und kann eine Stunde lang nicht zurück.
player-remove-action = Entfernen
removed-title = Der Gastgeber hat dich entfernt
removed-text = Du kannst eine Stunde lang nicht in diesen Raum zurück.

## Nudges, alerts and reactions

nudge = Stupsen
nudge-long = Alle anstupsen, auf die wir warten
nudge-sent = Angestupst.
nudged = { $name } wartet auf dich.
alert-turn = Du bist dran
alert-room = { $game }, Raum { $code }
notify = Melden, wenn ich dran bin
notify-hint = Solange Parlour im Hintergrund ist.
notify-denied = Mitteilungen sind blockiert. Erlaube sie für Parlour in den Einstellungen deines Browsers oder Geräts.
notify-unavailable = Mitteilungen gibt es hier nicht. Der Ton sagt dir trotzdem, wann du dran bist.
reactions = Reaktionen
reaction-applause = Gut gespielt!
reaction-laughter = Haha!
reaction-surprise = Wow!
reaction-dismay = Oh nein!
reaction-thinking = Hmm …
reaction-thanks = Danke!

## Refusals

cause-game-for-one = Ein Solospiel lässt sich nicht gemeinsam spielen.
cause-not-removable = Die Person ist nicht mehr in diesem Raum.
cause-just-nudged = Du hast gerade erst gestupst. Warte einen Moment.
