app-name = Parlour

## Words used everywhere

back = Atrás
cancel = Cancelar
close = Cerrar
done = Listo
fewer = Menos
more = Más
save = Guardar
not-now = Ahora no
you-subject = Tú
you-object = tú
number = { $value }
list-more = { $list }, { $item }
list-last =
    { SOUND($item) ->
        [i] { $list } e { $item }
       *[other] { $list } y { $item }
    }
namesake = { $name } ({ $number })

## The first screen and the profile

welcome-greeting = Toma asiento. ¿Quién juega?
welcome-invited = Te espera un asiento en la sala { $code }.
welcome-action = ¡A jugar!
welcome-seated = Ya tienes tu asiento. La mesa está en camino…
welcome-code = Código de sala, si tienes uno
welcome-bad-name = Escribe un nombre corto, con alguna letra o un emoji.
welcome-moving = Ya juego en otro dispositivo
your-name = Tu nombre
name-blank = Un nombre necesita algo visible. Escribe una letra o un emoji.
name-too-long = Un nombre puede tener hasta { $most } caracteres.
text-overloaded = Una letra lleva demasiados acentos.
profile = Tu perfil
take-a-photo = Tomar una foto
retake-photo = Repetir la foto
drawn-faces = Elige un dibujo
face-0 = Zorro
face-1 = Búho
face-2 = Gato
face-3 = Oso
face-4 = Conejo
face-5 = Rana
face-6 = Tejón
face-7 = Ciervo
language = Idioma
language-of-device = El del dispositivo
language-failed = No se pudo cargar el idioma { $language }. Revisa tu conexión y vuelve a elegirlo.
sound = Sonido
haptics = Vibración
profile-unreadable = No se pudo leer tu perfil guardado, así que se apartó como { $file }.
profile-unsaved = No se pudo guardar tu perfil: { $cause }
storage-blocked = el almacenamiento de este navegador está lleno o desactivado.

## The camera

camera-title = Posa para tu retrato
camera-starting = Permite usar la cámara cuando se te pida.
camera-live = Así te verán en la mesa.
camera-own-app = El disparador abre la cámara de tu teléfono.
camera-refused = Parlour no tiene permiso para usar la cámara. Elige una foto de tu galería o usa un dibujo.
camera-missing = No se encontró ninguna cámara. Elige una foto de tu galería o usa un dibujo.
camera-busy = Otra app está usando la cámara. Elige una foto de tu galería o usa un dibujo.
viewfinder = Visor
shutter = Tomar foto
gallery = Galería
flip = Girar
try-again = Reintentar
use-a-drawing = Mejor usar un dibujo
crop-title = ¿Sales bien?
crop-hint = Arrastra para moverla y acércala para encuadrar.
crop-picture = Tu foto. Se mueve con las flechas del teclado.
zoom = Zoom
retake = Repetir
use-photo = Usar foto
photo-heic = Es una foto HEIC, y este dispositivo no puede abrirla. Guárdala como JPEG o toma otra.
photo-damaged = Esa foto está incompleta o dañada. Elige otra.
photo-not-an-image = Ese archivo no es una imagen. Elige un JPEG, PNG o WebP.
photo-too-large = Esa imagen es demasiado grande: el límite es de 250 megapíxeles y 64 MB.

## Home

games = Juegos
game-facts = { $min }–{ $max } jugadores · { $minutes } min
game-facts-exact =
    { $players ->
        [one] En solitario
       *[other] { $players } jugadores
    } · { $minutes } min
ways-to-play = Jugar
resume = Continuar { $game }
resume-lobby = En la sala
resume-your-move = Te toca
resume-playing = En juego
resume-nearby = En el dispositivo de { $name }
resume-hosted = La alojas tú
resume-unknown = Una partida guardada
resume-unreadable = No se puede abrir
resume-more =
    { $count ->
        [one] Una partida más por continuar
       *[other] { $count } partidas más por continuar
    }
resume-all = Partidas por continuar
discard-game = Quitar esta partida
discard-title = ¿Quitar esta partida?
discard-save = Se borrará de este dispositivo para siempre.
discard-seat = Saldrá de esta lista. Su código o su enlace aún te llevan a tu asiento.
discard = Quitar
join-with-code = Entra con un código
join-the-table = Unirme a la mesa
which-game = ¿Qué juego?
create-room = Crear una sala
code-empty = El código está vacío. Escribe sus letras o pega el enlace.
code-too-short = Es muy corto: un código tiene al menos cuatro letras.
code-too-long = Es demasiado largo para ser un código.
code-foreign = Ningún código lleva «{ $character }». Los códigos no tienen vocales, Y ni cifras.
code-other-link = Ese enlace no es una invitación a una sala.
players = Jugadores
play-friends = Jugar con amigos
play-bots = Jugar contra bots
play-bots-hint =
    { $count ->
        [one] Tú contra un bot
       *[other] Tú contra { $count } bots
    }
bot-level = Nivel de los bots
bot-easy = Bot fácil
bot-normal = Bot normal
bot-expert = Bot experto
bot-expert-hint = Se anticipa, y nunca ve una carta oculta
quick-match = Partida rápida
quick-needs-server = Necesita un servidor. Toca para añadir uno.
quick-nobody = Aún no hay nadie esperando
quick-waiting = { $count } esperando una mesa de { $players }

## The connection

reconnecting = Reconectando…
reconnecting-seated = Reconectando… Tu asiento está a salvo.
unreachable = No hay conexión con { $server }. Seguimos intentándolo…
waiting-for-device = Esperando al dispositivo de { $name }… La partida sigue cuando Parlour esté abierto allí.
offline-note = No hay servidor al alcance. Puedes jugar en este dispositivo.
no-answer = { $server } no respondió. Revisa la dirección y tu conexión.
no-answer-nearby = { $server } no respondió. Conéctate al wifi o al punto de acceso del anfitrión y comprueba que tenga Parlour abierto.
not-parlour = Algo respondió en { $server }, pero no es un servidor de Parlour en marcha.
outdated = Este servidor necesita un Parlour más reciente.
replaced-title = Parlour está abierto en otro lugar
replaced-text = Tu asiento pasó a la ventana o al dispositivo más reciente.
replaced-leave = Dejarlo allí
replaced-action = Jugar aquí
