## Replays

replay-title = Replay
replay-watch = Ver o replay
replay-loading = Carregando a partida…
replay-retry = Tentar de novo
replay-bad-link = Esse link está incompleto. Peça de novo.
replay-missing = Não há partida terminada neste link. Uma partida tem replay quando acaba, e a masmorra do dia, quando o dia acaba.
replay-other-version = Esta partida foi jogada com regras diferentes das deste app. Atualize o Parlour para vê-la.
replay-damaged = O registro desta partida está danificado e não pode ser reproduzido.
replay-former-player = Ex-jogador
replay-close = Fechar o replay
replay-slider = Jogada
replay-position = Jogada { $position } de { $end }
replay-previous = Jogada anterior
replay-next = Próxima jogada
replay-play = Reproduzir
replay-pause = Pausar
replay-again = Do início
replay-eyes = Na visão de quem?
replay-all-hands = Tudo à mostra
replay-all-hands-hint = Nada fica oculto
replay-about = Compartilhar a partida
replay-link = Link deste replay
replay-link-hint = Quem tiver o link pode assistir, com todas as mãos à mostra.
replay-on-device = Esta partida foi jogada neste aparelho, então não tem link.
replay-review-whom = Quem o treinador deve analisar?

## The check of a shuffle

seal-notice = Sorteio lacrado: { $hash }
seal-checking = Conferindo o sorteio…
seal-fair = Sorteio justo: confere com o lacre
seal-other-seed = O sorteio foi alterado depois de lacrado
seal-other-deal = O que você recebeu não confere com o sorteio lacrado
seal-unknown = Este app não consegue conferir este sorteio
seal-hash = Lacre
seal-seed = Semente
seal-hint = Todo sorteio vem de uma semente secreta. O lacre, um hash SHA-256, aparece no início, e a semente, no fim; assim o app confere que nada mudou no meio.
