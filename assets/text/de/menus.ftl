title-map-loaded = { $map } ist geladen und gilt für "Spielen", "Eigenes Match" und "Hosten".
title-hall-not-found = Halle nicht gefunden: { $cause }.
title-main-menu = Hauptmenü
title-motto = Jeder Schuss lässt sich kontern.
player-name = Name
title-learn = In einer Minute lernen
title-learn-note = Neu hier? Beginne mit sechs Lektionen.
title-try-again = Noch mal
title-play = Spielen
title-play-note = Gegen drei Bots. Stärke: { $level }
title-friends = Freunde
title-friends-note = Einladen, beitreten, online spielen.
title-quick-play = Schnellstart online
title-quick-play-note = Spiele mit denen, die gerade online sind.
title-host = Hosten
title-host-note = Öffne einen Raum und lade Freunde ein.
title-join = Beitreten
title-join-note = Per Einladung, Code oder Raumliste.
title-host-camp-note = Tauscht und zieht zusammen in die Wildnis.
wilds-title = Die Wildnis
title-wilds-note = Erkunden, Monster fangen, Lager bauen.
title-more = Mehr
title-more-note = Eigenes Match, Prüfungen, Editor, Replays.
camp-title = Lager
title-practice = Training
title-practice-note = Sechs kurze Lektionen.
trials-title = Prüfungen
title-trials-note = Kurze Aufgaben für Medaillen und Helmzier.
title-custom = Eigenes Match
title-custom-note = Match oder Cup nach Maß, mit Bots.
title-replays = Replays
title-replays-note = Matches ansehen und Clips speichern.
maps-title = Karten
title-maps-note = Im Editor zeichnen und teilen.
settings-title = Optionen
title-quit = Beenden
title-game-name = Riposte
title-logo = RIPOSTE

name-prompt-title = Dein Name
name-prompt-about = Andere Spieler sehen ihn. Du kannst ihn in den Optionen ändern.
name-prompt-continue = Weiter

trials-rule = Jeder Sieg schaltet eine Prüfung frei. Bronze bringt einen Stern, Silber zwei, Gold drei. Für Sterne gibt es Helmzier.
settings-crest = Helmzier
trials-heading =
    { $total ->
        [one] Prüfungen: { $stars } von { $total } Stern
       *[other] Prüfungen: { $stars } von { $total } Sternen
    }
trials-locked = { $trial }, gesperrt
trials-crest-price =
    { $stars ->
        [one] { $name }: { $stars } Stern
       *[other] { $name }: { $stars } Sterne
    }
trials-won = { $trial }, { $medal } in { $time }
trials-not-won = { $trial }, noch offen

settings-your-fighter = Dein Kämpfer
settings-sound-picture-and-network = Ton, Bild und Netzwerk
controls-title = Steuerung
accessibility-title = Spielhilfen
settings-profile = Profil
settings-fullscreen = Vollbild
settings-language = Sprache
settings-language-automatic = Automatisch
settings-colour = Farbe
settings-any-colour = Beliebig
settings-body = Figur
settings-crest-hint = Medaillen und Quests schalten sie frei.
settings-no-crest = Keine
settings-reticle = Fadenkreuz
settings-hide-my-address = IP-Adresse verbergen
settings-hide-my-address-effect = Ab dem nächsten Raum spielst du über den Server, und andere sehen deine IP-Adresse nicht.
settings-link-with-strangers = IP Fremden zeigen (weniger Latenz)
settings-sounds = Sounds
settings-music = Musik
settings-shake = Wackeln
settings-flashes = Blitze
settings-detail = Details
settings-detail-automatic = Automatisch
settings-detail-low = Niedrig
settings-detail-medium = Mittel
settings-detail-high = Hoch
settings-colour-blind-palette = Farbenblind-Modus
settings-text-size = Textgröße
settings-input-delay = Eingabepuffer
settings-input-delay-hint = Mehr Puffer heißt online weniger Korrekturen, weniger Puffer fühlt sich direkter an. "Automatisch" nutzt bei naher Verbindung keinen, bei ferner mehr.
settings-input-delay-automatic = Automatisch
settings-percent = { $percent }%
settings-input-delay-ticks =
    { $count ->
        [one] { $count } Tick
       *[other] { $count } Ticks
    }

accessibility-eyes-and-ears = Augen und Ohren
accessibility-hands = Hände
accessibility-high-contrast = Hoher Kontrast
accessibility-show-unseen-sounds = Geräusche anzeigen
accessibility-motion = Animationen
accessibility-motion-hint = Reduziert heißt: kein Wackeln, weniger Blitze, ruhige Kamera und ruhige Menüs.
accessibility-game-speed = Spieltempo
accessibility-game-speed-hint = Für Offline-Matches.
accessibility-elsewhere = Textgröße, Farbenblind-Modus, Wackeln und Blitze findest du in den Optionen. Unter Steuerung belegst du Tasten neu und ordnest die Touch-Tasten an.
accessibility-shield = Schild
accessibility-fire = Feuer
accessibility-sneak = Schleichen
accessibility-toggle-hint = Umschalten: Einmal drücken für an, noch mal für aus.
accessibility-toggle = Umschalten
accessibility-hold = Halten
accessibility-aim-assist = Zielhilfe
accessibility-aim-assist-hint = Für Sticks, Daumen und Tasten, nicht für die Maus.
accessibility-left-dead-zone = Totzone links
accessibility-right-dead-zone = Totzone rechts
accessibility-dead-zone-hint = Erhöhe sie, wenn der Stick driftet.
accessibility-rumble = Vibration
accessibility-motion-system = System
accessibility-motion-reduced = Reduziert
accessibility-motion-full = Voll
accessibility-aim-assist-off = Aus
accessibility-aim-assist-usual = Normal
accessibility-aim-assist-strong = Stark

controls-note-reflect = Zum Kontern heb den Schild, kurz bevor ein Schuss trifft, oder schieß mit erhobenem Schild. 1 bis 6: Waffe oder Sprühmotiv.
controls-note-keyboard = Es geht auch ohne Maus: Die Zieltasten feuern zugleich, außer bei erhobenem Schild. F11: Vollbild.
controls-note-pad = Gamepad: Sticks zum Laufen und Zielen, Steuerkreuz zum Sprühen. Mit Y auf einem weiteren Pad spielt noch jemand mit.
controls-set-up-the-pad = Pad einrichten
controls-keys-and-pads = Tasten und Pads
controls-touch = Touch
controls-prompt = Drück eine Taste auf Tastatur oder Pad, oder klick mit einer Maustaste hierher. Esc oder Start bricht ab.
controls-cannot-bind = Diese Taste ist nicht belegbar, "{ $action }" bleibt unverändert.
controls-reset = Standard ({ $keys })
controls-binding = { $action }: { $keys }
controls-binding-with-pad = { $action }: { $keys }, Pad { $button }
controls-either-key = { $first } oder { $second }
controls-swapped = "{ $action }" hatte diese Taste und hat jetzt { $key }.
controls-unbound = "{ $action }" hatte diese Taste und hat jetzt keine.

touch-help-move-left = Setz den Daumen irgendwo auf die linke Hälfte und zieh ihn, um zu laufen.
touch-help-move-right = Setz den Daumen irgendwo auf die rechte Hälfte und zieh ihn, um zu laufen.
touch-help-aim-left = Zieh den linken Daumen zum Zielen und weiter zum Feuern.
touch-help-aim-right = Zieh den rechten Daumen zum Zielen und weiter zum Feuern.
touch-help-block = Halte Schild zum Blocken. Er zeigt zum nächsten Gegner, oder du drehst ihn durch Ziehen.
touch-help-reflect = Tippe zum Kontern auf Schild, kurz bevor ein Schuss trifft.
touch-help-weapon = Tippe auf deine Waffe, um sie zu wechseln. Halte den Punktestand, um Punkte und Leben aller zu sehen.
touch-help-size = Größe
touch-help-swap-hands = Hand wechseln
touch-help-move-the-buttons = Tasten verschieben
touch-help-drag = Zieh Schild und Rolle dorthin, wo dein Daumen gut hinkommt.
touch-help-reset = Standard

pad-setup-title = Dein Pad
pad-setup-progress = Tasten eingerichtet
pad-setup-let-go = Lass los.
pad-setup-skip = Auslassen
pad-setup-skip-hint = Fehlt das an deinem Pad, halte A zum Auslassen.
pad-setup-a = Halte A, die untere Aktionstaste.
pad-setup-b = Halte B, die rechte Aktionstaste.
pad-setup-x = Halte X, die linke Aktionstaste.
pad-setup-y = Halte Y, die obere Aktionstaste.
pad-setup-left-bumper = Halte LB, die linke Schultertaste.
pad-setup-right-bumper = Halte RB, die rechte Schultertaste.
pad-setup-left-trigger = Halte LT, den linken Trigger.
pad-setup-right-trigger = Halte RT, den rechten Trigger.
pad-setup-select = Halte Select.
pad-setup-start = Halte Start.
pad-setup-left-stick-in = Halte den linken Stick eingedrückt.
pad-setup-right-stick-in = Halte den rechten Stick eingedrückt.
pad-setup-up = Halte das Steuerkreuz oben.
pad-setup-down = Halte das Steuerkreuz unten.
pad-setup-left = Halte das Steuerkreuz links.
pad-setup-right = Halte das Steuerkreuz rechts.
pad-setup-left-stick-right = Halte den linken Stick nach rechts.
pad-setup-left-stick-down = Halte den linken Stick nach unten.
pad-setup-right-stick-right = Halte den rechten Stick nach rechts.
pad-setup-right-stick-down = Halte den rechten Stick nach unten.

join-title = Match finden
join-needs-server = Schnellstart braucht einen Server, und Riposte hat keinen öffentlichen. Gib eine Adresse oder Einladung ein, oder geh zurück und wähle Hosten.
join-server = Server
join-server-placeholder = Adresse oder Einladung
join-room = Raum
join-room-placeholder = Name oder Code
join-join = Beitreten
join-watch = Zusehen
join-quick-play = Schnellstart
join-new-public = Neu: öffentlich
join-new-public-hint = Alle finden den Raum in dieser Liste.
join-new-private = Neu: privat
join-new-private-hint = Zutritt nur mit Code oder Einladung.
join-failed = Nicht beigetreten: { $cause }.
join-no-such-room = diesen Raum gibt es nicht. Prüfe Namen oder Code, oder erstelle ihn mit "Neu: öffentlich"
join-nearby = Im lokalen Netz gehostet
join-nearby-room = Raum von { $name }
join-state-playing = Läuft
join-state-results = Ergebnis
join-state-lobby = Lobby
join-mode = Modus
join-map = Karte
join-any = Alle
page-label = Seite
join-public-rooms = Öffentliche Räume
join-needs-address = Füge eine Einladung ein oder gib eine Serveradresse an.
join-asking = Frage den Server...
join-no-rooms = Es gibt keinen öffentlichen Raum. Schnellstart erstellt einen mit Bots.
join-no-matching-rooms = Kein Raum passt zu Modus und Karte.
join-other-version = Andere Version
page-number = { $page } von { $pages }
join-cannot-list = Die Räume des Servers sind nicht abrufbar: { $cause }. Prüfe die Adresse und ob er läuft.
join-room-game = { $mode }, { $map }
join-room-players = { $players } von { $seats }, { $state }
join-room-label = { $room }: { $game }, { $players }

viewer-playback = Wiedergabe
viewer-cut-short = Dieses Replay endet vorzeitig: Die Datei ist unvollständig.
viewer-time = Zeit
viewer-pause = Pause
viewer-play = Start
viewer-tick-back = Ein Tick zurück
viewer-tick-forward = Ein Tick vor
viewer-speed = Tempo
viewer-camera = Kamera
viewer-unmark = Marke entfernen
viewer-mark = Clip-Anfang markieren
viewer-leave = Beenden
viewer-cannot-go-on = Das Replay kann nicht weiterlaufen: { $cause }.
viewer-damaged = Dieses Replay endet vorzeitig: { $cause }.
viewer-position = { $now } von { $end }
viewer-speed-factor = { $factor }x
viewer-clip = Clip { $seconds } s
viewer-clip-hint = Speichert bis zu { $seconds } s als GIF: von der Marke bis hier oder das eben Gezeigte.
viewer-cannot-save-clip = Clip lässt sich nicht speichern: { $cause }.

wilds-tent = Zelt
wilds-set-out = Losziehen
wilds-set-out-anew = Neu losziehen
wilds-set-out-hint = Drei Regionen und drei Bosse in etwa einer Viertelstunde.
wilds-set-out-anew-hint = Die begonnene Expedition bleibt erhalten.
wilds-bots = Bots
wilds-no-bots = Keine
wilds-your-camp = Dein Lager
wilds-your-camp-hint = Baue, koche, nimm Quests an und trainiere deine Monster.
wilds-camp-with-friends = Lager mit Freunden
wilds-camp-with-friends-hint = Öffnet dein Lager, mit Einladung. Tauscht dort und zieht gemeinsam los.
wilds-how-to-catch = Schwäche ein Monster und kontere seinen Angriff. Dann lässt es sich fangen.
wilds-export = Profil exportieren
guild-found-a-guild = Gilde gründen
wilds-monster-duel = Monsterduell
wilds-monster-duel-hint = Kämpfe als dein Team gegen Bots.
wilds-packed = Im Gepäck: { $items }.
wilds-next-opening = Dein nächster Sieg schaltet frei: { $things }.
wilds-bots-along = { $count } dabei
wilds-companion = { $monster }, Level { $level }, begleitet dich.
wilds-expedition-count = Deine Expeditionen: { $count }
wilds-monster-count = Deine Monster: { $count }
wilds-bestiary-count = Bestiarium: { $met } von { $total }
plan-difficulty = Schwierigkeit
plan-trail = Route
plan-trail-hint = Gleicher Seed, gleiche Route.
plan-new-seed = Neu
plan-daily-seed = Tagesroute
plan-typed-seed = Per Seed
plan-seed = Seed
plan-seed-placeholder = Aus dem Ergebnis
plan-locked-seed = Seed { $seed }
plan-bad-seed = Ein Seed ist eine Zahl mit bis zu { $digits } Ziffern.
plan-easy = { $name } (leicht)
plan-medium = { $name } (mittel)
plan-hard = { $name } (schwer)

expeditions-title = Deine Expeditionen
expeditions-resume = Weiter
expeditions-abandoned = aufgegeben
expeditions-bring-back = Zurückholen
expeditions-abandon = Aufgeben
expeditions-resume-in = Weiter: { $region }
expeditions-rule =
    { $days ->
        [one] Jede bleibt bis zu ihrem Ende erhalten. Aufgegebene lassen sich { $days } Tag lang zurückholen.
       *[other] Jede bleibt bis zu ihrem Ende erhalten. Aufgegebene lassen sich { $days } Tage lang zurückholen.
    }
expeditions-health = { $health } Leben
expeditions-fights-won =
    { $count ->
        [one] { $count } Sieg
       *[other] { $count } Siege
    }
expeditions-bots =
    { $count ->
        [one] { $count } Bot
       *[other] { $count } Bots
    }

bestiary-title = Bestiarium
bestiary-species = Arten
bestiary-not-yet-met = Unentdeckt
bestiary-boss = Lässt sich nicht fangen.
bestiary-locked = { $wins ->
    [one] Erscheint, sobald du eine Expedition gewonnen hast.
   *[other] Erscheint, sobald du { $wins } Expeditionen gewonnen hast.
}
bestiary-as-companion = Als Begleiter: { $effect }
bestiary-not-caught = Noch nicht gefangen.
bestiary-caught = Gefangen. Wird auf Level { $level } zu { $grown_name }.
bestiary-lives-in = Heimat: { $regions }.
bestiary-both-regions = { $first } und { $second }

monsters-sort-highest = Höchste
monsters-sort-lowest = Niedrigste
monsters-sort-species = Art
monsters-level = Level { $level }
monsters-level-in-trade = Level { $level }, im Tausch
monsters-level-companion = Level { $level }, Begleiter
monsters-level-on-team = Level { $level }, im Team
monsters-moves = { $first } und { $second }
monsters-moves-to-learn = { $first }, ab Level { $level } auch { $second }
monsters-filter-all = Alle
monsters-filter-rare = Selten
monsters-filter-grown = Entwickelt
monsters-sort-by = Sortieren
monsters-show = Filter
monsters-list = Monster
monsters-none = Du hast noch keins gefangen.
monsters-bring-it-back = Zurückholen
monsters-experience = Erfahrung
monsters-take-along = Mitnehmen
monsters-take-along-hint = Die letzten drei sind dein Team im Duell.
monsters-release = Freilassen
monsters-merge = Verschmelzen
monsters-merge-question = Für immer?
monsters-merge-hint = Du gibst { $monster } (Level { $level }) auf, und dieses Monster steigt mindestens ein Level.
monsters-release-hint = Du kannst es zurückholen.
monsters-released-title = Freigelassen
monsters-card-label = { $monster }, { $note }
monsters-full = Deine Sammlung ist voll ({ $capacity }). Lass Monster frei, um neue zu fangen.
monsters-full-for-released = Deine Sammlung ist voll ({ $capacity }), also kann keins zurück.
monsters-released-count = Freigelassen: { $count }
monsters-released = { $monster }, Level { $level }, ist zurück in der Wildnis.
monsters-name-and-level = { $monster }, Level { $level }
monsters-released-hint = Wähle eins, um es zurückzuholen. Hier sind die letzten { $count }.

guild-wins = Siege: { $wins }.
guild-wins-and-best = Siege: { $wins }, Bestzeit { $time } ({ $difficulty }).
guild-catches-and-quests = Arten gefangen: { $species }, selten: { $rare }. Quests: { $quests }.
guild-leave-warning = Was du gebaut hast, wird abgebaut und erstattet.
guild-title = Deine Gilde
guild-to-the-hall = Zur Halle
guild-build-offline = Offline bauen
guild-build-offline-hint = Die anderen sehen es beim nächsten Treffen.
guild-change = Ändern
guild-leave = Gilde verlassen
guild-leave-question = Endgültig gehen?
guild-rejoin-warning = Nur die Leitung kann dich wieder einladen.
guild-remove-warning = Die Bauwerke des Mitglieds verschwinden mit ihm, und die Halle zieht an einen Ort, den es nicht findet.
guild-how-to-invite = Um jemanden einzuladen, trefft euch in einem Lager, und öffne "Tausch & Einladung".
guild-unnamed-member = Jemand Neues
guild-remove = Entfernen
guild-remove-question = Endgültig entfernen?
guild-next-leader = { $name } wird die Gilde leiten.
guild-member-count = Mitglieder: { $count }
guild-leader = { $name }, Leitung
guild-about = Eine Gilde hat bis zu 32 Mitglieder, ein Banner, eine Halle als Treffpunkt und ein Haus, an dem alle bauen. Um der Gilde von Freunden beizutreten, besuch ihr Lager.
guild-name = Name
guild-name-placeholder = Wie heißt sie?
guild-motto = Motto
guild-motto-placeholder = Optional
guild-server = Server
guild-server-placeholder = Wo die Halle steht
guild-colour = Farbe
guild-pattern = Muster
guild-emblem = Emblem
guild-found-it = Gründen
guild-save = Speichern
guild-needs-name = Eine Gilde braucht einen Namen.
guild-needs-server = Eine Gilde braucht für ihre Halle einen Server, den alle Mitglieder erreichen.
guild-not-saved = Nicht gespeichert: { $cause }.
guild-server-too-long = Die Serveradresse darf höchstens { $count } Zeichen haben.
guild-hall-asking = Blick in die Halle...
guild-hall-no-answer = Der Server der Halle antwortet nicht.
guild-hall-empty = Niemand ist in der Halle.
guild-hall-count =
    { $count ->
        [one] Ein Mitglied ist in der Halle.
       *[other] { $count } Mitglieder sind in der Halle.
    }

camp-build = Bauen
camp-guests = Tausch & Einladung
camp-your-monsters = Deine Monster
camp-into-the-wilds = In die Wildnis
camp-guest-asks-to-trade = { $name } will tauschen
camp-guest-invites = { $name } lädt dich ein
camp-host-prompt = Bauen und mehr
camp-visitor-prompt = Tauschen und mehr
camp-tap-here = Hier tippen
camp-of-host = Lager von { $name }
camp-press = Drück { $key }
camp-prompt-label = { $action }. { $button }
camp-host-leads = Der Host geht voran, und alle hier kommen mit.
camp-fill-to = Auf { $count } füllen

guests-none = Sonst ist niemand hier. Getauscht wird persönlich, mit Spielern, die ein eigenes Profil haben.
guests-copy-invite = Link kopieren
guests-open-to-friends = Für Freunde öffnen
guests-asks-to-trade = Will tauschen
guests-in-your-guild = In deiner Gilde
guests-invited = In deine Gilde eingeladen
guests-guild-full = Deine Gilde ist voll
guests-only-by-leader = Nur die Leitung kann erneut einladen
guests-must-meet-leader = Triff erst die Leitung, dann kannst du einladen
guests-invites-in-vain = Lädt dich ein, aber du bist in einer Gilde
guests-trade = Tausch
guests-invite-to-guild = In Gilde einladen
guests-join-the-guild = Gilde beitreten
guests-take-it-back = Zurücknehmen
guests-take-it-back-hint = Hat dein Gegenüber ihn schon abgeschlossen, gilt er beim Treffen doch.
guests-guild-facts = { $motto } Mitglieder: { $members }. Die Halle steht auf { $server }.
guests-unfinished-trade = Offen: { $gives } gegen { $gets }, mit { $partner }. Das klärt sich beim nächsten Treffen in einem Lager.

trade-you-give = Du gibst
trade-you-give-confirmed = Du gibst, bestätigt
trade-you-get = Du erhältst
trade-you-get-confirmed = Du erhältst, bestätigt
trade-signing = Signiere...
trade-cannot-take = Dafür hast du keinen Platz, oder eins genau dieser Monster gehört dir schon.
trade-choose = Wähle, was du gibst. Jede Änderung hebt beide Bestätigungen auf.
trade-walk-away = Abbrechen
trade-unconfirm = Doch noch nicht
trade-confirm = Bestätigen
trade-nothing-to-confirm-yet = Noch nichts zu bestätigen
trade-offer-label = { $side }: { $offer }
trade-waiting-for-partner = Warte, bis { $partner } sich setzt. Wähle, was du gibst.
trade-waiting-for-confirmation = Warte, bis { $partner } bestätigt.
trade-title = Tausch mit { $partner }
trade-too-many = Ein Tausch umfasst höchstens { $count } deiner Monster.

station-trophies-hint = In einer Gilde hängen hier die Trophäen aller Mitglieder.
station-recipes = Rezepte
station-packed = Für die nächste Expedition gepackt
station-one-dish = Du kannst ein Gericht tragen. Wählst du ein anderes, wird das erste erstattet.
station-quests = Quests
station-swaps = Handel
station-in-trade = Es steckt in einem offenen Tausch.
station-top-level = Es hat ausgelernt.
station-quest-goal = { $goal }.
station-quest-goal-with-count = { $goal } ({ $count }).
station-quest-done-before = Schon geschafft.
station-choice-label = { $name }. { $about } { $price }
station-too-costly = Dafür brauchst du { $materials }. Expeditionen bringen mehr.
station-quest-pay = Lohn: { $materials }
station-too-many-quests = Du hast schon { $count }. Wähle eine, um sie zurückzulegen.
station-swap-gets = Nimm { $materials }
station-swap-gives = Für { $materials }
station-trained = { $monster } ist auf Level { $level }. Erfahrung fürs nächste: { $experience } von { $needed }.
station-trained-fully = { $monster } hat das höchste Level.
station-tiers = Stufen
station-tier = Stufe { $tier }: { $effect }
station-raise = Ausbau auf Stufe { $tier }
station-hearth = { $wins ->
    [0] Setz dich. Besiege alle drei Bosse, dann zeigt dir die Wildnis mehr.
    [one] Ein Sieg, und die Wildnis hat es bemerkt. Hör, was man sich erzählt.
   *[other] { $wins } Siege! Hör, was man sich erzählt.
}
station-training-price = Wähle ein Monster: { $experience } Erfahrung für { $materials }.

builder-cost = { $structure }: { $materials }.
builder-cost-and-workbench = { $structure }: { $materials } und eine Werkbank.
builder-lure = Lockt an: { $species }.
builder-cursor-on = Das Lager. Unter dem Cursor: { $structure }
builder-cursor-on-nothing = Das Lager. Unter dem Cursor: nichts
builder-place = Setzen
builder-line = Linie
builder-frame = Rahmen
builder-move = Versetzen
builder-take-down = Abbauen
builder-back-to-the-camp = Zurück zum Lager
builder-choose-hint = Bauwerk wählen: W
editor-undo = Rückgängig
editor-undo-hint = Rückgängig: Z
builder-move-help = Zieh etwas auf ein freies Feld.
builder-take-down-help = Wer es gebaut hat, bekommt alles Material zurück.
builder-mouse-help = Klick oder Leertaste baut, Rechtsklick baut ab. W: Auswahl, Z: rückgängig, Esc: zurück.
builder-pad-help = A baut, X wählt aus, Y wechselt das Werkzeug, LB macht rückgängig, B führt zurück.
builder-choose-title = Was willst du bauen?
builder-things-to-use = Nützliches
builder-decorations = Dekoration
builder-to-the-ground = Zum Bauplatz
builder-needs-workbench = Werkbank nötig für: { $structure }.
builder-chosen = Bauen: { $structure }
builder-tool-hint = { $tool }: { $key }
