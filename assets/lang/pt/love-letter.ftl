love-letter-title = Love Letter
love-letter-pitch = Uma carta secreta, um pouco de sorte e cara de paisagem. Faça seu bilhete chegar primeiro à princesa.
love-letter-widen = Jogar com seis lugares
love-letter-bot-easy = Sensato, mas esquecido
love-letter-bot-normal = Conta as cartas

## Cards

card-spy = Espiã
card-assassin = Assassino
card-guard = Guarda
card-priest = Padre
card-trickster = Malandro
card-baron = Barão
card-baroness = Baronesa
card-handmaid = Aia
card-butler = Mordomo
card-prince = Príncipe
card-chancellor = Chanceler
card-king = Rei
card-countess = Condessa
card-princess = Princesa
effect-spy = Se sobreviver e só você tiver descartado { card-spy }, ganha um coração.
effect-assassin = Se vencer a rodada com ele, você perde todos os corações.
effect-guard = Diga uma carta, menos { card-guard }. Se o rival a tiver, está fora.
effect-priest = Veja em segredo a mão de um rival.
effect-trickster = Troque de mão com um rival.
effect-baron = Compare a mão com um rival. A menor está fora.
effect-baroness = Compare a mão com um rival. A maior está fora.
effect-handmaid = Ninguém pode escolher você até a sua próxima vez.
effect-butler = A salvo até a sua vez. Vencer com ele vale dois corações.
effect-prince = Qualquer um, até você, descarta a mão e compra.
effect-chancellor = Compre duas. Fique com uma e ponha o resto sob o baralho.
effect-king = Troque de mão com um rival.
effect-countess = Você deve jogá-la se tiver o { card-king } ou um { card-prince }.
effect-princess = Cuide dela. Se a descartar por qualquer motivo, você está fora.

## Options

edition = Edição
edition-classic = Clássica
edition-court = Corte
edition-grand = Gala
edition-classic-rules = Regras clássicas
edition-court-rules = Regras da Corte
edition-grand-rules = Regras de Gala
edition-classic-hint = { $cards } cartas, até { $most } jogadores. Comece aqui.
edition-court-hint = { $cards } cartas, até { $most } jogadores. Inclui { card-assassin }, { card-trickster }, { card-baroness } e { card-butler }.
edition-grand-hint = { $cards } cartas, até { $most } jogadores. Inclui { card-spy } e { card-chancellor }.
summary-untimed =
    { $hearts ->
        [1] Até um coração
       *[other] Até { $hearts } corações
    }
summary-timed = { summary-untimed } · 45 segundos por turno
hearts-to-win = Corações para vencer
face-up = Três cartas abertas
face-up-hint = Com dois jogadores, ficam fora da rodada
starter = Quem começa

## How to play

rules-hold = Você tem uma carta secreta: o confidente que leva seu bilhete.
rules-turn = Na sua vez, compre uma carta e jogue uma das duas. Faça o que ela diz.
rules-round = Você ganha um coração se sobrar só você, ou se tiver a maior carta quando o baralho acabar.
rules-tie-classic = No empate, vence quem descartou mais cartas.
rules-tie-court = No empate, vence a maior soma de descartes.
rules-tie-grand = No empate, cada um ganha um coração.
rules-game =
    Vence a partida quem chegar primeiro a { $hearts ->
        [1] um coração
       *[other] { $hearts } corações
    }.
card-reference = As cartas
copies = × { $copies }
unseen = { $count } por ver
unseen-of = { $count } de { $copies } por ver
count-of = { $count } de { $copies }
not-yet-seen = Ainda não vistas

## The table

table-subtitle =
    Rodada { $round } · até { $hearts ->
        [1] um coração
       *[other] { $hearts } corações
    }
round = Rodada { $round }
hearts =
    { $count } de { $goal ->
        [1] 1 coração
       *[other] { $goal } corações
    }
hearts-short = { $count }/{ $goal }
rivals = Rivais
deck-left =
    { $count ->
        [1] Resta 1
       *[other] Restam { $count }
    }
set-aside = De fora
you-buried = Você enterrou
protected = A salvo
known-card = Você sabe a carta: { $card }
discards = Descarte
no-discards = Nada jogado nesta rodada ainda.
tap-to-skip = Toque para pular
play = Jogar
play-card = Jogar { $card }
prompt-card = Sua vez. Jogue uma carta.
prompt-countess = Você deve jogar a { card-countess }.
prompt-rival = Agora toque em um rival.
prompt-anyone = Toque em um rival, ou em você.
prompt-on = Jogar { $card } em { $name }?
prompt-on-yourself = Descartar sua mão e comprar?
prompt-play = Jogar { $card }?
prompt-no-target = Todos estão a salvo. Não terá efeito.
prompt-princess = Cuidado: isso tira você da rodada.
prompt-keep = Fique com uma carta.
prompt-own-move = Sua vez.
prompt-out = Você está fora até a próxima rodada.
prompt-round-over = A rodada acabou.
guard-asks = Seu { card-guard } pergunta
guard-question = Que carta { $name } tem?
not-allowed = Não vale
you-saw-it = Vista
name-a-card = Diga uma carta
guess-card = Dizer { $card }
chancellor-draws = Seu { card-chancellor } compra
keep-question = Com qual carta você fica?
choose-a-card = Escolha uma carta
keep-card = Ficar com { $card }
under-hint = O resto vai para baixo do baralho.
under-order = { $card } vai para o fundo do baralho.
swap-order = Inverter a ordem
princess-title = Abrir mão da { card-princess }?
princess-text = Se ela sair da sua mão, você está fora desta rodada.
princess-action = Abrir mão

## What happened

log-round = A rodada { $round } começou com { $name }.
log-played = { $actor } jogou { $card }.
log-no-target = { $actor } jogou { $card }, mas todos estavam a salvo.
log-hit = { $actor } jogou { $card } em { $target }: { $guess }, acertou!
log-miss = { $actor } jogou { $card } em { $target }: não era { $guess }.
log-peek = { $actor } jogou { $card } em { $target } e espiou.
log-saw = { $actor } jogou { $card } em { $target } e viu: { $seen }.
log-duel = { $actor } jogou { $card } em { $target }: { $loser } perdeu.
log-duel-tied = { $actor } jogou { $card } em { $target }: empate.
log-shield = { $actor } jogou { $card }: a salvo por um turno.
log-swap = { $actor } jogou { $card } e trocou com { $target }.
log-discard = { $actor } jogou { $card } em { $target }: adeus, { $lost }.
log-discard-own = { $actor } jogou { $card } e descartou { $lost }.
log-draw = { $actor } jogou { $card } e comprou { $count }.
log-returned = { $actor } pôs { $count } sob o baralho.
log-out =
    { $count ->
        [0] { $actor } saiu da rodada.
       *[other] { $actor } saiu da rodada com { $cards }.
    }
log-won = A rodada { $round } foi para { FORM($names, you: "você") }.

## The end of a round

you-win-round = Você venceu a rodada
round-winners =
    { $count ->
        [1] { $names } venceu a rodada
       *[other] { $names } dividem a rodada
    }
reason-last-standing = Todos os outros estão fora.
reason-highest = O baralho acabou, e { $card } é a maior carta.
reason-more-discards = O baralho acabou em empate. Vence quem descartou mais cartas.
reason-higher-discards = O baralho acabou em empate. Vence a maior soma de descartes.
reason-shared = O baralho acabou em um empate sem desempate.
award-butler = O { card-butler } dá dois corações a { $name }.
award-assassin = O { card-assassin } tira todos os corações de { $name }.
award-spy = A única { card-spy } dá um coração extra a { $name }.
next-round = Próxima rodada
see-winner = Ver quem venceu
love-won-round = Venceu a rodada

## For a screen reader: what the table only shows

love-value = Valor { $value }.
love-say-hold = Você tem { $card }.
love-say-drew = Você comprou { $card }.
love-say-compared = Seu rival mostrou { $card }.

## The big screen

love-last-plays = Últimas jogadas

## A beginner's tips

love-tip-choose = A carta que você joga faz efeito, e a outra fica em segredo. Guarde uma alta para o fim.
love-tip-barred = Você não pode jogar { $card } enquanto tiver a { card-countess }. Os rivais não sabem que foi obrigatório jogá-la.
love-tip-watch = As cartas jogadas ficam abertas. Conte-as para deduzir o que os rivais têm.
love-tip-out = Você mantém seus corações e volta na próxima rodada.
love-tip-protected =
    { $count ->
        [1] Não dá para escolher { $names }: está a salvo por um turno.
       *[other] Não dá para escolher { $names }: estão a salvo por um turno.
    }
love-tip-gone =
    { $count ->
        [1] Não dá para escolher { $names }: está fora.
       *[other] Não dá para escolher { $names }: estão fora.
    }
love-tip-guess = Um { card-guard } não pode dizer { card-guard }. Diga uma carta que você viu com o rival, ou a que tem mais cópias por ver.
love-tip-keep = A carta que fica é a sua mão. Pôr a { card-princess } sob o baralho não tira você da rodada.
love-advice-spy = Não faz nada agora. Fique até o fim da rodada para tentar um coração extra.
love-advice-assassin = Jogá-lo é seguro. Vencer a rodada com ele na mão, não.
love-advice-guard = Errar não custa nada.
love-advice-priest = O que você vir fica marcado, pronto para um { card-guard } ou um { card-baron }.
love-advice-trickster = Livre-se de uma carta fraca. O rival vai saber qual você recebe.
love-advice-baron = A comparada é a sua outra carta, então jogue-o quando ela for alta.
love-advice-baroness = A comparada é a sua outra carta, então jogue esta quando a outra for baixa.
love-advice-handmaid = Uma escolha segura, ainda mais se a outra carta vale a pena.
love-advice-butler = Jogue-o para ficar a salvo agora, ou guarde-o para ganhar dois corações.
love-advice-prince = Quem descarta a { card-princess } está fora. Em você, troca uma carta fraca.
love-advice-chancellor = Você escolhe a melhor de três cartas e sabe o que há sob o baralho.
love-advice-king = O rival recebe sua outra carta e sabe qual você recebe.
love-advice-countess = Ela não tem efeito. Os rivais podem achar que você tem o { card-king } ou um { card-prince }.
love-advice-princess = Jogá-la tira você da rodada. Jogue a outra carta.

## The guided first game

love-lesson-aim = Você e o rival têm uma carta secreta cada. Elimine-o para ganhar um coração. Dois vencem esta partida.
love-lesson-turn = Na sua vez, você compra uma segunda carta e joga uma das duas. Cada carta diz o que faz.
love-lesson-priest = O { card-guard } precisa adivinhar, então olhe antes. Escolha o { card-priest } e jogue-o.
love-lesson-handmaid = Ele tem o { card-king }, mas a { card-handmaid } o protege por um turno. Poupe seu { card-guard }: jogue a sua { card-handmaid }.
love-lesson-guard = A proteção acabou. Jogue o { card-guard } e diga { card-king }: se acertar, ele está fora.
love-lesson-deck = Um coração para você, e novas cartas. Se o baralho acabar, a maior carta na mão vence a rodada.
love-lesson-countess = Com um { card-prince } ou o { card-king } na mão, você deve jogar a { card-countess }. Jogue-a.
love-lesson-baron = O { card-baron } compara sua outra carta com a dele, e a menor sai. Seu { card-prince } vale 5: jogue o { card-baron }.
love-lesson-end = O jogo é isso: observe, deduza o que eles têm e ataque. Nunca descarte a { card-princess }!
