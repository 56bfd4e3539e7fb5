coach-hint = Sugestão
coach-thinking = O treinador está pensando…
coach-no-hint = O treinador não tem conselho para esta escolha.
coach-play-it = Fazer esta jogada
coach-estimate = É uma estimativa após simular a partida muitas vezes, só com o que você vê.
coach-percent = { $percent }%

## What the odds are of

coach-odds-win = Chance de vencer
coach-odds-free =
    Chance de ficar livre por mais { $moves ->
        [1] uma jogada
       *[other] { $moves } jogadas
    }
coach-odds-catch =
    Chance de pegá-lo em até { $moves ->
        [1] uma jogada
       *[other] { $moves } jogadas
    } dele

## The review

coach-review = Análise do treinador
coach-reviewing = Avaliando cada decisão…
coach-review-intro = Estas decisões custaram mais, julgadas só pelo que dava para saber na hora. Toque em uma para ver a mesa.
coach-review-clean = Nenhum erro claro. Nada que o treinador tentou era melhor com certeza.
coach-review-empty = Este jogador não tomou nenhuma decisão própria.
coach-review-version = Esta partida foi jogada com regras diferentes das deste app, então não pode ser analisada.
coach-review-broken = O registro desta partida não segue as regras, então ela não pode ser analisada.
coach-played = Jogada feita
coach-better = Melhor
coach-round = Rodada { $round }

## Love Letter's moves

coach-love-play = Jogue { $card }.
coach-love-aim = Jogue { $card } em { $rival }.
coach-love-aim-self = Jogue { $card } em você.
coach-love-guess = Jogue { card-guard } em { $rival } e diga { $card }.
coach-love-keep = Fique com { $card } e devolva { $under }.

## Love Letter's reasons

coach-love-countess = Com o { card-king } ou um { card-prince } na mão, é preciso jogar a { card-countess }.
coach-love-saves-princess = Sua outra carta é a { card-princess }, e jogá-la tiraria você da rodada.
coach-love-knows = Você sabe que { $rival } tem { $card }, então a eliminação é certa.
coach-love-guesses = Pelas cartas que restam e pelo jogo até aqui, { $rival } tem { $card } em cerca de { $percent }% das vezes.
coach-love-compares = Você vence { $rival } em cerca de { $wins }% das vezes e perde em cerca de { $loses }%.
coach-love-hunts = Em cerca de { $percent }% das vezes, { $rival } tem que descartar a { card-princess } e sai.
coach-love-unseats = Tira a carta de { $rival }, que supera a sua em cerca de { $percent }% das vezes.
coach-love-redraws = Troca { $card } por uma carta nova que ninguém viu.
coach-love-swaps = Trocar com { $rival } dá uma carta maior em cerca de { $percent }% das vezes.
coach-love-plants = Depois da troca, você sabe que { $rival } tem { $card }.
coach-love-looks = Você descobre o que { $rival } tem, sem risco.
coach-love-looks-with-guard = Você descobre o que { $rival } tem e fica com um { card-guard } para acertar.
coach-love-shields = Ninguém pode escolher você até a sua próxima vez, e você fica com { $card }.
coach-love-chooses = Você vê mais cartas e fica com a melhor.
coach-love-spies = Vale um coração se você durar a rodada e nenhum outro sobrevivente tiver descartado uma { card-spy }.
coach-love-keeps = Você fica com { $card }. Em cerca de { $percent }% das vezes, nenhum rival tem algo maior.

## Ring Duel's moves

coach-duel-summon = Invoque { $card }.
coach-duel-summon-at = Invoque { $card }, tendo { $target } como alvo.
coach-duel-cast = Lance { $card }.
coach-duel-cast-at = Lance { $card } sobre { $target }.
coach-duel-attack = Ataque { $target } com { $card }.
coach-duel-block = Bloqueie { $attacker } com { $card }.
coach-duel-discard = Descarte { $card }.
coach-duel-done-summoning = Não jogue mais cartas neste turno.
coach-duel-no-attack = Não ataque neste turno.
coach-duel-done-attacking = Ataque com as criaturas já escolhidas.
coach-duel-no-block = Não bloqueie.
coach-duel-done-blocking = Bloqueie com as criaturas já escolhidas.

## Ring Duel's reasons

coach-duel-only-move = Não há mais nada a fazer nesta etapa.
coach-duel-wins = Vence o duelo na hora.
coach-duel-exposes = Remove a última criatura que protege { duel-frodo }.
coach-duel-removes = Tira { $cards } de jogo.
coach-duel-guards = Sem criaturas em jogo, { duel-frodo } pode ser atacado. Isto o protege.
coach-duel-summons = Transforma seu ouro em uma criatura com { $attack } de ataque e { $life } de vida.
coach-duel-wounds = O dano fica, então outro golpe pode terminar o serviço.
coach-duel-heals = O dano fica até ser curado, e isto o cura.
coach-duel-draws = Com mais cartas, você tem mais onde gastar o ouro.
coach-duel-reinforces = Mais criaturas são mais difíceis de bloquear, e podem bloquear por você.
coach-duel-strengthens = Fortalece o seu lado para as próximas lutas.
coach-duel-weakens = Tira a força dos próximos ataques do rival.
coach-duel-lethal = Este ataque vence o duelo se não for bloqueado.
coach-duel-wears-ward = Se não houver bloqueio, a barreira do Anel cai para { $left }.
coach-duel-unopposed = O rival não tem com o que bloquear, então causa { $damage } de dano.
coach-duel-presses = O rival precisa sofrer { $damage } de dano ou arriscar uma criatura no bloqueio.
coach-duel-survives = Sem outro bloqueio, este ataque encerra o duelo.
coach-duel-kills = Seu bloqueador mata { $card } e sobrevive.
coach-duel-trades = Seu bloqueador cai, mas { $card } também.
coach-duel-absorbs = Evita { $damage } de dano.
coach-duel-holds-cards = O que você poderia jogar agora vale mais depois.
coach-duel-keeps-blockers = Uma criatura que fica para trás pode bloquear no turno do rival.
coach-duel-spares = Mais um bloqueio custaria mais do que poupa.
coach-duel-least-useful = É a carta que menos vai fazer falta.

## Scotland Yard's moves

coach-yard-flee =
    { $ticket ->
        [motorbike] Vá de moto até { $station }.
        [horse] Vá a cavalo até { $station }.
        [dragon] Voe de dragão até { $station }.
       *[black] Vá até { $station } com um bilhete preto.
    }
coach-yard-pursue =
    { $ticket ->
        [horse] Mande o detetive { $pawn } até { $station } a cavalo.
        [dragon] Mande o detetive { $pawn } até { $station } de dragão.
       *[motorbike] Mande o detetive { $pawn } até { $station } de moto.
    }
coach-yard-double = Jogue uma dupla.

## Scotland Yard's reasons

coach-yard-escapes = É sua última jogada, então você escapa.
coach-yard-outruns-reveal = Sua próxima jogada revela você, e a segunda tira você de lá na hora.
coach-yard-outruns =
    { $moves ->
        [1] Há um detetive a uma jogada. Duas seguidas abrem distância.
       *[other] O detetive mais próximo está a { $moves } jogadas. Duas seguidas aumentam a vantagem.
    }
coach-yard-passes =
    De lá, a segunda jogada da dupla tem { $exits ->
        [1] uma saída
       *[other] { $exits } saídas
    }.
coach-yard-hides = Esconde a linha que você pegou. Pelo que sabem, você pode estar em { $stations } estações.
coach-yard-keeps-clear =
    { $exits ->
        [0] Nenhum detetive chega lá em menos de { $moves } jogadas.
        [1] Nenhum detetive chega lá em menos de { $moves } jogadas, e há uma saída.
       *[other] Nenhum detetive chega lá em menos de { $moves } jogadas, e há { $exits } saídas.
    }
coach-yard-risks = Um detetive alcança essa estação, mas nenhum outro caminho parece melhor.
coach-yard-finds = Ele só pode estar lá.
coach-yard-searches = Pelos bilhetes, ele está lá em cerca de { $percent }% das vezes.
coach-yard-closes-in =
    Fica a { $moves ->
        [1] uma jogada
       *[other] { $moves } jogadas
    } de { $station }, onde é mais provável que ele esteja.
coach-yard-covers = Vigia as saídas dele: em cerca de { $percent }% das vezes ele está a até duas jogadas de lá.
coach-yard-connects =
    { $exits ->
        [0] Bloqueia essa estação pelo resto da caçada.
        [1] Deixa este detetive pronto para quando ele reaparecer, com uma saída.
       *[other] Deixa este detetive pronto para quando ele reaparecer, com { $exits } saídas.
    }
