## Shared by accounts, statistics, rankings and open rooms

people-ways = Jugadores y salas
people-loading = Consultando al servidor…
people-need-server = Esto necesita un servidor. Añade uno en Ajustes.
people-not-known = El servidor aún no te conoce. Juega antes una partida allí.
people-old-server = Este servidor es demasiado antiguo para eso. Pide a quien lo aloja que lo actualice.
people-show-photo = Mostrar la foto de { $name }
cause-no-such-player = Ese jugador no existe aquí. Quizá borró sus datos.
cause-no-such-replay = Esa repetición no existe aquí. Una partida la tiene cuando acaba, y una mazmorra del día, cuando acaba su día.
cause-no-passwords = Esta mesa está en el dispositivo de un jugador, que no admite contraseñas.
cause-passwords-busy = El servidor está ocupado comprobando contraseñas. Inténtalo en un momento.
cause-not-your-password = Esa no es tu contraseña.

## Accounts

account = Cuenta
account-guest = Juegas sin cuenta.
account-signed-in =
    { $devices ->
        [one] Sesión iniciada como { $username }.
       *[other] Sesión iniciada como { $username } en { $devices } dispositivos.
    }
account-nearby = Esta mesa está en el dispositivo de un jugador, así que no tiene cuentas ni contraseñas.
account-plain-http = Esta conexión no está cifrada. Usa una contraseña que no uses en ningún otro sitio.
username = Usuario
username-blank = Escribe un nombre de usuario.
username-too-long = Un nombre de usuario puede tener hasta { $most } caracteres.
password = Contraseña
password-hint = Al menos { $least } caracteres. Guárdala bien: no se puede restablecer.
password-length = Una contraseña debe tener de { $least } a { $most } caracteres.
password-show = Mostrar lo escrito
password-hide = Ocultar lo escrito
password-change = Cambiar contraseña
password-change-text = Se cerrará la sesión en tus otros dispositivos.
password-old = Contraseña actual
password-new = Contraseña nueva
password-changed = Se cambió tu contraseña.
sign-up = Cuenta nueva
sign-up-text = Añade un usuario y una contraseña para jugar desde cualquier dispositivo. Conservas tus partidas.
sign-up-action = Crear mi cuenta
sign-in = Entrar
sign-in-text = Tu nombre, tu foto, tus partidas y tu asiento pasan a este dispositivo.
sign-in-replaces = Sustituyen al perfil sin cuenta { $name }, cuyas partidas no se transfieren.
sign-out = Cerrar sesión
sign-out-text = Este dispositivo olvida tu nombre y tu foto. Tu cuenta y tu asiento se conservan.
sign-out-everywhere = Cerrar todas las sesiones
sign-out-everywhere-text = La sesión se cierra en todos los dispositivos, este incluido. Tu cuenta y tu asiento se conservan.
sign-out-others = Cerrar mis otras sesiones
sign-out-others-text = Solo este dispositivo seguirá con tu perfil.
sign-out-others-done = Se cerró la sesión en tus otros dispositivos.
export-data = Exportar mis datos
export-text = Contiene tu perfil, foto, estadísticas y resultados en este servidor, en JSON.
export-save = Guardar el archivo
export-field = Tus datos
export-copy = Copiar mis datos
delete-account = Borrar mi cuenta
delete-guest = Borrar mis datos
delete-text = Tu nombre, foto, estadísticas y puntuaciones se borran de este servidor, y sales de tu sala. Las repeticiones conservan tus jugadas, sin tu nombre. No se puede deshacer.
delete-action = Borrar para siempre
delete-done = Se borraron tus datos.

## Statistics

statistics = Estadísticas
statistics-none = Aún no hay partidas terminadas en este servidor.
statistics-games = Partidas
statistics-wins = Victorias
statistics-losses = Derrotas
statistics-rating = Puntuación { $rating } · puesto { $place }
statistics-recent = Últimas partidas
versus-none = Aún no se han enfrentado.
versus-record =
    Contra esta persona ganaste { $wins } y perdiste { $losses }, en { $games ->
        [one] una partida
       *[other] { $games } partidas
    }.
played-won = Victoria
played-lost = Derrota
played-placed = Puesto { $place } de { $seats }
played-rating-change = Cambio de puntuación
played-replay = Repetición
ago-minutes =
    { $count ->
        [0] ahora mismo
        [one] hace un minuto
       *[other] hace { $count } minutos
    }
ago-hours =
    { $count ->
        [one] hace una hora
       *[other] hace { $count } horas
    }
ago-days =
    { $count ->
        [one] hace un día
       *[other] hace { $count } días
    }

## Labels beside a count, over all of a player's games

figure-rounds-won = Rondas ganadas
figure-cards-played = Cartas jugadas
figure-hearts = Corazones ganados
figure-as-mr-x = Partidas como { yard-mr-x }
figure-longest-flight = Fuga más larga, en jugadas
figure-captures = Capturas de { yard-mr-x }
figure-as-fellowship = Partidas con la Comunidad
figure-as-sauron = Partidas como Sauron
figure-turns = Turnos jugados
figure-best-score = Récord de puntos
figure-deepest-floor = Piso más hondo
figure-fights-won = Combates ganados
figure-chests = Cofres abiertos

## Rankings

ranking = Clasificación
ranking-top = Los cinco mejores
ranking-daily = La mazmorra de hoy
ranking-record = Victorias: { $wins } de { $games }
ranking-your-place = Estás en el puesto { $place } de { $players }.
ranking-empty = Aún no hay nadie. Con una partida aparecerás aquí.
ranking-unlisted = Una partida contra personas te dará un puesto.
ranking-daily-empty = Nadie ha terminado aún la mazmorra de hoy.
ranking-daily-unlisted = Hoy no tienes puntos.
ranking-rules = Las partidas con bots no puntúan. Quien deja una partida la pierde.

## Open rooms

open-rooms = Salas abiertas
open-rooms-none = Ahora no hay salas abiertas. Abre una y otros la encontrarán aquí.
open-rooms-count =
    { $count ->
        [0] Sin salas abiertas
        [one] Una sala abierta
       *[other] { $count } salas abiertas
    }
open-rooms-create = Abrir una sala pública de { $game }
open-rooms-seats = { $seated } de { $seats } asientos ocupados
open-rooms-started = En juego
open-rooms-finished = Entre partidas
open-rooms-join = Entrar
open-rooms-return = Volver
