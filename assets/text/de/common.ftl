### German. These files are model-translated from the English ones. The player is addressed as "du".
###
### Glossary:
### return, reflect = Konter, kontern; send back = zurückschicken; rally = die Rally; window = Konterfenster
### parry = Parade, parieren; block = Block, blocken; roll = Rolle, rollen; shield = der Schild; shot = Schuss
### stamina = Ausdauer; health = Leben; stun = betäuben; dazed = benommen; upgrade = Upgrade; variant = Variante
### round = Runde (of ammunition: Patrone); match = das Match; cup = Cup; trial = Prüfung; crest = Helmzier
### the Wilds = die Wildnis; expedition = Expedition; trail = Route; clearing = Lichtung; companion = Begleiter
### meter = Leiste; level = Level; tier = Stufe; camp = Lager; structure = Bauwerk; trade = Tausch
### guild = Gilde; hall = Halle; leader = Leitung; room = Raum; seat = Platz; host = Host; coordinator = Koordinator
### relay = das Relay; replay = das Replay; map = Karte; gate = Portal; plate = Platte; pad (on a map) = Sockel
### pad (in the hand) = Pad; border = Grenze (closing in), Rand (of a map); pin = anheften; reticle = Fadenkreuz
### Join = Beitreten; Custom = Eigenes Match; Leave = Verlassen

language-name = Deutsch
language-download-failed = { $language } konnte nicht geladen werden. Prüfe deine Verbindung und wähle die Sprache in den Optionen erneut.

back = Zurück
cancel = Abbrechen
close = Schließen
done = Fertig

storage-may-be-cleared = Dieser Browser kann die Daten von Riposte löschen, Safari etwa nach einer Woche Pause. Ein Export sichert deine Monster.
file-is-not-text = die Datei ist kein Text: Speichere sie erneut als UTF-8
file-is-a-map = das ist eine Karte; öffne sie unter Mehr, Karten
file-is-a-replay = das ist ein Replay; öffne es unter Mehr, Replays
file-is-an-export = das ist ein exportiertes Profil; importiere es unter Optionen, Profil
file-is-a-profile-document = das ist eine einzelne Datei aus einem Profilordner. Um ein Profil umzuziehen, exportiere es unter Optionen, Profil
file-is-an-invite = das ist eine Einladung; füge sie unter Freunde, Beitreten ein
file-is-no-map = das ist keine Riposte-Karte
nobody-there = In diesem Raum ist niemand. Prüfe den Code oder die Einladung, oder warte hier auf die anderen.

list-separator = { ", " }
clause-separator = { "; " }
sentence-separator = { " " }
list-and-more = { $items } und { $count } mehr
age-just-now = gerade eben
age-minutes = vor { $count } Min.
age-hours =
    { $count ->
        [one] vor { $count } Stunde
       *[other] vor { $count } Stunden
    }
age-days =
    { $count ->
        [one] vor { $count } Tag
       *[other] vor { $count } Tagen
    }

notice-joined = { $name } ist beigetreten.
notice-left = { $name } ist gegangen.
notice-watches = { $name } schaut zu.
notice-lost = Die Verbindung zu { $name } ist abgerissen.
notice-benched-for-lagging = { $name } setzt kurz aus: Die Verbindung hat ständig gehakt.
notice-benched-for-diverging = { $name } setzt kurz aus: Das Spiel wich ständig von den anderen ab.
notice-slept = Dein Spiel war im Ruhezustand oder überlastet, und die anderen haben weitergespielt. Du trittst wieder bei...
notice-kicked = { $name } wurde gekickt.
notice-repaired = Dein Spiel wich von den anderen ab ({ $field }) und wurde korrigiert.
notice-merged = Du bist wieder bei den anderen und in ihrem Match.
notice-match-damaged = Das Match war beschädigt und konnte nicht weitergehen.
notice-peer-cut-off = Eine Gegenstelle hat ständig Datenmüll gesendet und wurde getrennt.
notice-other-version = { $name } hat eine andere Version von Riposte ({ $version }) und kann nicht mit dir spielen.
notice-chat-no-teams = Nicht gesendet: Dieser Modus hat keine Teams.
notice-chat-too-fast = Nicht gesendet: Du schreibst zu schnell.

unseated-watching = Du schaust zu.
unseated-nothing-to-watch = In diesem Raum spielt gerade niemand.
unseated-joining = Beitritt läuft...
unseated-full = Der Raum ist voll: Alle { $count } Plätze sind besetzt.
unseated-benched-for-diverging = Du setzt { $seconds } s aus: Dein Spiel wich ständig von den anderen ab.
unseated-benched-for-lagging = Du setzt { $seconds } s aus: Deine Verbindung hat ständig gehakt.
unseated-kicked = Der Koordinator hat dich aus dem Raum gekickt.
unreachable-silent = Keine Verbindung zu { $names }: Es kommt keine Antwort. Vielleicht ist ein Gerät im Ruhezustand oder wechselt das Netz.
unreachable-relay-off = Keine Verbindung zu { $names }. Es gibt keinen direkten Weg, und das Relay des Servers ist aus: Versuch ein anderes Netz oder sag dem Betreiber Bescheid.
unreachable-relay-full = Keine Verbindung zu { $names }. Es gibt keinen direkten Weg, und das Relay des Servers ist voll: Warte kurz oder versuch ein anderes Netz.
unreachable-server-lost = Keine Verbindung zu { $names }, bis der Server wieder da ist. Es gibt keinen direkten Weg und keinen über andere Spieler.

address-unknown-scheme = eine Serveradresse beginnt mit http, https, ws oder wss, nicht mit { $scheme }
address-bad-port = { $port } ist keine Portnummer
address-bad-server = { $address } ist keine Serveradresse: Versuch eine wie 192.0.2.7:{ $port }
address-bad-room-name = ein Raumname hat 1 bis { $most } Zeichen: A bis Z, Ziffern, Binde- und Unterstriche
server-closed-connection = er hat die Verbindung getrennt
server-did-not-answer = er hat nicht geantwortet
server-is-not-riposte = das ist kein Riposte-Server
server-is-not-riposte-with-status = das ist kein Riposte-Server (HTTP { $status })
server-connection-failed = die Verbindung schlug fehl oder wurde getrennt
server-is-insecure = eine sichere Seite darf nur sichere Server nutzen
server-offline = Du bist offline, daher ist { $server } nicht erreichbar. Verbinde dich mit einem Netz.
server-unreachable = Der Server { $server } ist nicht erreichbar: { $cause }. Prüfe die Adresse und ob der Server läuft.
server-unreachable-on-its-network = Der Server { $server } ist nicht erreichbar: { $cause }. Diese Adresse gilt nur im Netz des Hosts. Bist du woanders, bitte den Host, "Übers Internet einladen" zu drücken und den neuen Link zu schicken.
server-unreachable-by-proxy = Der Server { $server } ist über den Proxy dieses Geräts nicht erreichbar: { $cause }. Prüfe Proxy und Adresse.
server-proxy-failed = der Proxy dieses Geräts kam nicht durch ({ $cause })
server-refused = Der Server hat abgelehnt: { $cause }.
server-room-has-other-version = Dieser Raum nutzt eine andere Version von Riposte ({ $theirs }; du hast { $ours }). Wer die ältere hat, muss aktualisieren.
server-has-no-relay = Dieser Server hat kein Relay. Du brauchst eins, um deine Adresse zu verbergen.

check-title = Verbindung prüfen
check-start = Prüfen
check-running = Prüfe...
check-bad-address = Nicht geprüft: { $cause }.
check-server-answers = Der Server { $server } antwortet.
check-relay-works = Sein Relay funktioniert, du kannst dort also mit allen spielen.
check-relay-off = Sein Relay ist aus, du kannst also nur direkt verbunden spielen. Bitte den Betreiber, es einzuschalten.
check-relay-full = Sein Relay ist voll, du kannst also nur direkt verbunden spielen. Versuch es später noch mal.
check-relay-silent = Sein Relay hat nicht geantwortet. Vielleicht verwirft ein Proxy oder Filter WebSocket-Nachrichten: Versuch ein anderes Netz.
check-no-nat = STUN antwortet, und dieses Gerät ist hinter keinem NAT. Direkte Verbindungen sollten klappen.
check-nat-keeps-ports = STUN antwortet, und dein Router behält Portnummern bei. Direkte Verbindungen sollten klappen.
check-nat-changes-ports = STUN antwortet, aber dein Router ändert Portnummern. Manche Verbindungen brauchen wohl das Relay, was die Latenz erhöht: In einem anderen Netz läuft es vielleicht besser.
check-stun-not-offered = Der Server bietet kein STUN, direkte Verbindungen klappen also nur im selben Netz. Bitte den Betreiber, STUN einzuschalten.
check-no-webrtc = Dieses Gerät oder dieser Browser kann WebRTC nicht nutzen, also läuft alles über das Relay. Versuch einen anderen Browser oder ein Netz mit IPv4.
check-stun-silent = STUN hat nicht geantwortet, also läuft das Spiel über das Relay, was die Latenz erhöht. Entweder sperrt dieses Netz UDP, oder der Betreiber muss den UDP-Port des Servers öffnen.

material-wood = Holz
material-stone = Stein
material-berries = Beeren
material-amber = Bernstein
build-error-not-enough = Dafür brauchst du mehr { $material }. Expeditionen bringen Nachschub.
build-error-no-guild = Du bist in keiner Gilde.
build-error-missing-key = Deinem Profil fehlt der Schlüssel, mit dem du dieser Gilde beigetreten bist. Lade unter Profil eine Kopie oder importiere einen Export.
offer-monster = { $species } (Level { $level })
offer-rare-monster = { $species } (selten, Level { $level })
offer-nothing = nichts
camp-event-traded = Mit { $partner } getauscht: { $given } gegen { $received }.
camp-event-trade-called-off = Der Tausch wurde abgesagt. Du behältst, was du angeboten hast.
camp-event-trade-interrupted = Der Tausch wurde unterbrochen. Er klärt sich beim nächsten Treffen in einem Lager.
camp-event-partner-left = Dein Gegenüber hat den Tisch verlassen.
camp-event-offer-unavailable = Was du angeboten hast, kannst du nicht mehr abgeben.
camp-event-joined-guild = Du bist { $guild } beigetreten.
camp-event-removed-from-guild = Du bist nicht mehr in { $guild }. Was du dort gebaut hast, wird erstattet.
camp-event-message-too-large = Daten eines anderen Spielers wurden abgelehnt: Sie überschreiten das Limit von { $kilobytes } kB.
camp-event-message-too-new = Daten eines anderen Spielers wurden abgelehnt: Sie stammen aus einem neueren Riposte.
camp-event-message-damaged = Daten eines anderen Spielers wurden abgelehnt: Sie sind beschädigt.
camp-event-message-forged = Daten eines anderen Spielers wurden abgelehnt: Die Signatur ist gefälscht.
