scotland-yard-title = Scotland Yard
scotland-yard-pitch = Uno se escurre por la ciudad sin ser visto. Los demás solo tienen sus billetes como pista.
scotland-yard-widen = Añadir un detective
scotland-yard-bot-easy = Va adonde se le vio por última vez
scotland-yard-bot-normal = Lee los billetes y planea
yard-mr-x = Mr X
yard-detectives = Detectives

## Tickets

yard-motorbike = Moto
yard-horse = Caballo
yard-dragon = Dragón
yard-black = Negro
yard-double = Doble
yard-ticket-count =
    { $ticket }, { $count ->
        [one] queda 1
       *[other] quedan { $count }
    }
yard-your-tickets = Tus billetes
yard-all-tickets = Billetes de todos
yard-mr-x-has = { yard-mr-x } tiene
yard-at = En { $station }

## The lobby

yard-summary = Reglas de { $moves } jugadas
yard-pawn-count =
    { $pawns ->
        [one] Un detective
       *[other] { $pawns } detectives
    }
yard-mr-x-by-lot = { yard-mr-x } a suertes
yard-mr-x-is = { yard-mr-x }: { $name }
yard-who-is-mr-x = Quién es { yard-mr-x }
yard-length-label = Duración
yard-length = { $moves } jugadas
yard-peeking = Espiar
yard-peeking-hint = Los detectives pueden hacer trampa, y { yard-mr-x }, acusarlos
yard-peeking-on = Se puede espiar
yard-peeking-off = No se puede espiar

## How to play

yard-rules-hide = { yard-mr-x } se mueve en secreto. Todos ven qué billete gasta, y dónde está tras las jugadas { $reveals }.
yard-rules-lines = Cada jugada gasta un billete y llega a la siguiente estación de ese tipo de línea: fina y marrón para motos, verde a trazos para caballos, roja doble para dragones.
yard-rules-order = Después de él, cada detective se mueve una vez, en cualquier orden. Los billetes que gastan pasan a él.
yard-rules-tricks = Sus billetes negros valen para cualquier línea y ocultan cuál. Una carta doble le da dos jugadas seguidas.
yard-rules-win = Los detectives ganan si caen en su estación o lo dejan sin salida. Él gana si aguanta { $moves } jugadas o si ninguno puede moverse.
yard-rules-fog = El botón de niebla marca todas las estaciones donde podría estar.
yard-rules-peek = Un detective puede hacer trampa: subir el volumen en la app de Android, la tecla + o mantener pulsado el diario de viaje lo muestra tres segundos. En su turno, él puede acusar a un jugador. Si espió, queda fuera; si no, pierde él.

## The table

yard-subtitle =
    { $moves ->
        [one] Ronda { $round } · visible en 1 jugada
       *[other] Ronda { $round } · visible en { $moves } jugadas
    }
yard-log = Diario de viaje de { yard-mr-x }
yard-slot = Jugada { $number }: { $ticket }
yard-slot-seen = Jugada { $number }: { $ticket } a { $station }
yard-slot-doubled = Jugada { $number }: { $ticket }, fin de una doble
yard-slot-doubled-seen = Jugada { $number }: { $ticket } a { $station }, fin de una doble
yard-slot-reveal = La jugada { $number } lo mostrará
yard-map = La ciudad. Se desplaza con las flechas, y Re Pág y Av Pág cambian el zoom.
yard-whole-map = Todo el mapa
yard-fog = ¿Dónde puede estar?
yard-last-seen = Jugada { $number }
yard-pawn-label =
    { $state ->
        [out] Detective { $pawn }, { $name }, fuera
        [moved] Detective { $pawn }, { $name }, fue a { $station }
        [stuck] Detective { $pawn }, { $name }, sin salida en { $station }
       *[due] Detective { $pawn }, { $name }, en { $station }
    }
yard-reach = Estaciones al alcance
yard-reach-none = Ninguna, hasta que te toque.
yard-could-be-here = Podría estar aquí.
yard-nearest-hideout =
    { $moves ->
        [one] Está al menos a una jugada de aquí.
       *[other] Está al menos a { $moves } jugadas de aquí.
    }
yard-nearest-detective =
    { $moves ->
        [one] ¡Hay un detective a solo una jugada!
       *[other] El detective más cercano está a { $moves } jugadas.
    }
yard-hideout = { yard-mr-x } está en { $station }
yard-could-be-at =
    { $count ->
        [one] Solo puede estar en { $stations }.
       *[other] Podría estar en cualquiera de estas: { $stations }.
    }
yard-could-be-many = Podría estar en { $count } estaciones.
yard-choose-station = Elige una estación
yard-travel =
    { $ticket ->
        [motorbike] En moto a { $station }
        [horse] A caballo a { $station }
        [dragon] En dragón a { $station }
       *[black] A escondidas a { $station }
    }
yard-double-title = ¿Mover dos veces?
yard-double-text =
    { $count ->
        [one] Es tu última carta doble.
       *[other] Gastas una de tus { $count } cartas dobles.
    } Cada jugada usa un billete y una casilla del diario.
yard-double-action = Jugar doble
yard-point = Señalar { $station }
yard-point-hint = Toca una estación para señalarla a tu equipo.
yard-pointed = { $name } señala { $station }

yard-prompt-move = Te toca. Elige una estación iluminada.
yard-prompt-pawn = Mueve al detective { $pawn } o toca otro.
yard-prompt-ticket = Más de un billete lleva allí.
yard-prompt-first-half = La primera de dos jugadas.
yard-prompt-second-half = Y ahora la segunda.
yard-prompt-will-show = Cuidado: esta jugada te muestra.
yard-prompt-mr-x = { yard-mr-x } se está moviendo…
yard-prompt-waiting = Esperando a { FORM($names, you: "ti") }…
yard-prompt-out = Te descubrieron espiando y estás fuera.

## A beginner’s tips, and why a station or ticket cannot be chosen

yard-tip-his-move = Mira el diario. Su billete dice qué tipo de línea tomó.
yard-tip-their-move = Cada billete que gastan los detectives pasa a ser tuyo.
yard-tip-deduce = Mientras esperas, el botón de niebla muestra dónde podría estar.
yard-tip-pursue = Cada estación iluminada está a una jugada. Activa la niebla y acércate a ella.
yard-tip-flee = Mantente a dos jugadas de cada detective. Una carta doble te saca de un apuro.
yard-tip-line =
    { $ticket ->
        [motorbike] Las motos van por las líneas finas: saltos cortos, a todas las estaciones.
        [horse] Los caballos van por las líneas a trazos y paran en cuadrados y rombos.
        [dragon] Los dragones vuelan lejos por las líneas dobles, de rombo en rombo.
       *[black] Un billete negro vale para cualquier línea y oculta cuál.
    }
yard-tip-fare-given = El billete que gastes pasa a { yard-mr-x }.
yard-tip-fare-hidden = Verán tu billete, pero no tu estación.
yard-tip-fare-black = No verán ni tu línea ni tu estación.
yard-tip-fare-shown = Tras esta jugada verán tu estación.
yard-why-here = Ya estás en { $station }, y tienes que moverte.
yard-why-taken = El detective { $pawn } está en { $station }, y en una estación solo cabe un peón.
yard-why-far = { $station } está a { $moves } jugadas. Una jugada solo llega a la siguiente estación de una línea.
yard-why-no-ticket =
    { $ticket ->
        [horse] Para ir a { $station } hace falta un billete de caballo, y a este peón no le quedan.
        [dragon] Para ir a { $station } hace falta un billete de dragón, y a este peón no le quedan.
       *[motorbike] Para ir a { $station } hace falta un billete de moto, y a este peón no le quedan.
    }
yard-why-dead-end = Desde { $station } no tendrías segunda jugada para tu doble.
yard-why-spent =
    { $ticket ->
        [motorbike] A este peón no le quedan billetes de moto.
        [horse] A este peón no le quedan billetes de caballo.
        [dragon] A este peón no le quedan billetes de dragón.
       *[black] No te quedan billetes negros.
    }
yard-why-no-line =
    { $ticket ->
        [motorbike] No hay línea de moto de aquí a { $station }.
        [horse] No hay línea de caballo de aquí a { $station }.
        [dragon] No hay línea de dragón de aquí a { $station }.
       *[black] Un billete negro a { $station } te dejaría sin segunda jugada para tu doble.
    }
yard-why-no-exit =
    { $ticket ->
        [motorbike] Ninguna línea de moto lleva de aquí a una estación libre.
        [horse] Ninguna línea de caballo lleva de aquí a una estación libre.
        [dragon] Ninguna línea de dragón lleva de aquí a una estación libre.
       *[black] Un billete negro te dejaría sin segunda jugada para tu doble.
    }

## The lesson

yard-lesson-seen = Tus dos detectives buscan a { yard-mr-x }, que se mueve en secreto. El diario muestra sus billetes y, a veces, su estación. Acaban de verlo en 14.
yard-lesson-motorbike = Acércate. Toca la estación 18 y luego el botón dorado. Una línea fina cuesta un billete de moto.
yard-lesson-horse = Cada detective se mueve una vez por ronda. Lleva al 2 a 35. Una línea a trazos cuesta un billete de caballo.
yard-lesson-mist = Se fue, pero el diario muestra un caballo. Desde 14, los caballos solo van a 17 y 48. El botón de niebla marca dónde podría estar.
yard-lesson-search = Ganas si caes en su estación. Prueba 17 con el detective 1.
yard-lesson-catch = No está ahí, así que está en 48. Las líneas dobles son de dragón: vuela allí con el detective 2.
yard-lesson-farewell = Así es la caza. Como { yard-mr-x }, ganas si sigues libre hasta llenar el diario. Los billetes negros ocultan tu línea, y una carta doble te mueve dos veces.

## The cheat

yard-glimpse = Está en { $station }
yard-accuse = Acusar a alguien de espiar
yard-accuse-who = ¿Quién espió?
yard-bots-never-peek = Los bots nunca espían
yard-accuse-title = ¿Acusar a { $name }?
yard-accuse-stakes = Si { $name } espió en esta partida, queda fuera con sus peones. Si no, pierdes en el acto.
yard-accuse-action = Acusar

## What happened

yard-you-are-mr-x = Eres { yard-mr-x }. Que no te vean.
yard-is-mr-x = { $name } es { yard-mr-x }. Empieza la caza.
yard-doubled = { yard-mr-x } jugó una carta doble.
yard-fled =
    { $ticket ->
        [motorbike] { yard-mr-x } fue en moto.
        [horse] { yard-mr-x } fue a caballo.
        [dragon] { yard-mr-x } fue en dragón.
       *[black] { yard-mr-x } usó un billete negro.
    }
yard-surfaced =
    { $ticket ->
        [motorbike] Vieron a { yard-mr-x } en { $station }, en moto.
        [horse] Vieron a { yard-mr-x } en { $station }, a caballo.
        [dragon] Vieron a { yard-mr-x } en { $station }, en dragón.
       *[black] Vieron a { yard-mr-x } en { $station }.
    }
yard-pursued =
    { $ticket ->
        [dragon] { PERSON($actor) ->
            [you] Volaste de { $from } a { $to }.
           *[other] { $actor } voló de { $from } a { $to }.
        }
       *[other] { PERSON($actor) ->
            [you] Fuiste de { $from } a { $to }.
           *[other] { $actor } fue de { $from } a { $to }.
        }
    }
yard-sat-out = El detective { $pawn } no pudo moverse.
yard-guilty =
    { PERSON($name) ->
        [you] ¡{ yard-mr-x } te descubrió espiando!
       *[other] ¡{ yard-mr-x } descubrió a { $name } espiando!
    }
yard-innocent =
    { PERSON($name) ->
        [you] { yard-mr-x } te acusó y se equivocó.
       *[other] { yard-mr-x } acusó a { $name } y se equivocó.
    }

## The end

yard-caught =
    { PERSON($actor) ->
        [you] ¡Atrapaste a { yard-mr-x }!
       *[other] ¡{ $actor } atrapó a { yard-mr-x }!
    }
yard-cornered = { yard-mr-x } se quedó sin salida.
yard-mr-x-left = { yard-mr-x } se entregó.
yard-escaped = { yard-mr-x } escapó sin dejar rastro.
yard-all-stuck = Ningún detective pudo moverse.
yard-all-gone = No quedó ningún detective.
yard-mr-x-wins = { yard-mr-x } es libre
yard-detectives-win = Caso cerrado
yard-route-start = Salida
yard-near-misses = Por poco
yard-miss-count =
    { $count ->
        [0] Nunca por poco
        [one] Una vez por poco
       *[other] { $count } veces por poco
    }
yard-miss = Jugada { $number }: en { $mr_x }, con el detective { $pawn } en { $station }
yard-see-result = Ver el resultado
yard-peeked = Espió
yard-peekers =
    { $count ->
        [one] { PERSON($names) ->
            [you] Espiaste.
           *[other] { $names } espió.
        }
       *[other] { $names } espiaron.
    }
yard-nobody-peeked = Nadie espió.
