## The room

room-sheet = Sala y jugadores
room-people = Jugadores
room-is-private = Sala privada
room-is-public = Sala pública
room-is-locked = Sala cerrada
room-public = Mostrar como sala pública
room-public-hint = Cualquiera en este servidor puede encontrarla y entrar.
room-lock = Cerrar la sala
room-lock-hint = Nadie más puede entrar ni mirar.
room-watchers =
    { $count ->
        [one] Hay una persona o pantalla mirando.
       *[other] Hay { $count } personas o pantallas mirando.
    }
turn-clock = Reloj de turno
turn-clock-hint = Si se acaba el tiempo, un bot hace esa jugada.
clock-off = No
clock-seconds = { $seconds } s

## One game after another

switch-game = Otro juego
switch-text = Todos se quedan y el marcador sigue.
switch-benches =
    { $count ->
        [one] Una persona mirará y jugará la siguiente.
       *[other] { $count } personas mirarán y jugarán la siguiente.
    }
switch-too-many = No tiene asientos para todos los de este dispositivo.
switch-chosen = { $name } eligió { $game }.
next-game = Próximo juego
tally = Marcador de hoy
tally-score =
    { $wins ->
        [one] 1 victoria
       *[other] { $wins } victorias
    } en { $games ->
        [one] 1 partida
       *[other] { $games } partidas
    }
bench = En espera
play-next = Jugar la próxima
bench-next = Estás mirando y juegas la próxima.
bench-later = Estás mirando y esperas un asiento.
bench-closed = No hay sitio para ti en la fila de esta sala, pero puedes mirar.

## The big screen

screen-title = Pantalla grande
screen-text = Un televisor o un portátil puede ser la mesa que todos miran. No ocupa asiento ni muestra secretos.
screen-how = Abre esta dirección en su navegador:
screen-link = Enlace para la pantalla grande
screen-link-hint = O envíale el enlace.
screen-show = Mostrar la mesa
screen-join = Entra con el código
screen-close = Cerrar la pantalla grande

## Other players

player-about = Acerca de { $name }
player-photo = Mostrar su foto
player-photo-strangers = Entre desconocidos, las fotos se ocultan hasta que las pidas.
player-mute = Silenciar
player-mute-hint = Oculta su chat, sus reacciones y sus toques. No se le avisa.
chat-muted = Silenciaste a { $name }
player-remove = Expulsar de la sala
player-remove-title = ¿Expulsar a { $name }?
player-remove-text = Se le avisa y no podrá volver durante una hora.
player-remove-playing = Queda fuera de esta partida. Se le avisa y no podrá volver durante una hora.
player-remove-action = Expulsar
removed-title = El anfitrión te expulsó
removed-text = No puedes volver a esa sala durante una hora.

## Nudges, alerts and reactions

nudge = Avisar
nudge-long = Dar un toque a quien estamos esperando
nudge-sent = Toque enviado.
nudged = { $name } te está esperando.
alert-turn = Te toca
alert-room = { $game }, sala { $code }
notify = Avisarme en mi turno
notify-hint = Mientras Parlour está en segundo plano.
notify-denied = Las notificaciones están bloqueadas. Permítelas para Parlour en los ajustes del navegador o del dispositivo.
notify-unavailable = Aquí no hay notificaciones. El sonido te seguirá avisando cuando te toque.
reactions = Reacciones rápidas
reaction-applause = ¡Bien jugado!
reaction-laughter = ¡Ja, ja!
reaction-surprise = ¡Guau!
reaction-dismay = ¡Ay, no!
reaction-thinking = Mmm…
reaction-thanks = ¡Gracias!

## Refusals

cause-game-for-one = Un juego en solitario no se puede jugar en grupo.
cause-not-removable = Esa persona ya no está en la sala.
cause-just-nudged = Acabas de dar un toque. Dale un momento.
