ghost-dungeon-title = Ghost Dungeon
ghost-dungeon-pitch = Un fantasmita, cinco pisos hacia abajo y un mazo de malas sorpresas. Te espera mientras juegas con amigos.
ghost-dungeon-bot-easy = Juega todas sus cartas en orden
ghost-dungeon-bot-normal = Planea sus combates
ghost-dungeon-workshop = Al campamento
ghost-dungeon-workshop-hint = Tu héroe, tu mazo y el mercado
ghost-plain-descent = Un descenso
ghost-starting-hero = Con el héroe inicial. Tus amigos pueden mirar.

## How to play

ghost-rules-goal = Baja cinco pisos. Un jefe guarda cada escalera, y las escaleras solo bajan.
ghost-rules-walking = Toca adónde ir, mantén y arrastra, o usa las flechas. El botón dorado, o la E, hace lo que tengas más cerca.
ghost-rules-enemies = Los enemigos te persiguen si te acercas. Dales la cara: el que te alcanza por la espalda golpea primero.
ghost-rules-fight = Las cartas no cuestan nada. Juega las que quieras; luego los enemigos juegan lo que muestran y robas hasta tener cuatro.
ghost-rules-timing = El orden y el momento importan: unas cartas potencian a la siguiente y otras crecen en tu mano. Mantén pulsada una carta o un enemigo para ver su texto. Desde el turno { $turn }, los enemigos se hacen más fuertes.
ghost-rules-deck = Un mazo tiene de 15 a 20 cartas, como mucho dos iguales y ninguna por encima de tu Pericia. Cámbialo cuando quieras fuera de combate.
ghost-rules-defeat = Si caes, pierdes lo que encontraste al bajar, pero nunca la experiencia. Un Hilo de regreso te devuelve con todo.

## The hero

ghost-hero = Tu fantasma
ghost-life = Vida { $life } de { $most }
ghost-coins =
    { $count ->
        [one] 1 moneda
       *[other] { $count } monedas
    }
ghost-keys =
    { $count ->
        [one] 1 llave
       *[other] { $count } llaves
    }
ghost-level-and-skill = Nivel { $level } · Pericia { $skill }
ghost-to-next-level = { $count } de experiencia para subir de nivel

## The camp

ghost-camp = El campamento
ghost-descend = Descender
ghost-record =
    { $descents ->
        [0] La mazmorra espera. Para cuando quieras.
       *[other] { $wins ->
            [0] Tu récord es el piso { $deepest } de 5.
            [one] Has conquistado la mazmorra una vez.
           *[other] Has conquistado la mazmorra { $wins } veces.
        }
    }
ghost-home = Inicio (se guarda tu avance)
ghost-give-up = Abandonar el descenso
ghost-give-up-title = ¿Abandonar?
ghost-to-friends = Volver a la sala { $code }
ghost-friends-started = La partida de tus amigos ya empezó.

## Exploring

ghost-floor-and-rooms =
    Piso { $floor } · { $rooms ->
        [one] 1 sala
       *[other] { $rooms } salas
    }
ghost-map = Mapa
ghost-places = Lugares
ghost-steps-away =
    { $count ->
        [0] Aquí
        [one] 1 paso
       *[other] { $count } pasos
    }
ghost-needs = Requiere: { $thing }
ghost-locked = Con llave
ghost-vault = Cámara
ghost-charm-dexterity = Mano de 5
ghost-charm-repellent = Repelente: hasta { $steps } pasos
ghost-charm-lure = Cebo: { $enemy }
ghost-go-there = Ir allí
ghost-go-pick-up = Recoger { $thing }
ghost-go-chest = Abrir el cofre
ghost-go-door = Abrir la puerta
ghost-go-unlock = Abrir con llave
ghost-go-vault = Abrir la cámara
ghost-go-merchant = Visitar al mercader
ghost-go-anvil = Usar el yunque
ghost-go-stairs = Bajar la escalera
ghost-go-enemy = Luchar con la sombra
ghost-go-enemies = Luchar con las sombras
ghost-go-guardian = Enfrentar al jefe
ghost-picked-up = Encontraste: { $thing }.
ghost-line-watching = Estás mirando.
ghost-line-first-step = Toca adónde ir, o mantén y arrastra.
ghost-line-chased = Te vio. ¡No le des la espalda!
ghost-line-no-key = Está cerrada, y no tienes llave.
ghost-line-no-permit = La cámara solo se abre con un Permiso.
ghost-line-drink = Te desvaneces. Llevas una poción en la bolsa.
ghost-line-escape = Te desvaneces. Tu Hilo de regreso salvaría tus hallazgos.
ghost-line-enemy = Algo espera en la penumbra.
ghost-line-enemies = Varias cosas esperan en la penumbra.
ghost-line-guardian = El jefe guarda la escalera. Prepárate.
ghost-line-stairs = La escalera solo baja.
ghost-line-last-stairs = Un último tramo y la mazmorra es tuya.
ghost-line-chest = Nadie ha abierto ese cofre.
ghost-line-lying = Algo brilla en el suelo.
ghost-line-locked = Ver qué hay dentro te costará una llave.
ghost-line-vault = Tu Permiso abriría la cámara.
ghost-line-vault-opened = El sello se rompe. Sírvete.
ghost-line-door = ¿Qué habrá tras la puerta?
ghost-line-quiet = Todo está en calma.

## Fights

ghost-floor-and-turn = Piso { $floor } · turno { $turn }
ghost-enemies = Enemigos
ghost-foe = { $name }, vida { $life } de { $most }. { $will }
ghost-ambush = ¡Emboscada!
ghost-end-turn = Pasar turno
ghost-play = Jugar { $card }
ghost-choose-card = Elige una carta
ghost-enemies-play = Espera…
ghost-first-turn = Las cartas son gratis. Juega las que quieras.
ghost-second-fight = Toca un enemigo para ver qué jugará.
ghost-incoming =
    { $damage ->
        [0] No viene ningún daño.
       *[other] Recibirás { $damage } de daño.
    }
ghost-impatient = Se impacientan y son más fuertes cada turno.
ghost-exiled = { $card } va al exilio en este combate.
ghost-joins = { $enemy } se une al combate.
ghost-blocked = Bloqueado
ghost-held-for = Turnos en mano: { $turns }
ghost-intent-attack = Ataque
ghost-intent-drain = Drenar
ghost-intent-shield = Escudo
ghost-intent-summon = Invocar
ghost-intent-web = Tela
ghost-intent-rage = Furia
ghost-will-play = Jugará: { $card }
ghost-weak-to = Recibe el doble de daño de { $element }.
ghost-armour = Armadura: recibe { $amount } menos por golpe.
ghost-rank-normal = Enemigo
ghost-rank-mini-boss = Minijefe
ghost-rank-boss = Jefe
ghost-trick-retinue = Recibe la mitad de cada golpe mientras quede un sirviente en pie.
ghost-trick-splits = A mitad de vida suelta dos limos.
ghost-trick-shushes = La última carta que juegas cada turno va al exilio.
ghost-trick-heat = Tras { $cards } cartas en un turno, cada una más te quema por { $damage }.
ghost-trick-mirror = Con su espejo en alto, la mitad de cada golpe vuelve contra ti.
ghost-piles = Tus cartas: { $count } por robar
ghost-your-cards = Tus cartas
ghost-piles-hint = Se roba solo hasta agotar el mazo. La vez siguiente se barajan antes los descartes.
ghost-pile-deck = Por robar
ghost-pile-played = Jugadas este turno
ghost-pile-discards = Descartes
ghost-pile-exiled = Fuera de este combate

## Spoils and endings

ghost-victory = Victoria
ghost-in-the-chest = En el cofre
ghost-deeper = Más hondo que nunca
ghost-experience-gained = { $count } de experiencia
ghost-levelled-up = ¡Nivel { $level }! Suben tu vida y tu Pericia.
ghost-go-on = Seguir
ghost-won = ¡La mazmorra es tuya!
ghost-escaped = En casa y a salvo
ghost-defeated = Te desvaneces
ghost-gave-up = De vuelta a la superficie
ghost-finds-kept = Conservas todo lo que encontraste, salvo llaves y permisos.
ghost-finds-lost = Pierdes lo que encontraste en este descenso. Conservas tu experiencia y el mazo con el que saliste.
ghost-figure-depth = Piso alcanzado
ghost-figure-fights = Combates ganados
ghost-figure-experience = Experiencia
ghost-figure-score = Puntos
ghost-to-camp = Al campamento

## What cards do

ghost-deal = Inflige { $damage }.
ghost-deal-all = Inflige { $damage } a todos.
ghost-of-element = { $damage } de { $element }
ghost-times = { $damage } × { $hits }
ghost-heal = Cura { $amount }.
ghost-healing = Cura { $amount }
ghost-more = +{ $amount }
ghost-shield = Escudo { $amount }
ghost-plus-shield = Más tu escudo.
ghost-plus-attack = Inflige lo que te infligiría.
ghost-per-nothing = { $what }.
ghost-per-cards-played = { $what } por carta jugada.
ghost-per-turns-held = { $what } por turno en mano.
ghost-per-last-card = { $what } si es tu última carta.
ghost-per-own-shield = { $what } por punto de tu escudo.
ghost-per-burning-enemies = { $what } por enemigo que arda.
ghost-per-attackers = { $what } por atacante.
ghost-per-target-burning = { $what } si arde.
ghost-per-target-wounded = { $what } si está medio muerto.
ghost-per-target-attacks = { $what } si va a atacar.
ghost-per-target-rests = { $what } si no va a atacar.
ghost-per-target-attack = { $what } por punto de su ataque.
ghost-lasting =
    { $status } { $amount }, { $turns ->
        [one] 1 turno
       *[other] { $turns } turnos
    }.
ghost-lasting-plain =
    { $status }, { $turns ->
        [one] 1 turno
       *[other] { $turns } turnos
    }.
ghost-on-you = Tú: { $effect }
ghost-cost = Pierdes { $amount } de vida.
ghost-draw = Roba { $count }.
ghost-feed = Tu próximo ataque hace +{ $amount }.
ghost-echo = Tu próxima carta se repite.
ghost-stoke-hotter = Su ardor hace +{ $amount }.
ghost-stoke-longer = Su ardor dura +{ $turns } turnos.
ghost-stoke = Su ardor hace +{ $amount } y dura +{ $turns } turnos.
ghost-detonate = Agota su ardor: inflige el doble de lo que quedaba.
ghost-spread = Su ardor se propaga.
ghost-cleanse = Cura tus males.
ghost-strip = Antes pierde escudo y mejoras.
ghost-exile-first = Exilia tu carta izquierda.
ghost-pierces = Ignora escudo y armadura.
ghost-one-use = Una por combate.
ghost-drains = Inflige { $damage } y se cura la vida que quite.
ghost-rages = Desde ahora sus ataques hacen +{ $amount }.
ghost-summons = Invoca: { $enemy }.
ghost-webs = Pone una Telaraña sobre tu mazo.
ghost-element-fire = fuego
ghost-element-water = agua
ghost-element-light = luz
ghost-status-burn = Ardor
ghost-status-poison = Veneno
ghost-status-weak = Débil
ghost-status-exposed = Expuesto
ghost-status-stun = Aturdido
ghost-status-mend = Alivio
ghost-status-ward = Amparo
ghost-status-might = Fuerza
ghost-status-thorns = Espinas
ghost-status-mirror = Espejo
ghost-means-burn = Ardor: daño de fuego cada turno, pese al escudo.
ghost-means-poison = Veneno: daño cada turno, pese al escudo.
ghost-means-weak = Débil: cada golpe inflige esa cantidad menos.
ghost-means-exposed = Expuesto: recibe esa cantidad más por golpe.
ghost-means-stun = Aturdido: no juega ninguna carta.
ghost-means-mend = Alivio: cura esa cantidad cada turno.
ghost-means-ward = Amparo: esa cantidad de escudo cada turno.
ghost-means-might = Fuerza: cada golpe inflige esa cantidad más.
ghost-means-thorns = Espinas: cada golpe a quien las lleva hiere al atacante.
ghost-means-mirror = Espejo: la mitad de cada golpe rebota.
ghost-means-shield = El escudo recibe el daño primero, hasta el próximo turno de quien lo lleva.
ghost-means-held = Las cartas sin jugar se quedan en la mano. Cuentan hasta { $most } turnos.
ghost-means-exile = Una carta exiliada queda fuera hasta el final del combate.

## What equipment and items do

ghost-perk-life = Vida +{ $amount }.
ghost-perk-opening = La primera carta del turno hace +{ $amount }.
ghost-perk-flurry = Desde la cuarta carta del turno, haces +{ $amount }.
ghost-perk-patience = Las cartas guardadas de otro turno hacen +{ $amount }.
ghost-perk-burn = El ardor que causas hace +{ $amount }.
ghost-perk-shield = Escudo { $amount } cada turno.
ghost-perk-thorns = Quien te golpea recibe { $amount }.
ghost-perk-first-draw = Tu primera mano tiene { $amount } cartas más.
ghost-perk-rest = Cura { $amount } tras cada combate.
ghost-perk-greed = Encuentras un { $amount } % más de monedas.
ghost-perk-wary = Nunca te emboscan.
ghost-perk-card = Añade { $card } a tu mazo.
ghost-item-dexterity = Mano de cinco en el próximo combate.
ghost-item-escape = Termina el descenso. Vuelves al campamento con todo lo que encontraste.
ghost-item-repel = Aleja a los enemigos durante { $steps } pasos.
ghost-item-lure = Atrae a un tipo de enemigo en este piso.
ghost-item-key = Abre una puerta cerrada. Se pierde al salir de la mazmorra.
ghost-item-permit = Abre una cámara. Se pierde al salir de la mazmorra.
ghost-item-material = Para la forja.
ghost-school-plain = Carta
ghost-school-ember = Brasa
ghost-school-poltergeist = Poltergeist
ghost-school-vigil = Vigilia
ghost-slot-weapon = Arma
ghost-slot-cloak = Capa
ghost-slot-charm = Amuleto
ghost-kind-consumable = Consumible
ghost-kind-exploration = Exploración
ghost-kind-material = Material
ghost-kind-and-skill = { $kind } · Pericia { $skill }

## The deck and the bag

ghost-deck = Mazo
ghost-cards = Cartas
ghost-equipment = Equipo
ghost-collection = Colección
ghost-deck-count = Mazo · { $count } de { $most }
ghost-nothing-spare = Aún no te sobra nada. Hay más en cofres, combates y el mercado.
ghost-extra-cards = Del equipo: { $cards }
ghost-deck-hint = De 15 a 20 cartas, máximo dos iguales, hasta Pericia { $skill }. Toca una.
ghost-equipment-hint = Un arma, una capa y un amuleto.
ghost-add = Añadir al mazo
ghost-remove = Sacar del mazo
ghost-equip = Equipar
ghost-unequip = Quitar
ghost-in-deck = En el mazo
ghost-worn = En uso
ghost-needs-skill = Requiere Pericia { $skill }
ghost-deck-full = El mazo está lleno
ghost-deck-short = Añade antes otra carta
ghost-deck-copies = Ya hay dos en el mazo
ghost-none-spare = No te sobra ninguna
ghost-not-here = Aquí no
ghost-bag = Bolsa
ghost-consumables = Consumibles
ghost-exploration-items = Para explorar
ghost-materials = Materiales
ghost-bag-empty = Tu bolsa está vacía.
ghost-bag-hint = Toca algo para leerlo o usarlo.
ghost-bag-full = No puedes llevar más
ghost-use = Usar { $thing }
ghost-lure = Atraer: { $enemy }
ghost-use-below = Se usa en la mazmorra
ghost-life-full = Tu vida está al máximo
ghost-not-now = Ahora no

## The market and the forge

ghost-market = Mercado
ghost-buy = Comprar
ghost-sell = Vender
ghost-specials = Especiales
ghost-supplies = Provisiones
ghost-basics = Cartas básicas
ghost-to-spare = De sobra
ghost-buy-hint = Solo hay uno de cada especial.
ghost-sell-hint = El mercado compra todo lo que no uses.
ghost-buy-for = Comprar por { $count }
ghost-sell-for = Vender por { $count }
ghost-sold-out = Agotado
ghost-coins-short =
    { $count ->
        [one] Te falta
       *[other] Te faltan
    } { ghost-coins }
ghost-you-have =
    { $count ->
        [0] No tienes.
       *[other] Tienes { $count }.
    }
ghost-beyond-skill = Tu Pericia es solo { $skill }, así que tendrá que esperar.
ghost-forge = Forja
ghost-recipes = Recetas
ghost-copies = Copiar una carta
ghost-forge-hint = Los materiales salen de cofres y combates. Las cartas de tu mazo nunca se gastan.
ghost-copies-hint = La forja puede copiar cualquier carta que tengas.
ghost-amount = { $count } × { $thing }
ghost-missing = Falta: { $things }
ghost-made-from = Con { $things }
ghost-ingredients = Ingredientes
ghost-ingredient = { $thing } { $have }/{ $need }
ghost-ingredients-missing = Faltan ingredientes
ghost-forge-for =
    { $coins ->
        [0] Forjar { $thing }
       *[other] Forjar { $thing } por { $coins }
    }

## The save

ghost-save-damaged = Una partida guardada estaba dañada
ghost-save-fell-back = No se pudo abrir una partida guardada: { $cause }. Se apartó como { $file } y se abrió la última en buen estado. Se pierde como mucho una jugada.
ghost-save-began-anew = No se pudo abrir tu partida guardada: { $cause }. Se apartó como { $file }. No había ninguna en buen estado, así que este fantasma es nuevo; desde el menú puedes importar una que hayas exportado.
ghost-save-no-space = Una partida guardada está dañada y no se pudo apartar, así que no se cambió nada: { $cause }
ghost-fault-foreign = no es una partida de Ghost Dungeon
ghost-fault-large = es demasiado grande para ser una partida de Ghost Dungeon
ghost-fault-newer = está en el formato { $format }, que necesita un Parlour más reciente
ghost-fault-damaged = le falta una parte o fue modificada
ghost-transfer = Trasladar tu fantasma
ghost-export = Exportar
ghost-import = Importar
ghost-save-text = Tu partida, como texto
ghost-export-hint = Aquí van tu fantasma y el descenso en curso, si lo hay. Envíalo al otro dispositivo e impórtalo allí.
ghost-copy-save = Copiar como texto
ghost-save-file = Guardar como archivo
ghost-paste-save = Pega aquí una partida
ghost-open-file = Abrir un archivo
ghost-import-text = Importar este texto
ghost-import-failed = No se puede importar: { $cause }.
ghost-file-unread = No se pudo leer ese archivo.
ghost-bring-back = Recuperar el fantasma sustituido
ghost-replace-title = ¿Sustituir tu fantasma?
ghost-replace-text = Un fantasma de nivel { $new } sustituye al tuyo, de nivel { $old }, que podrás recuperar hasta la próxima importación.
ghost-replace = Sustituir
ghost-imported = Tu fantasma llegó.

## The daily dungeon

ghost-daily = Mazmorra del día
ghost-daily-hint = Hoy igual para todos, y con clasificación
ghost-daily-text = Todos reciben la misma mazmorra y el fantasma inicial. Tu primer descenso del día puntúa, y tus amigos pueden verlo con su código.
ghost-daily-needs-server = La mazmorra del día necesita un servidor.
ghost-daily-choose-server = Elegir un servidor
ghost-daily-day = Día
ghost-today = Hoy
ghost-yesterday = Ayer
ghost-daily-ranking = Clasificación
ghost-daily-loading = Cargando la clasificación…
ghost-daily-nobody = Nadie ha terminado esta.
ghost-daily-won = Ganó
ghost-daily-floor = Piso { $floor }
ghost-daily-ends =
    { $hours ->
        [0] Habrá una mazmorra nueva en menos de una hora.
        [one] Habrá una mazmorra nueva en una hora, más o menos.
       *[other] Habrá una mazmorra nueva en unas { $hours } horas.
    }
ghost-daily-play = Jugar la de hoy
ghost-daily-practise = Repetir, para practicar
ghost-daily-continue = Seguir tu descenso
ghost-daily-ranked = Puntúa
ghost-daily-practice = Práctica
ghost-daily-late = Demasiado tarde para puntuar
ghost-room-and-standing = { $code } · { $standing }
