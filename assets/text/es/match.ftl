arena-own-ghost = Tú
arena-snore = z

spectate-action = La acción
spectate-whole-arena = Toda la arena

hud-chat = Chat
hud-chat-line = { $name }: { $line }
hud-chat-team-line = { $name } (equipo): { $line }
hud-chat-to-all = Todos
hud-chat-to-team = Equipo
hud-chat-placeholder = Di algo

announce-riposte = ¡Riposte!
announce-perfect = ¡Perfecta!
announce-rally = Peloteo de { $count }
announce-streak = { $count ->
    [3] { $name } está en racha: { $count } seguidas
    [5] { $name } es un peligro: { $count } seguidas
    [7] { $name } es implacable: { $count } seguidas
   *[other] { $name } es intocable: { $count } seguidas
}
announce-round = Ronda { $number }
announce-border = El borde se cierra
announce-point-captured = Punto { $letter } capturado
announce-point-neutral = Punto { $letter } neutral

hud-kills = Bajas

kill-by-border = { $who ->
    [you] El borde te eliminó
    [you-own] El borde te eliminó
   *[other] El borde eliminó a { $victim }
}
kill-by-serve = { $who ->
    [you] El saque te eliminó
    [you-own] El saque te eliminó
   *[other] El saque eliminó a { $victim }
}
kill-by-wild-monster = { $who ->
    [you] Caíste ante { $species }
    [you-own] Caíste ante { $species }
   *[other] { $victim } cayó ante { $species }
}
kill-by-wild-return = { $who ->
    [you] Caíste por un disparo devuelto
    [you-own] Caíste por un disparo devuelto
   *[other] { $victim } cayó por un disparo devuelto
}
kill-by-weapon = { $who ->
    [you] { $killer } te eliminó con { LOWERCASE($weapon) }
    [you-own] Te eliminaste con tu { LOWERCASE($weapon) }
    [own] { $victim } se eliminó con su { LOWERCASE($weapon) }
   *[other] { $killer } eliminó a { $victim } con { LOWERCASE($weapon) }
}
kill-by-return = { $who ->
    [you] Caíste por la devolución de { $killer }
    [you-own] Caíste por tu propia devolución
    [own] { $victim } cayó por su propia devolución
   *[other] { $victim } cayó por la devolución de { $killer }
}
kill-by-rally = { $who ->
    [you] Caíste por la devolución de { $killer }, en un peloteo de { $count }
    [you-own] Caíste por tu propia devolución, en un peloteo de { $count }
    [own] { $victim } cayó por su propia devolución, en un peloteo de { $count }
   *[other] { $victim } cayó por la devolución de { $killer }, en un peloteo de { $count }
}
kill-by-pet = { $who ->
    [you] { $killer } te eliminó con su { $species }
    [you-own] Tu { $species } te eliminó
    [own] { $victim } se eliminó con su { $species }
   *[other] { $killer } eliminó a { $victim } con su { $species }
}
kill-unknown-species = monstruo
kill-by-barrel = { $who ->
    [you] Caíste por el barril de { $killer }
    [you-own] Caíste por tu propio barril
    [own] { $victim } cayó por su propio barril
   *[other] { $victim } cayó por el barril de { $killer }
}
kill-by-ghost = { $who ->
    [you] Caíste ante el fantasma de { $killer }
    [you-own] Caíste ante tu propio fantasma
    [own] { $victim } cayó ante su propio fantasma
   *[other] { $victim } cayó ante el fantasma de { $killer }
}
kill-by-mine = { $who ->
    [you] Caíste por la mina de { $killer }
    [you-own] Caíste por tu propia mina
    [own] { $victim } cayó por su propia mina
   *[other] { $victim } cayó por la mina de { $killer }
}
kill-by-ram = { $who ->
    [you] Caíste por el ariete de { $killer }
    [you-own] Caíste por tu propio ariete
    [own] { $victim } cayó por su propio ariete
   *[other] { $victim } cayó por el ariete de { $killer }
}
kill-by-fire = { $who ->
    [you] Caíste por el fuego de { $killer }
    [you-own] Caíste por tu propio fuego
    [own] { $victim } cayó por su propio fuego
   *[other] { $victim } cayó por el fuego de { $killer }
}

lesson-move = Moverse
lesson-fire = Disparar
lesson-roll = Rodar
lesson-block = Bloquear
lesson-reflect = Devolver
lesson-rally = Peloteo
lesson-progress = Este paso
lesson-move-with-keys = Muévete con { $keys }.
lesson-move-with-pad = Muévete con el stick izquierdo.
lesson-move-with-left-thumb = Desliza el pulgar izquierdo para moverte.
lesson-move-with-right-thumb = Desliza el pulgar derecho para moverte.
lesson-fire-with-keys = Apunta al entrenador y dispara: { $control }. O usa { $keys }.
lesson-fire-with-pad = Apunta al entrenador y dispara: { $control }.
lesson-fire-with-left-thumb = Desliza el pulgar izquierdo hacia el entrenador para disparar.
lesson-fire-with-right-thumb = Desliza el pulgar derecho hacia el entrenador para disparar.
lesson-roll-instruction = Pulsa { $control } para rodar. Al inicio de la voltereta, los disparos no te dan.
lesson-block-instruction = Mantén { $control } para bloquear. Hazlo de frente: no te cubre la espalda.
lesson-block-with-thumb = Mantén Escudo para bloquear. Arrástralo hacia el disparo para girarlo.
lesson-reflect-instruction = Baja el escudo. Pulsa { $control } al ver YA para devolver el disparo.
lesson-rally-instruction = El entrenador lo devolverá tan fuerte que no podrás bloquear. ¡Devuélvelo!

network-panel = Red
network-ticks = Cabeza, cola
network-ticks-value = { $head }, { $tail } (-{ $gap })
network-rollback = Rollback
network-rollback-value = { $depth } atrás, { $count } en total
network-epoch = Época
network-traffic = Ent., sal.
network-traffic-value = { $received }, { $sent } kB/s
network-packets = Paq. enviados
network-packets-value = { $count }/s
network-packets-on-thin-line = { $count }/s, según tu línea
network-frame = Cuadro, draw calls
network-frame-value = { $ms } ms, { $calls }
network-ping = { $ms } ms
network-ping-direct = directa, { $ms } ms
network-ping-relayed = repetidor, { $ms } ms
network-ping-friend = { $ms } ms, vía otro jugador
network-ping-turn = TURN, { $ms } ms
network-silent = sin señal

roster-players = Jugadores
roster-players-and-watchers = Jugadores, y { $count } mirando
roster-coming-bots =
    { $count ->
        [one] { $count } bot, { $level }
       *[other] { $count } bots, { $level }
    }
roster-kills = Bajas
roster-deaths = Muertes
roster-rounds = Rondas
roster-perfect = Perf.
roster-beaten = Bajas
roster-falls = Caídas
roster-reflects = Devol.
roster-rally = Peloteo
roster-ping = Ping
roster-score = { $heading } { $score }
roster-coordinator = coordinador
roster-ready = listo
roster-asks-to-switch = pide cambiar de equipo
roster-handicapped = con hándicap
roster-helped = con ayuda
roster-running-about = calentando
roster-relayed = por repetidor
roster-away = ausente
roster-lagging = con lag
roster-you = tú

hud-side-score = { $name } { $score }
hud-score-target = meta: { $score }
hud-point-held = Punto { $letter }: { $team }
hud-point-neutral = Punto { $letter }: neutral

hud-touch-menu = Menú
hud-touch-move = Mover
hud-touch-aim = Apunta, tira
hud-touch-roll = Rodar
hud-touch-shield = Escudo

hud-health = Vida
hud-shield = Escudo
hud-stamina = Energía
hud-reloading = Recargando
hud-weapon = { $weapon }, balas: { $count }

hud-rare-monster = { $name } especial
hud-region = { $title }, región { $number } de { $total }
hud-fight-left = Resto del combate
hud-map = Mapa
hud-ways = Caminos
hud-way = { $foe }: { $prize }
hud-way-fight = Combate
hud-way-elites = Élites
hud-way-grove = Arboleda
hud-way-mirror-hall = Salón de espejos
hud-way-powder-store = Polvorín
hud-prize-healing = curación total
hud-prize-experience = experiencia
hud-prize-upgrade = una mejora
hud-kit = Tus mejoras
hud-revival = Tu compañero puede levantarte
hud-boss-armour = Coraza
hud-boss-armoured = Devuelve y rompe su coraza
hud-boss-bare = Está sin coraza: ¡dispara!
hud-boss-rally = Gana el peloteo
hud-quests = Misiones
hud-quest-progress = { $task } { $done }/{ $total }
hud-pet = { $name }. { $note }
hud-pet-tap = Toca
hud-pet-move = { $control }: { $attack }
hud-pet-become = { $control }: encarnar
hud-pet-level = Nivel { $level }
hud-pet-time-left = Tiempo
hud-pet-meter = Barra

clip-watermark = RIPOSTE
clip-saving = Guardando el clip
clip-too-many = { $count ->
    [one] Aún se está guardando { $count } clip. Inténtalo en un momento.
   *[other] Aún se están guardando { $count } clips. Inténtalo en un momento.
}
clip-saved = Clip guardado en { $place }
clip-failed = No se puede guardar el clip: { $cause }.

widget-button-about = { $action }: { $subject }
widget-labelled-value = { $label }: { $value }
widget-previous = { $label }: anterior
widget-next = { $label }: siguiente
widget-chosen = { $name }, opción elegida
widget-not-chosen = { $name }, sin elegir
widget-percent = { $percent }%
widget-status-bar = Estado
widget-pad-typing = X añade, Y borra, LB y RB cambian la letra.

advice-updated = Riposte se actualizó. Recarga la página para jugar con quienes tienen la nueva versión.
advice-no-sound = Este navegador no emite sonido si solo usas un mando. Haz clic, toca o pulsa una tecla para activarlo.
advice-unknown-pad = Este navegador no reconoce tu mando y puede confundir sus botones. Configúralo en Controles.
