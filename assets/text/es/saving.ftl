store-cannot-load = No se puede usar { $file }: { $cause }. Los cambios durarán hasta que cierres el juego.
store-cannot-save = No se puede guardar { $file }: { $cause }. Lo ya guardado está a salvo, y el juego sigue intentándolo.
store-cannot-save-replay = No se puede guardar la repetición: { $cause }. Lo ya guardado está a salvo, y el juego sigue intentándolo.
store-saving-works-again = Ya se puede guardar de nuevo, y no se perdió nada.
storage-export-is-in-the-wilds = Hazlo en La Espesura.

store-file-missing = Faltaba { $file }.
store-file-unreadable = No se pudo leer { $file } ({ $cause }).
store-file-not-utf8 = { $file } no se guardó como UTF-8, y eso dañó la línea { $line }.
store-file-empty =
    { $position ->
        [1] El archivo { $file } estaba vacío.
       *[other] Además, estaba vacío.
    }
store-file-cut-short =
    { $position ->
        [1] El archivo { $file } estaba incompleto: le faltaba la última línea, { "[end]" }.
       *[other] Además, estaba incompleto: le faltaba la última línea, { "[end]" }.
    }
store-file-damaged =
    { $position ->
        [1] El archivo { $file } estaba dañado ({ $errors }).
       *[other] Además, estaba dañado ({ $errors }).
    }
store-file-has-unknown-keys =
    { $position ->
        [1] { $file } tenía datos que Riposte no conoce: { $keys }.
       *[other] Además, tenía datos que Riposte no conoce: { $keys }.
    }
store-parse-error = línea { $line }, { $cause }
store-key-below-ending = { $key } (debajo de { "[end]" })
setting-input-delay-expected = un número de ticks o "automatic"
setting-out-of-range = { $number } no está entre { $least } y { $most }
setting-unbindable-key = { $name } no es una tecla que se pueda asignar

store-restored = Se restauró desde su copia.
store-started-anew = Aún no tenía copia, así que empieza de cero.
store-partly-restored = Lo que faltaba se restauró desde su copia. El archivo se conserva como { $file }.
store-rest-used = Se usa el resto. El archivo se conserva como { $file }.

file-from-newer-release = es de un Riposte más reciente
file-is-a-folder = es una carpeta, no un archivo
file-exists = ya existe un archivo con ese nombre
file-no-home-folder = no hay carpeta personal
file-no-dialog = este escritorio no tendrá diálogo para elegir archivos hasta que instales xdg-desktop-portal o zenity
file-browser-refused = el navegador no lo permitió
file-browser-downloads = tus descargas

profile-title = Perfil
profile-about = Al exportar obtienes un archivo con tus monstruos, base, gremio, medallas, mapas, repeticiones fijadas y ajustes. Se abre en cualquier Riposte. Lo que importas se suma a lo que tienes, y antes ves qué se añadirá.
profile-export = Exportar
profile-exporting = Exportando...
profile-exported = Guardado en { $place }.
profile-cannot-export = No se puede exportar el perfil: { $cause }.
profile-import = Importar
profile-reading = Leyendo el archivo...
profile-cannot-import = No se puede importar: { $cause }. No se cambió nada.
profile-preview-heading = Se añadirá:
profile-preview-nothing-new = Ya lo tienes todo.
profile-preview-copy-kept = Antes se guarda una copia de tu colección y tus ajustes.
profile-saving = Guardando...
profile-imported = Perfil importado: { $added }.
profile-import-stopped = Se detuvo porque { $cause }. Guardado hasta ahora: { $added }. Reinténtalo para obtener el resto.
profile-older-copies = Copias anteriores
profile-no-older-copies = Aún no hay. Se crea una cada día en que cambia tu colección.
profile-dated-copy = De { $age }: { $contents }
profile-window-settings-copy = Copia de los ajustes de la ventana { $window }
profile-restore = Restaurar
profile-cannot-restore = No se puede restaurar esa copia: { $cause }.
profile-copy-restored = Copia restaurada: { $added }.
profile-afresh = Empezar de cero
profile-afresh-confirm = ¿Archivarlo todo?
profile-afresh-about = Tus monstruos, base, gremio, expediciones y medallas se archivan en una copia, que puedes restaurar aquí. Conservas tus ajustes, mapas y repeticiones.
profile-afresh-about-in-guild = Tus monstruos, base, gremio, expediciones y medallas se archivan en una copia, que puedes restaurar aquí. Conservas tus ajustes, mapas y repeticiones. Tu gremio te seguirá contando como miembro, salvo que lo dejes antes.
profile-starting-afresh = Empezando de cero...
profile-started-afresh = Empiezas de cero. Lo que tenías está en la copia más reciente.
profile-cannot-start-afresh = No se puede empezar de cero: { $cause }. No se perdió nada.

copy-of-monsters =
    { $count ->
        [one] { $count } monstruo
       *[other] { $count } monstruos
    }
copy-of-monsters-and-guild =
    { $count ->
        [one] { $count } monstruo, { $guild }
       *[other] { $count } monstruos, { $guild }
    }
copy-of-keys = claves
copy-of-settings = ajustes
copy-of-medals = medallas
copy-of-expeditions = expediciones

export-left-out = Sin incluir: { $names }, porque { $cause }.
export-all-replays = las repeticiones
export-replays-unlisted = no se pueden listar: { $cause }
export-replay-unreadable = no se puede leer: { $cause }
export-document-unreadable = no se puede leer { $file }: { $cause }
export-full = una exportación admite hasta { $megabytes } MB
export-no-room = no hay espacio: { $cause }

import-not-a-profile = no es un perfil de Riposte
import-not-text = no es un perfil de Riposte: no es texto UTF-8
import-cut-short = está incompleto
import-too-large = supera el tamaño máximo de un perfil ({ $megabytes } MB)
import-part-too-large = una de sus partes supera el límite de { $megabytes } MB
import-bad-toml = está dañado: línea { $line }, { $cause }
import-text-after-ending = está dañado: línea { $line }, hay más texto debajo de { "[end]" }
import-not-a-replay = está dañado: línea { $line }, no es una repetición
import-not-base64 = está dañado: línea { $line }, { $replay } no es base64
import-bad-replay-name = { $name } no es un nombre de repetición
import-unknown-document = este Riposte no conoce { $file }
import-bad-document = en su { $file }, { $cause }
import-own-document-unreadable = no se puede leer tu archivo { $file }: { $cause }
import-cannot-save = no se puede guardar { $file }: { $cause }
import-unknown-keys = Datos desconocidos, que se quedan en el archivo: { $keys }.
import-unknown-key = { $key } en { $file }

import-adds-nothing = nada nuevo
import-adds-monsters =
    { $count ->
        [one] { $count } monstruo
       *[other] { $count } monstruos
    }
import-adds-training =
    { $count ->
        [one] entrenamiento de { $count } monstruo
       *[other] entrenamiento de { $count } monstruos
    }
import-adds-fewer-monsters =
    { $count ->
        [one] menos { $count } monstruo dado en trueque
       *[other] menos { $count } monstruos dados en trueque
    }
import-adds-materials =
    { $count ->
        [one] { $count } material
       *[other] { $count } materiales
    }
import-adds-structures =
    { $count ->
        [one] { $count } estructura
       *[other] { $count } estructuras
    }
import-adds-expeditions =
    { $count ->
        [one] { $count } expedición
       *[other] { $count } expediciones
    }
import-adds-maps =
    { $count ->
        [one] { $count } mapa
       *[other] { $count } mapas
    }
import-adds-replays =
    { $count ->
        [one] { $count } repetición
       *[other] { $count } repeticiones
    }
import-adds-trial-times =
    { $count ->
        [one] { $count } récord en una prueba
       *[other] { $count } récords en pruebas
    }
import-adds-variant-sets =
    { $count ->
        [one] { $count } conjunto de variantes
       *[other] { $count } conjuntos de variantes
    }
import-adds-keys =
    { $count ->
        [one] { $count } clave
       *[other] { $count } claves
    }
import-adds-settings = otros ajustes
import-adds-graffiti = grafitis
import-adds-progress = otros progresos
import-adds-guild = el gremio { $guild }
import-adds-waiting-guild = el gremio { $guild } (cuando dejes el tuyo)

replays-title = Repeticiones
replays-about = Todas las partidas se graban. Se guardan las diez últimas y las que fijes.
replays-none = Juega una partida y aparecerá aquí.
replays-name = { $mode } en { $map }
replays-name-and-age = { $name }, { $age }
replays-summary = { $result }, { $length }. { $players }
replays-unfinished = Sin terminar
replays-draw = Empate
replays-expedition-won = El grupo ganó
replays-expedition-lost = El grupo cayó
replays-team-won = Ganó { $team }
replays-fighter-won = Ganó { $name }
replays-watch = Ver { $replay }. { $summary }
replays-pin = Fijar
replays-unpin = Desfijar
replays-export = Exportar
replays-exported = Guardada en { $place }
replays-open-file = Abrir archivo
replays-cannot-list = No se pueden listar las repeticiones: { $cause }.
replays-cannot-pin = No se puede fijar: { $cause }.
replays-cannot-export = No se puede exportar: { $cause }.
replays-cannot-play = No se puede reproducir: { $cause }.

window-title = Riposte
window-title-with-name = Riposte: { $name }
player-default-name = Jugador { $number }
host-failed = No se puede crear la sala: { $cause }.
host-not-in-a-page = Una página no puede hacer de servidor.
link-wrong = Este enlace no es válido: { $cause }.
link-parameter-out-of-range = { $parameter } debe estar entre { $least } y { $most }
link-no-such-scene = no hay ninguna escena llamada { $scene }
link-result = Resultado: { $json }
session-crashed = Un error de Riposte detuvo la partida. Vuelve a unirte para recuperar tu puesto.
synctest-failed = SyncTest falló: { $cause }.
synctest-mismatch = la simulación no es determinista: el tick { $tick } dio otro resultado al simularlo de nuevo

replay-error-not-a-replay = no es una repetición de Riposte
replay-error-too-large = supera el tamaño máximo de una repetición ({ $megabytes } MB)
replay-error-newer-format = es de un Riposte más reciente (formato { $theirs }; este lee hasta el { $ours }). Actualiza para abrirla
replay-error-damaged = está dañada en el byte { $offset }
replay-error-empty = termina antes de que empiece la partida
replay-error-newer-rules = se jugó con las reglas { $theirs } y este Riposte tiene las reglas { $ours }, así que se puede ver, pero no verificar
replay-error-no-snapshot = tiene entradas antes de la primera instantánea
replay-error-differs = el tick { $tick } es el primero que difiere de lo grabado

map-file-too-large = el mapa supera el límite de { $kilobytes } kB
map-file-mistake = línea { $line }, columna { $column }: { $cause }
map-file-code-fence = quita las líneas de comillas invertidas: no son parte del mapa
map-file-newer-format = este mapa usa el formato { $version }, así que necesita un Riposte más reciente
map-file-version-not-a-number = la versión debe ser un número, como { $version }
map-file-name-not-quoted = pon el nombre entre comillas
map-file-author-not-quoted = pon el autor entre comillas
map-file-unknown-theme = el tema debe ser uno de estos: { $themes }
map-file-no-grid = escribe { "grid" } = ''', luego una fila por línea y al final '''
map-file-grid-too-large = la cuadrícula admite hasta { $width } por { $height } casillas
map-file-mixed-indentation = esta fila lleva { $character } como sangría y otras no: usa espacios normales
map-file-space-is-not-a-tile = { $character } no es una casilla: usa un espacio normal para el exterior o '.' para el suelo
map-file-not-a-tile = { $character } no es una casilla: usa una de estas: { $tiles }
map-file-bad-name = el nombre debe tener de 1 a { $most } caracteres imprimibles
map-file-bad-author = el autor admite hasta { $most } caracteres imprimibles
map-file-open-border = el borde está abierto aquí: ciérralo con un muro, '#'
map-file-no-red-spawn = la cuadrícula no tiene inicio rojo: añade al menos un '{ $symbol }'
map-file-no-blue-spawn = la cuadrícula no tiene inicio azul: añade al menos un '{ $symbol }'
map-file-part-without-red-spawn = la zona de este inicio no tiene inicio rojo: añade uno o une las zonas con un par de portales
map-file-part-without-blue-spawn = la zona de este inicio no tiene inicio azul: añade uno o une las zonas con un par de portales
map-file-unreachable-point = no se llega a pie al punto '{ $symbol }' desde ningún inicio
map-file-unreachable-plate = no se llega a pie a la placa '{ $symbol }' desde ningún inicio
map-file-unreachable-pad = no se llega a pie a la plataforma '{ $symbol }' desde ningún inicio
map-file-no-point = hay un punto { $present }, pero falta el punto { $missing }
map-file-second-point = ya hay un punto { $point }
map-file-lone-gate = el portal '{ $gate }' no tiene salida: añade su otro extremo
map-file-third-gate = el portal '{ $gate }' ya tiene sus dos extremos
map-file-no-plate = la puerta '{ $door }' no tiene una placa '{ $plate }' que la abra
map-file-no-door = la placa '{ $plate }' no tiene una puerta '{ $door }' que abrir
map-file-too-many-spawns = un mapa admite hasta { $most } inicios
map-file-too-many-pads = un mapa admite hasta { $most } plataformas
map-file-too-many-props = un mapa admite hasta { $most } cajas, barriles y puertas
map-link-error-incomplete = el enlace está incompleto: se cortó. Pídelo entero, o pide el archivo del mapa
map-link-error-damaged = el enlace está incompleto o dañado. Pídelo de nuevo, o pide el archivo del mapa
map-link-error-too-large = el mapa del enlace supera el límite de { $kilobytes } kB
map-link-error-newer = el enlace es de un Riposte más reciente

character-tab = un tabulador
character-non-breaking-space = un espacio de no separación
character-ellipsis = un signo de puntos suspensivos, que antes eran tres puntos,
character-unusual-space = un espacio inusual ({ $code })
character-invisible = un carácter invisible ({ $code })

action-up = Arriba
action-down = Abajo
action-left = Izquierda
action-right = Derecha
action-fire = Disparar
action-shield = Escudo
action-roll = Rodar
action-sneak = Sigilo
action-reload = Recargar
action-next-weapon = Cambiar arma
action-spray = Pintar
action-bond = Encarnar
action-aim-up = Apuntar arriba
action-aim-down = Apuntar abajo
action-aim-left = Apuntar izq.
action-aim-right = Apuntar der.
action-chat-all = Chat general
action-chat-team = Chat de equipo
action-scoreboard = Marcador
action-hit-points = Vida de todos
action-zoom-in = Acercar
action-zoom-out = Alejar
action-camera = Cámara
action-help = Ayuda
action-network = Red

key-name-space = Espacio
key-name-enter = Enter
key-name-tab = Tab
key-name-capslock = Bloq Mayús
key-name-leftshift = Mayús izq
key-name-rightshift = Mayús der
key-name-up = Arriba
key-name-down = Abajo
key-name-left = Izquierda
key-name-right = Derecha
key-name-insert = Insert
key-name-delete = Supr
key-name-home = Inicio
key-name-end = Fin
key-name-pageup = Re Pág
key-name-pagedown = Av Pág
key-name-tilde = Tilde
key-name-f1 = F1
key-name-f2 = F2
key-name-f3 = F3
key-name-f4 = F4
key-name-f6 = F6
key-name-f7 = F7
key-name-f8 = F8
key-name-f9 = F9
key-name-f10 = F10
key-name-kp0 = Num 0
key-name-kp1 = Num 1
key-name-kp2 = Num 2
key-name-kp3 = Num 3
key-name-kp4 = Num 4
key-name-kp5 = Num 5
key-name-kp6 = Num 6
key-name-kp7 = Num 7
key-name-kp8 = Num 8
key-name-kp9 = Num 9
key-name-left-click = Clic izquierdo
key-name-right-click = Clic derecho
key-name-middle-click = Clic central
key-name-wheel = Rueda

pad-button-south = A
pad-button-east = B
pad-button-west = X
pad-button-north = Y
pad-button-left-bumper = LB
pad-button-right-bumper = RB
pad-button-left-trigger = LT
pad-button-right-trigger = RT
pad-button-select = Select
pad-button-start = Start
pad-button-left-stick = L3
pad-button-right-stick = R3
pad-button-up = Arriba
pad-button-down = Abajo
pad-button-left = Izq
pad-button-right = Der
