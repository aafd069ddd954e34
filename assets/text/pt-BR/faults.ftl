## What is added to another fault

fault-with-guess = { $fault }; você quis dizer `{ $meant }`?
fault-with-place = { $file }:{ $line }:{ $column }: { $fault }
fault-in-english = { $words }
fault-gloss =
    { $kind ->
        [last-comma] a última `,` está sobrando
        [after-end] há texto depois do fim
        [comma] falta uma `,` ou um fechamento
        [colon] falta `:`
        [equals] falta `=`
        [quotes] faltam aspas
        [escape] caractere inválido após `\`
        [control] há um caractere de controle
        [twice] um nome está repetido
        [unclosed] os parênteses não batem
        [tag] a tag de fechamento não bate
        [checksum] a soma de verificação não bate
        [locked] tem senha
        [unsupported] formato não suportado
        [other-format] é de outro formato
        [cut-short] termina antes da hora
        [limit] passa de um limite
        [damaged] o conteúdo está danificado
        [value] falta um valor
        [number] número mal escrito
        [unknown-name] nome ou caractere desconhecido
        [misplaced] há um caractere fora do lugar
       *[other] causa desconhecida
    }

## Files

fault-of-system =
    { $kind ->
        [not-found] arquivo ou pasta não encontrado
        [denied] permissão negada
        [exists] já existe algo com esse nome
        [folder] é uma pasta
        [not-folder] parte do caminho não é uma pasta
        [read-only] a unidade é somente leitura
        [full] o disco está cheio
        [too-large] o arquivo é grande demais
        [bad-name] nome de arquivo inválido
        [busy] outro programa está usando
        [cut-short] os dados terminam antes da hora
        [no-memory] falta memória
       *[other] erro do sistema ({ $said })
    }
fault-none = { $file }: sem erros
fault-encoding = codificação desconhecida: não é UTF-8 nem UTF-16 com BOM
    .hint = salve de novo como UTF-8
fault-file-large = o arquivo passa do limite de { $most } MiB
fault-unreadable = não dá para ler: { $cause }
fault-not-ordinary = isto não é um arquivo comum
fault-changed-elsewhere = outro programa alterou { $file }
fault-not-written = não dá para gravar { $file }: { $cause }

## A level's text

advice-coin = uma moeda é a letra `O`
advice-floor = um piso fino é `=`, e o chão sólido é `#`
advice-comment = um comentário precisa de uma linha própria
advice-dashes = depois do cabeçalho vem uma linha de traços, `---`
advice-glyphs = uma linha `glyph` no cabeçalho pode defini-lo; sem ela, os símbolos são { $glyphs }
fault-unknown-glyph = símbolo desconhecido `{ $glyph }` (U+{ $code })
fault-no-edition = não há edição das regras chamada `{ $name }`
    .hint = use uma destas: { $choices }
fault-unknown-kind = não há tipo chamado `{ $name }`
    .hint = o mais parecido é `{ $nearest }`

## A level's checks

fault-no-start = a fase não tem `P`
    .hint = ponha um `P` no início
fault-no-goal = a fase não tem `G`
    .hint = ponha um `G` no fim da fase

## Replays

fault-replay-level = este replay foi gravado em outra fase: o hash dele é { $recorded }, e o da fase, { $own }
    .hint = grave de novo, ou apague a linha `level:` para ver assim mesmo
fault-replay-long = o replay passa do limite de { $most } tiques (24 horas)
fault-replay-version = este replay usa a versão { $version } do formato, e Kado lê a { $known }
    .hint = pode ser de um Kado mais novo: atualize o jogo
fault-not-replay = isto não é um replay
    .hint = um replay começa com a linha `{ $format } { $version }`
fault-replay-ticks = `{ $part }` não é um número de tiques
    .hint = cada linha traz tiques e botões, como `30 RJ`
fault-replay-no-buttons = esta linha não tem botões
    .hint = escreva `-` para nenhum
fault-replay-button = botão desconhecido `{ $part }`
    .hint = os botões são L R U D, J pulo, A giro, X dash, Q tentar de novo e - nenhum
fault-replay-hash = `{ $part }` não é o hash de uma fase
    .hint = um hash tem 16 dígitos hexadecimais
fault-replay-rules = Kado não tem a versão `{ $part }` das regras
    .hint = { fault-replay-version.hint }
fault-replay-assist = assistência desconhecida `{ $part }`
    .hint = as assistências são invincible e endless-dashes
fault-replay-unfinished = este replay não alcança a chegada em uma hora
fault-run-version = isto não é uma maratona que este Kado leia
    .hint = uma maratona começa com a linha `{ $format } { $version }`
fault-run-stray = esperava-se `leg:` e o nome de uma fase
fault-run-empty = esta maratona não tem etapas
fault-run-level = a fase da etapa `{ $name }` tem um erro: { $cause }
fault-run-unknown = { $pack } não tem a fase `{ $name }`
    .hint = indique antes o pacote: kado replay PACK RUN
fault-run-other-level = nenhuma etapa desta maratona foi gravada nesta fase
fault-ghost-unused = este fantasma foi ignorado: não termina a fase atual sem assistências
    .hint = grave de novo, ou a fase fica sem medalhas

## Any map

fault-empty-folder = esta pasta não tem fases
    .hint = o nome de uma fase termina em `.level`, `.tmx`, `.tmj` ou `.ldtk`

## Pyxel

fault-zip-entries = o zip passa do limite de { $most } itens

## XML and JSON

fault-file-empty = o arquivo está vazio
fault-cut-short = o arquivo termina antes da hora: está cortado

## Tiled

fault-linked-not-ordinary = não é um arquivo comum

## A pack's files

fault-link-outside = este link leva para fora do pacote
    .hint = ponha uma cópia do arquivo no lugar
fault-no-file = o pacote não tem esse arquivo
fault-text-large = o arquivo passa do limite de { $most } KiB
fault-lies-outside = está fora do pacote
    .hint = mova para dentro do pacote
fault-pack-deep = o pacote passa do limite de { $most } pastas aninhadas
fault-pack-files = o pacote passa do limite de { $most } arquivos
fault-pack-zips = o pacote passa do limite de { $most } zips internos
fault-zip-link = `{ $name }` é um link
    .hint = compacte o próprio arquivo
fault-zip-large = descompactado, o zip passa do limite de { $most } MiB
fault-zip-twice = o zip contém `{ $name }` duas vezes
fault-zip-outside = `{ $name }` leva para fora do pacote
    .hint = compacte a pasta do pacote de novo
fault-zip-damaged = não dá para abrir este zip: { $said }
    .hint = está cortado, danificado ou protegido, ou é outra coisa
fault-zip-size = não dá para abrir este zip: um arquivo não tem o tamanho que declara
    .hint = { fault-zip-damaged.hint }
fault-pack-levels = o pacote passa do limite de { $most } fases
fault-empty-pack = este pacote não tem fases
    .hint = { fault-empty-folder.hint }
fault-left-out = ignorado: { $fault }
