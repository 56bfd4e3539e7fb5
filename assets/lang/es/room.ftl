## At the door

finding-room = Buscando tu mesa…
go-home = Ir al inicio
unknown-game = En esa sala se juega a algo que esta app no tiene. Actualiza Parlour para entrar.
room-closed = Ya no estás en esa sala.
seated-title = Estás en plena partida
seated-text = Solo puedes ocupar un asiento a la vez. Si dejas esa partida, lo pierdes para siempre.
seated-abandon = Dejarla y seguir
seated-resume = Volver a mi partida
full-title = Esta sala está llena
full-text = Te sentarás en cuanto el anfitrión haga sitio. O entra ya y juega la próxima partida.
started-title = Esta partida ya empezó
started-text = Entra a mirar. Podrás sentarte en la siguiente.
was-playing-hint = ¿Jugabas en otro teléfono o navegador? Entra a mirar y pide tu asiento.
watch = Mirar

## The lobby

lobby-seats = { $taken } de { $seats } asientos ocupados
lobby-device = Pasa y juega · { $taken } de { $seats }
lobby-quick = Partida rápida · { $taken } de { $seats }
leave-room = Salir de la sala
invitation = ¡Únete a mi partida de { $game }!
invitation-label = Invitación
invitation-link = Enlace de invitación
room-code = Código de sala
share = Compartir enlace
qr-code = Código QR de la invitación
scan-to-join = Escanea y entra
link-hint = Envía este enlace o deja que escaneen el código.
link-copied = Copiado. Pégalo en un mensaje.
link-selected = Está seleccionado. Cópialo desde ahí.
copy-link = Copiar enlace
seats = Asientos
open-seat = Libre
host = Anfitrión
away = Ausente
add-bot = Añadir bot
remove-sitter = Quitar a { $name }
knock =
    { $count ->
        [one] { $names } quiere entrar, pero la mesa está llena.
       *[other] { $names } quieren entrar, pero la mesa está llena.
    }
options = Reglas de la casa
options-locked = Las decide { $name }, que dirige la sala.
options-quick = Una partida rápida usa las reglas habituales.
turn-order = Orden de turno
move-earlier =
    { PERSON($name) ->
        [you] Adelantarte
       *[other] Adelantar a { $name }
    }
move-later =
    { PERSON($name) ->
        [you] Retrasarte
       *[other] Retrasar a { $name }
    }
ready = Listo
say-ready = Toca Listo cuando quieras empezar.
waiting-for-host = Esperando a que { $name } empiece.
waiting-for-ready = Esperando a que todos estén listos…
waiting-for-players =
    { $count ->
        [one] Falta un jugador…
       *[other] Faltan { $count } jugadores…
    }
fill-with-bots = Empezar ya con bots
watching = Estás mirando.
take-a-seat = Sentarme
invite-or-add = Invita a alguien o añade un bot.
name-or-add = Añade a alguien por su nombre, o un bot.
all-ready = Todos están listos.
not-ready =
    { $count ->
        [one] Falta que { $names } confirme.
       *[other] Falta que { $names } confirmen.
    }
start-game = Empezar partida
start-anyway-title = ¿Empezar sin esperar?
start-anyway = Empezar ya

## Chat

chat = Chat
chat-button =
    { $unread ->
        [0] Chat
       *[other] Chat, { $unread } sin leer
    }
chat-empty = Aún nadie ha dicho nada.
chat-field = Di algo
chat-blank = Escribe algo para enviarlo.
chat-too-long = Un mensaje puede tener hasta { $most } caracteres.
send = Enviar
chat-audience = Quién lo lee
chat-to-team = Mi equipo
chat-to-all = Todos
chat-team-line = Solo el equipo

## At any table

menu = Menú
your-hand = Tu mano
prompt-their-turn = Le toca a { $name }.
draw-lots = A suertes
out = Fuera
history = Historial
skip-ahead = Saltar
prompt-away = Esperando a que vuelva { $name }…
log-left =
    { PERSON($actor) ->
        [you] Dejaste la partida.
       *[other] { $actor } dejó la partida.
    }
how-to-play = Cómo se juega
home-keep-seat = Ir al inicio sin perder mi asiento
leave-game = Dejar la partida
surrender-title = ¿Dejar la partida?
surrender-text = Perderás esta partida y no podrás volver a tu asiento.
surrender = Rendirme
left = Dejó la partida
seat-stalled = { $name } está haciendo esperar a la mesa.
lend-seat = Que juegue un bot
seat-lent = Un bot está jugando por ti.
reclaim-seat = Recuperar mi asiento
bot-is-playing = Juega un bot
clock = { $seconds } s para jugar

## Asking for a seat

ask-offer = { $name } está ausente.
ask-action = Pedir este asiento
ask-waiting = Esperando a que { $name } acepte…
ask-waiting-for-anyone = Esperando a que alguien de la mesa vuelva y acepte…
ask-title = { $asker } pide el asiento de { $holder }
ask-text = Se quedará con la partida de { $holder }, secretos incluidos, y el dispositivo anterior la perderá. Acepta solo si sabes quién lo pide.
ask-decline = No
ask-allow = Dar el asiento
seat-passed = { $to } ocupa ahora el asiento de { $from }.

## The end

game-over = Fin de la partida
you-win = ¡Ganaste!
winners =
    { $count ->
        [one] ¡{ $names } { FORM($names, you: "ganas", other: "gana") }!
       *[other] ¡{ $names } ganan!
    }
standings = Posiciones
wants-rematch =
    { $count ->
        [one] { $names } quiere la revancha.
       *[other] { $names } quieren la revancha.
    }
rematch = Revancha
leave = Salir
to-the-lobby = A la sala
