page-description = Um twin-stick shooter de arena em que todo tiro pode ser rebatido.
page-link-preview = Todo tiro pode ser rebatido. Abra o link e você já está na partida.

page-canvas-label = A arena
page-progress-label = Carregando

page-needs-javascript = O Riposte precisa de JavaScript.
page-needs-webgl =
    O Riposte precisa de WebGL, que este navegador desativou ou não consegue usar.
    Ative a aceleração de hardware ou tente outro navegador.
page-needs-webassembly =
    O Riposte precisa de WebAssembly, que este navegador desativou.
    Permita-o neste site ou tente outro navegador.
page-download-failed =
    O Riposte não carregou: um download falhou.
    Recarregue a página para tentar de novo.
page-download-failed-in-sandbox =
    O Riposte não carregou: um download falhou.
    Recarregue a página para tentar de novo.
    Em um frame com sandbox, o site deve ser servido com Access-Control-Allow-Origin: *.
page-download-refused =
    O Riposte não carregou: o servidor respondeu { $status }.
    Recarregue a página para tentar de novo.
page-load-failed =
    O Riposte não carregou: { $error }.
    Recarregue a página para tentar de novo.
page-crashed =
    O Riposte travou. Recarregue a página para recuperar sua vaga.

    { $error }
page-graphics-lost =
    O navegador suspendeu os gráficos. O Riposte continua quando eles voltarem.
    Se não voltarem, recarregue a página para recuperar sua vaga.

page-error-storage-full = o armazenamento do navegador está cheio
page-error-storage-blocked = este navegador bloqueia o armazenamento
page-error-no-storage = o navegador não tem armazenamento
page-error-replay-missing = ele não existe mais
page-error-file-unreadable = o navegador não consegue lê-lo
page-error-file-too-large = o navegador não tem espaço para ele
page-error-file-dialog = este navegador só abre arquivos com clique, toque ou tecla, não com o controle
