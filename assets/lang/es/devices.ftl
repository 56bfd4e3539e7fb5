## Games on this device

on-this-device = En este dispositivo
play-on-device = Jugar en este dispositivo
pass-and-play = Pasa y juega
pass-and-play-hint = Por turnos en este dispositivo
guest-name = ¿Quién más juega?
guest-add = Añadir
guest-no-seat = No quedan asientos. Quita a alguien o elige reglas con más asientos.
pass-to = Pasar a { $name }
hand-over-caption = Pasa este dispositivo a
hand-over-hint = Los demás, a mirar a otro lado.
hand-over-action = Ver la mesa
hand-over-saved = La partida se guarda tras cada jugada.
save-missing = Esa partida ya no está en este dispositivo.
save-unreadable = Esta partida no se puede abrir y se conserva tal cual: { $cause }.
save-failed = Esta partida no se está guardando: { $cause }
save-replaced = Esta partida continuó en otra ventana.

## Nearby

hosting-keep-open = Este dispositivo aloja la mesa. Deja Parlour abierto.
hosting-stop = Parar
hosting-stop-title = ¿Dejar de alojar la mesa?
hosting-stop-text = Las partidas de este dispositivo se pausan para todos. Seguirán si vuelves a alojar la mesa antes de dos semanas.
hosting-stop-action = Dejar de alojar
hosting-no-network = Conéctate a un wifi o activa tu punto de acceso para que tus amigos te encuentren.
host-failed = Este dispositivo no pudo abrir una mesa: { $cause }.
host-port-in-use = Otro programa está usando el puerto { $port }. Elige otro en Ajustes, desde tu perfil.
not-found-title = No se encontró la sala { $code }
not-found-text = Confirma el código con tu anfitrión. Una sala alojada en el dispositivo de alguien solo se encuentra desde el mismo wifi o punto de acceso, y las redes de invitados y de hoteles suelen ocultar unos dispositivos de otros. Si es tu caso, conéctate al punto de acceso del anfitrión.
not-found-fault = Este dispositivo no pudo buscar en la red: { $cause }.
not-found-address = La dirección bajo el código del anfitrión
not-found-join = Entrar
not-found-scan = Escanear el QR del anfitrión
address-example = 192.168.1.20:8787
bad-address = Eso no es una dirección. Debe ser como 192.168.1.20:8787 o play.example.org.

## Invitations

scan = Escanear
scan-title = Escanea una invitación
scan-live = Apunta la cámara al código QR.
scan-insecure = Esta página no puede usar la cámara. Escanea con la app de cámara de tu teléfono o pega el enlace.
scan-refused = Parlour no tiene permiso para usar la cámara. Pega el enlace.
scan-missing = No se encontró ninguna cámara. Pega el enlace.
scan-busy = Otra app está usando la cámara. Pega el enlace.
scan-other-code = Ese código QR no es una invitación.
paste-link = O pega un enlace
open-link = Abrir
open-in-app = Abrir en la app de Parlour
opening-page = Abriendo la mesa en { $server }…
needs-server = Las salas necesitan un servidor. Añade uno en Ajustes, desde tu perfil.
code-needs-server = Un código solo no dice dónde está la sala. Escanea el QR del anfitrión, pega su enlace o añade un servidor en Ajustes, desde tu perfil.

## Changing device

move = Seguir en otro dispositivo
move-making = Creando tu enlace…
move-link = Tu enlace
move-hint = Escanéalo o ábrelo en el otro teléfono o navegador. Sirve una vez, durante una hora, y quien lo use pasará a ser tú: no lo compartas.
move-offline = El enlace lo da un servidor o un anfitrión cercano, y no hay ninguno conectado. Entra en una sala o crea una primero.
arrive-title = ¿Traer aquí tu nombre, tu foto y tu asiento?
arrive-replaces = Sustituirán a { $name } en este dispositivo.
arrive-action = Seguir aquí
arrive-cut-off = Ese enlace está incompleto. Cópialo entero.

## Settings

settings = Ajustes
server = Servidor
server-example = play.example.org
server-hint = Con un servidor, tus amigos entran desde cualquier lugar. Sin él, este dispositivo aloja a quienes estén en su wifi o punto de acceso.
server-hint-static = Con un servidor puedes crear salas. Necesita HTTPS y debe permitir esta página.
server-hint-page = Esta página juega en el servidor del que viene.
server-hint-flag = Este servidor se indicó al iniciar la app.
test-connection = Probar la conexión
test-and-save = Probar y guardar
server-answered = { $server } respondió en { $milliseconds } ms.
server-cleared = Guardado, sin servidor propio.
server-insecure = Los navegadores no dejan que esta página use HTTP sin cifrar. Abre { $server } directamente para jugar allí.
server-closed-to-page = { $server } no respondió a esta página. Revisa la dirección y que el servidor se haya iniciado con --allow-origin para este sitio.
server-other-version = Ese servidor y esta app son de versiones distintas. Actualiza el más antiguo.
port = Puerto para alojar
port-hint = Tus amigos llegan a este dispositivo por él. Si lo cambias en plena partida, quienes usen un navegador deberán escanear el nuevo QR y pedir su asiento.
port-saved = Este dispositivo aloja en el puerto { $port }.
bad-port = Un puerto es un número del 1024 al 65535.

## Installing

install-offer = Instala Parlour y juega sin conexión
install = Instalar
install-steps = Añade Parlour a tu pantalla de inicio
install-step-share = Toca Compartir en la barra o el menú del navegador.
install-step-add = Elige «Añadir a pantalla de inicio».
install-step-confirm = Toca Añadir.
install-steps-note = La app instalada tiene su propio almacenamiento. Para llevarte tu nombre y tu asiento, usa «{ move }» en tu perfil.
update-ready = Hay una versión nueva
update = Actualizar
