page-description = Ein Twin-Stick-Arena-Shooter, in dem sich jeder Schuss zurückschicken lässt.
page-link-preview = Jeder Schuss lässt sich kontern. Öffne den Link, und du bist im Match.

page-canvas-label = Die Arena
page-progress-label = Lädt

page-needs-javascript = Riposte braucht JavaScript.
page-needs-webgl =
    Riposte braucht WebGL, das in diesem Browser ausgeschaltet oder nicht nutzbar ist.
    Schalte die Hardwarebeschleunigung ein oder versuch einen anderen Browser.
page-needs-webassembly =
    Riposte braucht WebAssembly, das in diesem Browser ausgeschaltet ist.
    Erlaube es für diese Seite oder versuch einen anderen Browser.
page-download-failed =
    Riposte konnte nicht geladen werden: Ein Download schlug fehl.
    Lade die Seite neu, um es noch mal zu versuchen.
page-download-failed-in-sandbox =
    Riposte konnte nicht geladen werden: Ein Download schlug fehl.
    Lade die Seite neu, um es noch mal zu versuchen.
    In einem Sandbox-Frame muss die Seite mit Access-Control-Allow-Origin: * ausgeliefert werden.
page-download-refused =
    Riposte konnte nicht geladen werden: Der Server antwortete mit { $status }.
    Lade die Seite neu, um es noch mal zu versuchen.
page-load-failed =
    Riposte konnte nicht geladen werden: { $error }.
    Lade die Seite neu, um es noch mal zu versuchen.
page-crashed =
    Riposte ist abgestürzt. Lade die Seite neu, dann bekommst du deinen Platz zurück.

    { $error }
page-graphics-lost =
    Der Browser hat die Grafik angehalten. Riposte läuft weiter, sobald sie wieder da ist.
    Falls nicht, lade die Seite neu, dann bekommst du deinen Platz zurück.

page-error-storage-full = der Speicher des Browsers ist voll
page-error-storage-blocked = der Speicher ist in diesem Browser gesperrt
page-error-no-storage = dieser Browser hat keinen Speicher
page-error-replay-missing = es ist nicht mehr da
page-error-file-unreadable = der Browser kann die Datei nicht lesen
page-error-file-too-large = der Browser hat keinen Platz dafür
page-error-file-dialog = dieser Browser öffnet Dateien nur per Klick, Tippen oder Taste, nicht per Pad
