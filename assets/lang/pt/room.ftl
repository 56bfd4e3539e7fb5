## At the door

finding-room = Procurando sua mesa…
go-home = Ir para o início
unknown-game = Essa sala está com um jogo que este app não tem. Atualize o Parlour para entrar.
room-closed = Você não está mais nessa sala.
seated-title = Você está no meio de uma partida
seated-text = Você só pode ocupar um lugar por vez. Se sair daquela partida, perde o lugar para sempre.
seated-abandon = Sair dela e seguir
seated-resume = Voltar à minha partida
full-title = Esta sala está cheia
full-text = Você se senta assim que o anfitrião abrir espaço. Ou entre agora e jogue a próxima partida.
started-title = Esta partida já começou
started-text = Entre e assista. Você pode jogar a próxima.
was-playing-hint = Estava jogando em outro celular ou navegador? Assista e peça seu lugar.
watch = Assistir

## The lobby

lobby-seats = { $taken } de { $seats } lugares ocupados
lobby-device = Passe e jogue · { $taken } de { $seats }
lobby-quick = Partida rápida · { $taken } de { $seats }
leave-room = Sair da sala
invitation = Entre na minha partida de { $game }!
invitation-label = Convite
invitation-link = Link do convite
room-code = Código da sala
share = Enviar convite
qr-code = QR code do convite
scan-to-join = Escaneie e entre
link-hint = Envie este link ou deixe alguém escanear o código.
link-copied = Copiado. Cole em uma mensagem.
link-selected = Está selecionado. Copie dali.
copy-link = Copiar link
seats = Lugares
open-seat = Lugar vago
host = Anfitrião
away = Ausente
add-bot = Pôr um bot
remove-sitter = Remover { $name }
knock =
    { $count ->
        [1] { $names } quer entrar, mas a mesa está cheia.
       *[other] { $names } querem entrar, mas a mesa está cheia.
    }
options = Regras da casa
options-locked = Quem decide é { $name }, que comanda a sala.
options-quick = Uma partida rápida usa as regras de sempre.
turn-order = Ordem de jogo
move-earlier = Adiantar { $name }
move-later = Atrasar { $name }
ready = Pronto
say-ready = Toque em Pronto quando quiser começar.
waiting-for-host = Esperando { $name } começar.
waiting-for-ready = Esperando todos ficarem prontos…
waiting-for-players =
    { $count ->
        [1] Falta um jogador…
       *[other] Faltam { $count } jogadores…
    }
fill-with-bots = Começar já com bots
watching = Você está assistindo.
take-a-seat = Sentar à mesa
invite-or-add = Convide alguém ou adicione um bot.
name-or-add = Adicione alguém pelo nome, ou um bot.
all-ready = Todos estão prontos.
not-ready =
    { $count ->
        [1] { $names } ainda não confirmou.
       *[other] { $names } ainda não confirmaram.
    }
start-game = Começar partida
start-anyway-title = Começar sem esperar?
start-anyway = Começar já

## Chat

chat = Chat
chat-button =
    { $unread ->
        [0] Chat
        [1] Chat, 1 não lida
       *[other] Chat, { $unread } não lidas
    }
chat-empty = Ninguém disse nada ainda.
chat-field = Diga algo
chat-blank = Digite algo para enviar.
chat-too-long = Uma mensagem pode ter no máximo { $most } caracteres.
send = Enviar
chat-audience = Quem lê
chat-to-team = Minha equipe
chat-to-all = Todos
chat-team-line = Só a equipe

## At any table

menu = Menu
your-hand = Sua mão
prompt-their-turn = É a vez de { $name }.
draw-lots = Sortear
out = Fora
history = Histórico
skip-ahead = Pular
prompt-away = Esperando { $name } voltar…
log-left = { $actor } saiu da partida.
how-to-play = Como jogar
home-keep-seat = Ir para o início e guardar meu lugar
leave-game = Sair da partida
surrender-title = Sair da partida?
surrender-text = Você perde esta partida e não pode voltar ao seu lugar.
surrender = Desistir
left = Saiu da partida
seat-stalled = { $name } está fazendo a mesa esperar.
lend-seat = Deixar um bot jogar
seat-lent = Um bot está jogando por você.
reclaim-seat = Retomar meu lugar
bot-is-playing = Um bot está jogando
clock = { $seconds } s para jogar

## Asking for a seat

ask-offer = { $name } está ausente.
ask-action = Pedir este lugar
ask-waiting = Esperando { $name } aceitar…
ask-waiting-for-anyone = Esperando alguém da mesa voltar e aceitar…
ask-title = { $asker } pede o lugar de { $holder }
ask-text = Essa pessoa assume o jogo de { $holder }, com todos os segredos, e o aparelho antigo o perde. Só aceite se souber quem está pedindo.
ask-decline = Não
ask-allow = Dar o lugar
seat-passed = { $to } assumiu o lugar de { $from }.

## The end

game-over = Fim de jogo
you-win = Você venceu!
winners =
    { $count ->
        [1] { $names } venceu!
       *[other] { $names } venceram!
    }
standings = Classificação
wants-rematch =
    { $count ->
        [1] { $names } quer revanche.
       *[other] { $names } querem revanche.
    }
rematch = Revanche
leave = Sair
to-the-lobby = Para a sala
