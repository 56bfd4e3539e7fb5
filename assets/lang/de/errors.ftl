## A refusal, by its code

error-no-such-room = Kein Raum hat diesen Code. Frag beim Gastgeber nach.
error-room-full = Dieser Raum ist voll.
error-already-started = Dieses Spiel hat schon begonnen.
error-not-host = Das kann nur der Gastgeber.
error-too-few-players = Dieses Spiel braucht mehr Spieler. Lade jemanden ein oder füge einen Bot hinzu.
error-rate-limited = Das waren zu viele Versuche auf einmal. Warte einen Moment.
error-storage-failed = Der Server konnte das nicht speichern, also ist nichts passiert. Versuch es noch einmal.
error-link-spent = Dieser Link wurde schon benutzt oder ist älter als eine Stunde. Erstelle im Profil auf dem anderen Gerät einen neuen.
error-declined = Der Tisch hat abgelehnt. Du kannst weiter zuschauen.
error-bad-name = Der Server kann diesen Namen nicht verwenden. Wähle in deinem Profil einen anderen.
error-bad-code = Das ist kein Raumcode. Frag beim Gastgeber nach.
error-bad-options = Diese Regeln passen nicht zu diesem Spiel oder dieser Spielerzahl.
error-bad-token = Dieses Gerät ist auf dem Server nicht mehr angemeldet.
error-bad-image = Der Server konnte das Foto nicht lesen. Wähle ein anderes.
error-bad-origin = Der Server lässt diese Seite nicht zu. Öffne stattdessen seine eigene Adresse.
error-too-large = Das ist zu groß für den Server.
error-not-found = Das gibt es auf dem Server nicht. Prüfe den Link.
error-already-seated = Du hast schon einen Platz in einem laufenden Spiel.
error-not-in-room = Dafür brauchst du einen Platz am Tisch.
error-not-ready = Noch sind nicht alle bereit.
error-too-soon = Dafür ist es zu früh. Versuch es später noch einmal.
error-illegal-move = Dieser Zug ist gerade nicht möglich.
error-room-failed = Das Spiel ist auf dem Server auf einen Fehler gestoßen und kann vorerst nicht weitergehen.
error-room-locked = Der Gastgeber hat diesen Raum abgeschlossen.
error-removed = Der Gastgeber hat dich aus diesem Raum entfernt.
error-bad-username = Dieser Benutzername ist nicht möglich. Wähle einen anderen.
error-bad-password = Dieses Passwort ist zu kurz oder zu lang.
error-username-taken = Dieser Benutzername ist schon vergeben. Wähle einen anderen.
error-wrong-password = Benutzername oder Passwort ist falsch.
error-has-account = Du hast schon ein Konto.
error-other = Der Server hat das abgelehnt und sagt auf Englisch: „{ $detail }“

## What the system refuses

storage-full = Der Speicher dieses Geräts ist voll.
storage-forbidden = Parlour darf nicht in seinen Ordner schreiben.
