## Replays

replay-title = Repetición
replay-watch = Ver la repetición
replay-loading = Cargando la partida…
replay-retry = Reintentar
replay-bad-link = Ese enlace está incompleto. Pídelo de nuevo.
replay-missing = En este enlace no hay ninguna partida terminada. Una partida tiene repetición cuando acaba, y una mazmorra del día, cuando acaba su día.
replay-other-version = Esta partida se jugó con reglas distintas a las de esta app. Actualiza Parlour para verla.
replay-damaged = El registro de esta partida está dañado y no se puede reproducir.
replay-former-player = Exjugador
replay-close = Cerrar la repetición
replay-slider = Jugada
replay-position = Jugada { $position } de { $end }
replay-previous = Jugada anterior
replay-next = Jugada siguiente
replay-play = Reproducir
replay-pause = Pausa
replay-again = Desde el inicio
replay-eyes = ¿Con qué ojos?
replay-all-hands = Todo a la vista
replay-all-hands-hint = No se oculta nada
replay-about = Compartir la partida
replay-link = Enlace a esta repetición
replay-link-hint = Quien tenga el enlace puede verla, con todas las manos a la vista.
replay-on-device = Esta partida se jugó en este dispositivo, así que no tiene enlace.
replay-review-whom = ¿A quién debe analizar el entrenador?

## The check of a shuffle

seal-notice = Azar sellado: { $hash }
seal-checking = Comprobando el reparto…
seal-fair = Reparto limpio: coincide con el sello
seal-other-seed = La mezcla se cambió después de sellarla
seal-other-deal = Lo que recibiste no coincide con la mezcla sellada
seal-unknown = Esta app no puede comprobar este reparto
seal-hash = Sello
seal-seed = Semilla
seal-hint = Cada mezcla sale de una semilla secreta. Su sello, un hash SHA-256, se muestra al empezar, y la semilla, al terminar; así la app comprueba que nada cambió entretanto.
