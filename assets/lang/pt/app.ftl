app-name = Parlour

## Words used everywhere

back = Voltar
cancel = Cancelar
close = Fechar
done = Pronto
fewer = Menos
more = Mais
save = Salvar
not-now = Agora não
you-subject = Você
you-object = você
number = { $value }
list-more = { $list }, { $item }
list-last = { $list } e { $item }
namesake = { $name } ({ $number })

## The first screen and the profile

welcome-greeting = Puxe uma cadeira. Quem vai jogar?
welcome-invited = Tem um lugar para você na sala { $code }.
welcome-action = Vamos jogar
welcome-seated = Seu lugar está garantido. A mesa já vem…
welcome-code = Código da sala, se tiver
welcome-bad-name = Digite um nome curto, com alguma letra ou um emoji.
welcome-moving = Já jogo em outro aparelho
your-name = Seu nome
name-blank = Um nome precisa de algo visível. Digite uma letra ou um emoji.
name-too-long = Um nome pode ter no máximo { $most } caracteres.
text-overloaded = Uma letra tem acentos demais.
profile = Seu perfil
take-a-photo = Tirar uma foto
retake-photo = Tirar outra foto
drawn-faces = Escolha um desenho
face-0 = Raposa
face-1 = Coruja
face-2 = Gato
face-3 = Urso
face-4 = Coelho
face-5 = Sapo
face-6 = Texugo
face-7 = Cervo
language = Idioma
language-of-device = O do aparelho
language-failed = Não foi possível carregar o idioma { $language }. Confira sua conexão e escolha de novo.
sound = Som
haptics = Vibração
profile-unreadable = Não foi possível ler seu perfil salvo, então ele foi guardado como { $file }.
profile-unsaved = Não foi possível salvar seu perfil: { $cause }
storage-blocked = o armazenamento deste navegador está cheio ou desativado.

## The camera

camera-title = Pose para o seu retrato
camera-starting = Permita o uso da câmera quando for pedido.
camera-live = É assim que a mesa vai ver você.
camera-own-app = O botão abre a câmera do seu celular.
camera-refused = O Parlour não tem permissão para usar a câmera. Escolha uma foto da galeria ou use um desenho.
camera-missing = Nenhuma câmera foi encontrada. Escolha uma foto da galeria ou use um desenho.
camera-busy = Outro app está usando a câmera. Escolha uma foto da galeria ou use um desenho.
viewfinder = Visor
shutter = Tirar foto
gallery = Galeria
flip = Virar
try-again = Tentar de novo
use-a-drawing = Usar um desenho
crop-title = Ficou boa?
crop-hint = Arraste para mover e aproxime para enquadrar.
crop-picture = Sua foto. Use as setas para movê-la.
zoom = Zoom
retake = Refazer
use-photo = Usar foto
photo-heic = Essa foto é HEIC, e este aparelho não consegue abri-la. Salve como JPEG ou tire outra.
photo-damaged = Essa foto está incompleta ou danificada. Escolha outra.
photo-not-an-image = Esse arquivo não é uma imagem. Escolha um JPEG, PNG ou WebP.
photo-too-large = Essa imagem é grande demais: o limite é de 250 megapixels e 64 MB.

## Home

games = Jogos
game-facts = { $min }–{ $max } jogadores · { $minutes } min
game-facts-exact =
    { $players ->
        [1] Solo
       *[other] { $players } jogadores
    } · { $minutes } min
ways-to-play = Jogar
resume = Continuar { $game }
resume-lobby = Na sala de espera
resume-your-move = Sua vez
resume-playing = Em andamento
resume-nearby = No aparelho de { $name }
resume-hosted = Você está hospedando
resume-unknown = Uma partida salva
resume-unreadable = Não pode ser aberta
resume-more =
    { $count ->
        [1] Mais uma partida para continuar
       *[other] Mais { $count } partidas para continuar
    }
resume-all = Partidas para continuar
discard-game = Remover esta partida
discard-title = Remover esta partida?
discard-save = Ela será apagada deste aparelho para sempre.
discard-seat = Ela sai desta lista. O código ou o link ainda leva ao seu lugar.
discard = Remover
join-with-code = Entre com um código
join-the-table = Entrar na mesa
which-game = Qual jogo?
create-room = Criar uma sala
code-empty = O código está vazio. Digite as letras ou cole o link.
code-too-short = Está curto demais: um código tem pelo menos quatro letras.
code-too-long = Isso é longo demais para um código.
code-foreign = Nenhum código tem “{ $character }”. Códigos não têm vogais, Y nem números.
code-other-link = Esse link não é um convite para uma sala.
players = Jogadores
play-friends = Jogar com amigos
play-bots = Jogar contra bots
play-bots-hint =
    { $count ->
        [1] Você contra um bot
       *[other] Você contra { $count } bots
    }
bot-level = Nível dos bots
bot-easy = Bot fácil
bot-normal = Bot normal
bot-expert = Bot mestre
bot-expert-hint = Pensa à frente e nunca vê uma carta oculta
quick-match = Partida rápida
quick-needs-server = Precisa de um servidor. Toque para adicionar.
quick-nobody = Ninguém esperando ainda
quick-waiting = { $count } esperando uma mesa de { $players }

## The connection

reconnecting = Reconectando…
reconnecting-seated = Reconectando… Seu lugar está guardado.
unreachable = Sem conexão com { $server }. Ainda tentando…
waiting-for-device = Esperando o aparelho de { $name }… A partida continua quando o Parlour estiver aberto lá.
offline-note = Nenhum servidor ao alcance. Ainda dá para jogar neste aparelho.
no-answer = { $server } não respondeu. Confira o endereço e sua conexão.
no-answer-nearby = { $server } não respondeu. Entre no Wi-Fi ou no hotspot do anfitrião e confira se o Parlour está aberto lá.
not-parlour = Algo respondeu em { $server }, mas não é um servidor do Parlour em funcionamento.
outdated = Este servidor exige um Parlour mais novo.
replaced-title = O Parlour está aberto em outro lugar
replaced-text = Seu lugar passou para a janela ou o aparelho mais recente.
replaced-leave = Deixar lá
replaced-action = Jogar aqui
