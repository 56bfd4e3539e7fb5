love-letter-title = Love Letter
love-letter-pitch = Eine geheime Karte, etwas Glück und ein Pokerface. Bring deinen Brief zuerst zur Prinzessin.
love-letter-widen = Mit sechs Plätzen spielen
love-letter-bot-easy = Vernünftig, aber vergesslich
love-letter-bot-normal = Zählt die Karten

## Cards

card-spy = Spionin
card-assassin = Mörder
card-guard = Wache
card-priest = Priester
card-trickster = Gaukler
card-baron = Baron
card-baroness = Baronin
card-handmaid = Zofe
card-butler = Butler
card-prince = Prinz
card-chancellor = Kanzler
card-king = König
card-countess = Gräfin
card-princess = Prinzessin
effect-spy = Überlebst nur du mit abgelegter { card-spy }: ein Herz.
effect-assassin = Siegst du mit ihm auf der Hand, verlierst du alle Herzen.
effect-guard = Rate eine Karte, nicht { card-guard }. Hat dein Gegner sie, ist er raus.
effect-priest = Sieh heimlich die Karte eines Gegners an.
effect-trickster = Tausch die Karte mit einem Gegner.
effect-baron = Vergleich mit einem Gegner. Die kleinere Karte ist raus.
effect-baroness = Vergleich mit einem Gegner. Die höhere Karte ist raus.
effect-handmaid = Bis du wieder dran bist, kann dich keiner wählen.
effect-butler = Schutz für einen Zug. Sieg mit ihm auf der Hand: zwei Herzen.
effect-prince = Wähle jemanden, auch dich: ablegen und neu ziehen.
effect-chancellor = Zieh zwei. Behalte eine Karte, der Rest kommt unter den Stapel.
effect-king = Tausch die Karte mit einem Gegner.
effect-countess = Hast du { card-king } oder { card-prince }, musst du sie spielen.
effect-princess = Hüte sie gut. Legst du sie ab, egal warum, bist du raus.

## Options

edition = Ausgabe
edition-classic = Klassik
edition-court = Hof
edition-grand = Gala
edition-classic-rules = Klassik-Regeln
edition-court-rules = Hof-Regeln
edition-grand-rules = Gala-Regeln
edition-classic-hint = { $cards } Karten, bis { $most } Spieler. Für den Anfang.
edition-court-hint = { $cards } Karten, bis { $most } Spieler. Mit { card-assassin }, { card-trickster }, { card-baroness } und { card-butler }.
edition-grand-hint = { $cards } Karten, bis { $most } Spieler. Mit { card-spy } und { card-chancellor }.
summary-untimed =
    { $hearts ->
        [one] Bis 1 Herz
       *[other] Bis { $hearts } Herzen
    }
summary-timed = { summary-untimed } · 45 Sekunden pro Zug
hearts-to-win = Herzen zum Sieg
face-up = Drei Karten offen
face-up-hint = Zu zweit bleiben sie aus der Runde
starter = Wer beginnt

## How to play

rules-hold = Du hast eine geheime Karte: die Person, die deinen Brief überbringt.
rules-turn = Bist du dran, zieh eine Karte und spiel eine der beiden. Tu, was sie sagt.
rules-round = Ein Herz gewinnt, wer allein übrig bleibt oder bei leerem Stapel die höchste Karte hat.
rules-tie-classic = Bei Gleichstand gewinnt, wer mehr Karten abgelegt hat.
rules-tie-court = Bei Gleichstand gewinnt die höhere Summe der Ablage.
rules-tie-grand = Bei Gleichstand bekommt jeder davon ein Herz.
rules-game =
    Wer zuerst { $hearts ->
        [one] ein Herz
       *[other] { $hearts } Herzen
    } hat, gewinnt das Spiel.
card-reference = Die Karten
copies = × { $copies }
unseen = { $count } verdeckt
unseen-of = { $count } von { $copies } verdeckt
count-of = { $count } von { $copies }
not-yet-seen = Noch verdeckt

## The table

table-subtitle =
    Runde { $round } · bis { $hearts ->
        [one] 1 Herz
       *[other] { $hearts } Herzen
    }
round = Runde { $round }
hearts =
    { $count } von { $goal ->
        [one] 1 Herz
       *[other] { $goal } Herzen
    }
hearts-short = { $count }/{ $goal }
rivals = Gegner
deck-left = Noch { $count }
set-aside = Beiseite
you-buried = Vergraben
protected = Geschützt
known-card = Du kennst die Karte: { $card }
discards = Ablage
no-discards = In dieser Runde noch nichts gespielt.
tap-to-skip = Tippen zum Vorspulen
play = Spielen
play-card = { $card } spielen
prompt-card = Du bist dran. Spiel eine Karte.
prompt-countess = Du musst die { card-countess } spielen.
prompt-rival = Tippe auf einen Gegner.
prompt-anyone = Tippe auf einen Gegner oder dich.
prompt-on = { $card } gegen { $name } spielen?
prompt-on-yourself = Selbst ablegen und neu ziehen?
prompt-play = { $card } spielen?
prompt-no-target = Alle sind geschützt. Nichts passiert.
prompt-princess = Vorsicht: Damit bist du raus.
prompt-keep = Behalte eine Karte.
prompt-own-move = Du bist dran.
prompt-out = Du bist bis zur nächsten Runde raus.
prompt-round-over = Die Runde ist vorbei.
guard-asks = Deine { card-guard } fragt
guard-question = Welche Karte hat { $name }?
not-allowed = Verboten
you-saw-it = Gesehen
name-a-card = Nenne eine Karte
guess-card = { $card } raten
chancellor-draws = Dein { card-chancellor } zieht
keep-question = Welche Karte behältst du?
choose-a-card = Wähle eine Karte
keep-card = { $card } behalten
under-hint = Der Rest kommt unter den Stapel.
under-order = { $card } kommt ganz nach unten.
swap-order = Reihenfolge tauschen
princess-title = Die { card-princess } aufgeben?
princess-text = Legst du sie ab, bist du für diese Runde raus.
princess-action = Aufgeben

## What happened

log-round = Runde { $round } beginnt mit { FORM($name, you: "dir") }.
log-played = { $actor } { FORM($actor, you: "spielst", other: "spielt") } { $card }.
log-no-target = { $actor } { FORM($actor, you: "spielst", other: "spielt") } { $card }, aber alle sind geschützt.
log-hit = { $actor } { FORM($actor, you: "spielst", other: "spielt") } { $card } gegen { FORM($target, you: "dich") }: { $guess }, erwischt!
log-miss = { $actor } { FORM($actor, you: "spielst", other: "spielt") } { $card } gegen { FORM($target, you: "dich") }: nicht { $guess }.
log-peek = { $actor } { FORM($actor, you: "spielst", other: "spielt") } { $card } gegen { FORM($target, you: "dich") } und { FORM($actor, you: "schaust", other: "schaut") } nach.
log-saw = { $actor } { FORM($actor, you: "spielst", other: "spielt") } { $card } gegen { FORM($target, you: "dich") } und { FORM($actor, you: "siehst", other: "sieht") }: { $seen }.
log-duel = { $actor } { FORM($actor, you: "spielst", other: "spielt") } { $card } gegen { FORM($target, you: "dich") }: { FORM($loser, you: "Du") } { FORM($loser, you: "verlierst", other: "verliert") }.
log-duel-tied = { $actor } { FORM($actor, you: "spielst", other: "spielt") } { $card } gegen { FORM($target, you: "dich") }: Gleichstand.
log-shield = { $actor } { FORM($actor, you: "spielst", other: "spielt") } { $card }: einen Zug geschützt.
log-swap = { $actor } { FORM($actor, you: "spielst", other: "spielt") } { $card } und { FORM($actor, you: "tauschst", other: "tauscht") } mit { FORM($target, you: "dir") }.
log-discard = { $actor } { FORM($actor, you: "spielst", other: "spielt") } { $card } gegen { FORM($target, you: "dich") }: { $lost } ist weg.
log-discard-own = { $actor } { FORM($actor, you: "spielst", other: "spielt") } { $card } und { FORM($actor, you: "legst", other: "legt") } { $lost } ab.
log-draw = { $actor } { FORM($actor, you: "spielst", other: "spielt") } { $card } und { FORM($actor, you: "ziehst", other: "zieht") } { $count }.
log-returned = { $actor } { FORM($actor, you: "legst", other: "legt") } { $count } unter den Stapel.
log-out =
    { $count ->
        [0] { $actor } { FORM($actor, you: "bist", other: "ist") } raus.
       *[other] { $actor } { FORM($actor, you: "bist", other: "ist") } raus, mit { $cards }.
    }
log-won = Runde { $round } geht an { FORM($names, you: "dich") }.

## The end of a round

you-win-round = Du gewinnst die Runde
round-winners =
    { $count ->
        [one] { $names } { FORM($names, you: "gewinnst", other: "gewinnt") } die Runde
       *[other] { $names } { FORM($names, you: "teilt euch", other: "teilen sich") } die Runde
    }
reason-last-standing = Alle anderen sind raus.
reason-highest = Der Stapel ist leer, und { $card } ist die höchste Karte.
reason-more-discards = Leerer Stapel und Gleichstand: Mehr abgelegte Karten entscheiden.
reason-higher-discards = Leerer Stapel und Gleichstand: Die höhere Summe der Ablage entscheidet.
reason-shared = Der Stapel ist leer, und es bleibt beim Gleichstand.
award-butler = Der { card-butler } bringt { FORM($name, you: "dir") } zwei Herzen.
award-assassin = Der { card-assassin } kostet { FORM($name, you: "dich") } alle Herzen.
award-spy = Die einzige { card-spy } bringt { FORM($name, you: "dir") } ein Extraherz.
next-round = Nächste Runde
see-winner = Zum Ergebnis
love-won-round = Runde gewonnen

## For a screen reader: what the table only shows

love-value = Wert { $value }.
love-say-hold = Deine Karte: { $card }.
love-say-drew = Du ziehst: { $card }.
love-say-compared = Dein Gegner zeigt dir: { $card }.

## The big screen

love-last-plays = Letzte Züge

## A beginner's tips

love-tip-choose = Die gespielte Karte wirkt, die andere bleibt dein Geheimnis. Behalte eine hohe für den Schluss.
love-tip-barred = { $card } ist gesperrt, solange du die { card-countess } hast. Niemand erfährt, dass du sie spielen musstest.
love-tip-watch = Gespielte Karten bleiben offen. Zähl mit, dann ahnst du, was die anderen haben.
love-tip-out = Du behältst deine Herzen und spielst nächste Runde wieder mit.
love-tip-protected =
    { $count ->
        [one] { $names } ist einen Zug geschützt und nicht wählbar.
       *[other] { $names } sind einen Zug geschützt und nicht wählbar.
    }
love-tip-gone =
    { $count ->
        [one] { $names } ist raus und nicht wählbar.
       *[other] { $names } sind raus und nicht wählbar.
    }
love-tip-guess = Eine { card-guard } darf keine { card-guard } nennen. Nenne eine Karte, die du dort gesehen hast, oder die häufigste verdeckte.
love-tip-keep = Die behaltene Karte ist deine Hand. Kommt die { card-princess } unter den Stapel, bist du nicht raus.
love-advice-spy = Jetzt tut sie nichts. Bleib bis zum Rundenende drin, dann winkt ein Extraherz.
love-advice-assassin = Ihn zu spielen ist sicher. Mit ihm auf der Hand zu gewinnen nicht.
love-advice-guard = Falsch zu raten kostet nichts.
love-advice-priest = Was du siehst, bleibt markiert, bereit für { card-guard } oder { card-baron }.
love-advice-trickster = Tausch eine schwache Karte weg. Dein Gegner kennt dann deine neue.
love-advice-baron = Verglichen wird deine andere Karte. Spiel ihn, wenn sie hoch ist.
love-advice-baroness = Verglichen wird deine andere Karte. Spiel sie, wenn die andere niedrig ist.
love-advice-handmaid = Eine sichere Wahl, vor allem mit einer guten zweiten Karte.
love-advice-butler = Spiel ihn für Schutz oder behalte ihn für zwei Herzen.
love-advice-prince = Wer die { card-princess } ablegt, ist raus. Bei dir selbst ersetzt er eine schwache Karte.
love-advice-chancellor = Du wählst die beste von drei Karten und weißt, was unter dem Stapel liegt.
love-advice-king = Dein Gegner bekommt deine andere Karte und kennt deine neue.
love-advice-countess = Sie bewirkt nichts. Die anderen vermuten dann vielleicht { card-king } oder { card-prince } bei dir.
love-advice-princess = Spielst du sie, bist du raus. Spiel deine andere Karte.

## The guided first game

love-lesson-aim = Ihr habt je eine geheime Karte. Wirf deinen Gegner raus, das bringt ein Herz. Zwei gewinnen dieses Spiel.
love-lesson-turn = Bist du dran, ziehst du eine zweite Karte und spielst eine der beiden. Jede sagt, was sie tut.
love-lesson-priest = Eine { card-guard } muss raten, also schau erst nach. Wähle den { card-priest } und spiel ihn.
love-lesson-handmaid = Er hat den { card-king }, doch seine { card-handmaid } schützt ihn einen Zug. Spar die { card-guard }: Spiel deine { card-handmaid }.
love-lesson-guard = Sein Schutz ist vorbei. Spiel die { card-guard } und nenne den { card-king }: Stimmt es, ist er raus.
love-lesson-deck = Ein Herz für dich, und neue Karten. Ist der Stapel leer, gewinnt die höchste Handkarte die Runde.
love-lesson-countess = Mit { card-prince } oder { card-king } auf der Hand musst du die { card-countess } spielen. Spiel sie.
love-lesson-baron = Der { card-baron } vergleicht eure Karten, die kleinere ist raus. Dein { card-prince } ist eine 5: Spiel den { card-baron }.
love-lesson-end = Das ist das Spiel: beobachten, kombinieren, zuschlagen. Leg nie die { card-princess } ab!
