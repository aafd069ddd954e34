sound-missing = Kein Audiogerät. Der Ton startet, sobald eines da ist.
fatal-error =
    Kado musste beendet werden: { $cause }
    Läuft die Anzeige noch, ist das ein Fehler in Kado. RUST_BACKTRACE=1 zeigt, wo.
fatal-graphics =
    Kado musste beendet werden, weil der Grafiktreiber versagt hat: { $cause }
    Starte es neu. Passiert das wieder, aktualisiere den Treiber.
fatal-graphics-memory =
    Kado musste beendet werden, weil der Grafikspeicher voll ist.
    Schließe andere Programme oder verkleinere das Fenster.

bundle-download = Herunterladen
packs-in-browser = diesem Browser
storage-forbidden = Dieser Browser lässt Kado nichts speichern. Exportiere deine Daten in den Optionen, bevor du den Tab schließt.
