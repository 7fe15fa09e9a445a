### These files are model-translated from English into neutral Spanish. The player is addressed as "tú".
###
### Glossary
### return, reflect = devolución, devolver; rally = peloteo; parry = repeler; block = bloqueo, bloquear
### roll = voltereta, rodar; shield = escudo; window = ventana; shot = disparo; round (of ammunition) = bala
### health = vida; stamina = energía; kill = baja; fighter = luchador; upgrade = mejora; crest = cimera
### match = partida; round = ronda; cup = copa; trial = prueba; replay = repetición; border = borde
### the Wilds = la Espesura; expedition = expedición; trail = ruta; clearing = claro; quest = misión
### companion = compañero; catch = captura, capturar; meter = barra; rare = especial (it has no gender)
### camp = base; guild = gremio; hall = sede; trade = trueque; swap = canje
### room = sala; lobby = lobby; seat = puesto; host = anfitrión, Crear sala (the button); coordinator = coordinador
### relay = repetidor; link = conexión (network), enlace (URL); gamepad = mando
### pad (on a map) = plataforma; spawn = inicio; gate = portal; plate = placa; tile = casilla
### health pad = botiquín; tool = herramienta; set (of variants) = conjunto; grove = arboleda
### Quick Play = Partida rápida; Custom = Personalizada; Monster duel = Duelo de monstruos (Duelo as a mode)

language-name = Español
language-download-failed = No se pudo descargar el idioma { $language }. Comprueba tu conexión y vuelve a elegirlo en Ajustes.

back = Atrás
cancel = Cancelar
close = Cerrar
done = Listo

storage-may-be-cleared = Este navegador puede borrar los datos de Riposte (Safari lo hace tras una semana sin uso). Exporta tu perfil para no perder tus monstruos.
file-is-not-text = el archivo no es de texto: guárdalo de nuevo como UTF-8
file-is-a-map = es un mapa, que se abre en Más, Mapas
file-is-a-replay = es una repetición, que se abre en Más, Repeticiones
file-is-an-export = es un perfil exportado, que se importa en Ajustes, Perfil
file-is-a-profile-document = es un archivo suelto de la carpeta de un perfil. Para mover un perfil, expórtalo en Ajustes, Perfil
file-is-an-invite = es una invitación, que se pega en Amigos, Unirse
file-is-no-map = no es un mapa de Riposte
nobody-there = No hay nadie en esa sala. Revisa el código o la invitación, o espera aquí a los demás.

list-separator = { ", " }
clause-separator = { "; " }
sentence-separator = { " " }
list-and-more = { $items } y { $count } más
age-just-now = hace poco
age-minutes = hace { $count } min
age-hours =
    { $count ->
        [one] hace { $count } hora
       *[other] hace { $count } horas
    }
age-days =
    { $count ->
        [one] hace { $count } día
       *[other] hace { $count } días
    }

notice-joined = { $name } se unió.
notice-left = { $name } salió.
notice-watches = { $name } está mirando.
notice-lost = Se perdió la conexión con { $name }.
notice-benched-for-lagging = { $name } queda fuera un rato: su conexión iba con retraso.
notice-benched-for-diverging = { $name } queda fuera un rato: su juego no coincidía con el de los demás.
notice-slept = El juego estaba suspendido o saturado, y los demás siguieron. Reconectando...
notice-kicked = Se expulsó a { $name }.
notice-repaired = Tu juego se desincronizó ({ $field }) y ya se corrigió.
notice-merged = Ya estás de nuevo con los demás, en su partida.
notice-match-damaged = La partida se dañó y no pudo continuar.
notice-peer-cut-off = Se desconectó a un jugador que no dejaba de enviar datos inválidos.
notice-other-version = { $name } usa otra versión de Riposte ({ $version }) y no puede jugar contigo.
notice-chat-no-teams = Este modo no tiene equipos, así que el mensaje no se envió.
notice-chat-too-fast = Escribes demasiado rápido, así que el mensaje no se envió.

unseated-watching = Estás mirando.
unseated-nothing-to-watch = Nadie está jugando ahora en esta sala.
unseated-joining = Uniéndote a los demás...
unseated-full = La sala está llena: los { $count } puestos están ocupados.
unseated-benched-for-diverging = Fuera por { $seconds } s: tu juego no coincidía con el de los demás.
unseated-benched-for-lagging = Fuera por { $seconds } s: tu conexión iba con retraso.
unseated-kicked = El coordinador te expulsó de esta sala.
unreachable-silent = Sin conexión con { $names }: no hay respuesta. Puede que un dispositivo esté suspendido o cambiando de red.
unreachable-relay-off = Sin conexión con { $names }. No hay vía directa y el repetidor del servidor está apagado: prueba otra red o avisa al dueño del servidor.
unreachable-relay-full = Sin conexión con { $names }. No hay vía directa y el repetidor del servidor está lleno: espera un momento o prueba otra red.
unreachable-server-lost = Sin conexión con { $names } hasta que vuelva el servidor. No hay vía directa ni a través de otro jugador.

address-unknown-scheme = la dirección de un servidor empieza por http, https, ws o wss, no por { $scheme }
address-bad-port = { $port } no es un número de puerto
address-bad-server = { $address } no es una dirección de servidor: prueba una como 192.0.2.7:{ $port }
address-bad-room-name = el nombre de una sala lleva de 1 a { $most } caracteres: letras de la A a la Z (sin ñ ni tildes), dígitos, guiones y guiones bajos
server-closed-connection = cerró la conexión
server-did-not-answer = no respondió
server-is-not-riposte = no es un servidor de Riposte
server-is-not-riposte-with-status = no es un servidor de Riposte (HTTP { $status })
server-connection-failed = la conexión falló o se cerró
server-is-insecure = una página segura solo puede usar un servidor seguro
server-offline = No tienes conexión, así que no se puede acceder a { $server }. Conéctate a una red.
server-unreachable = No se puede acceder al servidor { $server }: { $cause }. Revisa la dirección y que el servidor esté en marcha.
server-unreachable-on-its-network = No se puede acceder al servidor { $server }: { $cause }. Esa dirección solo funciona en la red del anfitrión. Si estás en otra, pídele que pulse Invitar a amigos de fuera y te envíe el nuevo enlace.
server-unreachable-by-proxy = No se puede acceder al servidor { $server } con el proxy de este dispositivo: { $cause }. Revisa el proxy y la dirección.
server-proxy-failed = el proxy de este dispositivo no logró conectar ({ $cause })
server-refused = El servidor rechazó la conexión: { $cause }.
server-room-has-other-version = Esta sala usa otra versión de Riposte ({ $theirs }; la tuya es { $ours }). Quien tenga la más antigua debe actualizar.
server-has-no-relay = Este servidor no tiene repetidor, y necesitas uno para ocultar tu dirección.

check-title = Probar mi conexión
check-start = Probar
check-running = Probando...
check-bad-address = No se probó: { $cause }.
check-server-answers = El servidor { $server } responde.
check-relay-works = Su repetidor funciona, así que allí puedes jugar con cualquiera.
check-relay-off = Su repetidor está apagado, así que solo puedes jugar por conexión directa. Pide a su dueño que lo active.
check-relay-full = Su repetidor está lleno, así que solo puedes jugar por conexión directa. Inténtalo más tarde.
check-relay-silent = Su repetidor no respondió. Puede que un proxy o un filtro descarte los mensajes WebSocket: prueba otra red.
check-no-nat = STUN responde y este dispositivo no está tras un NAT. Las conexiones directas deberían funcionar.
check-nat-keeps-ports = STUN responde y tu router conserva los números de puerto. Las conexiones directas deberían funcionar.
check-nat-changes-ports = STUN responde, pero tu router cambia los números de puerto. Algunas conexiones pueden necesitar el repetidor, que añade retraso: quizá te vaya mejor en otra red.
check-stun-not-offered = El servidor no ofrece STUN, así que las conexiones directas solo funcionan dentro de una misma red. Pide a su dueño que active STUN.
check-no-webrtc = Este dispositivo o navegador no puede usar WebRTC, así que todo pasa por el repetidor. Prueba otro navegador o una red con IPv4.
check-stun-silent = STUN no respondió, así que jugarás a través del repetidor, que añade retraso. O esta red bloquea UDP, o el dueño del servidor debe abrir su puerto UDP.

material-wood = madera
material-stone = piedra
material-berries = bayas
material-amber = ámbar
build-error-not-enough = Necesitas más { $material }. Sal de expedición a buscar.
build-error-no-guild = No estás en ningún gremio.
build-error-missing-key = A tu perfil le falta la clave con la que te uniste a este gremio. En Perfil, restaura una copia o importa un perfil exportado.
offer-monster = { $species } (nivel { $level })
offer-rare-monster = { $species } especial (nivel { $level })
offer-nothing = nada
camp-event-traded = Trueque con { $partner }: { $given } por { $received }.
camp-event-trade-called-off = Se canceló el trueque. Conservas lo que ofreciste.
camp-event-trade-interrupted = El trueque se interrumpió. Se resolverá cuando vuelvan a verse en una base.
camp-event-partner-left = La otra persona dejó la mesa.
camp-event-offer-unavailable = Ya no dispones de lo que ofreciste.
camp-event-joined-guild = Te uniste a { $guild }.
camp-event-removed-from-guild = Ya no estás en { $guild }. Recuperas los materiales de lo que construiste allí.
camp-event-message-too-large = Se rechazó un envío de otro jugador: supera el límite de { $kilobytes } kB.
camp-event-message-too-new = Se rechazó un envío de otro jugador: es de un Riposte más reciente.
camp-event-message-damaged = Se rechazó un envío de otro jugador: está dañado.
camp-event-message-forged = Se rechazó un envío de otro jugador: su firma es falsa.
