sound-missing = Nenhum dispositivo de som. O som começa assim que houver um.
fatal-error =
    Kado precisou fechar: { $cause }
    Se a tela ainda funciona, a falha é do Kado. RUST_BACKTRACE=1 mostra onde.
fatal-graphics =
    Kado precisou fechar porque o driver de vídeo falhou: { $cause }
    Abra de novo. Se acontecer outra vez, atualize o driver.
fatal-graphics-memory =
    Kado precisou fechar porque a placa de vídeo ficou sem memória.
    Feche outros programas ou use uma janela menor.

bundle-download = Baixar
packs-in-browser = seu navegador
storage-forbidden = Este navegador não deixa o Kado salvar nada. Exporte seus dados nas opções antes de fechar a aba.
