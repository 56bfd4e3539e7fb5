## The room

room-sheet = Sala e jogadores
room-people = Jogadores
room-is-private = Sala privada
room-is-public = Sala pública
room-is-locked = Sala trancada
room-public = Listar como sala pública
room-public-hint = Qualquer pessoa neste servidor pode achá-la e entrar.
room-lock = Trancar a sala
room-lock-hint = Mais ninguém pode entrar nem assistir.
room-watchers =
    { $count ->
        [1] Uma pessoa ou tela está assistindo.
       *[other] { $count } pessoas ou telas estão assistindo.
    }
turn-clock = Relógio de turno
turn-clock-hint = Se o tempo acabar, um bot faz a jogada.
clock-off = Não
clock-seconds = { $seconds } s

## One game after another

switch-game = Trocar jogo
switch-text = Todos ficam, e o placar continua.
switch-benches =
    { $count ->
        [1] Um de vocês assiste e joga a próxima.
       *[other] { $count } de vocês assistem e jogam a próxima.
    }
switch-too-many = Não tem lugares para todos neste aparelho.
switch-chosen = { $name } escolheu { $game }.
next-game = Próximo jogo
tally = Placar da noite
tally-score =
    { $wins ->
        [1] 1 vitória
       *[other] { $wins } vitórias
    } em { $games ->
        [1] 1 partida
       *[other] { $games } partidas
    }
bench = Na fila
play-next = Jogar a próxima
bench-next = Você está assistindo e joga a próxima.
bench-later = Você está assistindo e está na fila por um lugar.
bench-closed = Não há vaga para você na fila desta sala, mas dá para assistir.

## The big screen

screen-title = Telão
screen-text = Uma TV ou um notebook pode ser a mesa que todos veem. Não ocupa lugar nem mostra segredos.
screen-how = Abra este endereço no navegador dele:
screen-link = Link para o telão
screen-link-hint = Ou envie o link para ele.
screen-show = Mostrar a mesa
screen-join = Entre com o código
screen-close = Fechar o telão

## Other players

player-about = Sobre { $name }
player-photo = Mostrar a foto
player-photo-strangers = Entre desconhecidos, as fotos ficam ocultas até você pedir.
player-mute = Silenciar
player-mute-hint = Oculta o chat, as reações e os cutucões. A pessoa não é avisada.
chat-muted = Você silenciou { $name }
player-remove = Remover da sala
player-remove-title = Remover { $name }?
player-remove-text = A pessoa é avisada e não pode voltar por uma hora.
player-remove-playing = A pessoa sai desta partida, é avisada e não pode voltar por uma hora.
player-remove-action = Remover
removed-title = O anfitrião removeu você
removed-text = Você não pode voltar a essa sala por uma hora.

## Nudges, alerts and reactions

nudge = Cutucar
nudge-long = Cutucar quem estamos esperando
nudge-sent = Cutucão enviado.
nudged = { $name } está esperando você.
alert-turn = Sua vez
alert-room = { $game }, sala { $code }
notify = Avisar na minha vez
notify-hint = Enquanto o Parlour está em segundo plano.
notify-denied = As notificações estão bloqueadas. Permita-as para o Parlour nos ajustes do navegador ou do aparelho.
notify-unavailable = Não há notificações aqui. O som ainda avisa quando é a sua vez.
reactions = Reações rápidas
reaction-applause = Boa jogada!
reaction-laughter = Ha ha!
reaction-surprise = Uau!
reaction-dismay = Ah, não!
reaction-thinking = Hum…
reaction-thanks = Valeu!

## Refusals

cause-game-for-one = Um jogo solo não pode ser jogado em grupo.
cause-not-removable = Essa pessoa não está mais na sala.
cause-just-nudged = Você acabou de cutucar. Espere um pouco.
