coach-hint = Rat
coach-thinking = Der Coach überlegt …
coach-no-hint = Dazu hat der Coach keinen Rat.
coach-play-it = So spielen
coach-estimate = Geschätzt aus vielen durchgespielten Partien, nur mit dem, was du sehen kannst.
coach-percent = { $percent } %

## What the odds are of

coach-odds-win = Siegchance
coach-odds-free =
    Chance, noch { $moves ->
        [one] einen Zug
       *[other] { $moves } Züge
    } frei zu bleiben
coach-odds-catch =
    Chance, ihn in { $moves ->
        [one] seinem nächsten Zug
       *[other] seinen nächsten { $moves } Zügen
    } zu fassen

## The review

coach-review = Coach-Analyse
coach-reviewing = Jeder Zug wird geprüft …
coach-review-intro = Diese Züge kosteten am meisten, gemessen an dem, was man damals wissen konnte. Tippe auf einen, um den Tisch zu sehen.
coach-review-clean = Keine klaren Fehler. Nichts, was der Coach probiert hat, war sicher besser.
coach-review-empty = Dieser Spieler hat nichts selbst entschieden.
coach-review-version = Dieses Spiel lief nach anderen Regeln, als diese App kennt, und lässt sich nicht analysieren.
coach-review-broken = Die Aufzeichnung folgt nicht den Regeln und lässt sich nicht analysieren.
coach-played = Gespielt
coach-better = Besser
coach-round = Runde { $round }

## Love Letter's moves

coach-love-play = Spiel { $card }.
coach-love-aim = Spiel { $card } gegen { $rival }.
coach-love-aim-self = Spiel { $card } auf dich selbst.
coach-love-guess = Spiel { card-guard } gegen { $rival } und nenne { $card }.
coach-love-keep = Behalte { $card } und leg { $under } zurück.

## Love Letter's reasons

coach-love-countess = Mit { card-king } oder { card-prince } auf der Hand musst du die { card-countess } spielen.
coach-love-saves-princess = Deine andere Karte ist die { card-princess }. Spielst du sie, bist du raus.
coach-love-knows = Du kennst die Karte: { $card }. Damit ist { $rival } raus.
coach-love-guesses = Nach Restkarten und Spielverlauf hat { $rival } zu etwa { $percent } % die Karte { $card }.
coach-love-compares = Du schlägst { $rival } zu etwa { $wins } % und verlierst zu etwa { $loses } %.
coach-love-hunts = Zu etwa { $percent } % muss { $rival } die { card-princess } ablegen und ist raus.
coach-love-unseats = Das nimmt { $rival } eine Karte, die deine zu etwa { $percent } % schlägt.
coach-love-redraws = Das ersetzt { $card } durch eine neue Karte, die niemand kennt.
coach-love-swaps = Der Tausch mit { $rival } bringt dir zu etwa { $percent } % eine höhere Karte.
coach-love-plants = Nach dem Tausch kennst du die Karte von { $rival }: { $card }.
coach-love-looks = Du erfährst ohne Risiko, was { $rival } hat.
coach-love-looks-with-guard = Du erfährst, was { $rival } hat, und behältst eine { card-guard }, um es zu nennen.
coach-love-shields = Bis zu deinem nächsten Zug kann dich keiner wählen, und du behältst { $card }.
coach-love-chooses = Du siehst mehr Karten und behältst die beste.
coach-love-spies = Das bringt ein Herz, wenn du die Runde überstehst und kein anderer Überlebender eine { card-spy } abgelegt hat.
coach-love-keeps = Du behältst { $card }. Zu etwa { $percent } % hat kein Gegner etwas Höheres.

## Ring Duel's moves

coach-duel-summon = Ruf { $card }.
coach-duel-summon-at = Ruf { $card } und ziele auf { $target }.
coach-duel-cast = Wirke { $card }.
coach-duel-cast-at = Wirke { $card } auf { $target }.
coach-duel-attack = Greif { $target } mit { $card } an.
coach-duel-block = Blocke { $attacker } mit { $card }.
coach-duel-discard = Leg { $card } ab.
coach-duel-done-summoning = Spiel in diesem Zug keine Karte mehr.
coach-duel-no-attack = Greif in diesem Zug nicht an.
coach-duel-done-attacking = Greif mit den gewählten Kreaturen an.
coach-duel-no-block = Blocke nicht.
coach-duel-done-blocking = Blocke mit den gewählten Kreaturen.

## Ring Duel's reasons

coach-duel-only-move = In diesem Schritt bleibt nichts anderes zu tun.
coach-duel-wins = Das gewinnt das Duell sofort.
coach-duel-exposes = Das entfernt die letzte Kreatur, die { duel-frodo } schützt.
coach-duel-removes = Das nimmt { $cards } aus dem Spiel.
coach-duel-guards = Ohne Kreatur im Spiel ist { duel-frodo } angreifbar. Das schützt ihn.
coach-duel-summons = Das macht aus deinem Gold eine Kreatur mit { $attack } Angriff und { $life } Leben.
coach-duel-wounds = Schaden bleibt, ein späterer Schlag kann also den Rest erledigen.
coach-duel-heals = Schaden bleibt, bis er geheilt wird, und das heilt ihn.
coach-duel-draws = Mit mehr Karten kannst du dein Gold besser nutzen.
coach-duel-reinforces = Mehr Kreaturen sind schwerer zu blocken und können für dich blocken.
coach-duel-strengthens = Das stärkt deine Seite für die kommenden Kämpfe.
coach-duel-weakens = Das nimmt den nächsten Angriffen deines Gegners die Wucht.
coach-duel-lethal = Ungeblockt gewinnt dieser Angriff das Duell.
coach-duel-wears-ward = Ohne Block sinkt der Bann des Rings auf { $left }.
coach-duel-unopposed = Dein Gegner kann nicht blocken, das macht also { $damage } Schaden.
coach-duel-presses = Dein Gegner muss { $damage } Schaden nehmen oder eine Kreatur im Block riskieren.
coach-duel-survives = Ohne weiteren Block beendet dieser Angriff das Duell.
coach-duel-kills = Dein Blocker tötet { $card } und überlebt.
coach-duel-trades = Dein Blocker fällt, aber { $card } auch.
coach-duel-absorbs = Das hält { $damage } Schaden auf.
coach-duel-holds-cards = Was du jetzt spielen könntest, ist später mehr wert.
coach-duel-keeps-blockers = Eine Kreatur, die zurückbleibt, kann im Zug des Gegners blocken.
coach-duel-spares = Ein weiterer Block würde mehr kosten als nützen.
coach-duel-least-useful = Diese Karte wird dir am wenigsten fehlen.

## Scotland Yard's moves

coach-yard-flee =
    { $ticket ->
        [motorbike] Fahr mit dem Motorrad nach { $station }.
        [horse] Reite nach { $station }.
        [dragon] Flieg mit dem Drachen nach { $station }.
       *[black] Nimm ein schwarzes Ticket nach { $station }.
    }
coach-yard-pursue =
    { $ticket ->
        [horse] Schick Detektiv { $pawn } zu Pferd nach { $station }.
        [dragon] Schick Detektiv { $pawn } per Drache nach { $station }.
       *[motorbike] Schick Detektiv { $pawn } per Motorrad nach { $station }.
    }
coach-yard-double = Mach einen Doppelzug.

## Scotland Yard's reasons

coach-yard-escapes = Das ist dein letzter Zug, du entkommst also.
coach-yard-outruns-reveal = Dein nächster Zug zeigt dich, und ein zweiter bringt dich sofort von dort weg.
coach-yard-outruns =
    { $moves ->
        [one] Ein Detektiv ist einen Zug entfernt. Zwei Züge nacheinander schaffen Abstand.
       *[other] Der nächste Detektiv ist { $moves } Züge entfernt. Zwei Züge nacheinander vergrößern den Abstand.
    }
coach-yard-passes =
    Von dort hat der zweite Zug { $exits ->
        [one] einen Weg
       *[other] { $exits } Wege
    }.
coach-yard-hides = Das verbirgt deine Linie. Für sie kommen dann { $stations } Stationen infrage.
coach-yard-keeps-clear =
    { $exits ->
        [0] Kein Detektiv ist in weniger als { $moves } Zügen dort.
        [one] Kein Detektiv ist in weniger als { $moves } Zügen dort, und es gibt einen Ausweg.
       *[other] Kein Detektiv ist in weniger als { $moves } Zügen dort, und es gibt { $exits } Auswege.
    }
coach-yard-risks = Ein Detektiv kann die Station erreichen, aber kein anderer Weg sieht besser aus.
coach-yard-finds = Er muss dort sein.
coach-yard-searches = Seinen Tickets nach ist er zu etwa { $percent } % dort.
coach-yard-closes-in =
    { $moves ->
        [one] Das ist einen Zug
       *[other] Das ist { $moves } Züge
    } von { $station } entfernt, wo er am ehesten ist.
coach-yard-covers = Das bewacht seine Auswege: Zu etwa { $percent } % ist er höchstens zwei Züge von dort.
coach-yard-connects =
    { $exits ->
        [0] Das sperrt die Station für den Rest der Jagd.
        [one] So ist dieser Detektiv für die nächste Sichtung bereit, mit einem Weg weiter.
       *[other] So ist dieser Detektiv für die nächste Sichtung bereit, mit { $exits } Wegen weiter.
    }
