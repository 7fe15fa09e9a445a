page-description = Un shooter de arena de doble stick en el que todo disparo se puede devolver.
page-link-preview = Todo disparo se puede devolver. Abre el enlace y entra en la partida.

page-canvas-label = La arena
page-progress-label = Cargando

page-needs-javascript = Riposte necesita JavaScript.
page-needs-webgl =
    Riposte necesita WebGL, que este navegador tiene desactivado o no puede usar.
    Activa la aceleración por hardware o prueba otro navegador.
page-needs-webassembly =
    Riposte necesita WebAssembly, que este navegador tiene desactivado.
    Permítelo en este sitio o prueba otro navegador.
page-download-failed =
    No se pudo cargar Riposte: falló una descarga.
    Recarga la página para intentarlo de nuevo.
page-download-failed-in-sandbox =
    No se pudo cargar Riposte: falló una descarga.
    Recarga la página para intentarlo de nuevo.
    En un marco con sandbox, el sitio debe servirse con Access-Control-Allow-Origin: *.
page-download-refused =
    No se pudo cargar Riposte: el servidor respondió { $status }.
    Recarga la página para intentarlo de nuevo.
page-load-failed =
    No se pudo cargar Riposte: { $error }.
    Recarga la página para intentarlo de nuevo.
page-crashed =
    Riposte dejó de funcionar. Recarga la página y recuperarás tu puesto.

    { $error }
page-graphics-lost =
    El navegador desactivó los gráficos. Riposte continuará cuando vuelvan.
    Si no vuelven, recarga la página y recuperarás tu puesto.

page-error-storage-full = el almacenamiento del navegador está lleno
page-error-storage-blocked = el almacenamiento está bloqueado en este navegador
page-error-no-storage = este navegador no tiene almacenamiento
page-error-replay-missing = ya no existe
page-error-file-unreadable = el navegador no puede leer el archivo
page-error-file-too-large = el navegador no tiene espacio suficiente
page-error-file-dialog = este navegador solo abre archivos con un clic, un toque o una tecla, no con un mando
