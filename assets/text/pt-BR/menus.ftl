title-map-loaded = { $map } foi carregado. Jogar, Personalizado e Criar sala vão usá-lo.
title-hall-not-found = Sede não encontrada: { $cause }.
title-main-menu = Menu inicial
title-motto = Todo tiro pode ser rebatido.
player-name = Nome
title-learn = Aprenda em um minuto
title-learn-note = Primeira vez? Seis lições curtas.
title-try-again = Tentar de novo
title-play = Jogar
title-play-note = Contra três bots. Nível: { $level }
title-friends = Amigos
title-friends-note = Convide, entre ou jogue online.
title-quick-play = Jogo rápido online
title-quick-play-note = Jogue com quem estiver online.
title-host = Criar sala
title-host-note = Abra uma sala e convide seus amigos.
title-join = Entrar
title-join-note = Com convite, código ou pela lista de salas.
title-host-camp-note = Façam trocas e explorem os Ermos.
wilds-title = Os Ermos
title-wilds-note = Explore, capture monstros, crie sua base.
title-more = Mais
title-more-note = Personalizado, desafios, mapas, replays.
camp-title = Base
title-practice = Treino
title-practice-note = Seis lições curtas.
trials-title = Desafios
title-trials-note = Provas curtas por medalhas e adornos.
title-custom = Personalizado
title-custom-note = Monte sua partida ou copa, com bots.
title-replays = Replays
title-replays-note = Veja suas partidas e salve clipes.
maps-title = Mapas
title-maps-note = Crie o seu no editor e compartilhe.
settings-title = Opções
title-quit = Sair
title-game-name = Riposte
title-logo = RIPOSTE

name-prompt-title = Seu nome
name-prompt-about = É assim que os outros veem você. Mude em Opções.
name-prompt-continue = Continuar

trials-rule = Cada vitória libera outro desafio. Bronze vale uma estrela; prata, duas; ouro, três. Estrelas liberam adornos.
settings-crest = Adorno
trials-heading =
    { $total ->
        [one] Desafios: { $stars } de { $total } estrela
       *[other] Desafios: { $stars } de { $total } estrelas
    }
trials-locked = { $trial }, bloqueado
trials-crest-price =
    { $stars ->
        [one] { $name }: { $stars } estrela
       *[other] { $name }: { $stars } estrelas
    }
trials-won = { $trial }, { $medal } em { $time }
trials-not-won = { $trial }, não vencido

settings-your-fighter = Seu lutador
settings-sound-picture-and-network = Som, imagem e rede
controls-title = Controles
accessibility-title = Acessibilidade
settings-profile = Perfil
settings-fullscreen = Tela cheia
settings-language = Idioma
settings-language-automatic = Automático
settings-colour = Cor
settings-any-colour = Qualquer
settings-body = Corpo
settings-crest-hint = Liberados por medalhas e missões.
settings-no-crest = Nenhum
settings-reticle = Mira
settings-hide-my-address = Ocultar meu IP
settings-hide-my-address-effect = A partir da próxima sala, você joga pelo servidor, e os outros jogadores não veem seu endereço IP.
settings-link-with-strangers = Expor IP a estranhos (menos atraso)
settings-sounds = Sons
settings-music = Música
settings-shake = Tremor
settings-flashes = Clarões
settings-detail = Detalhes
settings-detail-automatic = Automático
settings-detail-low = Baixo
settings-detail-medium = Médio
settings-detail-high = Alto
settings-colour-blind-palette = Cores para daltônicos
settings-text-size = Tam. do texto
settings-input-delay = Atraso de input
settings-input-delay-hint = Online, com mais atraso há menos correções; com menos, a resposta é mais rápida. Automático usa zero em conexões próximas e mais nas distantes.
settings-input-delay-automatic = Automático
settings-percent = { $percent }%
settings-input-delay-ticks =
    { $count ->
        [0] { $count } ticks
        [one] { $count } tick
       *[other] { $count } ticks
    }

accessibility-eyes-and-ears = Visão e audição
accessibility-hands = Mãos
accessibility-high-contrast = Alto contraste
accessibility-show-unseen-sounds = Indicar sons fora de vista
accessibility-motion = Animação
accessibility-motion-hint = Reduzida: sem tremor, menos clarões, câmera estável e menus parados.
accessibility-game-speed = Velocidade
accessibility-game-speed-hint = Só vale em partidas offline.
accessibility-elsewhere = Em Opções ficam o tamanho do texto, as cores para daltônicos, o tremor e os clarões. Em Controles você muda teclas e botões e organiza os controles de toque.
accessibility-shield = Escudo
accessibility-fire = Atirar
accessibility-sneak = Furtivo
accessibility-toggle-hint = Alternar liga com um toque e desliga com outro.
accessibility-toggle = Alternar
accessibility-hold = Segurar
accessibility-aim-assist = Mira assistida
accessibility-aim-assist-hint = Para analógicos, toque e teclas. Não vale para o mouse.
accessibility-left-dead-zone = Zona morta esq.
accessibility-right-dead-zone = Zona morta dir.
accessibility-dead-zone-hint = Aumente se o analógico tiver drift.
accessibility-rumble = Vibração
accessibility-motion-system = Sistema
accessibility-motion-reduced = Reduzida
accessibility-motion-full = Total
accessibility-aim-assist-off = Desligada
accessibility-aim-assist-usual = Normal
accessibility-aim-assist-strong = Forte

controls-note-reflect = Para rebater, erga o escudo na hora do impacto ou atire com ele erguido. As teclas 1 a 6 escolhem a arma ou, no spray, o grafite.
controls-note-keyboard = Não precisa de mouse: as teclas de mira também atiram, se o escudo não estiver erguido. F11 é tela cheia.
controls-note-pad = Controle: os analógicos movem e miram, o direcional usa o spray, e Y em outro controle adiciona um jogador.
controls-set-up-the-pad = Ajustar controle
controls-keys-and-pads = Teclas e botões
controls-touch = Toque
controls-prompt = Aperte uma tecla ou botão do controle, ou clique aqui com um botão do mouse. Esc ou Start cancela.
controls-cannot-bind = Essa tecla não pode ser usada, então { $action } fica como estava.
controls-reset = Restaurar { $keys }
controls-binding = { $action }: { $keys }
controls-binding-with-pad = { $action }: { $keys }, controle { $button }
controls-either-key = { $first } ou { $second }
controls-swapped = Já estava em uso: { $action } agora usa { $key }.
controls-unbound = Já estava em uso: { $action } ficou sem comando.

touch-help-move-left = Apoie o polegar esquerdo na metade esquerda da tela e deslize para andar.
touch-help-move-right = Apoie o polegar direito na metade direita da tela e deslize para andar.
touch-help-aim-left = Deslize o polegar esquerdo para mirar, e mais longe para atirar.
touch-help-aim-right = Deslize o polegar direito para mirar, e mais longe para atirar.
touch-help-block = Segure Escudo para bloquear. Ele aponta para o inimigo mais próximo; arraste para virá-lo.
touch-help-reflect = Toque em Escudo na hora do impacto para rebater o tiro.
touch-help-weapon = Toque na arma para trocá-la. Segure o placar para ver os pontos e a vida de todos.
touch-help-size = Tamanho
touch-help-swap-hands = Inverter mãos
touch-help-move-the-buttons = Mover os botões
touch-help-drag = Arraste Escudo e Rolar para onde preferir.
touch-help-reset = Padrão

pad-setup-title = Seu controle
pad-setup-progress = Botões ajustados
pad-setup-let-go = Solte.
pad-setup-skip = Pular
pad-setup-skip-hint = Se o controle não tiver isso, segure A para pular.
pad-setup-a = Segure A, o botão frontal de baixo.
pad-setup-b = Segure B, o botão frontal da direita.
pad-setup-x = Segure X, o botão frontal da esquerda.
pad-setup-y = Segure Y, o botão frontal de cima.
pad-setup-left-bumper = Segure LB, o bumper esquerdo.
pad-setup-right-bumper = Segure RB, o bumper direito.
pad-setup-left-trigger = Segure LT, o gatilho esquerdo.
pad-setup-right-trigger = Segure RT, o gatilho direito.
pad-setup-select = Segure Select.
pad-setup-start = Segure Start.
pad-setup-left-stick-in = Aperte e segure o analógico esquerdo (L3).
pad-setup-right-stick-in = Aperte e segure o analógico direito (R3).
pad-setup-up = Segure o direcional para cima.
pad-setup-down = Segure o direcional para baixo.
pad-setup-left = Segure o direcional para a esquerda.
pad-setup-right = Segure o direcional para a direita.
pad-setup-left-stick-right = Segure o analógico esquerdo para a direita.
pad-setup-left-stick-down = Segure o analógico esquerdo para baixo.
pad-setup-right-stick-right = Segure o analógico direito para a direita.
pad-setup-right-stick-down = Segure o analógico direito para baixo.

join-title = Buscar partida
join-needs-server = O Jogo rápido precisa de um servidor, e o Riposte não tem servidor público. Digite um endereço, cole um convite ou volte e use Criar sala.
join-server = Servidor
join-server-placeholder = Endereço ou convite
join-room = Sala
join-room-placeholder = Nome ou código
join-join = Entrar
join-watch = Assistir
join-quick-play = Jogo rápido
join-new-public = Criar pública
join-new-public-hint = Qualquer um pode achar a sala nesta lista.
join-new-private = Criar privada
join-new-private-hint = Só se entra com o código ou o convite.
join-failed = Erro ao entrar: { $cause }.
join-no-such-room = essa sala não existe. Confira o nome ou o código, ou aperte Criar pública para abri-la
join-nearby = Salas nesta rede
join-nearby-room = Sala de { $name }
join-state-playing = Em jogo
join-state-results = Resultado
join-state-lobby = Lobby
join-mode = Modo
join-map = Mapa
join-any = Todos
page-label = Página
join-public-rooms = Salas públicas
join-needs-address = Cole um convite ou digite o endereço de um servidor.
join-asking = Consultando o servidor...
join-no-rooms = Não há salas públicas abertas. O Jogo rápido abre uma, com bots.
join-no-matching-rooms = Nenhuma sala tem esse modo e mapa.
join-other-version = Outra versão
page-number = { $page } de { $pages }
join-cannot-list = Erro ao listar as salas do servidor: { $cause }. Confira o endereço e se ele está no ar.
join-room-game = { $mode } ({ $map })
join-room-players = { $players } de { $seats }, { $state }
join-room-label = { $room }: { $game }, { $players }

viewer-playback = Reprodução
viewer-cut-short = Este replay acaba antes da hora: o arquivo está incompleto.
viewer-time = Tempo
viewer-pause = Pausar
viewer-play = Reproduzir
viewer-tick-back = Voltar um tick
viewer-tick-forward = Avançar um tick
viewer-speed = Veloc.
viewer-camera = Câmera
viewer-unmark = Tirar a marca
viewer-mark = Marcar o início do clipe
viewer-leave = Sair
viewer-cannot-go-on = O replay não pode continuar: { $cause }.
viewer-damaged = Este replay acaba antes da hora: { $cause }.
viewer-position = { $now } de { $end }
viewer-speed-factor = { $factor }x
viewer-clip = Clipe { $seconds } s
viewer-clip-hint = Salva um GIF de até { $seconds } s, da marca até aqui ou do que acabou de passar.
viewer-cannot-save-clip = Erro ao salvar o clipe: { $cause }.

wilds-tent = Tenda
wilds-set-out = Partir
wilds-set-out-anew = Nova expedição
wilds-set-out-hint = Três regiões e três chefes, em uns quinze minutos.
wilds-set-out-anew-hint = A que você deixou fica salva.
wilds-bots = Bots
wilds-no-bots = Nenhum
wilds-your-camp = Sua base
wilds-your-camp-hint = Construa, cozinhe, pegue missões e treine seus monstros.
wilds-camp-with-friends = Base com amigos
wilds-camp-with-friends-hint = Abre sua base, com um convite. Façam trocas e partam juntos.
wilds-how-to-catch = Para capturar um monstro, enfraqueça-o e rebata o ataque dele.
wilds-export = Exportar seu perfil
guild-found-a-guild = Fundar guilda
wilds-monster-duel = Duelo de monstros
wilds-monster-duel-hint = Jogue com seu time de monstros, contra bots.
wilds-packed = Na mochila: { $items }.
wilds-next-opening = A próxima vitória libera: { $things }.
wilds-bots-along = Levar { $count }
wilds-companion = { $monster }, nível { $level }, vai com você.
wilds-expedition-count = Suas expedições: { $count }
wilds-monster-count = Seus monstros: { $count }
wilds-bestiary-count = Bestiário: { $met } de { $total }
plan-difficulty = Dificuldade
plan-trail = Trilha
plan-trail-hint = A mesma semente gera a mesma trilha.
plan-new-seed = Nova
plan-daily-seed = Do dia
plan-typed-seed = Por semente
plan-seed = Semente
plan-seed-placeholder = Veja nos resultados
plan-locked-seed = Semente { $seed }
plan-bad-seed = A semente é um número de até { $digits } dígitos.
plan-easy = { $name } (fácil)
plan-medium = { $name } (médio)
plan-hard = { $name } (difícil)

expeditions-title = Suas expedições
expeditions-resume = Continuar
expeditions-abandoned = abandonada
expeditions-bring-back = Recuperar
expeditions-abandon = Abandonar
expeditions-resume-in = Continuar: { $region }
expeditions-rule =
    { $days ->
        [one] Cada uma fica salva até terminar. Se abandonar uma, você tem { $days } dia para recuperá-la.
       *[other] Cada uma fica salva até terminar. Se abandonar uma, você tem { $days } dias para recuperá-la.
    }
expeditions-health = { $health } de vida
expeditions-fights-won =
    { $count ->
        [0] { $count } lutas vencidas
        [one] { $count } luta vencida
       *[other] { $count } lutas vencidas
    }
expeditions-bots =
    { $count ->
        [0] { $count } bots
        [one] { $count } bot
       *[other] { $count } bots
    }

bestiary-title = Bestiário
bestiary-species = Espécies
bestiary-not-yet-met = Desconhecido
bestiary-boss = Impossível capturar.
bestiary-locked =
    { $wins ->
        [one] Aparece depois que você vence uma expedição.
       *[other] Aparece depois que você vence { $wins } expedições.
    }
bestiary-as-companion = Como companheiro: { $effect }
bestiary-not-caught = Ainda não capturado.
bestiary-caught = Capturado. No nível { $level }, evolui para { $grown_name }.
bestiary-lives-in = Habitat: { $regions }.
bestiary-both-regions = { $first } e { $second }

monsters-sort-highest = Maior
monsters-sort-lowest = Menor
monsters-sort-species = Espécie
monsters-level = Nível { $level }
monsters-level-in-trade = Nível { $level }, em troca
monsters-level-companion = Nível { $level }, companheiro
monsters-level-on-team = Nível { $level }, no time
monsters-moves = { $first } e { $second }
monsters-moves-to-learn = { $first } e, no nível { $level }, { $second }
monsters-filter-all = Todos
monsters-filter-rare = Raros
monsters-filter-grown = Evoluídos
monsters-sort-by = Ordem
monsters-show = Exibir
monsters-list = Monstros
monsters-none = Você ainda não capturou nenhum.
monsters-bring-it-back = Recuperar
monsters-experience = Experiência
monsters-take-along = Levar junto
monsters-take-along-hint = Os três últimos são seu time nos duelos.
monsters-release = Soltar
monsters-merge = Fundir repetido
monsters-merge-question = Fundir de vez?
monsters-merge-hint = Você perde um { $monster } de nível { $level }, e este sobe um nível ou mais.
monsters-release-hint = Dá para recuperá-lo.
monsters-released-title = Soltos há pouco
monsters-card-label = { $monster }, { $note }
monsters-full = Sua coleção chegou ao limite de { $capacity }. Solte alguns para poder capturar mais.
monsters-full-for-released = Sua coleção chegou ao limite de { $capacity }, então nenhum pode voltar.
monsters-released-count = Soltos há pouco: { $count }
monsters-released = { $monster }, nível { $level }, voltou para os Ermos.
monsters-name-and-level = { $monster }, nível { $level }
monsters-released-hint = Escolha um para recuperar. Os últimos { $count } ficam aqui.

guild-wins = Vitórias: { $wins }.
guild-wins-and-best = Vitórias: { $wins }, recorde de { $time } em { $difficulty }.
guild-catches-and-quests = Espécies capturadas: { $species }, raras: { $rare }. Missões: { $quests }.
guild-leave-warning = O que você construiu é desfeito e reembolsado.
guild-title = Sua guilda
guild-to-the-hall = Ir à sede
guild-build-offline = Construir offline
guild-build-offline-hint = Os outros verão no próximo encontro.
guild-change = Alterar
guild-leave = Sair da guilda
guild-leave-question = Sair de vez?
guild-rejoin-warning = Só o líder pode convidar você de novo.
guild-remove-warning = O que a pessoa construiu vai com ela, e a sede muda para onde ela não possa achar.
guild-how-to-invite = Para convidar alguém, encontre a pessoa em uma base e abra Trocar e convidar.
guild-unnamed-member = Alguém novo
guild-remove = Remover
guild-remove-question = Remover de vez?
guild-next-leader = { $name } vai liderar a guilda.
guild-member-count = Membros: { $count }
guild-leader = { $name }, líder
guild-about = Uma guilda de até 32 membros tem bandeira, sede para se reunir e uma casa que todos constroem. Para entrar na de um amigo, visite a base dele.
guild-name = Nome
guild-name-placeholder = Como ela se chama?
guild-motto = Lema
guild-motto-placeholder = Opcional
guild-server = Servidor
guild-server-placeholder = Onde fica a sede
guild-colour = Cor
guild-pattern = Estampa
guild-emblem = Emblema
guild-found-it = Fundar
guild-save = Salvar
guild-needs-name = A guilda precisa de nome.
guild-needs-server = A guilda precisa de um servidor para a sede, acessível a todos os membros.
guild-not-saved = Não foi salvo: { $cause }.
guild-server-too-long = O endereço do servidor pode ter até { $count } caracteres.
guild-hall-asking = Espiando a sede...
guild-hall-no-answer = O servidor da sede não responde.
guild-hall-empty = Não há ninguém na sede.
guild-hall-count =
    { $count ->
        [one] { $count } colega de guilda está na sede.
       *[other] { $count } colegas de guilda estão na sede.
    }

camp-build = Construir
camp-guests = Trocar e convidar
camp-your-monsters = Seus monstros
camp-into-the-wilds = Rumo aos Ermos
camp-guest-asks-to-trade = { $name } quer trocar
camp-guest-invites = { $name } convida você
camp-host-prompt = Construir, trocar, partir
camp-visitor-prompt = Trocas e mais
camp-tap-here = Toque aqui
camp-of-host = Base de { $name }
camp-press = Aperte { $key }
camp-prompt-label = { $action }. { $button }
camp-host-leads = O anfitrião vai na frente, e todos aqui vão junto.
camp-fill-to = Até { $count } no grupo

guests-none = Não há mais ninguém aqui. As trocas são feitas cara a cara, com um jogador que tenha perfil próprio.
guests-copy-invite = Copiar convite
guests-open-to-friends = Abrir aos amigos
guests-asks-to-trade = Quer trocar
guests-in-your-guild = Da sua guilda
guests-invited = Tem convite da sua guilda
guests-guild-full = Sua guilda está cheia
guests-only-by-leader = Só seu líder pode convidar de volta
guests-must-meet-leader = Você poderá convidar após encontrar seu líder
guests-invites-in-vain = Fez um convite, mas você já tem guilda
guests-trade = Trocar
guests-invite-to-guild = Recrutar
guests-join-the-guild = Entrar na guilda
guests-take-it-back = Desistir
guests-take-it-back-hint = Se a outra pessoa já concluiu, a troca vale no próximo encontro.
guests-guild-facts = { $motto } Membros: { $members }. A sede fica em { $server }.
guests-unfinished-trade = Pendente: { $gives } por { $gets }, com { $partner }. Será resolvida no próximo encontro em uma base.

trade-you-give = Você dá
trade-you-give-confirmed = Você dá, confirmado
trade-you-get = Você recebe
trade-you-get-confirmed = Você recebe, confirmado
trade-signing = Assinando...
trade-cannot-take = Você não tem espaço para isso, ou já tem um desses mesmos monstros.
trade-choose = Escolha o que dar. Qualquer mudança anula as duas confirmações.
trade-walk-away = Desistir
trade-unconfirm = Ainda não
trade-confirm = Confirmar
trade-nothing-to-confirm-yet = Nada a confirmar ainda
trade-offer-label = { $side }: { $offer }
trade-waiting-for-partner = Esperando { $partner } se sentar. Escolha o que dar.
trade-waiting-for-confirmation = Esperando { $partner } confirmar.
trade-title = Troca com { $partner }
trade-too-many = Uma troca aceita até { $count } dos seus monstros.

station-trophies-hint = Em uma guilda, os troféus de todos ficam aqui.
station-recipes = Receitas
station-packed = Na mochila para a próxima expedição
station-one-dish = Você pode levar um prato. Se escolher outro, o primeiro é reembolsado.
station-quests = Missões
station-swaps = Escambo
station-in-trade = Está em uma troca pendente.
station-top-level = Não tem mais o que aprender.
station-quest-goal = { $goal }.
station-quest-goal-with-count = { $goal } ({ $count }).
station-quest-done-before = Já concluída.
station-choice-label = { $name }. { $about } { $price }
station-too-costly = Isso exige { $materials }. Busque mais nas expedições.
station-quest-pay = Paga { $materials }
station-too-many-quests = Você já tem { $count }. Escolha uma para devolver.
station-swap-gets = Receba { $materials }
station-swap-gives = Por { $materials }
station-trained = { $monster } está no nível { $level }, com { $experience } de { $needed } para o próximo.
station-trained-fully = { $monster } está no nível máximo.
station-tiers = Graus
station-tier = Grau { $tier }: { $effect }
station-raise = Subir ao grau { $tier }
station-hearth =
    { $wins ->
        [0] Sente-se. Derrote os três chefes, e os Ermos vão mostrar mais.
        [one] Uma vitória, e os Ermos já notaram. Olha o que ouvi dizer.
       *[other] { $wins } vitórias! Olha o que ouvi dizer.
    }
station-training-price = Escolha um monstro: { $experience } de experiência por { $materials }.

builder-cost = { $structure }: { $materials }.
builder-cost-and-workbench = { $structure }: { $materials } e uma bancada.
builder-lure = Atrai um { $species }.
builder-cursor-on = A base. Sob o cursor: { $structure }
builder-cursor-on-nothing = A base. Sob o cursor: nada
builder-place = Colocar
builder-line = Linha
builder-frame = Moldura
builder-move = Mover
builder-take-down = Demolir
builder-back-to-the-camp = Voltar à base
builder-choose-hint = Escolha o que construir: W
editor-undo = Desfazer
editor-undo-hint = Desfazer: Z
builder-move-help = Arraste algo para um lote livre.
builder-take-down-help = Quem construiu recebe todos os materiais de volta.
builder-mouse-help = Clique ou Espaço constrói, e o botão direito remove. W escolhe, Z desfaz e Esc volta.
builder-pad-help = A constrói, X escolhe a construção, Y muda a ferramenta, LB desfaz e B volta.
builder-choose-title = O que construir?
builder-things-to-use = Utilidades
builder-decorations = Decorações
builder-to-the-ground = Ver terreno
builder-needs-workbench = { $structure } exige uma bancada.
builder-chosen = Construir: { $structure }
builder-tool-hint = { $tool }: { $key }
