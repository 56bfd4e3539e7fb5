ring-duel-title = Ring Duel
ring-duel-pitch = Dez cartas para cada. Um precisa destruir o Anel, e o outro, achar Frodo antes.
ring-duel-bot-easy = Joga o que pode pagar
ring-duel-bot-normal = Pesa cada troca
ring-duel-workshop = Editor de baralhos
ring-duel-workshop-hint = Monte, salve e compartilhe baralhos

duel-frodo = Frodo
duel-the-ring = o Anel
duel-side = Lado
duel-side-fellowship = A Sociedade
duel-side-sauron = Exército de Sauron

## Cards

duel-card-gandalf = Gandalf
duel-card-galadriel = Galadriel
duel-card-elrond = Elrond
duel-card-aragorn = Aragorn
duel-card-boromir = Boromir
duel-card-eomer = Éomer
duel-card-faramir = Faramir
duel-card-eowyn = Éowyn
duel-card-theoden = Théoden
duel-card-arwen = Arwen
duel-card-treebeard = Barbárvore
duel-card-bilbo = Bilbo
duel-card-legolas = Legolas
duel-card-haldir = Haldir
duel-card-gimli = Gimli
duel-card-sam = Sam
duel-card-merry = Merry
duel-card-pippin = Pippin
duel-card-gollum = Gollum
duel-card-sauron = Sauron
duel-card-witch-king = Rei Bruxo
duel-card-balrog = Balrog
duel-card-berserker = Berserker
duel-card-nazgul = Nazgûl
duel-card-troll = Troll
duel-card-gorbag = Gorbag
duel-card-mumakil = Mûmakil
duel-card-olog-hai = Olog-hai
duel-card-mouth-of-sauron = Boca de Sauron
duel-card-khamul = Khamûl
duel-card-gothmog = Gothmog
duel-card-grishnakh = Grishnákh
duel-card-orc-warrior = Orc guerreiro
duel-card-orc-archer = Orc arqueiro
duel-card-orc-captain = Orc capitão
duel-card-orc-scout = Orc batedor
duel-card-haradrim = Haradrim
duel-card-corsair = Corsário
duel-card-easterling = Lestense
duel-card-mordor-rat = Rato de Mordor
duel-card-flames-of-mount-doom = Chamas da Perdição
duel-card-light-of-earendil = Luz de Eärendil
duel-card-charge = Investida
duel-card-healing = Cura
duel-card-valour = Bravura
duel-card-wisdom = Sabedoria
duel-card-darkness = Escuridão
duel-card-morgul-blade = Lâmina de Morgul
duel-card-black-breath = Hálito Negro
duel-card-call-of-mordor = Voz de Mordor
duel-card-ring-of-power = Anel de Poder
duel-card-orc = Orc
duel-card-ranger = Guardião
duel-card-orc-guard = Orc guarda
duel-card-ranger-guard = Guardião vigia

## Card text

duel-effect-damage-enemy = { $amount } de dano a uma criatura inimiga.
duel-effect-damage-enemies = { $amount } de dano a cada criatura inimiga.
duel-effect-heal-own = Cure { $amount } das suas criaturas.
duel-effect-heal-frodo = Cure { $amount } de { duel-frodo }.
duel-effect-heal-creature-or-frodo = Cure { $amount } de uma criatura ou { duel-frodo }.
duel-effect-draw =
    { $cards ->
        [1] Compre uma carta.
       *[other] Compre { $cards } cartas.
    }
duel-effect-draw-cheap =
    { $cards ->
        [1] Compre uma carta. Custa { $discount } a menos.
       *[other] Compre { $cards } cartas. Custam { $discount } a menos.
    }
duel-effect-summon-orc =
    { $count ->
        [1] Invoque um Orc { $attack }/{ $life }.
        [2] Invoque dois Orcs { $attack }/{ $life }.
       *[other] Invoque { $count } Orcs de { $attack }/{ $life }.
    }
duel-effect-summon-ranger =
    { $count ->
        [1] Invoque um Guardião { $attack }/{ $life }.
       *[other] Invoque { $count } Guardiões de { $attack }/{ $life }.
    }
duel-effect-strengthen-own = +{ $attack } de ataque às suas criaturas.
duel-effect-strengthen-own-this-turn = +{ $attack } de ataque às suas criaturas neste turno.
duel-effect-toughen-own = +{ $life } de vida às suas criaturas.
duel-effect-weaken-enemy = −{ $attack } de ataque a uma criatura inimiga.
duel-effect-weaken-enemies = −{ $attack } de ataque a cada criatura inimiga.
duel-effect-weaken-enemies-enemy-turns =
    { $turns ->
        [1] −{ $attack } de ataque a cada criatura inimiga no próximo turno dela.
       *[other] −{ $attack } de ataque a cada criatura inimiga por { $turns } turnos dela.
    }
duel-effect-return-enemy = Devolva uma criatura inimiga à mão.
duel-effect-double-creature = Dobre o ataque de uma criatura.
duel-effect-destroy-ring = Destrói o Anel sem barreira.
duel-kind-token = Ficha
duel-kind-creature-normal = Criatura comum
duel-kind-creature-rare = Criatura rara
duel-kind-creature-legendary = Criatura lendária
duel-kind-spell-normal = Feitiço comum
duel-kind-spell-rare = Feitiço raro
duel-kind-spell-legendary = Feitiço lendário
duel-spoken-creature = { $name }, { $kind }, { $cost } de ouro, ataque { $attack }, vida { $life }.
duel-spoken-spell = { $name }, { $kind }, { $cost } de ouro.
duel-unplayable = Não pode ser jogada agora.

## Decks

duel-starter-company = A Comitiva
duel-starter-company-hint = Um pouco de tudo. Comece aqui.
duel-starter-riders = Os Cavaleiros
duel-starter-riders-hint = Bate primeiro e não para.
duel-starter-wardens = Os Protetores
duel-starter-wardens-hint = Duros de matar, e pacientes.
duel-starter-horde = A Horda
duel-starter-horde-hint = Mais orcs do que dá para bloquear. Comece aqui.
duel-starter-wraiths = Os Espectros
duel-starter-wraiths-hint = Deixa { duel-frodo } sem guardas.
duel-starter-monsters = Os Monstros
duel-starter-monsters-hint = Lentos, e depois enormes.
duel-your-decks = Seus baralhos
duel-starter-decks = Baralhos iniciais
duel-new-deck = Novo baralho
duel-new-deck-name = Meu baralho
duel-imported-name = Baralho de um amigo
duel-deck-name = Nome do baralho
duel-unfinished = Incompleto: { $count } de { $size } cartas
duel-facts = Valor total { $value }
duel-facts-no-flames = Valor total { $value } · não destrói { duel-the-ring }
duel-pool = Cartas para adicionar
duel-in-this-deck = Neste baralho
duel-remove-card = Tirar { $card }
duel-deck-count = O baralho tem { $count } de { $size } cartas.
duel-copies-in-deck = Cópias neste baralho: { $count }.
duel-unaddable = Não pode ser adicionada.
duel-tally-cards = Cartas
duel-tally-rare = Raras
duel-tally-legendary = Lendárias
duel-tally-value = Valor
duel-curve = Curva de custo
duel-curve-bar = Custo { $cost }: { $count }
duel-no-flames = Sem { duel-card-flames-of-mount-doom }, você não destrói { duel-the-ring }.
duel-limit-full = Um baralho tem no máximo { $most } cartas. Toque em uma acima para tirá-la.
duel-limit-legendary = Um baralho tem no máximo { $most } carta lendária.
duel-limit-rare = Um baralho tem no máximo { $most } cartas raras.
duel-limit-copies = Um baralho tem no máximo { $most } cópias de uma carta.
duel-limit-pool = Um baralho só leva cartas do próprio lado.
duel-delete = Apagar este baralho
duel-delete-title = Apagar este baralho?
duel-delete-action = Apagar
duel-share = Compartilhar o baralho
duel-share-hint = Seus amigos digitam este código no editor de baralhos.
duel-code = Código do baralho
duel-copy-code = Copiar código
duel-import = Usar um código
duel-import-action = Adicionar o baralho
duel-code-not-found = Não há código de baralho aí. Eles começam com RD1.
duel-code-short = Esse código está incompleto. Copie-o inteiro.
duel-code-damaged = Esse código tem um erro. Confira cada letra.
duel-code-newer = Esse código é de um Parlour mais novo. Atualize para usá-lo.
duel-decks-unsaved = Não foi possível salvar seu baralho: { $cause }
duel-decks-unreadable = Não foi possível ler seus baralhos salvos. Ao salvar um novo, eles são guardados como decks.unreadable.json.

## The lobby

duel-refill-rules = Regras de recarga
duel-purse-rules = Regras de bolsa
duel-sides-by-lot = Lados por sorteio
duel-fellowship-is = { duel-side-fellowship }: { $name }
duel-who-is-fellowship = Quem lidera a Sociedade
duel-gold-option = Ouro
duel-refill = Recarga
duel-refill-hint = Você tem 5 de ouro no primeiro turno, 6 no segundo, e assim por diante.
duel-purse = Bolsa
duel-purse-hint = Você começa com 5 de ouro e ganha 1 por turno. O que gastar não volta.

## How to play

duel-rules-fellowship = A Sociedade vence se atacar { duel-the-ring } até a barreira chegar a 0 e depois lançar { duel-card-flames-of-mount-doom }.
duel-rules-sauron = Sauron vence se matar { duel-frodo }, que só pode ser atacado quando a Sociedade não tem criaturas em jogo.
duel-rules-life = Ou tire os { $life } de vida do rival. A partir do turno { $turn }, os dois perdem cada vez mais vida por turno.
duel-rules-turn = A cada turno, compre uma carta se tiver menos de { $hand } e jogue o que puder pagar, até { $row } criaturas em jogo. { $gold }
duel-rules-attack = Depois ataque com qualquer criatura que não acabou de chegar. A que ataca não bloqueia no próximo turno do rival.
duel-rules-block = Cada atacante pode ter um bloqueador. Eles se golpeiam ao mesmo tempo, e o dano fica. Uma caveira mostra quem morreria.
duel-rules-look = Toque ou arraste para jogar. Toque de novo em um atacante ou bloqueador para recuá-lo. Segure uma carta para ler.
duel-rules-keys = No teclado, Tab move e Enter escolhe. Aperte I em uma carta para ler.

## Choosing a deck

duel-you-lead = Seu lado
duel-aim-fellowship = Desgaste a barreira do Anel e lance { duel-card-flames-of-mount-doom }.
duel-aim-sauron = Acabe com os guardas de { duel-frodo } e depois mate-o.
duel-choose-deck = Escolha um baralho
duel-build = Montar
duel-play-deck = Jogar com este
duel-prompt-choosing = { $name } está escolhendo o baralho…

## The table

duel-turn = Turno { $number }
duel-your-turn = Sua vez
duel-step-summon = Invocar
duel-step-attack = Atacar
duel-step-block = Bloquear
duel-own-creatures = Suas criaturas
duel-their-creatures = Criaturas de { $name }
duel-table = A mesa
duel-some-creature = uma criatura
duel-unit = { $name }. { $standing }
duel-standing = Ataque { $attack }, vida { $life } de { $most }.
duel-passing = O ataque está alterado por ora.
duel-tired = Sem fôlego para bloquear.
duel-fresh = Acabou de chegar.
duel-attacking = Atacando { $target }.
duel-attacking-ring = Atacando o Anel.
duel-blocking = Bloqueando { $attacker }.
duel-blocked-by = Seu bloqueador é { $blocker }.
duel-would-die = Morreria.
duel-frodo-exposed = { duel-frodo }, vida { $life }, desprotegido
duel-frodo-guarded = { duel-frodo }, vida { $life }, protegido
duel-ring-label = O Anel, barreira { $ward }
duel-player-label = { $name }, vida { $life }
duel-threatened = { $label }, sofreria { $amount }
duel-gold = { $gold } de ouro
duel-in-deck = { $count } no baralho
duel-holdings = { $name }: { $gold } de ouro, { $hand } na mão, { $deck } no baralho, { $discards } no descarte
duel-discards = Descarte
duel-counts = { $hand } na mão, { $deck } no baralho, { $discards } no descarte.
duel-boost = { $attack }/{ $life }

duel-card-and-text = { $card }: { $text }
duel-summon = Invocar por { $cost }
duel-cast = Lançar por { $cost }
duel-discard = Descartar
duel-pick-target = Toque no alvo
duel-needs-gold = Custa { $cost } de ouro
duel-no-target = Sem alvo
duel-row-full = Sem espaço
duel-to-attack = Ao ataque
duel-end-turn = Passar a vez
duel-attack-target = Em { $target }
duel-attack-ring = No Anel
duel-attack-with = Atacar com { $count }
duel-block-with =
    { $count ->
        [0] Não bloquear
       *[other] Bloquear com { $count }
    }

duel-prompt-summon = Invoque uma criatura ou lance um feitiço.
duel-prompt-spent = Você não pode jogar mais nada.
duel-prompt-attack = Toque em uma criatura para atacar.
duel-prompt-more = Escolha outra, ou toque em uma para recuá-la.
duel-prompt-target = Quem ela ataca?
duel-prompt-block = Toque em uma criatura para bloquear.
duel-prompt-lethal = Bloqueie, ou você perde!
duel-prompt-which = Toque no atacante a bloquear.
duel-prompt-blocking = { $name } escolhe bloqueadores…
duel-prompt-discard = Cartas demais. Descarte uma.

## What happened

duel-log-starter = Quem começa é { $name }.
duel-log-own-turn = Sua vez, com { $gold } de ouro.
duel-log-turn = Vez de { $name }, com { $gold } de ouro.
duel-log-played = { $actor } jogou { $card }.
duel-log-aimed = { $actor } jogou { $card } em { $target }.
duel-log-token = { $card } entrou na luta.
duel-log-hit = { $by } causou { $amount } de dano a { $target }.
duel-log-hit-ring = { $by } causou { $amount } de dano ao Anel.
duel-log-damaged = { FORM($target, you: "Você") } sofreu { $amount } de dano.
duel-log-healed = { $target } recuperou { $amount }.
duel-log-boosted = { $target } recebeu { $change }.
duel-log-destroyed = { $card } caiu.
duel-log-returned = { $card } voltou para a mão.
duel-log-vanished = { $card } sumiu.
duel-log-wearied = A longa jornada custou { $amount } de vida a { $name }.
duel-log-discarded = { $actor } descartou { $card }.
duel-end-frodo = { duel-frodo } caiu.
duel-end-ring = O Anel foi destruído!
duel-end-sauron-spent = Sauron, esgotado, deixa { duel-the-ring } cair no fogo.
duel-end-fellowship-spent = Não resta ninguém para proteger { duel-frodo }, e ele cai.
duel-end-surrender = Um dos lados se rendeu.

## For a screen reader: what the table only shows

duel-say-drew = Você comprou { $card }.
duel-say-attack = { $attacker } ataca { $target }.
duel-say-attack-ring = { $attacker } ataca o Anel.
duel-say-block = { $blocker } bloqueia { $attacker }.
duel-say-took-back = { $creature } recua.

## A beginner's tips

duel-tip-deck = Você começa com cinco destas dez cartas. As usadas são embaralhadas de volta quando o baralho acaba.
duel-tip-summon = Você tem { $gold } de ouro, e o custo fica no canto da carta. Escolha uma apagada para ver por que não pode ser jogada.
duel-tip-gold = Custa { $cost } de ouro, e você só tem { $gold }.
duel-tip-row-full = Você já tem { $most } criaturas em jogo, que é o máximo.
duel-tip-no-target = Este feitiço precisa de um alvo, e não há nenhum ao alcance.
duel-tip-aim = Escolha um alvo com borda tracejada. Esta carta não alcança os outros.
duel-tip-creature = Pode bloquear já e atacar a partir do seu próximo turno. O ataque fica à esquerda, e a vida, à direita.
duel-tip-spell = Um feitiço age uma vez e vai para o descarte.
duel-tip-flames-early = O Anel ainda tem { $ward } de barreira: isto queimaria criaturas, mas não venceria.
duel-tip-flames-win = A barreira caiu: lançar isto vence a partida.
duel-tip-too-late = As cartas só são jogadas no início do seu turno, antes de atacar.
duel-tip-attack = Uma criatura que ataca não bloqueia no próximo turno do rival.
duel-tip-fresh =
    { $count ->
        [1] { $names } acabou de chegar e ainda não pode atacar.
       *[other] { $names } acabaram de chegar e ainda não podem atacar.
    }
duel-tip-ward = Ataque o Anel para desgastar a barreira, ou o rival para tirar vida.
duel-tip-ward-gone = O Anel não tem mais barreira: só é destruído com { duel-card-flames-of-mount-doom }.
duel-tip-frodo-exposed = { duel-frodo } está desprotegido: tire a vida dele para vencer.
duel-tip-frodo-guarded = { duel-frodo } não pode ser atacado enquanto o lado dele tiver uma criatura em jogo.
duel-tip-no-creatures = Criaturas não podem ser atacadas.
duel-tip-block = Um bloqueador leva o golpe e revida.
duel-tip-tired =
    { $count ->
        [1] { $names } atacou no último turno e não pode bloquear.
       *[other] { $names } atacaram no último turno e não podem bloquear.
    }
duel-tip-which = Cada atacante pode ter um bloqueador. Uma caveira vai mostrar quem morreria.
duel-tip-discard = Você pode terminar o turno com no máximo { $most } cartas.

## The guided first game

duel-lesson-ring = Você lidera a Sociedade. Para vencer, baixe a barreira do Anel de 7 a 0 e lance { duel-card-flames-of-mount-doom }.
duel-lesson-frodo = O rival vence se matar { duel-frodo }. Ele está a salvo enquanto você tiver uma criatura em jogo, e ainda não tem.
duel-lesson-summon = Você tem 5 de ouro, e o custo fica no canto de cada carta. Escolha { duel-card-sam } e invoque-o por 3.
duel-lesson-spend = O ouro não acumula: invoque { duel-card-merry } com os últimos 2. Criaturas novas ainda não atacam, então seu turno vai acabar.
duel-lesson-block = Um orc ataca você com 4. { duel-card-sam } tem 6 de vida: aguenta e revida. Bloqueie com ele e confirme.
duel-lesson-ability = As feridas ficam. A cada turno há 1 de ouro a mais: invoque { duel-card-eomer }, que dá +2 de ataque às suas criaturas neste turno.
duel-lesson-attack = O orc está cansado e não bloqueia. Mande { duel-card-sam } e depois { duel-card-merry } contra o Anel e confirme: 4 e 4 quebram a barreira.
duel-lesson-tired = Quem atacou não pode bloquear, mas { duel-card-eomer } ficou para trás. Bloqueie com ele: uma caveira mostra quem morreria.
duel-lesson-flames = A barreira caiu. Lance { duel-card-flames-of-mount-doom } para destruir o Anel.
duel-lesson-end = O jogo é isso: invocar, atacar e bloquear. Qualquer lado também vence se tirar toda a vida do rival.
