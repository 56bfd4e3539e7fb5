coach-hint = Pista
coach-thinking = El entrenador está pensando…
coach-no-hint = El entrenador no tiene consejo para esta decisión.
coach-play-it = Hacer esta jugada
coach-estimate = Es una estimación tras simular la partida muchas veces, solo con lo que tú ves.
coach-percent = { $percent } %

## What the odds are of

coach-odds-win = Probabilidad de ganar
coach-odds-free =
    Probabilidad de seguir libre { $moves ->
        [one] una jugada más
       *[other] { $moves } jugadas más
    }
coach-odds-catch =
    Probabilidad de atraparlo en { $moves ->
        [one] su próxima jugada
       *[other] sus próximas { $moves } jugadas
    }

## The review

coach-review = Análisis
coach-reviewing = Sopesando cada decisión…
coach-review-intro = Estas decisiones fueron las más caras, según lo que se podía saber entonces. Toca una para ver la mesa.
coach-review-clean = Sin errores claros. Nada de lo que probó el entrenador era mejor con certeza.
coach-review-empty = Este jugador no tomó ninguna decisión propia.
coach-review-version = Esta partida se jugó con reglas distintas a las de esta app, así que no se puede analizar.
coach-review-broken = El registro de esta partida no sigue las reglas, así que no se puede analizar.
coach-played = Se jugó
coach-better = Mejor
coach-round = Ronda { $round }

## Love Letter's moves

coach-love-play = Juega { $card }.
coach-love-aim = Juega { $card } contra { $rival }.
coach-love-aim-self = Juega { $card } sobre ti.
coach-love-guess = Juega { card-guard } contra { $rival } y nombra { $card }.
coach-love-keep = Quédate { $card } y devuelve { $under }.

## Love Letter's reasons

coach-love-countess = Con el { card-king } o un { card-prince } en la mano, hay que jugar la { card-countess }.
coach-love-saves-princess = Tu otra carta es la { card-princess }, y jugarla te dejaría fuera.
coach-love-knows = Sabes que { $rival } tiene { $card }, así que con esto queda fuera.
coach-love-guesses = Por las cartas que quedan y lo jugado, { $rival } tiene { $card } cerca del { $percent } % de las veces.
coach-love-compares = Le ganas a { $rival } cerca del { $wins } % de las veces y pierdes cerca del { $loses } %.
coach-love-hunts = Cerca del { $percent } % de las veces, { $rival } tiene que descartar a la { card-princess } y queda fuera.
coach-love-unseats = Le quita a { $rival } su carta, que supera a la tuya cerca del { $percent } % de las veces.
coach-love-redraws = Cambia { $card } por una carta nueva que nadie te ha visto.
coach-love-swaps = Cambiar con { $rival } te da una carta más alta cerca del { $percent } % de las veces.
coach-love-plants = Tras el cambio, sabrás que { $rival } tiene { $card }.
coach-love-looks = Averiguas qué tiene { $rival }, sin riesgo.
coach-love-looks-with-guard = Averiguas qué tiene { $rival } y guardas un { card-guard } para nombrarlo.
coach-love-shields = Nadie puede elegirte hasta tu próximo turno, y conservas { $card }.
coach-love-chooses = Ves más cartas y te quedas la mejor.
coach-love-spies = Da un corazón si aguantas la ronda y ningún otro superviviente descartó una { card-spy }.
coach-love-keeps = Conservas { $card }. Cerca del { $percent } % de las veces, ningún rival tiene algo más alto.

## Ring Duel's moves

coach-duel-summon = Invoca a { $card }.
coach-duel-summon-at = Invoca a { $card } y apunta hacia { $target }.
coach-duel-cast = Lanza { $card }.
coach-duel-cast-at = Lanza { $card } sobre { $target }.
coach-duel-attack = Manda a { $card } contra { $target }.
coach-duel-block = Bloquea a { $attacker } con { $card }.
coach-duel-discard = Descarta { $card }.
coach-duel-done-summoning = No juegues más cartas este turno.
coach-duel-no-attack = No ataques este turno.
coach-duel-done-attacking = Ataca con las criaturas ya elegidas.
coach-duel-no-block = No bloquees.
coach-duel-done-blocking = Bloquea con las criaturas ya elegidas.

## Ring Duel's reasons

coach-duel-only-move = No queda nada más que hacer en este paso.
coach-duel-wins = Gana el duelo en el acto.
coach-duel-exposes = Elimina a la última criatura que protege a { duel-frodo }.
coach-duel-removes = Saca del juego a { $cards }.
coach-duel-guards = Sin criaturas en juego, pueden atacar a { duel-frodo }. Esto lo protege.
coach-duel-summons = Convierte tu oro en una criatura con { $attack } de ataque y { $life } de vida.
coach-duel-wounds = El daño permanece, así que otro golpe puede rematar.
coach-duel-heals = El daño dura hasta que se cura, y esto lo cura.
coach-duel-draws = Con más cartas tienes más en qué gastar tu oro.
coach-duel-reinforces = Más criaturas son más difíciles de bloquear, y pueden bloquear por ti.
coach-duel-strengthens = Refuerza a tu bando para los próximos combates.
coach-duel-weakens = Resta fuerza a los próximos ataques de tu rival.
coach-duel-lethal = Este ataque gana el duelo si no lo bloquean.
coach-duel-wears-ward = Si no lo bloquean, la barrera del Anillo baja a { $left }.
coach-duel-unopposed = Tu rival no tiene con qué bloquear, así que hace { $damage } de daño.
coach-duel-presses = Tu rival debe recibir { $damage } de daño o arriesgar una criatura para bloquear.
coach-duel-survives = Sin otro bloqueo, este ataque acaba el duelo.
coach-duel-kills = Tu bloqueador mata a { $card } y sobrevive.
coach-duel-trades = Tu bloqueador cae, pero { $card } también.
coach-duel-absorbs = Evita { $damage } de daño.
coach-duel-holds-cards = Lo que podrías jugar ahora valdrá más después.
coach-duel-keeps-blockers = Una criatura que se queda atrás puede bloquear en el turno de tu rival.
coach-duel-spares = Otro bloqueo costaría más de lo que ahorra.
coach-duel-least-useful = Es la carta que menos echarás en falta.

## Scotland Yard's moves

coach-yard-flee =
    { $ticket ->
        [motorbike] Ve en moto a { $station }.
        [horse] Ve a caballo a { $station }.
        [dragon] Vuela en dragón a { $station }.
       *[black] Ve a { $station } con un billete negro.
    }
coach-yard-pursue =
    { $ticket ->
        [horse] Manda al detective { $pawn } a { $station } a caballo.
        [dragon] Manda al detective { $pawn } a { $station } en dragón.
       *[motorbike] Manda al detective { $pawn } a { $station } en moto.
    }
coach-yard-double = Juega una doble.

## Scotland Yard's reasons

coach-yard-escapes = Es tu última jugada, así que escapas.
coach-yard-outruns-reveal = Tu próxima jugada te muestra, y la segunda te aleja enseguida de allí.
coach-yard-outruns =
    { $moves ->
        [one] Hay un detective a una jugada. Dos seguidas ponen tierra de por medio.
       *[other] El detective más cercano está a { $moves } jugadas. Dos seguidas amplían la ventaja.
    }
coach-yard-passes =
    Desde allí, la segunda jugada de la doble tiene { $exits ->
        [one] una salida
       *[other] { $exits } salidas
    }.
coach-yard-hides = Oculta qué línea tomaste. Por lo que saben, podrías estar en { $stations } estaciones.
coach-yard-keeps-clear =
    { $exits ->
        [0] Ningún detective llega allí en menos de { $moves } jugadas.
        [one] Ningún detective llega allí en menos de { $moves } jugadas, y tiene una salida.
       *[other] Ningún detective llega allí en menos de { $moves } jugadas, y tiene { $exits } salidas.
    }
coach-yard-risks = Un detective puede llegar a esa estación, pero no hay un camino mejor.
coach-yard-finds = Tiene que estar allí.
coach-yard-searches = Según sus billetes, está allí cerca del { $percent } % de las veces.
coach-yard-closes-in =
    Queda a { $moves ->
        [one] una jugada
       *[other] { $moves } jugadas
    } de { $station }, donde es más probable que esté.
coach-yard-covers = Vigila sus salidas: cerca del { $percent } % de las veces está a dos jugadas o menos de allí.
coach-yard-connects =
    { $exits ->
        [0] Bloquea esa estación el resto de la caza.
        [one] Deja a este detective listo para cuando reaparezca, con una salida.
       *[other] Deja a este detective listo para cuando reaparezca, con { $exits } salidas.
    }
