## Games on this device

on-this-device = Neste aparelho
play-on-device = Jogar neste aparelho
pass-and-play = Passe e jogue
pass-and-play-hint = Os amigos se revezam neste aparelho
guest-name = Quem mais vai jogar?
guest-add = Incluir
guest-no-seat = Todos os lugares estão ocupados. Remova alguém ou escolha regras com mais lugares.
pass-to = Passar para { $name }
hand-over-caption = Passe este aparelho para
hand-over-hint = Os outros, nada de espiar.
hand-over-action = Mostrar a mesa
hand-over-saved = A partida é salva a cada jogada.
save-missing = Essa partida não está mais neste aparelho.
save-unreadable = Esta partida não pode ser aberta e fica guardada como está: { $cause }.
save-failed = Esta partida não está sendo salva: { $cause }
save-replaced = Esta partida continuou em outra janela.

## Nearby

hosting-keep-open = Este aparelho hospeda a mesa. Deixe o Parlour aberto.
hosting-stop = Parar
hosting-stop-title = Parar de hospedar?
hosting-stop-text = As partidas deste aparelho param para todos. Elas continuam se você hospedar de novo em até duas semanas.
hosting-stop-action = Parar de hospedar
hosting-no-network = Entre em um Wi-Fi ou ligue seu hotspot para que seus amigos encontrem você.
host-failed = Este aparelho não conseguiu abrir uma mesa: { $cause }.
host-port-in-use = Outro programa está usando a porta { $port }. Escolha outra em Ajustes, no seu perfil.
not-found-title = A sala { $code } não foi encontrada
not-found-text = Confira o código com o anfitrião. Uma sala no aparelho de alguém só é encontrada no mesmo Wi-Fi ou hotspot, e redes de visitantes e de hotéis costumam esconder os aparelhos uns dos outros. Se for o caso, entre no hotspot do anfitrião.
not-found-fault = Este aparelho não conseguiu procurar na rede: { $cause }.
not-found-address = O endereço abaixo do código do anfitrião
not-found-join = Entrar
not-found-scan = Escanear o QR code do anfitrião
address-example = 192.168.1.20:8787
bad-address = Isso não é um endereço. Ele deve ser como 192.168.1.20:8787 ou play.example.org.

## Invitations

scan = Escanear
scan-title = Escaneie um convite
scan-live = Aponte a câmera para o QR code.
scan-insecure = Esta página não pode usar a câmera. Escaneie com o app de câmera do celular ou cole o link.
scan-refused = O Parlour não tem permissão para usar a câmera. Cole o link.
scan-missing = Nenhuma câmera foi encontrada. Cole o link.
scan-busy = Outro app está usando a câmera. Cole o link.
scan-other-code = Esse QR code não é um convite.
paste-link = Ou cole um link
open-link = Abrir
open-in-app = Abrir no app do Parlour
opening-page = Abrindo a mesa em { $server }…
needs-server = Salas precisam de um servidor. Adicione um em Ajustes, no seu perfil.
code-needs-server = Só o código não diz onde a sala está. Escaneie o QR code do anfitrião, cole o link dele ou adicione um servidor em Ajustes, no seu perfil.

## Changing device

move = Continuar em outro aparelho
move-making = Criando seu link…
move-link = Seu link
move-hint = Escaneie ou abra no outro celular ou navegador. Vale uma vez, por uma hora, e quem o usar vira você: não compartilhe.
move-offline = O link vem de um servidor ou de um anfitrião por perto, e nenhum está conectado. Entre em uma sala ou crie uma primeiro.
arrive-title = Trazer seu nome, sua foto e seu lugar para cá?
arrive-replaces = Eles substituem { $name } neste aparelho.
arrive-action = Continuar aqui
arrive-cut-off = Esse link está incompleto. Copie-o inteiro.

## Settings

settings = Ajustes
server = Servidor
server-example = play.example.org
server-hint = Com um servidor, seus amigos entram de qualquer lugar. Sem ele, este aparelho hospeda quem estiver no mesmo Wi-Fi ou hotspot.
server-hint-static = Com um servidor, você pode criar salas. Ele precisa de HTTPS e deve permitir esta página.
server-hint-page = Esta página joga no servidor de onde veio.
server-hint-flag = Este servidor foi indicado ao iniciar o app.
test-connection = Testar a conexão
test-and-save = Testar e salvar
server-answered = { $server } respondeu em { $milliseconds } ms.
server-cleared = Salvo, sem servidor próprio.
server-insecure = Os navegadores não deixam esta página usar HTTP sem criptografia. Abra { $server } diretamente para jogar lá.
server-closed-to-page = { $server } não respondeu a esta página. Confira o endereço e se o servidor foi iniciado com --allow-origin para este site.
server-other-version = Esse servidor e este app são de versões diferentes. Atualize o mais antigo.
port = Porta de hospedagem
port-hint = É por ela que seus amigos chegam a este aparelho. Se você a mudar no meio da partida, quem estiver no navegador terá de escanear o novo QR code e pedir seu lugar.
port-saved = Este aparelho hospeda na porta { $port }.
bad-port = Uma porta é um número de 1024 a 65535.

## Installing

install-offer = Instale o Parlour e jogue offline
install = Instalar
install-steps = Adicione o Parlour à Tela de Início
install-step-share = Toque em Compartilhar na barra ou no menu do navegador.
install-step-add = Escolha “Adicionar à Tela de Início”.
install-step-confirm = Toque em Adicionar.
install-steps-note = O app instalado tem armazenamento próprio. Para levar seu nome e seu lugar, use “{ move }” no seu perfil.
update-ready = Há uma nova versão
update = Atualizar
