room-connecting = Verbinde...
room-cannot-return = Du konntest nicht in deinen letzten Raum zurück. { $reason }
room-no-web-build = Diesem Spiel fehlt die Webseite, Freunde brauchen also das Desktop-Spiel. Unter "Freunde einladen" steht, wie du sie hinzufügst.
room-map-test-tip = Esc, Start oder die Menütaste führt zurück zum Editor.
room-synctest-started =
    { $ticks ->
        [one] SyncTest: Jeder Tick wird um { $ticks } Tick zurückgerollt und geprüft. F3 zeigt es.
       *[other] SyncTest: Jeder Tick wird um { $ticks } Ticks zurückgerollt und geprüft. F3 zeigt es.
    }
room-synctest-passed =
    { $ticks ->
        [one] SyncTest bestanden: { $ticks } Tick.
       *[other] SyncTest bestanden: { $ticks } Ticks.
    }

room-menu = Menü
room-players = Spieler
room-leave = Verlassen
room-leave-anyway = Trotzdem gehen
room-leave-stops-server = Dein Spiel ist der Server. Wenn du gehst, kann niemand mehr beitreten, und Freunde, die einander nicht erreichen, werden getrennt.
room-chat = Chat
room-take-seat = Mitspielen
room-copy-invite = Link kopieren
room-invite-copied = Einladung kopiert.
room-invite-not-copied = Der Browser hat die Einladung nicht kopiert. Sie steht in der Adressleiste.
room-keep-map = Karte merken
room-map-kept = { $map } ist unter Karten gespeichert.

room-menu-paused = Pause
room-menu-resume = Weiter
room-menu-camp = Lager
room-menu-camp-hint = Bauen, tauschen oder losziehen.
room-menu-restart = Neustart
room-menu-settings = Optionen
room-menu-controls = Steuerung
room-menu-watch = Zusehen
room-menu-team-chat = Teamchat

room-lobby = Lobby
room-lobby-custom = Eigenes Match
room-lobby-public-room = Raum { $room }.
room-lobby-private-room = Privater Raum { $room }.
room-lobby-players-and-maps = Spieler und Karten
room-lobby-settings = Match-Optionen
room-lobby-name = Dein Name
room-lobby-name-placeholder = Eingeben
room-lobby-warm-up = Aufwärmen
room-lobby-warm-up-hint = Wärm dich in einer Arena auf, während du wartest.
room-lobby-monsters = Deine Monster
room-lobby-chosen-variants = Varianten: { $variants }
room-lobby-map-unfit = { $map } hat keine Punkte A, B und C, daher nutzt Kontrolle eine andere Karte.

room-start = Start
room-start-ready = Bereit
room-start-not-ready = Nicht bereit
room-start-next-match = Nächstes Match
room-start-new-cup = Neuer Cup
room-start-camp = Zum Lager
room-start-expedition = Losziehen
room-start-rematch = Revanche

room-status-countdown = Start in { $seconds }...
room-status-offline = Du bist offline. Sobald dein Netz wieder da ist, kommst du zurück in den Raum.
room-status-server-gone = Der Server ist weg, niemand kann mehr beitreten. Neuer Versuch...
room-status-connecting = Verbinde mit { $count } weiteren...
room-status-add-bots = Ein Match braucht zwei: Nimm Bots dazu.
room-status-invite-or-add-bots = Ein Match braucht zwei: Lade jemanden ein oder nimm Bots dazu.
room-status-deadline-for-you = Bist du bereit? Das Match startet spätestens in { $seconds } s.
room-status-deadline-for-others = Noch { $count } nicht bereit. Das Match startet spätestens in { $seconds } s.
room-status-waiting-for-others = Noch { $count } nicht bereit.
room-status-waiting-for-all = Das Match startet, wenn alle bereit sind.

room-form-mode = Modus
room-form-teams = In Teams
room-form-score = Punkteziel
room-form-time-limit = Zeitlimit
room-form-no-time-limit = Keins
room-form-minutes = { $minutes } Min.
room-form-cup-hint = Mehrere Matches mit einer Tabelle. Nach dem ersten stimmen alle über das nächste ab.
room-form-no-cup = Aus
room-form-cup-matches =
    { $count ->
        [one] { $count } Match
       *[other] { $count } Matches
    }
room-form-bots = Bots
room-form-no-bots = Keine
room-form-fill-to = Auf { $fighters } füllen
room-form-bot-level = Bot-Stärke
room-form-rollback = Rollback
room-form-rollback-hint = Wie spät Eingaben ankommen dürfen, bevor es als Lag gilt.
room-form-ticks =
    { $count ->
        [one] { $count } Tick
       *[other] { $count } Ticks
    }

room-map = Karte
room-map-preview = Die Karte: { $map }
room-map-best-fit = Passend
room-map-best-fit-hint = Die Karte, die zur Zahl der Kämpfer passt. Bei Runden jedes Mal eine neue.
room-map-own-hint = Deine. Alle erhalten sie mit dem Match.
room-map-others-hint = Sie kommt mit dem Match.

room-variants = Varianten
room-variants-locked = Nur wer die Krone hat, kann sie ändern.
room-variant-and-effect = { $variant }: { $effect }
room-variants-sets = Sets
room-variants-empty-set = Keine
room-variants-set-name = Name
room-variants-numbered-set = Set { $number }
room-variants-keep = Merken
room-variants-forget = Set löschen
room-variants-bring-back = { $set } zurückholen
room-variants-bring-back-hint = Das zuletzt gelöschte oder ersetzte Set.

room-players-shuffle = Teams mischen
room-players-end-match = Match beenden
room-players-start-now = Sofortstart
room-players-start-now-hint = Ohne zu warten, bis alle bereit sind.
room-players-move = Zu { $team }
room-players-allow-switch = Zu { $team } lassen
room-players-join-team = Zu { $team }
room-players-ask-to-switch = Wechsel zu { $team }?
room-players-stay-in-team = Bei { $team } bleiben
room-players-handicap = Handicap: { $handicap }
room-players-handicap-about = Mit leichtem oder schwerem Handicap schaden Treffer mehr, und das Konterfenster ist kürzer. Hilfe bewirkt das Gegenteil.
room-players-mute = Stumm
room-players-unmute = Stumm aus
room-players-crown = Krönen
room-players-kick = Kicken
room-players-confirm = Sicher?

room-welcome-mouse = Kontere mit { $shield }, kurz bevor ein Schuss trifft. Steuerung: { $help }
room-welcome-pad = Kontere mit { $shield }, kurz bevor ein Schuss trifft.
room-welcome-touch = Tippe zum Kontern auf Schild, kurz bevor ein Schuss trifft.
room-welcome-unnamed = Du bist { $name }. Wähle im Menü unter Optionen einen Namen.
room-tip-mirror = Spiegel werfen deinen Schuss zurück. Kontere ihn, und er wird stärker.
room-tip-crate = Kisten zerbrechen und kommen wieder.
room-tip-barrel = Schieß auf ein Fass, wenn ein Gegner nah dran ist und du nicht.
room-tip-gate = Ein Portal führt dich und deine Schüsse zu seinem Gegenstück.
room-tip-door = Stell dich auf eine Platte, um die Türen mit ihrem Zeichen zu öffnen.

room-hud-server-gone = Der Server ist weg. Das Match läuft weiter, aber niemand kann beitreten.
room-hud-offline = Du bist offline.
room-hud-waiting-for = Warte auf { $players }...
room-hud-cannot-reach = Kein Kontakt zu { $players }.
room-hud-watching-action = Du siehst das Geschehen. Klick: nächste Ansicht. Esc: mitspielen.
room-hud-watching-arena = Du siehst die Arena. Klick: nächste Ansicht. Esc: mitspielen.
room-hud-watching-fighter = Du siehst { $name } zu. Klick: nächste Ansicht. Esc: mitspielen.
room-hud-turn-phone = Halte dein Handy zum Spielen quer.
room-hud-too-hard-to-block = Zu stark zum Blocken: Kontere oder roll
room-hud-respawn = Zurück in { $seconds }
room-hud-haunting = Du spukst an der Grenze. Gleite an ihr entlang und feuere ins Feld.
room-hud-out = Raus bis zur nächsten Runde
room-hud-round-won = { $winner } holt die Runde
room-hud-round-drawn = Niemand steht mehr

room-warm-up-mouse = Hier wird niemand verletzt. Esc führt zur Lobby.
room-warm-up-pad = Hier wird niemand verletzt. Start führt zur Lobby.
room-warm-up-touch = Hier wird niemand verletzt. Die Menütaste führt zur Lobby.
room-warm-up-bot = Übungsbot

room-draft-pick = Wähle ein Upgrade
room-draft-others-pick = Die Verlierer wählen Upgrades
room-draft-picked = Gewählt: { $upgrade }
room-draft-upgrades = Upgrades
room-draft-card = { $upgrade }: { $effect } { $drawback }
room-draft-time = Bedenkzeit
room-draft-seconds = { $seconds } s
room-draft-next-round = Runde { $number } folgt
room-draft-standings = Tabelle
room-draft-rounds-won =
    { $count ->
        [one] { $count } Runde
       *[other] { $count } Runden
    }
room-draft-picking = wählt noch
room-ladder-up = Gut gespielt. Neue Bot-Stärke: { $level }.
room-ladder-down = Die Bots lassen nach. Neue Stärke: { $level }.

room-practice-cue = JETZT
room-practice-cue-spoken = Jetzt
room-practice-perfect = Perfekt! Drückst du spät, fliegt der Schuss, wohin du zielst, und du bekommst Ausdauer und eine Patrone zurück.
room-practice-keep-shield-up = Dreh dich zum Trainer und halte den Schild oben.
room-practice-blocked = Das war nur geblockt. Lass los und warte auf JETZT.
room-practice-missed = Daneben. Dreh dich zum Trainer und drück bei JETZT.
room-practice-passed = Das ist eine Riposte
room-practice-ready = Du bist bereit.
room-practice-play = Match spielen

room-wilds-species-tip = { $species }: { $advice }
room-wilds-lent-companion = { $species } ist geliehen, bis du einen eigenen Begleiter fängst.
room-wilds-you-caught =
    { $rarity ->
        [rare] Seltener Fang: { $species }!
       *[common] Du hast { $species } gefangen!
    }
room-wilds-friend-caught =
    { $rarity ->
        [rare] Seltener Fang für { $name }: { $species }!
       *[common] { $name } hat { $species } gefangen!
    }
room-wilds-new-move = { $species } lernt { $attack }!
room-wilds-grown = { $species } wird zu { $grown }!
room-wilds-level-up = { $species } erreicht Level { $level }
room-wilds-boss-wakes = { $species } erwacht
room-wilds-boss-angry = { $species } ist wütend
room-wilds-armour-broken = Der Panzer bricht!
room-wilds-boss-cornered = { $species } schlägt auf. Kontere!
room-wilds-boss-furious = { $species } tobt
room-wilds-boss-beaten = { $species } ist besiegt!
room-wilds-cleared = Die Dornen weichen
room-wilds-you-found-chest = Du findest eine geheime Truhe
room-wilds-friend-found-chest = { $name } findet eine geheime Truhe
room-wilds-quest-taken = Neue Quest: { $quest }
room-wilds-quest-done = { $quest } erfüllt: { $reward }

room-advice-being-helped = Dir wird aufgeholfen
room-advice-down = Du bist am Boden. Ein Freund kann dir aufhelfen oder den Kampf gewinnen.
room-advice-help-friend = Stell dich zum Aufhelfen neben { $name }.
room-advice-catch-limit =
    { $count ->
        [one] Du kannst nur { $count } Fang tragen.
       *[other] Du kannst nur { $count } Fänge tragen.
    }
room-advice-collection-full = Deine Sammlung ist voll. Lass Monster frei, um neue zu fangen.
room-advice-dazed = Es ist benommen! Geh hin, sieh es an und halte { $shield }.
room-advice-weak = Es ist schwach. Nicht schießen! Kontere seinen Angriff mit { $shield }.
room-advice-weaken-first = Willst du ein Monster fangen, nimm ihm erst die Hälfte seines Lebens.
room-advice-riding = Du steuerst deinen Begleiter! Feuern löst seine Attacke aus.
room-advice-become-touch = Tippe auf die Karte deines Begleiters, um dich zu verwandeln.
room-advice-become = Drück { $key }, um dich in deinen Begleiter zu verwandeln.
room-advice-fill-meter = Jeder Konter füllt die Leiste deines Begleiters.
room-advice-unseen = Noch unbemerkt: Dein erster Treffer zählt doppelt. Oder schleich vorbei.
room-advice-follow-arrow = Folge dem goldenen Pfeil. Der Schädel auf der Karte ist der Boss.

room-outcome-fighter = { $name } siegt
room-outcome-team = { $team } siegt { $high } zu { $low }
room-outcome-draw = Unentschieden
room-outcome-expedition-won = Expedition gewonnen
room-outcome-expedition-lost = Die Expedition ist vorbei
results-title = Ergebnis
results-set-out-again = Erneut losziehen
results-route = Die Route
results-ended-here = Hier war Schluss
results-not-reached = Nicht erreicht
results-brought-home = Das bringst du heim

room-summary-facts =
    { $fights ->
        [one] { $region }, { $fights } Kampf gewonnen, { $time }. { $difficulty }, Seed { $seed }.
       *[other] { $region }, { $fights } Kämpfe gewonnen, { $time }. { $difficulty }, Seed { $seed }.
    }
room-summary-quest = Quest erfüllt: { $quest }
room-summary-opened = Ein Sieg auf dieser Route schaltet frei: { $things }.
room-summary-companion = Begleiter, Level { $level }
room-summary-caught = Gefangen, Level { $level }
room-summary-monster = { $monster }, { $note }

room-highlights = Highlights
room-highlight-watch = Ansehen: { $title }, von { $name }
room-highlight-caption = { $title }, von { $name }
room-highlight-kill = Sauberer Kill
room-highlight-catch = Ein Fang
room-highlight-boss = Ein Boss fällt
room-highlight-decider = Entscheidung
room-highlight-riposte = Eine Riposte
room-highlight-from-beyond = Aus dem Grab
room-highlight-kills =
    { $count ->
        [2] Doppelkill
       *[other] { $count } Kills auf einmal
    }
room-highlight-rally = { $returns }er-Rally
room-highlight-speed = Tempo
room-highlight-speed-factor = { $factor }x
room-highlight-save = GIF speichern

room-cup = Cup
room-cup-progress = Cup nach Match { $played } von { $length }
room-cup-points = Punkte
room-cup-tie-break = Siege { $wins }, Kills { $kills }
room-cup-tie-rule = Bei Punktgleichheit zählen erst Siege, dann Kills.
room-cup-won = { $name } holt den Cup
room-cup-shared = Der Cup wird geteilt
room-cup-podium = Podium
room-cup-place = Platz { $place }: { $name }
room-cup-vote = Wähle das nächste Match
room-cup-score-target = Bis { $score }
room-cup-ballot-option = { $mode }. { $details }. Stimmen: { $votes }

room-awards = Preise
room-award = { $title }. { $detail }
room-award-rally = Längste Rally
room-award-rally-detail =
    { $count ->
        [one] { $name }: { $count } Konter
       *[other] { $name }: { $count } Konter
    }
room-award-nemesis = Nemesis
room-award-nemesis-detail =
    { $count ->
        [one] { $name } erwischte { $count }-mal { $victim }
       *[other] { $name } erwischte { $count }-mal { $victim }
    }
room-award-comeback = Bestes Comeback
room-award-comeback-detail = { $name }: Sieg nach { $percent }% Rückstand
room-award-perfectionist = Perfektionist
room-award-perfectionist-detail = { $name }: { $count }-mal perfekt
room-award-deadliest = Meiste Kills
room-award-deadliest-detail = { $name }: insgesamt { $count }

room-trial-medal-under = { $medal } unter { $time }
room-trial-medal-for-win = { $medal } bei Sieg
room-trial-won = { $trial }: { $medal }
room-trial-lost = { $trial }: verloren
room-trial-any-win = Jeder Sieg bringt Bronze.
room-trial-first-time = Sieg in { $time }
room-trial-best-time = { $time }: Bestzeit, { $seconds } s schneller
room-trial-slower-time = Sieg in { $time }. Deine Bestzeit: { $best }.
room-trial-medal-times = Gold gibt es unter { $gold }, Silber unter { $silver }.
room-trial-wear-crest = Neue Helmzier tragen: { $crest }
room-trial-wearing-crest = Du trägst deine neue Helmzier: { $crest }
room-trial-next = Nächste
room-trial-again = Erneut
room-trial-all = Zur Übersicht

invite-title = Freunde einladen
invite-for-this-machine = Dieser Link gilt nur auf diesem Gerät.
invite-for-this-network = Dieser Link gilt nur im lokalen Netz.
invite-for-ipv6 = Dieser Link gilt für alle, deren Anschluss IPv6 hat.
invite-for-typed-address = Dieser Link gilt für alle, wenn deine angegebene Adresse hierher führt.
invite-for-anyone = Dieser Link gilt für alle, überall.
invite-ways-to-reach-elsewhere = Um mit Freunden übers Internet zu spielen, hoste im Desktop-Spiel und drück "Übers Internet einladen", oder trefft euch auf einem öffentlichen Server.
invite-elsewhere = Übers Internet einladen
invite-elsewhere-hint = Bittet deinen Router, Freunde einzulassen, bis du gehst. Wer den Link hat, sieht deine IP-Adresse.
invite-ask-router-again = Router erneut fragen
invite-asking-router = Frage deinen Router...
invite-at-home = Im lokalen Netz: { $link }
invite-by-ipv6 = Für Freunde mit IPv6, falls dein Router sie einlässt: { $link }
invite-no-page = Freunde brauchen das Desktop-Spiel, denn diesem hier fehlt die Webseite. Um sie hinzuzufügen, kopiere den Ordner "site" aus einem Riposte-Archiv nach { $folder }.
invite-public-url = Oder via
invite-public-url-placeholder = Weitergeleitete Adresse oder Tunnel-URL
invite-use-url = OK
invite-bad-url = Nicht übernommen: { $cause }.
invite-qr-code = Die Einladung als QR-Code
invite-qr-code-caption = Mit dem Handy scannen
invite-show-on-network = Raum im Netz unter "Beitreten" zeigen
invite-make-public = Öffentlich: für alle unter "Beitreten"

reach-no-router = Dieses Gerät hat keinen Router, der ins Internet führt.
reach-no-answer = Dein Router hat nicht geantwortet. Vielleicht ist UPnP, NAT-PMP oder PCP ausgeschaltet.
reach-refused = Dein Router wollte keinen Port öffnen ({ $cause }).
reach-no-outside-port = Dein Router hat keinen externen Port zu vergeben. Meist ist er dann hinter einem zweiten NAT, etwa dem deines Anbieters.
reach-second-nat = Dein Router ist hinter einem zweiten NAT, meist dem deines Anbieters, daher ist keiner seiner Ports von außen erreichbar.
reach-ways-round = Du kannst dort TCP-Port { $tcp } und UDP-Port { $udp } an { $address } weiterleiten und dann deine öffentliche Adresse angeben. Oder starte einen Tunnel zu Port { $tcp } und gib seine URL an, oder spiel auf einem Server.
reach-ways-round-a-nat = Du kannst einen Tunnel zu Port { $tcp } starten und seine URL angeben, jemand anderen hosten lassen oder auf einem Server spielen.

privacy-title = Deine Adresse ist verborgen
privacy-question = Fremde können diesem Raum beitreten. Daher spielst du über den Server, und sie sehen deine IP-Adresse nicht. Direkte Verbindungen haben weniger Latenz, verraten aber deine Adresse.
privacy-relay-off = Fremde können diesem Raum beitreten, und der Server hat kein Relay, das deine IP-Adresse vor ihnen verbirgt. Um hier mit anderen zu spielen, musst du dich direkt verbinden, was sie sichtbar macht.
privacy-relay-full = Fremde können diesem Raum beitreten, und das Relay, das deine IP-Adresse vor ihnen verbirgt, ist voll. Du kannst warten oder dich direkt verbinden, was deine Adresse sichtbar macht.
privacy-stay-hidden = Weiter verbergen
privacy-link-directly = Direkt verbinden
