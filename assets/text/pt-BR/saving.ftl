store-cannot-load = Erro ao usar { $file }: { $cause }. As mudanças só valem até fechar o jogo.
store-cannot-save = Erro ao salvar { $file }: { $cause }. O que já foi salvo está seguro, e o jogo segue tentando.
store-cannot-save-replay = Erro ao salvar o replay: { $cause }. O que já foi salvo está seguro, e o jogo segue tentando.
store-saving-works-again = O jogo voltou a salvar, e nada foi perdido.
storage-export-is-in-the-wilds = Exporte no menu Os Ermos.

store-file-missing = { $file } não foi achado.
store-file-unreadable = { $file } não pôde ser lido ({ $cause }).
store-file-not-utf8 = { $file } não foi salvo como UTF-8, o que estragou a linha { $line }.
store-file-empty =
    { $position ->
        [1] { $file } estava vazio.
       *[other] Também estava vazio.
    }
store-file-cut-short =
    { $position ->
        [1] { $file } estava incompleto: faltava a última linha, { "[end]" }.
       *[other] Também estava incompleto: faltava a última linha, { "[end]" }.
    }
store-file-damaged =
    { $position ->
        [1] { $file } estava corrompido ({ $errors }).
       *[other] Também estava corrompido ({ $errors }).
    }
store-file-has-unknown-keys =
    { $position ->
        [1] { $file } tinha itens que o Riposte não conhece: { $keys }.
       *[other] Também tinha itens que o Riposte não conhece: { $keys }.
    }
store-parse-error = linha { $line }, { $cause }
store-key-below-ending = { $key } (abaixo de { "[end]" })
setting-input-delay-expected = um número de ticks ou "automatic"
setting-out-of-range = { $number } não está entre { $least } e { $most }
setting-unbindable-key = { $name } não é uma tecla que possa ser usada

store-restored = Foi restaurado a partir da cópia.
store-started-anew = Ainda não havia cópia, então ele começa do zero.
store-partly-restored = O que faltava foi restaurado da cópia. O arquivo foi guardado como { $file }.
store-rest-used = O restante foi aproveitado. O arquivo foi guardado como { $file }.

file-from-newer-release = é de um Riposte mais novo
file-is-a-folder = é uma pasta, não um arquivo
file-exists = já há um arquivo com esse nome
file-no-home-folder = não há pasta pessoal
file-no-dialog = este desktop só terá uma janela para escolher arquivos após instalar xdg-desktop-portal ou zenity
file-browser-refused = o navegador recusou
file-browser-downloads = seus downloads

profile-title = Perfil
profile-about = Exportar gera um arquivo com seus monstros, base, guilda, medalhas, mapas, replays fixados e opções. Ele abre em qualquer Riposte. Importar mostra uma prévia e soma tudo ao que você já tem.
profile-export = Exportar
profile-exporting = Exportando...
profile-exported = Salvo em { $place }.
profile-cannot-export = Erro ao exportar o perfil: { $cause }.
profile-import = Importar
profile-reading = Lendo o arquivo...
profile-cannot-import = Erro ao importar: { $cause }. Nada foi alterado.
profile-preview-heading = Vai adicionar:
profile-preview-nothing-new = Você já tem tudo isso.
profile-preview-copy-kept = Antes, é guardada uma cópia da sua coleção e das opções.
profile-saving = Salvando...
profile-imported = Perfil importado: { $added }.
profile-import-stopped = A importação parou: { $cause }. Salvo até agora: { $added }. Tente de novo para obter o resto.
profile-older-copies = Cópias antigas
profile-no-older-copies = Nenhuma ainda. O jogo faz uma por dia, quando sua coleção muda.
profile-dated-copy = Feita { $age }: { $contents }
profile-window-settings-copy = Uma cópia das opções da janela { $window }
profile-restore = Restaurar
profile-cannot-restore = Erro ao restaurar a cópia: { $cause }.
profile-copy-restored = Cópia restaurada: { $added }.
profile-afresh = Começar do zero
profile-afresh-confirm = Arquivar tudo?
profile-afresh-about = Seus monstros, base, guilda, expedições e medalhas são arquivados em uma cópia, que você pode restaurar aqui. Opções, mapas e replays são mantidos.
profile-afresh-about-in-guild = Seus monstros, base, guilda, expedições e medalhas são arquivados em uma cópia, que você pode restaurar aqui. Opções, mapas e replays são mantidos. Você continua na lista da guilda, a menos que saia dela antes.
profile-starting-afresh = Começando do zero...
profile-started-afresh = Você está começando do zero. O que você tinha está na cópia mais recente.
profile-cannot-start-afresh = Erro ao começar do zero: { $cause }. Nada foi perdido.

copy-of-monsters =
    { $count ->
        [0] { $count } monstros
        [one] { $count } monstro
       *[other] { $count } monstros
    }
copy-of-monsters-and-guild =
    { $count ->
        [0] { $count } monstros, { $guild }
        [one] { $count } monstro, { $guild }
       *[other] { $count } monstros, { $guild }
    }
copy-of-keys = chaves
copy-of-settings = opções
copy-of-medals = medalhas
copy-of-expeditions = expedições

export-left-out = Ficou de fora: { $names }, pois { $cause }.
export-all-replays = os replays
export-replays-unlisted = não foi possível listá-los: { $cause }
export-replay-unreadable = não pôde ser lido: { $cause }
export-document-unreadable = { $file } não pôde ser lido: { $cause }
export-full = uma exportação comporta até { $megabytes } MB
export-no-room = não há espaço: { $cause }

import-not-a-profile = não é um perfil do Riposte
import-not-text = não é um perfil do Riposte: não é texto UTF-8
import-cut-short = está incompleto
import-too-large = passa do tamanho máximo de um perfil ({ $megabytes } MB)
import-part-too-large = uma parte passa do limite de { $megabytes } MB
import-bad-toml = está corrompido: linha { $line }, { $cause }
import-text-after-ending = está corrompido: linha { $line }, há texto abaixo de { "[end]" }
import-not-a-replay = está corrompido: linha { $line }, não é um replay
import-not-base64 = está corrompido: linha { $line }, { $replay } não é base64
import-bad-replay-name = { $name } não é um nome de replay
import-unknown-document = este Riposte não conhece { $file }
import-bad-document = no { $file } dele, { $cause }
import-own-document-unreadable = seu próprio { $file } não pôde ser lido: { $cause }
import-cannot-save = { $file } não pôde ser salvo: { $cause }
import-unknown-keys = Itens desconhecidos, deixados no arquivo: { $keys }.
import-unknown-key = { $key } em { $file }

import-adds-nothing = nada de novo
import-adds-monsters =
    { $count ->
        [one] { $count } monstro
       *[other] { $count } monstros
    }
import-adds-training =
    { $count ->
        [one] treino de { $count } monstro
       *[other] treino de { $count } monstros
    }
import-adds-fewer-monsters =
    { $count ->
        [one] menos { $count } monstro que foi trocado
       *[other] menos { $count } monstros que foram trocados
    }
import-adds-materials =
    { $count ->
        [one] { $count } material
       *[other] { $count } materiais
    }
import-adds-structures =
    { $count ->
        [one] { $count } construção
       *[other] { $count } construções
    }
import-adds-expeditions =
    { $count ->
        [one] { $count } expedição
       *[other] { $count } expedições
    }
import-adds-maps =
    { $count ->
        [one] { $count } mapa
       *[other] { $count } mapas
    }
import-adds-replays =
    { $count ->
        [one] { $count } replay
       *[other] { $count } replays
    }
import-adds-trial-times =
    { $count ->
        [one] { $count } recorde em desafio
       *[other] { $count } recordes em desafios
    }
import-adds-variant-sets =
    { $count ->
        [one] { $count } kit de variantes
       *[other] { $count } kits de variantes
    }
import-adds-keys =
    { $count ->
        [one] { $count } chave
       *[other] { $count } chaves
    }
import-adds-settings = outras opções
import-adds-graffiti = grafites
import-adds-progress = outros progressos
import-adds-guild = a guilda { $guild }
import-adds-waiting-guild = a guilda { $guild } (quando você sair da sua)

replays-title = Replays
replays-about = Toda partida é gravada. Ficam as dez mais recentes e as que você fixar.
replays-none = Jogue uma partida, e ela aparece aqui.
replays-name = { $mode } ({ $map })
replays-name-and-age = { $name }, { $age }
replays-summary = { $result }, { $length }. { $players }
replays-unfinished = Inacabada
replays-draw = Empate
replays-expedition-won = O grupo venceu
replays-expedition-lost = O grupo caiu
replays-team-won = { $team } venceu
replays-fighter-won = { $name } venceu
replays-watch = Assistir: { $replay }. { $summary }
replays-pin = Fixar
replays-unpin = Desafixar
replays-export = Exportar
replays-exported = Salvo em { $place }
replays-open-file = Abrir arquivo
replays-cannot-list = Erro ao listar os replays: { $cause }.
replays-cannot-pin = Erro ao fixar: { $cause }.
replays-cannot-export = Erro ao exportar: { $cause }.
replays-cannot-play = Erro ao reproduzir: { $cause }.

window-title = Riposte
window-title-with-name = Riposte: { $name }
player-default-name = Jogador { $number }
host-failed = Erro ao criar sala: { $cause }.
host-not-in-a-page = Uma página não pode ser servidor.
link-wrong = Este link está errado: { $cause }.
link-parameter-out-of-range = { $parameter } deve estar entre { $least } e { $most }
link-no-such-scene = não há cena chamada { $scene }
link-result = Resultado: { $json }
session-crashed = Um bug do Riposte interrompeu a partida. Entre de novo para recuperar sua vaga.
synctest-failed = SyncTest falhou: { $cause }.
synctest-mismatch = a simulação não é determinística: o tick { $tick } saiu diferente ao ser simulado de novo

replay-error-not-a-replay = não é um replay do Riposte
replay-error-too-large = passa do tamanho máximo de um replay ({ $megabytes } MB)
replay-error-newer-format = é de um Riposte mais novo (formato { $theirs }; este lê até o { $ours }). Atualize para abrir
replay-error-damaged = está corrompido no byte { $offset }
replay-error-empty = acaba antes de a partida começar
replay-error-newer-rules = foi jogado com as regras { $theirs }, e este Riposte usa as regras { $ours }, então dá para assistir, mas não verificar
replay-error-no-snapshot = tem comandos antes de qualquer snapshot
replay-error-differs = o tick { $tick } é o primeiro que difere do que foi gravado

map-file-too-large = o mapa passa do limite de { $kilobytes } kB
map-file-mistake = linha { $line }, coluna { $column }: { $cause }
map-file-code-fence = remova as linhas de crases: elas não fazem parte do mapa
map-file-newer-format = este mapa está no formato { $version } e precisa de um Riposte mais novo
map-file-version-not-a-number = a versão deve ser um número, como { $version }
map-file-name-not-quoted = ponha o nome entre aspas
map-file-author-not-quoted = ponha o autor entre aspas
map-file-unknown-theme = o tema deve ser um destes: { $themes }
map-file-no-grid = escreva { "grid" } = ''', depois uma fileira por linha e, por fim, '''
map-file-grid-too-large = a grade tem no máximo { $width } por { $height } casas
map-file-mixed-indentation = esta fileira é recuada com { $character } e outras não: use espaços comuns
map-file-space-is-not-a-tile = { $character } não é uma casa: use um espaço comum para exterior ou '.' para chão
map-file-not-a-tile = { $character } não é uma casa: use uma destas: { $tiles }
map-file-bad-name = o nome deve ter de 1 a { $most } caracteres imprimíveis
map-file-bad-author = o autor pode ter até { $most } caracteres imprimíveis
map-file-open-border = a borda está aberta aqui: feche com uma parede, '#'
map-file-no-red-spawn = a grade não tem spawn vermelho: adicione ao menos um '{ $symbol }'
map-file-no-blue-spawn = a grade não tem spawn azul: adicione ao menos um '{ $symbol }'
map-file-part-without-red-spawn = a área deste spawn não tem spawn vermelho: adicione um ou ligue as áreas com um par de portais
map-file-part-without-blue-spawn = a área deste spawn não tem spawn azul: adicione um ou ligue as áreas com um par de portais
map-file-unreachable-point = não dá para chegar a pé ao ponto '{ $symbol }' de nenhum spawn
map-file-unreachable-plate = não dá para chegar a pé à placa '{ $symbol }' de nenhum spawn
map-file-unreachable-pad = não dá para chegar a pé ao pedestal '{ $symbol }' de nenhum spawn
map-file-no-point = há um ponto { $present }, mas falta o ponto { $missing }
map-file-second-point = já existe um ponto { $point }
map-file-lone-gate = o portal '{ $gate }' não tem saída: adicione a outra ponta
map-file-third-gate = o portal '{ $gate }' já tem as duas pontas
map-file-no-plate = a porta '{ $door }' não tem uma placa '{ $plate }' que a abra
map-file-no-door = a placa '{ $plate }' não tem uma porta '{ $door }' para abrir
map-file-too-many-spawns = um mapa tem no máximo { $most } spawns
map-file-too-many-pads = um mapa tem no máximo { $most } pedestais
map-file-too-many-props = um mapa tem no máximo { $most } caixotes, barris e portas
map-link-error-incomplete = o link está incompleto: foi cortado. Peça o link inteiro ou o arquivo do mapa
map-link-error-damaged = o link está incompleto ou corrompido. Peça de novo, ou peça o arquivo do mapa
map-link-error-too-large = o mapa do link passa do limite de { $kilobytes } kB
map-link-error-newer = o link é de um Riposte mais novo

character-tab = um tab
character-non-breaking-space = um espaço não separável
character-ellipsis = um sinal de reticências, que eram três pontos,
character-unusual-space = um espaço incomum ({ $code })
character-invisible = um caractere invisível ({ $code })

action-up = Cima
action-down = Baixo
action-left = Esquerda
action-right = Direita
action-fire = Atirar
action-shield = Escudo
action-roll = Rolar
action-sneak = Furtivo
action-reload = Recarregar
action-next-weapon = Próxima arma
action-spray = Spray
action-bond = Encarnar
action-aim-up = Mirar para cima
action-aim-down = Mirar para baixo
action-aim-left = Mirar à esquerda
action-aim-right = Mirar à direita
action-chat-all = Chat geral
action-chat-team = Chat do time
action-scoreboard = Placar
action-hit-points = Vida de todos
action-zoom-in = Mais zoom
action-zoom-out = Menos zoom
action-camera = Câmera
action-help = Ajuda
action-network = Rede

key-name-space = Espaço
key-name-enter = Enter
key-name-tab = Tab
key-name-capslock = CapsLock
key-name-leftshift = Shift esq.
key-name-rightshift = Shift dir.
key-name-up = Seta cima
key-name-down = Seta baixo
key-name-left = Seta esq.
key-name-right = Seta dir.
key-name-insert = Insert
key-name-delete = Delete
key-name-home = Home
key-name-end = End
key-name-pageup = PageUp
key-name-pagedown = PageDown
key-name-tilde = Til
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
key-name-left-click = Clique esq.
key-name-right-click = Clique dir.
key-name-middle-click = Clique do meio
key-name-wheel = Roda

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
pad-button-up = Cima
pad-button-down = Baixo
pad-button-left = Esq.
pad-button-right = Dir.
