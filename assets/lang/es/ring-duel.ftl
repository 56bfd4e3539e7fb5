ring-duel-title = Ring Duel
ring-duel-pitch = Diez cartas cada uno. Uno debe destruir el Anillo, y el otro, encontrar antes a Frodo.
ring-duel-bot-easy = Juega lo que puede pagar
ring-duel-bot-normal = Sopesa cada intercambio
ring-duel-workshop = Editor de mazos
ring-duel-workshop-hint = Crea, guarda y comparte mazos

duel-frodo = Frodo
duel-the-ring = el Anillo
duel-side = Bando
duel-side-fellowship = La Comunidad
duel-side-sauron = Ejército de Sauron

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
duel-card-treebeard = Bárbol
duel-card-bilbo = Bilbo
duel-card-legolas = Legolas
duel-card-haldir = Haldir
duel-card-gimli = Gimli
duel-card-sam = Sam
duel-card-merry = Merry
duel-card-pippin = Pippin
duel-card-gollum = Gollum
duel-card-sauron = Sauron
duel-card-witch-king = Rey Brujo
duel-card-balrog = Balrog
duel-card-berserker = Berserker
duel-card-nazgul = Nazgûl
duel-card-troll = Trol
duel-card-gorbag = Gorbag
duel-card-mumakil = Mûmakil
duel-card-olog-hai = Olog-hai
duel-card-mouth-of-sauron = Boca de Sauron
duel-card-khamul = Khamûl
duel-card-gothmog = Gothmog
duel-card-grishnakh = Grishnákh
duel-card-orc-warrior = Orco guerrero
duel-card-orc-archer = Orco arquero
duel-card-orc-captain = Orco capitán
duel-card-orc-scout = Orco vigía
duel-card-haradrim = Haradrim
duel-card-corsair = Corsario
duel-card-easterling = Hombre del Este
duel-card-mordor-rat = Rata de Mordor
duel-card-flames-of-mount-doom = Llamas del Destino
duel-card-light-of-earendil = Luz de Eärendil
duel-card-charge = Carga
duel-card-healing = Curación
duel-card-valour = Valentía
duel-card-wisdom = Sabiduría
duel-card-darkness = Oscuridad
duel-card-morgul-blade = Hoja de Morgul
duel-card-black-breath = Hálito Negro
duel-card-call-of-mordor = Voz de Mordor
duel-card-ring-of-power = Anillo de Poder
duel-card-orc = Orco
duel-card-ranger = Montaraz
duel-card-orc-guard = Orco guardia
duel-card-ranger-guard = Guardia montaraz

## Card text

duel-effect-damage-enemy = { $amount } de daño a una criatura enemiga.
duel-effect-damage-enemies = { $amount } de daño a cada criatura enemiga.
duel-effect-heal-own = Cura { $amount } a tus criaturas.
duel-effect-heal-frodo = Cura { $amount } a { duel-frodo }.
duel-effect-heal-creature-or-frodo = Cura { $amount } a una criatura o a { duel-frodo }.
duel-effect-draw =
    { $cards ->
        [one] Roba una carta.
       *[other] Roba { $cards } cartas.
    }
duel-effect-draw-cheap =
    { $cards ->
        [one] Roba una carta. Cuesta { $discount } menos.
       *[other] Roba { $cards } cartas. Cuestan { $discount } menos.
    }
duel-effect-summon-orc =
    { $count ->
        [one] Invoca un Orco { $attack }/{ $life }.
        [2] Invoca dos Orcos { $attack }/{ $life }.
       *[other] Invoca { $count } Orcos de { $attack }/{ $life }.
    }
duel-effect-summon-ranger =
    { $count ->
        [one] Invoca un Montaraz { $attack }/{ $life }.
       *[other] Invoca { $count } Montaraces de { $attack }/{ $life }.
    }
duel-effect-strengthen-own = +{ $attack } de ataque a tus criaturas.
duel-effect-strengthen-own-this-turn = +{ $attack } de ataque a tus criaturas este turno.
duel-effect-toughen-own = +{ $life } de vida a tus criaturas.
duel-effect-weaken-enemy = −{ $attack } de ataque a una criatura enemiga.
duel-effect-weaken-enemies = −{ $attack } de ataque a cada criatura enemiga.
duel-effect-weaken-enemies-enemy-turns =
    { $turns ->
        [one] −{ $attack } de ataque a cada criatura enemiga en su próximo turno.
       *[other] −{ $attack } de ataque a cada criatura enemiga en sus próximos { $turns } turnos.
    }
duel-effect-return-enemy = Devuelve una criatura enemiga a la mano.
duel-effect-double-creature = Duplica el ataque de una criatura.
duel-effect-destroy-ring = Destruye el Anillo sin barrera.
duel-kind-token = Ficha
duel-kind-creature-normal = Criatura común
duel-kind-creature-rare = Criatura rara
duel-kind-creature-legendary = Criatura legendaria
duel-kind-spell-normal = Hechizo común
duel-kind-spell-rare = Hechizo raro
duel-kind-spell-legendary = Hechizo legendario
duel-spoken-creature = { $name }, { $kind }, { $cost } de oro, ataque { $attack }, vida { $life }.
duel-spoken-spell = { $name }, { $kind }, { $cost } de oro.
duel-unplayable = Ahora no se puede jugar.

## Decks

duel-starter-company = La Compañía
duel-starter-company-hint = Un poco de todo. Empieza aquí.
duel-starter-riders = Los Jinetes
duel-starter-riders-hint = Golpea primero y no para.
duel-starter-wardens = Los Custodios
duel-starter-wardens-hint = Duros de matar, y pacientes.
duel-starter-horde = La Horda
duel-starter-horde-hint = Más orcos de los que pueden bloquear. Empieza aquí.
duel-starter-wraiths = Los Espectros
duel-starter-wraiths-hint = Deja a { duel-frodo } sin guardias.
duel-starter-monsters = Los Monstruos
duel-starter-monsters-hint = Lentos, y luego enormes.
duel-your-decks = Tus mazos
duel-starter-decks = Mazos iniciales
duel-new-deck = Mazo nuevo
duel-new-deck-name = Mi mazo
duel-imported-name = Mazo de un amigo
duel-deck-name = Nombre del mazo
duel-unfinished = Incompleto: { $count } de { $size } cartas
duel-facts = Valor total { $value }
duel-facts-no-flames = Valor total { $value } · no puede destruir { duel-the-ring }
duel-pool = Cartas para añadir
duel-in-this-deck = En este mazo
duel-remove-card = Sacar { $card }
duel-deck-count = El mazo tiene { $count } de { $size } cartas.
duel-copies-in-deck = Copias en este mazo: { $count }.
duel-unaddable = No se puede añadir.
duel-tally-cards = Cartas
duel-tally-rare = Raras
duel-tally-legendary = Leyendas
duel-tally-value = Valor
duel-curve = Curva de costes
duel-curve-bar = Coste { $cost }: { $count }
duel-no-flames = Sin { duel-card-flames-of-mount-doom } no puedes destruir { duel-the-ring }.
duel-limit-full = En un mazo caben { $most } cartas. Toca una de arriba para sacarla.
duel-limit-legendary = Un mazo tiene como mucho { $most } carta legendaria.
duel-limit-rare = Un mazo tiene como mucho { $most } cartas raras.
duel-limit-copies = Un mazo tiene como mucho { $most } copias de una carta.
duel-limit-pool = Un mazo solo lleva cartas de su bando.
duel-delete = Borrar este mazo
duel-delete-title = ¿Borrar este mazo?
duel-delete-action = Borrar
duel-share = Compartir este mazo
duel-share-hint = Tus amigos escriben este código en su editor de mazos.
duel-code = Código del mazo
duel-copy-code = Copiar código
duel-import = Usar un código
duel-import-action = Añadir este mazo
duel-code-not-found = Ahí no hay ningún código de mazo. Empiezan por RD1.
duel-code-short = Ese código está incompleto. Cópialo entero.
duel-code-damaged = Ese código tiene un error. Revisa cada letra.
duel-code-newer = Ese código es de un Parlour más reciente. Actualiza para usarlo.
duel-decks-unsaved = No se pudo guardar tu mazo: { $cause }
duel-decks-unreadable = No se pueden leer tus mazos guardados. Al guardar uno nuevo, se apartan como decks.unreadable.json.

## The lobby

duel-refill-rules = Reglas de recarga
duel-purse-rules = Reglas de bolsa
duel-sides-by-lot = Bandos a suertes
duel-fellowship-is = { duel-side-fellowship }: { $name }
duel-who-is-fellowship = Quién guía a la Comunidad
duel-gold-option = Oro
duel-refill = Recarga
duel-refill-hint = Tienes 5 de oro en tu primer turno, 6 en el segundo, y así sucesivamente.
duel-purse = Bolsa
duel-purse-hint = Empiezas con 5 de oro y ganas 1 por turno. Lo gastado no vuelve.

## How to play

duel-rules-fellowship = La Comunidad gana si ataca { duel-the-ring } hasta dejar su barrera en 0 y luego lanza { duel-card-flames-of-mount-doom }.
duel-rules-sauron = Sauron gana si mata a { duel-frodo }, a quien solo se puede atacar si la Comunidad no tiene criaturas en juego.
duel-rules-life = O quítale a tu rival sus { $life } de vida. Desde el turno { $turn }, ambos pierden cada vez más vida por turno.
duel-rules-turn = Cada turno, roba una carta si tienes menos de { $hand } y juega lo que puedas pagar, hasta { $row } criaturas en juego. { $gold }
duel-rules-attack = Luego ataca con cualquier criatura que no acabe de llegar. La que ataca no puede bloquear en el próximo turno de tu rival.
duel-rules-block = Cada atacante puede tener un bloqueador. Se golpean a la vez, y el daño permanece. Una calavera indica quién moriría.
duel-rules-look = Toca o arrastra para jugar. Toca otra vez un atacante o bloqueador para retirarlo. Mantén pulsada una carta para leerla.
duel-rules-keys = Con teclado, Tab mueve e Intro elige. Pulsa I sobre una carta para leerla.

## Choosing a deck

duel-you-lead = Tu bando
duel-aim-fellowship = Desgasta la barrera del Anillo y lanza { duel-card-flames-of-mount-doom }.
duel-aim-sauron = Acaba con los guardias de { duel-frodo } y luego mátalo.
duel-choose-deck = Elige un mazo
duel-build = Crear
duel-play-deck = Jugar este mazo
duel-prompt-choosing = { $name } está eligiendo mazo…

## The table

duel-turn = Turno { $number }
duel-your-turn = Tu turno
duel-step-summon = Invocar
duel-step-attack = Atacar
duel-step-block = Bloquear
duel-own-creatures = Tus criaturas
duel-their-creatures = Criaturas de { $name }
duel-table = La mesa
duel-some-creature = una criatura
duel-unit = { $name }. { $standing }
duel-standing = Ataque { $attack }, vida { $life } de { $most }.
duel-passing = Su ataque cambió por ahora.
duel-tired = Sin fuerzas para bloquear.
duel-fresh = Acaba de llegar.
duel-attacking =
    { PERSON($target) ->
        [you] Te ataca.
       *[other] Ataca a { $target }.
    }
duel-attacking-ring = Ataca el Anillo.
duel-blocking = Bloquea a { $attacker }.
duel-blocked-by = Su bloqueador es { $blocker }.
duel-would-die = Moriría.
duel-frodo-exposed = { duel-frodo }, vida { $life }, desprotegido
duel-frodo-guarded = { duel-frodo }, vida { $life }, protegido
duel-ring-label = El Anillo, barrera { $ward }
duel-player-label = { $name }, vida { $life }
duel-threatened = { $label }, daño previsto { $amount }
duel-gold = { $gold } de oro
duel-in-deck = { $count } en mazo
duel-holdings = { $name }: { $gold } de oro, { $hand } en mano, { $deck } en el mazo, { $discards } en descartes
duel-discards = Descartes
duel-counts = { $hand } en mano, { $deck } en el mazo, { $discards } en descartes.
duel-boost = { $attack }/{ $life }

duel-card-and-text = { $card }: { $text }
duel-summon = Invocar por { $cost }
duel-cast = Lanzar por { $cost }
duel-discard = Descartar
duel-pick-target = Elige objetivo
duel-needs-gold = Cuesta { $cost } de oro
duel-no-target = Sin objetivo
duel-row-full = Sin sitio
duel-to-attack = Al ataque
duel-end-turn = Pasar turno
duel-attack-target = A { $target }
duel-attack-ring = Al Anillo
duel-attack-with = Atacar con { $count }
duel-block-with =
    { $count ->
        [0] No bloquear
       *[other] Bloquear con { $count }
    }

duel-prompt-summon = Invoca una criatura o lanza un hechizo.
duel-prompt-spent = No puedes jugar nada más.
duel-prompt-attack = Toca una criatura para atacar.
duel-prompt-more = Añade otra, o toca una para retirarla.
duel-prompt-target = ¿A quién ataca?
duel-prompt-block = Toca una criatura para bloquear.
duel-prompt-lethal = ¡Bloquea o pierdes!
duel-prompt-which = ¿A qué atacante bloquea?
duel-prompt-blocking = { $name } elige bloqueadores…
duel-prompt-discard = Demasiadas cartas. Descarta una.

## What happened

duel-log-starter = El primer turno es para { FORM($name, you: "ti") }.
duel-log-own-turn = Tu turno, con { $gold } de oro.
duel-log-turn = Turno de { $name }, con { $gold } de oro.
duel-log-played =
    { PERSON($actor) ->
        [you] Jugaste { $card }.
       *[other] { $actor } jugó { $card }.
    }
duel-log-aimed =
    { PERSON($actor) ->
        [you] Jugaste { $card } sobre { FORM($target, you: "ti") }.
       *[other] { $actor } jugó { $card } sobre { FORM($target, you: "ti") }.
    }
duel-log-token = { $card } se unió al combate.
duel-log-hit =
    { PERSON($target) ->
        [you] { $by } te hizo { $amount } de daño.
       *[other] { $by } hizo { $amount } de daño a { $target }.
    }
duel-log-hit-ring = { $by } hizo { $amount } de daño al Anillo.
duel-log-damaged =
    { PERSON($target) ->
        [you] Recibiste { $amount } de daño.
       *[other] { $target } recibió { $amount } de daño.
    }
duel-log-healed = { $target } recuperó { $amount }.
duel-log-boosted = { $target } recibió { $change }.
duel-log-destroyed = { $card } cayó.
duel-log-returned = { $card } volvió a la mano.
duel-log-vanished = { $card } desapareció.
duel-log-wearied =
    { PERSON($name) ->
        [you] El largo camino te costó { $amount } de vida.
       *[other] El largo camino le costó { $amount } de vida a { $name }.
    }
duel-log-discarded =
    { PERSON($actor) ->
        [you] Descartaste { $card }.
       *[other] { $actor } descartó { $card }.
    }
duel-end-frodo = { duel-frodo } ha caído.
duel-end-ring = ¡El Anillo fue destruido!
duel-end-sauron-spent = Sauron, agotado, deja caer { duel-the-ring } al fuego.
duel-end-fellowship-spent = No queda nadie que proteja a { duel-frodo }, y cae.
duel-end-surrender = Un bando se rindió.

## For a screen reader: what the table only shows

duel-say-drew = Robaste { $card }.
duel-say-attack =
    { PERSON($target) ->
        [you] { $attacker } te ataca.
       *[other] { $attacker } ataca a { $target }.
    }
duel-say-attack-ring = { $attacker } ataca el Anillo.
duel-say-block = { $blocker } bloquea a { $attacker }.
duel-say-took-back = { $creature } se retira.

## A beginner's tips

duel-tip-deck = Empiezas con cinco de estas diez cartas. Las usadas se barajan de nuevo al agotarse el mazo.
duel-tip-summon = Tienes { $gold } de oro, y el coste está en la esquina de cada carta. Elige una apagada para ver por qué no se puede jugar.
duel-tip-gold = Cuesta { $cost } de oro, y solo tienes { $gold }.
duel-tip-row-full = Ya tienes { $most } criaturas en juego, que es el máximo.
duel-tip-no-target = Este hechizo necesita un objetivo, y no hay ninguno a su alcance.
duel-tip-aim = Elige un objetivo con borde a trazos. Esta carta no alcanza a los demás.
duel-tip-creature = Puede bloquear enseguida y atacar desde tu próximo turno. Su ataque está a la izquierda, y su vida, a la derecha.
duel-tip-spell = Un hechizo actúa una vez y va a tus descartes.
duel-tip-flames-early = El Anillo aún tiene { $ward } de barrera: esto quemaría criaturas, pero no ganaría.
duel-tip-flames-win = Ya no hay barrera: si lanzas esto, ganas.
duel-tip-too-late = Las cartas solo se juegan al principio de tu turno, antes de atacar.
duel-tip-attack = Una criatura que ataca no puede bloquear en el próximo turno de tu rival.
duel-tip-fresh =
    { $count ->
        [one] { $names } acaba de llegar y aún no puede atacar.
       *[other] { $names } acaban de llegar y aún no pueden atacar.
    }
duel-tip-ward = Golpea el Anillo para desgastar su barrera, o a tu rival para quitarle vida.
duel-tip-ward-gone = Al Anillo no le queda barrera: solo se destruye con { duel-card-flames-of-mount-doom }.
duel-tip-frodo-exposed = { duel-frodo } está desprotegido: quítale la vida para ganar.
duel-tip-frodo-guarded = No se puede atacar a { duel-frodo } mientras su bando tenga una criatura en juego.
duel-tip-no-creatures = No se puede atacar a las criaturas.
duel-tip-block = Un bloqueador recibe el golpe y lo devuelve.
duel-tip-tired =
    { $count ->
        [one] { $names } atacó el turno pasado y no puede bloquear.
       *[other] { $names } atacaron el turno pasado y no pueden bloquear.
    }
duel-tip-which = Cada atacante puede tener un bloqueador. Una calavera indicará quién moriría.
duel-tip-discard = Puedes terminar tu turno con { $most } cartas como mucho.

## The guided first game

duel-lesson-ring = Guías a la Comunidad. Para ganar, baja la barrera del Anillo de 7 a 0 y lanza { duel-card-flames-of-mount-doom }.
duel-lesson-frodo = Tu rival gana si mata a { duel-frodo }. Está a salvo mientras tengas una criatura en juego, y aún no tienes.
duel-lesson-summon = Tienes 5 de oro, y el coste está en la esquina de cada carta. Elige a { duel-card-sam } e invócalo por 3.
duel-lesson-spend = El oro no se guarda: invoca a { duel-card-merry } con los últimos 2. Las criaturas nuevas aún no atacan, así que tu turno acabará.
duel-lesson-block = Un orco te ataca con 4. { duel-card-sam } tiene 6 de vida: puede aguantar y responder. Bloquea con él y confirma.
duel-lesson-ability = Las heridas permanecen. Cada turno tienes 1 de oro más: invoca a { duel-card-eomer }, que da +2 de ataque a tus criaturas este turno.
duel-lesson-attack = El orco está cansado y no bloquea. Manda a { duel-card-sam } y luego a { duel-card-merry } contra el Anillo y confirma: 4 y 4 rompen su barrera.
duel-lesson-tired = Quien atacó no puede bloquear, pero { duel-card-eomer } se quedó atrás. Bloquea con él: una calavera indica quién moriría.
duel-lesson-flames = Ya no hay barrera. Lanza { duel-card-flames-of-mount-doom } para destruir el Anillo.
duel-lesson-end = Así se juega: invoca, ataca y bloquea. Cualquier bando gana también si deja a su rival sin vida.
