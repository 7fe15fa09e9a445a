arena-own-ghost = Você
arena-snore = z

spectate-action = A ação
spectate-whole-arena = Arena inteira

hud-chat = Chat
hud-chat-line = { $name }: { $line }
hud-chat-team-line = { $name } (time): { $line }
hud-chat-to-all = Todos
hud-chat-to-team = Time
hud-chat-placeholder = Diga algo

announce-riposte = Riposte!
announce-perfect = Perfeito!
announce-rally = Rali de { $count }
announce-streak =
    { $count ->
        [3] { $name } embalou: { $count } seguidos
        [5] { $name } é um perigo: { $count } seguidos
        [7] { $name } está implacável: { $count } seguidos
       *[other] { $name } está intocável: { $count } seguidos
    }
announce-round = Rodada { $number }
announce-border = A borda está fechando
announce-point-captured = Ponto { $letter } capturado
announce-point-neutral = Ponto { $letter } está neutro

hud-kills = Abates

kill-by-border =
    { $who ->
        [you] A borda abateu você
        [you-own] A borda abateu você
       *[other] A borda abateu { $victim }
    }
kill-by-serve =
    { $who ->
        [you] O saque abateu você
        [you-own] O saque abateu você
       *[other] O saque abateu { $victim }
    }
kill-by-wild-monster =
    { $who ->
        [you] { $species } abateu você
        [you-own] { $species } abateu você
       *[other] { $species } abateu { $victim }
    }
kill-by-wild-return =
    { $who ->
        [you] Um tiro rebatido abateu você
        [you-own] Um tiro rebatido abateu você
       *[other] Um tiro rebatido abateu { $victim }
    }
kill-by-weapon =
    { $who ->
        [you] { $killer } abateu você com { LOWERCASE($weapon) }
        [you-own] Você se abateu com { LOWERCASE($weapon) }
        [own] { $victim } se abateu com { LOWERCASE($weapon) }
       *[other] { $killer } abateu { $victim } com { LOWERCASE($weapon) }
    }
kill-by-return =
    { $who ->
        [you] A rebatida de { $killer } abateu você
        [you-own] Sua própria rebatida abateu você
        [own] { $victim } se abateu com a própria rebatida
       *[other] A rebatida de { $killer } abateu { $victim }
    }
kill-by-rally =
    { $who ->
        [you] A rebatida de { $killer } abateu você, num rali de { $count }
        [you-own] Sua própria rebatida abateu você, num rali de { $count }
        [own] { $victim } se abateu com a própria rebatida, num rali de { $count }
       *[other] A rebatida de { $killer } abateu { $victim }, num rali de { $count }
    }
kill-by-pet =
    { $who ->
        [you] O { $species } de { $killer } abateu você
        [you-own] Seu próprio { $species } abateu você
        [own] { $victim } caiu para o próprio { $species }
       *[other] O { $species } de { $killer } abateu { $victim }
    }
kill-unknown-species = monstro
kill-by-barrel =
    { $who ->
        [you] O barril de { $killer } abateu você
        [you-own] Seu próprio barril abateu você
        [own] { $victim } se abateu com o próprio barril
       *[other] O barril de { $killer } abateu { $victim }
    }
kill-by-ghost =
    { $who ->
        [you] O fantasma de { $killer } abateu você
        [you-own] Seu próprio fantasma abateu você
        [own] { $victim } caiu para o próprio fantasma
       *[other] O fantasma de { $killer } abateu { $victim }
    }
kill-by-mine =
    { $who ->
        [you] A mina de { $killer } abateu você
        [you-own] Sua própria mina abateu você
        [own] { $victim } se abateu com a própria mina
       *[other] A mina de { $killer } abateu { $victim }
    }
kill-by-ram =
    { $who ->
        [you] O aríete de { $killer } abateu você
        [you-own] Seu próprio aríete abateu você
        [own] { $victim } se abateu com o próprio aríete
       *[other] O aríete de { $killer } abateu { $victim }
    }
kill-by-fire =
    { $who ->
        [you] O fogo de { $killer } abateu você
        [you-own] Seu próprio fogo abateu você
        [own] { $victim } se abateu com o próprio fogo
       *[other] O fogo de { $killer } abateu { $victim }
    }

lesson-move = Andar
lesson-fire = Atirar
lesson-roll = Rolar
lesson-block = Bloquear
lesson-reflect = Rebater
lesson-rally = Rali
lesson-progress = Esta etapa
lesson-move-with-keys = Ande com { $keys }.
lesson-move-with-pad = Ande com o analógico esquerdo.
lesson-move-with-left-thumb = Deslize o polegar esquerdo para andar.
lesson-move-with-right-thumb = Deslize o polegar direito para andar.
lesson-fire-with-keys = Mire no treinador e atire: { $control }. Ou use { $keys }.
lesson-fire-with-pad = Mire no treinador e atire: { $control }.
lesson-fire-with-left-thumb = Para atirar, deslize o polegar esquerdo na direção do treinador.
lesson-fire-with-right-thumb = Para atirar, deslize o polegar direito na direção do treinador.
lesson-roll-instruction = Aperte { $control } para rolar. No início do rolamento, os tiros não acertam.
lesson-block-instruction = Segure { $control } para bloquear de frente: as costas ficam expostas.
lesson-block-with-thumb = Segure Escudo para bloquear. Arraste para virá-lo para o tiro.
lesson-reflect-instruction = Abaixe o escudo. Ao ver JÁ, aperte { $control } para rebater o tiro.
lesson-rally-instruction = Agora o treinador rebate, forte demais para bloquear. Rebata de novo!

network-panel = Rede
network-ticks = Previsto, final
network-ticks-value = { $head }, { $tail } (-{ $gap })
network-rollback = Rollback
network-rollback-value = { $depth } ticks, { $count } no total
network-epoch = Época
network-traffic = Entra, sai
network-traffic-value = { $received }, { $sent } kB/s
network-packets = Pacotes (saída)
network-packets-value = { $count }/s
network-packets-on-thin-line = { $count }/s, para caber na banda
network-frame = Quadro, draw calls
network-frame-value = { $ms } ms, { $calls }
network-ping = { $ms } ms
network-ping-direct = direto, { $ms } ms
network-ping-relayed = via relay, { $ms } ms
network-ping-friend = { $ms } ms, via outro jogador
network-ping-turn = TURN, { $ms } ms
network-silent = sem sinal

roster-players = Jogadores
roster-players-and-watchers = Jogadores ({ $count } assistindo)
roster-coming-bots =
    { $count ->
        [one] { $count } bot, { $level }
       *[other] { $count } bots, { $level }
    }
roster-kills = Abates
roster-deaths = Mortes
roster-rounds = Rodadas
roster-perfect = Perf.
roster-beaten = Vencidos
roster-falls = Quedas
roster-reflects = Rebat.
roster-rally = Rali
roster-ping = Ping
roster-score = { $heading } { $score }
roster-coordinator = coordenador
roster-ready = pronto
roster-asks-to-switch = pede para mudar de time
roster-handicapped = com handicap
roster-helped = com ajuda
roster-running-about = aquecendo
roster-relayed = via relay
roster-away = ausente
roster-lagging = com lag
roster-you = você

hud-side-score = { $name } { $score }
hud-score-target = até { $score }
hud-point-held = Ponto { $letter }: { $team }
hud-point-neutral = Ponto { $letter }: neutro

hud-touch-menu = Menu
hud-touch-move = Andar
hud-touch-aim = Mira e tiro
hud-touch-roll = Rolar
hud-touch-shield = Escudo

hud-health = Vida
hud-shield = Escudo
hud-stamina = Fôlego
hud-reloading = Recarregando
hud-weapon = { $weapon }, { $count } no pente

hud-rare-monster = { $name } raro
hud-region = { $title }, região { $number } de { $total }
hud-fight-left = Restante da luta
hud-map = Mapa
hud-ways = Caminhos
hud-way = { $foe }: { $prize }
hud-way-fight = Luta
hud-way-elites = Elites
hud-way-grove = Bosque
hud-way-mirror-hall = Salão de espelhos
hud-way-powder-store = Paiol
hud-prize-healing = vida cheia
hud-prize-experience = experiência
hud-prize-upgrade = uma melhoria
hud-kit = Sua build
hud-revival = Seu companheiro pode levantar você
hud-boss-armour = Armadura
hud-boss-armoured = Rebatidas quebram a armadura
hud-boss-bare = Sem armadura: atire!
hud-boss-rally = Vença o rali
hud-quests = Missões
hud-quest-progress = { $task } { $done }/{ $total }
hud-pet = { $name }. { $note }
hud-pet-tap = Toque
hud-pet-move = { $control }: { $attack }
hud-pet-become = { $control }: encarnar
hud-pet-level = Nível { $level }
hud-pet-time-left = Tempo
hud-pet-meter = Barra

clip-watermark = RIPOSTE
clip-saving = Salvando o clipe
clip-too-many =
    { $count ->
        [one] { $count } clipe ainda está sendo salvo. Tente de novo em instantes.
       *[other] { $count } clipes ainda estão sendo salvos. Tente de novo em instantes.
    }
clip-saved = Clipe salvo em { $place }
clip-failed = Erro ao salvar o clipe: { $cause }.

widget-button-about = { $action } { $subject }
widget-labelled-value = { $label }: { $value }
widget-previous = { $label }: anterior
widget-next = { $label }: seguinte
widget-chosen = { $name }, marcado
widget-not-chosen = { $name }, desmarcado
widget-percent = { $percent }%
widget-status-bar = Status
widget-pad-typing = X adiciona, Y apaga, LB e RB mudam a letra.

advice-updated = O Riposte foi atualizado. Recarregue a página para jogar com quem tem a nova versão.
advice-no-sound = Este navegador não toca som só com o controle. Clique, toque ou aperte uma tecla para ativar o som.
advice-unknown-pad = Este navegador não reconhece seu controle, e os botões podem estar trocados. Configure-o em Controles.
