title-map-loaded = Se cargó { $map }. Se usará en Jugar, Personalizada y Crear sala.
title-hall-not-found = No se encuentra la sede: { $cause }.
title-main-menu = Menú principal
title-motto = Todo disparo se puede devolver.
player-name = Nombre
title-learn = Aprende en un minuto
title-learn-note = ¿Primera vez? Seis lecciones cortas.
title-try-again = Reintentar
title-play = Jugar
title-play-note = Contra tres bots. Nivel: { $level }
title-friends = Amigos
title-friends-note = Invita, únete o juega en línea.
title-quick-play = Partida rápida en línea
title-quick-play-note = Juega con quien esté conectado.
title-host = Crear sala
title-host-note = Sé el anfitrión e invita a tus amigos.
title-join = Unirse
title-join-note = Usa una invitación o un código, o elige sala.
title-host-camp-note = Haz trueques y explora en grupo.
wilds-title = La Espesura
title-wilds-note = Explora, captura monstruos, crea tu base.
title-more = Más
title-more-note = Personalizada, pruebas, mapas, repeticiones.
camp-title = Base
title-practice = Práctica
title-practice-note = Seis lecciones cortas.
trials-title = Pruebas
title-trials-note = Retos cortos, con medallas y cimeras.
title-custom = Personalizada
title-custom-note = Tu propia partida o copa, con bots.
title-replays = Repeticiones
title-replays-note = Mira tus partidas y guarda clips.
maps-title = Mapas
title-maps-note = Dibújalos en el editor y compártelos.
settings-title = Ajustes
title-quit = Salir
title-game-name = Riposte
title-logo = RIPOSTE

name-prompt-title = Tu nombre
name-prompt-about = Lo ven los demás jugadores. Puedes cambiarlo en Ajustes.
name-prompt-continue = Continuar

trials-rule = Cada victoria abre otra prueba. El bronce da una estrella; la plata, dos, y el oro, tres. Las estrellas desbloquean cimeras.
settings-crest = Cimera
trials-heading =
    { $total ->
        [one] Pruebas: { $stars } de { $total } estrella
       *[other] Pruebas: { $stars } de { $total } estrellas
    }
trials-locked = { $trial }, bloqueada
trials-crest-price =
    { $stars ->
        [one] { $name }: { $stars } estrella
       *[other] { $name }: { $stars } estrellas
    }
trials-won = { $trial }, { $medal } en { $time }
trials-not-won = { $trial }, sin ganar

settings-your-fighter = Tu luchador
settings-sound-picture-and-network = Sonido, imagen y red
controls-title = Controles
accessibility-title = Accesibilidad
settings-profile = Perfil
settings-fullscreen = Pantalla completa
settings-language = Idioma
settings-language-automatic = Automático
settings-colour = Color
settings-any-colour = Cualquiera
settings-body = Cuerpo
settings-crest-hint = Se ganan con medallas y misiones.
settings-no-crest = Ninguna
settings-reticle = Mira
settings-hide-my-address = Ocultar mi IP
settings-hide-my-address-effect = Desde la próxima sala, jugarás a través del servidor y los demás no verán tu dirección IP.
settings-link-with-strangers = Mostrar IP a extraños (menos lag)
settings-sounds = Sonidos
settings-music = Música
settings-shake = Temblor
settings-flashes = Destellos
settings-detail = Detalle
settings-detail-automatic = Automático
settings-detail-low = Bajo
settings-detail-medium = Medio
settings-detail-high = Alto
settings-colour-blind-palette = Paleta para daltonismo
settings-text-size = Tamaño de letra
settings-input-delay = Retardo
settings-input-delay-hint = En línea, con más retardo de entrada hay menos correcciones, y con menos, más agilidad. Automático no añade nada en conexiones cercanas, y más en las lejanas.
settings-input-delay-automatic = Automático
settings-percent = { $percent }%
settings-input-delay-ticks =
    { $count ->
        [one] { $count } tick
       *[other] { $count } ticks
    }

accessibility-eyes-and-ears = Vista y oído
accessibility-hands = Manos
accessibility-high-contrast = Alto contraste
accessibility-show-unseen-sounds = Indicadores de sonido
accessibility-motion = Animación
accessibility-motion-hint = Si es reducida, no hay temblor, hay menos destellos, la cámara es estable y los menús no se mueven.
accessibility-game-speed = Velocidad
accessibility-game-speed-hint = En partidas sin conexión.
accessibility-elsewhere = En Ajustes están el tamaño del texto, la paleta para daltonismo, el temblor y los destellos. En Controles puedes cambiar teclas y botones, y colocar los controles táctiles.
accessibility-shield = Escudo
accessibility-fire = Disparo
accessibility-sneak = Sigilo
accessibility-toggle-hint = Con Alternar, una pulsación lo activa y otra lo quita.
accessibility-toggle = Alternar
accessibility-hold = Mantener
accessibility-aim-assist = Autoapuntado
accessibility-aim-assist-hint = Para sticks, pantalla táctil y teclas. No para el ratón.
accessibility-left-dead-zone = Zona muerta izq.
accessibility-right-dead-zone = Zona muerta der.
accessibility-dead-zone-hint = Súbela si ese stick se mueve solo.
accessibility-rumble = Vibración
accessibility-motion-system = Sistema
accessibility-motion-reduced = Reducida
accessibility-motion-full = Completa
accessibility-aim-assist-off = No
accessibility-aim-assist-usual = Normal
accessibility-aim-assist-strong = Fuerte

controls-note-reflect = Para devolver, alza el escudo cuando llegue el disparo, o dispara con él en alto. Teclas 1 a 6: arma, o grafiti mientras pintas.
controls-note-keyboard = No hace falta ratón: las teclas de apuntar también disparan, salvo con el escudo en alto. F11: pantalla completa.
controls-note-pad = Mando: los sticks mueven y apuntan, y la cruceta pinta. Pulsa Y en otro mando para añadir un jugador.
controls-set-up-the-pad = Configurar mando
controls-keys-and-pads = Teclas y mandos
controls-touch = Táctil
controls-prompt = Pulsa una tecla o un botón del mando, o haz clic aquí con un botón del ratón. Esc o Start cancela.
controls-cannot-bind = Esa tecla no se puede asignar, así que { $action } no cambia.
controls-reset = Volver a { $keys }
controls-binding = { $action }: { $keys }
controls-binding-with-pad = { $action }: { $keys }, mando { $button }
controls-either-key = { $first } o { $second }
controls-swapped = Ya se usaba para { $action }, que ahora usa { $key }.
controls-unbound = Ya se usaba para { $action }, que queda sin asignar.

touch-help-move-left = Apoya el pulgar izquierdo en su mitad de la pantalla y deslízalo para moverte.
touch-help-move-right = Apoya el pulgar derecho en su mitad de la pantalla y deslízalo para moverte.
touch-help-aim-left = Desliza el pulgar izquierdo para apuntar, y más lejos para disparar.
touch-help-aim-right = Desliza el pulgar derecho para apuntar, y más lejos para disparar.
touch-help-block = Mantén Escudo para bloquear. Se orienta al enemigo más cercano; arrástralo para girarlo.
touch-help-reflect = Toca Escudo justo cuando llegue un disparo para devolverlo.
touch-help-weapon = Toca tu arma para cambiarla. Mantén el marcador para ver los puntos y la vida de todos.
touch-help-size = Tamaño
touch-help-swap-hands = Invertir manos
touch-help-move-the-buttons = Mover los botones
touch-help-drag = Arrastra Escudo y Rodar adonde te resulte cómodo.
touch-help-reset = Restablecer

pad-setup-title = Tu mando
pad-setup-progress = Controles listos
pad-setup-let-go = Suelta.
pad-setup-skip = Omitir
pad-setup-skip-hint = Si el mando no tiene ese control, mantén A para omitirlo.
pad-setup-a = Mantén A, el botón frontal de abajo.
pad-setup-b = Mantén B, el botón frontal derecho.
pad-setup-x = Mantén X, el botón frontal izquierdo.
pad-setup-y = Mantén Y, el botón frontal de arriba.
pad-setup-left-bumper = Mantén LB, el botón superior izquierdo.
pad-setup-right-bumper = Mantén RB, el botón superior derecho.
pad-setup-left-trigger = Mantén LT, el gatillo izquierdo.
pad-setup-right-trigger = Mantén RT, el gatillo derecho.
pad-setup-select = Mantén Select.
pad-setup-start = Mantén Start.
pad-setup-left-stick-in = Mantén hundido el stick izquierdo.
pad-setup-right-stick-in = Mantén hundido el stick derecho.
pad-setup-up = Mantén arriba en la cruceta.
pad-setup-down = Mantén abajo en la cruceta.
pad-setup-left = Mantén izquierda en la cruceta.
pad-setup-right = Mantén derecha en la cruceta.
pad-setup-left-stick-right = Mantén el stick izquierdo a la derecha.
pad-setup-left-stick-down = Mantén el stick izquierdo abajo.
pad-setup-right-stick-right = Mantén el stick derecho a la derecha.
pad-setup-right-stick-down = Mantén el stick derecho abajo.

join-title = Buscar partida
join-needs-server = Partida rápida necesita un servidor, y Riposte no tiene uno público. Escribe una dirección, pega una invitación o vuelve y pulsa Crear sala.
join-server = Servidor
join-server-placeholder = Una dirección o una invitación
join-room = Sala
join-room-placeholder = Nombre o código
join-join = Unirse
join-watch = Mirar
join-quick-play = Partida rápida
join-new-public = Crear pública
join-new-public-hint = Cualquiera la verá en esta lista.
join-new-private = Crear privada
join-new-private-hint = Solo se entra con código o invitación.
join-failed = No pudiste unirte: { $cause }.
join-no-such-room = esa sala no existe. Revisa el nombre o el código, o pulsa Crear pública para abrirla
join-nearby = Salas en esta red
join-nearby-room = Sala de { $name }
join-state-playing = Jugando
join-state-results = Resultado
join-state-lobby = Lobby
join-mode = Modo
join-map = Mapa
join-any = Todos
page-label = Página
join-public-rooms = Salas públicas
join-needs-address = Pega una invitación o escribe la dirección de un servidor.
join-asking = Consultando al servidor...
join-no-rooms = No hay salas públicas. Pulsa Partida rápida para abrir una con bots.
join-no-matching-rooms = No hay salas con ese modo y mapa.
join-other-version = Otra versión
page-number = { $page } de { $pages }
join-cannot-list = No se pueden ver las salas del servidor: { $cause }. Revisa la dirección y que esté en marcha.
join-room-game = { $mode } en { $map }
join-room-players = { $players } de { $seats }, { $state }
join-room-label = { $room }: { $game }, { $players }

viewer-playback = Reproductor
viewer-cut-short = Esta repetición acaba antes: su archivo está incompleto.
viewer-time = Tiempo
viewer-pause = Pausa
viewer-play = Reproducir
viewer-tick-back = Un tick atrás
viewer-tick-forward = Un tick adelante
viewer-speed = Velocidad
viewer-camera = Cámara
viewer-unmark = Quitar la marca
viewer-mark = Marcar el inicio del clip
viewer-leave = Salir
viewer-cannot-go-on = La repetición no puede seguir: { $cause }.
viewer-damaged = Esta repetición acaba antes: { $cause }.
viewer-position = { $now } de { $end }
viewer-speed-factor = { $factor }x
viewer-clip = Clip { $seconds } s
viewer-clip-hint = Guarda un GIF de hasta { $seconds } s, desde la marca hasta aquí o de lo que acabas de ver.
viewer-cannot-save-clip = No se puede guardar el clip: { $cause }.

wilds-tent = Carpa
wilds-set-out = Partir
wilds-set-out-anew = Partir de nuevo
wilds-set-out-hint = Tres regiones y tres jefes, en un cuarto de hora más o menos.
wilds-set-out-anew-hint = La expedición que dejaste se conserva.
wilds-bots = Bots
wilds-no-bots = No
wilds-your-camp = Tu base
wilds-your-camp-hint = Construye, cocina, acepta misiones y entrena a tus monstruos.
wilds-camp-with-friends = Base con amigos
wilds-camp-with-friends-hint = Invita amigos a tu base para hacer trueques y partir en grupo.
wilds-how-to-catch = Debilita a un monstruo y devuélvele su ataque. Entonces podrás capturarlo.
wilds-export = Exportar tu perfil
guild-found-a-guild = Fundar un gremio
wilds-monster-duel = Duelo de monstruos
wilds-monster-duel-hint = Lucha con tu equipo contra bots.
wilds-packed = Llevas: { $items }.
wilds-next-opening = Tu próxima victoria desbloquea: { $things }.
wilds-bots-along = { $count } contigo
wilds-companion = { $monster }, nivel { $level }, va contigo.
wilds-expedition-count = Tus expediciones: { $count }
wilds-monster-count = Tus monstruos: { $count }
wilds-bestiary-count = Bestiario: { $met } de { $total }
plan-difficulty = Dificultad
plan-trail = Ruta
plan-trail-hint = La misma semilla da la misma ruta.
plan-new-seed = Nueva
plan-daily-seed = Del día
plan-typed-seed = Por semilla
plan-seed = Semilla
plan-seed-placeholder = De un resumen
plan-locked-seed = Semilla { $seed }
plan-bad-seed = Una semilla es un número de hasta { $digits } cifras.
plan-easy = { $name } (fácil)
plan-medium = { $name } (media)
plan-hard = { $name } (difícil)

expeditions-title = Tus expediciones
expeditions-resume = Continuar
expeditions-abandoned = abandonada
expeditions-bring-back = Recuperar
expeditions-abandon = Abandonar
expeditions-resume-in = Seguir en { $region }
expeditions-rule =
    { $days ->
        [one] Cada una se guarda hasta que termina. Si abandonas una, tienes { $days } día para recuperarla.
       *[other] Cada una se guarda hasta que termina. Si abandonas una, tienes { $days } días para recuperarla.
    }
expeditions-health = { $health } de vida
expeditions-fights-won =
    { $count ->
        [one] { $count } combate ganado
       *[other] { $count } combates ganados
    }
expeditions-bots =
    { $count ->
        [one] { $count } bot
       *[other] { $count } bots
    }

bestiary-title = Bestiario
bestiary-species = Especies
bestiary-not-yet-met = Por descubrir
bestiary-boss = No se puede capturar.
bestiary-locked = { $wins ->
    [one] Aparecerá cuando ganes una expedición.
   *[other] Aparecerá cuando ganes { $wins } expediciones.
}
bestiary-as-companion = Como compañero: { $effect }
bestiary-not-caught = Aún sin capturar.
bestiary-caught = Especie capturada. Al nivel { $level } evoluciona a { $grown_name }.
bestiary-lives-in = Vive en { $regions }.
bestiary-both-regions = { $first } y { $second }

monsters-sort-highest = Mayor nivel
monsters-sort-lowest = Menor nivel
monsters-sort-species = Especie
monsters-level = Nivel { $level }
monsters-level-in-trade = Nivel { $level }, en trueque
monsters-level-companion = Nivel { $level }, compañero
monsters-level-on-team = Nivel { $level }, en el equipo
monsters-moves = { $first } y { $second }
monsters-moves-to-learn = { $first }, y { $second } desde el nivel { $level }
monsters-filter-all = Todos
monsters-filter-rare = Especial
monsters-filter-grown = Adulto
monsters-sort-by = Orden
monsters-show = Ver
monsters-list = Monstruos
monsters-none = Aún no has capturado ninguno.
monsters-bring-it-back = Recuperar
monsters-experience = Experiencia
monsters-take-along = Llevar
monsters-take-along-hint = Los tres últimos que llevaste son tu equipo en un duelo.
monsters-release = Liberar
monsters-merge = Fusionar otro
monsters-merge-question = ¿Fusión definitiva?
monsters-merge-hint = Pierdes tu { $monster } de nivel { $level }, y este monstruo sube un nivel o más.
monsters-release-hint = Podrás recuperarlo.
monsters-released-title = Recién liberados
monsters-card-label = { $monster }, { $note }
monsters-full = Tu colección está llena ({ $capacity }). No podrás capturar más hasta que liberes alguno.
monsters-full-for-released = Tu colección está llena ({ $capacity }), así que ninguno puede volver.
monsters-released-count = Recién liberados: { $count }
monsters-released = { $monster }, nivel { $level }, volvió a la Espesura.
monsters-name-and-level = { $monster }, nivel { $level }
monsters-released-hint = Pulsa uno para recuperarlo. Aquí están los últimos { $count }.

guild-wins = Victorias: { $wins }.
guild-wins-and-best = Victorias: { $wins }, récord de { $time } en { $difficulty }.
guild-catches-and-quests = Especies: { $species }, especiales: { $rare }. Misiones: { $quests }.
guild-leave-warning = Lo que construiste se quita y se te reembolsa.
guild-title = Tu gremio
guild-to-the-hall = A la sede
guild-build-offline = Construir sin red
guild-build-offline-hint = Los demás lo verán en el próximo encuentro.
guild-change = Cambiar
guild-leave = Dejar el gremio
guild-leave-question = ¿Irte para siempre?
guild-rejoin-warning = Solo el líder podrá invitarte de nuevo.
guild-remove-warning = Se lleva lo que construyó, y la sede se muda adonde no pueda encontrarla.
guild-how-to-invite = Para invitar a alguien, reúnete con esa persona en una base y abre Trueque e invitados.
guild-unnamed-member = Alguien nuevo
guild-remove = Expulsar
guild-remove-question = ¿Expulsar de verdad?
guild-next-leader = { $name } liderará el gremio.
guild-member-count = Miembros: { $count }
guild-leader = { $name }, líder
guild-about = Un gremio, de hasta 32 miembros, tiene bandera, una sede donde reunirse y una casa que construyen entre todos. Para unirte al de un amigo, visita su base.
guild-name = Nombre
guild-name-placeholder = ¿Cómo se llama?
guild-motto = Lema
guild-motto-placeholder = Opcional
guild-server = Servidor
guild-server-placeholder = Dónde está su sede
guild-colour = Color
guild-pattern = Diseño
guild-emblem = Emblema
guild-found-it = Fundar
guild-save = Guardar
guild-needs-name = El gremio necesita un nombre.
guild-needs-server = El gremio necesita un servidor para su sede, al que todos sus miembros puedan acceder.
guild-not-saved = No se guardó: { $cause }.
guild-server-too-long = La dirección del servidor admite hasta { $count } caracteres.
guild-hall-asking = Consultando la sede...
guild-hall-no-answer = El servidor de la sede no responde.
guild-hall-empty = No hay nadie en la sede.
guild-hall-count =
    { $count ->
        [one] Hay un miembro en la sede.
       *[other] Hay { $count } miembros en la sede.
    }

camp-build = Construir
camp-guests = Trueque e invitados
camp-your-monsters = Tus monstruos
camp-into-the-wilds = A la Espesura
camp-guest-asks-to-trade = { $name } pide un trueque
camp-guest-invites = { $name } te invita
camp-host-prompt = Obras, trueques, expedición
camp-visitor-prompt = Trueque y más
camp-tap-here = Toca aquí
camp-of-host = Base de { $name }
camp-press = Pulsa { $key }
camp-prompt-label = { $action }. { $button }
camp-host-leads = El anfitrión guía, y todos los presentes lo siguen.
camp-fill-to = Hasta ser { $count }

guests-none = No hay nadie más. Los trueques se hacen cara a cara, con un jugador que tenga su propio perfil.
guests-copy-invite = Copiar enlace
guests-open-to-friends = Abrir a amigos
guests-asks-to-trade = Pide un trueque
guests-in-your-guild = En tu gremio
guests-invited = Con invitación a tu gremio
guests-guild-full = Tu gremio está lleno
guests-only-by-leader = Solo tu líder puede reinvitar a esta persona
guests-must-meet-leader = Podrás invitar tras reunirte con tu líder
guests-invites-in-vain = Te invita, pero ya tienes gremio
guests-trade = Trueque
guests-invite-to-guild = Invitar al gremio
guests-join-the-guild = Unirse al gremio
guests-take-it-back = Retirar oferta
guests-take-it-back-hint = Si la otra persona ya completó el trueque, se hará igualmente en el próximo encuentro.
guests-guild-facts = { $motto } Miembros: { $members }. Su sede está en { $server }.
guests-unfinished-trade = Pendiente: { $gives } por { $gets }, con { $partner }. Se resolverá cuando vuelvan a verse en una base.

trade-you-give = Das
trade-you-give-confirmed = Das (confirmado)
trade-you-get = Recibes
trade-you-get-confirmed = Recibes (confirmado)
trade-signing = Firmando...
trade-cannot-take = No tienes espacio, o ya tienes uno de esos mismos monstruos.
trade-choose = Elige qué das. Cualquier cambio anula ambas confirmaciones.
trade-walk-away = Retirarse
trade-unconfirm = Todavía no
trade-confirm = Confirmar
trade-nothing-to-confirm-yet = Nada que confirmar aún
trade-offer-label = { $side }: { $offer }
trade-waiting-for-partner = Esperando a que { $partner } se siente. Elige qué das.
trade-waiting-for-confirmation = Esperando a que { $partner } confirme.
trade-title = Trueque con { $partner }
trade-too-many = Un trueque admite hasta { $count } de tus monstruos.

station-trophies-hint = En un gremio, aquí cuelgan los de todos.
station-recipes = Recetas
station-packed = Para la próxima expedición
station-one-dish = Puedes llevar un plato. Si eliges otro, se te reembolsa el primero.
station-quests = Misiones
station-swaps = Canjes
station-in-trade = Está en un trueque pendiente.
station-top-level = Ya no le queda nada por aprender.
station-quest-goal = { $goal }.
station-quest-goal-with-count = { $goal } ({ $count }).
station-quest-done-before = Ya cumplida.
station-choice-label = { $name }. { $about } { $price }
station-too-costly = Necesitas { $materials }. Consigue más en las expediciones.
station-quest-pay = Da { $materials }
station-too-many-quests = Ya tienes { $count }. Pulsa una para dejarla.
station-swap-gets = Obtén { $materials }
station-swap-gives = Por { $materials }
station-trained = { $monster } tiene nivel { $level } y lleva { $experience } de { $needed } para el siguiente.
station-trained-fully = { $monster } tiene el nivel máximo.
station-tiers = Grados
station-tier = Grado { $tier }: { $effect }
station-raise = Subir a grado { $tier }
station-hearth = { $wins ->
    [0] Siéntate. Vence a los tres jefes y la Espesura te mostrará más.
    [one] Una victoria, y la Espesura lo ha notado. Esto es lo que se cuenta.
   *[other] ¡{ $wins } victorias! Esto es lo que se cuenta.
}
station-training-price = Pulsa un monstruo: { $experience } de experiencia por { $materials }.

builder-cost = { $structure }: { $materials }.
builder-cost-and-workbench = { $structure }: { $materials }, y un taller.
builder-lure = Atrae a: { $species }.
builder-cursor-on = La base. Bajo el cursor: { $structure }
builder-cursor-on-nothing = La base. Bajo el cursor: nada
builder-place = Poner
builder-line = Línea
builder-frame = Marco
builder-move = Mover
builder-take-down = Quitar
builder-back-to-the-camp = Volver a la base
builder-choose-hint = Elige qué construir: W
editor-undo = Deshacer
editor-undo-hint = Deshacer: Z
builder-move-help = Arrastra algo a una parcela libre.
builder-take-down-help = Quien lo construyó recupera todos los materiales.
builder-mouse-help = Clic o Espacio: construir. Clic derecho: quitar. W: elegir. Z: deshacer. Esc: volver.
builder-pad-help = A: construir. X: elegir. Y: herramienta. LB: deshacer. B: volver.
builder-choose-title = ¿Qué vas a construir?
builder-things-to-use = Instalaciones
builder-decorations = Adornos
builder-to-the-ground = Volver al terreno
builder-needs-workbench = Tu { LOWERCASE($structure) } requiere un taller.
builder-chosen = Poner: { $structure }
builder-tool-hint = { $tool }: { $key }
