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
ghost-needs-key = Requiere una Llave
ghost-needs-permit = Requiere un Permiso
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
ghost-foe = { $name }, vida { $life } de { $most }.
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
ghost-forecast = Quitaría { $damage }.
ghost-held-for = Turnos en mano: { $turns }
ghost-intent-attack = Ataque
ghost-intent-drain = Drenar
ghost-intent-shield = Escudo
ghost-intent-summon = Invocar
ghost-intent-web = Tela
ghost-intent-rage = Furia
ghost-will-play = Jugará: { $card }
ghost-weak-to =
    { $element ->
        [fire] Recibe el doble de daño de fuego.
        [water] Recibe el doble de daño de agua.
       *[light] Recibe el doble de daño de luz.
    }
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

## Read out to a screen reader

ghost-told-arrived = Piso { $floor }: { $name }.
ghost-told-door = La puerta se abre.
ghost-told-fight = Empieza un combate. Enemigos: { $enemies }.
ghost-told-ambush = ¡Emboscada! Estos enemigos golpean primero: { $enemies }.
ghost-told-turn = Turno { $turn }.
ghost-told-drew = Robas { $cards }.
ghost-told-played = Juegas { $card }.
ghost-told-enemy-plays = { $enemy } juega: { $card }
ghost-told-enemy-stunned = { $enemy } sufre aturdimiento y no juega ninguna carta.
ghost-told-hurt =
    { $amount ->
        [0] Tu escudo bloquea el golpe.
       *[other] Pierdes { $amount } de vida y te quedas con { $life }.
    }
ghost-told-enemy-hurt =
    { $amount ->
        [0] { $enemy } bloquea el golpe.
       *[other] { $enemy } pierde { $amount } de vida y se queda con { $life }.
    }
ghost-told-enemy-falls = { $enemy } cae.
ghost-told-healed = Te curas { $amount } y tienes { $life } de vida.
ghost-told-enemy-healed = { $enemy } se cura { $amount } y tiene { $life } de vida.
ghost-told-shielded = Tu escudo es de { $shield }.
ghost-told-affected = Sobre ti: { $effect }
ghost-told-enemy-affected = Sobre { $enemy }: { $effect }

## A beginner’s tips

ghost-tip-explore = El botón dorado hace lo que tengas más cerca. El mapa muestra todos los lugares a los que puedes ir.
ghost-tip-enemy = Ve hacia un enemigo para golpear primero. Si te alcanza por la espalda, golpea él.
ghost-tip-lock = Una llave abre una cerradura cualquiera. Guardan tesoros y atajos, nunca el único camino.
ghost-tip-vault = Una cámara guarda los mejores hallazgos. Hace falta un Permiso; una llave no sirve.
ghost-tip-fading = Si caes, pierdes los hallazgos de este descenso. Abre la bolsa para curarte o volver con ellos.
ghost-tip-guardian = En combate no puedes huir ni beber. Cúrate y ordena tu mazo antes del jefe.
ghost-tip-stairs = No se puede volver a subir. Visita antes al mercader y el yunque, si los necesitas.
ghost-tip-finds = Una carta que encuentres no hace nada hasta que la añadas a tu mazo.
ghost-tip-incoming = Al acabar tu turno, los enemigos te harán { $damage } de daño. Escúdate o acaba antes con un atacante.
ghost-tip-covered = Tu escudo cubre todo lo que viene. Las cartas que no juegues se quedan en tu mano.
ghost-tip-safe = Nadie ataca este turno, así que un escudo no serviría. Las cartas que no juegues se quedan en tu mano.
ghost-tip-on-you = Esta carta se juega sobre ti.
ghost-tip-no-damage = Ahora mismo, { $enemy } no pierde vida con esto.
ghost-tip-finishes = { $enemy } caería con esta carta.
ghost-tip-damage = { $enemy } recibiría { $damage } con esta carta.
ghost-tip-skill = Cada nivel sube tu Pericia en uno. Los combates y los pisos nuevos dan experiencia.
ghost-tip-deck-full = Un mazo tiene como mucho 20 cartas. Saca antes una.
ghost-tip-deck-short = Un mazo necesita al menos 15 cartas: mete la nueva antes de sacar la vieja.
ghost-tip-copies = En un mazo caben como mucho dos iguales. El mercado compra el resto.
ghost-tip-coins = Las monedas salen de combates y cofres, y de vender lo que no usas.
ghost-tip-ingredients = Solo cuenta lo que te sobra: no lo que está en tu mazo o en uso.

## The lesson

ghost-lesson-walk = Eres un fantasma con cinco pisos por conquistar. Toca el suelo para caminar, o usa las flechas.
ghost-lesson-door = El botón dorado siempre hace lo que tengas más cerca. Úsalo para abrir la puerta.
ghost-lesson-enemy = Esa sombra es un enemigo. Ve hacia ella para golpear primero.
ghost-lesson-card = El esqueleto muestra su próxima jugada: un ataque de 4. { ghost-thing-veil } bloquea justo eso. Tócalo dos veces.
ghost-lesson-turn = Las cartas son gratis. Juega tus ataques, guarda { ghost-thing-soul-sucker } hasta que te hieran y pasa el turno.
ghost-lesson-finish = Cada turno robas hasta tener cuatro cartas. Termina el combate.
ghost-lesson-chest = Los combates dan experiencia, y los cofres, monedas y cartas. Abre este cofre.
ghost-lesson-deck = Las cartas que encuentres se añaden con el botón del mazo. Las pociones están en la bolsa, al lado.
ghost-lesson-farewell = Vence al jefe de cada piso para bajar. Si caes, pierdes tus hallazgos, pero no la experiencia. Tu fantasma te espera en el campamento.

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

ghost-deal =
    { $element ->
        [fire] Inflige { $amount } de fuego.
        [water] Inflige { $amount } de agua.
        [light] Inflige { $amount } de luz.
       *[none] Inflige { $amount }.
    }
ghost-deal-all =
    { $element ->
        [fire] { $amount } de fuego a todos.
        [water] { $amount } de agua a todos.
        [light] { $amount } de luz a todos.
       *[none] Inflige { $amount } a todos.
    }
ghost-heal = Cura { $amount }.
ghost-heal-per-burning-enemies = Cura { $amount } por enemigo que arda.
ghost-shield = Escudo { $amount }.
ghost-shield-per-attackers = Escudo { $amount } por atacante.
ghost-shield-per-burning-enemies = Escudo { $amount } por enemigo que arda.
ghost-shield-per-cards-played = Escudo { $amount } por carta jugada.
ghost-shield-per-turns-held = Escudo { $amount } por turno en mano.
ghost-more-per-cards-played = +{ $amount } por carta jugada.
ghost-more-per-turns-held = +{ $amount } por turno en mano.
ghost-more-per-last-card = +{ $amount } si es tu última carta.
ghost-more-per-target-burning = +{ $amount } si arde.
ghost-more-per-target-wounded = +{ $amount } si está medio muerto.
ghost-more-per-target-attacks = +{ $amount } si va a atacar.
ghost-more-per-target-rests = +{ $amount } si no va a atacar.
ghost-plus-shield = Más tu escudo.
ghost-plus-attack = Inflige lo que te infligiría.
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
ghost-lasting-on-you = Tú: { ghost-lasting }
ghost-cost = Pierdes { $amount } de vida.
ghost-draw = Roba { $amount }.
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
ghost-drains = Inflige { $amount } y se cura la vida que quite.
ghost-rages = Desde ahora sus ataques hacen +{ $amount }.
ghost-summons = Invoca: { $enemy }.
ghost-webs = Pone una Telaraña sobre tu mazo.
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
ghost-perk-first-draw =
    { $count ->
        [one] Tu primera mano tiene { $amount } carta más.
       *[other] Tu primera mano tiene { $amount } cartas más.
    }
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
ghost-save-fell-back = { $cause } Se apartó como { $file } y se abrió la última en buen estado. Se pierde como mucho una jugada.
ghost-save-began-anew = { $cause } Se apartó como { $file }. No había ninguna en buen estado, así que este fantasma es nuevo; desde el menú puedes importar una que hayas exportado.
ghost-save-no-space = Una partida guardada está dañada y no se pudo apartar, así que no se cambió nada: { $cause }
ghost-fault-foreign = Esto no es una partida de Ghost Dungeon.
ghost-fault-large = Esto es demasiado grande para ser una partida de Ghost Dungeon.
ghost-fault-newer = Esta partida está en el formato { $format }, que necesita un Parlour más reciente.
ghost-fault-damaged = A esta partida le falta una parte, o fue modificada.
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
