app-name = Parlour

## Words used everywhere

back = Zurück
cancel = Abbrechen
close = Schließen
done = Fertig
fewer = Weniger
more = Mehr
save = Speichern
not-now = Nicht jetzt
you-subject = Du
you-object = du
number = { $value }
list-more = { $list }, { $item }
list-last = { $list } und { $item }
namesake = { $name } ({ $number })

## The first screen and the profile

welcome-greeting = Setz dich dazu. Wer spielt?
welcome-invited = In Raum { $code } ist ein Platz für dich frei.
welcome-action = Los geht’s
welcome-seated = Du hast deinen Platz. Der Tisch kommt gleich …
welcome-code = Raumcode, falls du einen hast
welcome-bad-name = Gib einen kurzen Namen ein, mit einem Buchstaben oder einem Emoji.
welcome-moving = Ich spiele schon woanders
your-name = Dein Name
name-blank = Ein Name braucht etwas Sichtbares. Gib einen Buchstaben oder ein Emoji ein.
name-too-long = Ein Name darf höchstens { $most } Zeichen haben.
text-overloaded = Ein Buchstabe trägt zu viele Akzente.
profile = Dein Profil
take-a-photo = Foto machen
retake-photo = Neues Foto
drawn-faces = Wähle eine Zeichnung
face-0 = Fuchs
face-1 = Eule
face-2 = Katze
face-3 = Bär
face-4 = Hase
face-5 = Frosch
face-6 = Dachs
face-7 = Hirsch
language = Sprache
language-of-device = Wie dieses Gerät
language-failed = { $language } konnte nicht geladen werden. Prüfe deine Verbindung und wähle die Sprache noch einmal.
sound = Ton
haptics = Vibration
profile-unreadable = Dein gespeichertes Profil war nicht lesbar und wurde als { $file } beiseitegelegt.
profile-unsaved = Dein Profil konnte nicht gespeichert werden: { $cause }
storage-blocked = Der Speicher dieses Browsers ist voll oder abgeschaltet.

## The camera

camera-title = Zeit für dein Porträt
camera-starting = Erlaube die Kamera, wenn du gefragt wirst.
camera-live = So sehen dich die anderen am Tisch.
camera-own-app = Der Auslöser öffnet die Kamera deines Handys.
camera-refused = Parlour darf die Kamera nicht benutzen. Wähle ein Foto aus deiner Galerie oder nimm eine Zeichnung.
camera-missing = Keine Kamera gefunden. Wähle ein Foto aus deiner Galerie oder nimm eine Zeichnung.
camera-busy = Eine andere App benutzt die Kamera. Wähle ein Foto aus deiner Galerie oder nimm eine Zeichnung.
viewfinder = Sucher
shutter = Auslösen
gallery = Galerie
flip = Wechseln
try-again = Noch einmal
use-a-drawing = Lieber eine Zeichnung
crop-title = Gut getroffen?
crop-hint = Verschiebe und zoome das Bild, bis es passt.
crop-picture = Dein Foto. Die Pfeiltasten verschieben es.
zoom = Zoom
retake = Neu
use-photo = Verwenden
photo-heic = Das ist ein HEIC-Foto, das dieses Gerät nicht öffnen kann. Speichere es als JPEG oder mach ein neues.
photo-damaged = Das Foto ist unvollständig oder beschädigt. Wähle ein anderes.
photo-not-an-image = Diese Datei ist kein Bild. Wähle ein JPEG, PNG oder WebP.
photo-too-large = Das Bild ist zu groß: Erlaubt sind 250 Megapixel und 64 MB.

## Home

games = Spiele
game-facts = { $min }–{ $max } Spieler · { $minutes } Min.
game-facts-exact =
    { $players ->
        [one] Solo
       *[other] { $players } Spieler
    } · { $minutes } Min.
ways-to-play = Spielen
resume = { $game } fortsetzen
resume-lobby = In der Lobby
resume-your-move = Du bist dran
resume-playing = Läuft
resume-nearby = Auf dem Gerät von { $name }
resume-hosted = Du bist Gastgeber
resume-unknown = Ein gespeichertes Spiel
resume-unreadable = Lässt sich nicht öffnen
resume-more =
    { $count ->
        [one] Ein weiteres offenes Spiel
       *[other] { $count } weitere offene Spiele
    }
resume-all = Offene Spiele
discard-game = Dieses Spiel entfernen
discard-title = Dieses Spiel entfernen?
discard-save = Es wird endgültig von diesem Gerät gelöscht.
discard-seat = Es verschwindet aus dieser Liste. Sein Code oder Link führt weiter zu deinem Platz.
discard = Entfernen
join-with-code = Mit Code beitreten
join-the-table = Mitspielen
which-game = Welches Spiel?
create-room = Raum erstellen
code-empty = Der Code ist leer. Gib die Buchstaben ein oder füge den Link ein.
code-too-short = Das ist zu kurz: Ein Code hat mindestens vier Buchstaben.
code-too-long = Das ist zu lang für einen Code.
code-foreign = Kein Code enthält „{ $character }“. Codes haben keine Vokale, kein Y und keine Ziffern.
code-other-link = Dieser Link ist keine Einladung in einen Raum.
players = Spieler
play-friends = Mit Freunden spielen
play-bots = Gegen Bots spielen
play-bots-hint =
    { $count ->
        [one] Du gegen einen Bot
       *[other] Du gegen { $count } Bots
    }
bot-level = Stärke der Bots
bot-easy = Leichter Bot
bot-normal = Normaler Bot
bot-expert = Profi-Bot
bot-expert-hint = Denkt voraus und sieht nie eine verdeckte Karte
quick-match = Schnelles Spiel
quick-needs-server = Braucht einen Server. Tippe, um einen einzutragen.
quick-nobody = Noch wartet niemand
quick-waiting =
    { $count } { $count ->
        [one] wartet
       *[other] warten
    } auf einen Tisch für { $players }

## The connection

reconnecting = Verbinde neu …
reconnecting-seated = Verbinde neu … Dein Platz bleibt dir.
unreachable = { $server } ist nicht erreichbar. Wir versuchen es weiter …
waiting-for-device = Warten auf das Gerät von { $name } … Es geht weiter, sobald Parlour dort geöffnet ist.
offline-note = Kein Server erreichbar. Auf diesem Gerät kannst du trotzdem spielen.
no-answer = { $server } hat nicht geantwortet. Prüfe die Adresse und deine Verbindung.
no-answer-nearby = { $server } hat nicht geantwortet. Geh ins WLAN oder in den Hotspot des Gastgebers und prüfe, ob Parlour dort geöffnet ist.
not-parlour = Unter { $server } antwortet etwas, aber kein laufender Parlour-Server.
outdated = Dieser Server braucht ein neueres Parlour.
replaced-title = Parlour ist woanders geöffnet
replaced-text = Dein Platz ist zum neueren Fenster oder Gerät gewechselt.
replaced-leave = Dort lassen
replaced-action = Hier spielen
