## Shared by accounts, statistics, rankings and open rooms

people-ways = Spieler und Räume
people-loading = Server wird gefragt …
people-need-server = Dafür brauchst du einen Server. Trag in den Einstellungen einen ein.
people-not-known = Der Server kennt dich noch nicht. Spiel dort erst ein Spiel.
people-old-server = Dafür ist dieser Server zu alt. Bitte seinen Betreiber um ein Update.
people-show-photo = Foto von { $name } zeigen
cause-no-such-player = Diesen Spieler gibt es hier nicht. Vielleicht wurden seine Daten gelöscht.
cause-no-such-replay = Dieses Replay gibt es hier nicht. Es entsteht nach dem Spielende, beim Verlies des Tages nach dessen Tag.
cause-no-passwords = Dieser Tisch läuft auf dem Gerät eines Spielers, das keine Passwörter annimmt.
cause-passwords-busy = Der Server prüft gerade viele Passwörter. Versuch es gleich noch einmal.
cause-not-your-password = Das ist nicht dein Passwort.

## Accounts

account = Konto
account-guest = Du spielst als Gast.
account-signed-in =
    { $devices ->
        [one] Angemeldet als { $username }.
       *[other] Auf { $devices } Geräten als { $username } angemeldet.
    }
account-nearby = Dieser Tisch läuft auf dem Gerät eines Spielers und kennt weder Konten noch Passwörter.
account-plain-http = Diese Verbindung ist nicht verschlüsselt. Nimm ein Passwort, das du nirgends sonst benutzt.
username = Benutzername
username-blank = Gib einen Benutzernamen ein.
username-too-long = Ein Benutzername darf höchstens { $most } Zeichen haben.
password = Passwort
password-hint = Mindestens { $least } Zeichen. Merk es dir gut: Es lässt sich nicht zurücksetzen.
password-length = Ein Passwort braucht { $least } bis { $most } Zeichen.
password-show = Eingabe zeigen
password-hide = Eingabe verbergen
password-change = Passwort ändern
password-change-text = Deine anderen Geräte werden abgemeldet.
password-old = Bisheriges Passwort
password-new = Neues Passwort
password-changed = Dein Passwort ist geändert.
sign-up = Neues Konto
sign-up-text = Mit Benutzername und Passwort spielst du auf jedem Gerät. Deine bisherigen Spiele bleiben dir.
sign-up-action = Konto erstellen
sign-in = Anmelden
sign-in-text = Name, Foto, Spiele und Platz kommen auf dieses Gerät.
sign-in-replaces = Sie ersetzen den Gast { $name }, dessen Spiele nicht übernommen werden.
sign-out = Abmelden
sign-out-text = Dieses Gerät vergisst deinen Namen und dein Foto. Konto und Platz bleiben erhalten.
sign-out-everywhere = Überall abmelden
sign-out-everywhere-text = Alle Geräte werden sofort abgemeldet, auch dieses. Konto und Platz bleiben erhalten.
sign-out-others = Andere Geräte abmelden
sign-out-others-text = Nur dieses Gerät bleibt angemeldet.
sign-out-others-done = Deine anderen Geräte sind abgemeldet.
export-data = Daten exportieren
export-text = Darin stehen dein Profil, dein Foto, deine Statistik und deine Ergebnisse auf diesem Server, als JSON.
export-save = Datei speichern
export-field = Deine Daten
export-copy = Daten kopieren
delete-account = Konto löschen
delete-guest = Meine Daten löschen
delete-text = Name, Foto, Statistik und Wertungen werden von diesem Server gelöscht, und du verlässt deinen Raum. Replays behalten deine Züge, ohne deinen Namen. Das lässt sich nicht rückgängig machen.
delete-action = Endgültig löschen
delete-done = Deine Daten sind gelöscht.

## Statistics

statistics = Statistik
statistics-none = Noch keine beendeten Spiele auf diesem Server.
statistics-games = Spiele
statistics-wins = Siege
statistics-losses = Verloren
statistics-rating = Wertung { $rating } · Platz { $place }
statistics-recent = Letzte Spiele
versus-none = Ihr habt noch nicht gegeneinander gespielt.
versus-record =
    Deine Bilanz gegen diese Person: { $wins } gewonnen, { $losses } verloren, in { $games ->
        [one] einem Spiel
       *[other] { $games } Spielen
    }.
played-won = Gewonnen
played-lost = Verloren
played-placed = Platz { $place } von { $seats }
played-rating-change = Änderung der Wertung
played-replay = Replay
ago-minutes =
    { $count ->
        [0] gerade eben
        [one] vor einer Minute
       *[other] vor { $count } Minuten
    }
ago-hours =
    { $count ->
        [one] vor einer Stunde
       *[other] vor { $count } Stunden
    }
ago-days =
    { $count ->
        [one] vor einem Tag
       *[other] vor { $count } Tagen
    }

## Labels beside a count, over all of a player's games

figure-rounds-won = Gewonnene Runden
figure-cards-played = Gespielte Karten
figure-hearts = Gewonnene Herzen
figure-as-mr-x = Spiele als { yard-mr-x }
figure-longest-flight = Längste Flucht, in Zügen
figure-captures = { yard-mr-x } gefasst
figure-as-fellowship = Spiele als Gefährten
figure-as-sauron = Spiele als Sauron
figure-turns = Gespielte Züge
figure-best-score = Meiste Punkte
figure-deepest-floor = Tiefste Ebene
figure-fights-won = Gewonnene Kämpfe
figure-chests = Geöffnete Truhen

## Rankings

ranking = Rangliste
ranking-top = Die besten fünf
ranking-daily = Verlies des Tages
ranking-record = { $wins } von { $games } gewonnen
ranking-your-place = Du bist auf Platz { $place } von { $players }.
ranking-empty = Noch ist niemand gewertet. Nach einem Spiel stehst du hier.
ranking-unlisted = Ein Spiel gegen Menschen bringt dir einen Platz.
ranking-daily-empty = Das heutige Verlies hat noch niemand beendet.
ranking-daily-unlisted = Du hast heute noch keine Punkte.
ranking-rules = Spiele mit Bots werden nicht gewertet. Wer ein Spiel verlässt, verliert es.

## Open rooms

open-rooms = Offene Räume
open-rooms-none = Gerade ist kein Raum offen. Öffne einen, dann finden ihn andere hier.
open-rooms-count =
    { $count ->
        [0] Kein offener Raum
        [one] Ein offener Raum
       *[other] { $count } offene Räume
    }
open-rooms-create = Offenen Raum für { $game } erstellen
open-rooms-seats = { $seated } von { $seats } Plätzen besetzt
open-rooms-started = Läuft
open-rooms-finished = Spielpause
open-rooms-join = Beitreten
open-rooms-return = Zurück
