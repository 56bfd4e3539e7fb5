## Games on this device

on-this-device = Auf diesem Gerät
play-on-device = Auf diesem Gerät spielen
pass-and-play = Reihum spielen
pass-and-play-hint = Ihr wechselt euch an diesem Gerät ab
guest-name = Wer spielt noch mit?
guest-add = Dazu
guest-no-seat = Alle Plätze sind besetzt. Entferne jemanden oder wähle Regeln mit mehr Plätzen.
pass-to = Weiter an { $name }
hand-over-caption = Gib das Gerät an
hand-over-hint = Alle anderen schauen weg.
hand-over-action = Zeig mir den Tisch
hand-over-saved = Das Spiel wird nach jedem Zug gespeichert.
save-missing = Dieses Spiel ist nicht mehr auf diesem Gerät.
save-unreadable = Dieses Spiel lässt sich nicht öffnen und bleibt, wie es ist: { $cause }.
save-failed = Dieses Spiel wird nicht gespeichert: { $cause }
save-replaced = Dieses Spiel ging in einem anderen Fenster weiter.

## Nearby

hosting-keep-open = Der Tisch läuft auf diesem Gerät. Lass Parlour geöffnet.
hosting-stop = Stopp
hosting-stop-title = Tisch schließen?
hosting-stop-text = Jedes Spiel auf diesem Gerät pausiert für alle. Es geht weiter, wenn du den Tisch binnen zwei Wochen wieder öffnest.
hosting-stop-action = Tisch schließen
hosting-no-network = Geh in ein WLAN oder schalte deinen Hotspot ein, damit Freunde dich erreichen.
host-failed = Dieses Gerät konnte keinen Tisch öffnen: { $cause }.
host-port-in-use = Ein anderes Programm benutzt Port { $port }. Wähle in deinem Profil unter Einstellungen einen anderen.
not-found-title = Raum { $code } nicht gefunden
not-found-text = Frag beim Gastgeber nach dem Code. Einen Raum auf einem anderen Gerät findest du nur im selben WLAN oder Hotspot, und Gäste- und Hotelnetze verbergen Geräte oft voreinander. Geh in dem Fall in den Hotspot des Gastgebers.
not-found-fault = Dieses Gerät konnte das Netz nicht durchsuchen: { $cause }.
not-found-address = Die Adresse unter dem Code des Gastgebers
not-found-join = Beitreten
not-found-scan = QR-Code des Gastgebers scannen
address-example = 192.168.1.20:8787
bad-address = Das ist keine Adresse. Sie sieht aus wie 192.168.1.20:8787 oder play.example.org.

## Invitations

scan = Scannen
scan-title = Einladung scannen
scan-live = Richte die Kamera auf den QR-Code.
scan-insecure = Diese Seite kann die Kamera nicht benutzen. Scanne mit der Kamera-App deines Handys oder füge den Link ein.
scan-refused = Parlour darf die Kamera nicht benutzen. Füge stattdessen den Link ein.
scan-missing = Keine Kamera gefunden. Füge stattdessen den Link ein.
scan-busy = Eine andere App benutzt die Kamera. Füge stattdessen den Link ein.
scan-other-code = Dieser QR-Code ist keine Einladung.
paste-link = Oder Link einfügen
open-link = Öffnen
open-in-app = In der Parlour-App öffnen
opening-page = Der Tisch auf { $server } wird geöffnet …
needs-server = Räume brauchen einen Server. Trag in deinem Profil unter Einstellungen einen ein.
code-needs-server = Ein Code allein sagt nicht, wo der Raum ist. Scanne den QR-Code des Gastgebers, füge seinen Link ein oder trag in deinem Profil unter Einstellungen einen Server ein.

## Changing device

move = Auf anderem Gerät weiterspielen
move-making = Dein Link wird erstellt …
move-link = Dein Link
move-hint = Scanne oder öffne ihn auf dem anderen Handy oder Browser. Er gilt einmal und eine Stunde lang, und wer ihn benutzt, spielt als du: Behalte ihn für dich.
move-offline = Der Link kommt von einem Server oder einem Gastgeber in der Nähe, und keiner ist verbunden. Betritt oder erstelle zuerst einen Raum.
arrive-title = Name, Foto und Platz hierher holen?
arrive-replaces = Sie ersetzen { $name } auf diesem Gerät.
arrive-action = Hier weiterspielen
arrive-cut-off = Dieser Link ist abgeschnitten. Kopiere ihn ganz.

## Settings

settings = Einstellungen
server = Server
server-example = play.example.org
server-hint = Mit einem Server spielen Freunde von überall mit. Ohne ihn ist dieses Gerät Gastgeber für alle in seinem WLAN oder Hotspot.
server-hint-static = Mit einem Server kannst du Räume erstellen. Er braucht HTTPS und muss diese Seite zulassen.
server-hint-page = Diese Seite spielt auf dem Server, von dem sie stammt.
server-hint-flag = Dieser Server wurde beim Start der App angegeben.
test-connection = Verbindung testen
test-and-save = Testen und speichern
server-answered = { $server } hat in { $milliseconds } ms geantwortet.
server-cleared = Gespeichert, ohne eigenen Server.
server-insecure = Browser sperren für diese Seite unverschlüsseltes HTTP. Öffne { $server } direkt, um dort zu spielen.
server-closed-to-page = { $server } hat dieser Seite nicht geantwortet. Prüfe die Adresse und ob der Server mit --allow-origin für diese Seite gestartet wurde.
server-other-version = Der Server und diese App haben verschiedene Versionen. Aktualisiere die ältere.
port = Port als Gastgeber
port-hint = Über ihn erreichen Freunde dieses Gerät. Änderst du ihn mitten im Spiel, müssen alle im Browser den neuen QR-Code scannen und um ihren Platz bitten.
port-saved = Dieses Gerät ist auf Port { $port } erreichbar.
bad-port = Ein Port ist eine Zahl von 1024 bis 65535.

## Installing

install-offer = Parlour behalten und offline spielen
install = Installieren
install-steps = Parlour zum Home-Bildschirm hinzufügen
install-step-share = Tippe in der Leiste oder im Menü des Browsers auf Teilen.
install-step-add = Wähle „Zum Home-Bildschirm“.
install-step-confirm = Tippe auf Hinzufügen.
install-steps-note = Die installierte App hat ihren eigenen Speicher. Name und Platz nimmst du im Profil mit „{ move }“ mit.
update-ready = Eine neue Version ist da
update = Aktualisieren
