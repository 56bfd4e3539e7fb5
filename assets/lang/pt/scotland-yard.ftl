scotland-yard-title = Scotland Yard
scotland-yard-pitch = Um de vocês cruza a cidade sem ser visto. Os outros só têm os bilhetes dele como pista.
scotland-yard-widen = Pôr mais um detetive
scotland-yard-bot-easy = Vai aonde ele foi visto por último
scotland-yard-bot-normal = Lê os bilhetes e planeja
yard-mr-x = Mr X
yard-detectives = Detetives

## Tickets

yard-motorbike = Moto
yard-horse = Cavalo
yard-dragon = Dragão
yard-black = Preto
yard-double = Dupla
yard-ticket-count =
    { $ticket }, { $count ->
        [1] resta 1
       *[other] restam { $count }
    }
yard-your-tickets = Seus bilhetes
yard-all-tickets = Bilhetes de todos
yard-mr-x-has = { yard-mr-x } tem
yard-at = Em { $station }

## The lobby

yard-summary = Regras de { $moves } jogadas
yard-pawn-count =
    { $pawns ->
        [1] Um detetive
       *[other] { $pawns } detetives
    }
yard-mr-x-by-lot = { yard-mr-x } por sorteio
yard-mr-x-is = { yard-mr-x }: { $name }
yard-who-is-mr-x = Quem é { yard-mr-x }
yard-length-label = Duração
yard-length = { $moves } jogadas
yard-peeking = Espiar
yard-peeking-hint = Os detetives podem trapacear, e { yard-mr-x } pode acusá-los
yard-peeking-on = Pode espiar
yard-peeking-off = Não pode espiar

## How to play

yard-rules-hide = { yard-mr-x } se move em segredo. Todos veem que bilhete ele gasta, e onde está após as jogadas { $reveals }.
yard-rules-lines = Cada jogada gasta um bilhete e vai à próxima estação daquele tipo de linha: marrom fina para motos, verde tracejada para cavalos, vermelha dupla para dragões.
yard-rules-order = Depois dele, cada detetive se move uma vez, em qualquer ordem. Os bilhetes gastos vão para ele.
yard-rules-tricks = Os bilhetes pretos dele valem em qualquer linha e escondem qual. Uma carta dupla dá duas jogadas seguidas.
yard-rules-win = Os detetives vencem se pararem na estação dele ou o deixarem sem saída. Ele vence se durar { $moves } jogadas ou se nenhum deles puder se mover.
yard-rules-fog = O botão de névoa marca todas as estações onde ele pode estar.
yard-rules-peek = Um detetive pode trapacear: aumentar o volume no app Android, a tecla + ou segurar o diário de viagem o mostra por três segundos. Na vez dele, ele pode acusar um jogador. Se espiou, está fora; se não, ele perde.

## The table

yard-subtitle =
    { $moves ->
        [1] Rodada { $round } · aparece na próxima
       *[other] Rodada { $round } · aparece em { $moves } jogadas
    }
yard-log = Diário de viagem de { yard-mr-x }
yard-slot = Jogada { $number }: { $ticket }
yard-slot-seen = Jogada { $number }: { $ticket } até { $station }
yard-slot-doubled = Jogada { $number }: { $ticket }, fim de uma dupla
yard-slot-doubled-seen = Jogada { $number }: { $ticket } até { $station }, fim de uma dupla
yard-slot-reveal = A jogada { $number } vai mostrá-lo
yard-map = A cidade. As setas a deslocam, e Page Up e Page Down mudam o zoom.
yard-whole-map = Mapa inteiro
yard-fog = Onde ele pode estar?
yard-last-seen = Jogada { $number }
yard-pawn-label =
    { $state ->
        [out] Detetive { $pawn }, { $name }, fora
        [moved] Detetive { $pawn }, { $name }, foi para { $station }
        [stuck] Detetive { $pawn }, { $name }, sem saída em { $station }
       *[due] Detetive { $pawn }, { $name }, em { $station }
    }
yard-reach = Estações ao alcance
yard-reach-none = Nenhuma, até a sua vez.
yard-could-be-here = Ele pode estar aqui.
yard-nearest-hideout =
    { $moves ->
        [1] Ele está a pelo menos uma jogada daqui.
       *[other] Ele está a pelo menos { $moves } jogadas daqui.
    }
yard-nearest-detective =
    { $moves ->
        [1] Há um detetive a só uma jogada daqui!
       *[other] O detetive mais próximo está a { $moves } jogadas.
    }
yard-hideout = { yard-mr-x } está em { $station }
yard-could-be-at =
    { $count ->
        [1] Ele só pode estar em { $stations }.
       *[other] Ele pode estar em qualquer uma destas: { $stations }.
    }
yard-could-be-many = Ele pode estar em { $count } estações.
yard-choose-station = Escolha uma estação
yard-travel =
    { $ticket ->
        [motorbike] De moto até { $station }
        [horse] A cavalo até { $station }
        [dragon] De dragão até { $station }
       *[black] Escapulir até { $station }
    }
yard-double-title = Mover duas vezes?
yard-double-text =
    { $count ->
        [1] Esta é sua última carta dupla.
       *[other] Isso gasta uma das suas { $count } cartas duplas.
    } Cada jogada usa um bilhete e um espaço no diário.
yard-double-action = Jogar dupla
yard-point = Apontar { $station }
yard-point-hint = Toque em uma estação para apontá-la à equipe.
yard-pointed = { $name } aponta { $station }

yard-prompt-move = Sua vez. Toque em uma estação acesa.
yard-prompt-pawn = Mova o detetive { $pawn } ou toque em outro.
yard-prompt-ticket = Mais de um bilhete leva até lá.
yard-prompt-first-half = A primeira de duas jogadas.
yard-prompt-second-half = E agora a segunda.
yard-prompt-will-show = Cuidado: esta jogada revela você.
yard-prompt-mr-x = { yard-mr-x } está se movendo…
yard-prompt-waiting = Esperando { $names }…
yard-prompt-out = Pegaram você espiando. Você está fora.

## A beginner’s tips, and why a station or ticket cannot be chosen

yard-tip-his-move = Olhe o diário. O bilhete diz que tipo de linha ele pegou.
yard-tip-their-move = Cada bilhete que os detetives gastam passa a ser seu.
yard-tip-deduce = Enquanto você espera, o botão de névoa mostra onde ele pode estar.
yard-tip-pursue = Cada estação acesa fica a uma jogada. Ligue a névoa e feche o cerco.
yard-tip-flee = Fique a duas jogadas de cada detetive. Uma carta dupla tira você do aperto.
yard-tip-line =
    { $ticket ->
        [motorbike] Motos vão pelas linhas finas: trechos curtos, a todas as estações.
        [horse] Cavalos vão pelas linhas tracejadas e param em quadrados e losangos.
        [dragon] Dragões voam longe pelas linhas duplas, de losango em losango.
       *[black] Um bilhete preto vale em qualquer linha e esconde qual.
    }
yard-tip-fare-given = O bilhete que você gastar vai para { yard-mr-x }.
yard-tip-fare-hidden = Eles vão ver seu bilhete, mas não sua estação.
yard-tip-fare-black = Eles não vão ver sua linha nem sua estação.
yard-tip-fare-shown = Depois desta jogada, eles vão ver sua estação.
yard-why-here = Você já está em { $station } e precisa se mover.
yard-why-taken = O detetive { $pawn } está em { $station }, e só cabe um peão por estação.
yard-why-far = { $station } fica a { $moves } jogadas. Uma jogada só vai até a próxima estação da linha.
yard-why-no-ticket =
    { $ticket ->
        [horse] Ir até { $station } exige um bilhete de cavalo, e este peão não tem mais.
        [dragon] Ir até { $station } exige um bilhete de dragão, e este peão não tem mais.
       *[motorbike] Ir até { $station } exige um bilhete de moto, e este peão não tem mais.
    }
yard-why-dead-end = De { $station } você não teria a segunda jogada da dupla.
yard-why-spent =
    { $ticket ->
        [motorbike] Este peão não tem mais bilhetes de moto.
        [horse] Este peão não tem mais bilhetes de cavalo.
        [dragon] Este peão não tem mais bilhetes de dragão.
       *[black] Você não tem mais bilhetes pretos.
    }
yard-why-no-line =
    { $ticket ->
        [motorbike] Não há linha de moto daqui até { $station }.
        [horse] Não há linha de cavalo daqui até { $station }.
        [dragon] Não há linha de dragão daqui até { $station }.
       *[black] Um bilhete preto até { $station } deixaria você sem a segunda jogada da dupla.
    }
yard-why-no-exit =
    { $ticket ->
        [motorbike] Nenhuma linha de moto leva daqui a uma estação livre.
        [horse] Nenhuma linha de cavalo leva daqui a uma estação livre.
        [dragon] Nenhuma linha de dragão leva daqui a uma estação livre.
       *[black] Um bilhete preto deixaria você sem a segunda jogada da dupla.
    }

## The lesson

yard-lesson-seen = Seus dois detetives caçam { yard-mr-x }, que se move em segredo. O diário mostra os bilhetes dele e, às vezes, a estação. Ele acaba de ser visto em 14.
yard-lesson-motorbike = Chegue perto. Toque na estação 18 e no botão dourado. Uma linha fina custa um bilhete de moto.
yard-lesson-horse = Cada detetive se move uma vez por rodada. Leve o 2 até 35. Uma linha tracejada custa um bilhete de cavalo.
yard-lesson-mist = Ele sumiu, mas o diário mostra um cavalo. De 14, cavalos só vão a 17 e 48. O botão de névoa marca onde ele pode estar.
yard-lesson-search = Pare na estação dele para vencer. Tente 17 com o detetive 1.
yard-lesson-catch = Não está lá, então está em 48. Linhas duplas são para dragões: voe até lá com o detetive 2.
yard-lesson-farewell = A caçada é isso. Como { yard-mr-x }, você vence se ficar livre até o diário encher. Bilhetes pretos escondem sua linha, e a carta dupla dá duas jogadas.

## The cheat

yard-glimpse = Ele está em { $station }
yard-accuse = Acusar alguém de espiar
yard-accuse-who = Quem espiou?
yard-bots-never-peek = Bots nunca espiam
yard-accuse-title = Acusar { $name }?
yard-accuse-stakes = Se { $name } espiou nesta partida, sai junto com os peões. Se não, você perde na hora.
yard-accuse-action = Acusar

## What happened

yard-you-are-mr-x = Você é { yard-mr-x }. Não se deixe ver.
yard-is-mr-x = { $name } é { yard-mr-x }. Começa a caçada.
yard-doubled = { yard-mr-x } jogou uma carta dupla.
yard-fled =
    { $ticket ->
        [motorbike] { yard-mr-x } foi de moto.
        [horse] { yard-mr-x } foi a cavalo.
        [dragon] { yard-mr-x } foi de dragão.
       *[black] { yard-mr-x } usou um bilhete preto.
    }
yard-surfaced =
    { $ticket ->
        [motorbike] { yard-mr-x } foi visto em { $station }, de moto.
        [horse] { yard-mr-x } foi visto em { $station }, a cavalo.
        [dragon] { yard-mr-x } foi visto em { $station }, de dragão.
       *[black] { yard-mr-x } foi visto em { $station }.
    }
yard-pursued =
    { $ticket ->
        [dragon] { $actor } voou de { $from } para { $to }.
       *[other] { $actor } foi de { $from } para { $to }.
    }
yard-sat-out = O detetive { $pawn } não pôde se mover.
yard-guilty = { yard-mr-x } pegou { $name } espiando!
yard-innocent = { yard-mr-x } acusou { $name } e errou.

## The end

yard-caught = { $actor } pegou { yard-mr-x }!
yard-cornered = { yard-mr-x } ficou sem saída.
yard-mr-x-left = { yard-mr-x } se entregou.
yard-escaped = { yard-mr-x } escapou sem deixar rastro.
yard-all-stuck = Nenhum detetive pôde se mover.
yard-all-gone = Não sobrou nenhum detetive.
yard-mr-x-wins = { yard-mr-x } está livre
yard-detectives-win = Caso encerrado
yard-route-start = Início
yard-near-misses = Por um triz
yard-miss-count =
    { $count ->
        [0] Nunca por um triz
        [1] Uma vez por um triz
       *[other] { $count } vezes por um triz
    }
yard-miss = Jogada { $number }: em { $mr_x }, com o detetive { $pawn } em { $station }
yard-see-result = Ver o resultado
yard-peeked = Espiou
yard-peekers =
    { $count ->
        [1] { $names } espiou.
       *[other] { $names } espiaram.
    }
yard-nobody-peeked = Ninguém espiou.
