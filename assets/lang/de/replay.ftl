## Replays

replay-title = Replay
replay-watch = Replay ansehen
replay-loading = Spiel wird geladen …
replay-retry = Noch einmal
replay-bad-link = Der Link ist unvollständig. Lass ihn dir noch einmal schicken.
replay-missing = Unter diesem Link gibt es kein beendetes Spiel. Ein Replay gibt es nach dem Spielende, beim Verlies des Tages nach dessen Tag.
replay-other-version = Dieses Spiel lief nach anderen Regeln, als diese App kennt. Aktualisiere Parlour, um es anzusehen.
replay-damaged = Die Aufzeichnung ist beschädigt und lässt sich nicht abspielen.
replay-former-player = Ehemaliger Spieler
replay-close = Replay schließen
replay-slider = Zug
replay-position = Zug { $position } von { $end }
replay-previous = Voriger Zug
replay-next = Nächster Zug
replay-play = Abspielen
replay-pause = Pause
replay-again = Von vorn
replay-eyes = Aus wessen Sicht?
replay-all-hands = Alles offen
replay-all-hands-hint = Nichts ist verdeckt
replay-about = Spiel teilen
replay-link = Link zu diesem Replay
replay-link-hint = Wer den Link hat, kann zuschauen und sieht alle Karten.
replay-on-device = Dieses Spiel lief auf diesem Gerät und hat deshalb keinen Link.
replay-review-whom = Wessen Spiel soll der Coach prüfen?

## The check of a shuffle

seal-notice = Mischung versiegelt: { $hash }
seal-checking = Mischung wird geprüft …
seal-fair = Fair gemischt: Das Siegel stimmt
seal-other-seed = Die Mischung wurde nach dem Versiegeln geändert
seal-other-deal = Was du bekommen hast, passt nicht zur versiegelten Mischung
seal-unknown = Diese App kann die Mischung nicht prüfen
seal-hash = Siegel
seal-seed = Startwert
seal-hint = Jede Mischung folgt aus einem geheimen Startwert. Sein Siegel, ein SHA-256-Hash, steht am Anfang fest, der Startwert wird am Ende gezeigt. So prüft die App, dass dazwischen nichts geändert wurde.
