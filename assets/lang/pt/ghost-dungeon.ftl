ghost-dungeon-title = Ghost Dungeon
ghost-dungeon-pitch = Um fantasminha, cinco andares para baixo e um baralho de más surpresas. Ele espera enquanto você joga com amigos.
ghost-dungeon-bot-easy = Joga todas as cartas em ordem
ghost-dungeon-bot-normal = Planeja as lutas
ghost-dungeon-workshop = Ao acampamento
ghost-dungeon-workshop-hint = Seu herói, seu baralho e o mercado
ghost-plain-descent = Uma descida
ghost-starting-hero = Com o herói inicial. Os amigos podem assistir.

## How to play

ghost-rules-goal = Desça cinco andares. Um chefe guarda cada escada, e as escadas só descem.
ghost-rules-walking = Toque aonde quer ir, segure e arraste, ou use as setas. O botão dourado, ou E, faz o que estiver mais perto.
ghost-rules-enemies = Os inimigos perseguem você quando chega perto. Encare-os: quem pega você pelas costas ataca primeiro.
ghost-rules-fight = As cartas não custam nada. Jogue quantas quiser; depois os inimigos jogam o que mostram e você compra até ter quatro.
ghost-rules-timing = A ordem e o momento importam: algumas cartas reforçam a seguinte e outras crescem na sua mão. Segure uma carta ou um inimigo para ler. A partir do turno { $turn }, os inimigos ficam mais fortes.
ghost-rules-deck = Um baralho tem de 15 a 20 cartas, no máximo duas iguais e nenhuma acima da sua Perícia. Mude-o quando quiser fora de uma luta.
ghost-rules-defeat = Se cair, você perde o que achou na descida, mas nunca a experiência. Um Fio de volta leva você embora com tudo.

## The hero

ghost-hero = Seu fantasma
ghost-life = Vida { $life } de { $most }
ghost-coins =
    { $count ->
        [1] 1 moeda
       *[other] { $count } moedas
    }
ghost-keys =
    { $count ->
        [1] 1 chave
       *[other] { $count } chaves
    }
ghost-level-and-skill = Nível { $level } · Perícia { $skill }
ghost-to-next-level = { $count } de experiência até o próximo nível

## The camp

ghost-camp = O acampamento
ghost-descend = Descer
ghost-record =
    { $descents ->
        [0] A masmorra espera. Pare quando quiser.
       *[other] { $wins ->
            [0] Seu recorde é o andar { $deepest } de 5.
            [1] Você conquistou a masmorra uma vez.
           *[other] Você conquistou a masmorra { $wins } vezes.
        }
    }
ghost-home = Início (seu progresso fica salvo)
ghost-give-up = Desistir da descida
ghost-give-up-title = Desistir?
ghost-to-friends = Voltar à sala { $code }
ghost-friends-started = A partida dos seus amigos começou.

## Exploring

ghost-floor-and-rooms =
    Andar { $floor } · { $rooms ->
        [1] 1 sala
       *[other] { $rooms } salas
    }
ghost-map = Mapa
ghost-places = Lugares
ghost-steps-away =
    { $count ->
        [0] Aqui
        [1] 1 passo
       *[other] { $count } passos
    }
ghost-needs-key = Requer uma Chave
ghost-needs-permit = Requer um Alvará
ghost-locked = Trancada
ghost-vault = Cofre
ghost-charm-dexterity = Mão de 5
ghost-charm-repellent = Repelente: até { $steps } passos
ghost-charm-lure = Isca: { $enemy }
ghost-go-there = Ir até lá
ghost-go-pick-up = Pegar { $thing }
ghost-go-chest = Abrir o baú
ghost-go-door = Abrir a porta
ghost-go-unlock = Destrancar a porta
ghost-go-vault = Abrir o cofre
ghost-go-merchant = Visitar o mercador
ghost-go-anvil = Usar a bigorna
ghost-go-stairs = Descer a escada
ghost-go-enemy = Enfrentar a sombra
ghost-go-enemies = Enfrentar as sombras
ghost-go-guardian = Encarar o chefe
ghost-picked-up = Você achou: { $thing }.
ghost-line-watching = Você está assistindo.
ghost-line-first-step = Toque aonde quer ir, ou segure e arraste.
ghost-line-chased = Ele viu você. Não dê as costas!
ghost-line-no-key = Trancada, e você não tem chave.
ghost-line-no-permit = O cofre só abre com um Alvará.
ghost-line-drink = Você está sumindo. Há uma poção na bolsa.
ghost-line-escape = Você está sumindo. Seu Fio de volta salvaria seus achados.
ghost-line-enemy = Algo espera na penumbra.
ghost-line-enemies = Várias coisas esperam na penumbra.
ghost-line-guardian = O chefe guarda a escada. Prepare-se.
ghost-line-stairs = A escada só desce.
ghost-line-last-stairs = Só mais um lance, e a masmorra é sua.
ghost-line-chest = Ninguém abriu aquele baú.
ghost-line-lying = Algo brilha no chão.
ghost-line-locked = Ver o que há lá dentro custa uma chave.
ghost-line-vault = Seu Alvará abriria o cofre.
ghost-line-vault-opened = O selo se rompe. Sirva-se.
ghost-line-door = O que haverá atrás da porta?
ghost-line-quiet = Tudo está quieto.

## Fights

ghost-floor-and-turn = Andar { $floor } · turno { $turn }
ghost-enemies = Inimigos
ghost-foe = { $name }, vida { $life } de { $most }.
ghost-ambush = Emboscada!
ghost-end-turn = Passar a vez
ghost-play = Jogar { $card }
ghost-choose-card = Escolha uma carta
ghost-enemies-play = Aguarde…
ghost-first-turn = As cartas são grátis. Jogue quantas quiser.
ghost-second-fight = Toque em um inimigo para ver o que ele vai jogar.
ghost-incoming =
    { $damage ->
        [0] Nenhum dano a caminho.
       *[other] { $damage } de dano a caminho.
    }
ghost-impatient = Eles perdem a paciência e ficam mais fortes a cada turno.
ghost-exiled = { $card } vai para o exílio nesta luta.
ghost-joins = { $enemy } entra na luta.
ghost-blocked = Bloqueado
ghost-forecast = Tiraria { $damage }.
ghost-held-for = Turnos na mão: { $turns }
ghost-intent-attack = Ataque
ghost-intent-drain = Drenar
ghost-intent-shield = Escudo
ghost-intent-summon = Invocar
ghost-intent-web = Teia
ghost-intent-rage = Fúria
ghost-will-play = A seguir: { $card }
ghost-weak-to =
    { $element ->
        [fire] Sofre o dobro de dano de fogo.
        [water] Sofre o dobro de dano de água.
       *[light] Sofre o dobro de dano de luz.
    }
ghost-armour = Armadura: sofre { $amount } a menos por golpe.
ghost-rank-normal = Inimigo
ghost-rank-mini-boss = Subchefe
ghost-rank-boss = Chefe
ghost-trick-retinue = Sofre metade de cada golpe enquanto houver um servo de pé.
ghost-trick-splits = Com metade da vida, ela solta duas gosmas.
ghost-trick-shushes = A última carta que você joga em cada turno é exilada.
ghost-trick-heat = Depois de { $cards } cartas em um turno, cada nova carta queima você em { $damage }.
ghost-trick-mirror = Com o espelho erguido, metade de cada golpe volta contra você.
ghost-piles = Suas cartas: { $count } para comprar
ghost-your-cards = Suas cartas
ghost-piles-hint = A compra para quando o baralho acaba. Na próxima, o descarte é embaralhado antes.
ghost-pile-deck = Para comprar
ghost-pile-played = Jogadas neste turno
ghost-pile-discards = Descarte
ghost-pile-exiled = Fora desta luta

## Read out to a screen reader

ghost-told-arrived = Andar { $floor }: { $name }.
ghost-told-door = A porta se abre.
ghost-told-fight = Começa uma luta. Inimigos: { $enemies }.
ghost-told-ambush = Emboscada! Estes inimigos atacam primeiro: { $enemies }.
ghost-told-turn = Turno { $turn }.
ghost-told-drew = Você compra { $cards }.
ghost-told-played = Você joga { $card }.
ghost-told-enemy-plays = { $enemy } joga: { $card }
ghost-told-enemy-stunned = { $enemy } sofre atordoamento e não joga nenhuma carta.
ghost-told-hurt =
    { $amount ->
        [0] Seu escudo bloqueia o golpe.
       *[other] Você perde { $amount } de vida e fica com { $life }.
    }
ghost-told-enemy-hurt =
    { $amount ->
        [0] { $enemy } bloqueia o golpe.
       *[other] { $enemy } perde { $amount } de vida e fica com { $life }.
    }
ghost-told-enemy-falls = { $enemy } cai.
ghost-told-healed = Você cura { $amount } e fica com { $life } de vida.
ghost-told-enemy-healed = { $enemy } cura { $amount } e fica com { $life } de vida.
ghost-told-shielded = Seu escudo é de { $shield }.
ghost-told-affected = Em você: { $effect }
ghost-told-enemy-affected = Em { $enemy }: { $effect }

## A beginner’s tips

ghost-tip-explore = O botão dourado faz o que estiver mais perto. O mapa lista todos os lugares aonde você pode ir.
ghost-tip-enemy = Vá até um inimigo para atacar primeiro. Se ele pegar você pelas costas, ataca antes.
ghost-tip-lock = Uma chave abre uma fechadura qualquer. Elas guardam tesouros e atalhos, nunca o único caminho.
ghost-tip-vault = Um cofre guarda os melhores achados. Ele exige um Alvará; chave não serve.
ghost-tip-fading = Se cair, você perde os achados desta descida. Abra a bolsa para se curar ou voltar com eles.
ghost-tip-guardian = Em uma luta não dá para fugir nem beber. Cure-se e arrume o baralho antes do chefe.
ghost-tip-stairs = Não há como subir de volta. Passe antes no mercador e na bigorna, se precisar.
ghost-tip-finds = Uma carta achada não faz nada até você colocá-la no baralho.
ghost-tip-incoming = No fim do seu turno, os inimigos causam { $damage }. Use um escudo ou derrube um atacante antes.
ghost-tip-covered = Seu escudo cobre tudo o que vem. As cartas que você guardar ficam na mão.
ghost-tip-safe = Ninguém ataca neste turno, então um escudo seria desperdício. As cartas que você guardar ficam na mão.
ghost-tip-on-you = Esta carta é jogada em você.
ghost-tip-no-damage = Por ora, { $enemy } não perde vida com isto.
ghost-tip-finishes = { $enemy } cairia com esta carta.
ghost-tip-damage = { $enemy } sofreria { $damage } com esta carta.
ghost-tip-skill = Cada nível aumenta sua Perícia em um. Lutas e andares novos dão experiência.
ghost-tip-deck-full = Um baralho tem no máximo 20 cartas. Tire uma antes.
ghost-tip-deck-short = Um baralho precisa de pelo menos 15 cartas: ponha a nova antes de tirar a antiga.
ghost-tip-copies = Um baralho tem no máximo duas iguais. O mercado compra o resto.
ghost-tip-coins = As moedas vêm de lutas e baús, e da venda do que você não usa.
ghost-tip-ingredients = Só conta o que está sobrando: não o que está no baralho ou em uso.

## The lesson

ghost-lesson-walk = Você é um fantasma com cinco andares a conquistar. Toque no chão para andar, ou use as setas.
ghost-lesson-door = O botão dourado sempre faz o que estiver mais perto. Use-o para abrir a porta.
ghost-lesson-enemy = Aquela sombra é um inimigo. Vá até ela para atacar primeiro.
ghost-lesson-card = O esqueleto mostra a próxima jogada: um ataque de 4. { ghost-thing-veil } segura exatamente isso. Toque nele duas vezes.
ghost-lesson-turn = As cartas são grátis. Jogue seus ataques, guarde { ghost-thing-soul-sucker } até se ferir e passe a vez.
ghost-lesson-finish = A cada turno você compra até ter quatro cartas. Termine a luta.
ghost-lesson-chest = Lutas dão experiência, e baús dão moedas e cartas. Abra este baú.
ghost-lesson-deck = As cartas achadas entram pelo botão do baralho. As poções ficam na bolsa, ao lado.
ghost-lesson-farewell = Vença o chefe de cada andar para descer. Se cair, você perde os achados, mas não a experiência. Seu fantasma espera no acampamento.

## Spoils and endings

ghost-victory = Vitória
ghost-in-the-chest = No baú
ghost-deeper = Mais fundo do que nunca
ghost-experience-gained = { $count } de experiência
ghost-levelled-up = Nível { $level }! Sua vida e sua Perícia sobem.
ghost-go-on = Continuar
ghost-won = A masmorra é sua!
ghost-escaped = Em casa, a salvo
ghost-defeated = Você se desfaz
ghost-gave-up = De volta à superfície
ghost-finds-kept = Você fica com tudo o que achou, menos chaves e alvarás.
ghost-finds-lost = O que você achou nesta descida se perdeu. Você fica com a experiência e o baralho com que partiu.
ghost-figure-depth = Andar alcançado
ghost-figure-fights = Lutas vencidas
ghost-figure-experience = Experiência
ghost-figure-score = Pontos
ghost-to-camp = Ao acampamento

## What cards do

ghost-deal =
    { $element ->
        [fire] Cause { $amount } de fogo.
        [water] Cause { $amount } de água.
        [light] Cause { $amount } de luz.
       *[none] Cause { $amount }.
    }
ghost-deal-all =
    { $element ->
        [fire] { $amount } de fogo a todos.
        [water] { $amount } de água a todos.
        [light] { $amount } de luz a todos.
       *[none] Cause { $amount } a todos.
    }
ghost-heal = Cure { $amount }.
ghost-heal-per-burning-enemies = Cure { $amount } por inimigo em chamas.
ghost-shield = Escudo { $amount }.
ghost-shield-per-attackers = Escudo { $amount } por atacante.
ghost-shield-per-burning-enemies = Escudo { $amount } por inimigo em chamas.
ghost-shield-per-cards-played = Escudo { $amount } por carta jogada.
ghost-shield-per-turns-held = Escudo { $amount } por turno na mão.
ghost-more-per-cards-played = +{ $amount } por carta jogada.
ghost-more-per-turns-held = +{ $amount } por turno na mão.
ghost-more-per-last-card = +{ $amount } se for a última carta.
ghost-more-per-target-burning = +{ $amount } se ele arde.
ghost-more-per-target-wounded = +{ $amount } se está meio morto.
ghost-more-per-target-attacks = +{ $amount } se ele vai atacar.
ghost-more-per-target-rests = +{ $amount } se ele não vai atacar.
ghost-plus-shield = Mais o seu escudo.
ghost-plus-attack = Cause o que ele causaria.
ghost-lasting =
    { $status } { $amount } por { $turns ->
        [1] 1 turno
       *[other] { $turns } turnos
    }.
ghost-lasting-plain =
    { $status } por { $turns ->
        [1] 1 turno
       *[other] { $turns } turnos
    }.
ghost-lasting-on-you = Você: { ghost-lasting }
ghost-cost = Perca { $amount } de vida.
ghost-draw = Compre { $amount }.
ghost-feed = Seu próximo ataque causa +{ $amount }.
ghost-echo = Sua próxima carta se repete.
ghost-stoke-hotter = As chamas dele causam +{ $amount }.
ghost-stoke-longer = As chamas dele duram +{ $turns } turnos.
ghost-stoke = As chamas dele: +{ $amount } e +{ $turns } turnos.
ghost-detonate = Apague as chamas: cause o dobro do que restava.
ghost-spread = As chamas dele se espalham.
ghost-cleanse = Cure seus males.
ghost-strip = Antes, tire escudo e bônus.
ghost-exile-first = Exile sua carta da esquerda.
ghost-pierces = Ignora escudo e armadura.
ghost-one-use = Uma vez por luta.
ghost-drains = Causa { $amount } e cura a vida que tirar.
ghost-rages = Os ataques dele causam +{ $amount } daqui em diante.
ghost-summons = Invoca: { $enemy }.
ghost-webs = Põe uma Teia no seu baralho.
ghost-status-burn = Chamas
ghost-status-poison = Veneno
ghost-status-weak = Fraco
ghost-status-exposed = Exposto
ghost-status-stun = Atordoado
ghost-status-mend = Alívio
ghost-status-ward = Amparo
ghost-status-might = Força
ghost-status-thorns = Espinhos
ghost-status-mirror = Espelho
ghost-means-burn = Chamas: dano de fogo a cada turno, apesar do escudo.
ghost-means-poison = Veneno: dano a cada turno, apesar do escudo.
ghost-means-weak = Fraco: causa esse tanto a menos por golpe.
ghost-means-exposed = Exposto: sofre esse tanto a mais por golpe.
ghost-means-stun = Atordoado: não joga nenhuma carta.
ghost-means-mend = Alívio: cura esse tanto a cada turno.
ghost-means-ward = Amparo: esse tanto de escudo a cada turno.
ghost-means-might = Força: causa esse tanto a mais por golpe.
ghost-means-thorns = Espinhos: cada golpe em quem os tem fere o atacante.
ghost-means-mirror = Espelho: metade de cada golpe volta.
ghost-means-shield = O escudo recebe o dano primeiro, até o próximo turno de quem o tem.
ghost-means-held = Cartas não jogadas ficam na mão. Contam até { $most } turnos.
ghost-means-exile = Uma carta exilada fica fora até a luta acabar.

## What equipment and items do

ghost-perk-life = Vida +{ $amount }.
ghost-perk-opening = A primeira carta do turno causa +{ $amount }.
ghost-perk-flurry = Da quarta carta do turno em diante, cause +{ $amount }.
ghost-perk-patience = Cartas guardadas de outro turno causam +{ $amount }.
ghost-perk-burn = Suas chamas causam +{ $amount }.
ghost-perk-shield = Escudo { $amount } a cada turno.
ghost-perk-thorns = Quem acerta você sofre { $amount }.
ghost-perk-first-draw =
    { $count ->
        [1] Sua primeira mão tem { $amount } carta a mais.
       *[other] Sua primeira mão tem { $amount } cartas a mais.
    }
ghost-perk-rest = Cure { $amount } após cada luta.
ghost-perk-greed = Ache { $amount }% mais moedas.
ghost-perk-wary = Você nunca cai em emboscada.
ghost-perk-card = Põe { $card } no seu baralho.
ghost-item-dexterity = Mão de cinco na próxima luta.
ghost-item-escape = Encerra a descida. Você volta ao acampamento com tudo o que achou.
ghost-item-repel = Afasta os inimigos por { $steps } passos.
ghost-item-lure = Atrai um tipo de inimigo neste andar.
ghost-item-key = Abre uma porta trancada. Some ao sair da masmorra.
ghost-item-permit = Abre um cofre. Some ao sair da masmorra.
ghost-item-material = Para a forja.
ghost-school-plain = Carta
ghost-school-ember = Brasa
ghost-school-poltergeist = Poltergeist
ghost-school-vigil = Vigília
ghost-slot-weapon = Arma
ghost-slot-cloak = Capa
ghost-slot-charm = Amuleto
ghost-kind-consumable = Consumível
ghost-kind-exploration = Exploração
ghost-kind-material = Material
ghost-kind-and-skill = { $kind } · Perícia { $skill }

## The deck and the bag

ghost-deck = Baralho
ghost-cards = Cartas
ghost-equipment = Equipamento
ghost-collection = Coleção
ghost-deck-count = Baralho · { $count } de { $most }
ghost-nothing-spare = Nada sobrando ainda. Há mais em baús, lutas e no mercado.
ghost-extra-cards = Do equipamento: { $cards }
ghost-deck-hint = De 15 a 20 cartas, no máximo duas iguais, até Perícia { $skill }. Toque em uma.
ghost-equipment-hint = Uma arma, uma capa e um amuleto.
ghost-add = Pôr no baralho
ghost-remove = Tirar do baralho
ghost-equip = Equipar
ghost-unequip = Tirar
ghost-in-deck = No baralho
ghost-worn = Em uso
ghost-needs-skill = Requer Perícia { $skill }
ghost-deck-full = O baralho está cheio
ghost-deck-short = Ponha outra carta antes
ghost-deck-copies = Já há duas no baralho
ghost-none-spare = Nenhuma sobrando
ghost-not-here = Aqui não
ghost-bag = Bolsa
ghost-consumables = Consumíveis
ghost-exploration-items = Para explorar
ghost-materials = Materiais
ghost-bag-empty = Sua bolsa está vazia.
ghost-bag-hint = Toque em algo para ler ou usar.
ghost-bag-full = Não cabe mais nada
ghost-use = Usar { $thing }
ghost-lure = Atrair: { $enemy }
ghost-use-below = Para usar na masmorra
ghost-life-full = Sua vida está cheia
ghost-not-now = Agora não

## The market and the forge

ghost-market = Mercado
ghost-buy = Comprar
ghost-sell = Vender
ghost-specials = Especiais
ghost-supplies = Suprimentos
ghost-basics = Cartas básicas
ghost-to-spare = Sobrando
ghost-buy-hint = Só há um de cada especial.
ghost-sell-hint = O mercado compra tudo o que você não usa.
ghost-buy-for = Comprar por { $count }
ghost-sell-for = Vender por { $count }
ghost-sold-out = Esgotado
ghost-coins-short =
    { $count ->
        [1] Falta
       *[other] Faltam
    } { ghost-coins }
ghost-you-have =
    { $count ->
        [0] Você não tem.
       *[other] Você tem { $count }.
    }
ghost-beyond-skill = Sua Perícia é só { $skill }, então vai ter que esperar.
ghost-forge = Forja
ghost-recipes = Receitas
ghost-copies = Copiar uma carta
ghost-forge-hint = Os materiais vêm de baús e lutas. As cartas do seu baralho nunca são gastas.
ghost-copies-hint = A forja copia qualquer carta que você tenha.
ghost-amount = { $count } × { $thing }
ghost-missing = Falta: { $things }
ghost-made-from = Com { $things }
ghost-ingredients = Ingredientes
ghost-ingredient = { $thing } { $have }/{ $need }
ghost-ingredients-missing = Faltam ingredientes
ghost-forge-for =
    { $coins ->
        [0] Forjar { $thing }
       *[other] Forjar { $thing } por { $coins }
    }

## The save

ghost-save-damaged = Um jogo salvo estava danificado
ghost-save-fell-back = { $cause } Ele foi guardado como { $file }, e o último em bom estado foi aberto. No máximo uma jogada se perdeu.
ghost-save-began-anew = { $cause } Ele foi guardado como { $file }. Não havia outro em bom estado, então este fantasma é novo; pelo menu dá para importar um que você exportou.
ghost-save-no-space = Um jogo salvo está danificado e não pôde ser guardado à parte, então nada mudou: { $cause }
ghost-fault-foreign = Isto não é um jogo salvo de Ghost Dungeon.
ghost-fault-large = Isto é grande demais para ser um jogo salvo de Ghost Dungeon.
ghost-fault-newer = Este jogo salvo está no formato { $format }, que exige um Parlour mais novo.
ghost-fault-damaged = Parte deste jogo salvo está faltando ou foi alterada.
ghost-transfer = Transferir seu fantasma
ghost-export = Exportar
ghost-import = Importar
ghost-save-text = Seu jogo salvo, em texto
ghost-export-hint = Aqui estão seu fantasma e a descida em andamento, se houver. Envie para o outro aparelho e importe lá.
ghost-copy-save = Copiar como texto
ghost-save-file = Salvar como arquivo
ghost-paste-save = Cole um jogo salvo aqui
ghost-open-file = Abrir um arquivo
ghost-import-text = Importar este texto
ghost-file-unread = Não foi possível ler esse arquivo.
ghost-bring-back = Trazer de volta o fantasma substituído
ghost-replace-title = Substituir seu fantasma?
ghost-replace-text = Um fantasma de nível { $new } toma o lugar do seu, de nível { $old }, que pode ser recuperado até a próxima importação.
ghost-replace = Substituir
ghost-imported = Seu fantasma chegou.

## The daily dungeon

ghost-daily = Masmorra do dia
ghost-daily-hint = Hoje igual para todos, e com ranking
ghost-daily-text = Todos recebem a mesma masmorra e o fantasma inicial. Sua primeira descida do dia vale para o ranking, e os amigos podem assistir pelo código.
ghost-daily-needs-server = A masmorra do dia precisa de um servidor.
ghost-daily-choose-server = Escolher um servidor
ghost-daily-day = Dia
ghost-today = Hoje
ghost-yesterday = Ontem
ghost-daily-ranking = Ranking
ghost-daily-loading = Carregando o ranking…
ghost-daily-nobody = Ninguém terminou esta.
ghost-daily-won = Venceu
ghost-daily-floor = Andar { $floor }
ghost-daily-ends =
    { $hours ->
        [0] Uma nova masmorra abre em menos de uma hora.
        [1] Uma nova masmorra abre em cerca de uma hora.
       *[other] Uma nova masmorra abre em cerca de { $hours } horas.
    }
ghost-daily-play = Jogar a de hoje
ghost-daily-practise = Jogar de novo, para treinar
ghost-daily-continue = Continuar sua descida
ghost-daily-ranked = Vale ranking
ghost-daily-practice = Treino
ghost-daily-late = Tarde demais para o ranking
ghost-room-and-standing = { $code } · { $standing }
