## Shared by accounts, statistics, rankings and open rooms

people-ways = Jogadores e salas
people-loading = Consultando o servidor…
people-need-server = Isto precisa de um servidor. Adicione um em Ajustes.
people-not-known = O servidor ainda não conhece você. Jogue uma partida nele antes.
people-old-server = Este servidor é antigo demais para isso. Peça a quem o hospeda para atualizá-lo.
people-show-photo = Mostrar a foto de { $name }
cause-no-such-player = Esse jogador não existe aqui. Talvez tenha apagado os dados.
cause-no-such-replay = Esse replay não existe aqui. Uma partida tem replay quando acaba, e a masmorra do dia, quando o dia acaba.
cause-no-passwords = Esta mesa está no aparelho de um jogador, que não aceita senhas.
cause-passwords-busy = O servidor está ocupado conferindo senhas. Tente de novo em instantes.
cause-not-your-password = Essa não é a sua senha.

## Accounts

account = Conta
account-guest = Você está jogando como visitante.
account-signed-in =
    { $devices ->
        [1] Você entrou como { $username }.
       *[other] Você entrou como { $username } em { $devices } aparelhos.
    }
account-nearby = Esta mesa está no aparelho de um jogador, então não tem contas nem senhas.
account-plain-http = Esta conexão não é criptografada. Use uma senha que você não usa em outro lugar.
username = Nome de usuário
username-blank = Digite um nome de usuário.
username-too-long = Um nome de usuário pode ter no máximo { $most } caracteres.
password = Senha
password-hint = Pelo menos { $least } caracteres. Guarde bem: não dá para redefini-la.
password-length = Uma senha precisa ter de { $least } a { $most } caracteres.
password-show = Mostrar o que foi digitado
password-hide = Ocultar o que foi digitado
password-change = Mudar a senha
password-change-text = Seus outros aparelhos serão desconectados.
password-old = Senha atual
password-new = Nova senha
password-changed = Sua senha foi alterada.
sign-up = Nova conta
sign-up-text = Crie um nome de usuário e uma senha para jogar em qualquer aparelho. Suas partidas continuam suas.
sign-up-action = Criar minha conta
sign-in = Entrar
sign-in-text = Seu nome, sua foto, suas partidas e seu lugar vêm para este aparelho.
sign-in-replaces = Eles substituem o perfil de visitante { $name }, cujas partidas não são transferidas.
sign-out = Sair da conta
sign-out-text = Este aparelho esquece seu nome e sua foto. Sua conta e seu lugar são mantidos.
sign-out-everywhere = Sair de todos os aparelhos
sign-out-everywhere-text = Todos os aparelhos são desconectados, inclusive este. Sua conta e seu lugar são mantidos.
sign-out-others = Sair dos outros aparelhos
sign-out-others-text = Só este aparelho continua com o seu perfil.
sign-out-others-done = Seus outros aparelhos foram desconectados.
export-data = Exportar meus dados
export-text = Contém seu perfil, foto, estatísticas e resultados neste servidor, em JSON.
export-save = Salvar o arquivo
export-field = Seus dados
export-copy = Copiar meus dados
delete-account = Apagar minha conta
delete-guest = Apagar meus dados
delete-text = Seu nome, foto, estatísticas e pontuações são apagados deste servidor, e você sai da sala. Os replays mantêm suas jogadas, sem o seu nome. Não dá para desfazer.
delete-action = Apagar de vez
delete-done = Seus dados foram apagados.

## Statistics

statistics = Estatísticas
statistics-none = Ainda não há partidas terminadas neste servidor.
statistics-games = Partidas
statistics-wins = Vitórias
statistics-losses = Derrotas
statistics-rating = Pontuação { $rating } · { $place }º lugar
statistics-recent = Partidas recentes
versus-none = Vocês ainda não se enfrentaram.
versus-record =
    Contra essa pessoa, você venceu { $wins } e perdeu { $losses }, em { $games ->
        [1] uma partida
       *[other] { $games } partidas
    }.
played-won = Vitória
played-lost = Derrota
played-placed = { $place }º de { $seats }
played-rating-change = Mudança na pontuação
played-replay = Replay
ago-minutes =
    { $count ->
        [0] agora mesmo
        [1] há um minuto
       *[other] há { $count } minutos
    }
ago-hours =
    { $count ->
        [1] há uma hora
       *[other] há { $count } horas
    }
ago-days =
    { $count ->
        [1] há um dia
       *[other] há { $count } dias
    }

## Labels beside a count, over all of a player's games

figure-rounds-won = Rodadas vencidas
figure-cards-played = Cartas jogadas
figure-hearts = Corações ganhos
figure-as-mr-x = Partidas como { yard-mr-x }
figure-longest-flight = Fuga mais longa, em jogadas
figure-captures = Capturas de { yard-mr-x }
figure-as-fellowship = Partidas com a Sociedade
figure-as-sauron = Partidas como Sauron
figure-turns = Turnos jogados
figure-best-score = Recorde de pontos
figure-deepest-floor = Andar mais fundo
figure-fights-won = Lutas vencidas
figure-chests = Baús abertos

## Rankings

ranking = Ranking
ranking-top = Os cinco melhores
ranking-daily = A masmorra de hoje
ranking-record = Venceu { $wins } de { $games }
ranking-your-place = Você está em { $place }º de { $players }.
ranking-empty = Ainda não há ninguém. Uma partida coloca você aqui.
ranking-unlisted = Uma partida contra pessoas coloca você no ranking.
ranking-daily-empty = Ninguém terminou a masmorra de hoje ainda.
ranking-daily-unlisted = Você não tem pontos hoje.
ranking-rules = Partidas com bots não valem pontos. Quem sai de uma partida perde.

## Open rooms

open-rooms = Salas abertas
open-rooms-none = Nenhuma sala aberta agora. Abra uma, e os outros vão achá-la aqui.
open-rooms-count =
    { $count ->
        [0] Nenhuma sala aberta
        [1] Uma sala aberta
       *[other] { $count } salas abertas
    }
open-rooms-create = Abrir uma sala pública de { $game }
open-rooms-seats = { $seated } de { $seats } lugares ocupados
open-rooms-started = Em jogo
open-rooms-finished = Entre partidas
open-rooms-join = Entrar
open-rooms-return = Voltar
