## A refusal, by its code

error-no-such-room = Nenhuma sala tem esse código. Confira com o anfitrião.
error-room-full = Essa sala está cheia.
error-already-started = Essa partida já começou.
error-not-host = Só o anfitrião pode fazer isso.
error-too-few-players = Este jogo precisa de mais jogadores. Convide alguém ou adicione um bot.
error-rate-limited = Foram tentativas demais de uma vez. Espere um pouco.
error-storage-failed = O servidor não conseguiu salvar, então nada mudou. Tente de novo.
error-link-spent = Esse link já foi usado ou tem mais de uma hora. Crie outro no perfil do outro aparelho.
error-declined = A mesa disse não. Você pode continuar assistindo.
error-bad-name = O servidor não pode usar esse nome. Escolha outro no seu perfil.
error-bad-code = Isso não é um código de sala. Confira com o anfitrião.
error-bad-options = Essas regras não servem para este jogo ou para este número de jogadores.
error-bad-token = Este aparelho não tem mais uma sessão nesse servidor.
error-bad-image = O servidor não conseguiu ler essa foto. Escolha outra.
error-bad-origin = Esse servidor não deixa esta página usá-lo. Abra o endereço do próprio servidor.
error-too-large = Isso é grande demais para o servidor.
error-not-found = O servidor não tem nada assim. Confira o link.
error-already-seated = Você já tem um lugar em uma partida em andamento.
error-not-in-room = Para isso você precisa de um lugar na mesa.
error-not-ready = Nem todos estão prontos ainda.
error-too-soon = Ainda é cedo para isso. Tente mais tarde.
error-illegal-move = Essa jogada não é possível agora.
error-room-failed = A partida teve uma falha no servidor e não pode continuar por enquanto.
error-room-locked = O anfitrião trancou essa sala.
error-removed = O anfitrião removeu você dessa sala.
error-bad-username = Esse nome de usuário não pode ser usado. Escolha outro.
error-bad-password = Essa senha é curta ou longa demais.
error-username-taken = Esse nome de usuário já está em uso. Escolha outro.
error-wrong-password = O usuário ou a senha estão errados.
error-has-account = Você já tem uma conta.
error-other = O servidor recusou e diz, em inglês: “{ $detail }”

## What the system refuses

storage-full = o armazenamento deste aparelho está cheio.
storage-forbidden = o Parlour não tem permissão para gravar na pasta dele.
