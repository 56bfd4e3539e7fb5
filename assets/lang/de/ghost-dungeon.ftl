ghost-dungeon-title = Ghost Dungeon
ghost-dungeon-pitch = Ein kleiner Geist, fünf Ebenen und ein Deck böser Überraschungen. Wartet, während du mit Freunden spielst.
ghost-dungeon-bot-easy = Spielt alle Karten der Reihe nach
ghost-dungeon-bot-normal = Plant seine Kämpfe
ghost-dungeon-workshop = Zum Lager
ghost-dungeon-workshop-hint = Dein Held, dein Deck und der Markt
ghost-plain-descent = Ein Abstieg
ghost-starting-hero = Mit dem Starthelden. Freunde können zuschauen.

## How to play

ghost-rules-goal = Steig fünf Ebenen hinab. Jede Treppe bewacht ein Boss, und Treppen führen nur nach unten.
ghost-rules-walking = Tippe auf dein Ziel, halte und ziehe oder nimm die Pfeiltasten. Der goldene Knopf oder E tut das Nächstliegende.
ghost-rules-enemies = Gegner jagen dich, wenn du ihnen nahe kommst. Stell dich ihnen: Wer dich von hinten erwischt, schlägt zuerst zu.
ghost-rules-fight = Karten kosten nichts. Spiel, so viele du willst. Dann spielen die Gegner, was sie zeigen, und du ziehst auf vier nach.
ghost-rules-timing = Reihenfolge und Zeitpunkt zählen: Manche Karten stärken die nächste, andere wachsen auf der Hand. Halte eine Karte oder einen Gegner gedrückt, um nachzulesen. Ab Zug { $turn } werden die Gegner stärker.
ghost-rules-deck = Ein Deck hat 15 bis 20 Karten, höchstens zwei gleiche und keine über deinem Können. Außerhalb von Kämpfen kannst du es jederzeit ändern.
ghost-rules-defeat = Wenn du fällst, verlierst du deine Funde, aber nie Erfahrung. Ein Heimfaden bringt dich mit allem zurück.

## The hero

ghost-hero = Dein Geist
ghost-life = Leben { $life } von { $most }
ghost-coins =
    { $count ->
        [one] 1 Münze
       *[other] { $count } Münzen
    }
ghost-keys = { $count } Schlüssel
ghost-level-and-skill = Stufe { $level } · Können { $skill }
ghost-to-next-level = { $count } Erfahrung bis zur nächsten Stufe

## The camp

ghost-camp = Das Lager
ghost-descend = Hinabsteigen
ghost-record =
    { $descents ->
        [0] Das Verlies wartet. Hör auf, wann du willst.
       *[other] { $wins ->
            [0] Dein Rekord ist Ebene { $deepest } von 5.
            [one] Du hast das Verlies einmal bezwungen.
           *[other] Du hast das Verlies { $wins }-mal bezwungen.
        }
    }
ghost-home = Startseite (dein Stand bleibt)
ghost-give-up = Abstieg aufgeben
ghost-give-up-title = Aufgeben?
ghost-to-friends = Zurück zu Raum { $code }
ghost-friends-started = Das Spiel deiner Freunde hat begonnen.

## Exploring

ghost-floor-and-rooms =
    Ebene { $floor } · { $rooms ->
        [one] 1 Raum
       *[other] { $rooms } Räume
    }
ghost-map = Karte
ghost-places = Orte
ghost-steps-away =
    { $count ->
        [0] Hier
        [one] 1 Schritt
       *[other] { $count } Schritte
    }
ghost-needs-key = Schlüssel nötig
ghost-needs-permit = Freibrief nötig
ghost-locked = Verschlossen
ghost-vault = Tresor
ghost-charm-dexterity = 5 Handkarten
ghost-charm-repellent = Bannduft: bis zu { $steps } Schritte
ghost-charm-lure = Köder: { $enemy }
ghost-go-there = Hingehen
ghost-go-pick-up = { $thing } aufheben
ghost-go-chest = Truhe öffnen
ghost-go-door = Tür öffnen
ghost-go-unlock = Tür aufschließen
ghost-go-vault = Tresor öffnen
ghost-go-merchant = Zum Händler
ghost-go-anvil = Zum Amboss
ghost-go-stairs = Treppe nehmen
ghost-go-enemy = Schatten angreifen
ghost-go-enemies = Die Schatten angreifen
ghost-go-guardian = Boss angreifen
ghost-picked-up = Gefunden: { $thing }.
ghost-line-watching = Du schaust zu.
ghost-line-first-step = Tippe auf dein Ziel oder halte und ziehe.
ghost-line-chased = Es hat dich gesehen. Dreh dich nicht weg!
ghost-line-no-key = Verschlossen, und du hast keinen Schlüssel.
ghost-line-no-permit = Der Tresor öffnet sich nur mit Freibrief.
ghost-line-drink = Du verblasst. Im Beutel ist ein Trank.
ghost-line-escape = Du verblasst. Dein Heimfaden würde deine Funde retten.
ghost-line-enemy = Etwas wartet im Dunkeln.
ghost-line-enemies = Im Dunkeln wartet mehr als eins.
ghost-line-guardian = Der Boss bewacht die Treppe. Sei bereit.
ghost-line-stairs = Die Treppe führt nur hinab.
ghost-line-last-stairs = Eine letzte Treppe, dann ist das Verlies dein.
ghost-line-chest = Diese Truhe hat noch keiner geöffnet.
ghost-line-lying = Am Boden glitzert etwas.
ghost-line-locked = Ein Blick hinein kostet einen Schlüssel.
ghost-line-vault = Dein Freibrief würde den Tresor öffnen.
ghost-line-vault-opened = Das Siegel bricht. Bedien dich.
ghost-line-door = Was wohl hinter der Tür ist?
ghost-line-quiet = Alles ist still.

## Fights

ghost-floor-and-turn = Ebene { $floor } · Zug { $turn }
ghost-enemies = Gegner
ghost-foe = { $name }, Leben { $life } von { $most }.
ghost-ambush = Hinterhalt!
ghost-end-turn = Zug beenden
ghost-play = { $card } spielen
ghost-choose-card = Wähle eine Karte
ghost-enemies-play = Warte …
ghost-first-turn = Karten kosten nichts. Spiel, so viele du willst.
ghost-second-fight = Tippe auf einen Gegner, um seinen Zug zu sehen.
ghost-incoming =
    { $damage ->
        [0] Es droht kein Schaden.
        [one] Es droht 1 Schaden.
       *[other] Es drohen { $damage } Schaden.
    }
ghost-impatient = Sie verlieren die Geduld und werden jeden Zug stärker.
ghost-exiled = { $card } ist für diesen Kampf verbannt.
ghost-joins = { $enemy } mischt sich ein.
ghost-blocked = Geblockt
ghost-forecast = Würde { $damage } Schaden machen.
ghost-held-for = Züge gehalten: { $turns }
ghost-intent-attack = Angriff
ghost-intent-drain = Saugen
ghost-intent-shield = Schild
ghost-intent-summon = Rufen
ghost-intent-web = Netz
ghost-intent-rage = Wut
ghost-will-play = Als Nächstes: { $card }
ghost-weak-to =
    { $element ->
        [fire] Nimmt doppelten Schaden durch Feuer.
        [water] Nimmt doppelten Schaden durch Wasser.
       *[light] Nimmt doppelten Schaden durch Licht.
    }
ghost-armour = Rüstung: nimmt pro Treffer { $amount } weniger.
ghost-rank-normal = Gegner
ghost-rank-mini-boss = Miniboss
ghost-rank-boss = Boss
ghost-trick-retinue = Solange ein Diener steht, nimmt er nur halben Schaden.
ghost-trick-splits = Bei halbem Leben stößt sie zwei Schleime ab.
ghost-trick-shushes = Deine letzte Karte in jedem Zug wird verbannt.
ghost-trick-heat = Nach { $cards } Karten in einem Zug versengt dich jede weitere für { $damage }.
ghost-trick-mirror = Solange ihr Spiegel steht, trifft dich die Hälfte jedes Treffers selbst.
ghost-piles = Deine Karten: { $count } im Nachziehstapel
ghost-your-cards = Deine Karten
ghost-piles-hint = Gezogen wird nur, bis der Stapel leer ist. Beim nächsten Mal wird zuerst die Ablage gemischt.
ghost-pile-deck = Nachziehstapel
ghost-pile-played = In diesem Zug gespielt
ghost-pile-discards = Ablage
ghost-pile-exiled = Für diesen Kampf verbannt

## Read out to a screen reader

ghost-told-arrived = Ebene { $floor }: { $name }.
ghost-told-door = Die Tür geht auf.
ghost-told-fight = Ein Kampf beginnt. Gegner: { $enemies }.
ghost-told-ambush = Hinterhalt! Diese Gegner schlagen zuerst zu: { $enemies }.
ghost-told-turn = Zug { $turn }.
ghost-told-drew = Du ziehst { $cards }.
ghost-told-played = Du spielst { $card }.
ghost-told-enemy-plays = { $enemy } spielt: { $card }
ghost-told-enemy-stunned = { $enemy } ist betäubt und spielt keine Karte.
ghost-told-hurt =
    { $amount ->
        [0] Dein Schild blockt den Treffer.
       *[other] Du verlierst { $amount } Leben und hast noch { $life }.
    }
ghost-told-enemy-hurt =
    { $amount ->
        [0] { $enemy } blockt den Treffer.
       *[other] { $enemy } verliert { $amount } Leben und hat noch { $life }.
    }
ghost-told-enemy-falls = { $enemy } fällt.
ghost-told-healed = Du heilst { $amount } und hast { $life } Leben.
ghost-told-enemy-healed = { $enemy } heilt { $amount } und hat { $life } Leben.
ghost-told-shielded = Dein Schild steht bei { $shield }.
ghost-told-affected = Auf dir: { $effect }
ghost-told-enemy-affected = Auf { $enemy }: { $effect }

## A beginner’s tips

ghost-tip-explore = Der goldene Knopf tut das Nächstliegende. Die Karte zeigt alle Orte, zu denen du gehen kannst.
ghost-tip-enemy = Lauf in einen Gegner, um zuerst zuzuschlagen. Erwischt er dich von hinten, fängt er an.
ghost-tip-lock = Ein Schlüssel öffnet ein beliebiges Schloss. Dahinter liegen Schätze und Abkürzungen, nie der einzige Weg.
ghost-tip-vault = Im Tresor liegen die besten Funde. Er braucht einen Freibrief; ein Schlüssel reicht nicht.
ghost-tip-fading = Fällst du, verlierst du die Funde dieses Abstiegs. Öffne den Beutel, um zu heilen oder heimzukehren.
ghost-tip-guardian = Im Kampf kannst du weder fliehen noch trinken. Heile dich und ordne dein Deck vor dem Boss.
ghost-tip-stairs = Es geht nicht wieder hinauf. Besuch vorher Händler und Amboss, wenn du sie brauchst.
ghost-tip-finds = Eine gefundene Karte wirkt erst, wenn du sie ins Deck nimmst.
ghost-tip-incoming = Nach deinem Zug machen die Gegner { $damage } Schaden. Schütze dich oder erledige vorher einen Angreifer.
ghost-tip-covered = Dein Schild fängt alles ab, was kommt. Ungespielte Karten bleiben auf der Hand.
ghost-tip-safe = In diesem Zug greift niemand an, ein Schild wäre verschenkt. Ungespielte Karten bleiben auf der Hand.
ghost-tip-on-you = Diese Karte wirkt auf dich selbst.
ghost-tip-no-damage = { $enemy } verliert dadurch gerade kein Leben.
ghost-tip-finishes = { $enemy } würde durch diese Karte fallen.
ghost-tip-damage = { $enemy } nähme durch diese Karte { $damage } Schaden.
ghost-tip-skill = Jede Stufe hebt dein Können um eins. Erfahrung bringen Kämpfe und neue Ebenen.
ghost-tip-deck-full = Ein Deck hat höchstens 20 Karten. Nimm erst eine heraus.
ghost-tip-deck-short = Ein Deck braucht mindestens 15 Karten: Erst kommt die neue hinein, dann die alte heraus.
ghost-tip-copies = Ein Deck hat höchstens zwei gleiche Karten. Den Rest kauft der Markt.
ghost-tip-coins = Münzen gibt es in Kämpfen und Truhen und für alles, was du verkaufst.
ghost-tip-ingredients = Nur Übriges zählt: nichts, was im Deck oder angelegt ist.

## The lesson

ghost-lesson-walk = Du bist ein Geist, und fünf Ebenen warten. Tippe zum Gehen auf den Boden oder nimm die Pfeiltasten.
ghost-lesson-door = Der goldene Knopf tut immer das Nächstliegende. Öffne damit die Tür.
ghost-lesson-enemy = Der Schatten ist ein Gegner. Lauf hinein, dann schlägst du zuerst zu.
ghost-lesson-card = Das Skelett zeigt seinen nächsten Zug: Angriff 4. { ghost-thing-veil } fängt genau das ab. Tippe zweimal darauf.
ghost-lesson-turn = Karten kosten nichts. Spiel deine Angriffe, behalte { ghost-thing-soul-sucker }, bis du verletzt bist, und beende den Zug.
ghost-lesson-finish = Du ziehst jeden Zug auf vier Karten nach. Bring den Kampf zu Ende.
ghost-lesson-chest = Kämpfe bringen Erfahrung, Truhen bringen Münzen und Karten. Öffne diese Truhe.
ghost-lesson-deck = Gefundene Karten nimmst du über den Deck-Knopf auf. Tränke sind im Beutel daneben.
ghost-lesson-farewell = Besiege den Boss jeder Ebene, um hinabzusteigen. Fällst du, verlierst du Funde, aber keine Erfahrung. Dein Geist wartet im Lager.

## Spoils and endings

ghost-victory = Sieg
ghost-in-the-chest = In der Truhe
ghost-deeper = Tiefer als je zuvor
ghost-experience-gained = { $count } Erfahrung
ghost-levelled-up = Stufe { $level }! Dein Leben und dein Können steigen.
ghost-go-on = Weiter
ghost-won = Das Verlies ist dein!
ghost-escaped = Sicher daheim
ghost-defeated = Du verblasst
ghost-gave-up = Zurück ans Licht
ghost-finds-kept = Du behältst alle Funde außer Schlüsseln und Freibriefen.
ghost-finds-lost = Die Funde dieses Abstiegs sind verloren. Du behältst deine Erfahrung und das Deck, mit dem du aufgebrochen bist.
ghost-figure-depth = Erreichte Ebene
ghost-figure-fights = Siege
ghost-figure-experience = Erfahrung
ghost-figure-score = Punkte
ghost-to-camp = Zurück ins Lager

## What cards do

ghost-deal =
    { $element ->
        [fire] { $amount } Feuer.
        [water] { $amount } Wasser.
        [light] { $amount } Licht.
       *[none] { $amount } Schaden.
    }
ghost-deal-all =
    { $element ->
        [fire] { $amount } Feuer an alle.
        [water] { $amount } Wasser an alle.
        [light] { $amount } Licht an alle.
       *[none] { $amount } Schaden an alle.
    }
ghost-heal = Heile { $amount }.
ghost-heal-per-burning-enemies = Heile { $amount } je Gegner in Brand.
ghost-shield = Schild { $amount }.
ghost-shield-per-attackers = Schild { $amount } je Angreifer.
ghost-shield-per-burning-enemies = Schild { $amount } je Gegner in Brand.
ghost-shield-per-cards-played = Schild { $amount } je gespielte Karte.
ghost-shield-per-turns-held = Schild { $amount } je Zug auf der Hand.
ghost-more-per-cards-played = +{ $amount } je gespielte Karte.
ghost-more-per-turns-held = +{ $amount } je Zug auf der Hand.
ghost-more-per-last-card = +{ $amount } als letzte Karte.
ghost-more-per-target-burning = +{ $amount }, wenn er brennt.
ghost-more-per-target-wounded = +{ $amount }, wenn er halb tot ist.
ghost-more-per-target-attacks = +{ $amount }, wenn er angreift.
ghost-more-per-target-rests = +{ $amount }, wenn er nicht angreift.
ghost-plus-shield = Plus dein Schild.
ghost-plus-attack = Schaden in Höhe seines Angriffs.
ghost-lasting =
    { $status } { $amount } für { $turns ->
        [one] 1 Zug
       *[other] { $turns } Züge
    }.
ghost-lasting-plain =
    { $status } für { $turns ->
        [one] 1 Zug
       *[other] { $turns } Züge
    }.
ghost-lasting-on-you = Du: { ghost-lasting }
ghost-cost = Verliere { $amount } Leben.
ghost-draw = Ziehe { $amount }.
ghost-feed = Dein nächster Angriff: +{ $amount }.
ghost-echo = Deine nächste Karte wirkt doppelt.
ghost-stoke-hotter = Seine Brände: +{ $amount }.
ghost-stoke-longer = Seine Brände: +{ $turns } Züge.
ghost-stoke = Seine Brände: +{ $amount } und +{ $turns } Züge.
ghost-detonate = Seine Brände enden: Der Rest trifft doppelt.
ghost-spread = Seine Brände greifen über.
ghost-cleanse = Deine Leiden enden.
ghost-strip = Zuerst enden Schild und Boni.
ghost-exile-first = Verbanne deine linke Karte.
ghost-pierces = Ignoriert Schild und Rüstung.
ghost-one-use = Einmal pro Kampf.
ghost-drains = { $amount } Schaden, heilt sich um das geraubte Leben.
ghost-rages = Seine Angriffe machen ab jetzt +{ $amount }.
ghost-summons = Ruft: { $enemy }.
ghost-webs = Legt eine Spinnwebe auf dein Deck.
ghost-status-burn = Brand
ghost-status-poison = Gift
ghost-status-weak = Schwach
ghost-status-exposed = Wehrlos
ghost-status-stun = Betäubt
ghost-status-mend = Heilung
ghost-status-ward = Schutz
ghost-status-might = Stärke
ghost-status-thorns = Dornen
ghost-status-mirror = Spiegel
ghost-means-burn = Brand: jeden Zug Feuerschaden, am Schild vorbei.
ghost-means-poison = Gift: jeden Zug Schaden, am Schild vorbei.
ghost-means-weak = Schwach: macht pro Treffer so viel weniger Schaden.
ghost-means-exposed = Wehrlos: nimmt pro Treffer so viel mehr Schaden.
ghost-means-stun = Betäubt: spielt keine Karte.
ghost-means-mend = Heilung: heilt jeden Zug so viel.
ghost-means-ward = Schutz: jeden Zug so viel Schild.
ghost-means-might = Stärke: macht pro Treffer so viel mehr Schaden.
ghost-means-thorns = Dornen: Jeder Treffer auf den Träger verletzt den Angreifer.
ghost-means-mirror = Spiegel: Die Hälfte jedes Treffers kommt zurück.
ghost-means-shield = Ein Schild fängt Schaden ab, bis sein Träger wieder am Zug ist.
ghost-means-held = Ungespielte Karten bleiben auf der Hand. Bis zu { $most } Züge zählen.
ghost-means-exile = Eine verbannte Karte bleibt bis zum Ende des Kampfes draußen.

## What equipment and items do

ghost-perk-life = Leben +{ $amount }.
ghost-perk-opening = Erste Karte im Zug: +{ $amount } Schaden.
ghost-perk-flurry = Ab der vierten Karte im Zug: +{ $amount } Schaden.
ghost-perk-patience = Karten aus früheren Zügen: +{ $amount } Schaden.
ghost-perk-burn = Deine Brände machen +{ $amount }.
ghost-perk-shield = Jeden Zug Schild { $amount }.
ghost-perk-thorns = Wer dich trifft, nimmt { $amount } Schaden.
ghost-perk-first-draw =
    { $count ->
        [one] Deine erste Hand hat { $amount } Karte mehr.
       *[other] Deine erste Hand hat { $amount } Karten mehr.
    }
ghost-perk-rest = Heile { $amount } nach jedem Kampf.
ghost-perk-greed = Finde { $amount } % mehr Münzen.
ghost-perk-wary = Du gerätst nie in einen Hinterhalt.
ghost-perk-card = Legt { $card } in dein Deck.
ghost-item-dexterity = Fünf Handkarten im nächsten Kampf.
ghost-item-escape = Beendet den Abstieg. Du kehrst mit allen Funden ins Lager zurück.
ghost-item-repel = Gegner bleiben { $steps } Schritte lang fern.
ghost-item-lure = Lockt auf dieser Ebene eine Gegnerart an.
ghost-item-key = Öffnet eine verschlossene Tür. Verfällt beim Verlassen.
ghost-item-permit = Öffnet einen Tresor. Verfällt beim Verlassen.
ghost-item-material = Für die Schmiede.
ghost-school-plain = Karte
ghost-school-ember = Glut
ghost-school-poltergeist = Poltergeist
ghost-school-vigil = Wacht
ghost-slot-weapon = Waffe
ghost-slot-cloak = Umhang
ghost-slot-charm = Talisman
ghost-kind-consumable = Vorrat
ghost-kind-exploration = Erkundung
ghost-kind-material = Material
ghost-kind-and-skill = { $kind } · Können { $skill }

## The deck and the bag

ghost-deck = Deck
ghost-cards = Karten
ghost-equipment = Ausrüstung
ghost-collection = Sammlung
ghost-deck-count = Deck · { $count } von { $most }
ghost-nothing-spare = Noch nichts übrig. Mehr gibt es in Truhen, in Kämpfen und auf dem Markt.
ghost-extra-cards = Aus der Ausrüstung: { $cards }
ghost-deck-hint = 15 bis 20 Karten, höchstens zwei gleiche, bis Können { $skill }. Tippe auf eine.
ghost-equipment-hint = Eine Waffe, ein Umhang und ein Talisman.
ghost-add = Ins Deck
ghost-remove = Aus dem Deck
ghost-equip = Anlegen
ghost-unequip = Ablegen
ghost-in-deck = Im Deck
ghost-worn = Angelegt
ghost-needs-skill = Braucht Können { $skill }
ghost-deck-full = Das Deck ist voll
ghost-deck-short = Erst eine andere Karte dazu
ghost-deck-copies = Schon zwei im Deck
ghost-none-spare = Keine übrig
ghost-not-here = Nicht hier
ghost-bag = Beutel
ghost-consumables = Vorräte
ghost-exploration-items = Zum Erkunden
ghost-materials = Material
ghost-bag-empty = Dein Beutel ist leer.
ghost-bag-hint = Tippe auf etwas, um es anzusehen oder zu benutzen.
ghost-bag-full = Mehr kannst du nicht tragen
ghost-use = { $thing } benutzen
ghost-lure = Anlocken: { $enemy }
ghost-use-below = Nur im Verlies
ghost-life-full = Dein Leben ist voll
ghost-not-now = Nicht jetzt

## The market and the forge

ghost-market = Markt
ghost-buy = Kaufen
ghost-sell = Verkaufen
ghost-specials = Raritäten
ghost-supplies = Proviant
ghost-basics = Grundkarten
ghost-to-spare = Übrig
ghost-buy-hint = Jede Rarität gibt es nur einmal.
ghost-sell-hint = Der Markt kauft alles, was du nicht benutzt.
ghost-buy-for = Für { $count } kaufen
ghost-sell-for = Für { $count } verkaufen
ghost-sold-out = Ausverkauft
ghost-coins-short = { ghost-coins } zu wenig
ghost-you-have =
    { $count ->
        [0] Du hast nichts davon.
       *[other] Du hast { $count }.
    }
ghost-beyond-skill = Dein Können ist erst { $skill }, das muss also warten.
ghost-forge = Schmiede
ghost-recipes = Rezepte
ghost-copies = Karte kopieren
ghost-forge-hint = Material gibt es in Truhen und Kämpfen. Karten in deinem Deck werden nie verbraucht.
ghost-copies-hint = Die Schmiede kopiert jede Karte, die du besitzt.
ghost-amount = { $count } × { $thing }
ghost-missing = Es fehlt: { $things }
ghost-made-from = Aus { $things }
ghost-ingredients = Zutaten
ghost-ingredient = { $thing } { $have }/{ $need }
ghost-ingredients-missing = Es fehlen Zutaten
ghost-forge-for =
    { $coins ->
        [0] { $thing } schmieden
       *[other] { $thing } für { $coins } schmieden
    }

## The save

ghost-save-damaged = Ein Spielstand war beschädigt
ghost-save-fell-back = { $cause } Er liegt als { $file } beiseite, und der letzte heile ist geöffnet. Höchstens ein Zug ist verloren.
ghost-save-began-anew = { $cause } Er liegt als { $file } beiseite. Es gab keinen heilen, also ist dies ein neuer Geist; im Menü kannst du einen exportierten Spielstand importieren.
ghost-save-no-space = Ein Spielstand ist beschädigt und ließ sich nicht beiseitelegen, also wurde nichts geändert: { $cause }
ghost-fault-foreign = Das ist kein Spielstand von Ghost Dungeon.
ghost-fault-large = Das ist viel zu groß für einen Spielstand von Ghost Dungeon.
ghost-fault-newer = Dieser Spielstand hat das Format { $format } und braucht ein neueres Parlour.
ghost-fault-damaged = Ein Teil dieses Spielstands fehlt oder wurde verändert.
ghost-transfer = Geist umziehen
ghost-export = Exportieren
ghost-import = Importieren
ghost-save-text = Dein Spielstand als Text
ghost-export-hint = Darin stecken dein Geist und ein laufender Abstieg. Schick ihn an das andere Gerät und importiere ihn dort.
ghost-copy-save = Als Text kopieren
ghost-save-file = Als Datei speichern
ghost-paste-save = Spielstand hier einfügen
ghost-open-file = Datei öffnen
ghost-import-text = Text importieren
ghost-file-unread = Die Datei ließ sich nicht lesen.
ghost-bring-back = Den ersetzten Geist zurückholen
ghost-replace-title = Deinen Geist ersetzen?
ghost-replace-text = Ein Geist der Stufe { $new } ersetzt deinen der Stufe { $old }. Bis zum nächsten Import kannst du ihn zurückholen.
ghost-replace = Ersetzen
ghost-imported = Dein Geist ist angekommen.

## The daily dungeon

ghost-daily = Verlies des Tages
ghost-daily-hint = Heute für alle gleich, mit Rangliste
ghost-daily-text = Alle bekommen dasselbe Verlies und den Startgeist. Dein erster Abstieg des Tages wird gewertet, und Freunde können mit seinem Code zuschauen.
ghost-daily-needs-server = Das Verlies des Tages braucht einen Server.
ghost-daily-choose-server = Server wählen
ghost-daily-day = Tag
ghost-today = Heute
ghost-yesterday = Gestern
ghost-daily-ranking = Rangliste
ghost-daily-loading = Rangliste wird geladen …
ghost-daily-nobody = Dieses hat noch niemand beendet.
ghost-daily-won = Gewonnen
ghost-daily-floor = Ebene { $floor }
ghost-daily-ends =
    { $hours ->
        [0] In weniger als einer Stunde öffnet ein neues Verlies.
        [one] In etwa einer Stunde öffnet ein neues Verlies.
       *[other] In etwa { $hours } Stunden öffnet ein neues Verlies.
    }
ghost-daily-play = Heutiges Verlies spielen
ghost-daily-practise = Noch einmal, zur Übung
ghost-daily-continue = Abstieg fortsetzen
ghost-daily-ranked = Gewertet
ghost-daily-practice = Übung
ghost-daily-late = Zu spät für die Wertung
ghost-room-and-standing = { $code } · { $standing }
