love-letter-title = Love Letter
love-letter-pitch = Una carta secreta, algo de suerte y cara de póquer. Que tu mensaje llegue primero a la princesa.
love-letter-widen = Jugar con seis asientos
love-letter-bot-easy = Sensato, pero olvidadizo
love-letter-bot-normal = Cuenta las cartas

## Cards

card-spy = Espía
card-assassin = Asesino
card-guard = Guardia
card-priest = Sacerdote
card-trickster = Pícaro
card-baron = Barón
card-baroness = Baronesa
card-handmaid = Doncella
card-butler = Mayordomo
card-prince = Príncipe
card-chancellor = Canciller
card-king = Rey
card-countess = Condesa
card-princess = Princesa
effect-spy = Si sobrevives y solo tú descartaste una { card-spy }, ganas un corazón.
effect-assassin = Si ganas la ronda con él, pierdes todos tus corazones.
effect-guard = Nombra una carta, salvo { card-guard }. Si tu rival la tiene, queda fuera.
effect-priest = Mira en secreto la mano de un rival.
effect-trickster = Cambia tu mano por la de un rival.
effect-baron = Compara tu mano con un rival. La más baja queda fuera.
effect-baroness = Compara tu mano con un rival. La más alta queda fuera.
effect-handmaid = Nadie puede elegirte hasta tu próximo turno.
effect-butler = A salvo hasta tu turno. Si ganas con él, dos corazones.
effect-prince = Cualquiera, incluso tú, descarta su mano y roba.
effect-chancellor = Roba dos. Quédate una carta y pon el resto bajo el mazo.
effect-king = Cambia tu mano por la de un rival.
effect-countess = Debes jugarla si tienes al { card-king } o a un { card-prince }.
effect-princess = Cuídala. Si la descartas por lo que sea, quedas fuera.

## Options

edition = Edición
edition-classic = Clásica
edition-court = Corte
edition-grand = Gala
edition-classic-rules = Reglas clásicas
edition-court-rules = Reglas de Corte
edition-grand-rules = Reglas de Gala
edition-classic-hint = { $cards } cartas, hasta { $most } jugadores. Empieza aquí.
edition-court-hint = { $cards } cartas, hasta { $most } jugadores. Añade { card-assassin }, { card-trickster }, { card-baroness } y { card-butler }.
edition-grand-hint = { $cards } cartas, hasta { $most } jugadores. Añade { card-spy } y { card-chancellor }.
summary-untimed =
    { $hearts ->
        [one] A un corazón
       *[other] A { $hearts } corazones
    }
summary-timed = { summary-untimed } · 45 segundos por turno
hearts-to-win = Corazones para ganar
face-up = Tres cartas boca arriba
face-up-hint = Con dos jugadores, quedan fuera de la ronda
starter = Quién empieza

## How to play

rules-hold = Tienes una carta secreta: el confidente que lleva tu mensaje.
rules-turn = En tu turno, roba una carta y juega una de las dos. Haz lo que dice.
rules-round = Ganas un corazón si solo quedas tú, o si tienes la carta más alta al agotarse el mazo.
rules-tie-classic = Si hay empate, gana quien descartó más cartas.
rules-tie-court = Si hay empate, gana la suma de descartes más alta.
rules-tie-grand = Si hay empate, cada uno gana un corazón.
rules-game =
    Gana la partida quien llegue primero a { $hearts ->
        [one] un corazón
       *[other] { $hearts } corazones
    }.
card-reference = Las cartas
copies = × { $copies }
unseen = { $count } sin ver
unseen-of = { $count } de { $copies } sin ver
count-of = { $count } de { $copies }
not-yet-seen = Aún sin ver

## The table

table-subtitle =
    Ronda { $round } · a { $hearts ->
        [one] un corazón
       *[other] { $hearts } corazones
    }
round = Ronda { $round }
hearts =
    { $count } de { $goal ->
        [one] 1 corazón
       *[other] { $goal } corazones
    }
hearts-short = { $count }/{ $goal }
rivals = Rivales
deck-left =
    { $count ->
        [one] Queda 1
       *[other] Quedan { $count }
    }
set-aside = Apartadas
you-buried = Enterraste
protected = A salvo
known-card = Sabes que tiene: { $card }
discards = Descartes
no-discards = Aún no se jugó nada en esta ronda.
tap-to-skip = Toca para saltar
play = Jugar
play-card = Jugar { $card }
prompt-card = Te toca. Juega una carta.
prompt-countess = Debes jugar la { card-countess }.
prompt-rival = Ahora toca a un rival.
prompt-anyone = Elige a un rival, o a ti.
prompt-on = ¿Jugar { $card } contra { $name }?
prompt-on-yourself = ¿Descartar tu mano y robar?
prompt-play = ¿Jugar { $card }?
prompt-no-target = Todos están a salvo. No hará nada.
prompt-princess = Cuidado: así quedas fuera.
prompt-keep = Quédate una carta.
prompt-own-move = Te toca.
prompt-out = Estás fuera hasta la próxima ronda.
prompt-round-over = La ronda terminó.
guard-asks = Tu { card-guard } pregunta
guard-question = ¿Qué carta tiene { $name }?
not-allowed = No vale
you-saw-it = Vista
name-a-card = Nombra una carta
guess-card = Decir { $card }
chancellor-draws = Tu { card-chancellor } roba
keep-question = ¿Con qué carta te quedas?
choose-a-card = Elige una carta
keep-card = Quedarme { $card }
under-hint = El resto va bajo el mazo.
under-order = { $card } va al fondo del mazo.
swap-order = Invertir el orden
princess-title = ¿Renunciar a la { card-princess }?
princess-text = Si sale de tu mano, quedas fuera de esta ronda.
princess-action = Renunciar

## What happened

log-round =
    { PERSON($name) ->
        [you] Empezaste la ronda { $round }.
       *[other] { $name } empezó la ronda { $round }.
    }
log-played =
    { PERSON($actor) ->
        [you] Jugaste { $card }.
       *[other] { $actor } jugó { $card }.
    }
log-no-target =
    { PERSON($actor) ->
        [you] Jugaste { $card }, pero todos estaban a salvo.
       *[other] { $actor } jugó { $card }, pero todos estaban a salvo.
    }
log-hit =
    { PERSON($actor) ->
        [you] Jugaste { $card } contra { FORM($target, you: "ti") }: { $guess }, ¡acierto!
       *[other] { $actor } jugó { $card } contra { FORM($target, you: "ti") }: { $guess }, ¡acierto!
    }
log-miss =
    { PERSON($actor) ->
        [you] Jugaste { $card } contra { FORM($target, you: "ti") }: no era { $guess }.
       *[other] { $actor } jugó { $card } contra { FORM($target, you: "ti") }: no era { $guess }.
    }
log-peek =
    { PERSON($actor) ->
        [you] Jugaste { $card } contra { FORM($target, you: "ti") } y { FORM($actor, you: "miraste", other: "miró") }.
       *[other] { $actor } jugó { $card } contra { FORM($target, you: "ti") } y { FORM($actor, you: "miraste", other: "miró") }.
    }
log-saw =
    { PERSON($actor) ->
        [you] Jugaste { $card } contra { FORM($target, you: "ti") } y { FORM($actor, you: "viste", other: "vio") }: { $seen }.
       *[other] { $actor } jugó { $card } contra { FORM($target, you: "ti") } y { FORM($actor, you: "viste", other: "vio") }: { $seen }.
    }
log-duel =
    { PERSON($actor) ->
        [you] Jugaste { $card } contra { FORM($target, you: "ti") }: { FORM($loser, you: "perdiste", other: "perdió") } { $loser }.
       *[other] { $actor } jugó { $card } contra { FORM($target, you: "ti") }: { FORM($loser, you: "perdiste", other: "perdió") } { $loser }.
    }
log-duel-tied =
    { PERSON($actor) ->
        [you] Jugaste { $card } contra { FORM($target, you: "ti") }: empate.
       *[other] { $actor } jugó { $card } contra { FORM($target, you: "ti") }: empate.
    }
log-shield =
    { PERSON($actor) ->
        [you] Jugaste { $card }: a salvo un turno.
       *[other] { $actor } jugó { $card }: a salvo un turno.
    }
log-swap =
    { PERSON($actor) ->
        [you] Jugaste { $card } y cambiaste con { $target }.
       *[other] { PERSON($target) ->
            [you] { $actor } jugó { $card } y cambió contigo.
           *[other] { $actor } jugó { $card } y cambió con { $target }.
        }
    }
log-discard =
    { PERSON($actor) ->
        [you] Jugaste { $card } contra { FORM($target, you: "ti") }: adiós, { $lost }.
       *[other] { $actor } jugó { $card } contra { FORM($target, you: "ti") }: adiós, { $lost }.
    }
log-discard-own =
    { PERSON($actor) ->
        [you] Jugaste { $card } y { FORM($actor, you: "descartaste", other: "descartó") } { $lost }.
       *[other] { $actor } jugó { $card } y { FORM($actor, you: "descartaste", other: "descartó") } { $lost }.
    }
log-draw =
    { PERSON($actor) ->
        [you] Jugaste { $card } y { FORM($actor, you: "robaste", other: "robó") } { $count }.
       *[other] { $actor } jugó { $card } y { FORM($actor, you: "robaste", other: "robó") } { $count }.
    }
log-returned =
    { PERSON($actor) ->
        [you] Pusiste { $count } bajo el mazo.
       *[other] { $actor } puso { $count } bajo el mazo.
    }
log-out =
    { $count ->
        [0] { PERSON($actor) ->
            [you] Quedaste fuera.
           *[other] { $actor } quedó fuera.
        }
       *[other] { PERSON($actor) ->
            [you] Quedaste fuera con { $cards }.
           *[other] { $actor } quedó fuera con { $cards }.
        }
    }
log-won = La ronda { $round } fue para { FORM($names, you: "ti") }.

## The end of a round

you-win-round = Ganas la ronda
round-winners =
    { $count ->
        [one] { $names } { FORM($names, you: "ganas", other: "gana") } la ronda
       *[other] { $names } comparten la ronda
    }
reason-last-standing = Todos los demás están fuera.
reason-highest = Se agotó el mazo, y { $card } es la carta más alta.
reason-more-discards = Se agotó el mazo con empate. Decide quién descartó más cartas.
reason-higher-discards = Se agotó el mazo con empate. Decide la suma de descartes más alta.
reason-shared = Se agotó el mazo con un empate que nada deshace.
award-butler =
    { PERSON($name) ->
        [you] El { card-butler } te da dos corazones.
       *[other] El { card-butler } le da dos corazones a { $name }.
    }
award-assassin =
    { PERSON($name) ->
        [you] El { card-assassin } te quita todos los corazones.
       *[other] El { card-assassin } le quita todos los corazones a { $name }.
    }
award-spy =
    { PERSON($name) ->
        [you] La única { card-spy } te da un corazón extra.
       *[other] La única { card-spy } le da un corazón extra a { $name }.
    }
next-round = Siguiente ronda
see-winner = Ver quién ganó
love-won-round = Ganó la ronda

## For a screen reader: what the table only shows

love-value = Valor { $value }.
love-say-hold = Tienes { $card }.
love-say-drew = Robaste { $card }.
love-say-compared = Tu rival te mostró { $card }.

## The big screen

love-last-plays = Últimas jugadas

## A beginner's tips

love-tip-choose = La carta que juegas hace efecto, y la otra queda como tu secreto. Guarda una alta para el final.
love-tip-barred = No puedes jugar { $card } mientras tengas la { card-countess }. Tus rivales no sabrán que era obligatorio jugarla.
love-tip-watch = Las cartas jugadas quedan boca arriba. Cuéntalas para deducir qué tienen tus rivales.
love-tip-out = Conservas tus corazones y vuelves a jugar en la próxima ronda.
love-tip-protected =
    { $count ->
        [one] No puedes elegir a { $names }: está a salvo un turno.
       *[other] No puedes elegir a { $names }: están a salvo un turno.
    }
love-tip-gone =
    { $count ->
        [one] No puedes elegir a { $names }: está fuera.
       *[other] No puedes elegir a { $names }: están fuera.
    }
love-tip-guess = Un { card-guard } no puede nombrar a otro. Nombra una carta que le hayas visto, o la que tenga más copias sin ver.
love-tip-keep = La carta que te quedas es tu mano. Poner a la { card-princess } bajo el mazo no te deja fuera.
love-advice-spy = Ahora no hace nada. Aguanta hasta el final de la ronda y quizá ganes un corazón extra.
love-advice-assassin = Jugarlo es seguro. Ganar la ronda con él en la mano, no.
love-advice-guard = Fallar no te cuesta nada.
love-advice-priest = Lo que veas queda marcado, listo para un { card-guard } o un { card-baron }.
love-advice-trickster = Deshazte de una carta débil. Tu rival sabrá cuál recibes.
love-advice-baron = Se compara tu otra carta, así que juégalo cuando sea alta.
love-advice-baroness = Se compara tu otra carta, así que juégala cuando sea baja.
love-advice-handmaid = Una opción segura, sobre todo si tu otra carta vale la pena.
love-advice-butler = Juégalo para estar a salvo ahora, o guárdalo para ganar dos corazones.
love-advice-prince = Quien descarta la { card-princess } queda fuera. Sobre ti, cambia una carta débil.
love-advice-chancellor = Eliges la mejor de tres cartas y sabes qué hay bajo el mazo.
love-advice-king = Tu rival recibe tu otra carta y sabe cuál recibes tú.
love-advice-countess = No tiene efecto. Tus rivales quizá crean que tienes al { card-king } o a un { card-prince }.
love-advice-princess = Si la juegas, quedas fuera de la ronda. Juega tu otra carta.

## The guided first game

love-lesson-aim = Tu rival y tú tienen una carta secreta cada uno. Déjalo fuera para ganar un corazón. Con dos ganas esta partida.
love-lesson-turn = En tu turno robas una segunda carta y juegas una de las dos. Cada carta dice lo que hace.
love-lesson-priest = El { card-guard } tiene que adivinar, así que mira primero. Elige al { card-priest } y juégalo.
love-lesson-handmaid = Tiene al { card-king }, pero su { card-handmaid } lo protege un turno. Guarda tu { card-guard } y juega tu { card-handmaid }.
love-lesson-guard = Ya no está a salvo. Juega el { card-guard } y nombra al { card-king }: si aciertas, queda fuera.
love-lesson-deck = Un corazón para ti, y nuevo reparto. Si se agota el mazo, gana la ronda la carta más alta.
love-lesson-countess = Con un { card-prince } o el { card-king } en la mano, debes jugar la { card-countess }. Juégala.
love-lesson-baron = El { card-baron } compara tu otra carta con la suya, y la más baja queda fuera. Tu { card-prince } vale 5: juega el { card-baron }.
love-lesson-end = Así se juega: observa, deduce qué tienen y ataca. ¡Nunca descartes a la { card-princess }!
