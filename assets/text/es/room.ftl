room-connecting = Conectando...
room-cannot-return = No pudiste volver a tu última sala. { $reason }
room-no-web-build = Este juego no tiene página web que ofrecer, así que tus amigos necesitan el de escritorio. En Invitar amigos se explica cómo añadirla.
room-map-test-tip = Esc, Start o el botón de menú vuelven al editor.
room-synctest-started =
    { $ticks ->
        [one] SyncTest: en cada tick se retrocede { $ticks } tick y se comprueba. F3 lo muestra.
       *[other] SyncTest: en cada tick se retroceden { $ticks } ticks y se comprueba. F3 lo muestra.
    }
room-synctest-passed =
    { $ticks ->
        [one] SyncTest superado: { $ticks } tick.
       *[other] SyncTest superado: { $ticks } ticks.
    }

room-menu = Menú
room-players = Jugadores
room-leave = Salir
room-leave-anyway = Salir igual
room-leave-stops-server = Tu juego es el servidor. Si sales, nadie más podrá unirse, y los amigos sin conexión directa entre sí se desconectarán.
room-chat = Chat
room-take-seat = Entrar a jugar
room-copy-invite = Copiar enlace
room-invite-copied = Invitación copiada.
room-invite-not-copied = El navegador no copió la invitación. Está en la barra de direcciones.
room-keep-map = Guardar mapa
room-map-kept = { $map } se guardó en Mapas.

room-menu-paused = Pausa
room-menu-resume = Continuar
room-menu-camp = Base
room-menu-camp-hint = Construye, haz trueques o sal de expedición.
room-menu-restart = Reiniciar
room-menu-settings = Ajustes
room-menu-controls = Controles
room-menu-watch = Mirar
room-menu-team-chat = Chat de equipo

room-lobby = Lobby
room-lobby-custom = Partida personalizada
room-lobby-public-room = Sala { $room }.
room-lobby-private-room = Sala privada { $room }.
room-lobby-players-and-maps = Jugadores y mapas
room-lobby-settings = Ajustes de partida
room-lobby-name = Tu nombre
room-lobby-name-placeholder = Escríbelo
room-lobby-warm-up = Calentar
room-lobby-warm-up-hint = Calienta en una arena mientras esperas.
room-lobby-monsters = Tus monstruos
room-lobby-chosen-variants = Variantes: { $variants }
room-lobby-map-unfit = { $map } no tiene puntos A, B y C, así que Control usa otro mapa.

room-start = Empezar
room-start-ready = Listo
room-start-not-ready = Aún no
room-start-next-match = Siguiente
room-start-new-cup = Otra copa
room-start-camp = A la base
room-start-expedition = Partir
room-start-rematch = Revancha

room-status-countdown = Empieza en { $seconds }...
room-status-offline = No tienes conexión. Volverás a la sala cuando la recuperes.
room-status-server-gone = Se perdió el servidor y nadie más puede unirse. Reintentando...
room-status-connecting = Conectando con { $count } más...
room-status-add-bots = Faltan jugadores: añade bots.
room-status-invite-or-add-bots = Faltan jugadores: invita o añade bots.
room-status-deadline-for-you = Solo faltas tú. La partida empieza en { $seconds } s de todos modos.
room-status-deadline-for-others = Esperando a { $count } más. La partida empieza en { $seconds } s de todos modos.
room-status-waiting-for-others = Esperando a { $count } más.
room-status-waiting-for-all = La partida empieza cuando todos estén listos.

room-form-mode = Modo
room-form-teams = Por equipos
room-form-score = Para ganar
room-form-time-limit = Tiempo límite
room-form-no-time-limit = No
room-form-minutes = { $minutes } min
room-form-cup-hint = Varias partidas con una sola tabla. Tras la primera, todos votan la siguiente.
room-form-no-cup = No
room-form-cup-matches =
    { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    }
room-form-bots = Bots
room-form-no-bots = No
room-form-fill-to = Hasta ser { $fighters }
room-form-bot-level = Dificultad
room-form-rollback = Rollback
room-form-rollback-hint = Cuánto pueden tardar las acciones de un jugador antes de contar como lag.
room-form-ticks =
    { $count ->
        [one] { $count } tick
       *[other] { $count } ticks
    }

room-map = Mapa
room-map-preview = El mapa: { $map }
room-map-best-fit = Automático
room-map-best-fit-hint = El mapa adecuado al número de luchadores. Con rondas, uno nuevo en cada una.
room-map-own-hint = Tuyo. Todos lo reciben con la partida.
room-map-others-hint = Viene con la partida.

room-variants = Variantes
room-variants-locked = Solo quien lleva la corona puede cambiarlas.
room-variant-and-effect = { $variant }: { $effect }
room-variants-sets = Conjuntos
room-variants-empty-set = Ninguna
room-variants-set-name = Nombre
room-variants-numbered-set = Conjunto { $number }
room-variants-keep = Guardar
room-variants-forget = Borrar conjunto
room-variants-bring-back = Recuperar { $set }
room-variants-bring-back-hint = El último conjunto borrado o reemplazado.

room-players-shuffle = Mezclar equipos
room-players-end-match = Terminar partida
room-players-start-now = Empezar ya
room-players-start-now-hint = Sin esperar a quienes no estén listos.
room-players-move = Al { $team }
room-players-allow-switch = Pasar al { $team }
room-players-join-team = Ir al { $team }
room-players-ask-to-switch = Pedir ir al { $team }
room-players-stay-in-team = Seguir en { $team }
room-players-handicap = Hándicap: { $handicap }
room-players-handicap-about = Con hándicap leve o fuerte, recibes más daño y tienes menos margen para devolver. Ayuda hace lo contrario.
room-players-mute = Silenciar
room-players-unmute = Escuchar
room-players-crown = Coronar
room-players-kick = Expulsar
room-players-confirm = ¿Seguro?

room-welcome-mouse = { $shield } justo cuando llegue un disparo para devolverlo. { $help }: controles.
room-welcome-pad = Pulsa { $shield } justo cuando llegue un disparo para devolverlo.
room-welcome-touch = Toca Escudo justo cuando llegue un disparo para devolverlo.
room-welcome-unnamed = Eres { $name }. Elige un nombre en Ajustes, en el menú.
room-tip-mirror = Un espejo te devuelve tu disparo. Devuélvelo y crecerá.
room-tip-crate = Las cajas se rompen y reaparecen.
room-tip-barrel = Dispara a un barril cuando un enemigo esté cerca de él y tú no.
room-tip-gate = Un portal lleva a su gemelo, a ti y a tus disparos.
room-tip-door = Pisa una placa para abrir las puertas que llevan su marca.

room-hud-server-gone = Se perdió el servidor. La partida sigue, pero nadie más puede unirse.
room-hud-offline = No tienes conexión.
room-hud-waiting-for = Esperando a { $players }...
room-hud-cannot-reach = Sin conexión con { $players }.
room-hud-watching-action = Mirando la acción. Clic para cambiar de vista, o Esc para entrar a jugar.
room-hud-watching-arena = Mirando la arena. Clic para cambiar de vista, o Esc para entrar a jugar.
room-hud-watching-fighter = Mirando a { $name }. Clic para cambiar de vista, o Esc para entrar a jugar.
room-hud-turn-phone = Gira el teléfono para jugar.
room-hud-too-hard-to-block = No se puede bloquear: devuélvelo o rueda
room-hud-respawn = Vuelves en { $seconds }
room-hud-haunting = Eres un fantasma. Recorre el borde y lanza disparos desde allí.
room-hud-out = Fuera hasta la próxima ronda
room-hud-round-won = { $winner } gana la ronda
room-hud-round-drawn = No queda nadie en pie

room-warm-up-mouse = Aquí no hay daño. Esc vuelve al lobby.
room-warm-up-pad = Aquí no hay daño. Start vuelve al lobby.
room-warm-up-touch = Aquí no hay daño. El botón de menú vuelve al lobby.
room-warm-up-bot = Bot de práctica

room-draft-pick = Elige una mejora
room-draft-others-pick = Los perdedores eligen mejoras
room-draft-picked = Elegiste { $upgrade }
room-draft-upgrades = Mejoras
room-draft-card = { $upgrade }: { $effect } { $drawback }
room-draft-time = Tiempo restante
room-draft-seconds = { $seconds } s
room-draft-next-round = Próxima ronda: { $number }
room-draft-standings = Posiciones
room-draft-rounds-won =
    { $count ->
        [one] { $count } ronda
       *[other] { $count } rondas
    }
room-draft-picking = eligiendo
room-ladder-up = Bien jugado. Los bots suben a { $level }.
room-ladder-down = Los bots bajan a { $level }.

room-practice-cue = YA
room-practice-cue-spoken = Ya
room-practice-perfect = ¡Perfecta! Si pulsas en el último instante, el disparo va adonde apuntas y recuperas energía y una bala.
room-practice-keep-shield-up = Encara al entrenador con el escudo en alto.
room-practice-blocked = Eso fue un bloqueo. Suelta y espera al YA.
room-practice-missed = Fallaste. Encara al entrenador y pulsa al ver YA.
room-practice-passed = Eso es un riposte
room-practice-ready = Ya puedes jugar.
room-practice-play = Jugar partida

room-wilds-species-tip = { $species }: { $advice }
room-wilds-lent-companion = { $species } te acompaña hasta que captures un compañero propio.
room-wilds-you-caught =
    { $rarity ->
        [rare] ¡Captura especial: { $species }!
       *[common] ¡Capturaste a { $species }!
    }
room-wilds-friend-caught =
    { $rarity ->
        [rare] ¡Captura especial de { $name }: { $species }!
       *[common] ¡{ $name } capturó a { $species }!
    }
room-wilds-new-move = ¡{ $species } aprendió { $attack }!
room-wilds-grown = ¡{ $species } evolucionó a { $grown }!
room-wilds-level-up = { $species } sube al nivel { $level }
room-wilds-boss-wakes = { $species } despierta
room-wilds-boss-angry = { $species } se enoja
room-wilds-armour-broken = ¡La coraza se rompe!
room-wilds-boss-cornered = { $species } saca. ¡Devuélvelo!
room-wilds-boss-furious = { $species } se enfurece
room-wilds-boss-beaten = ¡{ $species } ha caído!
room-wilds-cleared = Las espinas se retiran
room-wilds-you-found-chest = Hallaste un cofre oculto
room-wilds-friend-found-chest = { $name } halló un cofre oculto
room-wilds-quest-taken = Nueva misión: { $quest }
room-wilds-quest-done = Cumpliste { $quest }: { $reward }

room-advice-being-helped = Te están levantando
room-advice-down = Has caído. Un amigo puede levantarte o ganar el combate.
room-advice-help-friend = Quédate junto a { $name } para que se levante.
room-advice-catch-limit =
    { $count ->
        [one] Solo puedes llevar { $count } captura.
       *[other] Solo puedes llevar { $count } capturas.
    }
room-advice-collection-full = Tu colección está llena. Libera alguno para capturar más.
room-advice-dazed = ¡Está atontado! Acércate, encáralo y mantén { $shield }.
room-advice-weak = Está débil. No dispares: pulsa { $shield } justo al llegar su ataque.
room-advice-weaken-first = Para capturar un monstruo, primero quítale la mitad de la vida.
room-advice-riding = ¡Encarnas a tu compañero! Dispara para usar su ataque.
room-advice-become-touch = Toca la ficha de tu compañero para encarnarlo.
room-advice-become = Pulsa { $key } para encarnar a tu compañero.
room-advice-fill-meter = Cada ataque que devuelves llena la barra de tu compañero.
room-advice-unseen = No te han visto. El primer golpe cuenta doble, o puedes pasar con sigilo.
room-advice-follow-arrow = Sigue la flecha dorada. La calavera del mapa es el jefe.

room-outcome-fighter = Gana { $name }
room-outcome-team = Gana { $team }, { $high } a { $low }
room-outcome-draw = Empate
room-outcome-expedition-won = Expedición ganada
room-outcome-expedition-lost = Fin de la expedición
results-title = Resultados
results-set-out-again = Partir otra vez
results-route = La ruta
results-ended-here = Aquí terminó
results-not-reached = Sin alcanzar
results-brought-home = Te llevas

room-summary-facts =
    { $fights ->
        [one] { $region }, { $fights } combate ganado, { $time }. { $difficulty }, semilla { $seed }.
       *[other] { $region }, { $fights } combates ganados, { $time }. { $difficulty }, semilla { $seed }.
    }
room-summary-quest = Misión cumplida: { $quest }
room-summary-opened = Ganar en esta ruta desbloquea: { $things }.
room-summary-companion = Compañero, nivel { $level }
room-summary-caught = Captura, nivel { $level }
room-summary-monster = { $monster }, { $note }

room-highlights = Lo mejor
room-highlight-watch = Ver: { $title }, de { $name }
room-highlight-caption = { $title }, de { $name }
room-highlight-kill = Baja limpia
room-highlight-catch = Captura
room-highlight-boss = Cae un jefe
room-highlight-decider = Golpe decisivo
room-highlight-riposte = Un riposte
room-highlight-from-beyond = Desde la tumba
room-highlight-kills =
    { $count ->
        [2] Baja doble
       *[other] { $count } bajas a la vez
    }
room-highlight-rally = Peloteo de { $returns }
room-highlight-speed = Velocidad
room-highlight-speed-factor = { $factor }x
room-highlight-save = Guardar GIF

room-cup = Copa
room-cup-progress = Copa: { $played } de { $length } partidas
room-cup-points = Puntos
room-cup-tie-break = Victorias: { $wins }, bajas: { $kills }
room-cup-tie-rule = Los empates se deciden por victorias y luego por bajas.
room-cup-won = { $name } gana la copa
room-cup-shared = Copa compartida
room-cup-podium = Podio
room-cup-place = Posición { $place }: { $name }
room-cup-vote = Vota la próxima partida
room-cup-score-target = Meta: { $score }
room-cup-ballot-option = { $mode }. { $details }. Votos: { $votes }

room-awards = Premios
room-award = { $title }. { $detail }
room-award-rally = Mayor peloteo
room-award-rally-detail =
    { $count ->
        [one] { $name }: { $count } devolución
       *[other] { $name }: { $count } devoluciones
    }
room-award-nemesis = Némesis
room-award-nemesis-detail =
    { $count ->
        [one] { $name } eliminó a { $victim } { $count } vez
       *[other] { $name } eliminó a { $victim } { $count } veces
    }
room-award-comeback = Mejor remontada
room-award-comeback-detail = { $name } remontó un { $percent }% y ganó
room-award-perfectionist = Perfeccionista
room-award-perfectionist-detail =
    { $count ->
        [one] { $name }: { $count } perfecta
       *[other] { $name }: { $count } perfectas
    }
room-award-deadliest = Más letal
room-award-deadliest-detail = { $name }: { $count } en total

room-trial-medal-under = { $medal }: menos de { $time }
room-trial-medal-for-win = { $medal } por ganar
room-trial-won = { $trial }: { $medal }
room-trial-lost = { $trial }: derrota
room-trial-any-win = Toda victoria da bronce.
room-trial-first-time = Ganaste en { $time }
room-trial-best-time = { $time }: nuevo récord, { $seconds } s menos
room-trial-slower-time = Ganaste en { $time }. Tu récord es { $best }.
room-trial-medal-times = Oro si bajas de { $gold }, y plata si bajas de { $silver }.
room-trial-wear-crest = Ponte tu nueva cimera: { $crest }
room-trial-wearing-crest = Llevas tu nueva cimera: { $crest }
room-trial-next = Siguiente
room-trial-again = Repetir
room-trial-all = Ver pruebas

invite-title = Invitar amigos
invite-for-this-machine = Este enlace solo funciona en este dispositivo.
invite-for-this-network = Este enlace solo funciona en esta red.
invite-for-ipv6 = Este enlace funciona para cualquiera que tenga IPv6.
invite-for-typed-address = Este enlace funciona para cualquiera, si la dirección que diste lleva aquí.
invite-for-anyone = Este enlace funciona desde cualquier lugar.
invite-ways-to-reach-elsewhere = Para jugar con amigos de fuera, crea la sala en el juego de escritorio y pulsa Invitar a amigos de fuera, o usa un servidor público.
invite-elsewhere = Invitar a amigos de fuera
invite-elsewhere-hint = Pide a tu router que deje entrar a tus amigos hasta que salgas. Quien tenga el enlace verá tu dirección IP.
invite-ask-router-again = Reintentar con el router
invite-asking-router = Consultando al router...
invite-at-home = En esta red: { $link }
invite-by-ipv6 = Para amigos con IPv6, si tu router los deja entrar: { $link }
invite-no-page = Tus amigos necesitan el juego de escritorio, porque este no tiene página web que ofrecer. Para añadirla, copia la carpeta site de un paquete de Riposte a { $folder }.
invite-public-url = O usa
invite-public-url-placeholder = Una dirección redirigida o la URL de un túnel
invite-use-url = Usar
invite-bad-url = No se usó: { $cause }.
invite-qr-code = La invitación como código QR
invite-qr-code-caption = Escanéalo con un teléfono
invite-show-on-network = Mostrar la sala en Unirse, en esta red
invite-make-public = Pública: cualquiera verá esta sala en Unirse

reach-no-router = Este dispositivo no tiene un router con salida a internet.
reach-no-answer = Tu router no respondió. Puede que tenga desactivado UPnP, NAT-PMP o PCP.
reach-refused = Tu router se negó a abrir un puerto ({ $cause }).
reach-no-outside-port = Tu router no tiene puertos externos que ofrecer. Eso suele indicar que está tras un segundo NAT, como el de tu proveedor.
reach-second-nat = Tu router está tras un segundo NAT, normalmente el de tu proveedor, así que no se puede acceder a sus puertos desde fuera.
reach-ways-round = Puedes redirigir en él los puertos TCP { $tcp } y UDP { $udp } a { $address }, y luego indicar tu dirección pública. O abre un túnel al puerto { $tcp } e indica su URL, o juega en un servidor.
reach-ways-round-a-nat = Puedes abrir un túnel al puerto { $tcp } e indicar su URL, dejar que un amigo aloje la sala o jugar en un servidor.

privacy-title = Tu dirección está oculta
privacy-question = En esta sala pueden entrar extraños, así que juegas a través del servidor y no ven tu dirección IP. Las conexiones directas tienen menos retraso, pero la muestran.
privacy-relay-off = En esta sala pueden entrar extraños, y este servidor no tiene repetidor para ocultarles tu dirección IP. Para jugar aquí con alguien necesitas una conexión directa, que la muestra.
privacy-relay-full = En esta sala pueden entrar extraños, y el repetidor que les oculta tu dirección IP está lleno. Puedes esperar o usar una conexión directa, que la muestra.
privacy-stay-hidden = Dejarla oculta
privacy-link-directly = Conexión directa
