scotland-yard-title = Scotland Yard
scotland-yard-pitch = Einer schleicht ungesehen durch die Stadt. Die anderen kennen nur seine Tickets.
scotland-yard-widen = Detektiv dazu
scotland-yard-bot-easy = Folgt der letzten Sichtung
scotland-yard-bot-normal = Liest die Tickets und plant voraus
yard-mr-x = Mr X
yard-detectives = Detektive

## Tickets

yard-motorbike = Motorrad
yard-horse = Pferd
yard-dragon = Drache
yard-black = Schwarz
yard-double = Doppel
yard-ticket-count = { $ticket }, noch { $count }
yard-your-tickets = Deine Tickets
yard-all-tickets = Alle Tickets
yard-mr-x-has = { yard-mr-x } hat
yard-at = Auf { $station }

## The lobby

yard-summary = Spiel über { $moves } Züge
yard-pawn-count =
    { $pawns ->
        [one] Ein Detektiv
       *[other] { $pawns } Detektive
    }
yard-mr-x-by-lot = { yard-mr-x } per Los
yard-mr-x-is = { yard-mr-x }: { $name }
yard-who-is-mr-x = Wer ist { yard-mr-x }
yard-length-label = Länge
yard-length = { $moves } Züge
yard-peeking = Spicken
yard-peeking-hint = Detektive können schummeln, und { yard-mr-x } kann sie beschuldigen
yard-peeking-on = Mit Spicken
yard-peeking-off = Ohne Spicken

## How to play

yard-rules-hide = { yard-mr-x } zieht geheim. Alle sehen, welches Ticket er nimmt, und wo er nach den Zügen { $reveals } steht.
yard-rules-lines = Ein Zug kostet ein Ticket und führt zur nächsten Station dieser Linienart: dünn braun für Motorräder, grün gestrichelt für Pferde, doppelt rot für Drachen.
yard-rules-order = Nach ihm zieht jeder Detektiv einmal, in beliebiger Reihenfolge. Ihre verbrauchten Tickets bekommt er.
yard-rules-tricks = Seine schwarzen Tickets gelten auf jeder Linie und verraten sie nicht. Eine Doppelkarte gibt ihm zwei Züge nacheinander.
yard-rules-win = Die Detektive gewinnen, wenn sie auf ihm landen oder ihm keinen Zug lassen. Er gewinnt, wenn er { $moves } Züge durchhält oder keiner von ihnen mehr ziehen kann.
yard-rules-fog = Der Nebelknopf markiert jede Station, auf der er sein könnte.
yard-rules-peek = Detektive können schummeln: Die Lauter-Taste in der Android-App, die Taste + oder langes Drücken aufs Fahrtenbuch zeigt ihn drei Sekunden lang. Ist er dran, darf er jemanden beschuldigen. Wer gespickt hat, ist raus; sonst verliert er.

## The table

yard-subtitle =
    { $moves ->
        [one] Runde { $round } · gleich sichtbar
       *[other] Runde { $round } · sichtbar in { $moves }
    }
yard-log = Fahrtenbuch von { yard-mr-x }
yard-slot = Zug { $number }: { $ticket }
yard-slot-seen = Zug { $number }: { $ticket } nach { $station }
yard-slot-doubled = Zug { $number }: { $ticket }, Ende eines Doppelzugs
yard-slot-doubled-seen = Zug { $number }: { $ticket } nach { $station }, Ende eines Doppelzugs
yard-slot-reveal = Zug { $number } wird ihn zeigen
yard-map = Die Stadt. Die Pfeiltasten verschieben sie, Bild auf und Bild ab zoomen.
yard-whole-map = Ganze Karte
yard-fog = Wo kann er sein?
yard-last-seen = Zug { $number }
yard-pawn-label =
    { $state ->
        [out] Detektiv { $pawn }, { $name }, raus
        [moved] Detektiv { $pawn }, { $name }, nach { $station } gezogen
        [stuck] Detektiv { $pawn }, { $name }, steckt auf { $station } fest
       *[due] Detektiv { $pawn }, { $name }, auf { $station }
    }
yard-reach = Erreichbare Stationen
yard-reach-none = Keine, bis du dran bist.
yard-could-be-here = Er könnte hier sein.
yard-nearest-hideout =
    { $moves ->
        [one] Er ist mindestens einen Zug entfernt.
       *[other] Er ist mindestens { $moves } Züge entfernt.
    }
yard-nearest-detective =
    { $moves ->
        [one] Ein Detektiv ist nur einen Zug entfernt!
       *[other] Der nächste Detektiv ist { $moves } Züge entfernt.
    }
yard-hideout = { yard-mr-x } ist auf { $station }
yard-could-be-at =
    { $count ->
        [one] Er kann nur auf { $stations } sein.
       *[other] Infrage kommen { $stations }.
    }
yard-could-be-many = { $count } Stationen kommen infrage.
yard-choose-station = Wähle eine Station
yard-travel =
    { $ticket ->
        [motorbike] Nach { $station } fahren
        [horse] Nach { $station } reiten
        [dragon] Nach { $station } fliegen
       *[black] Heimlich nach { $station }
    }
yard-double-title = Zweimal ziehen?
yard-double-text =
    { $count ->
        [one] Das ist deine letzte Doppelkarte.
       *[other] Das kostet eine deiner { $count } Doppelkarten.
    } Jeder Zug braucht ein Ticket und ein Feld im Fahrtenbuch.
yard-double-action = Doppelzug
yard-point = Auf { $station } zeigen
yard-point-hint = Tippe auf eine Station, um sie dem Team zu zeigen.
yard-pointed = { $name } zeigt auf { $station }

yard-prompt-move = Dein Zug. Wähle eine helle Station.
yard-prompt-pawn = Zieh Detektiv { $pawn } oder einen anderen.
yard-prompt-ticket = Mehrere Tickets führen dorthin.
yard-prompt-first-half = Der erste von zwei Zügen.
yard-prompt-second-half = Und jetzt der zweite.
yard-prompt-will-show = Vorsicht: Dieser Zug zeigt dich.
yard-prompt-mr-x = { yard-mr-x } ist unterwegs …
yard-prompt-waiting = Warten auf { FORM($names, you: "dich") } …
yard-prompt-out = Beim Spicken erwischt: Du bist raus.

## A beginner’s tips, and why a station or ticket cannot be chosen

yard-tip-his-move = Achte aufs Fahrtenbuch. Sein Ticket verrät die Art der Linie.
yard-tip-their-move = Jedes Ticket, das die Detektive verbrauchen, bekommst du.
yard-tip-deduce = Während du wartest, zeigt der Nebelknopf, wo er sein könnte.
yard-tip-pursue = Jede helle Station ist einen Zug entfernt. Schalte den Nebel ein und kreise ihn ein.
yard-tip-flee = Halte zwei Züge Abstand zu jedem Detektiv. Eine Doppelkarte hilft aus der Klemme.
yard-tip-line =
    { $ticket ->
        [motorbike] Motorräder fahren auf dünnen Linien: kurze Wege, zu jeder Station.
        [horse] Pferde nehmen die gestrichelten Linien und halten an Quadraten und Rauten.
        [dragon] Drachen fliegen weit auf den Doppellinien, von Raute zu Raute.
       *[black] Ein schwarzes Ticket gilt auf jeder Linie und verrät sie nicht.
    }
yard-tip-fare-given = Dein verbrauchtes Ticket bekommt { yard-mr-x }.
yard-tip-fare-hidden = Sie sehen dein Ticket, aber nicht deine Station.
yard-tip-fare-black = Sie sehen weder deine Linie noch deine Station.
yard-tip-fare-shown = Nach diesem Zug sehen sie deine Station.
yard-why-here = Du stehst schon auf { $station } und musst ziehen.
yard-why-taken = Auf { $station } steht Detektiv { $pawn }, und auf eine Station passt nur eine Figur.
yard-why-far = { $station } ist { $moves } Züge entfernt. Ein Zug führt nur zur nächsten Station einer Linie.
yard-why-no-ticket =
    { $ticket ->
        [horse] Nach { $station } braucht es ein Pferdeticket, und diese Figur hat keins mehr.
        [dragon] Nach { $station } braucht es ein Drachenticket, und diese Figur hat keins mehr.
       *[motorbike] Nach { $station } braucht es ein Motorradticket, und diese Figur hat keins mehr.
    }
yard-why-dead-end = Von { $station } aus hättest du keinen zweiten Zug für den Doppelzug.
yard-why-spent =
    { $ticket ->
        [motorbike] Diese Figur hat keine Motorradtickets mehr.
        [horse] Diese Figur hat keine Pferdetickets mehr.
        [dragon] Diese Figur hat keine Drachentickets mehr.
       *[black] Du hast keine schwarzen Tickets mehr.
    }
yard-why-no-line =
    { $ticket ->
        [motorbike] Keine Motorradlinie führt von hier nach { $station }.
        [horse] Keine Pferdelinie führt von hier nach { $station }.
        [dragon] Keine Drachenlinie führt von hier nach { $station }.
       *[black] Mit einem schwarzen Ticket nach { $station } bliebe dir kein zweiter Zug.
    }
yard-why-no-exit =
    { $ticket ->
        [motorbike] Keine Motorradlinie führt von hier zu einer freien Station.
        [horse] Keine Pferdelinie führt von hier zu einer freien Station.
        [dragon] Keine Drachenlinie führt von hier zu einer freien Station.
       *[black] Mit einem schwarzen Ticket bliebe dir kein zweiter Zug.
    }

## The lesson

yard-lesson-seen = Deine zwei Detektive jagen { yard-mr-x }, der geheim zieht. Das Fahrtenbuch zeigt seine Tickets und manchmal seine Station. Eben war er auf 14.
yard-lesson-motorbike = Rück näher. Tippe auf Station 18, dann auf den goldenen Knopf. Dünne Linien kosten ein Motorradticket.
yard-lesson-horse = Jeder Detektiv zieht einmal pro Runde. Bring Detektiv 2 nach 35. Gestrichelt kostet ein Pferdeticket.
yard-lesson-mist = Er ist weg, per Pferd. Von 14 kommen Pferde nur nach 17 und 48. Der Nebelknopf markiert, wo er sein könnte.
yard-lesson-search = Lande auf ihm, um zu gewinnen. Versuch 17 mit Detektiv 1.
yard-lesson-catch = Da ist er nicht, also ist er auf 48. Doppellinien sind für Drachen: Flieg mit Detektiv 2 hin.
yard-lesson-farewell = Das ist die Jagd. Als { yard-mr-x } gewinnst du, wenn du frei bleibst, bis das Fahrtenbuch voll ist. Schwarze Tickets verbergen deine Linie, Doppelkarten geben zwei Züge.

## The cheat

yard-glimpse = Er ist auf { $station }
yard-accuse = Jemanden beschuldigen
yard-accuse-who = Wer hat gespickt?
yard-bots-never-peek = Bots spicken nie
yard-accuse-title = { $name } beschuldigen?
yard-accuse-stakes = Hat { $name } in diesem Spiel gespickt, ist die Person samt Figuren raus. Sonst verlierst du sofort.
yard-accuse-action = Beschuldigen

## What happened

yard-you-are-mr-x = Du bist { yard-mr-x }. Bleib verborgen.
yard-is-mr-x = { $name } ist { yard-mr-x }. Die Jagd beginnt.
yard-doubled = { yard-mr-x } spielt eine Doppelkarte.
yard-fled =
    { $ticket ->
        [motorbike] { yard-mr-x } nimmt ein Motorrad.
        [horse] { yard-mr-x } nimmt ein Pferd.
        [dragon] { yard-mr-x } nimmt einen Drachen.
       *[black] { yard-mr-x } nimmt ein schwarzes Ticket.
    }
yard-surfaced =
    { $ticket ->
        [motorbike] { yard-mr-x } taucht auf { $station } auf, per Motorrad.
        [horse] { yard-mr-x } taucht auf { $station } auf, zu Pferd.
        [dragon] { yard-mr-x } taucht auf { $station } auf, per Drache.
       *[black] { yard-mr-x } taucht auf { $station } auf.
    }
yard-pursued =
    { $ticket ->
        [dragon] { $actor } { FORM($actor, you: "fliegst", other: "fliegt") } von { $from } nach { $to }.
       *[other] { $actor } { FORM($actor, you: "ziehst", other: "zieht") } von { $from } nach { $to }.
    }
yard-sat-out = Detektiv { $pawn } kann nicht ziehen.
yard-guilty = { yard-mr-x } hat { FORM($name, you: "dich") } beim Spicken erwischt!
yard-innocent = { yard-mr-x } hat { FORM($name, you: "dich") } zu Unrecht beschuldigt.

## The end

yard-caught = { $actor } { FORM($actor, you: "hast", other: "hat") } { yard-mr-x } gefasst!
yard-cornered = { yard-mr-x } hatte keinen Ausweg mehr.
yard-mr-x-left = { yard-mr-x } hat sich gestellt.
yard-escaped = { yard-mr-x } ist entkommen.
yard-all-stuck = Kein Detektiv konnte mehr ziehen.
yard-all-gone = Kein Detektiv war mehr übrig.
yard-mr-x-wins = { yard-mr-x } ist frei
yard-detectives-win = Fall gelöst
yard-route-start = Start
yard-near-misses = Knapp verpasst
yard-miss-count =
    { $count ->
        [0] Nie knapp
        [one] Einmal knapp
       *[other] { $count }-mal knapp
    }
yard-miss = Zug { $number }: auf { $mr_x }, Detektiv { $pawn } auf { $station }
yard-see-result = Zum Ergebnis
yard-peeked = Gespickt
yard-peekers =
    { $count ->
        [one] { $names } { FORM($names, you: "hast", other: "hat") } gespickt.
       *[other] { $names } { FORM($names, you: "habt", other: "haben") } gespickt.
    }
yard-nobody-peeked = Niemand hat gespickt.
