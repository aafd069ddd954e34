sound-missing = No hay dispositivo de sonido. Sonará en cuanto aparezca uno.
fatal-error =
    Kado ha tenido que cerrarse: { $cause }
    Si la pantalla sigue funcionando, es un fallo de Kado. RUST_BACKTRACE=1 muestra dónde.
fatal-graphics =
    Kado ha tenido que cerrarse porque falló el controlador gráfico: { $cause }
    Vuelve a abrirlo. Si se repite, actualiza el controlador.
fatal-graphics-memory =
    Kado ha tenido que cerrarse porque la tarjeta gráfica se quedó sin memoria.
    Cierra otros programas o usa una ventana más pequeña.

bundle-download = Descargar
packs-in-browser = este navegador
storage-forbidden = Este navegador no deja que Kado guarde nada. Exporta tus datos en las opciones antes de cerrar la pestaña.
