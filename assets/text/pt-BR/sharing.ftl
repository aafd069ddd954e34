copy-failed = Outros programas não poderão colar isto: { $said }

## Codes

fault-code-none = não há nenhum código aqui
    .hint = um código começa com `kado1:`
fault-code-newer = este código é da versão { $version }, que este Kado não lê
    .hint = atualize o jogo para jogar
fault-code-stub = este código está cortado: só veio o começo
    .hint = copie tudo de novo
fault-code-cut =
    este código está cortado: { $missing ->
        [one] falta um caractere
       *[other] faltam { $missing } caracteres
    }
    .hint = copie tudo de novo. Um chat pode ter partido o código em dois
fault-code-damaged = este código está danificado: há caracteres errados ou faltando
    .hint = copie tudo de novo ou peça como arquivo de texto
fault-code-too-large = descompactado, o código passa do limite de { $most } MiB
fault-code-too-long = compactada, a fase passa do limite de { $most } KiB de um código
    .hint = envie o próprio arquivo
fault-code-intricate = os blocos passam do limite de { $most } previsões de um código
    .hint = envie o próprio arquivo
fault-code-long-run = a corrida do código passa do limite de { $most } minutos
fault-code-unplayable = só uma fase jogável tem código
    .hint = corrija os erros primeiro
fault-run-of-another = esta corrida foi gravada em outra fase, ou antes de esta ser editada
    .hint = grave de novo
fault-run-no-proof = esta corrida não alcança a chegada em { $most } minutos, sem assistências
    .hint = grave uma que alcance

## Packs in one file

fault-pack-in-the-way = já existe algo aí
    .hint = indique uma pasta nova ou vazia
fault-unwritten = não dá para gravar aqui: { $cause }
fault-zip-no-index = não dá para abrir este zip: a lista de arquivos falta ou está danificada
    .hint = pode estar cortado ou nem ser um zip. Baixe de novo
fault-zip-garbled = não dá para abrir este zip: há um arquivo danificado nele
    .hint = baixe de novo
fault-zip-locked = não dá para abrir este zip: ele tem senha
    .hint = compacte o pacote de novo, sem senha
fault-name-unsafe = `{ $name }` não serve como nome de arquivo no Windows
    .hint = renomeie, sem `: * ? " < > | \` nem nomes de dispositivo como `con` ou `aux`
fault-names-alike = `{ $name }` e `{ $other }` são o mesmo arquivo no Windows e no macOS
    .hint = renomeie um deles
fault-unproved = nenhum caminho até a chegada foi achado, então a fase não foi validada
    .hint = conserte a fase ou grave como `{ $replay }` uma corrida que a termine

bundle-working = Criando o zip
bundle-checking = Conferindo o pacote
bundle-proving = Validando { $level }
bundle-stop = Parar
bundle-written = O zip está pronto
bundle-send =
    { $count ->
        [one] A fase foi validada.
       *[other] As { $count } fases foram validadas.
    } Mande este arquivo para alguém: é só soltar no jogo.
bundle-warnings =
    `kado check` tem { $count ->
        [one] um aviso
       *[other] { $count } avisos
    } sobre ele.
bundle-copy-path = Copiar o caminho
bundle-path-copied = Caminho copiado
bundle-refused = O zip não foi criado
bundle-more-faults =
    { $count ->
        [one] Há mais um erro.
       *[other] Há mais { $count } erros.
    }

packs-new = Novo pacote
new-pack-title = Título
new-pack-author = Autoria
new-pack-art = Arte e música
new-pack-built-in = Do jogo
new-pack-copies = Cópias editáveis
new-pack-create = Criar
new-pack-untitled = Meu pacote
new-pack-anonymous = Anônimo

## The browser

packs-bundle = Criar zip
packs-paste = Colar código
packs-built-in = do jogo
packs-copied = Você está editando uma cópia, que agora está nos seus pacotes
packs-invitation = Cole um código, ou solte aqui uma fase, um zip ou um replay. Os pacotes ficam em
folder-my-levels = Minhas fases
folder-kept-levels = Fases guardadas
difficulty-awaited = Avaliando…
difficulty-unknown = Sem nota
difficulty-unreachable = Sem saída

## The card

paste-no-code = Não há código na área de transferência
card-of-level = Uma fase para você
card-of-pack = Um pacote para você
card-of-replay = Uma corrida a superar
card-untitled = Fase sem título
card-difficulty = Dificuldade
card-authors-run = Tempo do autor
card-friends-run = Tempo a bater
card-levels =
    { $count ->
        [0] { $count } fases
        [one] Uma fase
       *[other] { $count } fases
    }
card-broken =
    { $count ->
        [one] { $count } fase tem erros
       *[other] { $count } fases têm erros
    }
card-play = Jogar
card-race = Correr
card-watch = Ver
card-keep = Guardar
card-kept = Guardado
card-edit = Editar
card-kept-level = Está em Pacotes de fases, em Fases guardadas
card-kept-pack = Está em Pacotes de fases
card-kept-replay = Está entre os fantasmas da fase, em Contra o tempo
card-refused = Não deu certo
fault-drop-unknown = Kado não abre este tipo de arquivo
    .hint = solte uma fase, um mapa, o zip ou a pasta de um pacote, um replay ou um texto com um código
fault-drop-no-level = este replay é de uma fase que você não tem, ou de outra versão dela
    .hint = peça a fase, guarde-a e solte o replay de novo
fault-drop-long-run = esta corrida passa por várias fases, e a disputa é em uma só
    .hint = `kado replay` a confere
