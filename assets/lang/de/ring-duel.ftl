ring-duel-title = Ring Duel
ring-duel-pitch = Zehn Karten für jeden. Einer muss den Ring vernichten, der andere vorher Frodo finden.
ring-duel-bot-easy = Spielt, was er bezahlen kann
ring-duel-bot-normal = Wägt jeden Abtausch ab
ring-duel-workshop = Deckbau
ring-duel-workshop-hint = Decks bauen, speichern, teilen

duel-frodo = Frodo
duel-the-ring = den Ring
duel-side = Seite
duel-side-fellowship = Die Gefährten
duel-side-sauron = Saurons Heer

## Cards

duel-card-gandalf = Gandalf
duel-card-galadriel = Galadriel
duel-card-elrond = Elrond
duel-card-aragorn = Aragorn
duel-card-boromir = Boromir
duel-card-eomer = Éomer
duel-card-faramir = Faramir
duel-card-eowyn = Éowyn
duel-card-theoden = Théoden
duel-card-arwen = Arwen
duel-card-treebeard = Baumbart
duel-card-bilbo = Bilbo
duel-card-legolas = Legolas
duel-card-haldir = Haldir
duel-card-gimli = Gimli
duel-card-sam = Sam
duel-card-merry = Merry
duel-card-pippin = Pippin
duel-card-gollum = Gollum
duel-card-sauron = Sauron
duel-card-witch-king = Hexenkönig
duel-card-balrog = Balrog
duel-card-berserker = Berserker
duel-card-nazgul = Nazgûl
duel-card-troll = Troll
duel-card-gorbag = Gorbag
duel-card-mumakil = Mûmakil
duel-card-olog-hai = Olog-hai
duel-card-mouth-of-sauron = Saurons Mund
duel-card-khamul = Khamûl
duel-card-gothmog = Gothmog
duel-card-grishnakh = Grishnákh
duel-card-orc-warrior = Ork-Krieger
duel-card-orc-archer = Ork-Schütze
duel-card-orc-captain = Ork-Anführer
duel-card-orc-scout = Ork-Späher
duel-card-haradrim = Haradrim
duel-card-corsair = Korsar
duel-card-easterling = Ostling
duel-card-mordor-rat = Mordor-Ratte
duel-card-flames-of-mount-doom = Feuer des Orodruin
duel-card-light-of-earendil = Eärendils Licht
duel-card-charge = Ansturm
duel-card-healing = Heilung
duel-card-valour = Mut
duel-card-wisdom = Weisheit
duel-card-darkness = Finsternis
duel-card-morgul-blade = Morgul-Klinge
duel-card-black-breath = Schwarzer Atem
duel-card-call-of-mordor = Mordors Ruf
duel-card-ring-of-power = Ring der Macht
duel-card-orc = Ork
duel-card-ranger = Waldläufer
duel-card-orc-guard = Ork-Wache
duel-card-ranger-guard = Waldwache

## Card text

duel-effect-damage-enemy = { $amount } Schaden an eine Feindkreatur.
duel-effect-damage-enemies = { $amount } Schaden an alle Feindkreaturen.
duel-effect-heal-own = Heile deine Kreaturen um { $amount }.
duel-effect-heal-frodo = Heile { duel-frodo } um { $amount }.
duel-effect-heal-creature-or-frodo = Heile eine Kreatur oder { duel-frodo } um { $amount }.
duel-effect-draw =
    { $cards ->
        [one] Zieh eine Karte.
       *[other] Zieh { $cards } Karten.
    }
duel-effect-draw-cheap =
    { $cards ->
        [one] Zieh eine Karte, um { $discount } billiger.
       *[other] Zieh { $cards } Karten, je um { $discount } billiger.
    }
duel-effect-summon-orc =
    { $count ->
        [one] Ruf einen Ork ({ $attack }/{ $life }).
       *[other] Ruf { $count } Orks ({ $attack }/{ $life }).
    }
duel-effect-summon-ranger =
    { $count ->
        [one] Ruf einen Waldläufer ({ $attack }/{ $life }).
       *[other] Ruf { $count } Waldläufer ({ $attack }/{ $life }).
    }
duel-effect-strengthen-own = Deine Kreaturen: +{ $attack } Angriff.
duel-effect-strengthen-own-this-turn = Deine Kreaturen: +{ $attack } Angriff in diesem Zug.
duel-effect-toughen-own = Deine Kreaturen: +{ $life } Leben.
duel-effect-weaken-enemy = Eine Feindkreatur: −{ $attack } Angriff.
duel-effect-weaken-enemies = Alle Feindkreaturen: −{ $attack } Angriff.
duel-effect-weaken-enemies-enemy-turns =
    { $turns ->
        [one] Alle Feindkreaturen: −{ $attack } Angriff in ihrem nächsten Zug.
       *[other] Alle Feindkreaturen: −{ $attack } Angriff in ihren nächsten { $turns } Zügen.
    }
duel-effect-return-enemy = Eine Feindkreatur muss auf die Hand.
duel-effect-double-creature = Eine Kreatur: doppelter Angriff.
duel-effect-destroy-ring = Vernichtet den Ring ohne Bann.
duel-kind-token = Spielstein
duel-kind-creature-normal = Normale Kreatur
duel-kind-creature-rare = Seltene Kreatur
duel-kind-creature-legendary = Legendäre Kreatur
duel-kind-spell-normal = Normaler Zauber
duel-kind-spell-rare = Seltener Zauber
duel-kind-spell-legendary = Legendärer Zauber
duel-spoken-creature = { $name }, { $kind }, { $cost } Gold, Angriff { $attack }, Leben { $life }.
duel-spoken-spell = { $name }, { $kind }, { $cost } Gold.
duel-unplayable = Gerade nicht spielbar.

## Decks

duel-starter-company = Die Schar
duel-starter-company-hint = Von allem etwas. Für den Anfang.
duel-starter-riders = Die Reiter
duel-starter-riders-hint = Schlägt zuerst zu und hört nicht auf.
duel-starter-wardens = Die Hüter
duel-starter-wardens-hint = Zäh und geduldig.
duel-starter-horde = Die Horde
duel-starter-horde-hint = Mehr Orks, als man blocken kann. Für den Anfang.
duel-starter-wraiths = Die Geister
duel-starter-wraiths-hint = Nimmt { duel-frodo } seine Wachen.
duel-starter-monsters = Die Monster
duel-starter-monsters-hint = Erst langsam, dann gewaltig.
duel-your-decks = Deine Decks
duel-starter-decks = Startdecks
duel-new-deck = Neues Deck
duel-new-deck-name = Mein Deck
duel-imported-name = Geteiltes Deck
duel-deck-name = Name des Decks
duel-unfinished = Unfertig: { $count } von { $size } Karten
duel-facts = Gesamtwert { $value }
duel-facts-no-flames = Gesamtwert { $value } · kann { duel-the-ring } nicht vernichten
duel-pool = Zur Auswahl
duel-in-this-deck = In diesem Deck
duel-remove-card = { $card } herausnehmen
duel-deck-count = Das Deck hat { $count } von { $size } Karten.
duel-copies-in-deck = Exemplare im Deck: { $count }.
duel-unaddable = Kann nicht ins Deck.
duel-tally-cards = Karten
duel-tally-rare = Selten
duel-tally-legendary = Legendär
duel-tally-value = Wert
duel-curve = Kostenkurve
duel-curve-bar = Kosten { $cost }: { $count }
duel-no-flames = Ohne { duel-card-flames-of-mount-doom } kannst du { duel-the-ring } nicht vernichten.
duel-limit-full = Ein Deck hat höchstens { $most } Karten. Tippe oben eine an, um sie herauszunehmen.
duel-limit-legendary = Ein Deck hat höchstens { $most } legendäre Karte.
duel-limit-rare = Ein Deck hat höchstens { $most } seltene Karten.
duel-limit-copies = Ein Deck hat höchstens { $most } gleiche Karten.
duel-limit-pool = Ein Deck hat nur Karten der eigenen Seite.
duel-delete = Deck löschen
duel-delete-title = Dieses Deck löschen?
duel-delete-action = Löschen
duel-share = Deck teilen
duel-share-hint = Freunde geben diesen Code im Deckbau ein.
duel-code = Deckcode
duel-copy-code = Code kopieren
duel-import = Code eingeben
duel-import-action = Deck übernehmen
duel-code-not-found = Darin steht kein Deckcode. Er beginnt mit RD1.
duel-code-short = Der Code ist unvollständig. Kopiere ihn ganz.
duel-code-damaged = Im Code steckt ein Fehler. Prüfe jeden Buchstaben.
duel-code-newer = Der Code stammt aus einem neueren Parlour. Aktualisiere die App.
duel-decks-unsaved = Dein Deck konnte nicht gespeichert werden: { $cause }
duel-decks-unreadable = Deine gespeicherten Decks sind nicht lesbar. Speicherst du ein neues, werden sie als decks.unreadable.json beiseitegelegt.

## The lobby

duel-refill-rules = Mit Auffüllen
duel-purse-rules = Mit Beutel
duel-sides-by-lot = Seiten per Los
duel-fellowship-is = { duel-side-fellowship }: { $name }
duel-who-is-fellowship = Wer führt die Gefährten
duel-gold-option = Gold
duel-refill = Auffüllen
duel-refill-hint = Du hast im ersten Zug 5 Gold, im zweiten 6 und so weiter.
duel-purse = Beutel
duel-purse-hint = Du beginnst mit 5 Gold und bekommst 1 pro Zug. Ausgegebenes ist weg.

## How to play

duel-rules-fellowship = Die Gefährten gewinnen, wenn sie { duel-the-ring } angreifen, bis sein Bann bei 0 ist, und dann { duel-card-flames-of-mount-doom } wirken.
duel-rules-sauron = Sauron gewinnt, wenn er { duel-frodo } tötet. Der ist nur angreifbar, solange die Gefährten keine Kreatur im Spiel haben.
duel-rules-life = Oder nimm deinem Gegner seine { $life } Leben. Ab Zug { $turn } verliert ihr beide jeden Zug mehr davon.
duel-rules-turn = Zieh jeden Zug eine Karte, wenn du weniger als { $hand } hast. Spiel dann, was du bezahlen kannst, bis zu { $row } Kreaturen im Spiel. { $gold }
duel-rules-attack = Greif dann an, mit allen Kreaturen, die nicht gerade erst gekommen sind. Wer angreift, kann im nächsten Zug des Gegners nicht blocken.
duel-rules-block = Jeder Angreifer kann einen Blocker haben. Beide treffen gleichzeitig, und Schaden bleibt. Ein Totenkopf zeigt, wer sterben würde.
duel-rules-look = Tippe oder ziehe zum Spielen. Tippe Angreifer oder Blocker erneut an, um sie zurückzunehmen. Halte eine Karte gedrückt, um sie zu lesen.
duel-rules-keys = Auf der Tastatur wechselt Tab, und Enter wählt. Drücke I auf einer Karte, um sie zu lesen.

## Choosing a deck

duel-you-lead = Deine Seite
duel-aim-fellowship = Brich den Bann des Rings und wirke dann { duel-card-flames-of-mount-doom }.
duel-aim-sauron = Beseitige die Wachen von { duel-frodo } und töte ihn dann.
duel-choose-deck = Wähle ein Deck
duel-build = Bauen
duel-play-deck = Deck spielen
duel-prompt-choosing = { $name } wählt ein Deck …

## The table

duel-turn = Zug { $number }
duel-your-turn = Dein Zug
duel-step-summon = Rufen
duel-step-attack = Angriff
duel-step-block = Block
duel-own-creatures = Deine Kreaturen
duel-their-creatures = Kreaturen von { $name }
duel-table = Der Tisch
duel-some-creature = eine Kreatur
duel-unit = { $name }. { $standing }
duel-standing = Angriff { $attack }, Leben { $life } von { $most }.
duel-passing = Angriff vorübergehend verändert.
duel-tired = Zu müde zum Blocken.
duel-fresh = Gerade angekommen.
duel-attacking = Greift { FORM($target, you: "dich") } an.
duel-attacking-ring = Greift den Ring an.
duel-blocking = Blockt { $attacker }.
duel-blocked-by = Geblockt durch { $blocker }.
duel-would-die = Würde sterben.
duel-frodo-exposed = { duel-frodo }, Leben { $life }, ungeschützt
duel-frodo-guarded = { duel-frodo }, Leben { $life }, geschützt
duel-ring-label = Der Ring, Bann { $ward }
duel-player-label = { $name }, Leben { $life }
duel-threatened = { $label }, drohender Schaden { $amount }
duel-gold = { $gold } Gold
duel-in-deck = { $count } im Deck
duel-holdings = { $name }: { $gold } Gold, { $hand } auf der Hand, { $deck } im Deck, { $discards } abgelegt
duel-discards = Ablage
duel-counts = { $hand } auf der Hand, { $deck } im Deck, { $discards } abgelegt.
duel-boost = { $attack }/{ $life }

duel-card-and-text = { $card }: { $text }
duel-summon = Für { $cost } rufen
duel-cast = Für { $cost } wirken
duel-discard = Ablegen
duel-pick-target = Ziel wählen
duel-needs-gold = Kostet { $cost } Gold
duel-no-target = Kein Ziel
duel-row-full = Kein Platz
duel-to-attack = Zum Angriff
duel-end-turn = Zug beenden
duel-attack-target = Auf { $target }
duel-attack-ring = Auf den Ring
duel-attack-with = Angriff mit { $count }
duel-block-with =
    { $count ->
        [0] Nicht blocken
       *[other] Block mit { $count }
    }

duel-prompt-summon = Spiel eine Kreatur oder einen Zauber.
duel-prompt-spent = Mehr kannst du nicht spielen.
duel-prompt-attack = Tippe auf deinen Angreifer.
duel-prompt-more = Wähle mehr oder nimm eine zurück.
duel-prompt-target = Wen greift sie an?
duel-prompt-block = Tippe auf deinen Blocker.
duel-prompt-lethal = Blocke, sonst verlierst du!
duel-prompt-which = Welchen Angreifer blockt sie?
duel-prompt-blocking = { $name } wählt Blocker …
duel-prompt-discard = Zu viele Karten. Leg eine ab.

## What happened

duel-log-starter = Der erste Zug geht an { FORM($name, you: "dich") }.
duel-log-own-turn = Dein Zug, mit { $gold } Gold.
duel-log-turn = { $name } ist dran, mit { $gold } Gold.
duel-log-played = { $actor } { FORM($actor, you: "spielst", other: "spielt") } { $card }.
duel-log-aimed = { $actor } { FORM($actor, you: "spielst", other: "spielt") } { $card } auf { FORM($target, you: "dich") }.
duel-log-token = { $card } kämpft jetzt mit.
duel-log-hit = { $by } trifft { FORM($target, you: "dich") } mit { $amount }.
duel-log-hit-ring = { $by } trifft den Ring mit { $amount }.
duel-log-damaged = { FORM($target, you: "Du") } { FORM($target, you: "nimmst", other: "nimmt") } { $amount } Schaden.
duel-log-healed = { $target } heilt { $amount }.
duel-log-boosted = { $target } erhält { $change }.
duel-log-destroyed = { $card } fällt.
duel-log-returned = { $card } geht zurück auf die Hand.
duel-log-vanished = { $card } verschwindet.
duel-log-wearied = Der lange Weg kostet { FORM($name, you: "dich") } { $amount } Leben.
duel-log-discarded = { $actor } { FORM($actor, you: "legst", other: "legt") } { $card } ab.
duel-end-frodo = { duel-frodo } ist gefallen.
duel-end-ring = Der Ring ist vernichtet!
duel-end-sauron-spent = Sauron ist am Ende und lässt { duel-the-ring } ins Feuer fallen.
duel-end-fellowship-spent = Niemand schützt { duel-frodo } mehr, und er fällt.
duel-end-surrender = Eine Seite hat aufgegeben.

## For a screen reader: what the table only shows

duel-say-drew = Du ziehst: { $card }.
duel-say-attack = { $attacker } greift { FORM($target, you: "dich") } an.
duel-say-attack-ring = { $attacker } greift den Ring an.
duel-say-block = { $blocker } blockt { $attacker }.
duel-say-took-back = { $creature } tritt zurück.

## A beginner's tips

duel-tip-deck = Du beginnst mit fünf dieser zehn Karten. Ist das Deck leer, wird die Ablage neu gemischt.
duel-tip-summon = Du hast { $gold } Gold, die Kosten stehen in der Ecke. Wähle eine dunkle Karte, um zu sehen, warum sie nicht geht.
duel-tip-gold = Sie kostet { $cost } Gold, und du hast nur { $gold }.
duel-tip-row-full = Du hast schon { $most } Kreaturen im Spiel, mehr geht nicht.
duel-tip-no-target = Dieser Zauber braucht ein Ziel, und es gibt kein passendes.
duel-tip-aim = Wähle ein Ziel mit gestricheltem Rand. Andere erreicht diese Karte nicht.
duel-tip-creature = Sie kann sofort blocken und ab deinem nächsten Zug angreifen. Links steht ihr Angriff, rechts ihr Leben.
duel-tip-spell = Ein Zauber wirkt einmal und kommt in deine Ablage.
duel-tip-flames-early = Der Ring hat noch Bann { $ward }: Das träfe Kreaturen, brächte aber nicht den Sieg.
duel-tip-flames-win = Der Bann ist gebrochen: Dieser Zauber bringt den Sieg.
duel-tip-too-late = Karten spielst du nur zu Beginn deines Zugs, vor dem Angriff.
duel-tip-attack = Wer angreift, kann im nächsten Zug des Gegners nicht blocken.
duel-tip-fresh =
    { $count ->
        [one] { $names } ist neu und kann noch nicht angreifen.
       *[other] { $names } sind neu und können noch nicht angreifen.
    }
duel-tip-ward = Triff den Ring, um seinen Bann zu schwächen, oder deinen Gegner, um ihm Leben zu nehmen.
duel-tip-ward-gone = Der Ring hat keinen Bann mehr: Nur { duel-card-flames-of-mount-doom } kann ihn vernichten.
duel-tip-frodo-exposed = { duel-frodo } ist ungeschützt: Nimm ihm sein Leben, und du gewinnst.
duel-tip-frodo-guarded = { duel-frodo } ist nicht angreifbar, solange seine Seite eine Kreatur im Spiel hat.
duel-tip-no-creatures = Kreaturen kann man nicht angreifen.
duel-tip-block = Ein Blocker fängt den Treffer ab und schlägt zurück.
duel-tip-tired =
    { $count ->
        [one] { $names } hat zuletzt angegriffen und kann nicht blocken.
       *[other] { $names } haben zuletzt angegriffen und können nicht blocken.
    }
duel-tip-which = Jeder Angreifer kann einen Blocker haben. Ein Totenkopf zeigt, wer sterben würde.
duel-tip-discard = Am Zugende darfst du höchstens { $most } Karten haben.

## The guided first game

duel-lesson-ring = Du führst die Gefährten. Zum Sieg senkst du den Bann des Rings von 7 auf 0 und wirkst { duel-card-flames-of-mount-doom }.
duel-lesson-frodo = Dein Gegner gewinnt, wenn er { duel-frodo } tötet. Jede deiner Kreaturen schützt ihn, doch noch hast du keine.
duel-lesson-summon = Du hast 5 Gold, die Kosten stehen in der Ecke jeder Karte. Wähle { duel-card-sam } und ruf ihn für 3.
duel-lesson-spend = Gold verfällt, also ruf { duel-card-merry } mit den letzten 2. Neue Kreaturen greifen noch nicht an, dein Zug endet dann.
duel-lesson-block = Ein Ork greift mit 4 an. { duel-card-sam } hat 6 Leben, hält das aus und schlägt zurück. Blocke mit ihm und bestätige.
duel-lesson-ability = Wunden bleiben. Jeden Zug gibt es 1 Gold mehr: Ruf { duel-card-eomer }, er gibt deinen Kreaturen diesen Zug +2 Angriff.
duel-lesson-attack = Der Ork ist zu müde zum Blocken. Schick { duel-card-sam }, dann { duel-card-merry } auf den Ring und bestätige: 4 und 4 brechen den Bann.
duel-lesson-tired = Angreifer sind müde, doch { duel-card-eomer } blieb zurück. Blocke mit ihm: Ein Totenkopf zeigt, wer sterben würde.
duel-lesson-flames = Der Bann ist gebrochen. Wirke { duel-card-flames-of-mount-doom }, um den Ring zu vernichten.
duel-lesson-end = Das ist das Spiel: rufen, angreifen, blocken. Jede Seite gewinnt auch, wenn sie dem Gegner alles Leben nimmt.
