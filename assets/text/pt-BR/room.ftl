room-connecting = Conectando...
room-cannot-return = Não foi possível voltar à sua última sala. { $reason }
room-no-web-build = Este jogo não tem página para servir, então os amigos precisam do jogo para desktop. Veja como adicioná-la em Convidar amigos.
room-map-test-tip = Esc, Start ou o botão de menu volta ao editor.
room-synctest-started =
    { $ticks ->
        [one] SyncTest: cada tick sofre rollback de { $ticks } tick e é conferido. Veja com F3.
       *[other] SyncTest: cada tick sofre rollback de { $ticks } ticks e é conferido. Veja com F3.
    }
room-synctest-passed =
    { $ticks ->
        [one] SyncTest passou: { $ticks } tick.
       *[other] SyncTest passou: { $ticks } ticks.
    }

room-menu = Menu
room-players = Jogadores
room-leave = Sair
room-leave-anyway = Confirmar saída
room-leave-stops-server = Seu jogo é o servidor. Se você sair, ninguém mais entra, e os amigos sem conexão direta entre si vão cair.
room-chat = Chat
room-take-seat = Ocupar vaga
room-copy-invite = Copiar convite
room-invite-copied = Convite copiado.
room-invite-not-copied = O navegador não copiou o convite. Ele está na barra de endereço.
room-keep-map = Salvar este mapa
room-map-kept = { $map } foi salvo em Mais, Mapas.

room-menu-paused = Pausado
room-menu-resume = Continuar
room-menu-camp = Base
room-menu-camp-hint = Construa, troque ou parta.
room-menu-restart = Recomeçar
room-menu-settings = Opções
room-menu-controls = Controles
room-menu-watch = Assistir
room-menu-team-chat = Chat do time

room-lobby = Lobby
room-lobby-custom = Personalizado
room-lobby-public-room = Sala { $room }.
room-lobby-private-room = Sala privada { $room }.
room-lobby-players-and-maps = Jogadores e mapas
room-lobby-settings = Configuração
room-lobby-name = Seu nome
room-lobby-name-placeholder = Digite um
room-lobby-warm-up = Aquecer
room-lobby-warm-up-hint = Aqueça em uma arena enquanto espera.
room-lobby-monsters = Seus monstros
room-lobby-chosen-variants = Variantes: { $variants }
room-lobby-map-unfit = { $map } não tem os pontos A, B e C, então Domínio usa outro mapa.

room-start = Iniciar
room-start-ready = Pronto
room-start-not-ready = Não pronto
room-start-next-match = Próxima
room-start-new-cup = Nova copa
room-start-camp = Ir à base
room-start-expedition = Partir
room-start-rematch = Revanche

room-status-countdown = Começa em { $seconds }...
room-status-offline = Você está offline. Quando a rede voltar, você retorna à sala.
room-status-server-gone = O servidor caiu, então ninguém mais entra. Tentando de novo...
room-status-connecting = Conectando a mais { $count }...
room-status-add-bots = Falta um adversário: adicione bots.
room-status-invite-or-add-bots = Falta um adversário: convide um amigo ou adicione bots.
room-status-deadline-for-you = Falta você confirmar. A partida começa em { $seconds } s de qualquer jeito.
room-status-deadline-for-others = Esperando a confirmação de mais { $count }. A partida começa em { $seconds } s de qualquer jeito.
room-status-waiting-for-others = Esperando a confirmação de mais { $count }.
room-status-waiting-for-all = A partida começa quando todos estiverem prontos.

room-form-mode = Modo
room-form-teams = Em times
room-form-score = Meta
room-form-time-limit = Tempo limite
room-form-no-time-limit = Nenhum
room-form-minutes = { $minutes } min
room-form-cup-hint = Uma série de partidas com uma só tabela. Após a primeira, todos votam na próxima.
room-form-no-cup = Não
room-form-cup-matches =
    { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    }
room-form-bots = Bots
room-form-no-bots = Nenhum
room-form-fill-to = Até { $fighters } em jogo
room-form-bot-level = Nível do bot
room-form-rollback = Rollback
room-form-rollback-hint = Quanto os comandos de um jogador podem atrasar antes de contar como lag.
room-form-ticks =
    { $count ->
        [one] { $count } tick
       *[other] { $count } ticks
    }

room-map = Mapa
room-map-preview = O mapa: { $map }
room-map-best-fit = Ideal
room-map-best-fit-hint = O mapa certo para o número de lutadores. Em Rodadas, muda a cada rodada.
room-map-own-hint = É seu. Todos o recebem com a partida.
room-map-others-hint = Vem com a partida.

room-variants = Variantes
room-variants-locked = Só quem tem a coroa pode mudá-las.
room-variant-and-effect = { $variant }: { $effect }
room-variants-sets = Kits
room-variants-empty-set = Nenhuma
room-variants-set-name = Nome
room-variants-numbered-set = Kit { $number }
room-variants-keep = Salvar
room-variants-forget = Apagar este kit
room-variants-bring-back = Recuperar { $set }
room-variants-bring-back-hint = O último kit apagado ou substituído.

room-players-shuffle = Sortear times
room-players-end-match = Encerrar partida
room-players-start-now = Iniciar já
room-players-start-now-hint = Sem esperar quem não está pronto.
room-players-move = Pôr no { $team }
room-players-allow-switch = Aceitar no { $team }
room-players-join-team = Ir para o { $team }
room-players-ask-to-switch = Pedir vaga no { $team }
room-players-stay-in-team = Ficar no { $team }
room-players-handicap = Handicap: { $handicap }
room-players-handicap-about = Com handicap leve ou pesado, o jogador sofre mais dano e tem uma janela menor. Ajuda faz o contrário.
room-players-mute = Mutar
room-players-unmute = Desmutar
room-players-crown = Coroar
room-players-kick = Expulsar
room-players-confirm = Certeza?

room-welcome-mouse = Para rebater, use { $shield } na hora do impacto. { $help } mostra os controles.
room-welcome-pad = Aperte { $shield } na hora do impacto para rebater o tiro.
room-welcome-touch = Toque em Escudo na hora do impacto para rebater o tiro.
room-welcome-unnamed = Você é { $name }. Escolha um nome em Opções, no menu.
room-tip-mirror = O espelho manda seu tiro de volta. Rebata, e ele cresce.
room-tip-crate = Caixotes quebram e reaparecem.
room-tip-barrel = Atire no barril quando ele estiver perto de um inimigo e longe de você.
room-tip-gate = Um portal leva você e seus tiros até o par dele.
room-tip-door = Pise em uma placa para abrir as portas com a mesma marca.

room-hud-server-gone = O servidor caiu. A partida continua, mas ninguém mais entra.
room-hud-offline = Você está offline.
room-hud-waiting-for = Esperando { $players }...
room-hud-cannot-reach = Sem conexão com { $players }.
room-hud-watching-action = Assistindo à ação. Clique para mudar a câmera. Esc para ocupar uma vaga.
room-hud-watching-arena = Assistindo à arena. Clique para mudar a câmera. Esc para ocupar uma vaga.
room-hud-watching-fighter = Assistindo a { $name }. Clique para mudar a câmera. Esc para ocupar uma vaga.
room-hud-turn-phone = Vire o celular de lado para jogar.
room-hud-too-hard-to-block = Forte demais para bloquear: rebata ou role
room-hud-respawn = Você volta em { $seconds }
room-hud-haunting = Você assombra a borda. Deslize por ela e atire para lançar um projétil.
room-hud-out = Fora até a próxima rodada
room-hud-round-won = { $winner } leva a rodada
room-hud-round-drawn = Ninguém ficou de pé

room-warm-up-mouse = Aqui ninguém se machuca. Esc volta ao lobby.
room-warm-up-pad = Aqui ninguém se machuca. Start volta ao lobby.
room-warm-up-touch = Aqui ninguém se machuca. O botão de menu volta ao lobby.
room-warm-up-bot = Bot de treino

room-draft-pick = Escolha uma melhoria
room-draft-others-pick = Quem perdeu escolhe melhorias
room-draft-picked = Você pegou { $upgrade }
room-draft-upgrades = Melhorias
room-draft-card = { $upgrade }: { $effect } { $drawback }
room-draft-time = Tempo de escolha
room-draft-seconds = { $seconds } s
room-draft-next-round = A seguir: rodada { $number }
room-draft-standings = Placar
room-draft-rounds-won =
    { $count ->
        [0] { $count } rodadas
        [one] { $count } rodada
       *[other] { $count } rodadas
    }
room-draft-picking = escolhendo
room-ladder-up = Mandou bem. Os bots sobem para { $level }.
room-ladder-down = Os bots descem para { $level }.

room-practice-cue = JÁ
room-practice-cue-spoken = Já
room-practice-perfect = Perfeito! Apertar no último instante manda o tiro para onde você mira e devolve fôlego e uma bala.
room-practice-keep-shield-up = Encare o treinador e mantenha o escudo erguido.
room-practice-blocked = Isso foi um bloqueio. Solte e espere o JÁ.
room-practice-missed = Errou. Encare o treinador e aperte ao ver JÁ.
room-practice-passed = Isso é um riposte
room-practice-ready = Tudo pronto.
room-practice-play = Jogar partida

room-wilds-species-tip = { $species }: { $advice }
room-wilds-lent-companion = { $species } é emprestado até você capturar um companheiro.
room-wilds-you-caught =
    { $rarity ->
        [rare] Você capturou um { $species } raro!
       *[common] Você capturou um { $species }!
    }
room-wilds-friend-caught =
    { $rarity ->
        [rare] { $name } capturou um { $species } raro!
       *[common] { $name } capturou um { $species }!
    }
room-wilds-new-move = { $species } aprendeu { $attack }!
room-wilds-grown = { $species } evoluiu para { $grown }!
room-wilds-level-up = { $species } subiu ao nível { $level }
room-wilds-boss-wakes = { $species } desperta
room-wilds-boss-angry = { $species } se irrita
room-wilds-armour-broken = A armadura quebrou!
room-wilds-boss-cornered = { $species } vai sacar. Rebata!
room-wilds-boss-furious = { $species } se enfurece
room-wilds-boss-beaten = { $species } caiu!
room-wilds-cleared = Os espinhos recuam
room-wilds-you-found-chest = Você achou um baú escondido
room-wilds-friend-found-chest = { $name } achou um baú escondido
room-wilds-quest-taken = Nova missão: { $quest }
room-wilds-quest-done = { $quest }: missão cumprida! { $reward }

room-advice-being-helped = Estão levantando você
room-advice-down = Você caiu. Espere um amigo levantar você ou vencer a luta.
room-advice-help-friend = Fique perto de { $name } para ajudar a levantar.
room-advice-catch-limit =
    { $count ->
        [one] Você só pode levar { $count } captura.
       *[other] Você só pode levar { $count } capturas.
    }
room-advice-collection-full = Sua coleção está cheia. Solte alguns para capturar mais.
room-advice-dazed = Ficou zonzo! Chegue perto, encare-o e segure { $shield }.
room-advice-weak = Ele está fraco. Pare de atirar e aperte { $shield } na hora do impacto.
room-advice-weaken-first = Para capturar um monstro, primeiro tire metade da vida dele.
room-advice-riding = Você virou seu companheiro! Atire para usar o golpe.
room-advice-become-touch = Toque na carta do companheiro para encarná-lo.
room-advice-become = Aperte { $key } para encarnar seu companheiro.
room-advice-fill-meter = Cada ataque rebatido enche a barra do seu companheiro.
room-advice-unseen = Ninguém viu você. O primeiro acerto vale o dobro, ou passe de fininho.
room-advice-follow-arrow = Siga a seta dourada. A caveira no mapa é o chefe.

room-outcome-fighter = { $name } venceu
room-outcome-team = { $team } venceu por { $high } a { $low }
room-outcome-draw = Empate
room-outcome-expedition-won = Expedição vencida
room-outcome-expedition-lost = Fim da expedição
results-title = Resultados
results-set-out-again = Partir de novo
results-route = A trilha
results-ended-here = Terminou aqui
results-not-reached = Região não alcançada
results-brought-home = Você leva para casa

room-summary-facts =
    { $fights ->
        [0] { $region }, { $fights } lutas vencidas, { $time }. { $difficulty }, semente { $seed }.
        [one] { $region }, { $fights } luta vencida, { $time }. { $difficulty }, semente { $seed }.
       *[other] { $region }, { $fights } lutas vencidas, { $time }. { $difficulty }, semente { $seed }.
    }
room-summary-quest = Missão cumprida: { $quest }
room-summary-opened = Vencer nesta trilha libera: { $things }.
room-summary-companion = Companheiro, nível { $level }
room-summary-caught = Capturado, nível { $level }
room-summary-monster = { $monster }, { $note }

room-highlights = Destaques
room-highlight-watch = Assistir: { $title }, de { $name }
room-highlight-caption = { $title }, de { $name }
room-highlight-kill = Abate limpo
room-highlight-catch = Captura
room-highlight-boss = Queda do chefe
room-highlight-decider = Lance decisivo
room-highlight-riposte = Um riposte
room-highlight-from-beyond = Direto do além
room-highlight-kills =
    { $count ->
        [2] Abate duplo
       *[other] { $count } abates de uma vez
    }
room-highlight-rally = Rali de { $returns }
room-highlight-speed = Veloc.
room-highlight-speed-factor = { $factor }x
room-highlight-save = Salvar GIF

room-cup = Copa
room-cup-progress = Copa: partida { $played } de { $length }
room-cup-points = Pontos
room-cup-tie-break = Vitórias: { $wins }, abates: { $kills }
room-cup-tie-rule = O desempate é por vitórias e depois por abates.
room-cup-won = { $name } leva a copa
room-cup-shared = A copa foi dividida
room-cup-podium = Pódio
room-cup-place = { $place }º lugar: { $name }
room-cup-vote = Vote na próxima partida
room-cup-score-target = Até { $score }
room-cup-ballot-option = { $mode }. { $details }. Votos: { $votes }

room-awards = Prêmios
room-award = { $title }. { $detail }
room-award-rally = Maior rali
room-award-rally-detail =
    { $count ->
        [one] { $name }: { $count } rebatida
       *[other] { $name }: { $count } rebatidas
    }
room-award-nemesis = Carrasco
room-award-nemesis-detail =
    { $count ->
        [one] { $name } abateu { $victim } ({ $count }x)
       *[other] { $name } abateu { $victim } ({ $count }x)
    }
room-award-comeback = Melhor virada
room-award-comeback-detail = { $name } virou após ficar { $percent }% atrás
room-award-perfectionist = Perfeccionista
room-award-perfectionist-detail =
    { $count ->
        [one] { $name }: { $count } perfeita
       *[other] { $name }: { $count } perfeitas
    }
room-award-deadliest = Mais letal
room-award-deadliest-detail = { $name }, abates: { $count }

room-trial-medal-under = { $medal } em menos de { $time }
room-trial-medal-for-win = { $medal } por vencer
room-trial-won = { $trial }: { $medal }
room-trial-lost = { $trial }: derrota
room-trial-any-win = Toda vitória vale bronze.
room-trial-first-time = Vitória em { $time }
room-trial-best-time = { $time }: recorde batido por { $seconds } s
room-trial-slower-time = Vitória em { $time }. Seu recorde é { $best }.
room-trial-medal-times = Ouro em menos de { $gold }, prata em menos de { $silver }.
room-trial-wear-crest = Usar o novo adorno: { $crest }
room-trial-wearing-crest = Usando o novo adorno: { $crest }
room-trial-next = Próximo
room-trial-again = De novo
room-trial-all = Ver desafios

invite-title = Convidar amigos
invite-for-this-machine = Este link só funciona neste aparelho.
invite-for-this-network = Este link só funciona nesta rede.
invite-for-ipv6 = Este link funciona para quem tem conexão com IPv6.
invite-for-typed-address = Este link funciona para todos, se o endereço informado trouxer até aqui.
invite-for-anyone = Este link funciona para todos, em qualquer lugar.
invite-ways-to-reach-elsewhere = Para jogar com amigos de fora, crie a sala no jogo para desktop e aperte Convidar amigos de fora, ou use um servidor público.
invite-elsewhere = Convidar amigos de fora
invite-elsewhere-hint = Pede ao roteador que deixe seus amigos entrarem, até você sair. Quem tiver o link vê seu endereço IP.
invite-ask-router-again = Pedir de novo ao roteador
invite-asking-router = Pedindo ao roteador...
invite-at-home = Nesta rede: { $link }
invite-by-ipv6 = Para amigos com IPv6, se o seu roteador permitir: { $link }
invite-no-page = Os amigos precisam do jogo para desktop, pois este não tem página para servir. Para adicioná-la, copie a pasta chamada site de um pacote do Riposte para { $folder }.
invite-public-url = Ou use
invite-public-url-placeholder = Endereço redirecionado ou URL de um túnel
invite-use-url = Usar
invite-bad-url = Não usado: { $cause }.
invite-qr-code = O convite em QR code
invite-qr-code-caption = Escaneie com o celular
invite-show-on-network = Mostrar esta sala em Entrar, nesta rede
invite-make-public = Sala pública: aparece para todos em Entrar

reach-no-router = Este aparelho não tem um roteador que leve à internet.
reach-no-answer = Seu roteador não respondeu. UPnP, NAT-PMP ou PCP podem estar desativados.
reach-refused = Seu roteador se recusou a abrir uma porta ({ $cause }).
reach-no-outside-port = Seu roteador não tem porta externa para ceder. Em geral, é porque está atrás de um segundo NAT, como o do provedor.
reach-second-nat = Seu roteador está atrás de um segundo NAT, em geral o do provedor, então nenhuma porta dele é acessível de fora.
reach-ways-round = Você pode redirecionar nele as portas TCP { $tcp } e UDP { $udp } para { $address } e informar seu endereço público. Ou abrir um túnel para a porta { $tcp } e informar a URL, ou jogar em um servidor.
reach-ways-round-a-nat = Você pode abrir um túnel para a porta { $tcp } e informar a URL, deixar um amigo criar a sala ou jogar em um servidor.

privacy-title = Seu endereço está oculto
privacy-question = Estranhos podem entrar nesta sala, então você joga pelo servidor, e eles não veem seu endereço IP. Conexões diretas têm menos atraso, mas o revelam.
privacy-relay-off = Estranhos podem entrar nesta sala, e este servidor não tem relay para ocultar seu endereço IP. Para jogar com alguém aqui, é preciso usar conexão direta, que o revela.
privacy-relay-full = Estranhos podem entrar nesta sala, e o relay que oculta seu endereço IP está cheio. Você pode esperar ou usar conexão direta, que revela seu endereço.
privacy-stay-hidden = Manter oculto
privacy-link-directly = Conexão direta
