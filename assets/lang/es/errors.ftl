## A refusal, by its code

error-no-such-room = Ninguna sala tiene ese código. Confírmalo con tu anfitrión.
error-room-full = Esa sala está llena.
error-already-started = Esa partida ya empezó.
error-not-host = Solo el anfitrión puede hacer eso.
error-too-few-players = Este juego necesita más jugadores. Invita a alguien o añade un bot.
error-rate-limited = Demasiados intentos seguidos. Espera un momento.
error-storage-failed = El servidor no pudo guardarlo, así que no se hizo. Inténtalo de nuevo.
error-link-spent = Ese enlace ya se usó o tiene más de una hora. Crea otro en el perfil del otro dispositivo.
error-declined = La mesa dijo que no. Puedes seguir mirando.
error-bad-name = El servidor no puede usar ese nombre. Elige otro en tu perfil.
error-bad-code = Eso no es un código de sala. Confírmalo con tu anfitrión.
error-bad-options = Esas reglas no sirven para este juego o para este número de jugadores.
error-bad-token = Este dispositivo ya no tiene sesión en ese servidor.
error-bad-image = El servidor no pudo leer esa foto. Elige otra.
error-bad-origin = Ese servidor no deja que esta página lo use. Abre la dirección del propio servidor.
error-too-large = Es demasiado grande para el servidor.
error-not-found = El servidor no tiene nada así. Revisa el enlace.
error-already-seated = Ya tienes asiento en una partida que sigue en curso.
error-not-in-room = Para eso necesitas un asiento en la mesa.
error-not-ready = Aún no están todos listos.
error-too-soon = Aún es pronto para eso. Inténtalo más tarde.
error-illegal-move = Esa jugada no es posible ahora.
error-room-failed = La partida tuvo un fallo en el servidor y no puede seguir por ahora.
error-room-locked = El anfitrión cerró esa sala con llave.
error-removed = El anfitrión te expulsó de esa sala.
error-bad-username = Ese nombre de usuario no se puede usar. Elige otro.
error-bad-password = Esa contraseña es demasiado corta o demasiado larga.
error-username-taken = Ese nombre de usuario ya está en uso. Elige otro.
error-wrong-password = El usuario o la contraseña son incorrectos.
error-has-account = Ya tienes una cuenta.
error-other = El servidor lo rechazó, y dice en inglés: «{ $detail }»

## What the system refuses

storage-full = el almacenamiento de este dispositivo está lleno.
storage-forbidden = Parlour no tiene permiso para escribir en su carpeta.
