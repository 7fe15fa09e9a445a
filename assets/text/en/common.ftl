### Words that many screens use, and what a room, a server and a camp tell the player.
###
### A message that begins in lower case and has no full stop is a cause or a list's item. It fills a variable of
### another message.

# The name of this language in itself, as Settings lists it.
language-name = English
language-download-failed = { $language } could not be downloaded. Check your connection, and choose it again in Settings.

back = Back
cancel = Cancel
close = Close
done = Done

storage-may-be-cleared = This browser may clear what Riposte stores, as Safari does after a week away. An export keeps your monsters safe.
file-is-not-text = the file is not text: save it again as UTF-8
file-is-a-map = it is a map, which opens in Maps, under More
file-is-a-replay = it is a replay, which opens in Replays, under More
file-is-an-export = it is an exported profile, which is imported in Profile, under Settings
file-is-a-profile-document = it is one file from a profile's folder. To move a profile, export it in Profile, under Settings
file-is-an-invite = it is an invite, which is pasted into Join, under Friends
file-is-no-map = it is not a Riposte map
nobody-there = Nobody is in that room. Check the code or the invite, or wait here for the others.

## Lists and times

list-separator = { ", " }
# Between the items of a list that have commas of their own.
clause-separator = { "; " }
sentence-separator = { " " }
list-and-more = { $items } and { $count } more
age-just-now = just now
age-minutes = { $count } min ago
age-hours =
    { $count ->
        [one] { $count } hour ago
       *[other] { $count } hours ago
    }
age-days =
    { $count ->
        [one] { $count } day ago
       *[other] { $count } days ago
    }

## A room's notices

notice-joined = { $name } joined.
notice-left = { $name } left.
notice-watches = { $name } is watching.
notice-lost = The connection to { $name } was lost.
notice-benched-for-lagging = { $name } is benched for a while: their connection kept lagging.
notice-benched-for-diverging = { $name } is benched for a while: their game kept disagreeing with the others'.
notice-slept = This game was asleep or too busy to run, and the others went on. Joining them again...
notice-kicked = { $name } was kicked.
# $field names the part of the game's state that differed.
notice-repaired = Your game had drifted from the others' ({ $field }) and was put right.
notice-merged = You are back with the others, and in their match.
notice-match-damaged = The match was damaged and could not go on.
notice-peer-cut-off = A peer kept sending garbage and was cut off.
notice-other-version = { $name } runs another version of Riposte ({ $version }), and cannot be seated with you.
notice-chat-no-teams = This mode has no teams, so that line was not sent.
notice-chat-too-fast = You are chatting too fast, so that line was not sent.

## Why a player has no seat

unseated-watching = You are watching.
unseated-nothing-to-watch = Nobody is playing in this room just now.
unseated-joining = Joining the others...
unseated-full = The room is full: all { $count } seats are taken.
unseated-benched-for-diverging = Benched for { $seconds } s: your game kept disagreeing with the others'.
unseated-benched-for-lagging = Benched for { $seconds } s: your connection kept lagging.
unseated-kicked = The coordinator kicked you from this room.
unreachable-silent = Cannot reach { $names }: there is no answer. A machine may be asleep, or changing network.
unreachable-relay-off = Cannot reach { $names }. There is no direct way, and the server's relay is off: try another network, or tell the server's owner.
unreachable-relay-full = Cannot reach { $names }. There is no direct way, and the server's relay is full: wait a moment, or try another network.
unreachable-server-lost = Cannot reach { $names } until the server is back. There is no direct way, and none through another player.

## Servers and their addresses

address-unknown-scheme = a server's address starts with http, https, ws or wss, not { $scheme }
address-bad-port = { $port } is not a port number
address-bad-server = { $address } is not a server's address: try one like 192.0.2.7:{ $port }
address-bad-room-name = a room's name is 1 to { $most } of the letters A to Z, digits, dashes and underscores
server-closed-connection = it closed the connection
server-did-not-answer = it did not answer
server-is-not-riposte = it is not a Riposte server
server-is-not-riposte-with-status = it is not a Riposte server (HTTP { $status })
server-connection-failed = the connection failed or was closed
server-is-insecure = a secure page may only use a secure server
server-offline = You are offline, so { $server } cannot be reached. Connect to a network.
server-unreachable = Cannot reach the server at { $server }: { $cause }. Check the address, and that the server is running.
server-unreachable-on-its-network = Cannot reach the server at { $server }: { $cause }. That address works only on the host's own network. If you are elsewhere, ask the host to press Invite friends elsewhere, and to send the new link.
server-unreachable-by-proxy = Cannot reach the server at { $server } through this machine's proxy: { $cause }. Check the proxy, and the address.
server-proxy-failed = this machine's proxy did not get through ({ $cause })
server-refused = The server refused: { $cause }.
server-room-has-other-version = This room runs another version of Riposte ({ $theirs }; yours is { $ours }). Whoever is behind needs to update.
server-has-no-relay = This server has no relay, and you need one to hide your address.

## Checking the connection. STUN tells a machine its outside address, which a direct link needs.

check-title = Check my connection
check-start = Check
check-running = Checking...
check-bad-address = Not checked: { $cause }.
check-server-answers = The server at { $server } answers.
check-relay-works = Its relay works, so you can play with anyone there.
check-relay-off = Its relay is off, so you can play only over direct links. Ask its owner to turn the relay on.
check-relay-full = Its relay is full, so you can play only over direct links. Try again later.
check-relay-silent = Its relay did not answer. A proxy or a filter may be dropping WebSocket messages: try another network.
check-no-nat = STUN answers, and this machine is behind no NAT. Direct links should work.
check-nat-keeps-ports = STUN answers, and your router keeps port numbers. Direct links should work.
check-nat-changes-ports = STUN answers, but your router changes port numbers. Some links may need the relay, which adds delay: another network may do better.
check-stun-not-offered = The server offers no STUN, so direct links work only within one network. Ask its owner to turn STUN on.
check-no-webrtc = This machine or browser cannot use WebRTC, so all play goes through the relay. Try another browser, or a network with IPv4.
check-stun-silent = STUN did not answer, so play will go through the relay, which adds delay. Either this network blocks UDP, or the server's owner has to open its UDP port.

## Building, trades and guilds

material-wood = wood
material-stone = stone
material-berries = berries
material-amber = amber
build-error-not-enough = You need more { $material } for that. Expeditions bring it.
build-error-no-guild = You are in no guild.
build-error-missing-key = Your profile lacks the key that you joined this guild with. Restore a copy, or import an export, in Profile.
offer-monster = { $species } (level { $level })
offer-rare-monster = rare { $species } (level { $level })
offer-nothing = nothing
camp-event-traded = Traded with { $partner }: { $given } for { $received }.
camp-event-trade-called-off = The trade was called off. You keep what you offered.
camp-event-trade-interrupted = The trade was cut short. It settles when you next meet in a camp.
camp-event-partner-left = They have left the table.
camp-event-offer-unavailable = What you offered is no longer yours to give.
camp-event-joined-guild = You have joined { $guild }.
camp-event-removed-from-guild = You are no longer in { $guild }. What you built there is paid back.
camp-event-message-too-large = Something that another player sent was refused: it is over the limit of { $kilobytes } kB.
camp-event-message-too-new = Something that another player sent was refused: it is from a newer Riposte.
camp-event-message-damaged = Something that another player sent was refused: it is damaged.
camp-event-message-forged = Something that another player sent was refused: its signature is forged.
