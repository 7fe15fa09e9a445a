### Brazilian Portuguese. These files are model-translated from the English ones. The player is addressed as "você".
###
### Glossary:
### return, reflect, send back = rebatida, rebater; rally = rali; parry = aparar; block = bloqueio, bloquear
### roll = rolamento, rolar; shield = escudo; window = janela (de rebatida); shot = tiro; round (of ammunition) = bala
### health = vida; stamina = fôlego; kill = abate; fighter = lutador; upgrade = melhoria; crest = adorno
### stun = atordoar; dazed = zonzo; match = partida; round = rodada; cup = copa; trial = desafio; team = time
### the Wilds = os Ermos; expedition = expedição; trail = trilha; clearing = clareira; quest = missão; seed = semente
### companion = companheiro; become = encarnar; catch = captura, capturar; meter = barra; level = nível; tier = grau
### camp = base; guild = guilda; hall = sede; trade = troca; swap = escambo
### Custom = Personalizado; room = sala; seat = vaga; host = anfitrião, criar sala; coordinator = coordenador; relay = relay
### link = conexão (network), link (URL); gamepad = controle; stick = analógico; Control (the mode) = Domínio
### pad (on a map) = pedestal; spawn = spawn; gate = portal; plate = placa; tile = casa; border = borda
###
### Every species that can be caught has a masculine name, so that "um" and "raro" agree with it.
### No preposition goes before a map's or a region's name, as it would have to contract ("em O Fosso").
### CLDR puts 0 in "one", but Brazilians write "0 rodadas", so a count that can be zero has a [0] variant.

language-name = Português (Brasil)
language-download-failed = Não foi possível baixar o idioma { $language }. Verifique sua conexão e escolha-o de novo.

back = Voltar
cancel = Cancelar
close = Fechar
done = Pronto

storage-may-be-cleared = Este navegador pode apagar os dados do Riposte, como o Safari faz após uma semana sem uso. Exporte o perfil para proteger seus monstros.
file-is-not-text = o arquivo não é de texto: salve de novo como UTF-8
file-is-a-map = é um mapa, que abre em Mais, Mapas
file-is-a-replay = é um replay, que abre em Mais, Replays
file-is-an-export = é um perfil exportado, que se importa em Opções, Perfil
file-is-a-profile-document = é um arquivo solto da pasta de um perfil. Para mover um perfil, exporte-o em Opções, Perfil
file-is-an-invite = é um convite, que se cola em Amigos, Entrar
file-is-no-map = não é um mapa do Riposte
nobody-there = Não há ninguém nessa sala. Confira o código ou o convite, ou espere os outros aqui.

list-separator = { ", " }
clause-separator = { "; " }
sentence-separator = { " " }
list-and-more = { $items } e mais { $count }
age-just-now = agora mesmo
age-minutes = há { $count } min
age-hours =
    { $count ->
        [one] há { $count } hora
       *[other] há { $count } horas
    }
age-days =
    { $count ->
        [one] há { $count } dia
       *[other] há { $count } dias
    }

notice-joined = { $name } entrou.
notice-left = { $name } saiu.
notice-watches = { $name } está assistindo.
notice-lost = A conexão com { $name } caiu.
notice-benched-for-lagging = { $name } fica no banco por um tempo: a conexão estava com muito lag.
notice-benched-for-diverging = { $name } fica no banco por um tempo: o jogo saía de sincronia com os outros.
notice-slept = O jogo ficou suspenso ou sobrecarregado, e os outros continuaram. Entrando de novo...
notice-kicked = Expulsaram { $name }.
notice-repaired = Seu jogo saiu de sincronia ({ $field }) e foi corrigido.
notice-merged = Você está de volta com os outros, na partida deles.
notice-match-damaged = A partida foi corrompida e não pôde continuar.
notice-peer-cut-off = Um jogador só enviava dados inválidos e foi desconectado.
notice-other-version = { $name } usa outra versão do Riposte ({ $version }) e não pode jogar com você.
notice-chat-no-teams = Este modo não tem times, então a mensagem não foi enviada.
notice-chat-too-fast = Você está escrevendo rápido demais. A mensagem não foi enviada.

unseated-watching = Você está assistindo.
unseated-nothing-to-watch = Ninguém está jogando nesta sala agora.
unseated-joining = Entrando na partida...
unseated-full = A sala está cheia: as { $count } vagas estão ocupadas.
unseated-benched-for-diverging = No banco por { $seconds } s: seu jogo saía de sincronia com os outros.
unseated-benched-for-lagging = No banco por { $seconds } s: sua conexão estava com muito lag.
unseated-kicked = O coordenador expulsou você desta sala.
unreachable-silent = Sem conexão com { $names }: não há resposta. Um aparelho pode estar suspenso ou trocando de rede.
unreachable-relay-off = Sem conexão com { $names }. Não há caminho direto, e o relay do servidor está desligado: tente outra rede ou avise o dono do servidor.
unreachable-relay-full = Sem conexão com { $names }. Não há caminho direto, e o relay do servidor está cheio: espere um pouco ou tente outra rede.
unreachable-server-lost = Sem conexão com { $names } até o servidor voltar. Não há caminho direto nem por outro jogador.

address-unknown-scheme = o endereço de um servidor começa com http, https, ws ou wss, não com { $scheme }
address-bad-port = { $port } não é um número de porta
address-bad-server = { $address } não é um endereço de servidor: tente algo como 192.0.2.7:{ $port }
address-bad-room-name = o nome da sala leva de 1 a { $most } caracteres: A a Z sem acento, dígitos, hifens e sublinhados
server-closed-connection = ele encerrou a conexão
server-did-not-answer = ele não respondeu
server-is-not-riposte = não é um servidor de Riposte
server-is-not-riposte-with-status = não é um servidor de Riposte (HTTP { $status })
server-connection-failed = a conexão falhou ou foi encerrada
server-is-insecure = uma página segura só pode usar um servidor seguro
server-offline = Você está offline e sem acesso a { $server }. Conecte-se a uma rede.
server-unreachable = Sem acesso ao servidor { $server }: { $cause }. Confira o endereço e se o servidor está no ar.
server-unreachable-on-its-network = Sem acesso ao servidor { $server }: { $cause }. Esse endereço só funciona na rede do anfitrião. Se você está em outra, peça para ele apertar Convidar amigos de fora e enviar o novo link.
server-unreachable-by-proxy = Sem acesso ao servidor { $server } pelo proxy deste aparelho: { $cause }. Confira o proxy e o endereço.
server-proxy-failed = o proxy deste aparelho não conseguiu conectar ({ $cause })
server-refused = O servidor recusou: { $cause }.
server-room-has-other-version = Esta sala usa outra versão do Riposte ({ $theirs }; a sua é { $ours }). Quem tem a mais antiga precisa atualizar.
server-has-no-relay = Este servidor não tem relay, e você precisa de um para ocultar seu endereço.

check-title = Testar minha conexão
check-start = Testar
check-running = Testando...
check-bad-address = Não testado: { $cause }.
check-server-answers = O servidor { $server } responde.
check-relay-works = O relay funciona, então lá você pode jogar com qualquer um.
check-relay-off = O relay está desligado, então só dá para jogar por conexão direta. Peça ao dono para ligá-lo.
check-relay-full = O relay está cheio, então só dá para jogar por conexão direta. Tente mais tarde.
check-relay-silent = O relay não respondeu. Um proxy ou filtro pode estar descartando mensagens WebSocket: tente outra rede.
check-no-nat = O STUN responde, e este aparelho não está atrás de NAT. Conexões diretas devem funcionar.
check-nat-keeps-ports = O STUN responde, e seu roteador mantém os números de porta. Conexões diretas devem funcionar.
check-nat-changes-ports = O STUN responde, mas seu roteador muda os números de porta. Algumas conexões podem precisar do relay, que aumenta o atraso: outra rede pode ser melhor.
check-stun-not-offered = O servidor não oferece STUN, então conexões diretas só funcionam na mesma rede. Peça ao dono para ligar o STUN.
check-no-webrtc = Este aparelho ou navegador não pode usar WebRTC, então tudo passa pelo relay. Tente outro navegador ou uma rede com IPv4.
check-stun-silent = O STUN não respondeu, então o jogo vai passar pelo relay, que aumenta o atraso. Ou esta rede bloqueia UDP, ou o dono do servidor precisa abrir a porta UDP dele.

material-wood = madeira
material-stone = pedra
material-berries = frutas
material-amber = âmbar
build-error-not-enough = Você precisa de mais { $material }. Busque nas expedições.
build-error-no-guild = Você não tem guilda.
build-error-missing-key = Seu perfil não tem a chave com que você entrou nesta guilda. Em Perfil, restaure uma cópia ou importe um perfil exportado.
offer-monster = { $species } (nível { $level })
offer-rare-monster = { $species } raro (nível { $level })
offer-nothing = nada
camp-event-traded = Troca com { $partner }: { $given } por { $received }.
camp-event-trade-called-off = A troca foi cancelada. Você fica com o que ofereceu.
camp-event-trade-interrupted = A troca foi interrompida. Ela se resolve no próximo encontro em uma base.
camp-event-partner-left = A outra pessoa saiu da mesa.
camp-event-offer-unavailable = O que você ofereceu não está mais disponível.
camp-event-joined-guild = Você entrou na guilda { $guild }.
camp-event-removed-from-guild = Você não está mais na guilda { $guild }. O que construiu lá foi reembolsado.
camp-event-message-too-large = Um envio de outro jogador foi recusado: passa do limite de { $kilobytes } kB.
camp-event-message-too-new = Um envio de outro jogador foi recusado: é de um Riposte mais novo.
camp-event-message-damaged = Um envio de outro jogador foi recusado: está corrompido.
camp-event-message-forged = Um envio de outro jogador foi recusado: a assinatura é falsa.
