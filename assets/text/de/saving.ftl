store-cannot-load = { $file } ist nicht nutzbar: { $cause }. Änderungen halten nur, bis das Spiel beendet wird.
store-cannot-save = { $file } lässt sich nicht speichern: { $cause }. Bisher Gespeichertes ist sicher, und das Spiel versucht es weiter.
store-cannot-save-replay = Das Replay lässt sich nicht speichern: { $cause }. Bisher Gespeichertes ist sicher, und das Spiel versucht es weiter.
store-saving-works-again = Speichern klappt wieder, und nichts ging verloren.
storage-export-is-in-the-wilds = Den Export findest du unter "Die Wildnis".

store-file-missing = { $file } fehlte.
store-file-unreadable = { $file } war nicht lesbar ({ $cause }).
store-file-not-utf8 = { $file } wurde nicht als UTF-8 gespeichert, was Zeile { $line } beschädigt hat.
store-file-empty =
    { $position ->
        [1] { $file } war leer.
       *[other] Die Datei war zudem leer.
    }
store-file-cut-short =
    { $position ->
        [1] { $file } war unvollständig: Die letzte Zeile, { "[end]" }, fehlte.
       *[other] Die Datei war zudem unvollständig: Die letzte Zeile, { "[end]" }, fehlte.
    }
store-file-damaged =
    { $position ->
        [1] { $file } war beschädigt ({ $errors }).
       *[other] Die Datei war zudem beschädigt ({ $errors }).
    }
store-file-has-unknown-keys =
    { $position ->
        [1] { $file } enthielt, was Riposte nicht kennt: { $keys }.
       *[other] Die Datei enthielt zudem, was Riposte nicht kennt: { $keys }.
    }
store-parse-error = Zeile { $line }, { $cause }
store-key-below-ending = { $key } (unter { "[end]" })
setting-input-delay-expected = eine Anzahl Ticks oder "automatic"
setting-out-of-range = { $number } liegt nicht zwischen { $least } und { $most }
setting-unbindable-key = { $name } ist keine belegbare Taste

store-restored = Sie wurde aus ihrer Kopie wiederhergestellt.
store-started-anew = Es gab noch keine Kopie, daher wird sie neu angelegt.
store-partly-restored = Was fehlte, wurde aus der Kopie ergänzt. Die Datei bleibt als { $file } erhalten.
store-rest-used = Der Rest wird verwendet. Die Datei bleibt als { $file } erhalten.

file-from-newer-release = die Datei stammt aus einem neueren Riposte
file-is-a-folder = das ist ein Ordner, keine Datei
file-exists = eine Datei dieses Namens gibt es schon
file-no-home-folder = es gibt keinen Benutzerordner
file-no-dialog = dieser Desktop hat erst mit xdg-desktop-portal oder zenity einen Dialog zur Dateiauswahl
file-browser-refused = der Browser hat abgelehnt
file-browser-downloads = deinen Downloads

profile-title = Profil
profile-about = Ein Export speichert Monster, Lager, Gilde, Medaillen, Karten, angeheftete Replays und Optionen in einer Datei, die Riposte überall öffnen kann. Ein Import ergänzt deinen Spielstand und zeigt vorher, was dazukommt.
profile-export = Export
profile-exporting = Exportiere...
profile-exported = Gespeichert in { $place }.
profile-cannot-export = Profil lässt sich nicht exportieren: { $cause }.
profile-import = Import
profile-reading = Lese die Datei...
profile-cannot-import = Import nicht möglich: { $cause }. Nichts wurde geändert.
profile-preview-heading = Neu dazu:
profile-preview-nothing-new = Du hast das alles schon.
profile-preview-copy-kept = Vorher wird eine Kopie deiner Sammlung und Optionen angelegt.
profile-saving = Speichere...
profile-imported = Profil importiert: { $added }.
profile-import-stopped = Abgebrochen: { $cause }. Bisher gespeichert: { $added }. Versuch es für den Rest noch mal.
profile-older-copies = Ältere Kopien
profile-no-older-copies = Noch keine. An jedem Tag, an dem sich deine Sammlung ändert, entsteht eine.
profile-dated-copy = Von { $age }: { $contents }
profile-window-settings-copy = Eine Kopie der Optionen von Fenster { $window }
profile-restore = Laden
profile-cannot-restore = Kopie lässt sich nicht laden: { $cause }.
profile-copy-restored = Kopie geladen: { $added }.
profile-afresh = Neu anfangen
profile-afresh-confirm = Wirklich alles?
profile-afresh-about = Monster, Lager, Gilde, Expeditionen und Medaillen werden zurückgesetzt. Eine Kopie davon kannst du hier wieder laden. Optionen, Karten und Replays bleiben.
profile-afresh-about-in-guild = Monster, Lager, Gilde, Expeditionen und Medaillen werden zurückgesetzt. Eine Kopie davon kannst du hier wieder laden. Optionen, Karten und Replays bleiben. Deine Gilde zählt dich weiter als Mitglied, wenn du sie nicht vorher verlässt.
profile-starting-afresh = Neuanfang läuft...
profile-started-afresh = Du fängst neu an. Dein alter Stand ist die neueste Kopie.
profile-cannot-start-afresh = Neuanfang nicht möglich: { $cause }. Nichts ist verloren.

copy-of-monsters =
    { $count ->
        [one] { $count } Monster
       *[other] { $count } Monster
    }
copy-of-monsters-and-guild =
    { $count ->
        [one] { $count } Monster, { $guild }
       *[other] { $count } Monster, { $guild }
    }
copy-of-keys = Schlüssel
copy-of-settings = Optionen
copy-of-medals = Medaillen
copy-of-expeditions = Expeditionen

export-left-out = Ausgelassen: { $names }. Grund: { $cause }.
export-all-replays = die Replays
export-replays-unlisted = sie lassen sich nicht auflisten: { $cause }
export-replay-unreadable = es ist nicht lesbar: { $cause }
export-document-unreadable = { $file } ist nicht lesbar: { $cause }
export-full = ein Export fasst höchstens { $megabytes } MB
export-no-room = der Platz reicht nicht: { $cause }

import-not-a-profile = das ist kein Riposte-Profil
import-not-text = das ist kein Riposte-Profil: kein UTF-8-Text
import-cut-short = die Datei ist unvollständig
import-too-large = die Datei ist größer, als ein Profil sein darf ({ $megabytes } MB)
import-part-too-large = ein Teil überschreitet das Limit von { $megabytes } MB
import-bad-toml = die Datei ist beschädigt: Zeile { $line }, { $cause }
import-text-after-ending = die Datei ist beschädigt: Zeile { $line }, unter { "[end]" } steht noch mehr
import-not-a-replay = die Datei ist beschädigt: Zeile { $line }, das ist kein Replay
import-not-base64 = die Datei ist beschädigt: Zeile { $line }, { $replay } ist kein base64
import-bad-replay-name = { $name } ist kein Name eines Replays
import-unknown-document = dieses Riposte kennt { $file } nicht
import-bad-document = in { $file }: { $cause }
import-own-document-unreadable = deine eigene Datei { $file } ist nicht lesbar: { $cause }
import-cannot-save = { $file } lässt sich nicht speichern: { $cause }
import-unknown-keys = Unbekannt und daher in der Datei belassen: { $keys }.
import-unknown-key = { $key } in { $file }

import-adds-nothing = nichts Neues
import-adds-monsters =
    { $count ->
        [one] { $count } Monster
       *[other] { $count } Monster
    }
import-adds-training =
    { $count ->
        [one] Training von { $count } Monster
       *[other] Training von { $count } Monstern
    }
import-adds-fewer-monsters =
    { $count ->
        [one] minus { $count } weggetauschtes Monster
       *[other] minus { $count } weggetauschte Monster
    }
import-adds-materials =
    { $count ->
        [one] { $count } Material
       *[other] { $count } Materialien
    }
import-adds-structures =
    { $count ->
        [one] { $count } Bauwerk
       *[other] { $count } Bauwerke
    }
import-adds-expeditions =
    { $count ->
        [one] { $count } Expedition
       *[other] { $count } Expeditionen
    }
import-adds-maps =
    { $count ->
        [one] { $count } Karte
       *[other] { $count } Karten
    }
import-adds-replays =
    { $count ->
        [one] { $count } Replay
       *[other] { $count } Replays
    }
import-adds-trial-times =
    { $count ->
        [one] { $count } bessere Zeit in einer Prüfung
       *[other] { $count } bessere Zeiten in Prüfungen
    }
import-adds-variant-sets =
    { $count ->
        [one] { $count } Varianten-Set
       *[other] { $count } Varianten-Sets
    }
import-adds-keys =
    { $count ->
        [one] { $count } Schlüssel
       *[other] { $count } Schlüssel
    }
import-adds-settings = andere Optionen
import-adds-graffiti = Graffiti
import-adds-progress = weiterer Fortschritt
import-adds-guild = die Gilde { $guild }
import-adds-waiting-guild = die Gilde { $guild } (sobald du deine verlässt)

replays-title = Replays
replays-about = Jedes Match wird aufgezeichnet. Die letzten zehn und alle angehefteten bleiben.
replays-none = Spiel ein Match, dann erscheint es hier.
replays-name = { $mode }, { $map }
replays-name-and-age = { $name }, { $age }
replays-summary = { $result }, { $length }. { $players }
replays-unfinished = Nicht beendet
replays-draw = Unentschieden
replays-expedition-won = Die Gruppe siegte
replays-expedition-lost = Die Gruppe verlor
replays-team-won = { $team } siegte
replays-fighter-won = { $name } siegte
replays-watch = { $replay } ansehen. { $summary }
replays-pin = Anheften
replays-unpin = Lösen
replays-export = Export
replays-exported = Gespeichert in { $place }
replays-open-file = Datei öffnen
replays-cannot-list = Replays lassen sich nicht auflisten: { $cause }.
replays-cannot-pin = Anheften nicht möglich: { $cause }.
replays-cannot-export = Export nicht möglich: { $cause }.
replays-cannot-play = Abspielen nicht möglich: { $cause }.

window-title = Riposte
window-title-with-name = Riposte: { $name }
player-default-name = Spieler { $number }
host-failed = Hosten nicht möglich: { $cause }.
host-not-in-a-page = Eine Webseite kann keinen Server betreiben.
link-wrong = Dieser Link ist fehlerhaft: { $cause }.
link-parameter-out-of-range = { $parameter } muss zwischen { $least } und { $most } liegen
link-no-such-scene = es gibt keine Szene namens { $scene }
link-result = Ergebnis: { $json }
session-crashed = Ein Fehler in Riposte hat das Match gestoppt. Tritt erneut bei, um deinen Platz zurückzubekommen.
synctest-failed = SyncTest fehlgeschlagen: { $cause }.
synctest-mismatch = die Simulation ist nicht deterministisch: Tick { $tick } ging beim erneuten Simulieren anders aus

replay-error-not-a-replay = das ist kein Riposte-Replay
replay-error-too-large = es ist größer, als ein Replay sein darf ({ $megabytes } MB)
replay-error-newer-format = es stammt aus einem neueren Riposte (Format { $theirs }; dieses liest bis { $ours }). Aktualisiere, um es zu öffnen
replay-error-damaged = es ist bei Byte { $offset } beschädigt
replay-error-empty = es endet, bevor das Match beginnt
replay-error-newer-rules = es wurde nach Regeln { $theirs } gespielt, und dieses Riposte hat Regeln { $ours }, daher lässt es sich ansehen, aber nicht prüfen
replay-error-no-snapshot = es enthält Eingaben vor dem ersten Snapshot
replay-error-differs = Tick { $tick } weicht als erster von der Aufzeichnung ab

map-file-too-large = die Karte überschreitet das Limit von { $kilobytes } kB
map-file-mistake = Zeile { $line }, Spalte { $column }: { $cause }
map-file-code-fence = entferne die Zeilen mit Backticks: Sie gehören nicht zur Karte
map-file-newer-format = diese Karte hat Format { $version } und braucht ein neueres Riposte
map-file-version-not-a-number = die Version muss eine Zahl sein, etwa { $version }
map-file-name-not-quoted = setz den Namen in Anführungszeichen
map-file-author-not-quoted = setz den Autor in Anführungszeichen
map-file-unknown-theme = der Stil (theme) muss einer von diesen sein: { $themes }
map-file-no-grid = schreib { "grid" } = ''', dann eine Reihe pro Zeile und dann '''
map-file-grid-too-large = ein Raster hat höchstens { $width } x { $height } Felder
map-file-mixed-indentation = { $character } rückt diese Reihe ein, andere aber nicht: Nimm normale Leerzeichen
map-file-space-is-not-a-tile = { $character } ist kein Feld: Nimm ein normales Leerzeichen für Außen oder '.' für Boden
map-file-not-a-tile = { $character } ist kein Feld: Nimm eins von { $tiles }
map-file-bad-name = der Name muss 1 bis { $most } druckbare Zeichen haben
map-file-bad-author = der Autor darf höchstens { $most } druckbare Zeichen haben
map-file-open-border = der Rand ist hier offen: Schließ ihn mit einer Wand, '#'
map-file-no-red-spawn = das Raster hat keinen roten Spawn: Setz mindestens ein '{ $symbol }'
map-file-no-blue-spawn = das Raster hat keinen blauen Spawn: Setz mindestens ein '{ $symbol }'
map-file-part-without-red-spawn = im Kartenteil dieses Spawns fehlt ein roter Spawn: Setz einen, oder verbinde die Teile mit zwei Portalen
map-file-part-without-blue-spawn = im Kartenteil dieses Spawns fehlt ein blauer Spawn: Setz einen, oder verbinde die Teile mit zwei Portalen
map-file-unreachable-point = Punkt '{ $symbol }' ist von keinem Spawn zu Fuß erreichbar
map-file-unreachable-plate = Platte '{ $symbol }' ist von keinem Spawn zu Fuß erreichbar
map-file-unreachable-pad = Sockel '{ $symbol }' ist von keinem Spawn zu Fuß erreichbar
map-file-no-point = es gibt Punkt { $present }, aber keinen Punkt { $missing }
map-file-second-point = es gibt schon einen Punkt { $point }
map-file-lone-gate = Portal '{ $gate }' führt nirgendwohin: Setz das andere Ende
map-file-third-gate = Portal '{ $gate }' hat schon beide Enden
map-file-no-plate = Tür '{ $door }' hat keine Platte '{ $plate }', die sie öffnet
map-file-no-door = Platte '{ $plate }' hat keine Tür '{ $door }' zum Öffnen
map-file-too-many-spawns = eine Karte hat höchstens { $most } Spawns
map-file-too-many-pads = eine Karte hat höchstens { $most } Sockel
map-file-too-many-props = eine Karte hat höchstens { $most } Kisten, Fässer und Türen
map-link-error-incomplete = der Link ist unvollständig: Er wurde abgeschnitten. Bitte um den ganzen Link oder die Kartendatei
map-link-error-damaged = der Link ist unvollständig oder beschädigt. Bitte erneut darum oder um die Kartendatei
map-link-error-too-large = die Karte im Link überschreitet das Limit von { $kilobytes } kB
map-link-error-newer = der Link stammt aus einem neueren Riposte

character-tab = ein Tabulator
character-non-breaking-space = ein geschütztes Leerzeichen
character-ellipsis = ein Auslassungszeichen (einst drei Punkte)
character-unusual-space = ein ungewöhnliches Leerzeichen ({ $code })
character-invisible = ein unsichtbares Zeichen ({ $code })

action-up = Hoch
action-down = Runter
action-left = Links
action-right = Rechts
action-fire = Feuer
action-shield = Schild
action-roll = Rolle
action-sneak = Schleichen
action-reload = Nachladen
action-next-weapon = Nächste Waffe
action-spray = Sprühen
action-bond = Verwandeln
action-aim-up = Hoch zielen
action-aim-down = Runter zielen
action-aim-left = Links zielen
action-aim-right = Rechts zielen
action-chat-all = Chat an alle
action-chat-team = Chat ans Team
action-scoreboard = Punktestand
action-hit-points = Lebensbalken
action-zoom-in = Zoom rein
action-zoom-out = Zoom raus
action-camera = Kamera
action-help = Hilfe
action-network = Netzwerk

key-name-space = Leertaste
key-name-enter = Enter
key-name-tab = Tab
key-name-capslock = Feststell
key-name-leftshift = Shift links
key-name-rightshift = Shift rechts
key-name-up = Hoch
key-name-down = Runter
key-name-left = Links
key-name-right = Rechts
key-name-insert = Einfg
key-name-delete = Entf
key-name-home = Pos1
key-name-end = Ende
key-name-pageup = Bild auf
key-name-pagedown = Bild ab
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
key-name-left-click = Linksklick
key-name-right-click = Rechtsklick
key-name-middle-click = Mittelklick
key-name-wheel = Mausrad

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
pad-button-up = Hoch
pad-button-down = Runter
pad-button-left = Links
pad-button-right = Rechts
