arena-own-ghost = Du
arena-snore = z

spectate-action = Geschehen
spectate-whole-arena = Ganze Arena

hud-chat = Chat
hud-chat-line = { $name }: { $line }
hud-chat-team-line = { $name } (Team): { $line }
hud-chat-to-all = Alle
hud-chat-to-team = Team
hud-chat-placeholder = Sag etwas

announce-riposte = Riposte!
announce-perfect = Perfekt!
announce-rally = { $count }er-Rally
announce-streak = { $count ->
    [3] { $name } hat einen Lauf: { $count } in Folge
    [5] { $name } ist gefährlich: { $count } in Folge
    [7] { $name } ist gnadenlos: { $count } in Folge
   *[other] { $name } ist unantastbar: { $count } in Folge
}
announce-round = Runde { $number }
announce-border = Die Grenze rückt näher
announce-point-captured = Punkt { $letter } erobert
announce-point-neutral = Punkt { $letter } ist neutral

hud-kills = Kills

kill-by-border = { $who ->
    [you] Die Grenze erwischt dich
    [you-own] Die Grenze erwischt dich
   *[other] Die Grenze erwischt { $victim }
}
kill-by-serve = { $who ->
    [you] Der Aufschlag erwischt dich
    [you-own] Der Aufschlag erwischt dich
   *[other] Der Aufschlag erwischt { $victim }
}
kill-by-wild-monster = { $who ->
    [you] { $species } erwischt dich
    [you-own] { $species } erwischt dich
   *[other] { $species } erwischt { $victim }
}
kill-by-wild-return = { $who ->
    [you] Ein Konter erwischt dich
    [you-own] Ein Konter erwischt dich
   *[other] Ein Konter erwischt { $victim }
}
kill-by-weapon = { $who ->
    [you] { $killer } erwischt dich ({ $weapon })
    [you-own] Du erwischst dich selbst ({ $weapon })
    [own] { $victim } erwischt sich selbst ({ $weapon })
   *[other] { $killer } erwischt { $victim } ({ $weapon })
}
kill-by-return = { $who ->
    [you] { $killer } erwischt dich per Konter
    [you-own] Dein eigener Konter erwischt dich
    [own] { $victim } erwischt sich selbst per Konter
   *[other] { $killer } erwischt { $victim } per Konter
}
kill-by-rally = { $who ->
    [you] { $killer } erwischt dich per Konter, { $count }er-Rally
    [you-own] Dein eigener Konter erwischt dich, { $count }er-Rally
    [own] { $victim } erwischt sich selbst per Konter, { $count }er-Rally
   *[other] { $killer } erwischt { $victim } per Konter, { $count }er-Rally
}
kill-by-pet = { $who ->
    [you] { $killer } erwischt dich mit { $species }
    [you-own] Du erwischst dich selbst mit { $species }
    [own] { $victim } erwischt sich selbst mit { $species }
   *[other] { $killer } erwischt { $victim } mit { $species }
}
kill-unknown-species = Monster
kill-by-barrel = { $who ->
    [you] { $killer } erwischt dich per Fass
    [you-own] Dein eigenes Fass erwischt dich
    [own] { $victim } erwischt sich selbst per Fass
   *[other] { $killer } erwischt { $victim } per Fass
}
kill-by-ghost = { $who ->
    [you] { $killer } erwischt dich als Geist
    [you-own] Dein eigener Geist erwischt dich
    [own] { $victim } erwischt sich selbst als Geist
   *[other] { $killer } erwischt { $victim } als Geist
}
kill-by-mine = { $who ->
    [you] { $killer } erwischt dich per Mine
    [you-own] Deine eigene Mine erwischt dich
    [own] { $victim } erwischt sich selbst per Mine
   *[other] { $killer } erwischt { $victim } per Mine
}
kill-by-ram = { $who ->
    [you] { $killer } erwischt dich per Ramme
    [you-own] Deine eigene Ramme erwischt dich
    [own] { $victim } erwischt sich selbst per Ramme
   *[other] { $killer } erwischt { $victim } per Ramme
}
kill-by-fire = { $who ->
    [you] { $killer } erwischt dich mit Feuer
    [you-own] Dein eigenes Feuer erwischt dich
    [own] { $victim } erwischt sich selbst mit Feuer
   *[other] { $killer } erwischt { $victim } mit Feuer
}

lesson-move = Laufen
lesson-fire = Feuern
lesson-roll = Rollen
lesson-block = Blocken
lesson-reflect = Kontern
lesson-rally = Rally
lesson-progress = Lektion
lesson-move-with-keys = Lauf mit { $keys }.
lesson-move-with-pad = Lauf mit dem linken Stick.
lesson-move-with-left-thumb = Zieh den linken Daumen, um zu laufen.
lesson-move-with-right-thumb = Zieh den rechten Daumen, um zu laufen.
lesson-fire-with-keys = Ziel auf den Trainer und schieß: { $control }. Oder nimm { $keys }.
lesson-fire-with-pad = Ziel auf den Trainer und schieß: { $control }.
lesson-fire-with-left-thumb = Zieh den linken Daumen zum Trainer, um zu feuern.
lesson-fire-with-right-thumb = Zieh den rechten Daumen zum Trainer, um zu feuern.
lesson-roll-instruction = Roll mit { $control }. In der ersten Hälfte der Rolle trifft kein Schuss.
lesson-block-instruction = Halte { $control } zum Blocken und sieh zum Schuss: Hinten bist du offen.
lesson-block-with-thumb = Halte Schild zum Blocken. Zieh ihn zum Schuss, um ihn zu drehen.
lesson-reflect-instruction = Senk den Schild. Drück { $control } bei JETZT, um den Schuss zu kontern.
lesson-rally-instruction = Jetzt kontert der Trainer, zu stark zum Blocken. Kontere noch mal!

network-panel = Netzwerk
network-ticks = Head, Tail
network-ticks-value = { $head }, { $tail } (-{ $gap })
network-rollback = Rollback
network-rollback-value = { $depth } tief, { $count } gesamt
network-epoch = Epoche
network-traffic = Ein, aus
network-traffic-value = { $received }, { $sent } kB/s
network-packets = Pakete raus
network-packets-value = { $count }/s
network-packets-on-thin-line = { $count }/s, an Leitung angepasst
network-frame = Frame, Draw Calls
network-frame-value = { $ms } ms, { $calls }
network-ping = { $ms } ms
network-ping-direct = direkt, { $ms } ms
network-ping-relayed = Relay, { $ms } ms
network-ping-friend = { $ms } ms, über Mitspieler
network-ping-turn = TURN, { $ms } ms
network-silent = stumm

roster-players = Spieler
roster-players-and-watchers = Spieler und { $count } Zuschauer
roster-coming-bots =
    { $count ->
        [one] { $count } Bot, { $level }
       *[other] { $count } Bots, { $level }
    }
roster-kills = Kills
roster-deaths = Tode
roster-rounds = Runden
roster-perfect = Perfekt
roster-beaten = Besiegt
roster-falls = K. o.
roster-reflects = Konter
roster-rally = Rally
roster-ping = Ping
roster-score = { $heading } { $score }
roster-coordinator = Koordinator
roster-ready = bereit
roster-asks-to-switch = möchte das Team wechseln
roster-handicapped = mit Handicap
roster-helped = mit Hilfe
roster-running-about = wärmt sich auf
roster-relayed = über Relay
roster-away = weg
roster-lagging = laggt
roster-you = du

hud-side-score = { $name } { $score }
hud-score-target = bis { $score }
hud-point-held = Punkt { $letter }: { $team }
hud-point-neutral = Punkt { $letter }: neutral

hud-touch-menu = Menü
hud-touch-move = Laufen
hud-touch-aim = Zielen, feuern
hud-touch-roll = Rolle
hud-touch-shield = Schild

hud-health = Leben
hud-shield = Schild
hud-stamina = Ausdauer
hud-reloading = Lädt nach
hud-weapon = { $weapon }, { $count } geladen

hud-rare-monster = { $name } (selten)
hud-region = { $title }, Region { $number } von { $total }
hud-fight-left = Rest des Kampfes
hud-map = Karte
hud-ways = Wege
hud-way = { $foe }: { $prize }
hud-way-fight = Kampf
hud-way-elites = Elite
hud-way-grove = Hain
hud-way-mirror-hall = Spiegelsaal
hud-way-powder-store = Pulverkammer
hud-prize-healing = volles Leben
hud-prize-experience = Erfahrung
hud-prize-upgrade = ein Upgrade
hud-kit = Dein Build
hud-revival = Dein Begleiter kann dir aufhelfen
hud-boss-armour = Panzer
hud-boss-armoured = Konter brechen den Panzer
hud-boss-bare = Der Panzer ist weg: Feuer!
hud-boss-rally = Gewinn die Rally
hud-quests = Quests
hud-quest-progress = { $task } { $done }/{ $total }
hud-pet = { $name }. { $note }
hud-pet-tap = Tippen
hud-pet-move = { $control }: { $attack }
hud-pet-become = { $control }: verwandeln
hud-pet-level = Level { $level }
hud-pet-time-left = Restzeit
hud-pet-meter = Leiste

clip-watermark = RIPOSTE
clip-saving = Speichere Clip
clip-too-many = { $count ->
    [one] { $count } Clip wird noch gespeichert. Versuch es gleich noch mal.
   *[other] { $count } Clips werden noch gespeichert. Versuch es gleich noch mal.
}
clip-saved = Clip gespeichert in { $place }
clip-failed = Clip lässt sich nicht speichern: { $cause }.

widget-button-about = { $action }: { $subject }
widget-labelled-value = { $label }: { $value }
widget-previous = { $label }: zurück
widget-next = { $label }: weiter
widget-chosen = { $name }, gewählt
widget-not-chosen = { $name }, nicht gewählt
widget-percent = { $percent }%
widget-status-bar = Status
widget-pad-typing = X fügt an, Y löscht, LB und RB ändern ein Zeichen.

advice-updated = Riposte wurde aktualisiert. Lade die Seite neu, um mit allen zu spielen, die die neue Version haben.
advice-no-sound = Mit dem Pad allein bleibt dieser Browser stumm. Klicke, tippe oder drück einmal eine Taste, um den Ton einzuschalten.
advice-unknown-pad = Dieser Browser kennt dein Pad nicht, die Tasten könnten vertauscht sein. Richte es unter Steuerung ein.
